"""Joining what the parts of a file gave: a workbook's sheets, or a mail's body and attachments."""

from collections.abc import Sequence
from contextlib import suppress

import attrs

from cardkit.core.errors import SUGGESTION_LIMIT, CardkitError
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_DECK, copies_in, problems_of
from cardkit.rso.decks.mentions import NOWHERE, Mention, Section, Statement
from cardkit.rso.formats.containers.parts import Part
from cardkit.rso.formats.context.listing import Listing
from cardkit.rso.formats.context.messages import sender_in
from cardkit.rso.formats.context.remarks import fault_in
from cardkit.rso.formats.lines.counts import has_counted_card
from cardkit.rso.formats.lines.headings import section_in
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.lists import ParsedList, collected
from cardkit.rso.formats.statements import (
    Spare,
    above_cards,
    mentions_in,
    mentions_of,
)

ParsedParts = list[tuple[Part, list[ParsedList]]]

_LEAST_FAULTS = 5  # of a part that is a list, though none of its cards is known


def of_sheets(sheets: ParsedParts, names: Names) -> list[ParsedList]:
    """Sheets of notes are passed over, and one such as `Spells` belongs to the deck before it."""
    joined: list[ParsedList] = []
    for sheet, found in [pair for pair in sheets if not _is_notes(pair[1])] or sheets[:1]:
        if joined and (more := _added(section_in(sheet.name), found, joined[-1])):
            parsed = collected([*joined[-1].statements, *more], names, SUGGESTION_LIMIT)
            joined[-1] = attrs.evolve(parsed, player=joined[-1].player, part=joined[-1].part)
        else:
            joined += [attrs.evolve(parsed, part=sheet.name) for parsed in found]
    return joined


def _added(
    section: Section | None, found: list[ParsedList], before: ParsedList
) -> Sequence[Statement]:
    """What a sheet that is named like a heading adds: spare cards, or a part that a deck lacks."""
    if not (section and before.statements):
        return ()
    own, earlier = Listing(list(_mentions(found))), Listing(list(before.statements))
    if section is Section.SPARE:
        return () if own.lineup else [Spare(item.line, item) for item in own.cards]
    is_full = copies_in(earlier.cards) >= WHOLE_DECK
    repeats = (own.lineup and earlier.lineup) or (own.cards and is_full)
    return () if repeats or found[1:] else found[0].statements


def of_mail(parts: ParsedParts, names: Names) -> list[ParsedList]:
    """A body with no list may still name the player and the leader of an attached one."""
    notes: list[ParsedList] = []
    lists: list[tuple[Part, ParsedList]] = []
    is_forwarded = False
    for part, found in sorted(parts, key=lambda pair: bool(pair[0].name)):
        if not (part.name or part.is_reply):
            is_forwarded |= sender_in(above_cards(found[0].statements)) is not None
        # `Swap in 2 Kedama` changes an attached list, so the organiser must see it.
        faulty = (fault.line.text for parsed in found for fault in parsed.faults)
        if (
            part.name
            or not _is_notes(found)
            or any(has_counted_card(plain(t), names) for t in faulty)
        ):
            lists += [(part, parsed) for parsed in found]
        else:
            notes += found
    player = next((parsed.player for parsed in notes if parsed.player), "")
    lists = lists or [(part, found[0]) for part, found in parts[:1]]
    for part, parsed in lists:
        sender, address = ("", "") if is_forwarded else part.sender
        parsed.player, parsed.address = parsed.player or player or sender, parsed.address or address
        parsed.part = f"{part.name} {parsed.part}".strip()
        if part.name:
            _apply_notes(parsed, [item for note in notes for item in note.statements], names)
    return [parsed for _, parsed in lists]


def _apply_notes(parsed: ParsedList, notes: list[Statement], names: Names) -> None:
    """Give an attached deck the leader that the body names, or refuse it if the body differs."""
    if parsed.deck is None:
        return
    leaders = [item for item in mentions_in(notes) if item.section is Section.LEADER]
    with suppress(CardkitError):  # she may lead another of the decks
        parsed.deck = parsed.deck.with_leader(leaders[0].name) if leaders else parsed.deck
    listing = Listing(mentions_of(parsed.deck, NOWHERE))
    if faults := [f for s in notes if (f := fault_in(s, listing, names, is_below=True))]:
        parsed.deck, parsed.problems = None, problems_of(faults)


def _mentions(found: list[ParsedList]) -> list[Mention]:
    return [mention for parsed in found for mention in mentions_in(parsed.statements)]


def _is_notes(found: list[ParsedList]) -> bool:
    """Whether a part was never meant to hold a list."""
    if not all(parsed.statements for parsed in found):
        return False  # a code, or a text that was refused as a whole
    known = [mention for mention in _mentions(found) if mention.found]
    has_list = len(known) > 1 or any(not s.is_character or s.copies > 1 for s in known)
    return not has_list and sum(len(parsed.faults) for parsed in found) < _LEAST_FAULTS
