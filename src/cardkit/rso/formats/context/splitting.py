"""Splitting the statements of a text into those of each deck."""

from collections.abc import Iterator
from itertools import pairwise

import attrs

from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_LINEUP, copies_in, is_whole
from cardkit.rso.decks.mentions import Mention, Section, Statement
from cardkit.rso.formats.context.listing import MOST_CHARACTERS, Listing, copies_by_card
from cardkit.rso.formats.lines.sentences import is_sentence
from cardkit.rso.formats.statements import (
    Blank,
    Code,
    Comment,
    EntryStart,
    FreeText,
    Heading,
    Label,
    above_cards,
)

MOST_OF_A_DECK = 30  # cards


@attrs.define(eq=False, repr=False)
class _Run:
    """Consecutive mentions of characters, or of other cards, or one code."""

    start: int
    end: int
    mentions: list[Mention]
    is_lineup: bool
    is_code: bool = False

    @property
    def size(self) -> int:
        return copies_in(self.mentions)


def split_entries(statements: list[Statement]) -> list[list[Statement]]:
    """The statements of each entry of a table or a form."""
    return _cut(statements, _indexes(statements, EntryStart)[1:])


def split_decks(statements: list[Statement], names: Names) -> list[list[Statement]]:
    """The statements of each deck of an entry, with codes written out as their cards."""
    kinds = set(map(type, statements))
    decks = [statements]
    if Label in kinds:
        statements = _with_values_below(statements)
        decks = _by_labels(statements, _leading_words(statements))
    decks = [deck for one in decks for deck in _cut(one, _list_starts(one, names))]
    if Label in kinds:
        decks = [deck for one in decks for deck in _by_labels(one, None)]
    if Code in kinds:
        decks = list(map(_written_out, _without_repeating_codes(decks)))
    start = [item for item in statements if isinstance(item, EntryStart)] if decks[1:] else []
    return [decks[0], *([*start, *deck] for deck in decks[1:])]


def _indexes(statements: list[Statement], kind: type[Statement]) -> list[int]:
    return [index for index, item in enumerate(statements) if isinstance(item, kind)]


def _cut(statements: list[Statement], starts: list[int]) -> list[list[Statement]]:
    return [statements[start:end] for start, end in pairwise([0, *starts, len(statements)])]


def _with_values_below(statements: list[Statement]) -> list[Statement]:
    """`Player:` may have its value on the next line."""
    joined = list(statements)
    written = [(at, item) for at, item in enumerate(statements) if not isinstance(item, Blank)]
    for (index, item), (next_index, below) in pairwise(written):
        if isinstance(item, Label) and not item.value and _may_be_name(below):
            joined[index] = Heading(item.line)
            joined[next_index] = attrs.evolve(item, line=below.line, value=below.line.text.strip())
    return joined


def _runs(statements: list[Statement]) -> list[_Run]:
    runs: list[_Run] = []
    run = None
    for index, item in enumerate(statements):
        if isinstance(item, Mention):
            is_character = item.is_character
            if run is None or run.is_lineup != is_character:
                runs.append(run := _Run(index, index, [], is_character))
            run.mentions.append(item)
            run.end = index + 1
        elif isinstance(item, Code):
            runs.append(_Run(index, index + 1, [], is_lineup=False, is_code=True))
            run = None
        elif isinstance(item, Label) and run and not run.is_lineup:
            run = None
    return runs


def _parted(run: _Run, statements: list[Statement]) -> list[_Run]:
    """Characters between two lists may end the first, before a whole lineup starts the second."""
    if not (run.is_lineup and run.start and 1 < len(run.mentions) <= MOST_CHARACTERS):
        return [run]
    indexes = [at for at in range(run.start, run.end) if isinstance(statements[at], Mention)]
    before = statements[run.start - 1]
    is_spare = isinstance(before, Heading) and before.section is Section.SPARE
    touches_above = is_spare or isinstance(before, Mention)
    for count, (last, first) in enumerate(pairwise(indexes), 1):
        above, below = run.mentions[:count], run.mentions[count:]
        ends_first = touches_above or is_whole(above) or above[-1].section is Section.SUPPORT
        is_apart = first > last + 1
        is_next_leader = above[-1].section is Section.SUPPORT and below[0].section is Section.LEADER
        starts_second = is_next_leader and (is_apart or not is_whole(run.mentions))
        if starts_second or (is_apart and ends_first and is_whole(below)):
            return [_Run(run.start, last + 1, above, True), _Run(first, run.end, below, True)]
    return [run]


def _list_starts(statements: list[Statement], names: Names) -> list[int]:
    """Where a second lineup or another code starts another deck."""
    runs = _runs(statements)
    if len(runs) < 3 and not any(run.is_code for run in runs):
        return []
    runs = [part for run in runs for part in _parted(run, statements)]
    # Lists that end with their lineups are split in the same way, from the bottom up.
    is_lineup_last = runs[-1].is_lineup and is_whole(runs[-1].mentions) and not runs[0].is_lineup
    labels = {item.word for item in statements[runs[-1].end :] if isinstance(item, Label)}
    closing_words = labels - _leading_words(statements)
    top = next(at for at, s in enumerate(statements) if not isinstance(s, Blank | Comment | Label))
    starts = []
    for end, start in sorted(_gaps(runs[::-1] if is_lineup_last else runs, names)):
        # If the first deck has a title, the next may have one that is a card's name.
        if end - 1 > top and _may_be_title(statements, top) and _may_be_title(statements, end - 1):
            end -= 1
        starts.append(_boundary(statements, end, start, closing_words))
    return starts


