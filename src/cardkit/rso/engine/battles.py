"""A battle on the table: each side's numbers, the dodge, and the strikes."""

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Permission, Power
from cardkit.rso.abilities.terms import Attribute, Occasion, Source
from cardkit.rso.engine import events, points, values
from cardkit.rso.engine.continuous import against, allowed, applying
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import CharacterPiece, Piece, SpellPiece
from cardkit.rso.engine.scripts import ALLOW, ALTER, NEGATE
from cardkit.rso.engine.state import State
from cardkit.rso.engine.strikes import UNALTERED, Alteration, BaseStrike, Fighter
from cardkit.rso.engine.triggers import happen
from cardkit.rso.engine.values import Influence, note
from cardkit.rso.kinds import SpellType

_DODGE_FREE = ALLOW[Permission.DODGE_FREE]


def alteration(
    state: State, seat: int, cause: Frame, noted: list[Influence] | None = None
) -> Alteration:
    """What happens to damage on its way to a leader."""
    leader = state.leader[seat]
    rules = against(state, ALTER, leader, cause.you, cause.through, cause.source)
    if not rules or allowed(state, Permission.FIXED_DAMAGE, cause.source):
        return UNALTERED
    note(noted, rules, leader)
    nodes = [rule.clause.node for rule in rules]
    return Alteration(
        plus=sum(node.plus for node in nodes if node.plus > 0),
        minus=-sum(node.plus for node in nodes if node.plus < 0),
        halvings=sum(node.halve for node in nodes),
        prevented_from=min((n.prevent for n in nodes if n.prevent is not None), default=None),
    )


def stops_dodge(rule: effects.Lasting) -> bool:
    """Whether a rule switches a leader's dodge off."""
    return isinstance(rule, effects.Negate) and Power.DODGE in rule.abilities


def _dodge_cost(
    state: State, leader: CharacterPiece, bv: int, noted: list[Influence] | None
) -> int | None:
    for rule in applying(state, NEGATE, leader):
        if stops_dodge(rule.clause.node):
            note(noted, [rule], leader)
            return None
    if free := against(state, _DODGE_FREE, leader):
        note(noted, free, leader)
        return 0
    return max(0, bv)


def fighter(
    state: State, seat: int, spell: SpellPiece | None, noted: list[Influence] | None = None
) -> Fighter:
    """A player's side of a battle with this spell."""
    leader = state.leader[seat]
    ev, bv = values.leader_stats(state, leader, noted)
    dodge = _dodge_cost(state, leader, bv, noted)
    if spell is None:
        return Fighter(ev=ev, bv=dodge)
    av, iv, hv = values.spell_stats(state, spell, noted)
    keywords = values.working_keywords(state, spell, noted)
    return Fighter(
        ev=ev,
        bv=dodge,
        power=av if seat == state.attacker else iv,
        hv=hv,
        spell_type=values.spell_type(state, spell, noted),
        protection=keywords.get("protection", 0),
        penetration="penetration" in keywords,
        faith=keywords.get("faith", 0),
        unfocused=keywords.get("unfocused", 0),
        focused=keywords.get("focused", 0),
        guided="guided" in keywords,
    )


def strike_with(
    state: State, spell: SpellPiece, noted: list[Influence] | None = None
) -> BaseStrike:
    """A battling spell against the opposing leader, before any dodge."""
    seat, other = spell.side, 1 - spell.side
    return BaseStrike(
        fighter(state, seat, spell, noted),
        fighter(state, other, state.battling[other], noted),
        alteration(state, other, Frame(spell, seat, Source.SPELL), noted),
    )


def explain(state: State, spell: SpellPiece, strike: BaseStrike, noted: list[Influence]) -> None:
    """Name each passive that bears on a strike. A lasting effect was named when it began.

    One that stops a dodge is named again, since the refusal of that dodge quotes the event.
    """
    of_the_striker, of_the_target = _numbers_used(strike, spell.side == state.attacker)
    for rule, piece, attribute, amount in noted:
        node, cause = rule.clause.node, rule.frame.source.card
        is_striker = piece is spell
        if (rule.until and not stops_dodge(node)) or (piece.side == spell.side and not is_striker):
            continue
        about = (piece.side, piece.card, piece.copy)
        if attribute is None:
            if _is_used(node, strike, piece, is_striker):
                state.events.append(events.RuleApplied(*about, node, cause))
        elif amount and attribute in (of_the_striker if is_striker else of_the_target):
            state.events.append(events.NumberChanged(*about, attribute, amount, cause))


def _numbers_used(strike: BaseStrike, is_attack: bool) -> tuple[set[Attribute], set[Attribute]]:
    """The numbers of the striker and of the target that a strike's arithmetic reaches."""
    striker: set[Attribute] = {"hv", "guided"}
    target: set[Attribute] = {"ev"}
    if strike.movement:
        target.add("focused" if strike.striker.spell_type is SpellType.SPREAD else "unfocused")
    if strike.margin == 0:
        target.add("bv")
    if strike.hit:
        striker |= {"av" if is_attack else "iv", "penetration", "faith"}
        target |= {"protection", "faith"}
    return striker, target


def _is_used(rule: effects.Lasting, strike: BaseStrike, piece: Piece, is_striker: bool) -> bool:
    """Whether a strike's arithmetic reaches a rule that changes no number."""
    match rule:
        case effects.Treat():
            return is_striker
        case effects.Alter():
            return strike.hit
        case effects.Negate() | effects.Allow() if isinstance(piece, CharacterPiece):
            return strike.margin == 0  # it is about the dodge
    return True


def land(state: State, spell: SpellPiece, strike: BaseStrike) -> None:
    """Carry out a strike, once the dodge is decided."""
    struck = 1 - spell.side
    state.events.append(events.Struck(spell.side, spell.card, spell.copy, strike))
    hit = strike.hit
    happen(state, Occasion.HIT if hit else Occasion.MISSED, spell, Frame(spell, spell.side))
    if not hit:
        return
    state.was_hit += (struck,)
    cause = Frame(spell, spell.side, Source.SPELL)
    points.deal_damage(state, struck, strike.damage, cause)
    if strike.prevented:
        happen(state, Occasion.SPARED, state.leader[struck], cause)
