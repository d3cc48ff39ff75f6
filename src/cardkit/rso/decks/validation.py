"""The rules of deck building. Each is one function, and one line of `_RULES`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil

from cardkit.core.messages import SEMICOLON, all_of, few_quoted, joined, msg, plural, term
from cardkit.core.odds import Pile, chance_of
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, Text, quoted
from cardkit.rso.cards.card import Card, Character, DeckCard, Spell
from cardkit.rso.cards.terms import character_name
from cardkit.rso.decks.deck import OPENING_HAND, Deck, Labels, as_deck
from cardkit.rso.decks.lineup import borrowable, levels_of, lineup_wording, unplayable
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from cardkit.rso.decks.rulesets import STANDARD, Ruleset, RulesLike, as_rules


class _Check:
    """What a rule is given: a deck and a ruleset."""

    def __init__(self, deck: Deck, rules: Ruleset) -> None:
        self.deck = deck
        self.rules = rules
        self.unplayable = unplayable(levels_of(deck.characters), deck.cards)
        """The cards whose levels the lineup does not meet."""

    def can_borrow(self, card: DeckCard) -> bool:
        """Whether the leader could play the card on an opponent's levels."""
        return bool(borrowable(self.deck.characters, [card]))


def _about(card: Card, code: str, message: Text, severity: Severity = Severity.ERROR) -> Problem:
    """A problem with one card."""
    return Problem(code, message, (card.id,), severity=severity)


def validate(deck: Deck, rules: RulesLike = STANDARD, *, lang: Lang = "en") -> Report:
    """Find everything that is wrong with a deck. `lang` is the language of the messages."""
    check = _Check(as_deck(deck), as_rules(rules))
    report = Report(tuple([problem for rule in _RULES for problem in rule(check)]))
    return report if lang == report.lang else report.in_language(lang)


def is_legal_lineup(characters: Sequence[Character], rules: Ruleset) -> bool:
    """Whether a deck of these characters alone breaks no rule but those on its numbers of cards."""
    check = _Check(Deck(characters, {}), rules)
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
    message = msg(
        "RSO has no sideboard, so spare cards were left out: {cards}",
        cards=few_quoted(labels.left_out),
    )
    return [Problem("spare-cards", message, severity=Severity.WARNING)]


def _character_count(check: _Check) -> Iterator[Problem]:
    have, need = len(check.deck.characters), check.rules.characters
    if have < need:
        message = plural(
            "this deck has {count} character card and needs exactly {need}; add {change}",
            "this deck has {count} character cards and needs exactly {need}; add {change}",
            have,
            need=need,
            change=need - have,
        )
    elif have > need:
        message = plural(
            "this deck has {count} character card and needs exactly {need}; remove {change}",
            "this deck has {count} character cards and needs exactly {need}; remove {change}",
            have,
            need=need,
            change=have - need,
        )
    else:
        return
    yield Problem("character-count", _with_uncounted_lines(message, check.deck))


def _deck_size(check: _Check) -> Iterator[Problem]:
    have, need = check.deck.size, check.rules.deck_size
    if have < need:
        message = plural(
            "this deck has {count} card and needs exactly {need}; add {change}",
            "this deck has {count} cards and needs exactly {need}; add {change}",
            have,
            need=need,
            change=need - have,
        )
    elif have > need:
        message = plural(
            "this deck has {count} card and needs exactly {need}; remove {change}",
            "this deck has {count} cards and needs exactly {need}; remove {change}",
            have,
            need=need,
            change=have - need,
        )
    else:
        return
    yield Problem("deck-size", _with_uncounted_lines(message, check.deck))


def _copies(check: _Check) -> Iterator[Problem]:
    limit = check.rules.max_copies
    for card, copies in check.deck.cards.items():
        if copies > limit:
            message = msg(
                "{card} has {copies} copies and the limit is {limit}; remove {extra}",
                card=card,
                copies=copies,
                limit=limit,
                extra=copies - limit,
            )
            yield _about(card, "too-many-copies", message)


def _levels(check: _Check) -> Iterator[Problem]:
    for card in check.unplayable:
        needs, has = _missing_levels(card, check.deck)
        if check.can_borrow(card):
            message = msg(
                "{card} needs {needs}; this deck has {has}, so it plays only against an opponent "
                "who meets its requirement",
                card=card,
                needs=needs,
                has=has,
            )
            yield _about(card, "depends-on-opponent", message, Severity.WARNING)
        else:
            message = msg(
                "{card} needs {needs}; this deck has {has}: replace the card or change the lineup",
                card=card,
                needs=needs,
                has=has,
            )
            yield _about(card, "level-not-met", message, check.rules.unmet_levels)


def _prerequisites(check: _Check) -> Iterator[Problem]:
    characters, cards = check.deck.characters, check.deck.cards
    for card in cards:
        if card.needs is None and not card.relies_on:
            continue
        unmet = unmet_prerequisites(card, characters, cards)
        if not unmet or card in check.unplayable:
            continue
        if unmet[0].may_be_lent(characters, cards):
            message = msg(
                "{card} needs {need}, which only the opposing leader can lend",
                card=card,
                need=unmet[0].text,
            )
            yield _about(card, "depends-on-opponent", message, Severity.WARNING)
        else:
            message = msg(
                "{card} needs {need}, which this deck lacks; replace the card",
                card=card,
                need=unmet[0].text,
            )
            yield _about(card, "never-usable", message, Severity.WARNING)


