"""The arguments that the Rakutan commands share."""

from argparse import ArgumentParser, Namespace

from cardkit import CardkitError, rakutan
from cardkit.cli.inputs import read_document
from cardkit.rakutan.cards.loading import read_set
from cardkit.rakutan.table.decks import Players


def add_cards(parser: ArgumentParser) -> None:
    """Add `--cards`."""
    parser.add_argument("--cards", metavar="FILE", help="your own set (TOML) in place of ours")


def add_players(parser: ArgumentParser) -> None:
    """Add the number of players, or their departments."""
    parser.add_argument(
        "players", nargs="*", metavar="PLAYERS", help="3, 4 or 5, or each seat's department"
    )


def players_of(args: Namespace) -> Players:
    """The number of players, or their departments."""
    words: list[str] = args.players
    if not words:
        raise CardkitError("give the number of players, or each seat's department")
    if len(words) > 1:
        return words
    return int(words[0]) if words[0].isdecimal() and len(words[0]) < 10 else words[0]


def add_absent_specialists(parser: ArgumentParser) -> None:
    """Add the one option that affects setup."""
    parser.add_argument(
        "--absent-specialists",
        action="store_true",
        help="the specialist courses of departments that nobody plays join the second term",
    )


def set_of(args: Namespace) -> rakutan.CardSet:
    """The set that `--cards` names, or the shipped one."""
    return read_set(read_document(args.cards)) if args.cards else rakutan.standard_set()


def options_of(args: Namespace) -> rakutan.Options:
    """The options that `--absent-specialists` gives."""
    return rakutan.Options(absent_specialists=args.absent_specialists)
