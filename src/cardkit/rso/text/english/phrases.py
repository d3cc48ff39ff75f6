"""The nouns of the vocabulary in English: cards, amounts, conditions and happenings."""

from collections.abc import Iterable, Iterator, Sequence

import attrs

from cardkit.core.text import listed
from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
    Keyword,
    KindFilter,
    Measure,
    Occasion,
    Ref,
    Selector,
    Source,
    Span,
    Status,
    When,
    Whose,
    Zone,
)
from cardkit.rso.cards.pool import name_of
from cardkit.rso.text.english.grammar import Predicate, either, indefinite, joined, noted, spaced

KEYWORDS = {
    Keyword.PROTECTION: "Protection",
    Keyword.PENETRATION: "Penetration",
    Keyword.FAITH: "Faith",
    Keyword.UNFOCUSED: "Unfocused Movement",
    Keyword.FOCUSED: "Focused Movement",
    Keyword.GUIDED: "Guided Bullets",
}
PLAYERS = {Whose.YOU: "you", Whose.OPPONENT: "your opponent", Whose.EITHER: "each player"}
OWNERS = {Whose.YOU: "your", Whose.OPPONENT: "your opponent's", Whose.EITHER: "either player's"}
LEADERS: dict[Selector | None, Whose] = {Ref.YOU: Whose.YOU, Ref.OPPONENT: Whose.OPPONENT}
ANY_NUMBER = 99

_REFS: dict[str, str] = {
    Ref.THIS: "this card",
    Ref.HOST: "this card's host",
    Ref.YOU: "your leader",
    Ref.OPPONENT: "the opposing leader",
    Ref.YOUR_SPELL: "your battling spell",
    Ref.THEIR_SPELL: "the opposing battling spell",
    Ref.IT: "that card",
    Ref.SEEN: "the viewed cards",
    Ref.EACH: "it",
    Ref.PAID: "the cards paid from the deck",
}
_BATTLERS: dict[Selector | None, Whose] = {
    Ref.YOUR_SPELL: Whose.YOU,
    Ref.THEIR_SPELL: Whose.OPPONENT,
}
_GROUPS = (Ref.SEEN, Ref.PAID)
_ALWAYS_THERE = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT, Ref.EACH)
_ZONES = {Zone.DISCARD: "discard pile", Zone.PLAY: "field"}
_MEASURES = {
    Measure.COST: "SP cost",
    Measure.LEVEL: "level",
    Measure.CHARACTERS: "number of required characters",
    Measure.UNFOCUSED: "Unfocused Movement",
}
_OCCASIONS = {
    Occasion.PHASE_START: "start",
    Occasion.PHASE_END: "end",
    Occasion.PLACED: "be put into play",
    Occasion.ACTIVATED: "become active",
    Occasion.LEFT: "leave play",
    Occasion.DISCARDED: "go to a discard pile",
    Occasion.USED: "be used",
    Occasion.TARGETED: "be targeted",
    Occasion.BATTLED: "battle",
    Occasion.HIT: "hit",
    Occasion.MISSED: "miss",
    Occasion.DAMAGED: "take damage",
    Occasion.SPARED: "have a spell's damage to it prevented",
    Occasion.FETCHED: "have cards put into hand from its player's deck or discard pile",
}


def zone_words(zones: Iterable[Zone], conjunction: str = "or") -> str:
    """`deck or discard pile`."""
    return listed((_ZONES.get(zone, zone.value) for zone in zones), conjunction)


def is_several(cards: Selector) -> bool:
    """Whether `cards_words` gives a plural."""
    if isinstance(cards, str):
        return cards in _GROUPS
    return (cards.up_to or cards.choose or cards.top or cards.bottom or 1) != 1


def cards_words(
    cards: Selector, article: str = "each", *, notes: Iterable[str] = (), at: str = "in"
) -> str:
    """A noun phrase. Without a choice it starts with `each`, `a` or `no`, or is a bare plural."""
    if isinstance(cards, str):
        return noted(_REFS.get(cards, f"the {cards}"), notes)
    manner = ["at random"] * cards.at_random + ["with different names"] * cards.different
    manner += ["chosen by your opponent"] * (cards.chooser is Whose.OPPONENT)
    if cards.among and cards.choose is None and cards.among not in _GROUPS:
        tests = [test.said() for test in _all_tests(cards)]
        manner += [f"if it {joined(tests)}"] if tests else []
        text = cards_words(cards.among) + (
            f" in the {zone_words(cards.zone)}" if cards.zone else ""
        )
    else:
        text = _described(cards, article, at)
    return noted(text, [*manner, *notes])


