"""What a line that names no card is, by its surroundings: a title, prose or an error."""

import re

import attrs

from cardkit.core.names import fold
from cardkit.core.text import quoted
from cardkit.rso.cards import Character
from cardkit.rso.collector import is_whole
from cardkit.rso.formats import counts
from cardkit.rso.formats.headings import SPARE_WORDS
from cardkit.rso.formats.labels import read_title
from cardkit.rso.formats.lookalikes import opening_lineup
from cardkit.rso.formats.notes import LEADER_WORD, without_remarks
from cardkit.rso.formats.sentences import is_sentence
from cardkit.rso.formats.typography import ID, plain
from cardkit.rso.names import Names, every_name
from cardkit.rso.statements import (
    Blank,
    Comment,
    Fault,
    Heading,
    Label,
    Mention,
    Owner,
    Prose,
    Section,
    Spare,
    Statement,
    Words,
    bad_line,
)

_MOST_CHARACTERS = 8
_OF_SPARES = rf"(?i)(?<!no )(?:{SPARE_WORDS})(?!なし|無し)|not in the deck|使いません|使わない"
_OF_CHANGES = r"(?i)consider|thinking|swap|maybe|might|\bcut\b|検討|入れ?替|迷[っいう]"


@attrs.define(eq=False, repr=False)
class _Surroundings:
    """Where a line stands. Comments do not count as neighbours."""

    before: Statement | None
    after: Statement | None
    next_line: Statement | None
    """The next that is not blank."""
    may_be_title: bool
    is_above_lineup: bool
    """Whether it stands above the list, and that opens with a whole lineup."""
    is_below_cards: bool

    @property
    def touches_list(self) -> bool:
        return (
            isinstance(self.before, Mention | Spare | Fault)
            or isinstance(self.after, Mention | Spare | Fault)
            or self.is_under_heading
        )

    @property
    def is_under_heading(self) -> bool:
        return isinstance(self.before, Heading) and self.before.section not in (None, Section.MAIN)

    @property
    def is_between_cards(self) -> bool:
        below = self.next_line
        return self.is_below_cards and isinstance(below, Mention) and not below.is_character


def with_words_settled(statements: list[Statement], names: Names) -> list[Statement]:
    """Replace each line of mere words by a title, prose or a mention of an unknown card."""
    if {Words, Comment, Prose}.isdisjoint(map(type, statements)):
        return statements
    lineup = [s for s in statements if isinstance(s, Mention) and s.is_character]
    has_lineup = is_whole(lineup)
    may_be_title = not any(isinstance(s, Label) and not s.is_player for s in statements)
    is_above_lineup = is_whole(opening_lineup(statements))
    is_below_cards = False
    before: Statement | None = None
    settled = []
    for said, (after, next_line) in zip(statements, _following(statements), strict=True):
        if isinstance(said, Words | Comment):
            around = _Surroundings(
                before, after, next_line, may_be_title, is_above_lineup, is_below_cards
            )
            if isinstance(said, Words):
                said = _words(said, around, has_lineup, names)
            elif _may_head_spares(said, around):
                said = _unclear_heading(said)
        if isinstance(said, Prose | Comment):
            said = _other_leader(said, lineup) or said
        if isinstance(said, Mention) and said.found:
            is_above_lineup = False
            is_below_cards |= not said.is_character
        if isinstance(said, Mention | Heading) or (isinstance(said, Label) and not said.is_player):
            may_be_title = False
        if not isinstance(said, Comment):
            before = said
        settled.append(said)
    return settled


def _following(statements: list[Statement]) -> list[tuple[Statement | None, Statement | None]]:
    """For each statement, the next that is no comment, and the next that is not blank either."""
    after: Statement | None = None
    next_line: Statement | None = None
    following = []
    for said in reversed(statements):
        following.append((after, next_line))
        if not isinstance(said, Comment | Owner):
            after = said
            next_line = next_line if isinstance(said, Blank) else said
    return following[::-1]


