"""What an effect can act on, and asking a player to choose among that."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeGuard

from cardkit.core.chance import shuffled
from cardkit.rso.abilities import effects
from cardkit.rso.abilities.checks import references
from cardkit.rso.abilities.effects import Act, Aimed, Effect, Place
from cardkit.rso.abilities.model import Usable
from cardkit.rso.abilities.terms import Cards, Occasion, Ref, Selector, Zone
from cardkit.rso.engine import continuous as now, costs, mutations
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.selectors import finder, number, person, piles, seats
from cardkit.rso.engine.state import HIDDEN, SEATS, Frame, Piece, Question, State, Topic

FOUND = "found"
"""The name of what a search took. It lies on top of the shuffled deck until it moves."""
_TARGETED = "targeted"

_TOLL = now.TAX[Act.TARGET]
_FIXED = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT, Ref.YOUR_SPELL, Ref.THEIR_SPELL, Ref.EACH)
# Before Python 3.12, naming an enum's member costs as much as a call.
_PLAY, _DECK, _CHOOSE = Zone.PLAY, Zone.DECK, Verb.CHOOSE


def ask(
    state: State,
    seat: int,
    options: dict[Action, Any],
    *,
    secret: bool = False,
    topic: Topic = Topic.CHOICE,
) -> None:
    """Stop the effect at hand. It starts again with the answer added to its frame's."""
    state.question = Question(seat, topic, options, _note, secret)


def _note(state: State, _: Action, meaning: Any) -> None:
    state.frames[-1].answers.append(meaning)


def candidates(state: State, frame: Frame, selector: Selector, aims: bool) -> list[Piece]:
    """The cards that are still there and, for targets, neither shielded nor too dear to target."""
    found = [p for p in finder(selector)(state, frame, None) if p not in state.became]
    if not (aims and (now.SHIELD in state.rules or _TOLL in state.rules)):
        return found
    if not _is_new(selector):
        return found
    open_to: list[Piece] = []
    for piece in found:
        if _can_target(state, frame, piece, () if chooses(selector) else open_to):
            open_to.append(piece)
    return open_to


def _is_new(selector: Selector) -> bool:
    """Whether it targets afresh. What an ability has chosen before is its target already."""
    word = selector if isinstance(selector, str) else selector.among
    return word is None or word in _FIXED


def _can_target(state: State, frame: Frame, piece: Piece, beside: Sequence[Piece] = ()) -> bool:
    """Whether a card is open to it, and it can pay for this target and those `beside` it."""
    if piece.zone is not _PLAY:
        return not now.shielded(state, state.leader[piece.side], frame, piece.zone)
    if piece in frame.spent or now.shielded(state, piece, frame):
        return False
    if _TOLL not in state.rules or frame.free or not frame.used:
        return True
    bill = costs.Bill(frame.owed)
    for target in (*beside, piece):
        if target not in frame.names.get(_TARGETED, ()):
            bill.add_taxes(state, Act.TARGET, target, frame)
    return bill == costs.Bill(frame.owed) or costs.can_pay(state, bill, frame)


def select(
    state: State, frame: Frame, selector: Selector, aims: bool, to: Place | None = None
) -> list[Piece] | None:
    """The cards that an effect acts on, or `None` while a player has yet to choose."""
    found = candidates(state, frame, selector, aims)
    if chooses(selector):
        chosen = _choose(state, frame, selector, found, to)
        if chosen is None:
            return None
        found = chosen
    if aims and frame.used and _is_new(selector):
        _announce(state, frame, selector, found)
    return found


def _choose(
    state: State, frame: Frame, cards: Cards, found: list[Piece], to: Place | None
) -> list[Piece] | None:
    least = number(cards.choose or 0)(state, frame, None)
    most = least if cards.up_to is None else number(cards.up_to)(state, frame, None)
    if cards.at_random:
        return shuffled(found, state.chance.stream())[: max(0, most)]
    seat = seats(cards.chooser, frame.you)[0]
    chosen = [piece for piece in frame.answers if piece]
    zones = piles(cards, frame.you)
    searched = [side for side, zone in zones if zone is _DECK and _is_open(state, frame, side)]
    for piece in chosen[-1:]:
        # Where it lay must not show, and a searched deck is shuffled anyway.
        if piece.zone in HIDDEN and not cards.among:
            pile = state.pile(piece.side, piece.zone)
            pile.append(pile.pop(pile.index(piece)))
            state.known[seat].add(piece)
    taken = set(map(person, chosen)) if cards.different else ()
    left = [piece for piece in found if piece not in chosen and person(piece) not in taken]
    if chosen and frame.aims and _TOLL in state.rules and not (cards.zone or cards.among):
        left = [piece for piece in left if _can_target(state, frame, piece, chosen)]
    secret = _is_secret(state, frame, cards, chosen)
    if len(chosen) < most and None not in frame.answers and (left or secret):
        if cards.zone or cards.among:
            left.sort(key=lambda piece: piece.card.id)  # the order of a pile must not show
        options: dict[Action, Any] = {}
        for piece in left:
            options.setdefault(state.named(_CHOOSE, piece, seat, to=to), piece)
        # Nobody can check that a search of a deck has found nothing.
        unseen = searched and all(piece.zone is _DECK for piece in left)
        if len(chosen) >= least or not left or unseen:
            options[PASS] = None
        ask(state, seat, options, secret=secret)
        return None
    frame.answers = []
    for side in searched:
        frame.names[FOUND] = [piece for piece in chosen if piece.zone is _DECK]
        mutations.shuffle(state, side, sum(p.zone is _DECK and p.side == side for p in chosen))
        state.say("{}'s deck is shuffled.", SEATS[side])
    return chosen


