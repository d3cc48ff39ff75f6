"""Everything about a game in progress, as data that is quick to copy."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NoReturn, Self

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.game import Outcome
from cardkit.core.text import listed
from cardkit.rso.abilities.effects import Moment, Place
from cardkit.rso.abilities.terms import Occasion, Source, Span, Zone
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.engine.actions import FILLER, LEADER, Action, Verb, action
from cardkit.rso.kinds import Kind, Phase

if TYPE_CHECKING:
    from cardkit.rso.engine.continuous import Standing

SEATS = "AB"
CHAIN_LIMIT = 1000
"""Triggers in a row, or waiting at once."""
_PLAY, _PLAYED, _HAND, _CHOOSE = Zone.PLAY, Zone.PLAYED, Zone.HAND, Verb.CHOOSE
HIDDEN = (Zone.HAND, Zone.DECK)


@attrs.frozen(kw_only=True, repr=False, eq=False)
class Filler(DeckCard):
    """A card that only takes up room: padding for a stated position, or the back of a card."""

    kind = Kind.CHARACTER  # so that it is no spell, support or event


BLANK_CARD = Filler(id=FILLER, name="a filler card", cost=0)


@attrs.frozen(kw_only=True)
class Options:
    """Where the Japanese sources differ from the rules in English."""

    place_any_spell: bool = False
    """Any spell may go into reserve; its requirement counts only to activate it."""
    optional_mulligan: bool = False
    """Only a hand of no spell may be redrawn, at will and again and again."""
    free_preparation: bool = False
    """Placing, activating and supports may come in any order."""


BASE = Options()
"""The rules as the English edition gives them."""

JAPANESE = Options(place_any_spell=True, optional_mulligan=True, free_preparation=True)
"""The rules as the Japanese sources give them."""


class EndlessChainError(CardkitError):
    """Cards that keep one another going for ever. The game cannot go on."""


class Piece:
    """A card in one place. It never changes: a card that moves becomes a new piece.

    So copies of a game share their pieces, and an effect that holds an old piece has lost its card.
    """

    __slots__ = ("card", "copy", "kind", "owner", "side", "zone")

    def __init__(self, card: Any, owner: int, side: int, zone: Zone, copy: int = 1) -> None:
        self.card = card
        self.kind: Kind = card.kind
        self.owner = owner
        self.side = side
        """Whose field or zone it is in. For a scene, who placed it."""
        self.zone = zone
        self.copy = copy

    def action(self, verb: Verb) -> Action:
        """Its player's action with a card of their hand or a spell of their field."""
        return action(verb, self.card.id, False, self.copy)

    def __str__(self) -> str:
        return str(self.card.name) + f" #{self.copy}" * (self.copy != 1)


def pieces_of(cards: Sequence[Any], seat: int, zone: Zone) -> list[Piece]:
    """A player's own cards in one zone."""
    return [Piece(card, seat, seat, zone) for card in cards]


class Frame:
    """An ability at work: whose it is, what it has chosen, and what it has left to do."""

    __slots__ = (
        "aims",
        "answers",
        "free",
        "names",
        "owed",
        "price",
        "source",
        "spent",
        "through",
        "todo",
        "used",
        "x",
        "you",
    )

    def __init__(
        self, source: Piece, you: int, through: Source | None = None, *, aims: bool = False
    ) -> None:
        self.source = source
        self.you = you
        self.through = through
        """`None` for what the rules themselves do, such as paying a cost."""
        self.aims = aims
        """Whether the cards that it acts on are targets."""
        self.used = False
        """Whether a player chose to use it."""
        self.free = False
        """Whether another effect uses it, so that it pays nothing."""
        self.price = 0
        """The SP printed on the event or the special."""
        self.x = 0
        self.owed = 0
        """SP that it has yet to pay, while its targets are being checked."""
        self.spent: Sequence[Piece] = ()
        """Cards that it has yet to pay, likewise."""
        self.names: dict[str, list[Piece]] = {}
        self.todo: list[Any] = []
        """Effects, the next one last."""
        self.answers: list[Any] = []
        """What the player has answered so far for that effect."""

    def copy(self) -> Frame:
        twin = Frame(self.source, self.you, self.through, aims=self.aims)
        twin.used, twin.free, twin.price, twin.x = self.used, self.free, self.price, self.x
        twin.names, twin.todo, twin.answers = self.names.copy(), self.todo[:], self.answers[:]
        return twin

    def following(self, old: Piece, new: Piece) -> Frame:
        """This frame, about a card that has moved without leaving play."""
        twin = self.copy()
        twin.source = new if self.source is old else self.source
        for name, pieces in self.names.items():
            twin.names[name] = [new if piece is old else piece for piece in pieces]
        return twin

    def then(self, effects: tuple[Any, ...]) -> Frame:
        """A frame that knows what this one does, and has these effects to do."""
        twin = self.copy()
        twin.todo, twin.answers = [*reversed(effects)], []
        return twin


