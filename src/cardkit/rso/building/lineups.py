"""Which lineups can play given cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement, product, starmap
from typing import TypeVar

from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import all_of, msg
from cardkit.core.text import Text
from cardkit.rso.building.available import AvailableCards, Collection
from cardkit.rso.cards.card import Character, DeckCard, levels_wording
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import CardsLike, Deck, counted_cards
from cardkit.rso.decks.lineup import led_by
from cardkit.rso.decks.prerequisites import describe_needs, has_leader
from cardkit.rso.decks.rulesets import STANDARD, RulesLike
from cardkit.rso.decks.validation import is_legal_lineup

T = TypeVar("T")

Lineup = tuple[Character, ...]


def required_levels(cards: CardsLike | Deck, *, pool: Pool | None = None) -> FrozenMap[str, int]:
    """The least levels that play all of these cards."""
    levels: dict[str, int] = {}
    for card in _deck_cards(cards, or_standard(pool)):
        for character, level in card.requires.items():
            levels[character] = max(level, levels.get(character, 0))
    return FrozenMap(levels)


def lineups_for(
    cards: CardsLike | Deck,
    *,
    rules: RulesLike = STANDARD,
    collection: Collection | None = None,
    pool: Pool | None = None,
) -> Iterator[Lineup]:
    """Every legal lineup whose own levels and leader can play all of these cards.

    Lineups come one by one, since there may be very many: first those that only raise the levels
    asked for. If there is none, `CardkitError` names the conflict.
    """
    available = AvailableCards(or_standard(pool), rules, collection)
    return lineups_in(available, _deck_cards(cards, available.pool))


def lineups_in(available: AvailableCards, wanted: list[DeckCard]) -> Iterator[Lineup]:
    """The lineups that `lineups_for` gives, from the available cards."""
    rules = available.rules
    if not_allowed := [card for card in wanted if not rules.most_copies(card)]:
        raise CardkitError(
            msg(
                "{rules} does not allow {cards}", rules=rules.quoted_name, cards=all_of(not_allowed)
            )
        )
    levels = _least_levels(wanted, available)
    lineups = _lineups(levels, [card for card in wanted if card.needs], available)
    first = next(lineups, None)
    if first is None:
        raise CardkitError(_conflict(wanted, levels, available))
    return chain([first], lineups)


def simple_lineups(available: AvailableCards, wanted: list[DeckCard]) -> Iterator[Lineup]:
    """Those of `lineups_in` that give every spare level to one character."""
    levels = _least_levels(wanted, available)
    spare = available.rules.characters - sum(levels.values())
    with_needs = [card for card in wanted if card.needs]
    if spare <= 0:
        yield from _lineups(levels, with_needs, available)
        return
    for who in dict.fromkeys([*levels, *(card.character for card in available.pool.characters)]):
        yield from _lineups(levels | {who: levels.get(who, 0) + spare}, with_needs, available)


def _least_levels(wanted: list[DeckCard], available: AvailableCards) -> dict[str, int]:
    levels = dict(required_levels(wanted))
    for rule in available.rules.lineup:
        if rule.least_level > levels.get(rule.character, 0):
            levels[rule.character] = rule.least_level
    return levels


def is_legal(lineup: Sequence[Character], available: AvailableCards) -> bool:
    """Whether the rules and the collection allow these characters, with the first as leader."""
    is_owned = all(lineup.count(card) <= available.max_copies(card) for card in lineup)
    return is_owned and is_legal_lineup(lineup, available.rules)


def _deck_cards(cards: CardsLike | Deck, pool: Pool) -> list[DeckCard]:
    resolved = dict.fromkeys(pool.resolve(card) for card, copies in counted_cards(cards) if copies)
    if characters := [card for card in resolved if not isinstance(card, DeckCard)]:
        raise CardkitError(
            msg("characters make a lineup and are not played: {cards}", cards=all_of(characters))
        )
    return [card for card in resolved if isinstance(card, DeckCard)]


def _lineups(
    levels: dict[str, int], with_needs: list[DeckCard], available: AvailableCards
) -> Iterator[Lineup]:
    """Each way to give out the levels, to pick cards for them, and to choose the leader."""
    characters = [card for card in available.pool.characters if available.max_copies(card)]
    # The characters that are asked for come first, from the highest level down.
    cards_of: dict[str, list[Character]] = {
        who: [] for who in sorted(levels, key=lambda who: -levels[who])
    }
    for card in characters:
        cards_of.setdefault(card.character, []).append(card)
    bounds = [
        (who, levels.get(who, 0), _max_level(who, cards, available))
        for who, cards in cards_of.items()
    ]
    if any(low > high for _, low, high in bounds):
        return
    if not _has_possible_leader(characters, levels, with_needs, available):
        return

    def picks(who: str, level: int) -> Iterator[list[tuple[Character, int]]]:
        return _shares([(card, 0, available.max_copies(card)) for card in cards_of[who]], level)

    for shares in _shares(bounds, available.rules.characters):
        for picked in product(*starmap(picks, shares)):
            copies = Counter(dict(chain(*picked)))
            for leader, _ in copies.most_common():
                lineup = led_by(leader, copies.elements())
                if has_leader_for(lineup, with_needs) and is_legal(lineup, available):
                    yield lineup


def _max_level(who: str, cards: list[Character], available: AvailableCards) -> int:
    limits = [
        rule.max_level
        for rule in available.rules.lineup
        if rule.character == who and rule.card is None and rule.max_level is not None
    ]
    return min([sum(map(available.max_copies, cards)), *limits])


def _shares(bounds: Sequence[tuple[T, int, int]], total: int) -> Iterator[list[tuple[T, int]]]:
    """Each way to divide a total among items, within their bounds. Earlier ones get more first."""
    least, most = sum(low for _, low, _ in bounds), sum(high for *_, high in bounds)
    if not total and not least:
        yield []
        return
    # Each item in turn is the first that gets a share. `least` and `most` cover the later items.
    for index, (item, low, high) in enumerate(bounds):
        least, most = least - low, most - high
        for share in range(min(high, total - least), max(1, low, total - most) - 1, -1):
            for rest in _shares(bounds[index + 1 :], total - share):
                yield [(item, share), *rest]
        if low:  # This item cannot be left out.
            return


def has_leader_for(lineup: Sequence[Character], cards: Iterable[DeckCard]) -> bool:
    """Whether the lineup has the leader that each card needs."""
    return all(has_leader(card, lineup) for card in cards if card.needs)


def _has_possible_leader(
    characters: list[Character],
    levels: dict[str, int],
    with_needs: list[DeckCard],
    available: AvailableCards,
) -> bool:
    """Whether any leader could do. Without this, a hopeless request would try every lineup."""
    rules = available.rules.lineup
    for leader in characters:
        if leader.can_lead and all(rule.leads in (None, rule.covers(leader)) for rule in rules):
            group = [card for card in characters if card.character == leader.character]
            others = sum(levels.values()) - levels.get(leader.character, 0)
            least = max(1, levels.get(leader.character, 0))
            for level in range(least, min(available.rules.characters - others, least + 4) + 1):
                rests = combinations_with_replacement(group, level - 1)
                if any(has_leader_for([leader, *rest], with_needs) for rest in rests):
                    return True
    return False


def _conflict(cards: list[DeckCard], levels: dict[str, int], available: AvailableCards) -> Text:
    """Why no lineup can play these cards."""

    def reason(who: str) -> Text:
        level = levels_wording({who: levels[who]})
        for card in cards:
            if card.requires.get(who) == levels[who]:
                return msg("{level} for {card}", level=level, card=card)
        return msg("{level} for the ruleset", level=level)

    wanted, size = [*map(reason, levels)], available.rules.characters
    if sum(levels.values()) > size:
        return msg(
            "no lineup of {size} has all these levels: {levels}", size=size, levels=all_of(wanted)
        )
    wanted += [
        msg("{needs} for {card}", needs=describe_needs(card.needs), card=card)
        for card in cards
        if card.needs
    ]
    needs = all_of(wanted or [msg("enough characters")])
    if available.has_collection:
        return msg("no lineup within the ruleset and the collection has {needs}", needs=needs)
    return msg("no lineup within the ruleset has {needs}", needs=needs)