def _described(cards: Cards, article: str, at: str = "in", default: str = "") -> str:
    """In the order: `1 of your`, `active spells`, `of level 1`, `in play`, `that carry…`."""
    plural = not article if cards.choose is None else is_several(cards)
    place = _place(cards, at, is_all=cards.choose is None and article in ("each", ""))
    article = _quantity(cards) or article
    share = {"a": "one of", "no": "none of", "any number of": article, "": ""}.get(
        article, f"{article} of"
    )
    is_owned = cards.whose in (Whose.YOU, Whose.OPPONENT) and bool(cards.among or not place)
    if cards.among or cards.top is not None or cards.bottom is not None:
        group = spaced(cards_words(cards.among), place) if cards.among else _end_of_deck(cards)
        if not (is_owned or _all_tests(attrs.evolve(cards, whose=None))):
            return group if article == "each" else spaced(share, group)
        place = f"{'from ' * (at == 'from')}among {group}"
    if is_owned:
        head = spaced(share, OWNERS[cards.whose or Whose.YOU], _noun(cards, True))
    else:
        noun = _noun(cards, plural)
        head = indefinite(noun) if article == "a" else spaced(article, noun)
    tests = list(_tests(attrs.evolve(cards, tag=())))
    briefs = " and ".join(test.brief for test in tests if test.brief)
    # A clause with one of its own goes last, so that nothing seems to belong to the inner one.
    clauses = sorted((t.said(plural) for t in tests if not t.brief), key=lambda c: " that " in c)
    if cards.on and len(clauses) == 1:
        return spaced(head, briefs, place, f"on {cards_words(cards.on, 'a')}")
    return spaced(head, briefs, place or default, f"that {joined(clauses)}" if clauses else "")


def _place(cards: Cards, at: str, *, is_all: bool) -> str:
    if cards.among:
        return f"in the {zone_words(cards.zone)}" if cards.zone else ""
    if set(cards.zone) <= {Zone.PLAY, Zone.ANYWHERE}:
        return ""
    if cards.whose is Whose.EITHER and is_all:
        return f"{at} both players' {listed(zone_words([zone]) + 's' for zone in cards.zone)}"
    return f"{at} {OWNERS[cards.whose or Whose.YOU]} {zone_words(cards.zone)}"


def _end_of_deck(cards: Cards) -> str:
    end, many = ("top", cards.top) if cards.bottom is None else ("bottom", cards.bottom)
    whose = "each player's" if cards.whose is Whose.EITHER else OWNERS[cards.whose or Whose.YOU]
    return f"the {end} {'card' if many == 1 else card_count(many or 0)} of {whose} deck"


def _quantity(cards: Cards) -> str:
    if cards.choose is None:
        return ""
    least = amount_words(cards.choose)
    if cards.up_to is None:
        return least
    if cards.up_to == ANY_NUMBER:
        return f"{least} or more" if cards.choose else "any number of"
    return f"{least if cards.choose else 'up'} to {amount_words(cards.up_to)}"


def _noun(cards: Cards, plural: bool) -> str:
    default = "character" if Zone.LINEUP in cards.zone else "card"
    default = "spell" if cards.status or cards.spell_type else default
    default = "support" if cards.support_type or cards.on else default
    noun = either(noun + "s" * plural for noun in cards.kind or [default])
    # A `leader or spell support` would read as a leader, or a spell support.
    nouns = [f"{sort} {noun}" for sort in cards.support_type] or [noun]
    adjectives = (either(words) for words in (cards.spell_type, cards.tag) if words)
    return spaced(cards.status, *adjectives, either(nouns))


def _all_tests(cards: Cards) -> list[Predicate]:
    """The tests, with those that a noun phrase puts into its noun."""
    owned = {Whose.YOU: [Predicate("be yours")], Whose.OPPONENT: [Predicate("be your opponent's")]}
    tests = [*owned.get(cards.whose or Whose.EITHER, []), *_tests(cards)]
    if cards.kind or cards.spell_type or cards.support_type:
        return [Predicate(f"be {indefinite(_noun(attrs.evolve(cards, tag=()), False))}"), *tests]
    if cards.status:
        return [Predicate(f"be {'in ' * (cards.status is Status.RESERVE)}{cards.status}"), *tests]
    return tests


