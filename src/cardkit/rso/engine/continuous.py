"""What cards are just now, with every rule in force counted in. Nothing is stored.

The layers follow from who asks whom: a stat asks for locks, a passive asks whether its source is
switched off and whether its target is shielded, and those ask what cards count as.
"""

from collections.abc import Callable, Sequence
from typing import Any

from cardkit.rso.abilities.effects import Deed, Leave, Power, Quota
from cardkit.rso.abilities.model import Ability
from cardkit.rso.abilities.terms import Keyword, Source, Turn, Whose, Zone
from cardkit.rso.cards import Kind, Phase, SpellType
from cardkit.rso.engine.state import Frame, Piece, State
from cardkit.rso.engine.strikes import UNALTERED, Alteration, Fighter
from cardkit.rso.lineup import unplayable

Test = Callable[[State, Frame, Any], Any]
Number = Callable[[State, Frame, Any], int]

# The keys of `State.rules`. Deeds, leaves and occasions add their own.
STATS, KEYWORDS, LEVEL, TYPE, IDENTITY = "stats", "keywords", "level", "type", "identity"
NEGATE, SILENCE, LOCK, ALTER, FORCE = "negate", "silence", "lock", "alter", "force"
FORBID = {deed: f"forbid {deed}" for deed in Deed}
TAX = {deed: f"tax {deed}" for deed in Deed}
SHIELD = FORBID[Deed.TARGET]
SPECIALS = ("specials 0", "specials 1")


class Clause:
    """One rule, trigger or special, compiled. `compiling` makes them."""

    ability: Ability
    node: Any
    key: str
    number: int
    phases: frozenset[Phase | None]
    printed: bool
    """Whether it is a printed keyword, which is no special."""
    aims: bool
    covers: Test
    holds: Test | None
    using: Test | None
    amounts: dict[str, Number]


class Standing:
    """A clause in force: from a card in play, or fixed on one piece for a while."""

    __slots__ = ("clause", "frame", "lasting", "piece")

    def __init__(
        self, clause: Clause, frame: Frame, piece: Piece | None = None, *, lasting: bool = False
    ) -> None:
        self.clause = clause
        self.frame = frame
        self.piece = piece
        self.lasting = lasting

    def in_time(self, state: State) -> bool:
        """Whether it is the phase and the turn for it."""
        clause = self.clause
        if state.phase not in clause.phases:
            return False
        ability, frame = clause.ability, self.frame
        if ability.turn and (ability.turn is Turn.ATTACK) != (state.attacker == frame.you):
            return False
        source = frame.source
        if state.phase is Phase.BATTLE and source.kind is Kind.SPELL and ability.phases:
            return ability.idle or source is state.battling[source.side]
        return True

    def works(self, state: State, each: Piece | None = None) -> bool:
        """Whether its condition holds and its card is not switched off."""
        clause = self.clause
        if clause.holds and not clause.holds(state, self.frame, each):
            return False
        if self.lasting or clause.printed or SILENCE not in state.rules:
            return True
        silencers = applying(state, SILENCE, self.frame.source)
        # Targetability comes before suppression, so no passive can switch off a shield.
        return not any(rule.lasting or clause.key != SHIELD for rule in silencers)


def applying(state: State, key: str, piece: Piece) -> Sequence[Standing]:
    """The rules of one kind that bear on a card, oldest first."""
    if key not in state.rules:
        return ()
    found = []
    weighing = state.weighing
    for rule in state.rules[key]:
        if rule.piece is not None:
            if rule.piece is piece:
                found.append(rule)
        elif rule not in weighing and rule.in_time(state):
            clause, frame = rule.clause, rule.frame
            weighing.append(rule)
            if (
                clause.covers(state, frame, piece)
                and rule.works(state, piece)
                and not (clause.aims and frame.aims and shielded(state, piece, frame, passive=True))
            ):
                found.append(rule)
            weighing.pop()
    return found


def against(
    state: State,
    key: str,
    piece: Piece,
    by: int | None = None,
    through: Source | None = None,
    using: Piece | None = None,
) -> Sequence[Standing]:
    """The rules that bear on a card, and on who does what to it."""
    if key not in state.rules:
        return ()
    found = []
    for rule in applying(state, key, piece):
        node, test = rule.clause.node, rule.clause.using
        if node.by not in (None, Whose.EITHER) and (node.by is Whose.YOU) != (by == rule.frame.you):
            continue
        if node.through and through not in node.through:
            continue
        if test is None or (using is not None and test(state, rule.frame, using)):
            found.append(rule)
    return found


def shielded(
    state: State, piece: Piece, frame: Frame, zone: Zone | None = None, *, passive: bool = False
) -> bool:
    """Whether an ability cannot target a card, or a zone of that leader's player."""
    if SHIELD not in state.rules:
        return False
    for rule in against(state, SHIELD, piece, frame.you, frame.through, frame.source):
        zones = rule.clause.node.zones
        if frame.price < rule.clause.node.from_cost:
            continue
        # A card that shields what it changes does not cancel itself.
        own = rule.frame.source is frame.source
        if (zone in zones if zones else zone is None) and not (own and (passive or rule.lasting)):
            return True
    return False


def forbidden(state: State, deed: Deed, piece: Piece, frame: Frame | None = None) -> bool:
    """Whether a rule bars a deed of this card, by the rules' doing or by an ability's."""
    if frame is None:
        return bool(against(state, FORBID[deed], piece, piece.side))
    return bool(against(state, FORBID[deed], piece, frame.you, frame.through, frame.source))


