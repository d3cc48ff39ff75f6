"""Lines that name a card but may not list it: a title, a subheading, a signature and the like."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise, takewhile

from cardkit.core.messages import msg
from cardkit.core.text import Text, quoted
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.decks.collector import (
    WHOLE_DECK,
    WHOLE_LINEUP,
    copies_in,
    is_whole,
    leader_of,
    without_repeated_leader,
)
from cardkit.rso.decks.mentions import LINEUP_SECTIONS, Mention, Section, Statement, bad_line
from cardkit.rso.formats.context.listing import (
    MOST_CHARACTERS,
    Changes,
    Listing,
    copies_by_card,
    opening_lineup,
)
from cardkit.rso.formats.lines.labels import read_title
from cardkit.rso.formats.lines.typography import SYMBOL, plain
from cardkit.rso.formats.statements import Blank, FreeText, Heading, Label, Prose

_SIGN = re.compile(rf"{SYMBOL}|^\*|\*$|\[x\]|(?<=[\w ])\((?:[A-Za-z]+|[^\0-~\d]{{1,3}})\)$")


def without_false_mentions(listing: Listing) -> Listing:
    """Replace each such mention by what it is, or by a fault where that is unclear."""
    for rule in (_title, _printed_titles, _signature, _subheadings, _second_lineup, _sign, _quoted):
        if listing.mentions and (changes := rule(listing)):
            listing = listing.changed(changes)
    return listing


def _title(listing: Listing) -> Changes:
    """A first line above a whole lineup is the deck's name, even if it is a card's."""
    first = listing.mentions[0]
    top = list(takewhile(lambda item: item.line is first.line, listing.mentions))
    rest = listing.mentions[len(top) :]
    if not is_whole(lineup := opening_lineup(rest)):
        return {}
    start = listing.statements.index(first)
    is_marked = any(item.section not in (None, Section.CHARACTER) for item in top)
    if is_marked or any(map(_ends_the_top, listing.statements[:start])):
        return {}
    is_apart = not isinstance(listing.statements[start + len(top)], Mention)
    cards = [item for item in rest if not item.is_character]
    levels = [(item.found, item.copies) for item in lineup]
    if any(item.count is not None and (item.found, item.count) not in levels for item in top):
        is_extra = not is_whole(top) if first.is_character else copies_in(cards) == WHOLE_DECK
        is_unclear = is_apart and is_extra
    elif is_apart:
        return dict.fromkeys(top, Blank(first.line)) | {first: read_title(first.line)}
    else:
        is_unclear = first.count is None and {item.count is None for item in cards} == {False}
    return _refused([first], _maybe_the_name) if is_unclear else {}


def _ends_the_top(item: Statement) -> bool:
    is_heading = isinstance(item, Heading) and item.section is not Section.MAIN
    return is_heading or (isinstance(item, Label) and not item.is_player)


def _printed_titles(listing: Listing) -> Changes:
    """Words before a character's name are her printed title only in the lineup."""
    unsure = {s for s in listing.lineup if s.has_printed_title and s.section not in LINEUP_SECTIONS}
    if not unsure:
        return {}
    lineup = [item for item in listing.lineup if item not in unsure or item.count is not None]
    others = unsure.difference(lineup) if is_whole(lineup) else unsure
    return {item: FreeText(item.line, plain(item.line.text)) for item in others}


def _signature(listing: Listing) -> Changes:
    """A name alone below the list may be the writer's."""
    last, statements = listing.mentions[-1], listing.statements
    if last.count is not None or last.section is Section.LEADER or len(listing.mentions) == 1:
        return {}
    between = statements[statements.index(listing.mentions[-2]) + 1 : statements.index(last)]
    if not between or any(isinstance(item, Heading) for item in between):
        return {}
    is_fifth_character = last.is_character and is_whole(listing.lineup[:-1])
    is_after_words = any(isinstance(item, FreeText) for item in between)
    if is_fifth_character and is_after_words:
        return {last: Prose(last.line)}
    if is_fifth_character or is_after_words:
        return _refused([last], _maybe_a_signature)
    return {}


