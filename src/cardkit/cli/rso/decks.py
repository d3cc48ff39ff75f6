"""Decks in and out of the RSO commands."""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence

from cardkit import CardkitError, InputError, rso
from cardkit.cli import output, saving, streams
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.core.errors import IllegalError
from cardkit.core.text import printable
from cardkit.rso.formats import SIZE_LIMIT, SUFFIXES
from cardkit.rso.formats.code import CODE


def read_deck(source: str, pool: rso.Pool) -> rso.Deck:
    """Read what one argument names."""
    if source == STDIN:
        return rso.parse_deck(streams.read_stdin(SIZE_LIMIT), pool=pool)
    if CODE.match(source) and len(source) > 16 and not os.path.exists(source):
        return rso.parse_deck(source, pool=pool)
    return rso.load_deck(source, pool=pool)


def collection_of(args: Namespace, pool: rso.Pool) -> rso.Deck | None:
    """What `--collection` names."""
    return read_deck(args.collection, pool) if args.collection else None


def legal_decks(
    arguments: Sequence[str], pool: rso.Pool, rules: rso.Ruleset
) -> tuple[list[str], list[rso.Deck]]:
    """The names and the decks, or the report of every deck that may not be played."""
    inputs = Inputs(arguments, SUFFIXES)
    names = inputs.sources
    decks = [read_deck(source, pool) for source in names]
    inputs.complain()
    reports = zip(names, (rso.validate(deck, rules) for deck in decks), strict=True)
    if illegal := [f"{printable(name)}: {report}" for name, report in reports if not report.legal]:
        raise IllegalError("\n".join(illegal))
    return names, decks


def each_deck(inputs: Inputs, pool: rso.Pool, handle: Callable[[str, rso.Deck], None]) -> int:
    """Handle every deck, whatever becomes of the others, and return the worst status."""

    def attempt(source: str) -> int:
        try:
            handle(source, read_deck(source, pool))
        except CardkitError as error:
            named = isinstance(error, InputError) and error.source
            streams.complain(str(error) if named else f"{printable(source)}: {error}")
            return output.UNREADABLE
        return output.DONE

    status = inputs.each(attempt)
    inputs.complain()
    return status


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
        saving.check_free(args.output, args.force)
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
            streams.complain(note)
    if text:
        output.print_text(text)
