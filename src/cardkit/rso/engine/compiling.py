"""A card's abilities as clauses, compiled once, and their coming into force."""

from functools import lru_cache
from typing import Any

import attrs

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.model import Abilities, Ability, Keywords, Passive, Trigger, Usable
from cardkit.rso.abilities.terms import Keyword, Occasion, Ref, Source, Span
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card
from cardkit.rso.engine import continuous as now
from cardkit.rso.engine.continuous import Clause, Standing
from cardkit.rso.engine.selectors import condition, matcher, number
from cardkit.rso.engine.state import Frame, Piece, State
from cardkit.rso.kinds import Phase

ALWAYS = Ability()

_BOOSTS = {
    now.STATS: ("av", "iv", "hv", "ev", "bv"),
    now.KEYWORDS: tuple(keyword.value for keyword in Keyword),
    now.LEVEL: ("level",),
}
_SPECIAL = "special"


class _Clause(Clause):
    def __init__(self, ability: Ability, node: Any, key: str, nth: int, printed: bool) -> None:
        self.ability, self.node, self.number, self.printed = ability, node, nth, printed
        self.key = key
        self.innate = printed or (isinstance(ability, Passive) and not ability.phases)
        limits = ((span, getattr(ability, f"per_{span}", None)) for span in Span)
        self.limits = [(span, number(limit)) for span, limit in limits if limit is not None]
        price = ability.cost.sp if isinstance(ability, Usable) else 0
        self.price = price if isinstance(price, int) else 0
        self.phases = frozenset(ability.phases) or frozenset([*Phase, None])
        self.holds = condition(ability.only_if) if ability.only_if else None
        self.aims, self.is_about_itself, self.using, self.amounts = False, False, None, {}
        if isinstance(node, effects.Lasting):
            self._compile(node, key)

    def _compile(self, node: effects.Lasting, key: str) -> None:
        self.covers = matcher(node.subject)
        self.is_about_itself = node.subject == Ref.THIS
        # What a card counts as comes before targeting, and a shield on a zone aims at no card.
        early = key in now.IDENTITIES or (isinstance(node, effects.Forbid) and bool(node.zones))
        self.aims = not (node.untargeted or self.printed or early)
        if isinstance(node, effects.Against) and node.using:
            self.using = matcher(node.using, anywhere=True)
        fields = (name for name in _BOOSTS.get(key, ()) if getattr(node, name))
        self.amounts = {name: number(getattr(node, name)) for name in fields}

    def __reduce__(self) -> tuple[Any, ...]:
        return _Clause, (self.ability, self.node, self.key, self.number, self.printed)


def _keys(node: effects.Lasting) -> list[str]:
    match node:
        case effects.Boost():
            return [key for key, names in _BOOSTS.items() if any(getattr(node, n) for n in names)]
        case effects.Treat():
            keys = [name for name in now.IDENTITIES if getattr(node, name) is not None]
            return keys + [now.TYPE] * bool(node.spell_type)
        case effects.Negate():
            return [now.NEGATE] + [now.SILENCE] * (effects.Power.SPECIALS in node.abilities)
        case effects.Forbid():
            return [now.FORBID[node.to]]
        case effects.Tax():
            return [now.TAX[node.to]]
        case effects.Allow():
            return [node.to]
        case effects.Raise():
            return [node.quota]
    return [
        {effects.Lock: now.LOCK, effects.Alter: now.ALTER, effects.Force: now.FORCE}[type(node)]
    ]


@lru_cache(16384)
def rule_clauses(node: effects.Lasting, ability: Ability = ALWAYS) -> tuple[Clause, ...]:
    """A clause for each kind of question that a rule bears on."""
    return tuple(_Clause(ability, node, key, 0, False) for key in _keys(node))


def trigger_clause(trigger: Trigger, index: int) -> Clause:
    """A trigger. One for the start of a phase comes before any spell battles."""
    if trigger.when.event is Occasion.PHASE_START:
        trigger = attrs.evolve(trigger, idle=True)
    return _Clause(trigger, None, trigger.when.event, -1 - index, False)


@attrs.frozen
class Script:
    """A card as the engine needs it."""

    abilities: Abilities
    clauses: tuple[Clause, ...]
    event: Clause | None
    extras: dict[effects.Act, effects.Cost]


@lru_cache(8192)
def script_of(card: Card) -> Script:
    """Compile a card."""
    abilities = abilities_of(card)
    clauses: list[Clause] = []
    if abilities.keywords != Keywords():
        printed = effects.Boost(Ref.THIS, **attrs.asdict(abilities.keywords, recurse=False))
        clauses.append(_Clause(ALWAYS, printed, now.KEYWORDS, 0, True))
    for passive in abilities.passive:
        clauses += [clause for node in passive.do for clause in rule_clauses(node, passive)]
    clauses += [trigger_clause(trigger, n) for n, trigger in enumerate(abilities.trigger)]
    clauses += [
        _Clause(use, None, _SPECIAL, n, False) for n, use in enumerate(abilities.special, 1)
    ]
    event = _Clause(abilities.event or Usable(do=()), None, "", 0, False)
    costs = {
        effects.Act.BATTLE: abilities.to_battle,
        effects.Act.ACTIVATE: abilities.to_activate,
        effects.Act.PLACE: abilities.to_place,
    }
    extras = {deed: cost for deed, cost in costs.items() if cost}
    return Script(abilities, tuple(clauses), event if card.kind == "event" else None, extras)


def enforce(state: State, piece: Piece) -> None:
    """Bring the abilities of a card in play into force. A scene's work once for each player."""
    is_scene = piece is state.scene
    for seat in (0, 1) if is_scene else (piece.side,):
        frame = Frame(piece, seat, Source.SPECIAL, aims=not is_scene)
        for clause in script_of(piece.card).clauses:
            key = now.SPECIALS[seat] if clause.key == _SPECIAL else clause.key
            rule = Standing(clause, frame, piece if clause.is_about_itself else None)
            state.rules[key] = (*state.rules.get(key, ()), rule)


def repeal(state: State, piece: Piece) -> None:
    """End the abilities of a card that leaves play."""
    for key in {clause.key for clause in script_of(piece.card).clauses}:
        for each in now.SPECIALS if key == _SPECIAL else (key,):
            rules = state.rules.get(each, ())
            _keep(state, each, [r for r in rules if r.lasting or r.frame.source is not piece])


def impose(state: State, clause: Clause, frame: Frame, piece: Piece | None, until: Span) -> None:
    """Bring a lasting effect into force, on one card or on whichever it comes to fit."""
    key, rule = clause.key, Standing(clause, frame, piece, lasting=True)
    state.rules[key] = (*state.rules.get(key, ()), rule)
    state.expiring.append((until, key, rule))


def carry_over(state: State, old: Piece, new: Piece) -> None:
    """Keep lasting effects on a card that stays in play as a new piece."""
    for until, _, rule in state.expiring[:]:
        if rule.piece is old:
            impose(state, rule.clause, rule.frame, new, until)


def expire(state: State, *spans: Span) -> None:
    """End the effects that last this long."""
    for until, key, rule in state.expiring:
        if until in spans:
            _keep(state, key, [other for other in state.rules[key] if other is not rule])
    state.expiring = [entry for entry in state.expiring if entry[0] not in spans]


def _keep(state: State, key: str, rules: list[Standing]) -> None:
    if rules:
        state.rules[key] = tuple(rules)
    else:
        state.rules.pop(key, None)
