"""The steps from a text to its decks, in order."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.core.errors import PROBLEM_LIMIT, SUGGESTION_LIMIT
from cardkit.core.report import Problem
from cardkit.core.text import quoted
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import collect, problems_of
from cardkit.rso.decks.deck import Deck, Labels
from cardkit.rso.decks.mentions import NOWHERE, Fault, Mention, SourceLine, Statement
from cardkit.rso.decks.validation import spare_cards
from cardkit.rso.formats.context.false_mentions import without_false_mentions
from cardkit.rso.formats.context.prose import with_free_text_settled
from cardkit.rso.formats.context.sections import under_headings, with_titles_settled
from cardkit.rso.formats.context.splitting import split_decks
from cardkit.rso.formats.entries import Entry, lines_for, lines_of
from cardkit.rso.formats.forms.answers import read_form
from cardkit.rso.formats.limits import check_lines
from cardkit.rso.formats.lines.sentences import is_sentence
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import EntryStart, Label, Prose, Spare
from cardkit.rso.formats.text import read_text

NO_CARDS = Problem("bad-file", "no cards were read")


@attrs.define(eq=False, repr=False)
class ParsedList:
    """An entry before its lines are worked out. `parse_deck` has no use for them."""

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
        lines = lines_of(self.statements, self.faults)
        if self.deck and not self.statements:
            lines = lines_for(self.deck)
        return Entry(
            deck=self.deck,
            player=self.player or None,
            name=self.deck.name if self.deck else self.name,
            problems=tuple(spare_cards(self.deck.labels) if self.deck else self.problems),
            lines=tuple(lines),
            part=self.part,
            address=self.address,
        )


def read_lists(text: str, rows: Sequence[int], names: Names) -> Iterator[ParsedList]:
    """Each deck of a text. `rows` number its lines, if it is a sheet."""
    lines: list[SourceLine] = [SourceLine(*pair) for pair in enumerate(text.splitlines(), 1)]
    if rows:
        lines = [SourceLine(row, typed) for row, (_, typed) in zip(rows, lines, strict=True)]
    check_lines(lines)
    faults = 0
    for statements in split_decks(read_form(text, lines, names) or read_text(lines, names), names):
        statements = under_headings(statements)
        statements = with_titles_settled(statements, names)
        statements = without_false_mentions(statements)
        statements = with_free_text_settled(statements, names)
        # Suggestions are slow, so a text with very many faults gets no more of them.
        reading = _collected(statements, names, SUGGESTION_LIMIT if faults < PROBLEM_LIMIT else 0)
        faults += len(reading.faults)
        yield reading


def _collected(statements: list[Statement], names: Names, suggestions: int) -> ParsedList:
    characters, cards, faults = collect(statements, names, suggestions)
    others = [s for s in statements if not isinstance(s, Mention)]
    owner = next((item for item in others if isinstance(item, EntryStart)), None)
    title, player = _labels([item for item in others if isinstance(item, Label)], owner)
    name = title.value if title else owner.name if owner else ""
    reading = ParsedList(None, (), statements, faults, name, player, owner.address if owner else "")
    if faults:
        reading.problems = problems_of(faults)
    elif characters or cards:
        is_first_line = title is not None and not title.word
        labels = Labels((), (), is_first_line, _passed_over(others), _left_out(others))
        reading.deck = Deck(characters, cards, name, labels)
    else:
        reading.problems = [_no_cards(others, title)]
    return reading


def _labels(labels: list[Label], owner: EntryStart | None) -> tuple[Label | None, str]:
    """The label of the deck's name, and the player."""
    titles = [
        mention for mention in labels if not mention.is_player and (mention.word or not owner)
    ]
    players = [mention.value for mention in labels if mention.is_player]
    # Beside `Deck name:`, a bare `Name:` is the player's.
    if len(titles) > 1 and (bare := [mention for mention in titles if mention.word == "name"]):
        titles.remove(bare[0])
        players.append(bare[0].value)
    return next(iter(titles), None), (owner and owner.player) or next(filter(None, players), "")


def _passed_over(others: list[Statement]) -> list[str]:
    """The prose, with what is least like a sentence first."""
    return sorted(
        (s.line.text.strip() for s in others if isinstance(s, Prose)),
        key=lambda t: is_sentence(plain(t)),
    )


def _left_out(others: list[Statement]) -> list[str]:
    spares = (item.mention for item in others if isinstance(item, Spare))
    return [f"{item.copies} {item.name}" if item.found else item.name for item in spares]


def _no_cards(others: list[Statement], title: Label | None) -> Problem:
    why = f": {quoted(title.value)} names no card" if title and not title.word else ""
    if _left_out(others):
        why = ": all of them stand under a heading for spare cards"
    places = (
        s.line for s in others if isinstance(s, EntryStart | Label | Spare) and s is not title
    )
    line = next(places, NOWHERE).number
    return attrs.evolve(NO_CARDS, message=NO_CARDS.message + why, line=line)