def _leader(check: _Check) -> Iterator[Problem]:
    leader = check.deck.leader
    if leader and not leader.can_lead:
        message = msg(
            "{card} cannot start a game as the leader; mark another character as the leader",
            card=leader,
        )
        yield _about(leader, "leader-not-allowed", message)


def _lineup(check: _Check) -> Iterator[Problem]:
    for rule in check.rules.lineup:
        if unmet := rule.unmet(check.deck.characters):
            message = msg(
                "{rules} needs {wanted}; this lineup is {lineup}",
                rules=check.rules.quoted_name,
                wanted=all_of(unmet),
                lineup=lineup_wording(check.deck.characters),
            )
            yield Problem("lineup-not-allowed", message)


def _allowed_cards(check: _Check) -> Iterator[Problem]:
    rules = check.rules
    if not rules.restricts_cards:
        return
    for card, copies in check.deck.copies().items():
        limit = rules.limit(card)
        if limit is not None and copies > limit:
            yield _about(card, "card-not-allowed", _why_not_allowed(card, copies, limit, rules))


def _why_not_allowed(card: Card, copies: int, limit: int, rules: Ruleset) -> Text:
    name, last = rules.quoted_name, rules.last_set or 0
    if not rules.has_set(card) and card.set:
        return msg(
            "{card} is from set {set} and {rules} ends at set {last}; replace it",
            card=card,
            set=card.set,
            rules=name,
            last=last,
        )
    if not rules.has_set(card):
        return msg(
            "{card} is fan-made and {rules} ends at set {last}; replace it",
            card=card,
            rules=name,
            last=last,
        )
    if limit:
        return msg(
            "{card} has {copies} copies and {rules} limits it to {limit}; remove {extra}",
            card=card,
            copies=copies,
            rules=name,
            limit=limit,
            extra=copies - limit,
        )
    return msg("{card} is banned in {rules}; replace it", card=card, rules=name)


def advised_spells(deck_size: int) -> range:
    """The numbers of spells that draw no warning: from 35% to 75% of the deck."""
    return range(ceil(35 * deck_size / 100), 75 * deck_size // 100 + 1)


def _spell_count(check: _Check) -> Iterator[Problem]:
    cards, full = check.deck.cards, check.rules.deck_size
    spells = sum([copies for card, copies in cards.items() if isinstance(card, Spell)])
    for card in check.unplayable:
        if isinstance(card, Spell) and not check.can_borrow(card):
            spells -= cards[card]
    if spells not in advised_spells(full):
        advised = full / 2
        # The odds of an unfinished list are those of a full deck with no more spells.
        message = _spell_advice(spells, max(check.deck.size, full), advised)
        yield Problem("few-spells", message, severity=Severity.WARNING)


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


def _with_uncounted_lines(message: Text, deck: Deck) -> Text:
    """The message for a wrong count, with the lines of the list that were not counted."""
    labels, notes = deck.labels, []
    if labels.name_is_first_line:
        notes.append(
            msg("the first line, {line}, was read as the deck's name", line=quoted(deck.name))
        )
    if labels.passed_over:
        notes.append(msg("passed over as prose: {lines}", lines=few_quoted(labels.passed_over)))
    if labels.left_out:
        notes.append(msg("left out as spare: {cards}", cards=few_quoted(labels.left_out)))
    if not notes:
        return message
    return msg("{message} ({note})", message=message, note=joined(notes, SEMICOLON))


def _missing_levels(card: DeckCard, deck: Deck) -> tuple[Text, Text]:
    """The levels that the card needs and the deck lacks, and what the deck has of them."""
    levels, needs, has = deck.levels, [], []
    for character, level in card.requires.items():
        if (reached := levels.get(character, 0)) < level:
            who = character_name(character)
            needs.append(msg("{who} level {level}", who=who, level=level))
            if reached:
                has.append(term("a deck has", "level {level}", level=reached))
            else:
                has.append(term("a deck has", "no {who}", who=who))
    return all_of(needs), all_of(has)


def _spell_advice(spells: int, deck_size: int, advised: float) -> Text:
    if not spells:
        return msg(
            "this deck has 0 playable spells, so it cannot attack; aim for about {advised:.0f}",
            advised=advised,
        )
    hand, piles = min(OPENING_HAND, deck_size), [Pile(spells, (0,))]
    if spells < advised:
        return plural(
            "this deck has {count} playable spell, so {chance:.0%} of opening hands hold one or "
            "none, before any mulligan; aim for about {advised:.0f}",
            "this deck has {count} playable spells, so {chance:.0%} of opening hands hold one or "
            "none, before any mulligan; aim for about {advised:.0f}",
            spells,
            chance=float(1 - chance_of(piles, [2], deck_size, hand)),
            advised=advised,
        )
    return plural(
        "this deck has {count} playable spell, so {chance:.0%} of opening hands hold nothing "
        "else, before any mulligan; aim for about {advised:.0f}",
        "this deck has {count} playable spells, so {chance:.0%} of opening hands hold nothing "
        "else, before any mulligan; aim for about {advised:.0f}",
        spells,
        chance=float(chance_of(piles, [hand], deck_size, hand)),
        advised=advised,
    )
