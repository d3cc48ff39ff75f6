"""Everything about a game in progress, as data that is quick to copy."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NoReturn, TypeVar

import attrs

from cardkit.core.chance import Chance
from cardkit.core.game import Outcome
from cardkit.rso.abilities.effects import Moment, Place
from cardkit.rso.abilities.terms import Occasion, Source, Span, Zone
from cardkit.rso.cards.card import Card
from cardkit.rso.engine.actions import LEADER, PASS, Action, Verb, action
from cardkit.rso.engine.errors import EndlessChainError
from cardkit.rso.engine.events import GameEvent
from cardkit.rso.engine.facts import Levels
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.index import Index, InForce, Key, empty_indexes
from cardkit.rso.engine.options import Options
from cardkit.rso.engine.pieces import (
    BLANK_CHARACTER,
    HIDDEN,
    CharacterPiece,
    DeckPiece,
    Host,
    Piece,
    SpellPiece,
    SupportPiece,
    character_piece,
)
from cardkit.rso.engine.prompts import Prompt, PromptKind
from cardkit.rso.kinds import Phase

SEATS = "AB"
ONLOOKER = 2
"""A viewer is seat 0, seat 1 or this."""
VIEWERS = (0, 1, ONLOOKER)

MeaningT = TypeVar("MeaningT")

_PILES = (Zone.HAND, Zone.DECK, Zone.DISCARD, Zone.PLAYED)


@attrs.define(eq=False)
class Happening:
    """Something that triggers can follow, and that conditions can look back on in this turn."""

    occasion: Occasion
    piece: Piece | None
    by: int
    through: Source | None
    using: Piece
    origin: Zone | None
    to: Zone | None
    phase_number: int


@attrs.define(eq=False)
class Question(Generic[MeaningT]):
    """What a player must decide. The step that asked can ask again, until it has its answer."""

    seat: int
    kind: PromptKind | None
    """`None` for the pause between two turns, where a line of shorthand can stop."""
    options: Mapping[Action, MeaningT]
    """What each action stands for."""
    answer: Callable[[State, Action, MeaningT], None]
    secret: bool = False
    """Whether the options depend on hidden cards. If so, even a single one is put to the player."""
    card: Card | None = None
    at_least: int = 1
    """How many must be chosen, if passing is no option."""
    at_most: int = 1

    def prompt(self) -> Prompt:
        """The question as its player sees it."""
        assert self.kind is not None
        at_least = 0 if PASS in self.options else self.at_least
        return Prompt(self.kind, self.card, at_least, self.at_most)


@attrs.define(eq=False)
class Secret:
    """An event that only some viewers read in full."""

    event: GameEvent
    viewers: Sequence[int]

    def seen_by(self, viewer: int) -> GameEvent:
        """The event as one viewer reads it."""
        return self.event if viewer in self.viewers else self.event.redacted()


@attrs.define(eq=False)
class Waiting:
    """A trigger or a delayed effect that is due. Its frame is copied when it starts."""

    frame: Frame
    was_delayed: bool = False


TurnStep = Callable[["State"], None]
UseKey = tuple[Span, Piece | str, int, int]
"""A limit's span, the card in play or the id of an event, the seat, and the ability's number."""


def _not_started(_: State) -> None:
    raise AssertionError("the table has not been set up")


def _face_down_leaders() -> list[CharacterPiece]:
    return [character_piece(BLANK_CHARACTER, seat, Zone.PLAY) for seat in (0, 1)]


@attrs.define(eq=False, repr=False)
class State:
    """The table, the pending work and the place in the turn. Lists of two are by seat."""

    chance: Chance
    options: Options
    least_cost: int
    """The least that an event or a support of the pool costs. Less SP can buy none."""
    first: int | None = None
    """The seat that is to start, if the seed does not decide."""

    leader: list[CharacterPiece] = attrs.Factory(_face_down_leaders)
    lineup: list[Sequence[CharacterPiece]] = attrs.Factory(lambda: [(), ()])
    levels: list[Levels] = attrs.Factory(lambda: [Levels(), Levels()])
    """As the character cards give them."""
    hp: list[int] = attrs.Factory(lambda: [0, 0])
    sp: list[int] = attrs.Factory(lambda: [0, 0])
    deck: list[list[DeckPiece]] = attrs.Factory(lambda: [[], []])
    """The top card last."""
    hand: list[list[DeckPiece]] = attrs.Factory(lambda: [[], []])
    discard: list[list[DeckPiece]] = attrs.Factory(lambda: [[], []])
    played: list[DeckPiece] = attrs.Factory(list)
    """Out of the hand, and not yet resolved or placed."""
    spells: list[list[SpellPiece]] = attrs.Factory(lambda: [[], []])
    active: set[SpellPiece] = attrs.Factory(set)
    battling: list[SpellPiece | None] = attrs.Factory(lambda: [None, None])
    host: dict[SupportPiece, Host] = attrs.Factory(dict)
    scene: SupportPiece | None = None
    known: list[set[Piece]] = attrs.Factory(lambda: [set() for _ in VIEWERS])
    """By viewer, the hidden cards that they have seen, their own hand aside."""

    indexes: dict[Phase | None, Index] = attrs.Factory(empty_indexes)
    """For each phase, the clauses that work in it."""
    lasting: list[tuple[Key[object], InForce[object]]] = attrs.Factory(list)
    """The entries of the indexes that end with a phase or the turn."""
    evaluating: list[InForce[object]] = attrs.Factory(list)
    """The rules that are being worked out, each inside the last. None can depend on itself."""
    evaluations: int = 0
    """How many rules the outermost of those has led to."""

    frames: list[Frame] = attrs.Factory(list)
    """The abilities at work. The last one goes on first."""
    waiting: list[Waiting] = attrs.Factory(list)
    delayed: list[tuple[Moment, Frame]] = attrs.Factory(list)
    triggers_in_a_row: int = 0
    history: list[Happening] = attrs.Factory(list)
    """What has happened in this turn."""
    became: dict[Piece, Piece] = attrs.Factory(dict)
    """For each piece that has moved in this turn, the piece that its card became."""
    uses: dict[UseKey, int] = attrs.Factory(dict)
    """How often each ability with a limit has been used in this phase or turn."""

    turn: int = 0
    attacker: int = 0
    phase: Phase | None = None
    phase_number: int = 0
    """How many phases have ended in this game."""
    battles_left: int = 1
    """The Battle Phases that this turn has yet to open."""
    is_last_phase: bool = False
    """Whether a card has ended the turn, so that no phase follows this one."""
    step: TurnStep = _not_started
    """What the turn does next, once no effect is pending."""
    mulligan_seat: int = 0
    has_mulliganed: bool = False
    priority: int = 0
    """Who may act next in the window."""
    passes: int = 0
    """Passes in a row in the window."""
    was_hit: tuple[int, ...] = ()
    """The seats that have been hit in this battle."""
    spells_placed: int = 0
    """In this Preparation Phase."""
    last_prepared: Verb = Verb.PLACE
    """The latest kind of action in this Preparation Phase."""

    question: Question[Any] | None = None
    outcome: Outcome | None = None
    endless: tuple[Card, ...] | None = None
    """The cards to blame, once the game cannot go on."""
    events: list[GameEvent | Secret] = attrs.Factory(list)
    unasked_moves: list[Action] = attrs.Factory(list)
    """The latest moves of cards to piles, as choices. Shorthand may state them, though unasked."""

    in_force: Index = attrs.field(init=False)
    """The index of the present phase."""
    _piles: dict[Zone, list[list[DeckPiece]]] = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.enter(self.phase)
        piles = (self.hand, self.deck, self.discard, [self.played, self.played])
        self._piles = dict(zip(_PILES, piles, strict=True))

    def enter(self, phase: Phase | None) -> None:
        """Make a phase the present one."""
        self.phase, self.in_force = phase, self.indexes[phase]

    def copy(self) -> State:
        """An independent state."""
        return State(
            chance=self.chance.copy(),
            options=self.options,
            least_cost=self.least_cost,
            first=self.first,
            leader=self.leader[:],
            lineup=self.lineup[:],
            levels=self.levels[:],
            hp=self.hp[:],
            sp=self.sp[:],
            deck=[pile[:] for pile in self.deck],
            hand=[pile[:] for pile in self.hand],
            discard=[pile[:] for pile in self.discard],
            played=self.played[:],
            spells=[field[:] for field in self.spells],
            active=self.active.copy(),
            battling=self.battling[:],
            host=self.host.copy(),
            scene=self.scene,
            known=[pieces.copy() for pieces in self.known],
            indexes={phase: index.copy() for phase, index in self.indexes.items()},
            lasting=self.lasting[:],
            frames=[frame.copy() for frame in self.frames],
            waiting=self.waiting[:],
            delayed=self.delayed[:],
            triggers_in_a_row=self.triggers_in_a_row,
            history=self.history[:],
            became=self.became.copy(),
            uses=self.uses.copy(),
            turn=self.turn,
            attacker=self.attacker,
            phase=self.phase,
            phase_number=self.phase_number,
            battles_left=self.battles_left,
            is_last_phase=self.is_last_phase,
            step=self.step,
            mulligan_seat=self.mulligan_seat,
            has_mulliganed=self.has_mulliganed,
            priority=self.priority,
            passes=self.passes,
            was_hit=self.was_hit,
            spells_placed=self.spells_placed,
            last_prepared=self.last_prepared,
            question=self.question,
            outcome=self.outcome,
            endless=self.endless,
            events=self.events[:],
            unasked_moves=self.unasked_moves[:],
        )

    def pile(self, seat: int, zone: Zone) -> list[DeckPiece]:
        """A player's hand, deck or discard pile, or the cards being played."""
        return self._piles[zone][seat]

    def out_of_play(self, seat: int, zone: Zone) -> Sequence[Piece]:
        """One of those piles, or a player's lineup."""
        return self.lineup[seat] if zone is Zone.LINEUP else self.pile(seat, zone)

    def in_play(self) -> list[Piece]:
        """Leaders, spells, supports and the scene."""
        scene = [self.scene] if self.scene else []
        return [*self.leader, *self.spells[0], *self.spells[1], *self.host, *scene]

    def supports(self, host: Piece) -> list[SupportPiece]:
        """The supports on a spell or a leader."""
        if host not in self.host.values():
            return []
        return [support for support, under in self.host.items() if under is host]

    def host_of(self, piece: Piece) -> Host | None:
        """The leader or spell that a card is on, if any."""
        return self.host.get(piece) if isinstance(piece, SupportPiece) else None

    def sees(self, viewer: int, piece: Piece) -> bool:
        """Whether a viewer knows what a card is."""
        if piece.zone not in HIDDEN or piece in self.known[viewer]:
            return True
        return piece.side == viewer and piece.zone is Zone.HAND

    def viewers_of(self, piece: Piece) -> Sequence[int]:
        """The viewers who know what a card is."""
        if piece.zone not in HIDDEN:
            return VIEWERS
        return [viewer for viewer in VIEWERS if self.sees(viewer, piece)]

    def halt(self, cards: Iterable[Card]) -> NoReturn:
        """Stop the game for good, and name the cards that keep it from going on."""
        self.question, self.endless = None, tuple(dict.fromkeys(cards))
        raise EndlessChainError(self.endless)

    def naming(
        self,
        verb: Verb,
        piece: Piece,
        seat: int,
        number: int | None = None,
        to: Place | None = None,
    ) -> Action:
        """The action by which a player names a card."""
        theirs = piece.side != seat and piece is not self.scene
        if piece.zone is Zone.PLAY:
            id = LEADER if isinstance(piece, CharacterPiece) else piece.card.id
            return action(verb, id, theirs, piece.copy, None, to, number)
        zone = piece.zone if verb is Verb.CHOOSE else None
        return action(verb, piece.card.id, theirs, 1, zone, to, number)