def _words(said: Words, around: _Surroundings, has_lineup: bool, names: Names) -> Statement:
    text = said.text
    sentence = is_sentence(text)
    has_sure_count = counts.has_signed_count(text) or counts.has_count_with_name(text, names)
    has_count = counts.has_count(text)
    if has_sure_count or (has_count and sentence and around.is_between_cards):
        return _unknown(said, around)
    is_near = _is_near_a_card(text, names, characters=not has_lineup)
    if around.is_above_lineup and not counts.starts_with_count(text):
        is_apart = not isinstance(around.after, Mention)
        if not is_near or (around.may_be_title and is_apart and not has_count):
            return (
                read_title(said.place)
                if around.may_be_title and not (sentence or re.search(LEADER_WORD, text))
                else Prose(said.place)
            )
    if is_near or (has_count and not sentence):
        return _unknown(said, around)
    if _may_head_spares(said, around):
        return _unclear_heading(said)
    if sentence:
        stands_for_cards = around.is_under_heading and isinstance(around.next_line, Heading)
        return _unknown(said, around) if stands_for_cards else Prose(said.place)
    if around.may_be_title:
        return read_title(said.place)
    return _unknown(said, around) if around.touches_list else Prose(said.place)


def _may_head_spares(said: Words | Comment, around: _Surroundings) -> bool:
    """Whether a line between cards may say that those below are not in the deck."""
    if not around.is_between_cards:
        return False
    opens_paragraph = isinstance(around.before, Blank)
    if isinstance(said, Comment) or said.text.startswith("※"):
        is_of_changes = opens_paragraph and bool(re.search(_OF_CHANGES, said.text))
    else:
        is_heading = (
            opens_paragraph and isinstance(around.after, Mention) and is_sentence(said.text)
        )
        is_of_changes = is_heading or bool(re.search(f"{_OF_CHANGES}|:$", said.text))
    return bool(is_of_changes or re.search(_OF_SPARES, said.text))


def _is_near_a_card(text: str, names: Names, *, characters: bool) -> bool:
    """Whether the text, or a part of it between commas, is a card's name or nearly one."""
    if re.match(ID + r"(?![-/.年])", text) and (len(text) < 7 or names.by_id(text[:4])):
        return True
    parts = [
        text,
        *re.split(r"[,、;\t]", text, maxsplit=10),
        *(r for r, _ in without_remarks(text)),
    ]
    near = (names.corrected(counts.without_count(part.strip())) for part in dict.fromkeys(parts))
    return any(characters or not isinstance(card, Character) for cards in near for card in cards)


def _other_leader(said: Statement, lineup: list[Mention]) -> Fault | None:
    """A line that is passed over, and may name another leader than the list does."""
    typed = said.place[1].strip()
    if not 1 < len(lineup) <= _MOST_CHARACTERS or not re.search(LEADER_WORD, plain(typed)):
        return None
    able = [mention for mention in lineup if mention.section is not Section.SUPPORT] or lineup
    leader = next((mention for mention in able if mention.section is Section.LEADER), able[0])
    text = fold(typed)
    for card in (card for mention in lineup for card in mention.found if card not in leader.found):
        if any(fold(name) in text for name in every_name(card)):
            message = f"{quoted(typed)} may choose the leader; write Leader: and her name"
            return bad_line(said.place, message, card)
    return None


def _unclear_heading(said: Words | Comment) -> Fault:
    advice = "write Sideboard if they are not, or take this line out"
    return bad_line(said.place, f"are the cards under {quoted(said.text)} in the deck? {advice}")


def _unknown(said: Words, around: _Surroundings) -> Mention:
    advice = ""
    if is_sentence(said.text):
        advice = " (if it is only a remark, put # before it)"
    elif around.may_be_title and not counts.starts_with_count(said.text):
        advice = f" (if {quoted(said.text)} is the deck's name, put Name: before it)"
    return Mention(said.place, (), 1, counts.without_count(said.text), advice=advice)