def _tests(c: Cards) -> Iterator[Predicate]:
    """What is asked of one card."""
    if c.id:
        named = f"named {either(map(name_of, c.id))}"
        yield Predicate(f"be {named}", named)
    if c.level:
        yield _measuring("level", c.level)
    if c.cost:
        yield _measuring("SP cost", c.cost)
    if c.keyword:
        is_any = set(c.keyword) == set(Keyword)
        keywords = "a basic ability" if is_any else either(KEYWORDS[word] for word in c.keyword)
        yield Predicate(f"have {keywords}", f"with {keywords}")
    if c.designation:
        designation = f"the designation {either(c.designation)}"
        yield Predicate(f"have {designation}", f"with {designation}")
    if c.playable_by:
        playable = f"playable at {OWNERS[c.playable_by]} levels"
        yield Predicate(f"be {playable}", playable)
    lists = [
        ("require {}", [*map(name_of, c.requires)]),
        ("be {}", [*map(name_of, c.character)]),
        ("have the tag {}", [*c.tag]),
        ("be owned by {}", [PLAYERS[c.owner]] if c.owner else []),
    ]
    yield from (Predicate(form.format(either(words))) for form, words in lists if words)
    if c.timely:
        yield Predicate("belong to this phase")
    selectors = [
        ("have the same name as {}", c.named_like),
        (_requiring(c.requires_like), c.requires_like),
        ("share a designation with {}", c.designation_like),
        ("be on {}", c.on),
        ("carry {}", c.carrying),
    ]
    yield from (Predicate(form.format(cards_words(s, "a"))) for form, s in selectors if s)
    if c.either:
        yield Predicate(f"be either {', or '.join(cards_words(s, 'a') for s in c.either)}")
    if c.did:
        yield _past(_happening(c.did), c.within)
    if c.where:
        yield _such_that(c.where)
    if c.unless:
        yield _sole_test(c.unless).opposite()


def _requiring(like: Selector | None) -> str:
    if like in LEADERS:
        return "require {}'s character"
    if like in _BATTLERS:
        return "share a required character with {}"
    is_lineup = isinstance(like, Cards) and like.zone == (Zone.LINEUP,)
    return "require {}" if is_lineup else "require a character of {}"


def _sole_test(cards: Selector) -> Predicate:
    """Being one of some cards, as a single test."""
    if isinstance(cards, Cards) and not (cards.among or cards.zone):
        tests = _all_tests(cards)
        if len(tests) == 1 and not tests[0].negated:
            return tests[0]
    return Predicate(f"be {cards_words(cards, 'a')}")


def _measuring(title: str, bounds: terms.Range | terms.Compare) -> Predicate:
    words = range_words(bounds)
    if not _is_plain(bounds):
        return Predicate(f"have {indefinite(title)} of {words}")
    if title == "level":
        return Predicate(f"be level {words}", f"of level {words}")
    value = f"{indefinite(title)} of {words}"
    return Predicate(f"have {value}", f"with {value}")


def _such_that(test: Condition) -> Predicate:
    match test:
        case terms.Compare(value=terms.Stat(Measure.CHARACTERS, Ref.EACH)) if _is_plain(test):
            return Predicate(f"require {_how_many(test)} character{'s' * (test.exactly != 1)}")
        case terms.Compare(value=terms.Stat(of=Ref.EACH) as stat):
            return _measuring(_title(stat), test)
    return Predicate(f"be such that {condition_words(test)}")


def _is_plain(bounds: terms.Range | terms.Compare) -> bool:
    ends = (bounds.at_least, bounds.at_most, bounds.exactly)
    return all(isinstance(end, int | str | None) for end in ends)


def range_words(bounds: terms.Range | terms.Compare, less: str = "less") -> str:
    """`3 or more`, `at most your leader's level`."""
    least, most, is_plain = bounds.at_least, bounds.at_most, _is_plain(bounds)
    if bounds.exactly is not None:
        return "exactly " * (not is_plain) + _term(bounds.exactly)
    if least is not None and most is not None:
        return f"{_term(least)} to {_term(most)}"
    if most is None:
        return f"{_term(least or 0)} or more" if is_plain else f"at least {_term(least or 0)}"
    return f"{_term(most)} or {less}" if is_plain else f"at most {_term(most)}"


def _how_many(bounds: terms.Compare) -> str:
    return "exactly " * (bounds.exactly is not None) + range_words(bounds, "fewer")


def card_count(amount: Amount) -> str:
    """`1 card`, `X cards`."""
    return f"{amount_words(amount)} card{'s' * (amount != 1)}"


