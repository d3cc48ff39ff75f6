"""Check a set against the box, or course decks or a dealt table against the rules.

examples:
  cardkit rakutan validate my-box.toml
  cardkit rakutan validate decks.toml --cards my-box.toml

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""

from argparse import ArgumentParser, Namespace

from cardkit import rakutan
from cardkit.cli import arguments, output
from cardkit.cli.inputs import Inputs, each_document
from cardkit.cli.rakutan import options
from cardkit.core.io.toml import Document
from cardkit.rakutan.cards.loading import read_set
from cardkit.rakutan.files.setups import read_setup
from cardkit.rakutan.table.options import DEFAULTS


def configure(parser: ArgumentParser) -> None:
    arguments.add_files(parser)
    parser.add_argument("--json", action="store_true", help="one JSON object for each file")
    options.add_absent_specialists(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    cards = options.set_of(args)
    rulings = options.options_of(args)

    def check(source: str, document: Document) -> int:
        for key, command in (("game", "judge"), ("players", "score")):
            if key in document.data:
                raise document.error([((key,), f"this is a file for `cardkit rakutan {command}`")])
        if document.data.keys() & {"first_term", "second_term"}:
            setup = read_setup(document, cards if args.cards else None)
            report = rakutan.validate(setup, options=None if rulings == DEFAULTS else rulings)
            kind, note = "setup", rakutan.provenance(setup.cards)
        else:
            own = read_set(document)
            report, kind, note = rakutan.validate(own), "set", rakutan.provenance(own)
        status = output.status_of(report)
        if args.json:
            output.print_json_verdict(source, status, report.problems, kind=kind, note=note)
        else:
            about_file = f"a {kind}. {note}".strip()
            output.print_verdict(source, status, about_file, report.errors + report.warnings)
        return status

    return each_document(Inputs(args.files), check, as_json=args.json)
