"""The spells, events and specials through which something is done, in English."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities.terms import Cards, KindFilter, Selector, Source, Whose
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.grammar import either, indefinite, listed, spaced
from cardkit.rso.text.english.nouns import Article
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import EVERY_CARD, ONE_PLAYER, USES

# Every ability of a card in play can target or deal damage, but only a special can be used.
_SOURCE_NOUNS = {
    Source.SPELL: ("spell", "spells"),
    Source.EVENT: ("event", "events"),
    Source.SPECIAL: ("card ability", "card abilities"),
}
_USE_NOUNS = {**_SOURCE_NOUNS, Source.SPECIAL: ("special", "specials")}


def source_words(
    by: Whose | None,
    through: Sequence[Source],
    using: Selector | None,
    scope: Scope,
    article: Article = Article.BARE,
    *,
    are_uses: bool = False,
) -> str:
    """Whose doing, by what means: `your opponent's events or card abilities`."""
    by = by if by in ONE_PLAYER else None
    if tuple(through) == (Source.SPELL,) and using and not by:
        spells = (
            attrs.evolve(using, kind=(KindFilter.SPELL,)) if isinstance(using, Cards) else using
        )
        return cards_words(spells, scope, article)
    text = scope.player(by) if by else ""
    if through:
        plural = bool(by) or article is Article.BARE
        kinds = either(
            (_USE_NOUNS if are_uses else _SOURCE_NOUNS)[source][plural] for source in through
        )
        owner = by and scope.owner(by)
        text = spaced(owner, kinds) if plural else indefinite(kinds)
        # With no events beside them, `card abilities` would seem to include events.
        if plural and tuple(through) == (Source.SPECIAL,) and not are_uses:
            text = spaced("the abilities of", owner, "cards in play")
    card = cards_words(using, scope, Article.A) if using else ""
    return f"{text} ({card})" if text and card else text or card


def uses_words(
    cards: Selector | None, through: Sequence[Source], scope: Scope, *, aimed: bool = False
) -> str:
    """Some events or specials: `events of level 0`, `your leader's specials`."""
    kinds = listed((_USE_NOUNS[source][1] for source in through or USES), "or")
    if cards is None or cards == EVERY_CARD:
        return kinds
    if isinstance(cards, str):
        return f"the {kinds} of {cards_words(cards, scope, aimed=aimed)}"
    if tuple(through) == (Source.EVENT,):
        return cards_words(attrs.evolve(cards, kind=(KindFilter.EVENT,)), scope, Article.BARE)
    return f"the {kinds} of {cards_words(cards, scope, Article.BARE)}"


def one_use(cards: Selector | None, through: Sequence[Source], scope: Scope) -> str:
    """`an event of level 0`, `a special of an Instrument card`."""
    kind = indefinite(either(_USE_NOUNS[source][0] for source in through or USES))
    if cards is None or cards == EVERY_CARD:
        return kind
    if isinstance(cards, Cards) and tuple(through) == (Source.EVENT,):
        return cards_words(attrs.evolve(cards, kind=(KindFilter.EVENT,)), scope, Article.A)
    return f"{kind} of {cards_words(cards, scope, Article.A)}"
