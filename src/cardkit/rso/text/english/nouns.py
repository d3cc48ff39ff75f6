"""The English nouns for players, piles and cards, before anything qualifies them."""

from collections.abc import Iterable
from enum import Enum

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Cards, Keyword, KindFilter, Selector, Turn, Whose, Zone
from cardkit.rso.cards.pool import or_standard
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.grammar import either, listed, spaced
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import PILES, are_support_tags

KEYWORDS = {
    Keyword.PROTECTION: "Protection",
    Keyword.PENETRATION: "Penetration",
    Keyword.FAITH: "Faith",
    Keyword.UNFOCUSED: "Unfocused Movement",
    Keyword.FOCUSED: "Focused Movement",
    Keyword.GUIDED: "Guided Bullets",
}
_ZONES = {Zone.DISCARD: "discard pile", Zone.PLAY: "field"}
_SUPPORTS = {
    frozenset({SupportType.SCENE}): "scene",
    frozenset({SupportType.LEADER, SupportType.SPELL}): "non-scene support",
}


class Article(Enum):
    """How a noun phrase starts if it makes no choice."""

    ALL = "all"
    A = "a"
    EACH = "each"
    NO = "no"
    BARE = ""
    """A plural with no article."""


def turn_owner(turn: Turn, scope: Scope) -> str:
    """Whose turn it is when you attack, or intercept."""
    return scope.owner(Whose.YOU if turn is Turn.ATTACK else Whose.OPPONENT)


def zone_words(zones: Iterable[Zone], conjunction: str = "or") -> str:
    """`deck or discard pile`."""
    return listed((_ZONES.get(zone, zone.value) for zone in zones), conjunction)


def is_aimed(effect: do.Aimed, scope: Scope) -> bool:
    """Whether to mark what an effect acts on as its target."""
    return scope.marks_targets and not effect.untargeted


def marked(words: str, is_target: bool) -> str:
    """A target stands in square brackets, where a printed card has it in red."""
    return f"[{words}]" if is_target else words


def is_plural(cards: Selector, scope: Scope) -> bool:
    """Whether an effect on these cards may act on several."""
    if isinstance(cards, str):
        return scope[cards].is_plural
    if number := cards.up_to or cards.choose or cards.top or cards.bottom:
        return number != 1
    return scope[cards.among].is_plural if cards.among else True


def noun_of(cards: Selector, scope: Scope) -> str:
    """`spell`, `support`, `leader` and so on, or `card` for a mixture."""
    if isinstance(cards, str):
        return scope[cards].noun
    if cards.among and not cards.kind:
        return scope[cards.among].noun
    if cards.support_type == (SupportType.SCENE,):
        return "scene"
    if cards.kind:
        return cards.kind[0] if len(cards.kind) == 1 else "card"
    has_support_tag = cards.tag and are_support_tags(cards.tag, or_standard(scope.pool))
    if cards.support_type or cards.on or has_support_tag:
        return "support"
    if cards.status or cards.spell_type:
        return "spell"
    return "character" if Zone.LINEUP in cards.zone else "card"


def pronoun(cards: Selector, scope: Scope, *, as_subject: bool = False) -> str:
    """`it`, `them`, or `her` for a leader."""
    if is_plural(cards, scope):
        return "they" if as_subject else "them"
    if noun_of(cards, scope) == "leader":
        return "she" if as_subject else "her"
    return "it"


def is_out_of_play(cards: Cards) -> bool:
    """Whether the cards are said to be in some place other than play."""
    return bool(cards.zone) and Zone.PLAY not in cards.zone and Zone.ANYWHERE not in cards.zone


def pile_words(
    cards: Cards, scope: Scope, article: Article = Article.A, aimed: bool = False
) -> str:
    """`your deck or discard pile`, `both players' hands`."""
    is_all = cards.choose is None and article in (Article.ALL, Article.BARE)
    if isinstance(last := scope.topic, Cards) and last == Cards(None, cards.zone, cards.whose):
        words = "it" if len(cards.zone) == 1 else "them"
    elif cards.whose is Whose.EITHER and is_all:
        words = f"both players' {listed(zone_words([zone]) + 's' for zone in cards.zone)}"
    else:
        zones = zone_words(cards.zone, "and" if is_all else "or")
        words = f"{scope.owner(cards.whose)} {zones}"
    return marked(words, aimed and not PILES.isdisjoint(cards.zone))


def head_noun(cards: Cards, scope: Scope, plural: bool) -> str:
    """`active spells`, `Doll support`."""
    if sort := _SUPPORTS.get(frozenset(cards.support_type)):
        nouns = [sort]
    elif cards.support_type:
        nouns = [f"{sort} support" for sort in cards.support_type]
    else:
        nouns = [*cards.kind] or [noun_of(attrs.evolve(cards, among=None), scope)]
    types = [each.title() for each in cards.spell_type]
    adjectives = (either(words) for words in (types, cards.tag) if words)
    noun = either(f"{n}s" if plural else n for n in nouns)
    return spaced(cards.status, *adjectives, noun)


def supports(cards: Cards) -> Cards:
    """The same cards, where only a support can be meant."""
    return attrs.evolve(cards, kind=(KindFilter.SUPPORT,))
