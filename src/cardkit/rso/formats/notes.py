"""Notes beside a card: a remark on its line, or another cell of its row."""

import re
from collections.abc import Iterable, Iterator

from cardkit.core.text import quoted
from cardkit.rso.cards import Card, Character, DeckCard
from cardkit.rso.errors import CardNameError
from cardkit.rso.formats.headings import read_heading
from cardkit.rso.names import Matches, Names
from cardkit.rso.notation import LEADER_MARK
from cardkit.rso.statements import Fault, Mention, Section, bad_line

LEADER_WORD = r"(?i)\bleader\b|リーダー"

_KIND = r"\W*+(?:(?:character|キャラ(?:クター)?)\W*+)?"
_LEADER = rf"(?i){_KIND}{LEADER_MARK}{_KIND}"
_TO_THE_END = r"[←⇐→⇒※]|<[-=]+|[-=]+>| (?:--?|—) "
_IN_BRACKETS = r"\(([^()]*+)\)|\[([^\[\]]*+)\]|【([^【】]*+)】|<([^<>]*+)>"
_MOST_REMARKS = 4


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


def section_in(note: str) -> Section | None:
    """What a note says that its card is: `Spell`, `Character (Leader)`, `maybe`."""
    if re.fullmatch(_LEADER, note):
        return Section.LEADER
    section, rest = read_heading(note) or (None, "")
    return None if rest else section


def with_notes(said: Mention, notes: Iterable[str], names: Names) -> Mention | Fault:
    """The mention with what its notes say, or the fault of a note that cannot be ignored."""
    sections = [said.section]
    for note in filter(None, notes):
        sections.append(section := section_in(note))
        if section or len(said.found) != 1:
            continue
        card = said.found[0]
        if others := _other_cards(card, note, names):
            message = f"this line is {card}, but {quoted(note)} is another card; give it a line"
            return bad_line(said.place, message, card, *others)
        if said.is_character and re.search(LEADER_WORD, note):
            return bad_line(
                said.place, f"{quoted(note)} may mark {card} as the leader; write Leader"
            )
    return said.under(_strongest(sections, said))


def _strongest(sections: list[Section | None], said: Mention) -> Section | None:
    # A support that is placed on the leader may say `leader` too.
    marks = (Section.LEADER, Section.SUPPORT) if said.is_character else ()
    kinds = [section for section in sections if section not in (Section.MAIN, Section.LEADER)]
    ranked = [*(mark for mark in (Section.SPARE, *marks) if mark in sections), *kinds]
    return next(filter(None, ranked), said.section)


def _other_cards(card: Card, note: str, names: Names) -> Matches:
    """What a note names, unless that is the card itself or the character whose card it is."""
    try:
        others = names.find(note)
    except CardNameError:
        return ()
    if not others or card in others or names.agrees(card, note):
        return ()
    required = card.requires if isinstance(card, DeckCard) else ()
    return () if isinstance(others[0], Character) and others[0].character in required else others
