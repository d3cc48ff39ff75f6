"""The arguments that the RSO commands share."""

from argparse import Namespace
from collections.abc import Iterable

from cardkit import rso
from cardkit.cli import arguments
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import Text
from cardkit.rso.decks.rulesets import BUILT_IN
from cardkit.rso.formats import FORMATS


def add_decks(parser: Arguments) -> None:
    """Add the decks to read."""
    parser.add_argument(
        "decks",
        nargs="*",
        metavar="DECK",
        help=msg("a file, a folder, a deck code, or - for stdin"),
    )


def add_cards(parser: Arguments) -> None:
    """Add `--cards`."""
    parser.add_argument(
        "--cards",
        action="append",
        default=[],
        metavar="FILE",
        help=msg("add your own cards (TOML)"),
    )


def add_rules(parser: Arguments) -> None:
    """Add `--rules`."""
    parser.add_argument(
        "--rules", default="standard", help=msg("standard (the default), casual or a ruleset file")
    )


def add_common(parser: Arguments) -> None:
    """Add `--rules` and `--cards`, which most commands take."""
    add_rules(parser)
    add_cards(parser)


def add_japanese_rules(parser: Arguments) -> None:
    """Add `--japanese-rules`."""
    parser.add_argument(
        "--japanese-rules", action="store_true", help=msg("where the sources differ")
    )


def add_agents(parser: Arguments, names: Iterable[str], whose: Text) -> None:
    """Add `--agents`, one for each deck."""
    parser.add_argument(
        "--agents", nargs=2, choices=list(names), default=["heuristic"] * 2, help=whose
    )


def options_of(args: Namespace) -> "rso.Options":
    """The options of play that `--japanese-rules` selects."""
    return rso.JAPANESE if args.japanese_rules else rso.BASE


def add_building(parser: Arguments) -> None:
    """Add the arguments of a command that makes a deck."""
    parser.add_argument(
        "--collection", metavar="LIST", help=msg("use only the copies in this list")
    )
    parser.add_argument("--seed", type=int, default=0, help=msg("another seed gives other cards"))
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--to", choices=FORMATS, help=msg("the format: text, or the suffix of -o"))
    style.add_argument("--json", action="store_true", help=msg("one JSON object for each deck"))
    arguments.add_output(parser, msg("save the deck"))
    add_common(parser)


def pool_of(args: Namespace) -> rso.Pool:
    """The printed cards and those of `--cards`."""
    pool = rso.standard_pool()
    for path in args.cards:
        pool = pool.extend(path)
    return pool


def rules_of(args: Namespace, pool: rso.Pool) -> rso.Ruleset:
    """The ruleset that `--rules` names."""
    return BUILT_IN.get(args.rules.lower()) or rso.load_ruleset(args.rules, pool=pool)
