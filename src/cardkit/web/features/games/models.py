"""The JSON of games."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, StrictInt

from cardkit.web.models import DeckData, Model
from cardkit.web.rakutan_models import OwnSet

KindName = Literal["rso", "rakutan"]
Player = Literal["me", "friend", "agent"]
Status = Literal["waiting", "playing", "over"]
Count = Annotated[StrictInt, Field(ge=0, le=10**9)]
Fields = dict[str, JsonValue]
"""A value of the library, as its game's converter writes it."""

RECORD_LIMIT = 200_000
"""The characters that the record or the position of a new game may hold."""


class Joining(Model):
    """What a player brings to a seat."""

    name: str = Field("", max_length=40)
    deck: DeckData | None = None
    """For RSO, unless the game starts from a position or a record."""
    random_deck: bool = False
    """For RSO: in place of a `deck`, have a legal one built that nobody has seen."""
    department: str | None = Field(None, max_length=200)
    """For Rakutan. Without one, the seat gets one of those that are left."""


class NewSeat(Joining):
    """Who has a seat. A friend may bring the rest when they join."""

    player: Player
    agent: str = Field("heuristic", max_length=40)
    """`random`, `heuristic`, or in RSO `search`."""


class NewGame(Model):
    """A game to start: from a deal, or else from a `position` or a `record`."""

    kind: KindName
    seats: list[NewSeat] = Field(min_length=2, max_length=5)
    first: Count | None = None
    """The seat that starts. By default it is drawn."""
    rules: str | Fields | None = Field(None, examples=["standard"])
    """For RSO: `standard`, `casual`, the text of a ruleset's file, or a `Ruleset`."""
    options: Literal["base", "japanese"] | Fields | None = None
    """The game's `Options`. The two names are RSO's."""
    cards: OwnSet | None = None
    """For Rakutan: a set in place of the shipped one, as a file's text or a `CardSet`."""
    position: Fields | None = None
    """The game's `Position`."""
    record: str | None = Field(None, max_length=RECORD_LIMIT)
    """The text of a record."""
    moves: Count | None = None
    """How many of the record's actions are played. By default all are."""
    pause: float = Field(0.4, ge=0, le=10)
    """The seconds that each move of an agent takes, so that its speed shows nothing of its hand."""


class Ticket(Model):
    """The way into a game. Its page is `/games/ID#TOKEN`."""

    id: str
    token: str
    """Send it as `Authorization: Bearer TOKEN`."""


class Numbered(Model):
    """A request that holds only for the state that its sender saw."""

    number: Count
    """That state's `number`."""


class Move(Numbered):
    """A move."""

    action: str = Field(max_length=500, examples=["pass"])
    """The `text` of one of the state's actions."""


class UndoAnswer(Numbered):
    """An answer to a request to undo. Whoever asked may withdraw it with `false`."""

    agree: bool


class SeatData(Model):
    """A seat, as the client may know it."""

    title: str
    """What the log calls it: `A` or `B`, or its department."""
    name: str
    player: Player
    """`me` is whoever started the game."""
    agent: str | None
    joined: bool
    needs_deck: bool
    token: str | None
    """Only for whoever started the game: of their own seats, and invitations that are open."""


class PromptData(Model):
    """What the client's seat is asked."""

    label: str
    fields: Fields


class ActionData(Model):
    """A legal action."""

    text: str
    """What a move sends."""
    label: str
    fields: Fields


class EventData(Model):
    """Something that happened, as the client may know it."""

    line: str
    fields: Fields
    """Its class is `type`."""


class OutcomeData(Model):
    """How a game ended."""

    winners: list[int]
    reason: str
    label: str
    """The reason in words."""


class ScoreData(Model):
    """A Rakutan seat's score so far."""

    label: str
    fields: Fields


class UndoData(Model):
    """An open request to undo."""

    seat: int
    """Who asks. The game would go back to before their last move, passed windows aside."""
    waiting_for: list[int]


class GameState(Model):
    """All that a seat or an onlooker may know of a game."""

    id: str
    kind: KindName
    status: Status
    seat: int | None
    """The client's seat, or null for an onlooker."""
    invited: bool
    """Whether the token is an invitation to that seat. It shows no cards."""
    seats: list[SeatData]
    onlooker_token: str | None
    rules: str | None
    """The name of RSO's ruleset, until the game begins."""
    departments: dict[str, str] = {}
    """Those of Rakutan that an invited friend can choose: each name, with its label."""
    stated: bool
    """Whether the game began from a position or a record, whose cards its starter knows."""
    against_agents: bool
    """Whether no friend has a seat. Hints are then given, and an undo needs no consent."""
    revision: int
    """It rises with every change. Of two states, keep the one where it is higher."""
    number: int
    """Send it with a move. It rises with each move, concession and undo."""
    moves: int
    """How many actions the record has."""
    to_act: int | None = None
    view: Fields | None = None
    prompt: PromptData | None = None
    actions: list[ActionData] = []
    can_undo: bool = False
    can_concede: bool = False
    undo: UndoData | None = None
    outcome: OutcomeData | None = None
    scores: list[ScoreData] | None = None
    first_event: int = 0
    """How many of the events that the client has still hold. `events` follow them."""
    events: list[EventData] = []
    cursor: str = ""
    """Send it as `since`, to get only the events after these."""


class HintData(ActionData):
    """An action that an agent would consider."""

    chance: float | None
    """In RSO, the chance of winning after it."""
