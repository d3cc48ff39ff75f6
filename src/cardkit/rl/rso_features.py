"""A view of RSO and its actions as numbers: the default agent's features, and what is asked."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from zlib import crc32

from cardkit.rl.packing import clipped, one_hot
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.agents import summaries
from cardkit.rso.agents.features import Features
from cardkit.rso.agents.profiles import Profile, present_profile, printed_profile
from cardkit.rso.agents.traits import effect_traits, total
from cardkit.rso.cards.card import Card
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.facts import facts_of
from cardkit.rso.engine.index import InForce
from cardkit.rso.engine.pieces import BLANK_CARD, CharacterPiece, Piece, SpellPiece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import EffectStep, ModesStep, UseClause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Kind, Phase
from cardkit.rso.play.game import View, masked_of

_CODE_BITS = 16


def describe(view: View, actions: Sequence[Action]) -> tuple[bytes, list[bytes]]:
    """The features of the table as one seat sees it, and those of each action."""
    assert view.seat is not None
    seat = _Viewer(masked_of(view).state, view.seat)
    return seat.table(view), [seat.row(action) for action in actions]


class _Viewer:
    """One seat, with a state in which the cards that it has not seen are blank."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.leaders = [self.profile(leader) for leader in state.leader]

    def table(self, view: View) -> bytes:
        state, prompt = self.state, view.prompt
        parts = [
            Features()(state, self.seat),
            one_hot(view.phase, Phase),
            one_hot(prompt and prompt.kind, PromptKind),
            clipped([prompt.at_least, prompt.at_most] if prompt else [0, 0]),
            clipped([view.attacker == self.seat]),
            self.card(prompt.card if prompt else None),
        ]
        for side in (self.seat, 1 - self.seat):
            piles = map(len, (state.hand[side], state.deck[side], state.discard[side]))
            parts += (
                clipped([state.hp[side], state.sp[side], *piles]),
                self.piece(state.battling[side]),
            )
        return b"".join(parts)

    def row(self, action: Action) -> bytes:
        """An action's own fields, its card, and what the ability or option that it picks does."""
        piece, steps = _subject(self.state, action)
        effects = (step.effect for step in steps if isinstance(step, EffectStep))
        traits = summaries.packed(total(map(effect_traits, effects)))
        return _fields(action) + self.piece(piece) + traits

    def profile(self, piece: Piece) -> Profile:
        if piece.zone is Zone.PLAY and isinstance(piece, CharacterPiece | SpellPiece):
            return present_profile(self.state, piece, self.state.supports(piece))
        return printed_profile(piece.facts)

    def piece(self, piece: Piece | None) -> bytes:
        """A card as it stands, against the leader of the other side."""
        if piece is None:
            return self.card(None) + bytes(3)
        state = self.state
        numbers = summaries.card(self.profile(piece), self.leaders[1 - piece.side])
        status = [piece in state.active, piece in state.battling, len(state.supports(piece))]
        return one_hot(piece.card.kind, Kind) + numbers + clipped(status)

    def card(self, card: Card | None) -> bytes:
        """A card as it is printed, against the opponent's leader. No card is all zeros."""
        profile = printed_profile(facts_of(card or BLANK_CARD))
        numbers = summaries.card(profile, self.leaders[1 - self.seat])
        return one_hot(card and card.kind, Kind) + (numbers if card else bytes(len(numbers)))


def _subject(state: State, action: Action) -> tuple[Piece | None, Iterable[object]]:
    """The card that a legal action is about, and the steps that it chooses to have done."""
    assert state.question is not None
    match action.verb, state.question.options[action]:
        case _, Piece() as piece:
            return piece, ()
        case _, InForce(clause=UseClause() as clause, frame=frame):
            return frame.source, clause.block.steps
        case Verb.RESOLVE, int(place):
            frame = state.waiting[place].frame
            return frame.source, frame.todo
        case Verb.OPTION, int(number):
            step = state.frames[-1].todo[0]
            assert isinstance(step, ModesStep)
            return None, step.options[number - 1].steps
    return None, ()


@lru_cache(16384)
def _fields(action: Action) -> bytes:
    """The action's fields. A code stands for its id or word, which tells like cards apart."""
    code = crc32((action.card or action.word or "").encode(errors="replace"))
    bits = [code >> place & 1 for place in range(_CODE_BITS)]
    kinds = one_hot(action.verb, Verb) + one_hot(action.zone, Zone) + one_hot(action.to, Place)
    return kinds + clipped([action.theirs, action.copy, action.number or 0, *bits])