def _is_open(state: State, frame: Frame, side: int) -> bool:
    return not (frame.aims and now.shielded(state, state.leader[side], frame, _DECK))


def _is_secret(state: State, frame: Frame, cards: Cards, chosen: list[Piece]) -> bool:
    """Whether an onlooker could not tell what is left to choose from."""
    if not (cards.among or cards.zone):
        return False
    pool = finder(cards.among)(state, frame, None) if cards.among else []
    pool = pool + [piece for pile in piles(cards, frame.you) for piece in state.pile(*pile)]
    unseen = [p for p in pool if p.zone in HIDDEN and p not in chosen and p not in state.became]
    if all(state.sees(0, piece) and state.sees(1, piece) for piece in unseen):
        return False
    return len(unseen) > 1 or not _is_untested(cards)


@lru_cache(4096)
def _is_untested(cards: Cards) -> bool:
    bare = Cards(cards.among, cards.zone, cards.whose, choose=cards.choose, chooser=cards.chooser)
    return cards == bare


def _announce(state: State, frame: Frame, selector: Selector, found: list[Piece]) -> None:
    """Let triggers know of the targets, once each, and pay what targeting them costs."""
    zones = piles(selector, frame.you) if isinstance(selector, Cards) else []
    marks: list[tuple[Piece, Zone | None]] = [(state.leader[side], zone) for side, zone in zones]
    marks += [(piece, None) for piece in found if piece.zone is _PLAY]
    for piece, zone in marks:
        key = f"targeted {zone}" if zone else _TARGETED
        if piece not in frame.names.get(key, ()):
            frame.names[key] = [*frame.names.get(key, ()), piece]
            mutations.caused(state, Occasion.TARGETED, piece, frame, zone)
            if zone is None and _TOLL in state.rules and not frame.free:
                costs.pay(state, costs.bill_for(state, Act.TARGET, piece, frame), frame)


def announce_nested(state: State, frame: Frame, ability: Usable | effects.Option) -> None:
    """A use targets at once, also what it will act on only later or on a condition."""
    for selector in _nested_targets(ability) if frame.used else ():
        _announce(state, frame, selector, candidates(state, frame, selector, frame.aims))


@lru_cache(8192)
def _nested_targets(ability: Usable | effects.Option) -> list[Selector]:
    nested = tuple(effect for effect in ability.do if not isinstance(effect, Aimed))
    return [
        need
        for need in _named_targets(nested)
        if not isinstance(need, effects.Modes) and (not chooses(need) or _is_in_piles(need))
    ]


def _is_in_piles(selector: Selector) -> bool:
    return isinstance(selector, Cards) and bool(piles(selector, 0))


def chooses(selector: object) -> TypeGuard[Cards]:
    """Whether it is a choice among cards."""
    return isinstance(selector, Cards) and selector.choose is not None


def has_targets(state: State, frame: Frame, ability: Usable | effects.Option) -> bool:
    """Whether every target that an ability names is there and can be targeted."""
    for is_there in _checks(ability):  # noqa: SIM110  (a generator would double the time)
        if not is_there(state, frame):
            return False
    return True


@lru_cache(8192)
def _checks(ability: Usable | effects.Option) -> list[Callable[[State, Frame], bool]]:
    return [_check(need) for need in dict.fromkeys(_named_targets(ability.do))]


def _check(need: Selector | effects.Modes) -> Callable[[State, Frame], bool]:
    if isinstance(need, effects.Modes):
        return lambda s, f: sum(has_targets(s, f, o) for o in need.options) >= need.choose
    if isinstance(need, Cards) and piles(need, 0):
        return lambda s, f: (
            now.SHIELD not in s.rules
            or not all(
                now.shielded(s, s.leader[side], f, zone) for side, zone in piles(need, f.you)
            )
        )
    find = finder(need)
    least = number(1 if isinstance(need, str) or need.choose is None else need.choose)

    def enough(state: State, frame: Frame) -> bool:
        wanted = least(state, frame, None)
        taken: list[Piece] = []
        for piece in find(state, frame, None):
            if len(taken) >= wanted:
                break
            if _can_target(state, frame, piece, taken):
                taken.append(piece)
        return len(taken) >= wanted

    return enough


def _named_targets(todo: tuple[Effect, ...]) -> Iterator[Selector | effects.Modes]:
    for effect in todo:
        if isinstance(effect, effects.Modes):
            yield effect
        elif isinstance(effect, effects.If):
            yield from _named_targets(effect.then + effect.otherwise)
        elif isinstance(effect, effects.Later | effects.Whenever):
            yield from _named_targets(effect.do)
        elif isinstance(effect, Aimed) and not effect.untargeted:
            onto = [effect.onto] if isinstance(effect, effects.Move) and effect.onto else []
            yield from filter(_must_exist, [effect.subject, *onto])


def _must_exist(selector: Selector) -> bool:
    """`All of` may be none, and what depends on an earlier choice cannot be known yet."""
    if isinstance(selector, str):
        return selector in _FIXED
    if _is_in_piles(selector):
        return chooses(selector) or selector.zone != (Zone.LINEUP,)
    if any(word not in _FIXED for _, word in references(selector)):
        return False
    return not selector.zone if selector.among else chooses(selector)
