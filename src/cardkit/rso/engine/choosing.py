"""Finding the cards that an effect acts on, and asking a player to choose among them."""

from collections.abc import Mapping, Sequence

from cardkit.core.chance import shuffled
from cardkit.rso.abilities.effects import Act, Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.engine import events, mutations, targets
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.frames import Answer, Frame
from cardkit.rso.engine.pieces import HIDDEN, DeckPiece, Piece, person
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.scripts import TARGET_TAX, AimedStep, Choice, Selection
from cardkit.rso.engine.selectors import seats
from cardkit.rso.engine.state import Question, State


def ask(
    state: State,
    seat: int,
    kind: PromptKind,
    options: Mapping[Action, Answer],
    *,
    secret: bool = False,
    least: int = 1,
    most: int = 1,
    about: Piece | None = None,
) -> None:
    """Stop the present step. It starts again with the answer added to its frame's."""
    card = None if kind is PromptKind.HAND_LIMIT else (about or state.frames[-1].source).card
    state.question = Question(seat, kind, options, _note, secret, card, least, most)


def _note(state: State, _: Action, answer: Answer) -> None:
    state.frames[-1].answers += (answer,)


def select(
    state: State, frame: Frame, step: AimedStep, to: Place | None = None
) -> list[Piece] | None:
    """The cards that an effect acts on, or `None` while a player has yet to choose."""
    selection, aims = step.subject, frame.aims and not step.effect.untargeted
    passed_over: list[tuple[Piece, Refusal]] = []
    found = targets.candidates(state, frame, selection, aims, passed_over)
    chosen = found
    if selection.choice:
        picked = _choose(state, frame, step, selection.choice, found, to)
        if picked is None:
            return None
        chosen = picked
    if aims and selection.is_new:
        _explain_piles(state, frame, selection)
    if passed_over and not (selection.choice and found):
        _explain_cards(state, passed_over)
    elif not found and selection.is_in_play:
        state.events.append(events.NoSubject(frame.you, frame.source.card))
    if aims and frame.used and selection.is_new:
        targets.announce(state, frame, selection, chosen)
    if step.sets_it:
        frame.it = chosen
    return chosen


def _explain_piles(state: State, frame: Frame, selection: Selection) -> None:
    """Name each card that shields a pile. What the pile holds must make no difference."""
    for side, zone in selection.piles[frame.you]:
        if (refusal := targets.zone_refusal(state, frame, side, zone)) and refusal.cause:
            state.events.append(events.ZoneShielded(side, zone, refusal.cause))


def _explain_cards(state: State, passed_over: list[tuple[Piece, Refusal]]) -> None:
    """Name each card that keeps an effect from a card in play."""
    for piece, refusal in passed_over:
        if piece.zone is Zone.PLAY and (cause := refusal.cause):
            prevented = events.Prevented(piece.side, piece.card, piece.copy, Act.TARGET, cause)
            state.events.append(prevented)


def _choose(
    state: State,
    frame: Frame,
    step: AimedStep,
    choice: Choice,
    found: list[Piece],
    to: Place | None,
) -> list[Piece] | None:
    cards, most = choice.cards, choice.most(state, frame, None)
    if cards.at_random:
        return shuffled(found, state.chance.stream())[: max(0, most)]
    seat, piles = seats(cards.chooser, frame.you)[0], step.subject.piles[frame.you]
    searched = [
        side
        for side, zone in piles
        if zone is Zone.DECK and not (frame.aims and targets.zone_refusal(state, frame, side, zone))
    ]
    chosen = frame.chosen()
    if chosen and not cards.among:
        _put_on_top(state, seat, chosen[-1])
    if len(chosen) < most and None not in frame.answers:
        left = _still_open(state, frame, choice, found, chosen)
        secret = _is_secret(state, frame, choice, piles, chosen)
        if left or secret:
            options: dict[Action, Answer] = {}
            for piece in left:
                options.setdefault(state.naming(Verb.CHOOSE, piece, seat, None, to), piece)
            least = min(choice.least(state, frame, None) - len(chosen), len(left))
            # Nobody can check that a search of a deck has found nothing.
            if least <= 0 or (searched and all(piece.zone is Zone.DECK for piece in left)):
                options[PASS] = None
            most = min(most - len(chosen), len(left))
            # A player confirms a payment even if the act's needs have ruled out all the others.
            secret = secret or bool(frame.choices)
            ask(state, seat, step.prompt, options, secret=secret, least=least, most=most)
            return None
    frame.answers = ()
    for side in searched:
        frame.found = [piece for piece in chosen if piece.zone is Zone.DECK]
        mutations.shuffle(state, side, sum(piece.side == side for piece in frame.found))
    return chosen


def _put_on_top(state: State, seat: int, piece: Piece) -> None:
    """Where a chosen card lay must not show, and a deck that is searched is shuffled anyway."""
    if piece.zone in HIDDEN and isinstance(piece, DeckPiece):
        pile = state.pile(piece.side, piece.zone)
        pile.append(pile.pop(pile.index(piece)))
        state.known[seat].add(piece)


def _still_open(
    state: State, frame: Frame, choice: Choice, found: list[Piece], chosen: list[Piece]
) -> list[Piece]:
    """The cards that may be chosen next."""
    cards = choice.cards
    left = [piece for piece in found if piece not in chosen]
    if cards.different:
        taken = {person(piece.card) for piece in chosen}
        left = [piece for piece in left if person(piece.card) not in taken]
    if frame.choices:
        able = {piece for way in frame.choices if set(chosen) <= set(way) for piece in way}
        left = [piece for piece in left if piece in able]
    if cards.zone or cards.among:
        return sorted(left, key=lambda piece: piece.card.id)  # the order of a pile must not show
    if chosen and frame.aims and TARGET_TAX in state.in_force:
        return [piece for piece in left if not targets.target_refusal(state, frame, piece, chosen)]
    return left


def _is_secret(
    state: State,
    frame: Frame,
    choice: Choice,
    piles: Sequence[tuple[int, Zone]],
    chosen: list[Piece],
) -> bool:
    """Whether one of the players could not tell what is left to choose from."""
    group = [*choice.among(state, frame, None)] if choice.among else []
    for pile in piles:
        group += state.out_of_play(*pile)
    hidden = [p for p in group if p.zone in HIDDEN and p not in chosen and p not in state.became]
    if all(state.sees(0, piece) and state.sees(1, piece) for piece in hidden):
        return False
    return len(hidden) > 1 or not choice.is_untested