def _subheadings(listing: Listing) -> Changes:
    """A character's name, alone or with a number in brackets, may head her cards."""
    if is_whole(listing.lineup):
        return {}
    runs = (list(run) for _, run in groupby(listing.mentions, lambda item: item.is_character))
    headings = [above[-1] for above, cards in pairwise(runs) if _may_head(above[-1], cards)]
    taken = set(headings)
    lineup = [item for item in listing.lineup if item not in taken]
    # The last character of a lineup stands above cards too.
    if headings and is_whole([*lineup, headings[0]]):
        lineup.append(headings.pop(0))
    has_line_for_each_copy = all(item.count is None and item.section is None for item in lineup)
    if has_line_for_each_copy or not is_whole(lineup):
        return {}
    members = {item.found for item in lineup}
    return {item: Heading(item.line) for item in headings if item.found in members}


def _may_head(item: Mention, cards: list[Mention]) -> bool:
    if not (item.found and isinstance(who := item.found[0], Character)):
        return False
    below = (card for mention in cards for card in mention.found if isinstance(card, DeckCard))
    has_her_cards = any(who.character in card.requires for card in below)
    is_level = item.count is not None and item.count <= WHOLE_LINEUP
    is_bracketed = plain(item.line.text).endswith(")")
    return has_her_cards and item.section is not Section.LEADER and (is_bracketed or not is_level)


def _second_lineup(listing: Listing) -> Changes:
    """Two whole lineups are one that is given twice, as in a form and its list, or unclear."""
    lineup = listing.lineup
    if len(lineup) > MOST_CHARACTERS or copies_in(lineup) < 2 * WHOLE_LINEUP:
        return {}
    for first, second in ((lineup[:at], lineup[at:]) for at in range(1, len(lineup))):
        if first[-1].line is second[0].line or not (is_whole(first) and is_whole(second)):
            continue
        marked = [half for half in (first, second) if _has_mark(half, Section.LEADER)]
        leaders = [leader_of(half) or half[0] for half in marked or (first, second)]
        levels = [copies_by_card(without_repeated_leader(half)) for half in (first, second)]
        if levels[0] == levels[1] and leaders[0].found == leaders[-1].found:
            return {item: Heading(item.line) for item in (first if marked == [second] else second)}
        start = listing.statements.index(first[0])
        is_column = len({item.line for item in lineup}) == len(lineup)  # as a collection has
        if not (is_column and listing.statements[start : start + len(lineup)] == lineup):
            return _refused(second[:1], _another_lineup)
    return {}


def _sign(listing: Listing) -> Changes:
    """A sign or one word beside only one character may mark her as the leader."""
    lineup = listing.lineup
    if not 1 < len(lineup) <= WHOLE_LINEUP or _has_mark(lineup, Section.LEADER, Section.SUPPORT):
        return {}
    if lineup[0].line is lineup[-1].line:
        odd = lineup[-1:] if re.search(rf"(?:{SYMBOL}|\d ?\*)$", plain(lineup[0].line.text)) else []
    else:
        signs = [_SIGN.findall(plain(item.line.text).replace(item.name, " ")) for item in lineup]
        odd = [item for item, sign in zip(lineup, signs, strict=True) if sign and sign != signs[0]]
    return _refused(odd, _maybe_the_leader) if len(odd) == 1 else {}


def _has_mark(lineup: list[Mention], *marks: Section) -> bool:
    return any(item.section in marks for item in lineup)


def _quoted(listing: Listing) -> Changes:
    """A reply may quote a line of an earlier list."""
    cards = [item for item in listing.cards if item.line.text[:1] == ">"]
    if len(cards) == len(listing.cards):
        return {}
    return _refused(cards, _quoted_alone)


def _refused(mentions: list[Mention], why: Callable[[str], Text]) -> Changes:
    return {
        item: bad_line(item.line, why(quoted(item.line.text.strip())), *item.found)
        for item in mentions
    }


def _maybe_the_name(line: str) -> Text:
    return msg(
        "{line} may be the deck's name; put Name: before it, or list it with its count among the "
        "others",
        line=line,
    )


def _maybe_a_signature(line: str) -> Text:
    return msg("{line} may be a signature; give its count, or put # before it", line=line)


def _another_lineup(line: str) -> Text:
    return msg("{line} is a second lineup; keep one, or put Name: before a title", line=line)


def _maybe_the_leader(line: str) -> Text:
    return msg("{line} may mark the leader; write Leader beside her", line=line)


def _quoted_alone(line: str) -> Text:
    return msg(
        "{line} is quoted with >, and other cards are not; take out the line or its >", line=line
    )
