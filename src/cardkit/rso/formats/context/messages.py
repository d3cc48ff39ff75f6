"""What only a message has: a quoted earlier message, a sender, a lineup in a sentence."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardkit.rso.decks.collector import WHOLE_LINEUP, copies_in
from cardkit.rso.decks.mentions import Mention, Section, Statement
from cardkit.rso.formats.context.splitting import MOST_OF_A_DECK
from cardkit.rso.formats.statements import Blank, Code, Comment, FreeText, Sender, mentions_in

_OUTLOOKS_RULE = "_" * 32
_ABOVE_A_QUOTATION = r"""(?ix) original\ message | 元のメッセージ
    | (?: ^(?:on\ .*)?wrote | \[address\] \W* (?:wrote|さんは書きました|のメール)? ) :$"""


def without_earlier_message(statements: list[Statement]) -> list[Statement]:
    """A reply that has a list of its own may quote an earlier one, which is no entry."""
    opening = next(filter(_opens_quotation, statements), None)
    if opening is None:
        return statements
    below = [s for s in statements[statements.index(opening) + 1 :] if not isinstance(s, Blank)]
    quoted = [item for item in below if item.line.text.lstrip().startswith(">")]
    if isinstance(opening, Blank) and not sender_in(below[:1]):
        return statements
    earlier = {opening, *(quoted if below[:1] == quoted[:1] else below)}
    own = [item for item in statements if item not in earlier]
    if copies_in(mentions_in(own)) < MOST_OF_A_DECK and Code not in map(type, own):
        return statements
    return [Comment(item.line) if item in earlier else item for item in statements]


def _opens_quotation(item: Statement) -> bool:
    if isinstance(item, FreeText):
        return re.search(_ABOVE_A_QUOTATION, item.text) is not None
    return item.line.text == _OUTLOOKS_RULE


def sender_in(statements: Iterable[Statement]) -> Sender | None:
    """The last `From:` among some statements, which is that of the innermost forwarded mail."""
    senders = [item for item in statements if isinstance(item, Sender)]
    return senders[-1] if senders else None


def with_lineups_from_sentences(statements: list[Statement]) -> list[Statement]:
    """A lineup among other words counts only where cards follow, and no line is a plain lineup."""
    sentences = {item for item in statements if isinstance(item, FreeText) and item.lineup}
    if not sentences or any(map(_gives_a_level, mentions_in(statements))):
        return statements
    listing = [item for item in statements if isinstance(item, Mention) or item in sentences]
    taken = {item for item, below in pairwise(listing) if isinstance(below, Mention)}
    if len(sentences) == 1 and len(listing) > 1:
        taken.update(sentences)  # it may stand below its cards
    lineups: dict[Statement, Sequence[Statement]] = {s: s.lineup for s in sentences & taken}
    return [one for item in statements for one in lineups.get(item, [item])]


def _gives_a_level(mention: Mention) -> bool:
    """`Leader: Alice 3` may only choose the leader of the sentence's lineup."""
    is_choice = mention.section is Section.LEADER and mention.copies < WHOLE_LINEUP
    return mention.is_character and mention.count is not None and not is_choice
