"""Lines that name a card and are none: a title, a subheading, a signature, a lineup said again."""

from itertools import pairwise, takewhile

from cardkit.core.text import quoted
from cardkit.rso.cards import Character, DeckCard
from cardkit.rso.collector import is_whole
from cardkit.rso.formats.labels import read_title
from cardkit.rso.formats.typography import plain
from cardkit.rso.statements import (
    Blank,
    Heading,
    Label,
    Mention,
    Prose,
    Section,
    Statement,
    Words,
    bad_line,
)

Changes = dict[Statement, Statement]


def without_lookalikes(statements: list[Statement]) -> list[Statement]:
    """Replace each such mention by what it is. The evidence is a lineup that is whole without it."""
    for rule in (_title, _printed_titles, _signature, _subheadings, _repeated_lineup):
        mentions = [
            s for s in statements if isinstance(s, Mention) and s.section is not Section.SPARE
        ]
        if mentions and (changes := rule(statements, mentions)):
            statements = [changes.get(said, said) for said in statements]
    return statements


def opening_lineup(statements: list[Statement]) -> list[Mention]:
    """The characters that stand before every other card."""
    mentions = (said for said in statements if isinstance(said, Mention))
    return list(takewhile(lambda said: said.is_character, mentions))


def _title(statements: list[Statement], mentions: list[Mention]) -> Changes:
    """A first line above a whole lineup is the deck's name, even if it is a card's."""
    line = list(takewhile(lambda said: said.place is mentions[0].place, mentions))
    start = statements.index(line[0])
    below = statements[start + len(line) :]
    if not is_whole(lineup := opening_lineup(below)) or any(
        isinstance(said, Heading) or (isinstance(said, Label) and not said.is_player)
        for said in statements[:start]
    ):
        return {}
    levels = [(said.found, said.copies) for said in lineup]
    if any(said.section not in (None, Section.CHARACTER) for said in line) or not all(
        said.count is None or (said.found, said.count) in levels for said in line
    ):
        return {}
    place = line[0].place
    if not isinstance(below[0], Mention):
        return dict.fromkeys(line, Blank(place)) | {line[0]: read_title(place)}
    cards = [said for said in mentions[len(line) :] if not said.is_character]
    if line[0].count is None and cards and all(said.count is not None for said in cards):
        message = (
            f"{quoted(place[1])} may be the deck's name; put Name: before it, or give its count"
        )
        return {line[0]: bad_line(place, message, *line[0].found)}
    return {}


def _printed_titles(statements: list[Statement], mentions: list[Mention]) -> Changes:
    """Words before a character's name are her printed title only in the lineup."""
    unsure = [s for s in mentions if s.has_printed_title and s.section not in _LINEUP_SECTIONS]
    if not unsure:
        return {}
    lineup = [s for s in mentions if s.is_character and (s not in unsure or s.count is not None)]
    kept = set(lineup) if is_whole(lineup) else set()
    return {said: Words(said.place, plain(said.place[1])) for said in unsure if said not in kept}


_LINEUP_SECTIONS = (Section.CHARACTER, Section.LEADER, Section.SUPPORT)


def _signature(statements: list[Statement], mentions: list[Mention]) -> Changes:
    """A name alone below the list may be the writer's."""
    *others, last = mentions
    if last.count is not None or last.section is Section.LEADER or not others:
        return {}
    between = statements[statements.index(others[-1]) + 1 : statements.index(last)]
    if not between or any(isinstance(said, Heading) for said in between):
        return {}
    is_spare_character = last.is_character and is_whole([s for s in others if s.is_character])
    if is_spare_character and any(isinstance(said, Words) for said in between):
        return {last: Prose(last.place)}
    if is_spare_character or isinstance(between[-1], Words):
        message = f"{quoted(last.name)} may be a signature; give its count, or put # before it"
        return {last: bad_line(last.place, message, *last.found)}
    return {}


def _subheadings(statements: list[Statement], mentions: list[Mention]) -> Changes:
    """A character's name, alone or with a number in brackets, may head her cards."""
    headings = [
        said
        for said, below in pairwise(mentions)
        if (said.count is None or plain(said.place[1]).endswith(")"))
        and said.section is not Section.LEADER
        and said.found
        and below.found
        and isinstance(who := said.found[0], Character)
        and isinstance(card := below.found[0], DeckCard)
        and who.character in card.requires
    ]
    if not headings:
        return {}
    taken = set(headings)
    lineup = [said for said in mentions if said.is_character and said not in taken]
    # The last character of a lineup stands above cards too.
    if not is_whole(lineup) and is_whole([*lineup, headings[0]]):
        lineup.append(headings.pop(0))
    elif all(said.count is None and said.section is None for said in lineup):
        return {}  # a line for each copy
    members = {said.found for said in lineup} if is_whole(lineup) else set()
    return {said: Heading(said.place) for said in headings if said.found in members}


def _repeated_lineup(statements: list[Statement], mentions: list[Mention]) -> Changes:
    """A whole lineup that is given twice, as in a form's question and again in its list."""
    lineup = [said for said in mentions if said.is_character]
    first, second = lineup[: len(lineup) // 2], lineup[len(lineup) // 2 :]
    if not (is_whole(first) and is_whole(second)) or first[-1].place is second[0].place:
        return {}
    if any((a.found, a.copies) != (b.found, b.copies) for a, b in zip(first, second, strict=False)):
        return {}
    is_marked = any(said.section is Section.LEADER for said in second)
    return {said: Heading(said.place) for said in (first if is_marked else second)}
