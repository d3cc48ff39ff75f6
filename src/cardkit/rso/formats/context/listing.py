"""One deck's statements, with the mentions among them picked out once for every rule."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from cardkit.rso.cards.names import Matches
from cardkit.rso.decks.mentions import Mention, Statement
from cardkit.rso.formats.statements import mentions_in

MOST_CHARACTERS = 12
"""The rules on lineups look no further, so that a long list of characters stays quick."""

Changes = dict[Statement, Statement]
"""What a rule puts in place of some statements."""


class Listing:
    """The statements, their mentions, and those mentions divided into characters and cards."""

    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.mentions = mentions_in(statements)
        self.lineup: list[Mention] = []
        self.cards: list[Mention] = []
        for mention in self.mentions:
            (self.lineup if mention.is_character else self.cards).append(mention)

    def changed(self, changes: Changes) -> "Listing":
        """The listing with these changes made."""
        return Listing([changes.get(item, item) for item in self.statements])


def opening_lineup(mentions: Iterable[Mention]) -> list[Mention]:
    """The characters that stand before every other card."""
    return list(takewhile(lambda item: item.is_character, mentions))


def copies_by_card(mentions: Iterable[Mention]) -> Counter[Matches]:
    """The copies of each card, however many lines give them."""
    copies = Counter[Matches]()
    for mention in mentions:
        copies[mention.found] += mention.copies
    return copies
