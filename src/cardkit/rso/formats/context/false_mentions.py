"""Lines that name a card and are none: a title, a subheading, a signature, a lineup said again."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise, takewhile
from operator import attrgetter

from cardkit.core.text import quoted
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.decks.collector import WHOLE_LINEUP, is_whole
from cardkit.rso.decks.mentions import Mention, Section, Statement, bad_line
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import Blank, FreeText, Heading, Label, Prose

_IS_CHARACTER = attrgetter("is_character")
_LINEUP_SECTIONS = (Section.CHARACTER, Section.LEADER, Section.SUPPORT)

Changes = dict[Statement, Statement]


def without_false_mentions(statements: list[Statement]) -> list[Statement]:
    """Replace each such mention by what it is. The evidence is a whole lineup without it."""
    listed = _Listed(statements)
    for rule in (
        _title,
        _printed_titles,
        _signature,
        _subheadings,
        _repeated_lineup,
        _odd_bullet,
        _quoted,
    ):
        if listed.mentions and (changes := rule(listed)):
            listed = _Listed([changes.get(mention, mention) for mention in listed.statements])
    return listed.statements


def opening_lineup(statements: Iterable[Statement]) -> list[Mention]:
    """The characters that stand before every other card."""
    mentions = (item for item in statements if isinstance(item, Mention))
    return list(takewhile(lambda item: item.is_character, mentions))


class _Listed:
    """One deck's statements, the mentions among them, and the characters among those."""

    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.mentions = [s for s in statements if isinstance(s, Mention)]
        self.lineup = [mention for mention in self.mentions if mention.is_character]


def _title(listed: _Listed) -> Changes:
    """A first line above a whole lineup is the deck's name, even if it is a card's."""
    first = listed.mentions[0]
    top = list(takewhile(lambda item: item.line is first.line, listed.mentions))
    start = listed.statements.index(first)
    above, below = listed.statements[:start], listed.statements[start + len(top) :]
    lineup = opening_lineup(below)
    if not is_whole(lineup) or any(map(_ends_the_top, above)):
        return {}
    levels = [(item.found, item.copies) for item in lineup]
    has_other_count = any(s.count is not None and (s.found, s.count) not in levels for s in top)
    if has_other_count or any(item.section not in (None, Section.CHARACTER) for item in top):
        return {}
    if not isinstance(below[0], Mention):
        return dict.fromkeys(top, Blank(first.line)) | {first: read_title(first.line)}
    cards = [item for item in listed.mentions[len(top) :] if not item.is_character]
    if first.count is None and cards and all(item.count is not None for item in cards):
        advice = "put Name: before it, or give its count"
        message = f"{quoted(first.line.text)} may be the deck's name; {advice}"
        return {first: bad_line(first.line, message, *first.found)}
    return {}


def _ends_the_top(item: Statement) -> bool:
    is_heading = isinstance(item, Heading) and item.section is not Section.MAIN
    return is_heading or (isinstance(item, Label) and not item.is_player)


def _printed_titles(listed: _Listed) -> Changes:
    """Words before a character's name are her printed title only in the lineup."""
    unsure = {s for s in listed.lineup if s.has_printed_title and s.section not in _LINEUP_SECTIONS}
    if not unsure:
        return {}
    lineup = [item for item in listed.lineup if item not in unsure or item.count is not None]
    others = unsure.difference(lineup) if is_whole(lineup) else unsure
    return {item: FreeText(item.line, plain(item.line.text)) for item in others}


def _signature(listed: _Listed) -> Changes:
    """A name alone below the list may be the writer's."""
    last, statements = listed.mentions[-1], listed.statements
    if last.count is not None or last.section is Section.LEADER or len(listed.mentions) == 1:
        return {}
    between = statements[statements.index(listed.mentions[-2]) + 1 : statements.index(last)]
    if not between or any(isinstance(item, Heading) for item in between):
        return {}
    is_fifth_character = last.is_character and is_whole(listed.lineup[:-1])
    is_after_words = any(isinstance(item, FreeText) for item in between)
    if is_fifth_character and is_after_words:
        return {last: Prose(last.line)}
    if is_fifth_character or is_after_words:
        message = f"{quoted(last.name)} may be a signature; give its count, or put # before it"
        return {last: bad_line(last.line, message, *last.found)}
    return {}


def _subheadings(listed: _Listed) -> Changes:
    """A character's name, alone or with a number in brackets, may head her cards."""
    if is_whole(listed.lineup):
        return {}
    headings = []
    for above, cards in pairwise(list(run) for _, run in groupby(listed.mentions, _IS_CHARACTER)):
        if _may_head(above[-1], cards):
            headings.append(above[-1])
    taken = set(headings)
    lineup = [item for item in listed.lineup if item not in taken]
    # The last character of a lineup stands above cards too.
    if headings and is_whole([*lineup, headings[0]]):
        lineup.append(headings.pop(0))
    has_line_for_each_copy = all(item.count is None and item.section is None for item in lineup)
    if has_line_for_each_copy or not is_whole(lineup):
        return {}
    members = {item.found for item in lineup}
    return {item: Heading(item.line) for item in headings if item.found in members}


def _may_head(item: Mention, cards: list[Mention]) -> bool:
    if not (item.found and isinstance(who := item.found[0], Character)):
        return False
    below = (card for mention in cards for card in mention.found if isinstance(card, DeckCard))
    has_her_cards = any(who.character in card.requires for card in below)
    is_level = item.count is not None and item.count <= WHOLE_LINEUP
    is_bracketed = plain(item.line.text).endswith(")")
    return has_her_cards and item.section is not Section.LEADER and (is_bracketed or not is_level)


def _repeated_lineup(listed: _Listed) -> Changes:
    """A whole lineup that is given twice, as in a form's question and again in its list."""
    half = len(listed.lineup) // 2
    first, second = listed.lineup[:half], listed.lineup[half:]
    if not is_whole(first) or first[-1].line is second[0].line:
        return {}
    if [(item.found, item.copies) for item in first] != [(s.found, s.copies) for s in second]:
        return {}
    is_marked = any(item.section is Section.LEADER for item in second)
    return {item: Heading(item.line) for item in (first if is_marked else second)}


def _odd_bullet(listed: _Listed) -> Changes:
    """A sign beside only one character, on a line of her own, may mark her as the leader."""
    lineup = listed.lineup
    if len(lineup) < 2 or any(
        mention.section in (Section.LEADER, Section.SUPPORT) for mention in lineup
    ):
        return {}
    signs = [
        re.findall(r"^(?:[●○◎◆■*]|\[x\])|\*$", mention.line.text.strip()) for mention in lineup
    ]
    odd = [
        mention for mention, sign in zip(lineup, signs, strict=True) if sign and sign != signs[0]
    ]
    if len(odd) != 1:
        return {}
    message = f"the sign beside {quoted(odd[0].name)} may mark the leader; write Leader"
    return {odd[0]: bad_line(odd[0].line, message, *odd[0].found)}


def _quoted(listed: _Listed) -> Changes:
    """A reply may quote a line of an earlier list."""
    lines = [item for item in listed.mentions if item.line.text[:1] == ">"]
    cards = [item for item in lines if not item.is_character]
    if not cards or len(cards) == len(listed.mentions) - len(listed.lineup):
        return {}
    message = "only some cards are quoted with >; take out this line, or its >"
    return {item: bad_line(item.line, message, *item.found) for item in cards}
