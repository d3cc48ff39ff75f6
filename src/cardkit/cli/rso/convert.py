"""The command `cardkit rso convert`."""

from argparse import Namespace
from pathlib import Path

from cardkit import CardkitError, rso
from cardkit.cli import arguments, output, saving
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import each_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import printable
from cardkit.rso.analysis.verdicts import SourcedEntry
from cardkit.rso.formats import FORMATS, SUFFIXES

HELP = msg(
    """Write decks in another format. A deck need not be legal.

examples:
  cardkit rso convert entry.txt --to code
  cardkit rso convert entry.dec --lang ja
  cardkit rso convert entry.txt -o entry.dec
  cardkit rso convert entries/ --to toml -o kept/"""
)
_SUFFIXES = {"toml": ".toml", "csv": ".csv", "dec": ".dec"}


def configure(parser: Arguments) -> None:
    options.add_decks(parser)
    parser.add_argument(
        "--to",
        choices=[*FORMATS, "dec"],
        help=msg("the format: by default text, or the suffix of -o"),
    )
    arguments.add_output(parser, msg("a file, or a folder for several decks"), "PATH")
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    inputs = Inputs(args.decks, args.lang, SUFFIXES)
    if args.to == "dec" and not args.output:
        raise CardkitError(msg("a .dec file is not text; name a file for it with -o"))
    written: set[Path] = set()

    def write(found: SourcedEntry, deck: rso.Deck) -> None:
        if args.output:
            _save(deck, _target(found, inputs, args), written, args)
        else:
            _print(deck, found if inputs.several or found.number else None, args)

    return each_deck(inputs, pool, write)


def _print(deck: rso.Deck, found: SourcedEntry | None, args: Namespace) -> None:
    text = rso.format_deck(deck, args.to or "text", lang=args.lang)
    if found:
        print("#", *map(printable, filter(None, [found.label, found.player])))
    output.print_text(text)


def _target(found: SourcedEntry, inputs: Inputs, args: Namespace) -> Path:
    folder, source = Path(args.output), found.source
    if found.number and folder.suffix and not (inputs.several or folder.is_dir()):
        raise CardkitError(
            msg("this holds several decks; give -o a folder, not {path}", path=str(folder))
        )
    if not (inputs.several or found.number or folder.is_dir()):
        return folder
    tops = (top for top in inputs.folders if Path(source).is_relative_to(top))
    name = Path("deck" if source == STDIN else source)
    relative = name.relative_to(next(tops, name.parent))
    stem = relative.stem + (f"-{found.number}" if found.number else "")
    target = folder / relative.with_name(stem + _SUFFIXES.get(args.to, ".txt"))
    saving.make_folder(target.parent)
    return target


def _save(deck: rso.Deck, target: Path, written: set[Path], args: Namespace) -> None:
    if target in written:
        raise CardkitError(
            msg("another deck was just saved as {path}; rename one of the two", path=str(target))
        )
    if args.to == "dec" and target.suffix.lower() != ".dec":
        raise CardkitError(msg("{path} must end in .dec", path=str(target)))
    saving.check_free(target, args.force)
    rso.save_deck(deck, target, None if args.to == "dec" else args.to, lang=args.lang)
    written.add(target)
