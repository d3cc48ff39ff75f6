"""A card's present numbers, names and levels, with every rule in force counted in."""

from collections.abc import Sequence
from typing import NamedTuple

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Permission, Quota
from cardkit.rso.abilities.terms import Attribute, Zone
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.engine import scripts
from cardkit.rso.engine.continuous import against, applying
from cardkit.rso.engine.facts import Levels, meets_requirement
from cardkit.rso.engine.index import InForce, Key
from cardkit.rso.engine.pieces import CharacterPiece, DeckPiece, Piece, SpellPiece, person
from cardkit.rso.engine.scripts import RuleClause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import SpellType

Rule = InForce[RuleClause[effects.Lasting]]

Influence = tuple[Rule, Piece, Attribute | None, int]
"""A rule that was counted in: the card that it bears on, and what it adds to which number."""


class SpellStats(NamedTuple):
    """A spell's numbers."""

    av: int
    iv: int
    hv: int


class LeaderStats(NamedTuple):
    """A character's numbers."""

    ev: int
    bv: int


def _added(
    state: State,
    key: Key[RuleClause[effects.Boost]],
    piece: Piece,
    noted: list[Influence] | None = None,
) -> dict[Attribute, int]:
    sums: dict[Attribute, int] = {}
    for rule in applying(state, key, piece):
        state.evaluating.append(rule)
        for attribute, number in rule.clause.amounts:
            amount = number(state, rule.frame, piece)
            sums[attribute] = sums.get(attribute, 0) + amount
            if noted is not None and not rule.clause.is_printed:
                noted.append((rule, piece, attribute, amount))
        state.evaluating.pop()
    return sums


def note(noted: list[Influence] | None, rules: Sequence[Rule], piece: Piece) -> None:
    """Add rules that change no number to a list of influences, if the caller keeps one."""
    if noted is not None:
        noted += [(rule, piece, None, 0) for rule in rules]


def _stat_changes(
    state: State, piece: Piece, noted: list[Influence] | None
) -> dict[Attribute, int]:
    added = _added(state, scripts.STATS, piece, noted)
    if added and (locks := applying(state, scripts.LOCK, piece)):
        note(noted, locks, piece)
        return {"bv": added.get("bv", 0)}
    return added


def spell_stats(
    state: State, spell: SpellPiece, noted: list[Influence] | None = None
) -> SpellStats:
    """AV, IV and HV."""
    card, more = spell.card, _stat_changes(state, spell, noted).get
    return SpellStats(card.av + more("av", 0), card.iv + more("iv", 0), card.hv + more("hv", 0))


def leader_stats(
    state: State, leader: CharacterPiece, noted: list[Influence] | None = None
) -> LeaderStats:
    """EV and BV."""
    card, more = leader.card, _stat_changes(state, leader, noted).get
    return LeaderStats(card.ev + more("ev", 0), card.bv + more("bv", 0))


def keywords(
    state: State, piece: Piece, noted: list[Influence] | None = None
) -> dict[Attribute, int]:
    """The basic abilities that a spell has, negated or not."""
    added = _added(state, scripts.KEYWORDS, piece, noted)
    return {name: value for name, value in added.items() if value > 0} if added else added


def working_keywords(
    state: State, piece: Piece, noted: list[Influence] | None = None
) -> dict[Attribute, int]:
    """The basic abilities of a spell that have effect."""
    working = keywords(state, piece, noted)
    for rule in applying(state, scripts.NEGATE, piece) if working else ():
        negated = rule.clause.node.abilities
        if any(name in negated for name in working):
            note(noted, [rule], piece)
            working = {name: value for name, value in working.items() if name not in negated}
    return working


def spell_type(state: State, spell: SpellPiece, noted: list[Influence] | None = None) -> SpellType:
    """The newest change holds."""
    if rules := applying(state, scripts.SPELL_TYPE, spell):
        note(noted, rules[-1:], spell)
        return rules[-1].clause.node.spell_type or spell.card.spell_type
    return spell.card.spell_type


def quota_bonus(state: State, quota: Quota, seat: int) -> int:
    """What rules add to a number of the game's rules, for a player."""
    rules = applying(state, scripts.RAISE[quota], state.leader[seat])
    return sum(rule.clause.node.plus for rule in rules) if rules else 0


def _levels(state: State, seat: int) -> Levels:
    base = state.levels[seat]
    if scripts.LEVEL_CHANGE not in state.in_force:
        return base
    leader = state.leader[seat]
    change, own = _added(state, scripts.LEVEL_CHANGE, leader).get("level", 0), leader.card.character
    return Levels((name, max(1, n + change) if name == own else n) for name, n in base)


def levels(state: State, seat: int) -> dict[str, int]:
    """A player's level in each character. A leader's never falls below 1."""
    return dict(_levels(state, seat))


def level(state: State, piece: Piece) -> int:
    """A character's level, or the sum of a card's required levels as it counts now."""
    if isinstance(piece, CharacterPiece):
        return levels(state, piece.side).get(piece.card.character, 0)
    assert isinstance(piece, DeckPiece)
    rules = applying(state, scripts.AS_LEVEL, piece)
    base = (rules[-1].clause.node.level or 0) if rules else piece.card.level
    return max(0, base + _added(state, scripts.LEVEL_CHANGE, piece).get("level", 0))


def playable(state: State, piece: DeckPiece, seat: int) -> bool:
    """Whether a player meets a card's requirement, or may ignore it."""
    if meets_requirement(_levels(state, seat), piece.facts):
        return True
    rules = against(state, scripts.ALLOW[Permission.IGNORE_REQUIREMENTS], piece)
    return seat in [rule.frame.you for rule in rules]


def names(state: State, piece: Piece) -> set[str]:
    """The ids of the cards whose names it has."""
    found = {person(piece.card)}
    for rule in applying(state, scripts.AS_NAMED, piece):
        found.update(person(other.card) for other in _models(state, rule, piece))
    return found


def tags(state: State, piece: Piece) -> set[str]:
    """Its tags, printed or given."""
    found = set(piece.card.tags if isinstance(piece.card, DeckCard) else ())
    for rule in applying(state, scripts.AS_TAGGED, piece):
        found.add(rule.clause.node.tag or "")
    return found


def designations(state: State, piece: Piece) -> set[str]:
    """Its designations, printed or given. What is copied is not copied again."""
    if piece.zone is Zone.LINEUP and piece.card == state.leader[piece.side].card:
        piece = state.leader[piece.side]
    found = set(piece.card.designations if isinstance(piece.card, Character) else ())
    for rule in applying(state, scripts.AS_DESIGNATED, piece):
        found.add(rule.clause.node.designation or "")
    for rule in applying(state, scripts.AS_DESIGNATED_LIKE, piece):
        state.evaluating.append(rule)
        found.update(*(designations(state, other) for other in _models(state, rule, piece)))
        state.evaluating.pop()
    return found


def _models(state: State, rule: Rule, piece: Piece) -> Sequence[Piece]:
    """The cards whose names or designations a rule gives."""
    assert rule.clause.like is not None
    return rule.clause.like(state, rule.frame, piece)
