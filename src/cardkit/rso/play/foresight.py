"""What a player can work out before they act. All of it comes from their view alone."""

import attrs

from cardkit.core.arguments import as_instance
from cardkit.core.catalogues import check_language
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.cards.pool import Pool, or_standard, with_cards
from cardkit.rso.engine import diagnosis, phases
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.pieces import HIDDEN, DeckPiece, SpellPiece
from cardkit.rso.engine.prompts import CHOICES, PromptKind
from cardkit.rso.engine.scripts import AimedStep
from cardkit.rso.engine.state import State
from cardkit.rso.play import masking
from cardkit.rso.play.battles import Battle, battle_in
from cardkit.rso.play.game import Game, View, game_in, masked_of, state_of
from cardkit.rso.play.players import InPlay, in_play
from cardkit.rso.text.refusals import reason_of


@attrs.frozen
class Refused:
    """An action that one of the viewer's cards is for, and why it is illegal now."""

    action: Action
    rule: str
    """As in an `IllegalActionError`."""
    cards: tuple[str, ...]
    """The id of the card that forbids it, if one does."""
    wording: Text = attrs.field(eq=False, repr=False)
    """The reason, in no language yet."""

    def reason_in(self, lang: Lang) -> str:
        """The reason in this language."""
        return translate(self.wording, check_language(lang))


@attrs.frozen
class Forecast:
    """A battle that may come, with each spell's numbers as they would be in it."""

    attacking: InPlay
    intercepting: InPlay | None
    battle: Battle


def refusals(view: View) -> tuple[Refused, ...]:
    """Why each card of the hand, each spell and each special that is not on offer cannot be used.

    It also names each card that another keeps from being chosen. There are none if the viewer is
    not to act.
    """
    return tuple(
        Refused(action, why.rule, (why.cause.id,) if why.cause else (), reason_of(why))
        for action, why in diagnosis.refused_actions(_state(view)).items()
    )


def forecasts(view: View) -> tuple[Forecast, ...]:
    """Each battle that the viewer's decision can lead to, or the one that has been declared.

    Passives and lasting effects count. Nothing triggers, no cost is paid, and nobody dodges.
    There are none if the viewer is not to act.
    """
    state = _state(view)
    kind, seat = state.question and state.question.kind, state.attacker
    if kind is None:
        return ()
    attackers, interceptors = [state.battling[seat]], [state.battling[1 - seat]]
    if kind is PromptKind.ATTACK:
        attackers = list(phases.battlers(state, seat, Verb.ATTACK).values())
    found = []
    for attacking in filter(None, attackers):
        state.battling[seat], state.battling[1 - seat] = attacking, None
        if kind in (PromptKind.ATTACK, PromptKind.INTERCEPT):
            interceptors = list(phases.battlers(state, 1 - seat, Verb.INTERCEPT).values())
        found += [_forecast(state, attacking, intercepting) for intercepting in interceptors]
    return tuple(found)


def _forecast(state: State, attacking: SpellPiece, intercepting: SpellPiece | None) -> Forecast:
    state.battling[1 - attacking.side] = intercepting
    shown = in_play(state, intercepting) if intercepting else None
    return Forecast(in_play(state, attacking), shown, battle_in(state, attacking, intercepting))


def rehearse(view: View, action: Action, *, pool: Pool | None = None) -> Game | None:
    """The game after one of the viewer's actions, if that only leads to a further choice of theirs.

    It gives `None` if the action completes a move, or the choice depends on chance or on a hidden
    card. So a player learns nothing by trying an action and taking it back. The game's hidden cards
    are blank. An illegal action raises `IllegalActionError`.
    """
    state, action = _state(view), as_instance(action, Action, "action")
    pool = with_cards(or_standard(pool), masking.cards_in(state))
    if state.question is None:
        return None
    seat, game = state.question.seat, game_in(state, pool)
    game.apply(action)
    after = state_of(game)
    is_known = after.chance == state.chance and _unseen(after, seat) == _unseen(state, seat)
    return game if is_known and _asks_of_seen_cards(after, seat) else None


def _state(view: View) -> State:
    """A copy, since working a number out leaves notes in a state."""
    return masked_of(as_instance(view, View, "view")).state.copy()


def _unseen(state: State, seat: int) -> list[DeckPiece]:
    piles = (state.pile(side, zone) for side in (0, 1) for zone in HIDDEN)
    return [piece for pile in piles for piece in pile if not state.sees(seat, piece)]


def _asks_of_seen_cards(state: State, seat: int) -> bool:
    """Whether an effect or a cost asks a player to choose, and searches no pile that is hidden."""
    question = state.question
    if question is None or question.seat != seat or question.kind not in CHOICES:
        return False
    if question.kind is PromptKind.EFFECT_ORDER:
        return True
    frame = state.frames[-1]
    piles = step.subject.piles[frame.you] if isinstance(step := frame.todo[0], AimedStep) else ()
    return all(state.sees(seat, piece) for pile in piles for piece in state.out_of_play(*pile))
