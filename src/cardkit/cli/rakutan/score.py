"""Add up the scores of a real game, from credits and classes that you type in.

the file has a table like this for each player:
  [[players]]
  name = "Mechanical"
  passed = [{ kind = "general", credits = 2 }, { kind = "own specialist", credits = 4 }]
  helped = [{ kind = "own required" }]

kinds: general, own required, other required, own specialist, other specialist, research, retake
Add retaken = true to a course that Retake turned over, and the same name = "..." to two copies of
one course.

examples:
  cardkit rakutan score results.toml"""

from argparse import ArgumentParser, Namespace

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli import arguments, output
from cardkit.cli.inputs import Inputs, each_document
from cardkit.core.io.toml import Document
from cardkit.core.text import listed, printable
from cardkit.rakutan.files.results import read_results

_COLUMNS = {
    "rank": "Rank",
    "name": "Player",
    "credits": "Credits",
    "retake_credits": "(by Retake)",
    "specialist_bonus": "Specialist",
    "credit_maniac": "Maniac",
    "from_chips": "(by chips)",
    "total": "Total",
}


def configure(parser: ArgumentParser) -> None:
    arguments.add_files(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object for each player")
    parser.add_argument(
        "--retake-all", action="store_true", help="Retake turns over every face-down course"
    )
    parser.add_argument(
        "--count-copies", action="store_true", help="bonuses count each copy of a name"
    )


def run(args: Namespace) -> int:
    rulings = rakutan.Options(retake_all=args.retake_all, each_name_once=not args.count_copies)
    inputs = Inputs(args.files)

    def show(source: str, document: Document) -> int:
        results = read_results(document)
        for index, result in enumerate(results):
            try:
                rakutan.score([result], options=rulings)
            except CardkitError as error:
                raise document.error([(("players", index, "passed"), str(error))]) from None
        scores = rakutan.score(results, options=rulings)
        if args.json:
            for score in scores:
                output.print_json({"file": source} | attrs.asdict(score) | {"won": score.won})
            return output.DONE
        if inputs.several:
            print(f"# {printable(source)}")
        ranked = sorted(scores, key=lambda score: score.rank)
        rows = ([getattr(score, field) for field in _COLUMNS] for score in ranked)
        output.print_table(list(_COLUMNS.values()), rows)
        print(printable(f"Won by {listed(score.name for score in scores if score.won)}."))
        return output.DONE

    return each_document(inputs, show, as_json=args.json)
