"""The forms in which a line gives characters. Each function gives nothing if its form fails."""

import re
from collections.abc import Sequence

from cardkit.rso.cards.card import Character
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.lineup_parser import (
    LEADER_MARK,
    LEVEL_MARK,
    SUPPORT_MARK,
    only_characters,
    split_lineup,
)
from cardkit.rso.decks.mentions import Mention, Section, SourceLine, Statement
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.headings import read_heading, section_in
from cardkit.rso.formats.lines.notes import LEADER_WORD
from cardkit.rso.formats.lines.sentences import is_sentence

_BEFORE_NAME = (
    rf"(?i)(?:(?<![a-z]){LEADER_MARK}[ :]?)?(?:{LEVEL_MARK}\d ?|(?<![\d#.])\d ?[x×]? ?)?$"
)
_AFTER_NAME = rf"(?i)^(?: ?\(?(?:{LEVEL_MARK}|[x×] ?)?\d++\)?)?(?: ?\({LEADER_MARK}\))?"
_LONGEST_SENTENCE = 300
_SEPARATORS = tuple(",/+、;&\t|")


def known_lineup(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """A lineup whose every name is known."""
    lineup = _lineup(text, line, names)
    is_known = all(mention.found and not mention.has_printed_title for mention in lineup)
    return lineup if is_known else []


def titled_character(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """`3《普通の魔法使い 霧雨魔理沙》`: one character, after her printed title."""
    count, name = counts.split_count(text)
    # A sign that joins a lineup is no part of a title.
    if re.search(rf"(?i)[\d,/+、;&\t|:]|(?<![a-z]){LEADER_MARK}|サポート", name):
        return []
    found = names.after_printed_title(name)
    section = Section.CHARACTER if name[0] in "《≪" else None
    return [Mention(line, found, count, name, section, has_printed_title=True)] if found else []


def inexact_lineup(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """A lineup with printed titles or mistyped names. Other words make a row or a sentence."""
    lineup = _lineup(text, line, names)
    unknown = [mention for mention in lineup if not mention.found]
    if unknown and section_in(unknown[0].name):
        return ()  # a row that starts with its label
    if len(unknown) < len(lineup):
        is_lineup = len(lineup) > 2 * len(unknown) or all(
            mention.count is not None or _is_near(mention.name, names) for mention in unknown
        )
    else:
        is_marked = len(lineup) == 1 and re.match(rf"(?i){LEADER_MARK} *(?::|{LEVEL_MARK})", text)
        is_lineup = bool(is_marked) or all(
            (mention.count is not None or mention.section is Section.LEADER)
            and _is_near(mention.name, names)
            for mention in lineup
        )
    for mention in lineup if len(lineup) < 3 else ():
        # With no count or mark, words before a name may as well be a sentence.
        if mention.has_printed_title and (mention.count, mention.section) == (
            None,
            Section.CHARACTER,
        ):
            mention.section = None
    return only_characters(lineup, names) if is_lineup else ()


def lineup_within(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """A whole lineup among words that cannot change it: `Team: 霊3紫1`, `I play Marisa 4.`"""
    is_open_cell = text.count('"') % 2
    if len(text) > _LONGEST_SENTENCE or is_open_cell or counts.starts_with_count(text):
        return []
    if not (spans := [span for span in names.within(text) if isinstance(span[2][0], Character)]):
        return []
    before = re.sub(_BEFORE_NAME, "", text[: spans[0][0]])
    after = re.sub(_AFTER_NAME, "", text[spans[-1][1] :])
    lineup = known_lineup(text[len(before) : len(text) - len(after)], line, names)
    before, after = before.rstrip(" :"), after.lstrip(" :")
    is_among_names = before.endswith(_SEPARATORS) or after.startswith(_SEPARATORS)
    if not is_whole(lineup) or (is_among_names and not is_sentence(text)):
        return []
    return [] if _may_change(before, names) or _may_change(after, names) else lineup


def _may_change(words: str, names: Names) -> bool:
    """Whether the words beside a lineup may be a mark, a card or a mistyped character."""
    return bool(
        re.search(rf"{LEADER_WORD}|{SUPPORT_MARK}|\bmain\b|メイン", words)
        or (counts.has_count(words) and not read_heading(words))
        or counts.has_counted_card(words, names)
        or _is_near(words, names)
    )


def _lineup(text: str, line: SourceLine, names: Names) -> list[Mention]:
    if text.startswith('"') and text.count('"') == 1:
        return []  # a cell that goes on over the next lines
    lineup = split_lineup(text.strip('"'), line, names)
    if len(lineup) == 1 and lineup[0].count is None and lineup[0].section is Section.CHARACTER:
        return []  # `Alice,` may be a row with empty cells
    if len(lineup) > 1 and any(item.count is None and names.by_id(item.name) for item in lineup):
        return []  # an id and its name, in two cells
    return lineup


def _is_near(name: str, names: Names) -> bool:
    return any(isinstance(card, Character) for card in names.corrected(name))
