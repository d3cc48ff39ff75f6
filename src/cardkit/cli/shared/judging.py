"""The `judge` command, as far as it is the same for both games."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeVar

from cardkit.cli import arguments, output
from cardkit.cli.inputs import Inputs, each_document
from cardkit.cli.phrases import seat_name
from cardkit.cli.shared.outcomes import won_by
from cardkit.cli.usage import Arguments
from cardkit.core.errors import IllegalError
from cardkit.core.game import Game, Record
from cardkit.core.io.toml import Document
from cardkit.core.messages import joined, msg, plural, term
from cardkit.core.records import UNREADABLE_ACTION, ReplayError, replay
from cardkit.core.report import Problem
from cardkit.core.text import Lang, Text

StartT = TypeVar("StartT")
GameT = TypeVar("GameT", bound=Game[Any, Any])


def configure(parser: Arguments) -> None:
    """Add the arguments of every `judge`."""
    arguments.add_files(parser, "RECORD")
    parser.add_argument("--seat", type=int, help=msg("show the log as this seat saw it, from 0"))
    parser.add_argument("--quiet", action="store_true", help=msg("leave out the log"))
    parser.add_argument("--json", action="store_true", help=msg("one JSON object for each record"))


def run(
    args: Namespace,
    read: Callable[[Document], Record[StartT]],
    begin: Callable[[StartT], GameT],
    seats: Callable[[GameT], int],
    footnote: Callable[[StartT], str] = lambda _: "",
) -> int:
    """Replay each record on the game that `begin` makes of its start, and show how it went."""

    def judge(source: str, document: Document) -> int:
        record = read(document)
        try:
            game = begin(record.start)
        except IllegalError as error:
            problem = Problem("illegal-start", " ".join(error.message_in(args.lang).split()))
            output.print_refusal(source, output.ILLEGAL, [problem], args.lang, as_json=args.json)
            return output.ILLEGAL
        status, problems = output.DONE, []
        try:
            replay(game, record)
        except ReplayError as stop:
            status = output.UNREADABLE if stop.rule == UNREADABLE_ACTION else output.ILLEGAL
            problems.append(Problem(stop.rule, stop.about_action(stop.why), line=stop.line))
        log = [] if args.quiet else list(game.log(args.seat, args.lang))
        note = footnote(record.start)
        if args.json:
            output.print_json_verdict(
                source, status, problems, args.lang, **_state_data(game), log=log, note=note
            )
            return status
        output.print_lines(log, args.lang)
        length = plural("{count} action", "{count} actions", len(record.actions))
        output.print_verdict(source, status, "" if problems else length, problems, args.lang)
        follows = _what_follows(game, seats(game), args.lang, stopped=bool(problems))
        output.print_lines(filter(None, [follows, note]), args.lang)
        return status

    return each_document(Inputs(args.files, args.lang), judge, as_json=args.json)


def _state_data(game: Game[Any, Any]) -> dict[str, Any]:
    outcome = game.outcome
    return {
        "winners": list(outcome.winners) if outcome else None,
        "reason": outcome.reason if outcome else None,
        "to_act": None if outcome else game.to_act,
        "next": [str(action) for action in game.legal_actions()],
    }


def _what_follows(game: Game[Any, Any], seats: int, lang: Lang, *, stopped: bool) -> Text:
    if outcome := game.outcome:
        return won_by(outcome, [seat_name(seat) for seat in range(seats)])
    # A record's notation is English, so a reader of another language gets the labels.
    moves = (str(move) if lang == "en" else game.label(move, lang) for move in game.legal_actions())
    actions = joined(moves, term("between actions", "; "))
    if stopped:
        return msg("Before that, seat {seat} may: {actions}", seat=game.to_act, actions=actions)
    return msg("Seat {seat} may: {actions}", seat=game.to_act, actions=actions)
