"""The rules of deck building. Each is one function, and one line of `_RULES`."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from cardkit.core.catalogues import check_language
from cardkit.core.odds import Pile, chance_of
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, counted, listed, quoted, quoted_few
from cardkit.rso.cards.card import Card, Character, DeckCard, Spell
from cardkit.rso.cards.pool import name_of, standard_pool
from cardkit.rso.decks.deck import OPENING_HAND, Deck, Labels, as_deck
from cardkit.rso.decks.lineup import borrowable, levels_of, lineup_text, unplayable
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from cardkit.rso.decks.rulesets import STANDARD, LineupRule, Ruleset, RulesLike, as_rules


class _Check:
    """What a rule is given: a deck, a ruleset, and the language of card names."""

    def __init__(self, deck: Deck, rules: Ruleset, lang: Lang) -> None:
        self.deck = deck
        self.rules = rules
        self.lang: Lang = lang
        self.unplayable = unplayable(levels_of(deck.characters), deck.cards)
        """The cards whose levels the lineup does not meet."""

    def can_borrow(self, card: DeckCard) -> bool:
        """Whether the leader could play the card on an opponent's levels."""
        return bool(borrowable(self.deck.characters, [card]))

    def about(
        self, card: Card, code: str, message: str, severity: Severity = Severity.ERROR
    ) -> Problem:
        """A problem with one card. The message follows the card's name."""
        return Problem(code, f"{card.name_in(self.lang)} {message}", (card.id,), severity=severity)


def validate(deck: Deck, rules: RulesLike = STANDARD, *, lang: Lang = "en") -> Report:
    """Find everything that is wrong with a deck. `lang="ja"` names the cards in Japanese."""
    check = _Check(as_deck(deck), as_rules(rules), check_language(lang))
    return Report(tuple([problem for rule in _RULES for problem in rule(check)]))


def is_legal_lineup(characters: Sequence[Character], rules: Ruleset) -> bool:
    """Whether a deck of these characters alone breaks no rule but those on its numbers of cards."""
    check = _Check(Deck(characters, {}), rules, "en")
    return not any(
        problem.severity is Severity.ERROR
        for rule in _RULES
        if rule not in (_deck_size, _spell_count)
        for problem in rule(check)
    )


def spare_cards(labels: Labels) -> list[Problem]:
    """The warning for a list that had spare cards."""
    if not labels.left_out:
        return []
    message = f"RSO has no sideboard, so spare cards were left out: {quoted_few(labels.left_out)}"
    return [Problem("spare-cards", message, severity=Severity.WARNING)]


def _character_count(check: _Check) -> Iterator[Problem]:
    have, need = len(check.deck.characters), check.rules.characters
    if have != need:
        yield Problem("character-count", _wrong_count(check.deck, have, need, "character card"))


def _deck_size(check: _Check) -> Iterator[Problem]:
    have, need = check.deck.size, check.rules.deck_size
    if have != need:
        yield Problem("deck-size", _wrong_count(check.deck, have, need, "card"))


def _copies(check: _Check) -> Iterator[Problem]:
    limit = check.rules.max_copies
    for card, copies in check.deck.cards.items():
        if copies > limit:
            message = f"has {copies} copies and the limit is {limit}; remove {copies - limit}"
            yield check.about(card, "too-many-copies", message)


def _levels(check: _Check) -> Iterator[Problem]:
    for card in check.unplayable:
        message = _missing_levels(card, check.deck)
        if check.can_borrow(card):
            message += ", so it plays only against an opponent who meets its requirement"
            yield check.about(card, "depends-on-opponent", message, Severity.WARNING)
        else:
            message += ": replace the card or change the lineup"
            yield check.about(card, "level-not-met", message, check.rules.unmet_levels)


def _prerequisites(check: _Check) -> Iterator[Problem]:
    characters, cards = check.deck.characters, check.deck.cards
    for card in cards:
        if card.needs is None:
            continue
        unmet = unmet_prerequisites(card, characters, cards)
        if not unmet or card in check.unplayable:
            continue
        if unmet[0].may_be_lent(characters, cards):
            message = f"needs {unmet[0].text}, which only the opposing leader can lend"
            yield check.about(card, "depends-on-opponent", message, Severity.WARNING)
        else:
            message = f"needs {unmet[0].text}, which this deck lacks; replace the card"
            yield check.about(card, "never-usable", message, Severity.WARNING)


