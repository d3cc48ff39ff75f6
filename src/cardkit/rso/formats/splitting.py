"""Splitting what a text says into decks."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import attrs

from cardkit.rso.collector import WHOLE_LINEUP, is_whole
from cardkit.rso.names import Names
from cardkit.rso.statements import (
    Blank,
    Code,
    Comment,
    Heading,
    Label,
    Mention,
    Owner,
    Statement,
    Words,
)

_MOST_OF_A_DECK = 30  # cards


@attrs.define(eq=False, repr=False)
class _Run:
    """Characters, or other cards, with none of the other kind between them."""

    start: int
    end: int
    mentions: list[Mention]
    is_lineup: bool
    is_code: bool = False

    @property
    def size(self) -> int:
        return sum(said.copies for said in self.mentions)


def split_decks(statements: list[Statement], names: Names) -> list[list[Statement]]:
    """The statements of each deck, with codes written out as their cards."""
    kinds = set(map(type, statements))
    owners = _indexes(statements, Owner) if Owner in kinds else []
    if Label in kinds:
        statements = _with_values_below(statements)
    decks = []
    for number, owned in enumerate(_cut(statements, owners[1:])):
        first, *others = lists = _cut(owned, _list_starts(owned, names))
        if Label in kinds:
            first, *others = (deck for one in lists for deck in _cut(one, _label_starts(one)))
        owner = [statements[owners[number]]] if owners else []
        decks += [first, *(owner + deck for deck in others)]
    return list(map(_written_out, _without_repeating_codes(decks))) if Code in kinds else decks


def _indexes(statements: list[Statement], kind: type[Statement]) -> list[int]:
    return [index for index, said in enumerate(statements) if isinstance(said, kind)]


def _cut(statements: list[Statement], starts: list[int]) -> list[list[Statement]]:
    return [statements[start:end] for start, end in pairwise([0, *starts, len(statements)])]


def _with_values_below(statements: list[Statement]) -> list[Statement]:
    """`Player:` may have its value on the next line."""
    joined = list(statements)
    for index, said in enumerate(statements[:-1]):
        if isinstance(said, Label) and not said.value:
            below = statements[index + 1]
            if isinstance(below, Words) or (isinstance(below, Mention) and below.count is None):
                label = attrs.evolve(said, place=below.place, value=below.place[1].strip())
                joined[index : index + 2] = [Heading(said.place), label]
    return joined


def _runs(statements: list[Statement]) -> list[_Run]:
    runs: list[_Run] = []
    run = None
    for index, said in enumerate(statements):
        if isinstance(said, Mention):
            is_character = said.is_character
            if run is None or run.is_lineup != is_character:
                runs.append(run := _Run(index, index, [], is_character))
            run.mentions.append(said)
            run.end = index + 1
        elif isinstance(said, Code):
            runs.append(_Run(index, index + 1, [], is_lineup=False, is_code=True))
            run = None
        elif isinstance(said, Label) and run and not run.is_lineup:
            run = None
    return runs


def _list_starts(statements: list[Statement], names: Names) -> list[int]:
    """Where a second lineup or another code starts another deck."""
    runs = _runs(statements)
    if len(runs) < 3 and not any(run.is_code for run in runs):
        return []
    # Lists that end with their lineups are split in the same way, from the bottom up.
    is_lineup_last = runs[-1].is_lineup and is_whole(runs[-1].mentions) and not runs[0].is_lineup
    labels = _indexes(statements, Label)
    labels_follow = bool(labels) and runs[0].start < labels[0] and runs[-1].end <= labels[-1]
    top = next(at for at, said in enumerate(statements) if not isinstance(said, Blank | Comment))
    starts = []
    for end, start in sorted(_gaps(runs[::-1] if is_lineup_last else runs, names)):
        # If the first deck has a title, the next may have one that is a card's name.
        if end - 1 > top and _may_be_title(statements, top) and _may_be_title(statements, end - 1):
            end -= 1
        starts.append(_boundary(statements, end, start, labels_follow=labels_follow))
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
            is_between_decks = lineups <= 1 and min(cards, cards_below) >= _MOST_OF_A_DECK
            is_new = cards > 0 and (is_second or is_between_decks)
        else:
            is_new = run.is_code and cards > 0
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
    if all(said.section is None and names.by_title(said.name) for said in run):
        return False  # they may be spells, by their titles
    return is_whole(run) or is_whole([said for said in run if said.place is not run[0].place])


def _may_be_title(statements: list[Statement], index: int) -> bool:
    """Whether a line with no count stands alone."""
    said = statements[index]
    is_uncounted = isinstance(said, Words) or (isinstance(said, Mention) and said.count is None)
    around = [*statements[max(0, index - 1) : index], *statements[index + 1 : index + 2]]
    return is_uncounted and all(isinstance(other, Blank) for other in around)


def _boundary(statements: list[Statement], end: int, start: int, *, labels_follow: bool) -> int:
    """Which of the lines between two lists go with the second: its labels, title and headings."""
    labels = [index for index in range(end, start) if isinstance(statements[index], Label)]
    if labels and labels_follow:
        return labels[-1] + 1
    while start > end and isinstance(statements[start - 1], Blank | Heading | Comment):
        start -= 1
    paragraphs = [at for at in range(end, start) if isinstance(statements[at - 1], Blank)]
    return min([*labels[:1], *paragraphs[-1:], start])


def _label_starts(statements: list[Statement]) -> list[int]:
    """Where a second name, or a second player, starts another deck."""
    last_card = max(
        (at for at, s in enumerate(statements) if isinstance(s, Mention | Code)), default=0
    )
    starts: list[int] = []
    values: dict[str, str] = {}
    since_cards: list[int] = []  # the labels below the last card so far
    has_cards = False
    for index, said in enumerate(statements):
        if isinstance(said, Mention | Code):
            since_cards, has_cards = [], True
        elif isinstance(said, Label):
            since_cards.append(index)
            is_repeat = values.get(said.word) == said.value and not (
                has_cards and index < last_card
            )
            if said.word in values and not is_repeat:
                starts.append(since_cards[0] if has_cards else index)
                values, has_cards = {}, False
            values[said.word] = said.value
    return starts


def _without_repeating_codes(decks: list[list[Statement]]) -> list[list[Statement]]:
    """A list and its own code are one deck, unless each has a name or a player."""
    kept = decks[:1]
    for deck in decks[1:]:
        pair = [*kept[-1], *deck]
        codes = [said for said in pair if isinstance(said, Code)]
        labels = [
            s.word if isinstance(s, Label) else "" for s in pair if isinstance(s, Label | Owner)
        ]
        if (
            len(codes) == 1
            and len(set(labels)) == len(labels)
            and _cards(codes[0].cards) == _cards(pair)
        ):
            kept[-1] = [Comment(said.place, "") if said in codes else said for said in pair]
        else:
            kept.append(deck)
    return kept


def _cards(statements: list[Statement]) -> tuple[object, Counter[object]]:
    """The first character, and the copies of each card."""
    mentions = [said for said in statements if isinstance(said, Mention)]
    copies = Counter[object]()
    for said in mentions:
        copies[said.found] += said.copies
    return next((said.found for said in mentions if said.is_character), None), copies


def _written_out(statements: list[Statement]) -> list[Statement]:
    return [
        one for said in statements for one in (said.cards if isinstance(said, Code) else [said])
    ]
