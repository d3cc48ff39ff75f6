"""The forms in which a line gives cards. Each function tries one, and gives nothing if it fails."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from cardkit.core.text import quoted
from cardkit.rso.cards.card import Character
from cardkit.rso.cards.names import Names, is_group_name
from cardkit.rso.decks.lineup_parser import LEADER_MARK, LEVEL_MARK, checked, split_lineup
from cardkit.rso.decks.mentions import Mention, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.cells import Cell, read_cell
from cardkit.rso.formats.lines.headings import section_in
from cardkit.rso.formats.lines.notes import with_notes, without_remarks
from cardkit.rso.formats.lines.typography import ID

MANY_IDS = 8
_MOST_ON_A_LINE = 200
_SURELY_SPARE = r"(?i)side|sb|board|spare|サイド|予備"
_MARKED = rf"(?i)(?:({LEADER_MARK})[ :]*+)?{LEVEL_MARK}(\d{{1,3}}) ++(.+)"
_NUMBERED = r"(?i)(?:no\.? ?\d{1,3}[.:\s]|\(?\d{1,3}(?:[.:](?!\d+ )|\)))\s*+(.+)"
_BETWEEN_CARDS = (
    r"[,、;/](?![^《≪]{0,40}[》≫])|・(?=\s*\d{0,3}[x×枚]?[《≪])|(?<=[x×]\d) +|(?<=\d枚)[ ・]+"
)


def counted_card(text: str, line: SourceLine, names: Names) -> Mention | None:
    """`3 name`."""
    match = counts.COUNT_FIRST.fullmatch(text)
    if match and (found := names.find(name := match[2])):
        return Mention(line, found, int(match[1]), name)
    return None


def one_card(text: str, line: SourceLine, names: Names) -> Mention | None:
    """`3 name`, `name`, `name x3` or `Leader Lv3 name`. A name may start or end with a number."""
    if mention := counted_card(text, line, names):
        return mention
    if found := names.find(text):
        return Mention(line, found, None, text)
    if (last := counts.count_last(text)) and (found := names.find(last[1])):
        return Mention(line, found, *last)
    if (match := re.fullmatch(_MARKED, text)) and (found := names.character(match[3])):
        section = Section.LEADER if match[1] else Section.CHARACTER
        return Mention(line, found, int(match[2]), match[3], section)
    return None


def known_cards(text: str, line: SourceLine, names: Names) -> Sequence[Mention]:
    """One card, a line of ids, or a lineup whose every name is known."""
    if mention := one_card(text, line, names):
        return [mention]
    if ids := id_list(text, line, names):
        return ids
    lineup = _lineup(text, line, names)
    is_known = all(mention.found and not mention.has_printed_title for mention in lineup)
    return lineup if is_known else ()


def other_cards(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """The forms that rest on ignoring some of the text, or that hold an unknown name."""
    return (
        _numbered(text, line, names)
        or _remarked(text, line, names)
        or _several(text, line, names)
        or _titled(text, line, names)
        or _loose_lineup(text, line, names)
    )


def id_list(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """An id for each copy. Among many, a word that is no id is a mistyped one."""
    words = re.findall(r"[^\s,、]+", text.strip('"“”[]'))
    slips = len(words) // 4 if len(words) >= MANY_IDS and ":" not in text else 0
    no_ids = (word for word in words if not (names.by_id(word) or re.fullmatch(ID, word)))
    others = list(islice(no_ids, slips + 1))
    if len(words) < 2 or len(others) > slips:
        return []
    if any(map(names.by_name, others)):  # a name may stand beside its id, and is then no copy
        return []
    return [Mention(line, names.find(id), count, id) for id, count in Counter(words).items()]


def _lineup(text: str, line: SourceLine, names: Names) -> list[Mention]:
    if text.startswith('"') and text.count('"') == 1:
        return []  # a cell that goes on over the next lines
    lineup = split_lineup(text.strip('"'), line, names)
    if len(lineup) == 1 and lineup[0].count is None and lineup[0].section is Section.CHARACTER:
        return []  # `Alice,` may be a row with empty cells
    if len(lineup) > 1 and any(
        mention.count is None and names.by_id(mention.name) for mention in lineup
    ):
        return []  # an id and its name, in two cells
    return lineup


def _several(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """`3 name, 2 name` or `《name》3枚・《name》2枚`. Each has a count or stands in brackets."""
    pieces = [part for piece in re.split(_BETWEEN_CARDS, text) for part in _by_brackets(piece)]
    several = []
    if len(pieces) > _MOST_ON_A_LINE:
        return []
    for piece in filter(None, map(str.strip, pieces)):
        mention = one_card(piece, line, names)
        is_listed = mention.count is not None if mention else counts.has_count(piece)
        if not (is_listed or piece[0] in "《≪"):
            return []
        several.append(mention or Mention(line, (), 1, counts.without_count(piece)))
    known = [mention for mention in several if mention.found and not mention.is_character]
    return several if len(several) > 1 and 2 * len(known) >= len(several) else []


def _by_brackets(text: str) -> list[str]:
    """Cut between bracketed names, so that each keeps its count."""
    if not text.lstrip().startswith(("《", "≪")):
        return re.split(r"(?<=[》≫])(?=[^《≪]{0,9}[《≪])", text)
    if re.search(r" \d[x×枚]?[《≪]", text):  # the count could be either card's
        return [text]
    return re.split(r"(?=[《≪])", text)


def _numbered(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """`1. 3 name`."""
    match = re.fullmatch(_NUMBERED, text)
    if match is None:
        return ()
    item = known_cards(match[1], line, names) or _remarked(match[1], line, names)
    if len(item) == 1 and isinstance(item[0], Mention) and item[0].count is None:
        message = (
            f"the number before {quoted(match[1])} may be its place or its count; add x1 or x3"
        )
        return [bad_line(line, message, *item[0].found)]
    return item


def _remarked(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """`3 name (new)`, `name ×3 ←お試し`."""
    for rest, remarks in islice(without_remarks(text), 12):
        if cards := known_cards(rest, line, names):
            *others, last = cards
            notes = [read_cell(remark, names) for remark in remarks]
            if remark := next((n.text for n in notes if _is_doubtful(n, last, names)), None):
                message = (
                    f"{quoted(remark)} may change the card or its count; put # before a remark"
                )
                return [bad_line(line, message, *last.found)]
            return [*others, with_notes(last, notes, names)]
    return ()


def _is_doubtful(note: Cell, mention: Mention, names: Names) -> bool:
    """Whether a remark may change the card, its count, or whether it is in the deck."""
    remark = note.text
    if note.section is Section.SPARE:
        return not re.search(_SURELY_SPARE, remark)  # `(maybe)` could be on its way in or out
    if note.section is Section.MAIN:
        return mention.is_character  # to some, the main character is the leader
    if note.section or re.fullmatch(r"(?i)set ?\d+|第?\d+[弾幕]", remark):
        return False
    if note.number is not None:
        return mention.is_character or not remark.lower().startswith("lv")
    has_count = counts.has_count(remark) or counts.has_signed_count(remark)
    if mention.count is None and (has_count or re.search(r"(?i)\b(?:two|three|playset)\b", remark)):
        return True
    return bool(
        re.search(r"[x×] ?\d$|\d枚に変更|changed? to \d|^\+$", remark)  # two cards differ by +
        or counts.has_count_with_name(remark, names)
        or any(is_group_name(card, mention.name) for card in mention.found)
    )


def _titled(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """`3《普通の魔法使い 霧雨魔理沙》`: one character, after her printed title."""
    first = counts.COUNT_FIRST.fullmatch(text)
    count, name = (int(first[1]), first[2]) if first else counts.count_last(text) or (None, text)
    # A sign that joins a lineup is no part of a title.
    if re.search(rf"(?i)[\d,/+、;&\t|:]|(?<![a-z]){LEADER_MARK}|サポート", name):
        return []
    found = names.after_printed_title(name)
    section = Section.CHARACTER if name[0] in "《≪" else None
    return [Mention(line, found, count, name, section, has_printed_title=True)] if found else []


def _loose_lineup(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """A lineup with printed titles or mistyped names. Other words make a row or a sentence."""
    lineup = _lineup(text, line, names)
    unknown = [mention for mention in lineup if not mention.found]
    if unknown and section_in(unknown[0].name):
        return ()  # a row that starts with its label
    if len(unknown) < len(lineup):
        is_lineup = len(lineup) > 2 * len(unknown) or all(
            mention.count is not None or _is_near_a_character(mention, names) for mention in unknown
        )
    else:
        is_marked = len(lineup) == 1 and re.match(rf"(?i){LEADER_MARK} *(?::|{LEVEL_MARK})", text)
        is_lineup = bool(is_marked) or all(
            (mention.count is not None or mention.section is Section.LEADER)
            and _is_near_a_character(mention, names)
            for mention in lineup
        )
    if not is_lineup:
        return ()
    # With no count or mark, words before a name may as well be a sentence.
    unsure = [s for s in lineup if s.has_printed_title and s.count is None and len(lineup) < 3]
    unsure = [mention for mention in unsure if mention.section is Section.CHARACTER]
    return checked((s.under(None) if s in unsure else s for s in lineup), names)


def _is_near_a_character(mention: Mention, names: Names) -> bool:
    return any(isinstance(card, Character) for card in names.corrected(mention.name))
