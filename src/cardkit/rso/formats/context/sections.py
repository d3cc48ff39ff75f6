"""What the headings say of the cards under them, and which card a name means there."""

import re

import attrs

from cardkit.core.messages import msg
from cardkit.core.names import fold
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Event, Spell, Support
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_DECK, WHOLE_LINEUP, copies_in, is_whole
from cardkit.rso.decks.mentions import LINEUP_SECTIONS, Mention, Section, Statement, bad_line
from cardkit.rso.formats.context.listing import Changes, Listing, opening_lineup
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.headings import CHANGE_WORDS, LEFT_OUT_WORDS
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.statements import Comment, FreeText, Heading, Spare, mentions_in

_KINDS = {Section.SPELL, Section.SUPPORT, Section.EVENT}
_NEXT_LINES = 20  # that show what a heading stands above


def under_headings(statements: list[Statement], names: Names) -> list[Statement]:
    """Give each unmarked mention its heading's section, and set spare cards aside."""
    section: Section | None = None
    heading: Heading | None = None
    previous: Mention | None = None  # the last mention under this heading
    kinds: set[Section] = set()  # that the deck's own cards have had
    kept: list[Mention] = []
    placed = []
    for index, item in enumerate(statements):
        if isinstance(item, (FreeText, Comment)):
            is_counted = isinstance(item, FreeText) and counts.has_count(item.text)
            if is_counted and section is Section.SPARE:
                item = Mention(item.line, (), None, item.text)
            elif _heads_spares(item.text, kept, statements[index + 1 : index + _NEXT_LINES], names):
                item = Heading(item.line, Section.SPARE)
        if isinstance(item, Mention):
            if section:
                section = _carried_on(section, previous, item, names)
                item = previous = _under(section, item)
            if item.section is Section.SPARE:
                item = _spare(item, heading if section is Section.SPARE else None, kept)
            else:
                kept.append(item)
        elif isinstance(item, Heading) and item.section:
            below = statements[index + 1 : index + _NEXT_LINES]
            if item.section is Section.SPARE and not kept and _is_title(item, below):
                item = read_title(item.line)
            elif section is Section.SPARE and _size(kept) and _is_of_spares(item, previous, kinds):
                kinds.update(_KINDS)
            else:
                section, heading, previous = item.section, item, None
                kinds.update(_KINDS & {section})
        elif section is Section.SPELL and previous and isinstance(item, Comment):
            section = None  # the comment may head other cards
        placed.append(item)
    return placed


def _spare(mention: Mention, heading: Heading | None, kept: list[Mention]) -> Statement:
    """Below an unsure heading, a card is spare only if the deck is full without it."""
    is_unsure = heading and heading.is_unsure and heading.line is not mention.line
    if heading and is_unsure and _size(kept) < WHOLE_DECK:
        message = msg(
            "is this card, below {heading}, in the deck? write Sideboard or Main deck on a line "
            "above it",
            heading=quoted(heading.line.text),
        )
        return bad_line(mention.line, message, *mention.found)
    return Spare(mention.line, mention)


def _heads_spares(text: str, kept: list[Mention], below: list[Statement], names: Names) -> bool:
    """After a full deck, any words about spare cards or changes head the cards below them."""
    is_of_spares = re.search(LEFT_OUT_WORDS, text) or re.search(CHANGE_WORDS, text)
    has_cards = _size(mentions_in(below)[:1]) > 0
    return bool(is_of_spares and has_cards and _size(kept) == WHOLE_DECK and not names.within(text))


def _size(mentions: list[Mention]) -> int:
    """The copies of the first cards. So many lines are enough to tell whether a deck is full."""
    return copies_in(item for item in mentions[: 2 * WHOLE_DECK] if not item.is_character)


def _is_title(heading: Heading, below: list[Statement]) -> bool:
    """A deck may be called `Backup`."""
    return is_whole(opening_lineup(mentions_in(below))) and below[0].line is not heading.line


def _is_of_spares(heading: Heading, previous: Mention | None, kinds: set[Section]) -> bool:
    """Whether a heading among spare cards only sorts them, and does not go back to the deck."""
    if previous is None or heading.section is Section.CHARACTER:
        return True
    return heading.section in _KINDS and (heading.section in kinds or not kinds)


def _carried_on(
    section: Section, previous: Mention | None, mention: Mention, names: Names
) -> Section:
    """A heading ends at the first card that is not of its kind."""
    if section is Section.SPELL:
        is_other = any(isinstance(card, Support | Event) for card in mention.found)
        return Section.MAIN if is_other and not names.by_title(mention.name) else section
    if previous is None or section not in LINEUP_SECTIONS:
        return section
    if previous.is_character != mention.is_character:
        return Section.MAIN
    return Section.CHARACTER if section is Section.LEADER else section


def _under(section: Section, mention: Mention) -> Mention:
    is_unmarked = mention.section is None or (
        mention.section is Section.CHARACTER and section in LINEUP_SECTIONS
    )
    if section is Section.SPARE or (is_unmarked and section is not Section.MAIN):
        return mention.under(section)
    return mention


def with_spell_titles_settled(listing: Listing, names: Names) -> Listing:
    """One spell's title can be another card's full name: `Yin-Yang Orb`, `八雲藍`."""
    shadowing = names.shadowing
    shadowed = [item for item in listing.mentions if item.found and item.found[0].id in shadowing]
    doubtful = {item: spells for item in shadowed if (spells := names.by_title(item.name))}
    if not doubtful:
        return listing
    writes_titles = any(_is_by_title(item, names) for item in listing.cards)
    levels = copies_in(item for item in listing.lineup if item.section is not Section.SPELL)
    changes: Changes = {}
    for item, spells in doubtful.items():
        if item.section is Section.SPELL:
            changes[item] = attrs.evolve(item, found=spells)
        elif item.section is None and _is_ambiguous(item, levels, writes_titles=writes_titles):
            changes[item] = attrs.evolve(item, found=(*spells, *item.found))
    return listing.changed(changes)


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
