"""What the headings say of the cards under them, and which card a name means there."""

import attrs

from cardkit.core.names import fold
from cardkit.rso.cards import Spell
from cardkit.rso.collector import is_whole
from cardkit.rso.formats import counts
from cardkit.rso.names import Names
from cardkit.rso.statements import Heading, Mention, Section, Spare, Statement, Words

_KINDS = (Section.CHARACTER, Section.SPELL, Section.SUPPORT, Section.EVENT)
_OF_LINEUPS = (Section.CHARACTER, Section.LEADER, Section.SUPPORT)


def under_headings(statements: list[Statement]) -> list[Statement]:
    """Give each unmarked mention its heading's section, and set spare cards aside."""
    section: Section | None = None
    previous: Mention | None = None  # the last mention under this heading
    seen: set[Section] = set()
    placed = []
    for said in statements:
        if isinstance(said, Heading) and said.section:
            # Spare cards may be sorted by kind too.
            is_of_spares = said.section in _KINDS and (previous is None or said.section in seen)
            if section is Section.SPARE and is_of_spares:
                seen.update(_KINDS)
            else:
                section, previous = said.section, None
                seen.add(section)
        elif section is Section.SPARE and isinstance(said, Words) and counts.has_count(said.text):
            said = Mention(said.place, (), None, said.text, section)
        elif section and isinstance(said, Mention):
            section = _carried_on(section, previous, said)
            said = previous = _under(section, said)
        if isinstance(said, Mention) and said.section is Section.SPARE:
            said = Spare(said.place, said)
        placed.append(said)
    return placed


def _carried_on(section: Section, previous: Mention | None, said: Mention) -> Section:
    """A lineup's heading ends with its characters, and that of supports with its cards."""
    if previous is None or section not in _OF_LINEUPS:
        return section
    if previous.is_character != said.is_character:
        return Section.MAIN
    return Section.CHARACTER if section is Section.LEADER else section


def _under(section: Section, said: Mention) -> Mention:
    is_unmarked = said.section is None or (
        said.section is Section.CHARACTER and section in _OF_LINEUPS
    )
    if section is Section.SPARE or (is_unmarked and section is not Section.MAIN):
        return said.under(section)
    return said


def with_titles_settled(statements: list[Statement], names: Names) -> list[Statement]:
    """One spell's title can be another card's full name: `Yin-Yang Orb`, `八雲藍`."""
    shadowing = names.shadowing
    doubtful = [
        said
        for said in statements
        if isinstance(said, Mention)
        and said.found
        and said.found[0].id in shadowing
        and names.by_title(said.name)
    ]
    if not doubtful:
        return statements
    mentions = [s for s in statements if isinstance(s, Mention)]
    writes_titles = any(_is_by_title(said, names) for said in mentions)
    has_lineup = is_whole(
        [s for s in mentions if s.is_character and s.section is not Section.SPELL]
    )
    settled: dict[Statement, Statement] = {}
    for said in doubtful:
        spells = names.by_title(said.name)
        if said.section is Section.SPELL:
            settled[said] = attrs.evolve(said, found=spells)
        elif said.section is None and writes_titles and not (said.is_character and has_lineup):
            settled[said] = attrs.evolve(said, found=(*spells, *said.found))
    return [settled.get(said, said) for said in statements]


def _is_by_title(said: Mention, names: Names) -> bool:
    """Whether a spell is written without the words that stand before its title."""
    if len(said.found) != 1 or not isinstance(spell := said.found[0], Spell):
        return False
    return spell in names.by_title(said.name) and not fold(spell.name).startswith('"')
