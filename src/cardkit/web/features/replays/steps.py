"""A record's file, as the steps that one seat saw."""

from collections.abc import Iterator
from typing import Any, Self

import attrs

from cardkit import CardkitError, Lang, Record, RecordText, ReplayError, Text, rso
from cardkit.messages import msg, translate
from cardkit.web.errors import RequestError
from cardkit.web.features.games.kinds import AnyGame, Kind, kinds
from cardkit.web.features.games.models import (
    RECORD_LIMIT,
    EventData,
    Fields,
    KindName,
    OutcomeData,
    ScoreData,
)
from cardkit.web.features.games.states import events_data, outcome_data
from cardkit.web.models import Model

MOVE_LIMIT = 5000
STEPS_LIMIT = 10_000_000
"""The characters of JSON that the steps may take. A short record can state a very large table."""


class Step(Model):
    """The game at its start, or after one line of the record's actions."""

    changes: Fields
    """The keys of the view that differ from the step before."""
    events: list[EventData]
    """Those since the step before."""
    scores: list[ScoreData] | None


class Stop(Model):
    """The first action that cannot be played."""

    index: int
    """Its place among the actions, from 0."""
    line: int | None
    action: str
    rule: str
    reason: str

    @classmethod
    def of(cls, error: ReplayError, lang: Lang) -> Self:
        reason = translate(error.why, lang)
        return cls(
            index=error.index, line=error.line, action=error.text, rule=error.rule, reason=reason
        )


class Replay(Model):
    """A record from one side."""

    kind: KindName
    seat: int | None
    titles: list[str]
    """What the log calls each seat."""
    record: str
    """The whole record as TOML. With a step's number as `moves`, it starts a game from there."""
    steps: list[Step]
    outcome: OutcomeData | None
    stop: Stop | None


def replay_of(data: bytes, seat: int | None, pool: rso.Pool, lang: Lang) -> Replay:
    """Read a record's file, and play it as far as it is legal."""
    name, kind, record = _read(data, pool)
    game = kind.from_record(Record(record.start))
    titles = list(kind.titles(game, lang))
    legal, stop = legal_part(kind, record, lang)
    steps, size = [], 0
    for step in _steps(kind, game, legal, seat, lang):
        steps.append(step)
        if (size := size + len(step.model_dump_json())) > STEPS_LIMIT:
            raise _too_large(msg("this game is too large to replay here"))
    return Replay(
        kind=name,
        seat=seat,
        titles=titles,
        record=kind.format_record(record),
        steps=steps,
        outcome=outcome_data(game, lang),
        stop=stop,
    )


def legal_part(kind: Kind, record: Record[Any], lang: Lang) -> tuple[Record[Any], Stop | None]:
    """A record up to its first illegal action, and why it stops there."""
    try:
        kind.from_record(record)
    except ReplayError as error:
        return attrs.evolve(record, actions=record.actions[: error.index]), Stop.of(error, lang)
    return record, None


def _too_large(message: Text) -> RequestError:
    return RequestError(413, "too-large", message)


def _read(data: bytes, pool: rso.Pool) -> tuple[KindName, Kind, Record[Any]]:
    if len(data) > RECORD_LIMIT:
        raise _too_large(msg("a replay takes a record of up to {most:,} bytes", most=RECORD_LIMIT))
    file = RecordText.of(data)
    for name, kind in kinds(pool).items():
        if name == file.game:
            text = file.text
            record = kind.converter.loads(text, Record) if file.is_json else kind.parse_record(text)
            if len(record.actions) > MOVE_LIMIT:
                raise _too_large(msg("a replay takes up to {most:,} moves", most=MOVE_LIMIT))
            return name, kind, record
    raise CardkitError(msg('this file is no record; one has game = "rso" or game = "rakutan"'))


def _steps(
    kind: Kind, game: AnyGame, record: Record[Any], seat: int | None, lang: Lang
) -> Iterator[Step]:
    """Play the actions on a game at the record's start."""
    before: Fields = {}
    told = 0
    for line in (None, *record.actions):
        if line is not None:
            game.play(line)
        view: Fields = kind.converter.unstructure(game.view(seat))
        changes = {key: value for key, value in view.items() if before.get(key, ...) != value}
        events = events_data(kind, game, seat, lang, told)
        yield Step(changes=changes, events=events, scores=kind.scores(game, lang))
        before, told = view, told + len(events)
