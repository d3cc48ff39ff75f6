"""The rules of deck building, one small function each."""

from collections.abc import Callable
from functools import lru_cache

from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, counted, listed, quoted
from cardkit.rso.cards import Card, Kind
from cardkit.rso.deck import OPENING_HAND, Deck
from cardkit.rso.lineup import borrowable, levels_of, unplayable
from cardkit.rso.needs import lacks
from cardkit.rso.rulesets import STANDARD, Ruleset

_SPELL = Kind.SPELL


class _Check:
    """One deck under one ruleset, what several rules need to know of it, and their findings."""

    __slots__ = ("borrowed", "deck", "lang", "levels", "problems", "rules", "size", "unplayable")

    def __init__(self, deck: Deck, rules: Ruleset, lang: Lang) -> None:
        self.deck = deck
        self.rules = rules
        self.lang: Lang = lang
        self.size = sum(deck.cards.values())
        self.levels = levels_of(deck.characters)
        self.unplayable = unplayable(self.levels, deck.cards)
        self.borrowed = borrowable(deck.characters, self.unplayable) if self.unplayable else []
        self.problems: list[Problem] = []

    def add(
        self, code: str, message: str, card: Card | None = None, severity: Severity = Severity.ERROR
    ) -> None:
        """Note a problem. A message about a card goes on from its name."""
        if card is None:
            self.problems.append(Problem(code, message, (), None, severity))
        else:
            message = f"{card.name_in(self.lang)} {message}"
            self.problems.append(Problem(code, message, (card.id,), None, severity))


def validate(deck: Deck, rules: Ruleset = STANDARD, *, lang: Lang = "en") -> Report:
    """Find everything that is wrong with a deck. `lang="ja"` names the cards in Japanese."""
    check = _Check(deck, rules, lang)
    for rule in _RULES:
        rule(check)
    return Report(tuple(check.problems)) if check.problems else _NO_PROBLEMS


def _character_count(check: _Check) -> None:
    have, need = len(check.deck.characters), check.rules.characters
    if have != need:
        check.add("character-count", _miscount(check.deck, have, need, "character card"))


def _deck_size(check: _Check) -> None:
    if check.size != check.rules.deck_size:
        check.add("deck-size", _miscount(check.deck, check.size, check.rules.deck_size, "card"))


def _miscount(deck: Deck, have: int, need: int, noun: str) -> str:
    change = f"add {need - have}" if have < need else f"remove {have - need}"
    message = f"this deck has {counted(have, noun)} and needs exactly {need}; {change}"
    if deck.labels.name_is_first_line:
        message += f" (the first line, {quoted(deck.name)}, was read as the deck's name)"
    return message


def _copies(check: _Check) -> None:
    most = check.rules.max_copies
    for card, copies in check.deck.cards.items():
        if copies > most:
            message = f"has {copies} copies and the limit is {most}; remove {copies - most}"
            check.add("too-many-copies", message, card)


def _levels(check: _Check) -> None:
    levels = check.levels
    for card in check.unplayable:
        needs, has = [], []
        for character, level in card.requires.items():
            if (reached := levels.get(character, 0)) < level:
                who = character.title()
                needs.append(f"{who} level {level}")
                has.append(f"level {reached}" if reached else f"no {who}")
        message = f"needs {' and '.join(needs)}; this deck has {' and '.join(has)}"
        if card in check.borrowed:
            message += ", so it plays only against an opponent who meets its requirement"
            check.add("depends-on-opponent", message, card, Severity.WARNING)
        else:
            message += ": replace the card or change the lineup"
            check.add("level-not-met", message, card, check.rules.unmet_levels)


def _needs(check: _Check) -> None:
    for card in check.deck.cards:
        if card.needs and card not in check.unplayable:
            for lack in lacks(card, check.deck.characters, check.deck.cards)[:1]:
                if lack.opponent_may_supply:
                    message = f"needs {lack.text}, which only the opposing leader can lend"
                    check.add("depends-on-opponent", message, card, Severity.WARNING)
                else:
                    message = f"needs {lack.text}, which this deck lacks; replace the card"
                    check.add("never-usable", message, card, Severity.WARNING)


def _leader(check: _Check) -> None:
    leader = check.deck.leader
    if leader and not leader.can_lead:
        message = "cannot start a game as the leader; mark another character as the leader"
        check.add("leader-not-allowed", message, leader)


def _lineup(check: _Check) -> None:
    for rule in check.rules.lineup:
        if unmet := rule.unmet(check.deck.characters):
            message = f"{quoted(check.rules.name)} needs {rule.character.title()} {listed(unmet)}"
            check.add("lineup-not-allowed", f"{message}; this lineup is {check.deck.lineup}")


def _allowed_cards(check: _Check) -> None:
    deck, rules = check.deck, check.rules
    if not rules.restricts_cards:
        return
    name = quoted(rules.name)
    for card, copies in deck.copies().items():
        limit = rules.limit(card)
        if limit is None or copies <= limit:
            continue
        if not rules.has_set(card):
            origin = f"from set {card.set}" if card.set else "fan-made"
            message = f"is {origin} and {name} ends at set {rules.last_set}; replace it"
        elif limit:
            message = (
                f"has {copies} copies and {name} limits it to {limit}; remove {copies - limit}"
            )
        else:
            message = f"is banned in {name}; replace it"
        check.add("card-not-allowed", message, card)


def _spell_count(check: _Check) -> None:
    cards, size = check.deck.cards, check.size
    spells = 0
    for card, copies in cards.items():
        if card.kind is _SPELL:
            spells += copies
    for card in check.unplayable:
        if card.kind is _SPELL and card not in check.borrowed:
            spells -= cards[card]
    advised = check.rules.deck_size / 2
    if not 0.7 * advised <= spells <= 1.5 * advised:
        check.add("few-spells", _spell_advice(spells, size, advised), severity=Severity.WARNING)


@lru_cache(1024)
def _spell_advice(spells: int, size: int, advised: float) -> str:
    from cardkit.core.odds import Pile, chance_of  # only this warning pays for fractions

    hand = min(OPENING_HAND, size)
    piles = [Pile(spells, (0,))]
    if not spells:
        risk = "so it cannot attack"
    elif spells < advised:
        chance = float(1 - chance_of(piles, [2], size, hand))
        risk = f"so {chance:.0%} of opening hands hold one or none, before any mulligan"
    else:
        chance = float(chance_of(piles, [hand], size, hand))
        risk = f"so {chance:.0%} of opening hands hold nothing else, before any mulligan"
    return f"this deck has {counted(spells, 'playable spell')}, {risk}; aim for about {advised:.0f}"


_RULES: tuple[Callable[[_Check], None], ...] = (
    _character_count,
    _deck_size,
    _copies,
    _levels,
    _needs,
    _leader,
    _lineup,
    _allowed_cards,
    _spell_count,
)
_NO_PROBLEMS = Report()
