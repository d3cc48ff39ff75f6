"""The English nouns for players, piles and cards, before anything qualifies them."""

from collections.abc import Iterable
from enum import Enum

import attrs

from cardkit.rso.abilities.terms import Cards, Keyword, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.grammar import Predicate, either, listed, spaced
from cardkit.rso.text.english.scope import Scope

KEYWORDS = {
    Keyword.PROTECTION: "Protection",
    Keyword.PENETRATION: "Penetration",
    Keyword.FAITH: "Faith",
    Keyword.UNFOCUSED: "Unfocused Movement",
    Keyword.FOCUSED: "Focused Movement",
    Keyword.GUIDED: "Guided Bullets",
}
PLAYERS = {Whose.YOU: "you", Whose.OPPONENT: "your opponent", Whose.EITHER: "each player"}
OWNERS = {Whose.YOU: "your", Whose.OPPONENT: "your opponent's", Whose.EITHER: "either player's"}
LEADERS: dict[Selector | None, Whose] = {Ref.YOU: Whose.YOU, Ref.OPPONENT: Whose.OPPONENT}
BATTLERS: dict[Selector | None, Whose] = {
    Ref.YOUR_SPELL: Whose.YOU,
    Ref.THEIR_SPELL: Whose.OPPONENT,
}
ONE_PLAYER = (Whose.YOU, Whose.OPPONENT)
PILES = frozenset({Zone.HAND, Zone.DECK, Zone.DISCARD})
_ZONES = {Zone.DISCARD: "discard pile", Zone.PLAY: "field"}
_SUPPORTS = {
    frozenset({SupportType.SCENE}): "scene",
    frozenset({SupportType.LEADER, SupportType.SPELL}): "non-scene support",
}


class Article(Enum):
    """How a noun phrase starts if it makes no choice."""

    ALL = "all"
    A = "a"
    NO = "no"
    BARE = ""
    """A plural with no article."""


def player_does(player: Whose, predicate: Predicate) -> str:
    """`you gain 1 SP`, `your opponent gains 1 SP`."""
    return f"{PLAYERS[player]} {predicate.said(player is Whose.YOU)}"


def zone_words(zones: Iterable[Zone], conjunction: str = "or") -> str:
    """`deck or discard pile`."""
    return listed((_ZONES.get(zone, zone.value) for zone in zones), conjunction)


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
    if cards.support_type or cards.on:
        return "support"
    if cards.status or cards.spell_type:
        return "spell"
    return "character" if Zone.LINEUP in cards.zone else "card"


def is_in_pile(cards: Cards) -> bool:
    """Whether the cards are said to be in some place other than play."""
    return bool(cards.zone) and Zone.PLAY not in cards.zone and Zone.ANYWHERE not in cards.zone


def pile_words(cards: Cards, article: Article = Article.A, aimed: bool = False) -> str:
    """`your deck or discard pile`, `both players' hands`."""
    is_all = cards.choose is None and article in (Article.ALL, Article.BARE)
    if cards.whose is Whose.EITHER and is_all:
        words = f"both players' {listed(zone_words([zone]) + 's' for zone in cards.zone)}"
    else:
        zones = zone_words(cards.zone, "and" if is_all else "or")
        words = f"{OWNERS[cards.whose or Whose.YOU]} {zones}"
    return marked(words, aimed and not PILES.isdisjoint(cards.zone))


def head_noun(cards: Cards, scope: Scope, plural: bool) -> str:
    """`active spells`, `Doll support`."""
    if sort := _SUPPORTS.get(frozenset(cards.support_type)):
        nouns = [sort]
    elif cards.support_type:
        nouns = [f"{sort} support" for sort in cards.support_type]
    else:
        nouns = [*cards.kind] or [noun_of(attrs.evolve(cards, among=None), scope)]
    adjectives = (either(words) for words in (cards.spell_type, cards.tag) if words)
    noun = either(f"{n}s" if plural else n for n in nouns)
    return spaced(cards.status, "tagged" if cards.tagged else "", *adjectives, noun)


def supports(cards: Cards) -> Cards:
    """The same cards, where only a support can be meant."""
    return attrs.evolve(cards, kind=(KindFilter.SUPPORT,))
