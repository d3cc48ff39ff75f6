"""The arguments that the Rakutan commands share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from cardkit import CardkitError, rakutan
from cardkit.cli.inputs import read_document
from cardkit.rakutan.decks import Players
from cardkit.rakutan.set_files import read_set


def add_set(parser: ArgumentParser) -> None:
    """`--cards`."""
    parser.add_argument("--cards", metavar="FILE", help="your own set (TOML) in place of ours")


def add_players(parser: ArgumentParser) -> None:
    """Who sits at the table."""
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


def add_lang(parser: ArgumentParser) -> None:
    """`--lang`."""
    parser.add_argument("--lang", choices=["en", "ja"], default="en", help="of card names")


def add_output(parser: ArgumentParser, what: str) -> None:
    """`-o` and `--force`."""
    parser.add_argument("-o", "--output", metavar="FILE", help=f"save {what} as TOML")
    parser.add_argument("--force", action="store_true", help="let -o replace an existing file")


def add_absent_specialists(parser: ArgumentParser) -> None:
    """The one ruling that bears on setup."""
    parser.add_argument(
        "--absent-specialists",
        action="store_true",
        help="the specialist courses of departments that nobody plays join the second term",
    )


def set_of(args: Namespace) -> rakutan.CardSet:
    """What `--cards` names."""
    return read_set(read_document(args.cards)) if args.cards else rakutan.standard_set()


def marked(card: rakutan.Card, field: str, value: object) -> str:
    """A value, with a star if it is one that we invented."""
    return f"{value}*" if field in card.ours else str(value)


def name_of(card: rakutan.Card, args: Namespace) -> str:
    """A card's name in the language of `--lang`."""
    japanese = args.lang == "ja" and card.name_ja
    return marked(card, "name_ja" if japanese else "name", card.label(args.lang))


def print_footnote(cards: Iterable[rakutan.Card]) -> None:
    """Explain the stars, if there are any."""
    if rakutan.provenance(cards):
        print("\n* Invented by cardkit: the makers have not published it.")
