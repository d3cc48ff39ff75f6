"""The legal lineups nearest to a deck's own, or best for a deck that has none."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice

from cardkit.core.chance import Chance
from cardkit.rso.building.available import Stock, playable
from cardkit.rso.building.lineups import Lineup, is_legal, lineups_in, suits
from cardkit.rso.cards.card import Character
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.lineup import leader_first, levels_of, unplayable

# Lineups grow a card at a time, and only the best are grown further. This many holds every three
# of 14 characters, so the search is complete for a list that involves no more than that.
_BEAM = 560
_EFFORT = 150_000  # cards looked at in a step, which narrows the beam for a list of hundreds


def nearest_lineups(
    deck: Deck, new: int, stock: Stock, score: Callable[[Lineup], int]
) -> list[Lineup]:
    """The legal lineups with up to `new` cards that the deck lacks, by falling score.

    Among equals, the deck's leader stays, and then its levels are raised.
    """
    own = Counter(deck.characters)
    choices = _choices(deck, stock) if new else [card for card in own if stock.most(card)]
    beam = max(4, min(_BEAM, _EFFORT // (len(choices) * len(deck.cards) + 1) * 2))

    def strangers(lineup: Lineup) -> int:
        return sum(max(0, lineup.count(card) - own[card]) for card in set(lineup))

    def rank(lineup: Lineup) -> tuple[int, ...]:
        outsiders = sum(card not in own for card in lineup)
        return -score(lineup), strangers(lineup), lineup[0] != deck.leader, outsiders

    # The deck's own cards come first, so that the beam never loses them to a tempting stranger.
    lineups: list[Lineup] = [()]
    for size in range(1, stock.rules.characters + 1):
        from_own = size <= stock.rules.characters - new
        grown = dict.fromkeys(
            tuple(sorted((*lineup, card), key=lambda c: (c != deck.leader, c.id)))
            for lineup in lineups[:beam]
            for card in (own if from_own else choices)
            if lineup.count(card) < min(stock.most(card), own[card] if from_own else size)
        )
        lineups = [lineup for lineup in grown if _may_become_legal(lineup, stock)]
        if len(lineups) > beam:
            lineups.sort(key=rank)
    led = (led for lineup in lineups for led in _led(lineup, deck, stock))
    return sorted(led, key=rank)


def best_lineups(deck: Deck, stock: Stock, seed: int) -> Iterator[Lineup]:
    """Lineups for a deck that has none: first the ones that can play most of a collection."""
    lineups = lineups_in(stock, list(deck.cards))
    if stock.has_collection:
        owned = {card: stock.most(card) for card in stock.pool.deck_cards if stock.most(card)}

        def score(lineup: Lineup) -> int:
            if any(unplayable(levels_of(lineup), deck.cards)):
                return -1
            return sum(owned[card] for card in playable(lineup, owned, stock.rules))

        found = nearest_lineups(Deck((), owned), stock.rules.characters, stock, score)
        suited = (lineup for lineup in found if score(lineup) >= 0 and suits(lineup, deck.cards))
        return chain(islice(suited, 20), lineups)
    if deck.cards or stock.rules.lineup:
        return lineups
    solos = [(card,) * stock.rules.characters for card in stock.pool.characters]
    return chain(Chance(seed).shuffled([solo for solo in solos if is_legal(solo, stock)]), lineups)


def _choices(deck: Deck, stock: Stock) -> list[Character]:
    """The characters that could matter, and a few others for a lineup that must be padded."""
    wanted = {*deck.levels, *(rule.character for rule in stock.rules.lineup)}
    wanted.update(who for card in deck.cards for who in card.requires)
    at_hand = [
        c for c in dict.fromkeys((*deck.characters, *stock.pool.characters)) if stock.most(c)
    ]
    chosen = [card for card in at_hand if card.character in wanted]
    others = [card for card in at_hand if card.character not in wanted and card.can_lead]
    narrow = stock.has_collection or stock.rules.restricts_cards
    return chosen + (others if narrow else others[:1])


def _may_become_legal(lineup: Lineup, stock: Stock) -> bool:
    short: dict[str, int] = {}
    for rule in stock.rules.lineup:
        level = sum(map(rule.covers, lineup))
        if rule.max_level is not None and level > rule.max_level:
            return False
        short[rule.character] = max(short.get(rule.character, 0), rule.least_level - level)
    return sum(short.values()) <= stock.rules.characters - len(lineup)


def _led(lineup: Lineup, deck: Deck, stock: Stock) -> Iterator[Lineup]:
    """The lineup under the deck's leader if that is legal, or else under each legal one."""
    for leader in dict.fromkeys(lineup):
        led = leader_first(sorted(lineup, key=lambda card: card != leader))
        if is_legal(led, stock):
            yield led
            if leader == deck.leader:
                return