def _gaps(runs: list[_Run], names: Names) -> Iterator[tuple[int, int]]:
    """The end of one deck's last run, and the start of the next one's first."""
    levels = cards = lineups = 0
    has_code = False
    for previous, run, following in zip([None, *runs], runs, [*runs[1:], None], strict=False):
        cards_below = following.size if following and not following.is_lineup else 0
        if has_code:
            is_new = bool(not run.is_lineup or cards_below or (following and following.is_code))
        elif run.is_lineup:
            is_second = levels >= WHOLE_LINEUP - 1 and _is_a_lineup(run.mentions, names)
            has_own = lineups <= 1 or levels == WHOLE_LINEUP
            is_between_decks = has_own and min(cards, cards_below) >= MOST_OF_A_DECK
            is_new = cards > 0 and (is_second or is_between_decks)
        else:
            is_new = run.is_code and cards > 1  # one card may be a title
        if is_new and previous:
            yield min(previous.end, run.end), max(previous.start, run.start)
            levels = cards = lineups = 0
            has_code = False
        has_code |= run.is_code
        if run.is_lineup:
            levels, lineups = levels + run.size, lineups + 1
        else:
            cards += run.size


def _is_a_lineup(run: list[Mention], names: Names) -> bool:
    """Whether some characters are a whole lineup, but for a title or a stray line on top."""
    if all(mention.section is None and names.by_title(mention.name) for mention in run):
        return False  # they may be spells, by their titles
    return is_whole(run) or is_whole([item for item in run if item.line is not run[0].line])


def _may_be_name(item: Statement) -> bool:
    return isinstance(item, FreeText) or (isinstance(item, Mention) and item.count is None)


def _may_be_title(statements: list[Statement], index: int) -> bool:
    """Whether a line with no count stands alone, and is no greeting."""
    item = statements[index]
    if not _may_be_name(item) or (isinstance(item, FreeText) and is_sentence(item.text)):
        return False
    around = [*statements[max(0, index - 1) : index], *statements[index + 1 : index + 2]]
    return all(isinstance(other, Blank | Label) for other in around)


def _boundary(statements: list[Statement], end: int, start: int, closing_words: set[str]) -> int:
    """Which of the lines between two lists go with the second: its labels, title and headings."""
    between = statements[end:start]
    blanks = _indexes(between, Blank)
    # A label stays with the first list if it touches only that, or if the last list has one too.
    words = {at: item.word for at, item in enumerate(between) if isinstance(item, Label)}
    closing = [at for at in words if words[at] in closing_words or (blanks and at < blanks[0])]
    first, last = closing[-1] + 1 if closing else 0, len(between)
    while last > first and isinstance(between[last - 1], Blank | Heading | Comment):
        last -= 1
    labels = [at for at in words if at >= first]
    paragraphs = [at + 1 for at in blanks if first <= at < last]
    if end and isinstance(statements[end - 1], Blank):
        paragraphs.insert(0, first)
    return end + min([*labels[:1], *paragraphs[-1:], last])


def _leading_words(statements: list[Statement]) -> set[str]:
    """The words of the labels that stand above the first list."""
    return {item.word for item in above_cards(statements) if isinstance(item, Label)}


def _by_labels(statements: list[Statement], words: set[str] | None) -> list[list[Statement]]:
    """A second name, or a second player, starts another deck. `words` narrows the labels."""
    cards = [index for index, item in enumerate(statements) if isinstance(item, Mention | Code)]
    starts: list[int] = []
    values: dict[str, str] = {}
    first_below: int | None = None  # the first label below the last card so far
    has_cards = False
    for index, item in enumerate(statements):
        if isinstance(item, Mention | Code):
            first_below, has_cards = None, True
        elif isinstance(item, Label) and (words is None or item.word in words):
            first_below = index if first_below is None else first_below
            is_between_lists = has_cards and index < cards[-1]
            if item.word in values and (values[item.word] != item.value or is_between_lists):
                starts.append(first_below if has_cards else index)
                values, has_cards = {}, False
            values[item.word] = item.value
    return _cut(statements, starts)


def _without_repeating_codes(decks: list[list[Statement]]) -> list[list[Statement]]:
    """A list and its own code are one deck, unless each has a name or a player."""
    kept = decks[:1]
    for deck in decks[1:]:
        pair = [*kept[-1], *deck]
        codes = [item for item in pair if isinstance(item, Code)]
        labels = [item.word for item in pair if isinstance(item, Label)]
        is_one = len(codes) == 1 and len(set(labels)) == len(labels)
        if is_one and _cards(codes[0].cards) == _cards(pair):
            kept[-1] = [Comment(item.line) if item in codes else item for item in pair]
        else:
            kept.append(deck)
    return kept


def _cards(statements: list[Statement]) -> tuple[object, object]:
    """The first character, and the copies of each card."""
    listing = Listing(statements)
    return [item.found for item in listing.lineup[:1]], copies_by_card(listing.mentions)


def _written_out(statements: list[Statement]) -> list[Statement]:
    return [s for item in statements for s in (item.cards if isinstance(item, Code) else [item])]
