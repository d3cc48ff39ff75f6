"""What a line that names no card is, by its surroundings: a title, prose or an error."""

import re

import attrs

from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Names, every_name
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.mentions import Fault, Mention, Section, Statement, bad_line
from cardkit.rso.formats.context.false_mentions import opening_lineup
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.headings import SPARE_WORDS
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.lines.notes import LEADER_WORD, without_remarks
from cardkit.rso.formats.lines.sentences import is_sentence
from cardkit.rso.formats.lines.typography import ID, plain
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


def with_free_text_settled(statements: list[Statement], names: Names) -> list[Statement]:
    """Replace each line of mere words by a title, prose or a mention of an unknown card."""
    if {FreeText, Comment, Prose}.isdisjoint(map(type, statements)):
        return statements
    lineup = [s for s in statements if isinstance(s, Mention) and s.is_character]
    has_lineup = is_whole(lineup)
    may_be_title = not any(isinstance(s, Label) and not s.is_player for s in statements)
    is_above_lineup = is_whole(opening_lineup(statements))
    is_below_cards = False
    before: Statement | None = None
    settled = []
    for item, (after, next_line) in zip(statements, _following(statements), strict=True):
        if isinstance(item, FreeText | Comment):
            around = _Surroundings(
                before, after, next_line, may_be_title, is_above_lineup, is_below_cards
            )
            if isinstance(item, FreeText):
                item = _words(item, around, has_lineup, names)
            elif _may_head_spares(item, around):
                item = _unclear_heading(item)
        if isinstance(item, Prose | Comment):
            item = _other_leader(item, lineup) or item
        if isinstance(item, Mention) and item.found:
            is_above_lineup = False
            is_below_cards |= not item.is_character
        if isinstance(item, Mention | Heading) or (isinstance(item, Label) and not item.is_player):
            may_be_title = False
        if not isinstance(item, Comment):
            before = item
        settled.append(item)
    return settled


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


def _words(item: FreeText, around: _Surroundings, has_lineup: bool, names: Names) -> Statement:
    text = item.text
    sentence = is_sentence(text)
    has_sure_count = counts.has_signed_count(text) or counts.has_count_with_name(text, names)
    has_count = counts.has_count(text)
    if has_sure_count or (has_count and sentence and around.is_between_cards):
        return _unknown(item, around)
    # Many short names of people are one letter from a card's: Bob and Bomb.
    is_signature = re.fullmatch(r"[A-Za-z]{3,4}", text) and not around.is_between_cards
    is_near = not (is_signature and around.is_below_cards) and _is_near_a_card(
        text, names, characters=not has_lineup
    )
    if around.is_above_lineup and not counts.starts_with_count(text):
        is_apart = not isinstance(around.after, Mention)
        if not is_near or (around.may_be_title and is_apart and not has_count):
            return (
                read_title(item.line)
                if around.may_be_title and not (sentence or re.search(LEADER_WORD, text))
                else Prose(item.line)
            )
    if is_near or (has_count and not sentence):
        return _unknown(item, around)
    if _may_head_spares(item, around):
        return _unclear_heading(item)
    if sentence:
        stands_for_cards = around.is_under_heading and isinstance(around.next_line, Heading)
        return _unknown(item, around) if stands_for_cards else Prose(item.line)
    if around.may_be_title:
        return read_title(item.line)
    return _unknown(item, around) if around.touches_list else Prose(item.line)


def _may_head_spares(item: FreeText | Comment, around: _Surroundings) -> bool:
    """Whether a line between cards may say that those below are not in the deck."""
    if not around.is_between_cards:
        return False
    opens_paragraph = isinstance(around.before, Blank)
    if isinstance(item, Comment) or item.text.startswith("※"):
        is_of_changes = opens_paragraph and bool(re.search(_OF_CHANGES, item.text))
    else:
        is_heading = (
            opens_paragraph and isinstance(around.after, Mention) and is_sentence(item.text)
        )
        is_of_changes = is_heading or bool(re.search(f"{_OF_CHANGES}|:$", item.text))
    return bool(is_of_changes or re.search(_OF_SPARES, item.text))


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


def _other_leader(item: Statement, lineup: list[Mention]) -> Fault | None:
    """A line that is passed over, and may name another leader than the list does."""
    typed = item.line.text.strip()
    if not 1 < len(lineup) <= _MOST_CHARACTERS or not re.search(LEADER_WORD, plain(typed)):
        return None
    able = [mention for mention in lineup if mention.section is not Section.SUPPORT] or lineup
    leader = next((mention for mention in able if mention.section is Section.LEADER), able[0])
    text = plain(typed)
    for card in leader.found:  # her name may hold another's, or be the group's
        text = re.sub(_any_name(card, shortest=2), " ", text)
    for card in (card for mention in lineup for card in mention.found if card not in leader.found):
        if re.search(_any_name(card, shortest=1), text):
            message = f"{quoted(typed)} may choose the leader; write Leader: and her name"
            return bad_line(item.line, message, card)
    return None


def _any_name(card: Card, shortest: int) -> str:
    """A pattern for a card's names as whole words. One kana is too common to count."""
    names = (plain(name) for name in every_name(card) if not re.fullmatch("[ぁ-ヶ]", name))
    longest_first = sorted((name for name in names if len(name) >= shortest), key=len, reverse=True)
    return rf"(?i)(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"


def _unclear_heading(item: FreeText | Comment) -> Fault:
    advice = "write Sideboard if they are not, or take this line out"
    return bad_line(item.line, f"are the cards under {quoted(item.text)} in the deck? {advice}")


def _unknown(item: FreeText, around: _Surroundings) -> Mention:
    advice = ""
    if is_sentence(item.text):
        advice = " (if it is only a remark, put # before it)"
    elif around.may_be_title and not counts.starts_with_count(item.text):
        advice = f" (if {quoted(item.text)} is the deck's name, put Name: before it)"
    return Mention(item.line, (), 1, counts.without_count(item.text), advice=advice)
