"""Whether a line of free text is a title, prose or an error, by the lines around it."""

import re

import attrs

from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_DECK, is_whole
from cardkit.rso.decks.mentions import Fault, Mention, Section, Statement, bad_line
from cardkit.rso.formats.context.listing import MOST_CHARACTERS, Listing, opening_lineup
from cardkit.rso.formats.context.remarks import fault_in
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.headings import CHANGE_WORDS, LEFT_OUT_WORDS, is_total
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.lines.notes import LEADER_WORD, without_remarks
from cardkit.rso.formats.lines.sentences import is_sentence
from cardkit.rso.formats.lines.typography import ID
from cardkit.rso.formats.statements import (
    Blank,
    Comment,
    EntryStart,
    FreeText,
    Heading,
    Label,
    Prose,
    Spare,
)


@attrs.define(eq=False, repr=False)
class _Position:
    """Where a line stands in its deck's list. Comments do not count as neighbours."""

    may_be_title: bool
    is_above_lineup: bool
    """Whether the line stands above the list, and the list opens with a whole lineup."""
    cards_above: int = 0
    before: Statement | None = None
    after: Statement | None = None
    next_line: Statement | None = None
    """The next line that is not blank."""

    def move_past(self, item: Statement) -> None:
        if isinstance(item, Mention) and item.found:
            self.is_above_lineup = False
            self.cards_above += 0 if item.is_character else item.copies
        if isinstance(item, Mention | Heading) or _is_title(item):
            self.may_be_title = False
        if not isinstance(item, Comment):
            self.before = item

    @property
    def touches_list(self) -> bool:
        is_beside = any(isinstance(s, Mention | Spare | Fault) for s in (self.before, self.after))
        return is_beside or self.is_under_heading

    @property
    def is_under_heading(self) -> bool:
        return isinstance(self.before, Heading) and self.before.section not in (None, Section.MAIN)

    @property
    def is_between_cards(self) -> bool:
        below = self.next_line
        return self.cards_above > 0 and isinstance(below, Mention) and not below.is_character


def with_free_text_settled(listing: Listing, names: Names) -> list[Statement]:
    """Make each line of free text a title, prose or an unknown card, and check the prose."""
    statements = listing.statements
    if len(statements) == len(listing.mentions):
        return statements
    is_above_lineup = is_whole(opening_lineup(listing.mentions))
    position = _Position(not any(map(_is_title, statements)), is_above_lineup)
    settled = []
    for item, following in zip(statements, _following(statements), strict=True):
        position.after, position.next_line = following
        if isinstance(item, FreeText):
            item = _free_text(item, position, listing, names)
        elif isinstance(item, Comment) and _may_head_spares(item, position):
            item = _unclear_heading(item)
        if not isinstance(item, Mention):
            item = fault_in(item, listing, names, is_below=position.cards_above > 0) or item
        position.move_past(item)
        settled.append(item)
    return settled


def _is_title(item: Statement) -> bool:
    return isinstance(item, Label) and not item.is_player


def _following(statements: list[Statement]) -> list[tuple[Statement | None, Statement | None]]:
    """For each statement, the next that is no comment, and the next that is not blank either."""
    after: Statement | None = None
    next_line: Statement | None = None
    following = []
    for item in reversed(statements):
        following.append((after, next_line))
        if not isinstance(item, Comment | EntryStart):
            after = item
            next_line = next_line if isinstance(item, Blank) else item
    return following[::-1]


def _free_text(item: FreeText, position: _Position, listing: Listing, names: Names) -> Statement:
    text = item.text
    if position.cards_above and is_total(text, names):
        return Heading(item.line)
    sentence, has_count = is_sentence(text), counts.has_count(text)
    is_counted = counts.has_signed_count(text) or counts.has_counted_card(text, names)
    if is_counted or (has_count and sentence and position.is_between_cards):
        return _unknown(item, position)
    # Many short names of people are one letter from a card's: Bob and Bomb.
    is_last = position.cards_above > 0 and not position.is_between_cards
    is_signature = is_last and re.fullmatch(r"[A-Za-z]{3,4}", text)
    has_lineup = is_whole(listing.lineup[:MOST_CHARACTERS])
    near = [] if is_signature else _near_cards(text, names)
    is_near = any(not (has_lineup and isinstance(card, Character)) for card in near)
    is_near |= bool(
        re.match(ID + r"(?![-/.年])", text) and (len(text) < 7 or names.by_id(text[:4]))
    )
    if position.is_above_lineup and not counts.starts_with_count(text):
        is_apart = not isinstance(position.after, Mention)
        if not is_near or (position.may_be_title and is_apart and not has_count):
            is_title = position.may_be_title and not (sentence or re.search(LEADER_WORD, text))
            return read_title(item.line) if is_title else Prose(item.line)
    if is_near or (has_count and not sentence):
        return _unknown(item, position)
    if _may_head_spares(item, position):
        return _unclear_heading(item)
    if sentence:
        stands_for_cards = position.is_under_heading and isinstance(position.next_line, Heading)
        return _unknown(item, position) if stands_for_cards else Prose(item.line)
    if position.may_be_title:
        return read_title(item.line)
    return _unknown(item, position) if position.touches_list else Prose(item.line)


def _may_head_spares(item: FreeText | Comment, position: _Position) -> bool:
    """Whether a line between cards may say that those below are not in the deck."""
    if not position.is_between_cards:
        return False
    opens_paragraph = isinstance(position.before, Blank)
    is_of_changes = bool(re.search(CHANGE_WORDS, item.text))
    if isinstance(item, Comment) or item.text.startswith("※"):
        is_heading = opens_paragraph and (is_of_changes or position.cards_above == WHOLE_DECK)
    else:
        heads_cards = opens_paragraph and isinstance(position.after, Mention)
        is_heading = (
            is_of_changes or item.text.endswith(":") or (heads_cards and is_sentence(item.text))
        )
    return bool(is_heading or re.search(LEFT_OUT_WORDS, item.text))


def _near_cards(text: str, names: Names) -> list[Card]:
    """The cards whose names the text, or a part of it between commas, nearly is."""
    parts = [
        text,
        *re.split(r"[,、;\t]", text, maxsplit=10),
        *(r for r, _ in without_remarks(text)),
    ]
    spellings = {counts.split_count(part.strip())[1] for part in parts}
    return [card for spelling in spellings for card in names.corrected(spelling)]


def _unclear_heading(item: FreeText | Comment) -> Fault:
    return bad_line(
        item.line,
        msg(
            "are the cards under {heading} in the deck? write Sideboard if they are not, or take "
            "this line out",
            heading=quoted(item.text),
        ),
    )


def _unknown(item: FreeText, position: _Position) -> Mention:
    advice = None
    if is_sentence(item.text):
        advice = msg("if it is only a remark, put # before it")
    elif position.may_be_title and not counts.starts_with_count(item.text):
        advice = msg("if {text} is the deck's name, put Name: before it", text=quoted(item.text))
    return Mention(item.line, (), 1, counts.split_count(item.text)[1], advice=advice)
