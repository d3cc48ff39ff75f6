"""Joining what the parts of a file gave: a workbook's sheets, or a mail's body and attachments."""

import re
from contextlib import suppress

import attrs

from cardkit.core.errors import CardkitError
from cardkit.rso.decks.mentions import Mention, Section
from cardkit.rso.formats.lines.headings import section_in
from cardkit.rso.formats.lists import NO_CARDS, ParsedList
from cardkit.rso.formats.statements import Comment, Spare

Named = list[tuple[str, list[ParsedList]]]
"""The name of each part, and its decks."""

_LEAST_FAULTS = 5  # of a part that is a list, though none of its cards is known


def of_sheets(sheets: Named) -> list[ParsedList]:
    """Sheets of notes are passed over, and a sheet of spare cards belongs to the deck before it."""
    readings: list[ParsedList] = []
    for name, found in [sheet for sheet in sheets if not _is_notes(sheet[1])] or sheets[:1]:
        has_characters = any(mention.is_character for mention in _mentions(found))
        if readings and section_in(name) is Section.SPARE and not has_characters:
            readings[-1] = _with_spares(readings[-1], _mentions(found))
        else:
            readings += [attrs.evolve(reading, part=name) for reading in found]
    return readings


def of_mail(
    bodies: list[list[ParsedList]], attached: Named, sender: str, address: str
) -> list[ParsedList]:
    """A body with no list may still name the player and the leader of an attached one."""
    notes = [reading for found in bodies if _is_notes(found) for reading in found]
    readings = [reading for found in bodies if not _is_notes(found) for reading in found]
    leaders = [item for item in _mentions(notes) if item.section is Section.LEADER]
    for name, found in attached:
        for reading in found:
            readings.append(attrs.evolve(reading, part=f"{name} {reading.part}".strip()))
            with suppress(CardkitError):  # she may lead another of the decks
                if reading.deck and leaders:
                    readings[-1].deck = reading.deck.with_leader(leaders[0].name)
    # A mail that is forwarded as text is not its sender's own.
    comments = (
        s for found in bodies for r in found for s in r.statements if isinstance(s, Comment)
    )
    if any(re.match(r"\W*(?:From|差出人|送信者) ?[:：]", item.line.text) for item in comments):
        sender = address = ""
    player = next((reading.player for reading in notes if reading.player), sender)
    return [
        attrs.evolve(reading, player=reading.player or player, address=reading.address or address)
        for reading in readings or notes[:1]
    ]


def _mentions(readings: list[ParsedList]) -> list[Mention]:
    return [
        item for reading in readings for item in reading.statements if isinstance(item, Mention)
    ]


def _is_notes(readings: list[ParsedList]) -> bool:
    """Whether a part was never meant to hold a list."""
    if not all(reading.statements or _is_empty(reading) for reading in readings):
        return False  # a code, or a text that was refused as a whole
    known = [mention for mention in _mentions(readings) if mention.found]
    has_list = len(known) > 1 or any(not s.is_character or s.copies > 1 for s in known)
    return not has_list and sum(len(reading.faults) for reading in readings) < _LEAST_FAULTS


def _is_empty(reading: ParsedList) -> bool:
    return list(reading.problems) == [NO_CARDS]


def _with_spares(reading: ParsedList, spares: list[Mention]) -> ParsedList:
    statements = [*reading.statements, *(Spare(mention.line, mention) for mention in spares)]
    deck = reading.deck
    if deck:
        left_out = [
            *deck.labels.left_out,
            *(f"{mention.copies} {mention.name}" for mention in spares),
        ]
        deck = attrs.evolve(deck, labels=attrs.evolve(deck.labels, left_out=left_out))
    return attrs.evolve(reading, deck=deck, statements=statements)
