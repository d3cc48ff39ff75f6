"""The arguments that the Rakutan commands share."""

from argparse import Namespace

from cardkit import CardkitError, rakutan
from cardkit.cli.inputs import STDIN, read_source
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.rakutan.table.decks import Players


def add_cards(parser: Arguments) -> None:
    """Add `--cards`."""
    parser.add_argument("--cards", metavar="FILE", help=msg("your own set: .xlsx, .csv or .toml"))


def add_players(parser: Arguments) -> None:
    """Add the number of players, or their departments."""
    parser.add_argument(
        "players", nargs="*", metavar="PLAYERS", help=msg("3, 4 or 5, or each seat's department")
    )


def players_of(args: Namespace) -> Players:
    """The number of players, or their departments."""
    words: list[str] = args.players
    if not words:
        raise CardkitError(msg("give the number of players, or each seat's department"))
    if len(words) > 1:
        return words
    return int(words[0]) if words[0].isdecimal() and len(words[0]) < 10 else words[0]


def set_of(args: Namespace) -> rakutan.CardSet:
    """The set that `--cards` names, or the shipped one."""
    if args.cards == STDIN:
        return rakutan.parse_set(read_source(STDIN))
    return rakutan.load_set(args.cards) if args.cards else rakutan.standard_set()
