"""The JSON forms that both games have: problems, reports, records and events."""

from collections.abc import Callable
from typing import Any

import attrs
import cattrs

from cardkit.core import plain
from cardkit.core.catalogues import LANGUAGES
from cardkit.core.errors import FieldError
from cardkit.core.frozen import FrozenMap
from cardkit.core.game import Record
from cardkit.core.io.converter import expect
from cardkit.core.io.json import Form, at
from cardkit.core.messages import msg
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, Wording


@attrs.frozen
class _Translations(Wording):
    """A stored message. It holds words and not an id, since a later release may drop the id."""

    texts: FrozenMap[Lang, str]

    def text_in(self, lang: Lang) -> str:
        return self.texts.get(lang, self.texts["en"])


@attrs.frozen
class _StoredProblem:
    code: str
    message: str
    severity: Severity = Severity.ERROR
    cards: tuple[str, ...] = ()
    line: int | None = None
    translations: FrozenMap[Lang, str] = attrs.Factory(FrozenMap)

    def problem(self) -> Problem:
        wording = _Translations(FrozenMap({**self.translations, "en": self.message}))
        return Problem(self.code, wording, self.cards, self.line, self.severity)


@attrs.frozen
class _StoredReport:
    problems: tuple[_StoredProblem, ...]
    legal: bool | None = None

    def report(self) -> Report:
        report = Report(tuple(stored.problem() for stored in self.problems))
        if self.legal not in (None, report.legal):
            raise FieldError("legal", msg("the problems say otherwise"))
        return report


def report_forms(inner: cattrs.Converter) -> dict[type, Form]:
    """The forms of a problem and of a report: `to_dict`, with the messages' translations."""

    def write_problem(problem: Problem) -> dict[str, Any]:
        texts = {lang: problem.message_in(lang) for lang in LANGUAGES}
        return problem.to_dict() | {"message": texts.pop("en"), "translations": texts}

    def write_report(report: Report) -> dict[str, Any]:
        return {"legal": report.legal, "problems": list(map(write_problem, report.problems))}

    return {
        Problem: Form(
            write_problem, lambda data, _: inner.structure(data, _StoredProblem).problem()
        ),
        Report: Form(write_report, lambda data, _: inner.structure(data, _StoredReport).report()),
    }


@attrs.frozen
class _StoredRecord:
    game: str
    start: Any
    actions: tuple[str, ...] = ()
    players: tuple[str, ...] = ()


def record_form(
    game: str,
    inner: cattrs.Converter,
    write_start: Callable[[Any], dict[str, Any]],
    read_start: Callable[[Any], Any],
) -> Form:
    """The form of one game's records."""

    def write(record: Record[Any]) -> dict[str, Any]:
        moves = {"actions": list(record.actions), "players": list(record.players)}
        return {"game": game, "start": write_start(record.start), **moves}

    def read(data: dict[str, Any], _: Any) -> Record[Any]:
        stored = inner.structure(data, _StoredRecord)
        if stored.game != game:
            raise FieldError("game", msg('this converter reads records of "{game}"', game=game))
        start = at("start", lambda: read_start(expect(stored.start, dict)))
        return Record(start, stored.actions, players=stored.players)

    return Form(write, read)


def tag_subclasses(inner: cattrs.Converter, base: type) -> None:
    """Write the name of its class, as `type`, in each value of this base."""

    def hook(cls: type) -> plain.Hook:
        fields = plain.fields_hook(cls, inner)
        return lambda value: {"type": cls.__name__, **fields(value)}

    inner.register_unstructure_hook_factory(
        lambda kind: isinstance(kind, type) and issubclass(kind, base), hook
    )


def add_properties(inner: cattrs.Converter, cls: type, *names: str) -> None:
    """Write these properties of a class after its fields."""
    fields = plain.fields_hook(cls, inner)
    more = plain.keys_hook(dict(zip(names, names, strict=True)), inner)
    inner.register_unstructure_hook(cls, lambda value: fields(value) | more(value))
