"""Decks in and out of the RSO commands."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence

import attrs

from cardkit import CardkitError, InputError, Report, rso
from cardkit.cli import output, saving, streams
from cardkit.cli.inputs import STDIN, Inputs
from cardkit.core.errors import IllegalError
from cardkit.core.messages import joined
from cardkit.core.report import VERDICT_WORDS
from cardkit.core.text import Lang, Text, printable
from cardkit.rso.analysis.verdicts import SourcedEntry, sourced
from cardkit.rso.decks.validation import spare_cards
from cardkit.rso.formats import SIZE_LIMIT, SUFFIXES, code_of
from cardkit.rso.formats.code import CODE

_SHORTEST_CODE = 16


def deck_of(found: SourcedEntry, lang: Lang) -> rso.Deck:
    """The deck, or the error of one that cannot be read. A warning goes to standard error."""
    if found.entry.deck is None:
        raise rso.DecklistError(found.entry.problems, found.label)
    return _with_warning(found.entry.deck, found.label, lang)


def read_entries(source: str, pool: rso.Pool) -> list[SourcedEntry]:
    """Every entry that one argument names."""
    try:
        data = _given(source)
        entries = (
            rso.load_entries(source, pool=pool)
            if data is None
            else rso.parse_entries(data, pool=pool)
        )
    except InputError as error:
        entries = [rso.Entry(deck=None, problems=error.problems)]
    return sourced(source, entries)


def read_deck(source: str, pool: rso.Pool, lang: Lang) -> rso.Deck:
    """The one deck that an argument names."""
    data = _given(source)
    deck = rso.load_deck(source, pool=pool) if data is None else rso.parse_deck(data, pool=pool)
    return _with_warning(deck, source, lang)


def is_code(argument: str) -> bool:
    """Whether an argument holds a deck code, and names no file."""
    is_long = len(argument) > _SHORTEST_CODE
    return is_long and CODE.search(argument) is not None and not os.path.exists(argument)


def _with_warning(deck: rso.Deck, label: str, lang: Lang) -> rso.Deck:
    for problem in spare_cards(deck.labels):
        streams.complain(joined([printable(label), problem.wording_with_place], ": "), lang)
    return deck


def _given(source: str) -> str | bytes | None:
    """What an argument gives, if it is standard input or a code and not a file."""
    if source == STDIN:
        return streams.read_stdin(SIZE_LIMIT)
    return source if is_code(source) else None


def collection_of(args: Namespace, pool: rso.Pool) -> Counter[rso.Card] | None:
    """The copies that `--collection` names. If it reads as several decks, they add up."""
    if not args.collection:
        return None
    owned = Counter[rso.Card]()
    for found in read_entries(args.collection, pool):
        owned.update(deck_of(found, args.lang).copies())
    return owned


def kept_cards(args: Namespace, pool: rso.Pool) -> Counter[rso.Card]:
    """The copies that each `--keep` names, as a line of a list does."""
    kept = Counter[rso.Card]()
    for line in args.keep:
        try:
            kept.update(rso.parse_deck(line, pool=pool).copies())
        except rso.DecklistError as error:
            problems = (attrs.evolve(problem, line=None) for problem in error.problems)
            raise rso.DecklistError(problems, "--keep") from None
    return kept


def legal_decks(
    arguments: Sequence[str], pool: rso.Pool, rules: rso.Ruleset, lang: Lang
) -> tuple[list[str], list[rso.Deck]]:
    """The names and the decks, or the report of every deck that may not be played."""
    inputs = Inputs(arguments, lang, SUFFIXES)
    entries = [found for source in inputs.sources for found in read_entries(source, pool)]
    names = [(found.number and found.player) or found.label for found in entries]
    decks = [deck_of(found, lang) for found in entries]
    inputs.complain()
    reports = zip(names, (rso.validate(deck, rules) for deck in decks), strict=True)
    if illegal := [_refusal(name, report) for name, report in reports if not report.legal]:
        raise IllegalError(joined(illegal, "\n"))
    return names, decks


def _refusal(name: str, report: Report) -> Text:
    head = joined([printable(name), VERDICT_WORDS[output.ILLEGAL]], ": ")
    return joined([head, *(p.wording_with_place for p in report.errors + report.warnings)], "\n  ")


def each_deck(
    inputs: Inputs,
    pool: rso.Pool,
    handle: Callable[[SourcedEntry, rso.Deck], None],
    only_one: Text = "",
) -> int:
    """Handle every deck, whatever becomes of the others, and return the worst status.

    `only_one` is the refusal for more than one deck, if the command wants no more.
    """
    status = inputs.status
    for source in inputs.with_progress():
        for found in read_entries(source, pool):
            if only_one and (inputs.several or found.number):
                raise CardkitError(only_one)
            try:
                handle(found, deck_of(found, inputs.lang))
            except CardkitError as error:
                named = isinstance(error, InputError) and error.source
                place = [] if named else [printable(found.label)]
                streams.complain(joined([*place, error.wording], ": "), inputs.lang)
                status = output.UNREADABLE
    inputs.complain()
    return status


def write_deck(
    deck: rso.Deck,
    args: Namespace,
    notes: Sequence[Text] = (),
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
        output.print_notes(notes, args.lang)
    else:  # other programs read these formats, and know no comments
        for note in notes:
            streams.complain(note, args.lang)
    if text:
        output.print_text(text)
