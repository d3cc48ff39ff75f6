"""The rules of deck building, one small function each."""

from collections import Counter
from collections.abc import Callable
from math import comb

from cardkit.core.odds import hands_with
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, counted, listed, quoted
from cardkit.rso.cards import Card, Spell
from cardkit.rso.deck import Deck
from cardkit.rso.lineup import borrowable, levels_of, unplayable
from cardkit.rso.rulesets import STANDARD, LineupRule, Ruleset

OPENING_HAND = 6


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


def _leader(check: _Check) -> None:
    leader = check.deck.leader
    if leader and not leader.can_lead:
        message = "cannot start a game as the leader; mark another character as the leader"
        check.add("leader-not-allowed", message, leader)


def _lineup(check: _Check) -> None:
    for rule in check.rules.lineup:
        if unmet := unmet_conditions(rule, check.deck):
            message = f"{quoted(check.rules.name)} needs {rule.character.title()} {listed(unmet)}"
            check.add("lineup-not-allowed", f"{message}; this lineup is {check.deck.lineup}")


def unmet_conditions(rule: LineupRule, deck: Deck) -> list[str]:
    """What the rule asks of its character and the deck does not give."""
    level = deck.levels.get(rule.character, 0)
    leads = deck.leader is not None and deck.leader.character == rule.character
    unmet = []
    if rule.leads not in (None, leads):
        unmet.append("to lead" if rule.leads else "not to lead")
    if level < rule.min_level:
        unmet.append(f"at level {rule.min_level} or more")
    if rule.max_level is not None and level > rule.max_level:
        unmet.append(f"at level {rule.max_level} or less")
    return unmet


def _allowed_cards(check: _Check) -> None:
    deck, rules = check.deck, check.rules
    if not rules.restricts_cards:
        return
    name = quoted(rules.name)
    held: list[tuple[Card, int]] = [*Counter(deck.characters).items(), *deck.cards.items()]
    for card, copies in held:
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
        if isinstance(card, Spell):
            spells += copies
    for card in check.unplayable:
        if isinstance(card, Spell) and card not in check.borrowed:
            spells -= cards[card]
    advised = check.rules.deck_size / 2
    if 0.7 * advised <= spells <= 1.5 * advised:
        return
    hand = min(OPENING_HAND, size)
    if not spells:
        risk = "so it cannot attack"
    elif spells < advised:
        chance = 1 - hands_with(2, spells, size, hand) / comb(size, hand)
        risk = f"so {chance:.0%} of opening hands hold one or none, before any mulligan"
    else:
        chance = hands_with(hand, spells, size, hand) / comb(size, hand)
        risk = f"so {chance:.0%} of opening hands hold nothing else, before any mulligan"
    message = f"this deck has {counted(spells, 'playable spell')}, {risk}; aim for about"
    check.add("few-spells", f"{message} {advised:.0f}", severity=Severity.WARNING)


_RULES: tuple[Callable[[_Check], None], ...] = (
    _character_count,
    _deck_size,
    _copies,
    _levels,
    _leader,
    _lineup,
    _allowed_cards,
    _spell_count,
)
_NO_PROBLEMS = Report()
