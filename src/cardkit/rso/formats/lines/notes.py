"""Notes beside a card: a remark on its line, or another cell of its row."""

import re
from collections.abc import Iterable, Iterator

from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.mentions import Fault, Mention, Section, bad_line
from cardkit.rso.formats.lines.cells import Cell
from cardkit.rso.formats.lines.counts import has_counted_card
from cardkit.rso.formats.lines.headings import LEFT_OUT_WORDS
from cardkit.rso.formats.lines.typography import SYMBOL

LEADER_WORD = r"""(?i)(?x: \b(?: lead(?:er|s|ing)? | led | captain | commander ) \b
    | (?:main|starting)\ char | (?:go|goes|comes)\ first | start\ with | in\ front | on\ top
    | リーダー | 先頭 | メインキャラ | 主人公 | を表に | (?<![a-z])L[はが] )"""

_TO_THE_END = rf"""(?x) [←⇐→⇒※] | <[-=]{{1,3}} | [-=]{{1,3}}> | \ (?:--?|—)\  | \.\.\. | \ [*!]+$
                   | (?:{SYMBOL})+ | \t | (?<=[x×]\d|\d枚)\ \ (?!.*(?:[x×]\d|\d枚)$)"""
_IN_BRACKETS = r"\(([^()]*+)\)|\[([^\[\]]*+)\]|【([^【】]*+)】|<([^<>]*+)>|\{([^{}]*+)\}"
_MOST_REMARKS = 4
_NOT_IN_THE_DECK = rf"{LEFT_OUT_WORDS}|^(?:sub|サブ|(?:記入)?例|example|e\.g\.)\W*$"


def without_remarks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each way to take remarks off a text, with those remarks. Names hold brackets too."""
    signs = list(re.finditer(_TO_THE_END, text))[:_MOST_REMARKS]
    for sign in [None, *reversed(signs)]:
        rest, remarks = (text[: sign.start()], [text[sign.end() :].strip()]) if sign else (text, [])
        if sign:
            yield rest.strip(), remarks
        for group in reversed(list(re.finditer(_IN_BRACKETS, rest))[-_MOST_REMARKS:]):
            rest = f"{rest[: group.start()].rstrip()} {rest[group.end() :].lstrip()}"
            remarks = [group[group.lastindex or 0].strip(), *remarks]
            yield rest.strip(), remarks


def with_notes(mention: Mention, notes: Iterable[Cell], names: Names) -> Mention | Fault:
    """The mention with what its notes say, or the fault of a note that cannot be ignored."""
    sections = [mention.section] if mention.section else []
    for note in notes:
        if note.text.lower() in ("sub", "サブ") and mention.is_character:
            sections.append(Section.SUPPORT)
        elif note.section:
            sections.append(note.section)
        elif len(mention.found) == 1 and (fault := _fault(mention, note, names)):
            return fault
    return mention.under(_strongest(sections, mention)) if sections else mention


def _fault(mention: Mention, note: Cell, names: Names) -> Fault | None:
    card = mention.found[0]
    is_other = note.cards and not _is_about(card, note, names)
    if is_other or (note.is_words and has_counted_card(note.text, names)):
        message = msg(
            "this line is {card}, but {note} is another card; give it a line",
            card=card,
            note=quoted(note.text),
        )
        return bad_line(mention.line, message, card, *note.cards)
    if not mention.is_character and re.search(_NOT_IN_THE_DECK, note.text):
        message = msg(
            "{note} may leave {card} out; write sideboard, or take the note out",
            note=quoted(note.text),
            card=card,
        )
        return bad_line(mention.line, message, card)
    if mention.is_character and re.search(LEADER_WORD, note.text):
        message = msg(
            "{note} may mark {card} as the leader; write Leader", note=quoted(note.text), card=card
        )
        return bad_line(mention.line, message, card)
    return None


def _is_about(card: Card, note: Cell, names: Names) -> bool:
    """Whether a note names the card itself, or the character whose card it is."""
    other = note.cards[0]
    required = card.requires if isinstance(card, DeckCard) else ()
    is_hers = isinstance(other, Character) and other.character in required
    return is_hers or card in note.cards or names.agrees(card, note.text)


def _strongest(sections: list[Section], mention: Mention) -> Section | None:
    # A support that is placed on the leader may say `leader` too.
    marks = (Section.LEADER, Section.SUPPORT) if mention.is_character else ()
    for mark in (Section.SPARE, *marks):
        if mark in sections:
            return mark
    kinds = (section for section in sections if section not in (Section.MAIN, Section.LEADER))
    return next(kinds, mention.section)
