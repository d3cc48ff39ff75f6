"""The arguments that the RSO commands share."""

import os
from argparse import ArgumentParser, Namespace

from cardkit import rso
from cardkit.cli.inputs import STDIN, read_stdin
from cardkit.rso.formats import SIZE_LIMIT
from cardkit.rso.formats.code import find_code

_BUILT_IN = {"standard": rso.STANDARD, "casual": rso.CASUAL}


def add_decks(parser: ArgumentParser) -> None:
    """The decks to read."""
    parser.add_argument(
        "decks", nargs="*", metavar="DECK", help="a file, a folder, a deck code, or - for stdin"
    )


def add_common(parser: ArgumentParser) -> None:
    """`--lang` and `--cards`."""
    parser.add_argument("--lang", choices=["en", "ja"], default="en", help="of card names")
    parser.add_argument(
        "--cards", action="append", default=[], metavar="FILE", help="add your own cards (TOML)"
    )


def add_rules(parser: ArgumentParser) -> None:
    """`--rules`."""
    parser.add_argument(
        "--rules", default="standard", help="standard (the default), casual or a ruleset file"
    )


def pool_of(args: Namespace) -> rso.Pool:
    """The printed cards and those of `--cards`."""
    pool = rso.standard_pool()
    for path in args.cards:
        pool = pool.extend(path)
    return pool


def rules_of(args: Namespace, pool: rso.Pool) -> rso.Ruleset:
    """What `--rules` names."""
    return _BUILT_IN.get(args.rules.lower()) or rso.load_ruleset(args.rules, pool=pool)


def read_deck(source: str, pool: rso.Pool) -> rso.Deck:
    """Read what one argument names."""
    if source == STDIN:
        return rso.parse_deck(read_stdin(SIZE_LIMIT), pool=pool)
    if find_code(source) and len(source) > 16 and not os.path.exists(source):
        return rso.parse_deck(source, pool=pool)
    return rso.load_deck(source, pool=pool)