def allowed(state: State, leave: Leave, piece: Piece, using: Piece | None = None) -> bool:
    """Whether a rule makes an exception for a card."""
    return leave in state.rules and bool(against(state, leave, piece, using=using))


def bonus(state: State, quota: Quota, seat: int) -> int:
    """What rules add to a number of the rules."""
    return sum(rule.clause.node.plus for rule in applying(state, quota, state.leader[seat]))


def _added(state: State, key: str, piece: Piece) -> dict[str, int]:
    sums: dict[str, int] = {}
    for rule in applying(state, key, piece):
        state.weighing.append(rule)
        for name, amount in rule.clause.amounts.items():
            sums[name] = sums.get(name, 0) + amount(state, rule.frame, piece)
        state.weighing.pop()
    return sums


def stats(state: State, piece: Piece) -> dict[str, int]:
    """A spell's AV, IV and HV, or a leader's EV and BV."""
    card, added = piece.card, _added(state, STATS, piece)
    if added and applying(state, LOCK, piece):
        added = {"bv": added.get("bv", 0)}
    names = ("av", "iv", "hv") if piece.kind is Kind.SPELL else ("ev", "bv")
    return {name: getattr(card, name, 0) + added.get(name, 0) for name in names}


def keywords(state: State, piece: Piece) -> dict[str, int]:
    """The basic abilities that a spell has, negated or not."""
    added = _added(state, KEYWORDS, piece)
    return {name: added[name] for name in _KEYWORDS if added.get(name, 0) > 0} if added else added


_KEYWORDS = [keyword.value for keyword in Keyword]


def negated(state: State, piece: Piece) -> set[str]:
    """The keywords of a spell, or the dodge of a leader, that have no effect."""
    return {name for rule in applying(state, NEGATE, piece) for name in rule.clause.node.abilities}


def working_keywords(state: State, piece: Piece) -> dict[str, int]:
    """The basic abilities of a spell that have effect."""
    working = keywords(state, piece)
    for name in negated(state, piece) if working else ():
        working.pop(name, None)
    return working


def spell_type(state: State, piece: Piece) -> SpellType:
    """The latest change wins."""
    rules = applying(state, TYPE, piece)
    found: SpellType = rules[-1].clause.node.spell_type if rules else piece.card.spell_type
    return found


def treated(state: State, piece: Piece, field: str) -> list[tuple[Any, Standing]]:
    """What rules say a card counts as, in one field of `Treat`."""
    key = f"{IDENTITY} {field}"
    return [(getattr(rule.clause.node, field), rule) for rule in applying(state, key, piece)]


def levels(state: State, seat: int) -> dict[str, int]:
    """A player's level in each character. A leader's never falls below 1."""
    base, leader = state.levels[seat], state.leader[seat]
    if LEVEL in state.rules and (change := _added(state, LEVEL, leader).get("level")):
        return base | {leader.card.character: max(1, base[leader.card.character] + change)}
    return base


def level(state: State, piece: Piece) -> int:
    """A character's level, or the sum of a card's required levels as it counts now."""
    if piece.kind is Kind.CHARACTER and piece.zone in (Zone.PLAY, Zone.LINEUP):
        return levels(state, piece.side).get(piece.card.character, 0)
    set_to = treated(state, piece, "level")
    base: int = set_to[-1][0] if set_to else piece.card.level
    return max(0, base + _added(state, LEVEL, piece).get("level", 0))


def playable(state: State, piece: Piece, seat: int) -> bool:
    """Whether a player meets a card's requirement, or may ignore it."""
    if not unplayable(levels(state, seat), (piece.card,)):
        return True
    rules = against(state, Leave.IGNORE_REQUIREMENTS, piece)
    return any(rule.frame.you == seat for rule in rules)


def alteration(
    state: State, seat: int, through: Source, using: Piece | None, by: int
) -> Alteration:
    """What happens to damage on its way to a leader."""
    rules = against(state, ALTER, state.leader[seat], by, through, using)
    if not rules or (using and allowed(state, Leave.FIXED_DAMAGE, using)):
        return UNALTERED
    nodes = [rule.clause.node for rule in rules]
    return Alteration(
        plus=sum(node.plus for node in nodes if node.plus > 0),
        minus=-sum(node.plus for node in nodes if node.plus < 0),
        halvings=sum(node.halve for node in nodes),
        prevented_from=min((n.prevent for n in nodes if n.prevent is not None), default=None),
    )


def fighter(state: State, seat: int) -> Fighter:
    """A player's side of the battle."""
    leader, spell = state.leader[seat], state.battling[seat]
    own = stats(state, leader)
    bv = 0 if allowed(state, Leave.DODGE_FREE, leader) else max(0, own["bv"])
    dodge = None if Power.DODGE in negated(state, leader) else bv
    if spell is None:
        return Fighter(ev=own["ev"], bv=dodge)
    numbers, working = stats(state, spell), working_keywords(state, spell)
    return Fighter(
        ev=own["ev"],
        bv=dodge,
        power=numbers["av" if seat == state.attacker else "iv"],
        hv=numbers["hv"],
        spell_type=spell_type(state, spell),
        protection=working.get("protection", 0),
        penetration="penetration" in working,
        faith=working.get("faith", 0),
        unfocused=working.get("unfocused", 0),
        focused=working.get("focused", 0),
        guided="guided" in working,
    )