def amount_words(amount: Amount) -> str:
    """A number, a letter or a noun phrase."""
    match amount:
        case int() | str():
            return str(amount).upper()
        case terms.Negative():
            return f"-{_term(amount.minus)}"
        case terms.Count(count=Ref.IT):
            return "the number of those cards"
        case terms.Count(count=cards):
            different = "different" * (isinstance(cards, Cards) and Zone.LINEUP in cards.zone)
            return spaced("the number of", different, _present(cards, ""))
        case terms.Stat(stat=Measure.SP, of=str(leader)) if leader in LEADERS:
            return f"{OWNERS[LEADERS[leader]]} SP"
        case terms.Stat(of=Ref.EACH):
            return f"its {_title(amount)}"
        case terms.Stat(of=str(word)) if word not in (*_GROUPS, Ref.HOST):
            return f"{cards_words(word)}'s {_title(amount)}"
        case terms.Stat():
            return f"the {_title(amount)} of {cards_words(amount.of, '')}"
        case terms.Level():
            return f"your {amount.level.title()} level"
        case terms.Times():
            return f"the number of times {when_words(amount.times, amount.within)}"
    text = " minus ".join([" plus ".join(map(_term, amount.add)), *map(_term, amount.subtract)])
    if amount.divide > 1:
        whole = "all " * (len(amount.add + amount.subtract) > 1)
        text += f", {whole}divided by {amount.divide} and rounded down"
    bounds = (("minimum", amount.at_least), ("maximum", amount.at_most))
    limits = [f"a {title} of {_term(bound)}" for title, bound in bounds if bound is not None]
    return f"{text}, to {listed(limits)}" if limits else text


def _term(amount: Amount) -> str:
    """An amount inside another."""
    return f"[{amount_words(amount)}]" if isinstance(amount, terms.Sum) else amount_words(amount)


def _title(stat: terms.Stat) -> str:
    return "printed " * stat.printed + _MEASURES.get(stat.stat, stat.stat.upper())


def _present(cards: Selector, article: str) -> str:
    """Cards that are counted or looked for, with `in play` if nothing else says where."""
    if isinstance(cards, str):
        return cards_words(cards)
    return _described(
        cards, article, default="" if cards.zone or cards.on or cards.status else "in play"
    )


def _there_is(cards: Selector, quantity: str, negated: bool = False) -> str:
    """`there are 3 or more cards in your hand`, `you have no support in play`."""
    is_one = quantity in ("a", "exactly 1")
    quantity = "no" if negated else quantity
    opening = f"there {'is' if is_one else 'are'}"
    if isinstance(cards, Cards) and not cards.zone and cards.whose in (Whose.YOU, Whose.OPPONENT):
        opening = Predicate("have").of(PLAYERS[cards.whose])
        cards = attrs.evolve(cards, whose=None)
    if is_one:
        return f"{opening} {_present(cards, quantity)}"
    different = "different" * (isinstance(cards, Cards) and Zone.LINEUP in cards.zone)
    return spaced(opening, quantity, different, _present(cards, ""))


def condition_words(test: Condition) -> str:
    """A clause to follow `if`."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, times.within)
        case terms.Compare(value=terms.Count(Cards() as cards)) if _is_plain(test):
            return _there_is(cards, _how_many(test), negated=test.exactly == 0)
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), int(gap), None, None) if (
            gap > 0
        ):
            margin = "greater" if gap == 1 else f"at least {gap} more"
            return f"{_term(more)} is {margin} than {_term(less)}"
        case terms.Compare():
            return f"{_term(test.value)} is {range_words(test)}"
        case terms.Exists(there_is=str(word)):
            return _existing(word, "a")
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if word not in _GROUPS:
            tests = [test.said() for test in _all_tests(cards)]
            return f"{cards_words(word)} {joined(tests)}" if tests else _existing(word, "a")
        case terms.Exists():
            return _there_is(test.there_is, "a")
        case terms.Not(inner):
            return denial(inner) or f"it is not true that {_operand(inner)}"
        case terms.AllOf():
            return joined([*map(_operand, test.all_of)] or ["anything"])
        case terms.AnyOf():
            return joined([*map(_operand, test.any_of)] or ["nothing"], "or")
        case terms.During():
            return f"it is your turn to {test.turn}"
    return f"this card's needs are {'not ' * (not test.needs_met)}met"


def _operand(test: Condition) -> str:
    words = condition_words(test)
    return f"[{words}]" if isinstance(test, terms.AllOf | terms.AnyOf) else words


def _existing(word: str, article: str) -> str:
    if word in _BATTLERS:
        return Predicate(f"have {article} battling spell").of(PLAYERS[_BATTLERS[word]])
    return f"there is {'such a' if article == 'a' else 'no such'} card" + (
        "" if word == Ref.IT else f" as {cards_words(word)}"
    )


def denial(test: Condition) -> str:
    """The opposite of a condition, if a `not` or a `no` says just that."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, times.within, negated=True)
        case terms.Exists(there_is=str(word)):
            return _existing(word, "no")
        case terms.Exists(Cards(among=None) as cards):
            return _there_is(cards, "a", negated=True)
        # `It does not have Faith` would leave out the case that there is no such card.
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if word in _ALWAYS_THERE:
            return _sole_test(attrs.evolve(cards, among=None)).opposite().of(cards_words(word))
    return ""


