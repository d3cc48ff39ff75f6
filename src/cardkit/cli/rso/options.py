"""The arguments that the RSO commands share."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence

from cardkit import CardkitError, InputError, rso
from cardkit.cli import output
from cardkit.cli.inputs import STDIN, Inputs, read_stdin
from cardkit.core.errors import IllegalError
from cardkit.core.text import printable
from cardkit.rso.formats import FORMATS, SIZE_LIMIT, SUFFIXES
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
    add_cards(parser)


def add_cards(parser: ArgumentParser) -> None:
    """`--cards`."""
    parser.add_argument(
        "--cards", action="append", default=[], metavar="FILE", help="add your own cards (TOML)"
    )


def add_rules(parser: ArgumentParser) -> None:
    """`--rules`."""
    parser.add_argument(
        "--rules", default="standard", help="standard (the default), casual or a ruleset file"
    )


def add_play_rules(parser: ArgumentParser) -> None:
    """`--rules` and `--japanese-rules`."""
    add_rules(parser)
    add_japanese_rules(parser)


def add_japanese_rules(parser: ArgumentParser) -> None:
    """`--japanese-rules`."""
    parser.add_argument("--japanese-rules", action="store_true", help="where the sources differ")


def add_agents(parser: ArgumentParser, names: Iterable[str], whose: str) -> None:
    """`--agents`, one for each deck."""
    parser.add_argument(
        "--agents", nargs=2, choices=list(names), default=["heuristic"] * 2, help=whose
    )


def options_of(args: Namespace) -> "rso.Options":
    """What `--japanese-rules` says."""
    return rso.JAPANESE if args.japanese_rules else rso.BASE


def legal_decks(
    arguments: Sequence[str], pool: rso.Pool, rules: rso.Ruleset
) -> tuple[list[str], list[rso.Deck]]:
    """The names and the decks, or the report of every deck that may not be played."""
    inputs = Inputs(arguments, SUFFIXES)
    names = list(inputs)
    decks = [read_deck(source, pool) for source in names]
    for line in inputs.left_out():
        output.complain(line)
    reports = zip(names, (rso.validate(deck, rules) for deck in decks), strict=True)
    if illegal := [f"{printable(name)}: {report}" for name, report in reports if not report.legal]:
        raise IllegalError("\n".join(illegal))
    return names, decks


def card_lines(card: rso.Card) -> list[str]:
    """A card in full."""
    facts = {"Name": card.name, "Japanese": card.name_ja or ""} | card.facts()
    lines = [f"{title:<13}{value}" for title, value in facts.items() if value]
    ruling = rso.abilities_of(card).ruling
    return [*lines, *rso.describe(card).splitlines(), *[f"Ruling: {ruling}"] * bool(ruling)]


def add_building(parser: ArgumentParser) -> None:
    """The arguments of a command that makes a deck."""
    parser.add_argument("--collection", metavar="LIST", help="use only the copies in this list")
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other cards")
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--to", choices=FORMATS, help="the format: text, or the suffix of -o")
    style.add_argument("--json", action="store_true", help="one JSON object for each deck")
    parser.add_argument("-o", "--output", metavar="FILE", help="save the deck")
    parser.add_argument("--force", action="store_true", help="let -o replace a file")
    add_rules(parser)
    add_common(parser)


def pool_of(args: Namespace) -> rso.Pool:
    """The printed cards and those of `--cards`."""
    pool = rso.standard_pool()
    for path in args.cards:
        pool = pool.extend(path)
    return pool


def rules_of(args: Namespace, pool: rso.Pool) -> rso.Ruleset:
    """What `--rules` names."""
    return _BUILT_IN.get(args.rules.lower()) or rso.load_ruleset(args.rules, pool=pool)


def collection_of(args: Namespace, pool: rso.Pool) -> rso.Deck | None:
    """What `--collection` names."""
    return read_deck(args.collection, pool) if args.collection else None


def code_of(deck: rso.Deck) -> str | None:
    """The deck's code, if it can have one."""
    try:
        return rso.format_deck(deck, "code")
    except CardkitError:  # fan-made cards
        return None


def write_deck(
    deck: rso.Deck,
    args: Namespace,
    notes: Sequence[str] = (),
    data: dict[str, object] | None = None,
) -> None:
    """Save or print a deck as `add_building`'s arguments say, with notes or their data."""
    if args.output:
        output.check_free(args.output, args.force)
        rso.save_deck(deck, args.output, args.to, lang=args.lang)
    if args.json:
        cards = {card.id: deck.cards[card] for card in deck.in_order()}
        about = {"name": deck.name, "lineup": deck.lineup, "code": code_of(deck), "cards": cards}
        output.print_json((data or {}) | about)
        return
    text = "" if args.output else rso.format_deck(deck, args.to or "text", lang=args.lang)
    if args.output or args.to in (None, "text", "toml"):
        output.print_notes(notes)
    else:  # other programs read these formats, and know no comments
        for note in notes:
            output.complain(note)
    if text:
        output.print_text(text)


def for_each_deck(inputs: Inputs, pool: rso.Pool, act: Callable[[str, rso.Deck], None]) -> int:
    """Act on every deck, whatever becomes of the others, and return the exit status."""
    status = output.DONE
    # Listed first, since what is written may land among the input.
    for source in output.with_progress(list(inputs), "decks"):
        try:
            act(source, read_deck(source, pool))
        except CardkitError as error:
            named = isinstance(error, InputError) and error.source
            output.complain(str(error) if named else f"{printable(source)}: {error}")
            status = output.UNREADABLE
    for line in inputs.left_out():
        output.complain(line)
    return output.UNREADABLE if inputs.empty_folders else status


def read_deck(source: str, pool: rso.Pool) -> rso.Deck:
    """Read what one argument names."""
    if source == STDIN:
        return rso.parse_deck(read_stdin(SIZE_LIMIT), pool=pool)
    if find_code(source) and len(source) > 16 and not os.path.exists(source):
        return rso.parse_deck(source, pool=pool)
    return rso.load_deck(source, pool=pool)
