"""The command `cardkit rakutan score`."""

from argparse import Namespace
from collections.abc import Sequence

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli import arguments, output
from cardkit.cli.inputs import Inputs, each_file
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.usage import Arguments
from cardkit.core.errors import InputError
from cardkit.core.messages import all_of, msg, term
from cardkit.core.report import Problem
from cardkit.core.text import Lang, printable
from cardkit.rakutan.files.reading import content_of
from cardkit.rakutan.files.results import SUFFIXES, transcripts_in
from cardkit.rakutan.files.transcripts import Transcript, read_players

HELP = msg(
    """Add up the scores of a real game, from the names of each player's courses.

a line of a text file, or a --player, gives a name if you like, a department and courses:
  Aki, Mechanical: English, Machine Shop, Retake, Law (retaken), helped: Calculus

CSV and xlsx have the columns Player, Department, Passed, Helped and Retaken.

TOML needs no set, since it gives credits and classes. It has a table for each player:
  [[players]]
  name = "Mechanical"
  passed = [{{ kind = "general", credits = 2 }}, {{ kind = "own specialist", credits = 4 }}]
  helped = [{{ kind = "own required" }}]

kinds: general, own required, other required, own specialist, other specialist, research, retake
Add retaken = true to a course that Retake turned over, and the same name = "..." to two copies of
one course.

examples:
  cardkit rakutan score --player "Mechanical: English, Law" --player 電気科 英語 回路理論
  cardkit rakutan score results.txt --cards my-box.xlsx
  cardkit rakutan score results.toml"""
)
_TYPED = "--player"
_COLUMNS = {
    "rank": term("rakutan column", "Rank"),
    "name": term("rakutan column", "Player"),
    "credits": term("rakutan column", "Credits"),
    "retake_credits": term("rakutan column", "(by Retake)"),
    "specialist_bonus": term("rakutan column", "Specialist"),
    "credit_maniac": term("rakutan column", "Maniac"),
    "from_chips": term("rakutan column", "(by chips)"),
    "total": term("rakutan column", "Total"),
}


def configure(parser: Arguments) -> None:
    arguments.add_files(parser)
    parser.add_argument(
        _TYPED,
        action="append",
        nargs="+",
        metavar="WORD",
        help=msg("one player's name, department and courses, in place of a file"),
    )
    parser.add_argument("--json", action="store_true", help=msg("one JSON object for each player"))
    options.add_cards(parser)
    rulings.add(parser, rulings.OF_SCORES)


def run(args: Namespace) -> int:
    cards, chosen = options.set_of(args), rulings.options_of(args)
    if args.player:
        if args.files:
            raise CardkitError(msg("give files or --player, not both"))
        try:
            typed = read_players([", ".join(words) for words in args.player], cards)
            return _show(_TYPED, typed, chosen, args.lang, as_json=args.json)
        except InputError as error:
            output.print_refusal(
                _TYPED, output.UNREADABLE, error.problems, args.lang, as_json=args.json
            )
            return output.UNREADABLE
    inputs = Inputs(args.files, args.lang, SUFFIXES)

    def show(source: str, data: bytes) -> int:
        transcripts = transcripts_in(content_of(data), cards)
        return _show(
            source, transcripts, chosen, args.lang, as_json=args.json, titled=inputs.several
        )

    return each_file(inputs, show, as_json=args.json)


def _show(
    source: str,
    transcripts: Sequence[Transcript],
    chosen: rakutan.Options,
    lang: Lang,
    *,
    as_json: bool,
    titled: bool = False,
) -> int:
    scores = _scores(transcripts, chosen)
    note = rakutan.provenance([course for each in transcripts for course in each.courses], lang)
    if as_json:
        for score in scores:
            more = {"won": score.won, "note": note}
            output.print_json({"file": source} | attrs.asdict(score) | more)
        return output.DONE
    if titled:
        print(f"# {printable(source)}")
    ranked = sorted(scores, key=lambda score: score.rank)
    rows = ([getattr(score, field) for field in _COLUMNS] for score in ranked)
    output.print_table(list(_COLUMNS.values()), rows, lang)
    winners = all_of(score.name for score in scores if score.won)
    output.print_lines(filter(None, [msg("Won by {winners}.", winners=winners), note]), lang)
    return output.DONE


def _scores(transcripts: Sequence[Transcript], chosen: rakutan.Options) -> Sequence[rakutan.Score]:
    """Each player is first scored alone, so that a fault gets that player's line."""
    problems = []
    for transcript in transcripts:
        try:
            rakutan.score([transcript.result], options=chosen)
        except CardkitError as error:
            problems.append(Problem("bad-file", error.wording, line=transcript.line))
    if problems:
        raise InputError(problems)
    return rakutan.score([transcript.result for transcript in transcripts], options=chosen)
