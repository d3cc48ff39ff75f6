"""What cards are just now, with every rule in force counted in. Nothing is stored.

The layers follow from who asks whom: a stat asks for locks, a passive asks whether its source is
switched off and whether its target is shielded, and those ask what cards count as.
"""

from collections.abc import Callable, Sequence
from typing import Any

from cardkit.rso.abilities.effects import Act, Permission, Power, Quota
from cardkit.rso.abilities.model import Ability
from cardkit.rso.abilities.terms import Keyword, Source, Span, Turn, Whose, Zone
from cardkit.rso.decks.lineup import unplayable
from cardkit.rso.engine.state import Frame, Piece, State
from cardkit.rso.engine.strikes import UNALTERED, Alteration, Fighter
from cardkit.rso.kinds import Kind, Phase, SpellType

Test = Callable[[State, Frame, Any], Any]
Number = Callable[[State, Frame, Any], int]

# The keys of `State.rules`. Deeds, leaves and occasions add their own.
STATS, KEYWORDS, LEVEL, TYPE = "stats", "keywords", "level change", "type"
IDENTITIES = ("level", "tag", "carrying", "named_like", "designations_of", "designation")
NEGATE, SILENCE, LOCK, ALTER, FORCE = "negate", "silence", "lock", "alter", "force"
FORBID = {deed: f"forbid {deed}" for deed in Act}
TAX = {deed: f"tax {deed}" for deed in Act}
SHIELD = FORBID[Act.TARGET]
# Before Python 3.12, naming an enum's member costs as much as a call.
_SPELL, _CHARACTER, _BATTLE, _ATTACK = Kind.SPELL, Kind.CHARACTER, Phase.BATTLE, Turn.ATTACK
_SIDES = (Whose.YOU, Whose.OPPONENT)
_SEATED = (Zone.PLAY, Zone.LINEUP)
# Rules in a ring are weighed in every order, and each within the last.
_MOST_WEIGHED, _DEEPEST = 50_000, 20
SPECIALS = ("specials 0", "specials 1")


class Clause:
    """One rule, trigger or special, compiled. `compiling` makes them."""

    ability: Ability
    node: Any
    key: str
    number: int
    limits: list[tuple[Span, Number]]
    price: int
    """The SP printed on a special."""
    phases: frozenset[Phase | None]
    printed: bool
    """Whether it is a printed keyword."""
    innate: bool
    """Whether it is no special: a keyword, or a rule of the card such as what it may carry."""
    aims: bool
    is_about_itself: bool
    covers: Test
    holds: Test | None
    using: Test | None
    amounts: dict[str, Number]


class Standing:
    """A clause in force, from a card in play or for a while. `piece` is its one subject, if any."""

    __slots__ = ("clause", "frame", "is_timed", "lasting", "phases", "piece")

    def __init__(
        self, clause: Clause, frame: Frame, piece: Piece | None = None, *, lasting: bool = False
    ) -> None:
        self.clause = clause
        self.frame = frame
        self.piece = piece
        self.lasting = lasting
        self.phases = clause.phases
        ability = clause.ability
        self.is_timed = bool(ability.turn or (ability.phases and frame.source.kind is _SPELL))
        """Whether there is more to its timing than the phase."""

    def in_time(self, state: State) -> bool:
        """Whether it is the phase and the turn for it."""
        clause = self.clause
        if state.phase not in clause.phases:
            return False
        ability, frame = clause.ability, self.frame
        if ability.turn and (ability.turn is _ATTACK) != (state.attacker == frame.you):
            return False
        source = frame.source
        if source.kind is _SPELL and state.phase is _BATTLE and ability.phases:
            return ability.idle or source is state.battling[source.side]
        return True

    def works(self, state: State, each: Piece | None = None) -> bool:
        """Whether its condition holds and its card is not switched off."""
        clause = self.clause
        if clause.holds and not clause.holds(state, self.frame, each):
            return False
        if self.lasting or clause.innate or SILENCE not in state.rules:
            return True
        silencers = applying(state, SILENCE, self.frame.source)
        # Targetability comes before suppression, so no passive can switch off a shield.
        return not any(rule.lasting or clause.key != SHIELD for rule in silencers)