def source_words(by: Whose | None, through: Sequence[Source], using: Selector | None) -> str:
    """Whose doing, by what means: `your opponent's events or specials`."""
    text = PLAYERS[by] if by else ""
    if through:
        text = spaced(by and OWNERS[by], either(f"{source}s" for source in through))
    card = cards_words(using, "a") if using else ""
    return f"{text} ({card})" if text and card else text or card


def damage_words(by: Whose | None, through: Sequence[Source], using: Selector | None) -> str:
    """`spell damage from this card`, `damage from events`."""
    is_spells = tuple(through) == (Source.SPELL,)
    source = source_words(by, () if is_spells else through, using)
    return spaced("spell" * is_spells, "damage", source and f"from {source}")


def uses_words(cards: Selector | None, through: Sequence[Source], article: str) -> str:
    """The events and specials of some cards: `an event of level 0`, `your leader's specials`."""
    kinds = either(kind + "s" * (not article) for kind in through or (Source.EVENT, Source.SPECIAL))
    if cards in (None, Cards(zone=(Zone.ANYWHERE,), whose=Whose.EITHER)):
        return indefinite(kinds) if article else kinds
    if isinstance(cards, Cards) and tuple(through) == (Source.EVENT,) and not cards.kind:
        return cards_words(attrs.evolve(cards, kind=(KindFilter.EVENT,)), article)
    if isinstance(cards, str) and not article:
        return f"{cards_words(cards)}'s {kinds}"
    owners = cards_words(cards or "", article)
    return f"{indefinite(kinds) if article else f'the {kinds}'} of {owners}"


def _happening(when: When) -> Predicate:
    if when.event is Occasion.DAMAGED:
        return Predicate(f"take {damage_words(when.by, when.through, when.using)}")
    words = _OCCASIONS[when.event]
    source = source_words(when.by, when.through, when.using)
    if source and when.event is Occasion.ACTIVATED:
        words = "be made active"
    if when.origin and when.event is not Occasion.TARGETED:
        words += f" from the {zone_words([when.origin])}"
    if when.to:
        words += f" for the {zone_words(when.to)}"
    return Predicate(spaced(words, source and ("by" if words[:3] == "be " else "through"), source))


def _past(predicate: Predicate, within: Span) -> Predicate:
    return Predicate(f"{predicate.words} this {within}", perfect=True)


def when_words(when: When, within: Span | None = None, *, negated: bool = False) -> str:
    """A clause to follow `when`; or, `within` a span, to say that it has happened."""
    article = "no" if negated else "a"
    subject, predicate = cards_words(when.of or Cards(), article), _happening(when)
    if when.event in (Occasion.PHASE_START, Occasion.PHASE_END):
        subject, predicate = "the phase", Predicate(_OCCASIONS[when.event])
    elif when.event is Occasion.USED and not when.using:
        anyone = when.by in (None, Whose.EITHER)
        subject = f"{article} player" if anyone else PLAYERS[when.by or Whose.YOU]
        predicate = Predicate(f"use {uses_words(when.of, when.through, 'a')}")
    elif when.event is Occasion.FETCHED and when.of in LEADERS:
        subject = PLAYERS[whose := LEADERS[when.of]]
        predicate = Predicate(predicate.words.replace("its player's", OWNERS[whose]))
    elif when.event is Occasion.TARGETED and when.origin:
        owner = OWNERS[LEADERS[when.of]] if when.of in LEADERS else f"{subject}'s"
        subject = f"{owner} {zone_words([when.origin])}"
    predicate = _past(predicate, within) if within else predicate
    is_denied = subject.startswith(("no ", "none "))
    return (predicate.opposite() if negated and not is_denied else predicate).of(subject)
