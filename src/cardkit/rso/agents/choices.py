"""Which of a question's options are worth trying, when there is no time to try them all."""

from collections.abc import Iterable, Mapping

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Span, Zone
from cardkit.rso.agents.profiles import printed_profile
from cardkit.rso.agents.traits import polarity, support_polarity
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.pieces import DeckPiece, Piece, SpellPiece
from cardkit.rso.engine.prompts import ORDERS, PromptKind
from cardkit.rso.engine.scripts import EffectStep
from cardkit.rso.engine.state import Question, State
from cardkit.rso.kinds import Phase

_GIVING_UP = (PromptKind.PAYMENT, PromptKind.HAND_LIMIT)
_CONTENDERS = 3


def distinct(state: State, question: Question[object]) -> list[Action]:
    """The options, less those that differ from an earlier one only in which copy they name."""
    found: dict[object, Action] = {}
    is_for_the_battle = question.kind is PromptKind.CARDS and _lasts_for_a_battle(state)
    for action, meaning in question.options.items():
        key: object = action
        is_idle = meaning not in state.battling
        if isinstance(meaning, SpellPiece) and meaning.zone is Zone.PLAY and is_idle:
            if is_for_the_battle:
                key = None
            elif not (state.lasting or meaning in state.host.values()):
                key = (meaning.facts, meaning.side, meaning in state.active)
        found.setdefault(key, action)
    return list(found.values())


def contenders(scores: Mapping[Action, float], margin: float) -> list[Action]:
    """The best few actions within a margin, the best first, if it is worth comparing them further.

    A sure win has no rival, and which spell is placed first matters little.
    """
    best, *rivals = sorted(scores, key=scores.__getitem__, reverse=True)[:_CONTENDERS]
    if scores[best] == 1 or best.verb is Verb.PLACE:
        return [best]
    return [best, *(action for action in rivals if scores[best] - scores[action] <= margin)]


def revised(scores: Mapping[Action, float], better: Mapping[Action, float]) -> dict[Action, float]:
    """The scores with better ones for the contenders. The others stay as far behind."""
    shift = max(better.values()) - max(scores.values())
    return {action: better.get(action, score + shift) for action, score in scores.items()}


def _lasts_for_a_battle(state: State) -> bool:
    """Whether all that the ability at work has left to do ends with this Battle Phase."""
    effects = [step.effect for step in state.frames[-1].todo if isinstance(step, EffectStep)]
    return state.phase is Phase.BATTLE and all(
        isinstance(effect, do.Boost) and effect.until is Span.PHASE for effect in effects
    )


def shortlist(state: State, question: Question[object]) -> list[Action]:
    """The likeliest answers, if nobody uses another event or special. The likeliest is first."""
    options, kind = question.options, question.kind
    if len(options) == 1 or kind in ORDERS:
        return [next(iter(options))]
    if kind in (PromptKind.WINDOW, PromptKind.PREPARATION):
        return [PASS]
    if kind is PromptKind.INTERCEPT:
        return [max(options, key=lambda action: _interception(state, options[action]))]
    if kind is PromptKind.X:
        values = list(options)
        return list(dict.fromkeys([values[-1], values[len(values) // 2], values[0]]))
    if kind in _GIVING_UP:
        return [min(options, key=lambda action: _importance(state, options[action]))]
    if kind in (PromptKind.CARDS, PromptKind.HOST):
        return _likely_cards(state, question)
    return distinct(state, question)


def _interception(state: State, spell: object) -> tuple[int, ...]:
    """How likely a spell is to intercept, by its printed numbers, to sort by."""
    if not isinstance(spell, SpellPiece):
        return 0, 0
    side = printed_profile(spell.facts).intercepting
    damage = side.power if side.hv >= state.leader[state.attacker].card.ev else 0
    return damage + side.protection, -spell.card.cost


def _importance(state: State, piece: object) -> tuple[int, ...]:
    """How much a card matters to its player, to sort by."""
    if not isinstance(piece, DeckPiece):
        return (9,) if piece else (0,)
    if piece.zone is not Zone.PLAY:
        copies = sum(other.facts is piece.facts for other in state.hand[piece.side])
        is_spare = isinstance(piece, SpellPiece) and len(state.spells[piece.side]) > 4
        return 1, -is_spare, -copies, piece.card.level
    host = state.host_of(piece) or piece
    readiness = 2 * (host in state.battling) + (host in state.active)
    return 2 + readiness, host in state.host.values(), piece.card.level, piece.card.cost


def _likely_cards(state: State, question: Question[object]) -> list[Action]:
    """For each side, the card that matters most if the effect suits that side, or else least."""
    frame, options = state.frames[-1], question.options
    if question.kind is PromptKind.HOST:
        helps = support_polarity(frame.moving[0].card)
    else:
        helps = _first_polarity(s.effect for s in frame.todo if isinstance(s, EffectStep))
    sides: tuple[list[Action], list[Action]] = ([], [])
    for action, piece in options.items():
        if isinstance(piece, Piece):
            sides[piece.side != question.seat].append(action)

    def importance(action: Action) -> tuple[int, ...]:
        return _importance(state, options[action])

    suited = sides if not helps else [sides[helps < 0]]
    if likely := [max(side, key=importance) for side in suited if side]:
        return likely
    return [min(options, key=importance)]


def _first_polarity(effects: Iterable[do.Effect]) -> int:
    """A bare choice of cards is for the sake of the effects that follow it."""
    for effect in effects:
        match effect:
            case do.Aimed():
                found = polarity(effect)
            case do.If():
                found = _first_polarity(effect.then)
            case do.Later():
                found = _first_polarity(effect.do)
            case _:
                found = 0
        if found:
            return found
    return 0