def _leader(check: _Check) -> Iterator[Problem]:
    leader = check.deck.leader
    if leader and not leader.can_lead:
        message = "cannot start a game as the leader; mark another character as the leader"
        yield check.about(leader, "leader-not-allowed", message)


def _lineup(check: _Check) -> Iterator[Problem]:
    for rule in check.rules.lineup:
        if unmet := rule.unmet(check.deck.characters):
            message = f"{quoted(check.rules.name)} needs {_who(rule, check.lang)} {listed(unmet)}"
            lineup = lineup_text(check.deck.characters, check.lang)
            yield Problem("lineup-not-allowed", f"{message}; this lineup is {lineup}")


def _who(rule: LineupRule, lang: Lang) -> str:
    """The name of the card, or of the character, that a rule is about."""
    card = next(filter(rule.covers, standard_pool().characters), None)
    if card is None or lang == "en":
        return name_of(rule.card or rule.character)
    names = () if rule.card else (*card.group_names, *card.short_names)
    return next((name for name in names if not name.isascii()), card.name_in(lang))


def _allowed_cards(check: _Check) -> Iterator[Problem]:
    rules = check.rules
    if not rules.restricts_cards:
        return
    name = quoted(rules.name)
    for card, copies in check.deck.copies().items():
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
        yield check.about(card, "card-not-allowed", message)


def _spell_count(check: _Check) -> Iterator[Problem]:
    cards, full = check.deck.cards, check.rules.deck_size
    spells = sum([copies for card, copies in cards.items() if isinstance(card, Spell)])
    for card in check.unplayable:
        if isinstance(card, Spell) and not check.can_borrow(card):
            spells -= cards[card]
    if not 35 <= 100 * spells / full <= 75:
        advised = full / 2
        # The odds of an unfinished list are those of a full deck with no more spells.
        risk = _spell_risk(spells, max(check.deck.size, full), too_few=spells < advised)
        message = f"this deck has {counted(spells, 'playable spell')}, so {risk}"
        yield Problem(
            "few-spells", f"{message}; aim for about {advised:.0f}", severity=Severity.WARNING
        )


def _no_spare_cards(check: _Check) -> list[Problem]:
    return spare_cards(check.deck.labels)


_RULES: tuple[Callable[[_Check], Iterable[Problem]], ...] = (
    _character_count,
    _deck_size,
    _copies,
    _levels,
    _prerequisites,
    _leader,
    _lineup,
    _allowed_cards,
    _spell_count,
    _no_spare_cards,
)
"""A report lists its problems in this order."""


def _wrong_count(deck: Deck, have: int, need: int, noun: str) -> str:
    """The message for a wrong count. It quotes the lines of the list that were not counted."""
    change = f"add {need - have}" if have < need else f"remove {have - need}"
    message = f"this deck has {counted(have, noun)} and needs exactly {need}; {change}"
    labels, notes = deck.labels, []
    if labels.name_is_first_line:
        notes.append(f"the first line, {quoted(deck.name)}, was read as the deck's name")
    if labels.passed_over:
        notes.append(f"passed over as prose: {quoted_few(labels.passed_over)}")
    if labels.left_out:
        notes.append(f"left out as spare: {quoted_few(labels.left_out)}")
    return f"{message} ({'; '.join(notes)})" if notes else message


def _missing_levels(card: DeckCard, deck: Deck) -> str:
    levels, needs, has = deck.levels, [], []
    for character, level in card.requires.items():
        if (reached := levels.get(character, 0)) < level:
            needs.append(f"{character.title()} level {level}")
            has.append(f"level {reached}" if reached else f"no {character.title()}")
    return f"needs {' and '.join(needs)}; this deck has {' and '.join(has)}"


def _spell_risk(spells: int, deck_size: int, *, too_few: bool) -> str:
    if not spells:
        return "it cannot attack"
    hand, piles = min(OPENING_HAND, deck_size), [Pile(spells, (0,))]
    if too_few:
        chance = float(1 - chance_of(piles, [2], deck_size, hand))
        return f"{chance:.0%} of opening hands hold one or none, before any mulligan"
    chance = float(chance_of(piles, [hand], deck_size, hand))
    return f"{chance:.0%} of opening hands hold nothing else, before any mulligan"
