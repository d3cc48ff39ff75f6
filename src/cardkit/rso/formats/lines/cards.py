"""The forms in which a line gives cards. Each function tries one, and gives nothing if it fails."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.cards.names import Names, is_group_name
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.mentions import Mention, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.cells import Cell, read_cell
from cardkit.rso.formats.lines.lineups import inexact_lineup, known_lineup, titled_character
from cardkit.rso.formats.lines.notes import with_notes, without_remarks
from cardkit.rso.formats.lines.typography import ID

MANY_IDS = 8
_MOST_ON_A_LINE = 200
_SURELY_SPARE = r"(?i)side|sb|board|spare|サイド|予備"
_CHANGE = r"[x×] ?\d$|に変更|\d枚にし|(?:changed? to|now) \d|^\+"  # two cards differ by a +
_NUMBERED = r"(?i)(?:no\.? ?\d{1,3}[.:\s]|[(\[【]?\d{1,3}(?:\.?[)\]】、]|[.:](?!\d+ )| - ))\s*+(.+)"
_BETWEEN_CARDS = r"""(?x) [,、;/|] (?![^《≪]{0,40}[》≫]) | \ \+\  | (?:です)?[.。]$
    | ・(?=\s*\d{0,3}[x×枚]?[《≪]) | (?<=[x×]\d)\ + | (?<=\d枚)[\ ・]+"""


def counted_card(text: str, line: SourceLine, names: Names) -> Mention | None:
    """`3 name`."""
    match = counts.COUNT_FIRST.fullmatch(text)
    if match and (found := names.find(name := match[2])):
        return Mention(line, found, int(match[1]), name)
    return None


def _one_card(text: str, line: SourceLine, names: Names) -> Mention | None:
    """`3 name`, `name`, `name x3` or `Leader Lv3 name`. A name may start or end with a number."""
    if mention := counted_card(text, line, names):
        return mention
    if found := names.find(text):
        return Mention(line, found, None, text)
    if (last := counts.count_last(text)) and (
        found := names.find(last[1]) or names.find(last[1].removesuffix("を"))
    ):
        return Mention(line, found, *last)
    if last and last[0] < 0 and (found := names.find(f"{last[1]}-")):  # `奇跡 -乾-3`
        return Mention(line, found, -last[0], f"{last[1]}-")
    return None


def known_cards(text: str, line: SourceLine, names: Names) -> Sequence[Mention]:
    """One card, a line of ids, or a lineup whose every name is known."""
    if mention := _one_card(text, line, names):
        return [mention]
    return id_list(text, line, names) or known_lineup(text, line, names)


def other_cards(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """The forms that ignore some of the text, or that hold an unknown name."""
    return (
        _numbered(text, line, names)
        or _remarked(text, line, names)
        or _several(text, line, names)
        or titled_character(text, line, names)
        or inexact_lineup(text, line, names)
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


def _several(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """`3 name, 2 name` or `《name》3枚・《name》2枚`. Each has a count or stands in brackets."""
    pieces = [part.strip() for piece in _pieces(text, names) for part in _by_brackets(piece)]
    if len(pieces) > _MOST_ON_A_LINE:
        return []
    several = []
    for piece in filter(None, pieces):
        mention = _one_card(piece, line, names)
        is_listed = mention.count is not None if mention else counts.has_count(piece)
        if not (is_listed or piece[0] in "《≪"):
            return []
        several.append(mention or Mention(line, (), 1, counts.split_count(piece)[1]))
    known = [mention for mention in several if mention.found and not mention.is_character]
    return several if len(several) > 1 and 2 * len(known) >= len(several) else []


def _pieces(text: str, names: Names) -> Iterator[str]:
    """Cut a text between its cards. A comma within a known name is no cut."""
    gaps = list(re.finditer(_BETWEEN_CARDS, text))
    spans = names.within(text) if gaps else []
    in_names = {at for start, end, _ in spans for at in range(start, end)}
    start = 0
    for gap in gaps:
        if gap.start() not in in_names:
            yield text[start : gap.start()]
            start = gap.end()
    yield text[start:]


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
        message = msg(
            "the number before {name} may be its place or its count; add x1 or x3",
            name=quoted(match[1]),
        )
        return [bad_line(line, message, *item[0].found)]
    return item


def _remarked(text: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """`3 name (new)`, `name ×3 ←お試し`, `Alice 1, Marisa 3 (leader: Marisa)`."""
    for rest, remarks in islice(without_remarks(text), 12):
        if cards := known_cards(rest, line, names):
            *others, last = cards
            if "\t" in text and (others or last.count is None):
                return ()  # a row of a table
            leader = known_lineup(remarks[0], line, names) if len(remarks) == 1 else []
            if (
                is_whole(cards)
                and last.is_character
                and [item.section for item in leader] == [Section.LEADER]
            ):
                return [*cards, *leader]
            notes = [read_cell(remark, names) for remark in remarks]
            if remark := next((n.text for n in notes if _is_doubtful(n, last, names)), None):
                message = msg(
                    "{remark} may change the card or its count; put # before a remark",
                    remark=quoted(remark),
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
    if mention.count is None and re.search(
        r"(?i)[1-4]|[一二三四]枚|\b(?:two|three|playset)\b", remark
    ):
        return True
    return bool(
        re.search(_CHANGE, note.typed)
        or (mention.is_character and counts.counted_names(remark, names))
        or (remark and any(is_group_name(card, mention.name) for card in mention.found))
    )
