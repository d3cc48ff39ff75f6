"""What the headings say of the cards under them, and which card a name means there."""

import attrs

from cardkit.core.names import fold
from cardkit.rso.cards import Spell
from cardkit.rso.collector import WHOLE_LINEUP, is_whole
from cardkit.rso.formats import counts
from cardkit.rso.formats.labels import read_title
from cardkit.rso.formats.lookalikes import opening_lineup
from cardkit.rso.names import Names
from cardkit.rso.statements import Heading, Mention, Section, Spare, Statement, Words

_KINDS = {Section.SPELL, Section.SUPPORT, Section.EVENT}
_LINEUP_LINES = 20
_OF_LINEUPS = (Section.CHARACTER, Section.LEADER, Section.SUPPORT)


def under_headings(statements: list[Statement]) -> list[Statement]:
    """Give each unmarked mention its heading's section, and set spare cards aside."""
    section: Section | None = None
    previous: Mention | None = None  # the last mention under this heading
    kinds: set[Section] = set()  # that the deck's own cards have had
    has_cards = False
    placed = []
    for index, said in enumerate(statements):
        if isinstance(said, Heading) and said.section:
            if said.section is Section.SPARE and not has_cards and _is_title(statements, index):
                said = read_title(said.place)
            elif section is Section.SPARE and has_cards and _is_of_spares(said, previous, kinds):
                kinds.update(_KINDS)
            else:
                section, previous = said.section, None
                kinds.update(kind for kind in _KINDS if kind is section)
        elif section is Section.SPARE and isinstance(said, Words) and counts.has_count(said.text):
            said = Mention(said.place, (), None, said.text, section)
        elif section and isinstance(said, Mention):
            section = _carried_on(section, previous, said)
            said = previous = _under(section, said)
        if isinstance(said, Mention):
            if said.section is Section.SPARE:
                said = Spare(said.place, said)
            else:
                has_cards = True
        placed.append(said)
    return placed


def _is_title(statements: list[Statement], index: int) -> bool:
    """A deck may be called `Backup`."""
    return is_whole(opening_lineup(statements[index + 1 : index + _LINEUP_LINES]))


def _is_of_spares(heading: Heading, previous: Mention | None, kinds: set[Section]) -> bool:
    """Whether a heading among spare cards only sorts them, and does not go back to the deck."""
    if previous is None:
        return True
    if heading.section is Section.CHARACTER:
        return True
    return heading.section in _KINDS and (heading.section in kinds or not kinds)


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
    levels = sum(s.copies for s in mentions if s.is_character and s.section is not Section.SPELL)
    settled: dict[Statement, Statement] = {}
    for said in doubtful:
        spells = names.by_title(said.name)
        if said.section is Section.SPELL:
            settled[said] = attrs.evolve(said, found=spells)
        elif said.section is None and _is_ambiguous(said, levels, writes_titles=writes_titles):
            settled[said] = attrs.evolve(said, found=(*spells, *said.found))
    return [settled.get(said, said) for said in statements]


def _is_ambiguous(said: Mention, levels: int, *, writes_titles: bool) -> bool:
    if not said.is_character:
        return writes_titles
    is_one_too_many = said.count is not None and levels - said.count == WHOLE_LINEUP
    return is_one_too_many or (writes_titles and levels != WHOLE_LINEUP)


def _is_by_title(said: Mention, names: Names) -> bool:
    """Whether a spell is written without the words that stand before its title."""
    if len(said.found) != 1 or not isinstance(spell := said.found[0], Spell):
        return False
    return spell in names.by_title(said.name) and not fold(spell.name).startswith('"')
