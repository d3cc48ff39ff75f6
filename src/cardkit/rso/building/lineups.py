"""Which lineups can play given cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement
from typing import TypeVar

from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.text import listed, quoted
from cardkit.rso.building.available import Collection, Stock
from cardkit.rso.cards.card import Card, Character, DeckCard, levels_text
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import CardsLike, counted_cards
from cardkit.rso.decks.lineup import leader_first
from cardkit.rso.decks.prerequisites import describe_needs, has_leader
from cardkit.rso.decks.rulesets import STANDARD, Ruleset

T = TypeVar("T")

Lineup = tuple[Character, ...]


def required_levels(cards: CardsLike, *, pool: Pool | None = None) -> FrozenMap[str, int]:
    """The least levels that play all of these cards."""
    levels: dict[str, int] = {}
    for card in _deck_cards(cards, or_standard(pool)):
        for character, level in card.requires.items():
            levels[character] = max(level, levels.get(character, 0))
    return FrozenMap(levels)


def lineups_for(
    cards: CardsLike,
    *,
    rules: Ruleset = STANDARD,
    collection: Collection | None = None,
    pool: Pool | None = None,
) -> Iterator[Lineup]:
    """Every legal lineup whose own levels and leader can play all of these cards.

    Lineups come one by one, since there may be very many: first those that only raise the levels
    asked for. If there is none, `CardkitError` names the conflict.
    """
    stock = Stock(or_standard(pool), rules, collection)
    return lineups_in(stock, _deck_cards(cards, stock.pool))


def lineups_in(stock: Stock, wanted: list[DeckCard]) -> Iterator[Lineup]:
    """`lineups_for`, within a stock."""
    rules = stock.rules
    if barred := [card.name for card in wanted if not rules.most_copies(card)]:
        raise CardkitError(f"{quoted(rules.name)} does not allow {listed(barred)}")
    levels = dict(required_levels(wanted))
    for rule in rules.lineup:
        least = max(levels.get(rule.character, 0), rule.least_level)
        levels |= {rule.character: least} if least else {}
    lineups = _lineups(levels, [card for card in wanted if card.needs], stock)
    first = next(lineups, None)
    if first is None:
        raise CardkitError(_conflict(wanted, levels, stock))
    return chain([first], lineups)


def is_legal(lineup: Sequence[Character], stock: Stock) -> bool:
    """Whether the rules and the collection allow these characters, with the first as leader."""
    return (
        len(lineup) == stock.rules.characters
        and lineup[0].can_lead
        and all(copies <= stock.most(card) for card, copies in Counter(lineup).items())
        and not any(rule.unmet(lineup) for rule in stock.rules.lineup)
    )


def _deck_cards(cards: CardsLike, pool: Pool) -> list[DeckCard]:
    resolved: Iterable[Card] = dict.fromkeys(pool.resolve(card) for card, _ in counted_cards(cards))
    if characters := [card.name for card in resolved if not isinstance(card, DeckCard)]:
        raise CardkitError(f"characters make a lineup and are not played: {listed(characters)}")
    return [card for card in resolved if isinstance(card, DeckCard)]


def _lineups(levels: dict[str, int], needy: list[DeckCard], stock: Stock) -> Iterator[Lineup]:
    at_hand = [card for card in stock.pool.characters if stock.most(card)]
    groups: dict[str, list[Character]] = {
        who: [] for who in sorted(levels, key=lambda w: -levels[w])
    }
    for card in at_hand:
        groups.setdefault(card.character, []).append(card)
    most = {who: sum(map(stock.most, cards)) for who, cards in groups.items()}
    for rule in stock.rules.lineup:
        if rule.max_level is not None and rule.card is None and rule.character in most:
            most[rule.character] = min(most[rule.character], rule.max_level)
    bounds = [(who, levels.get(who, 0), most[who]) for who in groups]
    if any(low > high for _, low, high in bounds) or not _may_lead(at_hand, levels, needy, stock):
        return

    def seated(shares: list[tuple[str, int]]) -> Iterator[list[tuple[Character, int]]]:
        if not shares:
            yield []
            return
        who, level = shares[0]
        for own in _shares([(card, 0, stock.most(card)) for card in groups[who]], level):
            yield from (own + others for others in seated(shares[1:]))

    for shares in _shares(bounds, stock.rules.characters):
        for cards in map(Counter, map(dict, seated(shares))):
            for leader, _ in cards.most_common():
                lineup = leader_first([leader, *(cards - Counter([leader])).elements()])
                if suits(lineup, needy) and is_legal(lineup, stock):
                    yield lineup


def _shares(bounds: Sequence[tuple[T, int, int]], total: int) -> Iterator[list[tuple[T, int]]]:
    """Each way to share a total out within bounds, the most to the earliest first."""
    least, most = sum(low for _, low, _ in bounds), sum(high for *_, high in bounds)
    if not total and not least:
        yield []
        return
    for index, (taker, low, high) in enumerate(bounds):
        least, most = least - low, most - high
        for share in range(min(high, total - least), max(1, low, total - most) - 1, -1):
            for rest in _shares(bounds[index + 1 :], total - share):
                yield [(taker, share), *rest]
        if low:
            return


def suits(lineup: Sequence[Character], cards: Iterable[DeckCard]) -> bool:
    """Whether the lineup has the leader that each card needs."""
    return all(has_leader(card, lineup) for card in cards if card.needs)


def _may_lead(
    at_hand: list[Character], levels: dict[str, int], needy: list[DeckCard], stock: Stock
) -> bool:
    """A quick test, so that a hopeless request does not walk through every lineup."""
    rules = stock.rules.lineup
    for leader in at_hand:
        if leader.can_lead and all(rule.leads in (None, rule.covers(leader)) for rule in rules):
            group = [card for card in at_hand if card.character == leader.character]
            others = sum(levels.values()) - levels.get(leader.character, 0)
            least = max(1, levels.get(leader.character, 0))
            for level in range(least, min(stock.rules.characters - others, least + 4) + 1):
                rests = combinations_with_replacement(group, level - 1)
                if any(suits([leader, *rest], needy) for rest in rests):
                    return True
    return False


def _conflict(cards: list[DeckCard], levels: dict[str, int], stock: Stock) -> str:
    def reason(who: str) -> str:
        asking = (card.name for card in cards if card.requires.get(who) == levels[who])
        return f"{levels_text({who: levels[who]})} for {next(asking, 'the ruleset')}"

    if sum(levels.values()) > stock.rules.characters:
        needed = listed(map(reason, levels))
        return f"no lineup of {stock.rules.characters} has all these levels: {needed}"
    asks = [*map(reason, levels)]
    asks += [f"{describe_needs(card.needs)} for {card}" for card in cards if card.needs]
    within = "the ruleset and the collection" if stock.has_collection else "the ruleset"
    return f"no lineup within {within} has {listed(asks or ['enough characters'])}"
