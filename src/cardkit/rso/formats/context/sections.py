"""What the headings say of the cards under them, and which card a name means there."""

import attrs

from cardkit.core.names import fold
from cardkit.rso.cards.card import Spell
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_LINEUP, is_whole
from cardkit.rso.decks.mentions import Mention, Section, Statement
from cardkit.rso.formats.context.false_mentions import opening_lineup
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.statements import FreeText, Heading, Spare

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
    for index, item in enumerate(statements):
        if isinstance(item, Heading) and item.section:
            if item.section is Section.SPARE and not has_cards and _is_title(statements, index):
                item = read_title(item.line)
            elif section is Section.SPARE and has_cards and _is_of_spares(item, previous, kinds):
                kinds.update(_KINDS)
            else:
                section, previous = item.section, None
                kinds.update(kind for kind in _KINDS if kind is section)
        elif (
            section is Section.SPARE and isinstance(item, FreeText) and counts.has_count(item.text)
        ):
            item = Mention(item.line, (), None, item.text, section)
        elif section and isinstance(item, Mention):
            section = _carried_on(section, previous, item)
            item = previous = _under(section, item)
        if isinstance(item, Mention):
            if item.section is Section.SPARE:
                item = Spare(item.line, item)
            else:
                has_cards = True
        placed.append(item)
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


def _carried_on(section: Section, previous: Mention | None, mention: Mention) -> Section:
    """A lineup's heading ends with its characters, and that of supports with its cards."""
    if previous is None or section not in _OF_LINEUPS:
        return section
    if previous.is_character != mention.is_character:
        return Section.MAIN
    return Section.CHARACTER if section is Section.LEADER else section


def _under(section: Section, mention: Mention) -> Mention:
    is_unmarked = mention.section is None or (
        mention.section is Section.CHARACTER and section in _OF_LINEUPS
    )
    if section is Section.SPARE or (is_unmarked and section is not Section.MAIN):
        return mention.under(section)
    return mention


def with_titles_settled(statements: list[Statement], names: Names) -> list[Statement]:
    """One spell's title can be another card's full name: `Yin-Yang Orb`, `八雲藍`."""
    shadowing = names.shadowing
    doubtful = [
        item
        for item in statements
        if isinstance(item, Mention)
        and item.found
        and item.found[0].id in shadowing
        and names.by_title(item.name)
    ]
    if not doubtful:
        return statements
    mentions = [s for s in statements if isinstance(s, Mention)]
    writes_titles = any(_is_by_title(item, names) for item in mentions)
    levels = sum(s.copies for s in mentions if s.is_character and s.section is not Section.SPELL)
    settled: dict[Statement, Statement] = {}
    for item in doubtful:
        spells = names.by_title(item.name)
        if item.section is Section.SPELL:
            settled[item] = attrs.evolve(item, found=spells)
        elif item.section is None and _is_ambiguous(item, levels, writes_titles=writes_titles):
            settled[item] = attrs.evolve(item, found=(*spells, *item.found))
    return [settled.get(item, item) for item in statements]


def _is_ambiguous(mention: Mention, levels: int, *, writes_titles: bool) -> bool:
    if not mention.is_character:
        return writes_titles
    is_one_too_many = mention.count is not None and levels - mention.count == WHOLE_LINEUP
    return is_one_too_many or (writes_titles and levels != WHOLE_LINEUP)


def _is_by_title(mention: Mention, names: Names) -> bool:
    """Whether a spell is written without the words that stand before its title."""
    if len(mention.found) != 1 or not isinstance(spell := mention.found[0], Spell):
        return False
    return spell in names.by_title(mention.name) and not fold(spell.name).startswith('"')
