"""The games' database. Each call returns only when what it wrote is on the disk."""

import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

import attrs

from cardkit.messages import msg, quoted
from cardkit.web.errors import RequestError
from cardkit.web.features.games.models import KindName, NewGame, Player, UndoData
from cardkit.web.models import Model

VERSION = 1
FILE_NAME = "games.sqlite"

_DAY = 24 * 60 * 60
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    changed REAL NOT NULL,
    header TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS starts (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS moves (
    game TEXT REFERENCES games ON DELETE CASCADE,
    place INTEGER,
    line TEXT NOT NULL,
    PRIMARY KEY (game, place)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_INSERT = "INSERT INTO games VALUES (:id, :revision, :is_over, :now, :header)"
_UPDATE = """UPDATE games
SET revision = :revision, is_over = :is_over, changed = :now, header = :header
WHERE id = :id AND revision = :revision - 1"""


class StoredSeat(Model):
    """Who has a seat."""

    player: Player
    name: str
    agent: str | None = None
    token: str | None = None
    """An agent has none, and a friend gets one on joining."""
    invitation: str | None = None
    """It holds until the friend first uses their token, in case that was lost on its way."""


class Header(Model):
    """All of a game that is not in its record. `GameState` explains the fields that it shares."""

    id: str
    kind: KindName
    seats: list[StoredSeat]
    onlooker_token: str
    stated: bool
    pause: float
    waiting: NewGame | None = None
    """The request that made the game, until every friend has joined."""
    revision: int = 0
    number: int = 0
    last_by_person: int = 0
    """The `number` after the last change that no agent made."""
    undos: int = 0
    undo: UndoData | None = None


@attrs.frozen
class Stored:
    """A game as the database has it."""

    header: Header
    start: str | None
    """A record with no actions, once the game has begun."""
    lines: Sequence[str]


@attrs.frozen
class Change:
    """What to write besides a header: any start, and the moves from the place `kept` on."""

    kept: int
    lines: Sequence[str] = ()
    start: str | None = None


class Store:
    """One connection, for one thread."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # It holds every token and every hand.
        self._db = sqlite3.connect(path)
        try:
            self._prepare(path)
        except BaseException:
            self._db.close()
            raise

    def _prepare(self, path: Path) -> None:
        [(version,)] = self._db.execute("PRAGMA user_version")
        if version > VERSION:
            text = msg("{file} is from a later release; upgrade cardkit", file=quoted(path.name))
            raise RequestError(503, "no-storage", text)
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._db.execute(f"PRAGMA {setting}")
        if version == 0:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def load(self, id: str) -> Stored | None:
        """The game with an id, if there is one."""
        row = self._db.execute(
            "SELECT header, record FROM games LEFT JOIN starts ON game = id WHERE id = ?", [id]
        ).fetchone()
        if row is None:
            return None
        moves = self._db.execute("SELECT line FROM moves WHERE game = ? ORDER BY place", [id])
        return Stored(Header.model_validate_json(row[0]), row[1], [line for (line,) in moves])

    def save(self, header: Header, change: Change, *, is_over: bool) -> bool:
        """Write a game's next revision, unless another server on this file has written it."""
        id, db = header.id, self._db
        with db:
            row = {
                "id": id,
                "revision": header.revision,
                "is_over": is_over,
                "now": time.time(),
                "header": header.model_dump_json(),
            }
            written = db.execute(_INSERT if header.revision == 1 else _UPDATE, row)
            if not written.rowcount:
                return False
            if change.start is not None:
                db.execute("INSERT INTO starts VALUES (?, ?)", [id, change.start])
            db.execute("DELETE FROM moves WHERE game = ? AND place >= ?", [id, change.kept])
            moves = [(id, place, line) for place, line in enumerate(change.lines, change.kept)]
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
        return True

    def count(self) -> int:
        """How many games there are."""
        [(count,)] = self._db.execute("SELECT count(*) FROM games")
        return int(count)

    def remove_old(self, finished_days: float, abandoned_days: float) -> list[str]:
        """Remove the games that have not changed for so long, and give their ids."""
        now = time.time()
        times = [now - finished_days * _DAY, now - abandoned_days * _DAY]
        old = "FROM games WHERE changed < CASE WHEN is_over THEN ? ELSE ? END"
        with self._db:
            ids = [id for (id,) in self._db.execute(f"SELECT id {old}", times)]
            self._db.execute(f"DELETE {old}", times)
        return ids