@attrs.define(eq=False)
class Happening:
    """Something that triggers can follow and conditions can look back on."""

    event: Occasion
    piece: Piece | None
    by: int
    through: Source | None = None
    using: Piece | None = None
    origin: Zone | None = None
    to: Zone | None = None
    stage: int = 0


class Topic(Enum):
    """What a question is about."""

    MULLIGAN = auto()
    TURN = auto()
    WINDOW = auto()
    ATTACK = auto()
    INTERCEPT = auto()
    DODGE = auto()
    PREPARATION = auto()
    CHOICE = auto()
    ORDER = auto()


class Question:
    """What a player must decide. The step that asked can ask again, until it has its answer."""

    __slots__ = ("answer", "is_formality", "options", "seat", "topic")

    def __init__(
        self,
        seat: int,
        topic: Topic,
        options: dict[Action, Any],
        answer: Callable[[State, Action, Any], None],
        secret: bool = False,
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.options = options
        """What each action stands for."""
        self.answer = answer
        self.is_formality = len(options) == 1 and not secret
        """Whether public information alone shows no choice. Options may depend on `secret`s."""


Step = Callable[["State"], None]
Entry = tuple[Any, ...]
"""A line of the log: a template, its public values, and the seats that get other values."""


# The fields of a state, by what a copy does with them.
_SHARED = (
    "options", "cheapest", "scene", "weighed", "turn", "attacker", "first", "phase", "stage",
    "step", "mover", "count", "progress", "battles", "chain", "fault", "question", "outcome",
)  # fmt: skip
_FLAT = (
    "chance", "leader", "levels", "hp", "sp", "played", "host", "active", "battling", "rules",
    "expiring", "weighing", "waiting", "delayed", "history", "became", "uses", "log", "assumed",
)  # fmt: skip
_BY_SEAT = ("lineup", "deck", "hand", "discard", "spells", "known")


class State:
    """The table. Lists are by seat."""

    __slots__ = (*_SHARED, *_FLAT, *_BY_SEAT, "frames")

    def __init__(self, chance: Chance, options: Options, cheapest: int) -> None:
        self.chance = chance
        self.options = options
        self.cheapest = cheapest
        """The least that an event or a support of the pool costs. Less SP buys none."""
        self.leader: list[Piece] = []
        self.lineup: list[list[Piece]] = [[], []]
        self.levels: list[dict[str, int]] = [{}, {}]
        self.hp = [0, 0]
        self.sp = [0, 0]
        self.deck: list[list[Piece]] = [[], []]
        """The top card last."""
        self.hand: list[list[Piece]] = [[], []]
        self.discard: list[list[Piece]] = [[], []]
        self.spells: list[list[Piece]] = [[], []]
        self.played: list[Piece] = []
        self.scene: Piece | None = None
        self.host: dict[Piece, Piece] = {}
        """For each support on a spell or a leader."""
        self.active: set[Piece] = set()
        self.battling: list[Piece | None] = [None, None]
        self.known: list[set[Piece]] = [set(), set()]
        """The hidden cards that each player has seen, their own hand aside."""

        self.rules: dict[str, tuple[Standing, ...]] = {}
        """The abilities of cards in play, and lasting effects, by what they are about."""
        self.expiring: list[tuple[Span, str, Standing]] = []
        self.weighing: list[Standing] = []
        """The rules being worked out, which cannot depend on themselves."""
        self.weighed = 0
        """How many look-ups the outermost of those has led to."""
        self.frames: list[Frame] = []
        self.waiting: list[Frame] = []
        self.delayed: list[tuple[Moment, Frame]] = []
        self.history: list[Happening] = []
        self.became: dict[Piece, Piece] = {}
        self.uses: dict[tuple[Span, object, int], int] = {}
        """These three cover the present turn."""

        self.turn = 0
        self.attacker = 0
        self.first: int | None = None
        self.phase: Phase | None = None
        self.stage = 0
        """Counts phases, to tell this one from the last."""
        self.step: Step | None = None
        self.mover = 0
        """Who has priority, is being struck, or may take a mulligan."""
        self.count = 0
        """Passes in a row, or spells placed."""
        self.progress = 0
        """How far the Preparation Phase has gone."""
        self.battles = 1
        self.chain = 0
        self.fault = ""
        self.question: Question | None = None
        self.outcome: Outcome | None = None
        self.log: list[Entry] = []
        self.assumed: list[Action] = []
        """Choices of the last step that needed no question."""

    def copy(self) -> Self:
        """An independent state. Waiting frames are shared: they are copied when they start."""
        twin = object.__new__(type(self))
        for name in _SHARED:
            setattr(twin, name, getattr(self, name))
        for name in _FLAT:
            setattr(twin, name, getattr(self, name).copy())
        for name in _BY_SEAT:
            first, second = getattr(self, name)
            setattr(twin, name, [first.copy(), second.copy()])
        twin.frames = [frame.copy() for frame in self.frames]
        return twin

    def pile(self, seat: int, zone: Zone) -> list[Piece]:
        """One of a player's zones out of play."""
        if zone is _PLAYED:
            return self.played
        piles: list[list[Piece]] = getattr(self, zone)
        return piles[seat]

    def in_play(self) -> list[Piece]:
        """Leaders, spells, supports and the scene."""
        scene = [self.scene] if self.scene else []
        return [*self.leader, *self.spells[0], *self.spells[1], *self.host, *scene]

    def supports(self, host: Piece) -> list[Piece]:
        """The supports on a spell or a leader."""
        return [support for support, under in self.host.items() if under is host]

    def sees(self, seat: int, piece: Piece) -> bool:
        """Whether a player knows what a card is."""
        if piece.zone not in HIDDEN or piece in self.known[seat]:
            return True
        return piece.zone is _HAND and piece.side == seat

    def halt(self, template: str, culprits: Iterable[Piece]) -> NoReturn:
        """Stop the game for good, and name the cards that keep it from going on."""
        names = sorted({piece.card.name for piece in culprits})
        self.question, self.fault = None, template.format(listed(names or ["no card"]))
        raise EndlessChainError(self.fault)

    def say(self, template: str, *values: object) -> None:
        """Add a line to the log."""
        self.log.append((template, values, (), ()))

    def tell(
        self, seats: Sequence[int], template: str, values: tuple[Any, ...], vague: tuple[Any, ...]
    ) -> None:
        """Add a line that only some seats read in full."""
        self.log.append((template, values if len(seats) > 1 else vague, seats, values))

    def named(
        self,
        verb: Verb,
        piece: Piece,
        seat: int,
        number: int | None = None,
        to: Place | None = None,
    ) -> Action:
        """The action that names a card, as a player would."""
        theirs = piece.side != seat and piece is not self.scene
        if piece.zone is _PLAY:
            id = LEADER if piece in self.leader else piece.card.id
            return action(verb, id, theirs, piece.copy, None, to, number)
        zone = piece.zone if verb is _CHOOSE else None
        return action(verb, piece.card.id, theirs, 1, zone, to, number)
