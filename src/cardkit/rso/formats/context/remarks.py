"""Whether a line that is passed over may say something else than the list does."""

import re

from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Names, is_group_name
from cardkit.rso.decks.collector import WHOLE_LINEUP, copies_in, leader_of, without_repeated_leader
from cardkit.rso.decks.mentions import Fault, Mention, Statement, bad_line
from cardkit.rso.formats.context.listing import MOST_CHARACTERS, Listing
from cardkit.rso.formats.lines.counts import counted_names, has_counted_card
from cardkit.rso.formats.lines.headings import CHANGE_WORDS
from cardkit.rso.formats.lines.lineups import lineup_within
from cardkit.rso.formats.lines.notes import LEADER_WORD
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import Comment, Label, Prose

_CORRECTION = r"""(?ix) \b(?: oops | correction | edit | actually | meant | add | drop | remove
    | take\ out | should\ be ) \b
    | 訂正 | 追加 | 修正 | 間違[えっ] | 抜いて | 外して | 変えて | →"""
_AFTER_A_ROLE = r"^[^:=は]{1,20}[:=は] *(.{1,40}?)(?:です|で)?[.。!]?$"  # `Starter: Alice`


def fault_in(item: Statement, listing: Listing, names: Names, *, is_below: bool) -> Fault | None:
    """The fault of prose, a comment or a title that may give other cards or another leader."""
    lineup = listing.lineup[:MOST_CHARACTERS]
    if isinstance(item, Comment):
        text, role = item.text, None
        is_unclear = _holds_the_list(item, listing, names)
    elif isinstance(item, Prose) or (isinstance(item, Label) and not item.word):
        text = plain(item.line.text)
        role = re.search(_AFTER_A_ROLE, text)
        # A title may name a character above a list that has no lineup, such as a collection.
        has_list = listing.cards and (lineup or isinstance(item, Prose))
        is_unclear = (
            _gives_a_level(text, lineup, names)
            or (bool(has_list) and _names_a_missing_character(text, lineup, names))
            or (is_below and _asks_for_a_change(text, lineup, names))
        )
    else:
        return None
    said = quoted(item.line.text.strip())
    if is_unclear:
        return bad_line(
            item.line,
            msg(
                "{line} may give other cards than the list does; "
                "change the list itself, or take the line out",
                line=said,
            ),
        )
    is_of_leader = re.search(LEADER_WORD, text) or (role and names.by_name(role[1]))
    if is_of_leader and (others := _other_members(text, lineup, names)):
        message = msg("{line} may choose the leader; write Leader: and her name", line=said)
        return bad_line(item.line, message, *others)
    return None


def _holds_the_list(comment: Comment, listing: Listing, names: Names) -> bool:
    """A comment may strike out a line, but not the only cards or the only lineup."""
    if not listing.cards and has_counted_card(comment.text, names):
        return True
    return not listing.lineup and bool(lineup_within(comment.text, comment.line, names))


def _gives_a_level(text: str, lineup: list[Mention], names: Names) -> bool:
    """Whether a text gives a character another level than the lineup does."""
    return any(
        isinstance(card, Character) and digits.isdisjoint(map(str, _levels(card, lineup)))
        for card, digits in counted_names(text, names)
    )


def _names_a_missing_character(text: str, lineup: list[Mention], names: Names) -> bool:
    return copies_in(lineup) < WHOLE_LINEUP and any(
        isinstance(card, Character) for card in _named_besides(lineup, text, names)
    )


def _asks_for_a_change(text: str, lineup: list[Mention], names: Names) -> bool:
    is_change = re.search(CHANGE_WORDS, text) or re.search(_CORRECTION, text)
    return bool(is_change and _named_besides(lineup, text, names))


def _named_besides(lineup: list[Mention], text: str, names: Names) -> list[Card]:
    """The cards that a text names, other than the lineup's characters."""
    named = (found[0] for *_, found in names.within(text))
    return [c for c in named if not (isinstance(c, Character) and any(_levels(c, lineup)))]


def _levels(card: Character, lineup: list[Mention]) -> tuple[int, int]:
    """The level of a card in the lineup, and that of her group."""
    group = [
        item
        for item in without_repeated_leader(lineup)
        if any(isinstance(c, Character) and c.character == card.character for c in item.found)
    ]
    return copies_in(item for item in group if item.found == (card,)), copies_in(group)


def _other_members(text: str, lineup: list[Mention], names: Names) -> list[Card]:
    """The lineup's other characters that a text names, besides the leader."""
    leader = leader_of(lineup)
    if not (leader and leader.found):
        return []
    others = {item.found for item in lineup} - {leader.found}
    named = [(text[start:end], found) for start, end, found in names.within(text)]
    return [c[0] for name, c in named if c in others and not is_group_name(leader.found[0], name)]
