"""What every describer needs to know of the cards and players that an ability refers to."""

from collections.abc import Iterable
from typing import TypeGuard

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, KindFilter, Ref, Selector, Source, Whose, Zone
from cardkit.rso.cards.card import Support
from cardkit.rso.cards.pool import Pool
from cardkit.rso.kinds import SupportType

ANY_NUMBER = 99
"""The `up_to` that sets no limit."""
EVERY_CARD = Cards(zone=(Zone.ANYWHERE,), whose=Whose.EITHER)
EVERY_LEADER = Cards(kind=(KindFilter.LEADER,))
USES = (Source.EVENT, Source.SPECIAL)
"""What can be used, and can have targets."""
ONE_PLAYER = (Whose.YOU, Whose.OPPONENT)
PILES = frozenset({Zone.HAND, Zone.DECK, Zone.DISCARD})
LEADERS: dict[Selector | None, Whose] = {Ref.YOU: Whose.YOU, Ref.OPPONENT: Whose.OPPONENT}
BATTLERS: dict[Selector | None, Whose] = {
    Ref.YOUR_SPELL: Whose.YOU,
    Ref.THEIR_SPELL: Whose.OPPONENT,
}
SINGLE_CARDS = (Ref.THIS, Ref.HOST, *LEADERS, *BATTLERS)
"""The words for one card that needs no choosing."""


def refers_to(part: object, *words: str | None) -> bool:
    """Whether a part of an ability has any of these words for cards."""
    return any(word in words for _, word in references(part))


def is_chosen(cards: Selector | None) -> TypeGuard[Cards]:
    """Whether only some of the cards that fit are taken."""
    return isinstance(cards, Cards) and cards.choose is not None


def is_search(cards: Selector) -> TypeGuard[Cards]:
    """Whether a player looks through a deck for them, so that it is shuffled."""
    return is_chosen(cards) and Zone.DECK in cards.zone and not (cards.among or cards.at_random)


def is_in_piles(cards: Cards) -> bool:
    """Whether the cards are in hands, decks or discard piles."""
    return bool(cards.zone) and set(cards.zone) <= PILES


def subject_after(effect: do.Aimed) -> Selector:
    """How a later effect refers to the cards of this one."""
    return Ref.IT if is_chosen(effect.subject) else effect.subject


def are_support_tags(tags: Iterable[str], pool: Pool) -> bool:
    """Whether every card with one of the tags is a support."""
    others = (card for card in pool.deck_cards if not isinstance(card, Support))
    return set(tags).isdisjoint(tag for card in others for tag in card.tags)


def host_kind(cards: Selector) -> KindFilter | None:
    """Whether some supports go on a leader or on a spell, if their tests settle that."""
    match cards:
        case Cards(support_type=(SupportType.LEADER,)) | Cards(on=Ref.YOU | Ref.OPPONENT):
            return KindFilter.LEADER
        case Cards(support_type=(SupportType.SPELL,)):
            return KindFilter.SPELL
    return None
