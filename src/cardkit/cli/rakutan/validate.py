"""The command `cardkit rakutan validate`."""

from argparse import Namespace

from cardkit import rakutan
from cardkit.cli import arguments, output
from cardkit.cli.inputs import Inputs, each_file
from cardkit.cli.phrases import sentences
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.usage import Arguments
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg
from cardkit.rakutan.files.reading import content_of
from cardkit.rakutan.files.sets import SUFFIXES, set_in
from cardkit.rakutan.files.setups import read_setup

HELP = msg(
    """Check a set against the box, or course decks or a dealt table against the rules.

examples:
  cardkit rakutan validate my-box.xlsx
  cardkit rakutan validate decks.toml --cards my-box.xlsx

exit status: 0 all legal, 1 some illegal, 2 some unreadable"""
)


def configure(parser: Arguments) -> None:
    arguments.add_files(parser)
    parser.add_argument("--json", action="store_true", help=msg("one JSON object for each file"))
    options.add_cards(parser)
    rulings.add(parser)


def run(args: Namespace) -> int:
    cards = options.set_of(args)

    def check(source: str, data: bytes) -> int:
        content = content_of(data)
        if isinstance(content, Document) and _is_setup(content):
            setup = read_setup(content, cards if args.cards else None)
            report = rakutan.validate(setup, options=rulings.options_of(args, setup.options))
            kind, note = "setup", rakutan.provenance(setup.cards, args.lang)
        else:
            own = set_in(content)
            report = rakutan.validate(own, options=rulings.options_of(args))
            kind, note = "set", rakutan.provenance(own, args.lang)
        status = output.status_of(report)
        if args.json:
            output.print_json_verdict(
                source, status, report.problems, args.lang, kind=kind, note=note
            )
        else:
            about_file = sentences(msg("a setup.") if kind == "setup" else msg("a set."), note)
            output.print_verdict(
                source, status, about_file, report.errors + report.warnings, args.lang
            )
        return status

    return each_file(Inputs(args.files, args.lang, SUFFIXES), check, as_json=args.json)


def _is_setup(document: Document) -> bool:
    """Whether it is a setup and not a set. A file for another command is refused."""
    for key, command in (("game", "judge"), ("players", "score")):
        if key in document.data:
            reason = msg("this is a file for `cardkit rakutan {command}`", command=command)
            raise document.error([((key,), reason)])
    return bool(document.data.keys() & {"first_term", "second_term"})
