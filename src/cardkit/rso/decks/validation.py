"""The rules of deck building, one small function each."""

from functools import lru_cache

from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, counted, listed, quoted, quoted_few
from cardkit.rso.cards.card import Card, DeckCard
from cardkit.rso.cards.pool import name_of
from cardkit.rso.decks.deck import OPENING_HAND, Deck, Labels
from cardkit.rso.decks.lineup import borrowable, levels_of, unplayable
from cardkit.rso.decks.prerequisites import Need, lacks
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.kinds import Kind

# Looking a member up on its enum is slow before Python 3.12.
_SPELL, _WARNING = Kind.SPELL, Severity.WARNING
_NO_PROBLEMS = Report()


class _Check:
    """One deck under one ruleset: its cards sorted out in one pass, and the rules' findings."""

    def __init__(self, deck: Deck, rules: Ruleset, lang: Lang) -> None:
        self.deck = deck
        self.rules = rules
        self.lang: Lang = lang
        self.problems: list[Problem] = []
        characters, cards = deck.characters, deck.cards
        self.levels = levels_of(characters)
        self.unplayable = unplayable(self.levels, cards)
        self.borrowed = borrowable(characters, self.unplayable) if self.unplayable else ()
        self.surplus: list[DeckCard] = []
        self.needy: list[DeckCard] = []
        size = spells = 0
        most = rules.max_copies
        for card, copies in cards.items():
            size += copies
            if copies > most:
                self.surplus.append(card)
            if card.kind is _SPELL:
                spells += copies
            if card.needs is not None:
                self.needy.append(card)
        self.size = size
        self.spells = spells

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
    _counts(check)
    if check.surplus:
        _copies(check)
    if check.unplayable:
        _levels(check)
    if check.needy:
        _needs(check)
    _lineup(check)
    if rules.restricts_cards:
        _allowed_cards(check)
    _spell_count(check)
    check.problems += spare_cards(deck.labels)
    return Report(tuple(check.problems)) if check.problems else _NO_PROBLEMS


def _counts(check: _Check) -> None:
    deck, rules = check.deck, check.rules
    if (have := len(deck.characters)) != rules.characters:
        check.add("character-count", _miscount(deck, have, rules.characters, "character card"))
    if check.size != rules.deck_size:
        check.add("deck-size", _miscount(deck, check.size, rules.deck_size, "card"))


def _miscount(deck: Deck, have: int, need: int, noun: str) -> str:
    change = f"add {need - have}" if have < need else f"remove {have - need}"
    message = f"this deck has {counted(have, noun)} and needs exactly {need}; {change}"
    return f"{message} ({'; '.join(unread)})" if (unread := _unread(deck)) else message


def _unread(deck: Deck) -> list[str]:
    """What the deck's list held besides its cards."""
    labels, notes = deck.labels, []
    if labels.name_is_first_line:
        notes.append(f"the first line, {quoted(deck.name)}, was read as the deck's name")
    if labels.passed_over:
        notes.append(f"passed over as prose: {quoted_few(labels.passed_over)}")
    if labels.left_out:
        notes.append(f"left out as spare: {quoted_few(labels.left_out)}")
    return notes


def spare_cards(labels: Labels) -> list[Problem]:
    """The warning for a list that had spare cards."""
    if not labels.left_out:
        return []
    message = f"RSO has no sideboard, so spare cards were left out: {quoted_few(labels.left_out)}"
    return [Problem("spare-cards", message, severity=_WARNING)]


def _copies(check: _Check) -> None:
    for card in check.surplus:
        copies, most = check.deck.cards[card], check.rules.max_copies
        message = f"has {copies} copies and the limit is {most}; remove {copies - most}"
        check.add("too-many-copies", message, card)


def _levels(check: _Check) -> None:
    for card in check.unplayable:
        needs, has = [], []
        for character, level in card.requires.items():
            if (reached := check.levels.get(character, 0)) < level:
                who = character.title()
                needs.append(f"{who} level {level}")
                has.append(f"level {reached}" if reached else f"no {who}")
        message = f"needs {' and '.join(needs)}; this deck has {' and '.join(has)}"
        if card in check.borrowed:
            message += ", so it plays only against an opponent who meets its requirement"
            check.add("depends-on-opponent", message, card, _WARNING)
        else:
            message += ": replace the card or change the lineup"
            check.add("level-not-met", message, card, check.rules.unmet_levels)


def _needs(check: _Check) -> None:
    characters, cards = check.deck.characters, check.deck.cards
    for card in check.needy:
        lacking = lacks(card, characters, cards)
        if lacking and card not in check.unplayable:
            lent = lacking[0].may_be_lent(characters, cards)
            check.problems.append(_lack(card, lacking[0], lent, check.lang))


@lru_cache(1024)
def _lack(card: DeckCard, need: Need, may_be_lent: bool, lang: Lang) -> Problem:
    code, outlook = "never-usable", "this deck lacks; replace the card"
    if may_be_lent:
        code, outlook = "depends-on-opponent", "only the opposing leader can lend"
    message = f"{card.name_in(lang)} needs {need.text}, which {outlook}"
    return Problem(code, message, (card.id,), None, _WARNING)


def _lineup(check: _Check) -> None:
    characters = check.deck.characters
    if characters and not characters[0].can_lead:
        message = "cannot start a game as the leader; mark another character as the leader"
        check.add("leader-not-allowed", message, characters[0])
    for rule in check.rules.lineup:
        if unmet := rule.unmet(characters):
            who = name_of(rule.card or rule.character)
            message = f"{quoted(check.rules.name)} needs {who} {listed(unmet)}"
            check.add("lineup-not-allowed", f"{message}; this lineup is {check.deck.lineup}")


def _allowed_cards(check: _Check) -> None:
    deck, rules = check.deck, check.rules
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
    spells = check.spells
    for card in check.unplayable:
        if card.kind is _SPELL and card not in check.borrowed:
            spells -= check.deck.cards[card]
    full = check.rules.deck_size
    if not 35 * full <= 100 * spells <= 75 * full:  # about half is advised
        # The odds of an unfinished list are those of a full deck with no more spells.
        check.problems.append(_few_spells(spells, max(check.size, full), full / 2))


@lru_cache(1024)
def _few_spells(spells: int, size: int, advised: float) -> Problem:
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
    have = counted(spells, "playable spell")
    message = f"this deck has {have}, {risk}; aim for about {advised:.0f}"
    return Problem("few-spells", message, severity=_WARNING)