def applying(state: State, key: str, piece: Piece) -> Sequence[Standing]:
    """The rules of one kind that bear on a card, oldest first."""
    if key not in state.rules:
        return ()
    found = []
    weighing, phase = state.weighing, state.phase
    state.weighed = state.weighed + 1 if weighing else 0
    if weighing and (state.weighed > _MOST_WEIGHED or len(weighing) > _DEEPEST):
        sources = (rule.frame.source for rule in weighing)
        state.halt("too many rules depend on one another: {}", sources)
    for rule in state.rules[key]:
        only = rule.piece
        if (only is not None and only is not piece) or phase not in rule.phases:
            continue
        clause, frame = rule.clause, rule.frame
        if only and (rule.lasting or clause.printed):
            found.append(rule)
        elif rule not in weighing and (not rule.is_timed or rule.in_time(state)):
            weighing.append(rule)
            if (
                (only or clause.covers(state, frame, piece))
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
        if node.by in _SIDES and (node.by is Whose.YOU) != (by == rule.frame.you):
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


def forbidden(state: State, deed: Act, piece: Piece, frame: Frame | None = None) -> bool:
    """Whether a rule bars a deed of this card, by the rules' doing or by an ability's."""
    if (key := FORBID[deed]) not in state.rules:
        return False
    if frame is None:
        return bool(against(state, key, piece, piece.side))
    return bool(against(state, key, piece, frame.you, frame.through, frame.source))


def allowed(state: State, leave: Permission, piece: Piece, using: Piece | None = None) -> bool:
    """Whether a rule makes an exception for a card."""
    return leave in state.rules and bool(against(state, leave, piece, using=using))


def bonus(state: State, quota: Quota, seat: int) -> int:
    """What rules add to a number of the rules."""
    rules = applying(state, quota, state.leader[seat])
    return sum(rule.clause.node.plus for rule in rules) if rules else 0


def _added(state: State, key: str, piece: Piece) -> dict[str, int]:
    sums: dict[str, int] = {}
    for rule in applying(state, key, piece) if key in state.rules else ():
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
    more = added.get
    if piece.kind is _SPELL:
        av, iv, hv = card.av + more("av", 0), card.iv + more("iv", 0), card.hv + more("hv", 0)
        return {"av": av, "iv": iv, "hv": hv}
    if piece.kind is _CHARACTER and piece.zone in _SEATED:
        return {"ev": card.ev + more("ev", 0), "bv": card.bv + more("bv", 0)}
    return {}


def keywords(state: State, piece: Piece) -> dict[str, int]:
    """The basic abilities that a spell has, negated or not."""
    added = _added(state, KEYWORDS, piece)
    return {name: added[name] for name in _KEYWORDS if added.get(name, 0) > 0} if added else added


_KEYWORDS = [keyword.value for keyword in Keyword]


def negated(state: State, piece: Piece) -> set[str]:
    """The keywords of a spell, or the dodge of a leader, that have no effect."""
    rules = applying(state, NEGATE, piece)
    return {name for rule in rules for name in rule.clause.node.abilities} if rules else set()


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
    if field not in state.rules:
        return []
    return [(getattr(rule.clause.node, field), rule) for rule in applying(state, field, piece)]


def levels(state: State, seat: int) -> dict[str, int]:
    """A player's level in each character. A leader's never falls below 1."""
    base = state.levels[seat]
    if LEVEL in state.rules and (change := _added(state, LEVEL, state.leader[seat]).get("level")):
        character = state.leader[seat].card.character
        return base | {character: max(1, base[character] + change)}
    return base


def level(state: State, piece: Piece) -> int:
    """A character's level, or the sum of a card's required levels as it counts now."""
    if piece.kind is _CHARACTER and piece.zone in _SEATED:
        return levels(state, piece.side).get(piece.card.character, 0)
    set_to = treated(state, piece, "level")
    base: int = set_to[-1][0] if set_to else piece.card.level
    return max(0, base + _added(state, LEVEL, piece).get("level", 0))


def playable(state: State, piece: Piece, seat: int) -> bool:
    """Whether a player meets a card's requirement, or may ignore it."""
    if piece.kind is _CHARACTER:
        return True
    card = piece.card
    if not (card.requires and unplayable(levels(state, seat), (card,))):
        return True
    rules = against(state, Permission.IGNORE_REQUIREMENTS, piece)
    return any(rule.frame.you == seat for rule in rules)


def alteration(
    state: State, seat: int, through: Source, using: Piece | None, by: int
) -> Alteration:
    """What happens to damage on its way to a leader."""
    rules = against(state, ALTER, state.leader[seat], by, through, using)
    if not rules or (using and allowed(state, Permission.FIXED_DAMAGE, using)):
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
    bv = 0 if allowed(state, Permission.DODGE_FREE, leader) else max(0, own["bv"])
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
