"""Whether a deck can meet what a card needs: a leader, a designation, a host or a partner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from cardkit.core.text import counted, listed
from cardkit.rso.cards import Character, DeckCard, Needs, Spell, Support, SupportType
from cardkit.rso.lineup import borrowable, levels_of, unplayable

_COPIES = attrgetter("copies_designations")


class Partner(NamedTuple):
    """Other cards that a card needs beside it."""

    text: str
    fits: Callable[[DeckCard], bool]
    copies: int = 1


class Lack(NamedTuple):
    """A need that a deck does not meet."""

    text: str
    partner: Partner | None = None
    """Set if adding cards could meet it."""
    opponent_may_supply: bool = False


def is_leader(needs: Needs, leader: Character) -> bool:
    """Whether this is the leader whom the card names, if it names one."""
    return needs.leader in (None, leader.character, leader.id)


def leader_lacks(needs: Needs, characters: Sequence[Character]) -> list[Lack]:
    """What no character who can come to lead this lineup has."""
    leaders = tuple(characters[:1])
    if leaders and leaders[0].changes_leader:
        leaders = tuple(card for card in characters if card.character == leaders[0].character)
    level = levels_of(characters)[leaders[0].character] if leaders and needs.leader_level else None
    return list(_lacked_by(needs, leaders, level))


@lru_cache(8192)
def _lacked_by(needs: Needs, leaders: tuple[Character, ...], level: int | None) -> list[Lack]:
    found = []
    if needs.leader and not any(is_leader(needs, leader) for leader in leaders):
        found.append(Lack(_leader_text(needs)))
    if needs.leader_level != level:
        found.append(Lack(_level_text(needs)))
    if needs.designations and not any(
        d in c.designations for c in leaders for d in needs.designations
    ):
        lent = any(leader.copies_designations for leader in leaders)
        found.append(Lack(_designation_text(needs), opponent_may_supply=lent))
    return found


def lacks(
    card: DeckCard, characters: Sequence[Character], cards: Mapping[DeckCard, int]
) -> list[Lack]:
    """The needs of a card that a deck does not meet, the hopeless ones first."""
    needs = card.needs
    if needs is None:
        return []
    found = leader_lacks(needs, characters)
    if found and needs.designations and any(map(_COPIES, cards)):
        lent = _designation_text(needs)
        found = [lack._replace(opponent_may_supply=lack.text == lent) for lack in found]
    for partner in _partners(needs):
        fitting = [other for other in cards if other is not card and partner.fits(other)]
        at_once = sum(
            _at_once(other, cards[other], characters) for other in _usable(fitting, characters)
        )
        if at_once < partner.copies and not _tag_is_granted(needs, characters, cards):
            found.append(Lack(partner.text, partner))
    return sorted(found, key=lambda lack: lack.opponent_may_supply) if len(found) > 1 else found


def describe_needs(needs: Needs) -> str:
    """All that a card needs, in words."""
    parts = [_leader_text(needs)] if needs.leader else []
    parts += [_level_text(needs)] if needs.leader_level else []
    parts += [_designation_text(needs)] if needs.designations else []
    parts += [f"a leader who is not {needs.no_designation}"] if needs.no_designation else []
    parts += [partner.text for partner in _partners(needs)]
    return listed(parts) if parts else "nothing"


def _leader_text(needs: Needs) -> str:
    return f"{(needs.leader or '').title()} as the leader"


def _level_text(needs: Needs) -> str:
    return f"a leader of level {needs.leader_level} exactly"


def _designation_text(needs: Needs) -> str:
    return f"a leader with the designation {listed(needs.designations, 'or')}"


def is_host(needs: Needs, spell: DeckCard, level: int) -> bool:
    """Whether a support may go on a spell of this required level."""
    return (needs.host is None or needs.host in spell.requires) and level >= (needs.host_level or 0)


@lru_cache(1024)
def _partners(needs: Needs) -> tuple[Partner, ...]:
    return tuple(_each_partner(needs))


def _each_partner(needs: Needs) -> Iterator[Partner]:
    if needs.host or needs.host_level:
        whose = f" that requires {needs.host.title()}" if needs.host else ""
        level = f" of level {needs.host_level} or more" if needs.host_level else ""
        text = f"a spell{level}{whose} to go on"
        yield Partner(
            text, lambda card: isinstance(card, Spell) and is_host(needs, card, card.level)
        )
    if who := needs.spell_of:
        text = f"a spell that requires {who.title()}"
        yield Partner(text, lambda card: isinstance(card, Spell) and who in card.requires)
    for id in needs.partners:
        yield Partner(f"card {id} on the leader", _has_id(id))
    if needs.tag:
        place = "on the opponent's field" if needs.opposing else "on the leader"
        text = f"{counted(needs.tagged, needs.tag)} {place}"
        yield Partner(text, lambda card: needs.tag in card.tags, needs.tagged)
    if needs.scene:
        yield Partner("a scene of your own", lambda card: _is_a(SupportType.SCENE, card))


def _has_id(id: str) -> Callable[[DeckCard], bool]:
    return lambda card: card.id == id


def _is_a(support_type: SupportType, card: DeckCard) -> bool:
    return isinstance(card, Support) and card.support_type is support_type


def _usable(cards: list[DeckCard], characters: Sequence[Character]) -> list[DeckCard]:
    missed = unplayable(levels_of(characters), cards)
    borrowed = borrowable(characters, missed)
    return [
        card
        for card in cards
        if (card not in missed or card in borrowed)
        and (not card.needs or card.needs.to_battle or not leader_lacks(card.needs, characters))
    ]


def _at_once(card: DeckCard, copies: int, characters: Sequence[Character]) -> int:
    """How many copies can be in play together."""
    stacks = bool(characters) and characters[0].stacks in card.tags
    return 1 if _is_a(SupportType.LEADER, card) and not stacks else copies


def _tag_is_granted(
    needs: Needs, characters: Sequence[Character], cards: Mapping[DeckCard, int]
) -> bool:
    if not (needs.tag and needs.opposing):
        return False
    supports = _usable([card for card in cards if isinstance(card, Support)], characters)
    return any(_is_a(SupportType.SPELL, card) for card in supports) and any(
        isinstance(card, Support) and card.grants_tag == needs.tag for card in supports
    )
