"""The steps from a text to its decks, in order."""

from collections.abc import Iterator, Sequence
from functools import partial

import attrs

from cardkit.core.errors import PROBLEM_LIMIT, SUGGESTION_LIMIT
from cardkit.core.messages import msg
from cardkit.core.report import Problem
from cardkit.core.text import quoted
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import collect, problems_of
from cardkit.rso.decks.deck import NO_LABELS, Deck, Labels
from cardkit.rso.decks.mentions import NOWHERE, Fault, Mention, Statement
from cardkit.rso.decks.validation import spare_cards
from cardkit.rso.formats.context.false_mentions import without_false_mentions
from cardkit.rso.formats.context.listing import Listing
from cardkit.rso.formats.context.messages import (
    sender_in,
    with_lineups_from_sentences,
    without_earlier_message,
)
from cardkit.rso.formats.context.prose import with_free_text_settled
from cardkit.rso.formats.context.sections import under_headings, with_spell_titles_settled
from cardkit.rso.formats.context.splitting import split_decks, split_entries
from cardkit.rso.formats.entries import Entry, lines_of
from cardkit.rso.formats.forms.answers import read_form
from cardkit.rso.formats.limits import numbered_lines
from cardkit.rso.formats.lines.sentences import is_sentence
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import EntryStart, Label, Prose, Sender, Spare, above_cards
from cardkit.rso.formats.text import read_text


@attrs.define(eq=False, repr=False)
class ParsedList:
    """An entry with the statements that it was read from."""

    deck: Deck | None
    problems: Sequence[Problem] = ()
    statements: Sequence[Statement] = ()
    faults: Sequence[Fault] = ()
    name: str = ""
    player: str = ""
    address: str = ""
    part: str = ""

    def entry(self) -> Entry:
        """The public value."""
        return Entry(
            deck=self.deck,
            player=self.player or None,
            name=self.deck.name if self.deck else self.name,
            problems=tuple(spare_cards(self.deck.labels) if self.deck else self.problems),
            read_lines=partial(lines_of, self.statements, self.faults, self.deck),
            part=self.part,
            address=self.address,
        )


def read_lists(text: str, rows: Sequence[int], names: Names) -> Iterator[ParsedList]:
    """Each deck of a text. `rows` number its lines, if it is a sheet."""
    lines = numbered_lines(text, rows)
    faults = 0
    for entry in split_entries(read_form(text, lines, names) or read_text(lines, names)):
        entry = with_lineups_from_sentences(without_earlier_message(entry))
        player = ""
        for statements in split_decks(entry, names):
            listing = Listing(under_headings(statements, names))
            listing = without_false_mentions(with_spell_titles_settled(listing, names))
            statements = with_free_text_settled(listing, names)
            # Suggestions are slow, so a text with very many faults gets no more of them.
            parsed = collected(statements, names, SUGGESTION_LIMIT if faults < PROBLEM_LIMIT else 0)
            faults += len(parsed.faults)
            # A player who is named above a deck also has the next, unless that names another.
            parsed.player = parsed.player or player
            if parsed.player != player:
                is_above = any(
                    isinstance(s, Label) and s.is_player for s in above_cards(statements)
                )
                player = parsed.player if is_above else ""
            yield parsed


def collected(statements: list[Statement], names: Names, suggestions: int) -> ParsedList:
    """The deck that some settled statements give, or its problems."""
    characters, cards, faults = collect(statements, names, suggestions)
    parsed = ParsedList(None, (), statements, faults)
    others = [item for item in statements if not isinstance(item, Mention)]
    title = _read_labels(parsed, others) if others else None
    if faults:
        parsed.problems = problems_of(faults)
    elif characters or cards:
        labels = _not_counted(others, title) if others else NO_LABELS
        parsed.deck = Deck(characters, cards, parsed.name, labels)
    else:
        if any(isinstance(item, Spare) for item in others):
            message = msg("no cards were read: all of them stand under a heading for spare cards")
        elif title and not title.word:
            message = msg("no cards were read: {text} names no card", text=quoted(title.value))
        else:
            message = msg("no cards were read")
        named = (s for s in others if isinstance(s, EntryStart | Label | Spare) and s is not title)
        line = next((item.line.number for item in named), None)
        parsed.problems = [Problem("bad-file", message, line=line)]
    return parsed


def _not_counted(others: list[Statement], title: Label | None) -> Labels:
    """What a size error quotes: an unmarked title, prose and spare cards."""
    prose = [item.line.text.strip() for item in others if isinstance(item, Prose)]
    # What is least like a sentence is likeliest to have been meant as a card.
    prose.sort(key=lambda text: is_sentence(plain(text)))
    spares = (item.mention for item in others if isinstance(item, Spare))
    left_out = [f"{item.copies} {item.name}" if item.found else item.name for item in spares]
    return Labels((), (), title is not None and not title.word, prose, left_out)


def _read_labels(parsed: ParsedList, others: list[Statement]) -> Label | None:
    """Fill in the deck's name, the player and the address, and give the label of the name."""
    start = next((s for s in others if isinstance(s, EntryStart)), EntryStart(NOWHERE, "", ""))
    labels = [item for item in others if isinstance(item, Label)]
    titles = [label for label in labels if not label.is_player and (label.word or not start.name)]
    players = [start.player, *(label.value for label in labels if label.is_player)]
    # Beside `Deck name:`, a bare `Name:` is the player's.
    if len(titles) > 1 and (bare := [label for label in titles if label.word == "name"]):
        titles.remove(bare[0])
        players.append(bare[0].value)
    top = above_cards(parsed.statements)
    sender = (len(top) < len(parsed.statements) and sender_in(top)) or Sender(NOWHERE)
    parsed.name = titles[0].value if titles else start.name
    parsed.player = next(filter(None, players), sender.name)
    parsed.address = start.address or sender.address
    return titles[0] if titles else None
