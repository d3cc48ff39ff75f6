"""The nouns of the vocabulary in English."""

from collections.abc import Iterable, Iterator

from cardkit.core.text import listed
from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
    Keyword,
    Measure,
    Occasion,
    Ref,
    Selector,
    Span,
    When,
    Whose,
    Zone,
)
from cardkit.rso.pool import standard_pool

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
ANY_NUMBER = 99

_REFS: dict[str, str] = {
    Ref.THIS: "this card",
    Ref.HOST: "its host",
    Ref.YOU: "your leader",
    Ref.OPPONENT: "the opposing leader",
    Ref.YOUR_SPELL: "your battling spell",
    Ref.THEIR_SPELL: "the opposing battling spell",
    Ref.IT: "that card",
    Ref.SEEN: "the cards seen",
    Ref.EACH: "the card",
    Ref.PAID: "the cards paid from the deck",
}
_ZONES = {Zone.DISCARD: "discard pile", Zone.PLAY: "field"}
_MEASURES = {
    Measure.COST: "SP cost",
    Measure.LEVEL: "level",
    Measure.CHARACTERS: "number of required characters",
    Measure.UNFOCUSED: "Unfocused Movement",
}
_OCCASIONS = {
    Occasion.PLACED: "is put into play",
    Occasion.ACTIVATED: "becomes active",
    Occasion.LEFT: "leaves play",
    Occasion.DISCARDED: "goes to a discard pile",
    Occasion.USED: "is used",
    Occasion.TARGETED: "is targeted",
    Occasion.BATTLED: "battles",
    Occasion.HIT: "hits",
    Occasion.MISSED: "misses",
    Occasion.DAMAGED: "takes damage",
    Occasion.SPARED: "has the damage of a spell prevented",
    Occasion.FETCHED: "has a card taken into hand from its player's deck or discard pile",
}


def either(words: Iterable[str]) -> str:
    """`a or b`."""
    return listed(words, "or")


def zone_words(zones: Iterable[Zone]) -> str:
    """`deck or discard pile`."""
    return either(_ZONES.get(zone, zone.value) for zone in zones)


def name_of(word: str) -> str:
    """A card's name for an id, and a character's for her key."""
    card = standard_pool().names.ids.get(word)
    return card.name if card else word.title()


def cards_words(cards: Selector, *, one: bool = False) -> str:
    """A noun phrase. With `one`, any such card rather than each."""
    if isinstance(cards, str):
        return _REFS.get(cards, f"the {cards}")
    tests = list(_tests(cards))
    if cards.among:
        return _among(cards, tests, one)
    whose = OWNERS[cards.whose or Whose.YOU]
    if cards.top is not None or cards.bottom is not None:
        end, many = ("top", cards.top) if cards.bottom is None else ("bottom", cards.bottom)
        noun = "card" if many == 1 else f"{amount_words(many or 0)} cards"
        whose = "each player's" if cards.whose is Whose.EITHER else whose
        return f"the {end} {noun} of {whose} deck" + _which(tests)
    plural = cards.choose is not None and (cards.up_to or cards.choose) != 1
    noun = _noun(cards, plural)
    article = "an" if noun[0] in "aeiou" else "a"
    text = f"{_quantity(cards) or (article if one else 'each')} {noun}"
    if set(cards.zone) - {Zone.PLAY, Zone.ANYWHERE}:
        text += f" in {whose} {zone_words(cards.zone)}"
    elif cards.whose in (Whose.YOU, Whose.OPPONENT):
        text += " of yours" if cards.whose is Whose.YOU else " of your opponent's"
    return text + _which(tests, plural) + _manner(cards)


def _among(cards: Cards, tests: list[str], one: bool) -> str:
    assert cards.among is not None
    base = cards_words(cards.among) + (f" in the {zone_words(cards.zone)}" if cards.zone else "")
    if quantity := _quantity(cards):
        return f"{quantity} {_noun(cards, (cards.up_to or cards.choose) != 1)} among {base}" + (
            _which(tests) + _manner(cards)
        )
    tests = [*_kind_tests(cards), *tests]
    if cards.among in (Ref.SEEN, Ref.PAID):
        return f"{'one' if one else 'each'} of {base}{_which(tests)}"
    return f"{base} (if it {listed(tests)})" if tests else base


def _which(tests: list[str], plural: object = False) -> str:
    return (", each of which " if plural else " that ") + listed(tests) if tests else ""


def _manner(cards: Cards) -> str:
    notes = ["at random"] * cards.at_random + ["with different names"] * cards.different
    notes += ["shuffling the rest of the deck"] * (
        Zone.DECK in cards.zone and cards.choose is not None
    )
    notes += ["chosen by your opponent"] * (cards.chooser is Whose.OPPONENT)
    return f" ({listed(notes)})" if notes else ""


def _quantity(cards: Cards) -> str:
    if cards.choose is None:
        return ""
    least = amount_words(cards.choose)
    if cards.up_to is None:
        return least
    if cards.up_to == ANY_NUMBER:
        return f"{least} or more" if cards.choose else "any number of"
    return (
        f"{least} to {amount_words(cards.up_to)}"
        if cards.choose
        else f"up to {amount_words(cards.up_to)}"
    )


def _noun(cards: Cards, plural: object) -> str:
    default = "character" if Zone.LINEUP in cards.zone else "card"
    default = "spell" if cards.status or cards.spell_type else default
    default = "support" if cards.support_type or cards.on else default
    types = [either(names) for names in (cards.spell_type, cards.support_type) if names]
    nouns = either(noun + "s" * bool(plural) for noun in cards.kind or [default])
    return " ".join(filter(None, [cards.status, *types, nouns]))


def _kind_tests(cards: Cards) -> list[str]:
    owner = {Whose.YOU: ["is yours"], Whose.OPPONENT: ["is your opponent's"]}
    tests = owner.get(cards.whose or Whose.EITHER, [])
    if not (cards.kind or cards.status or cards.spell_type or cards.support_type):
        return tests
    noun = _noun(cards, False)
    return [f"is {'an' if noun[0] in 'aeiou' else 'a'} {noun}", *tests]


def _tests(c: Cards) -> Iterator[str]:
    """What is asked of one card, each as a verb phrase."""
    lists = [
        ("is named {}", map(name_of, c.id)),
        ("requires {}", map(name_of, c.requires)),
        ("is {}", map(name_of, c.character)),
        ("has the designation {}", c.designation),
        ("has the tag {}", c.tag),
        (
            "has {}",
            ["a basic ability"] if len(c.keyword) == 6 else map(KEYWORDS.__getitem__, c.keyword),
        ),
        ("is either {}", (cards_words(option, one=True) for option in c.either)),
    ]
    yield from (form.format(either(words)) for form, values in lists if (words := list(values)))
    selectors = [
        ("has the name of {}", c.named_like),
        ("requires the character of {}", c.requires_like),
        ("shares a designation with {}", c.designation_like),
        ("is on {}", c.on),
        ("carries {}", c.carrying),
        ("is not {}", c.unless),
    ]
    yield from (form.format(cards_words(cards, one=True)) for form, cards in selectors if cards)
    if c.owner:
        yield f"is owned by {PLAYERS[c.owner]}"
    for title, bounds in (("level", c.level), ("an SP cost of", c.cost)):
        if bounds:
            yield f"has {title} {range_words(bounds)}"
    if c.playable_by:
        yield f"{OWNERS[c.playable_by]} levels can play".replace("your", "is one that your", 1)
    if c.timely:
        yield "belongs to this phase"
    if c.did:
        yield f"{when_words(c.did, '').strip()} at some time this {c.within}"
    if c.where:
        yield f"is such that {condition_words(c.where)}"


def range_words(bounds: terms.Range | terms.Compare) -> str:
    """`3 or more`."""
    least, most = bounds.at_least, bounds.at_most
    if bounds.exactly is not None:
        return f"exactly {amount_words(bounds.exactly)}"
    if least is not None and most is not None:
        return f"{amount_words(least)} to {amount_words(most)}"
    return (
        f"{amount_words(least or 0)} or more" if most is None else f"{amount_words(most)} or less"
    )


def amount_words(amount: Amount) -> str:
    """A number, or a phrase in brackets."""
    match amount:
        case int():
            return str(amount)
        case terms.Variable():
            return "X"
        case terms.Negative():
            return f"-{amount_words(amount.minus)}"
    return f"[{_bare_amount(amount)}]"


def _bare_amount(amount: Amount) -> str:
    match amount:
        case terms.Count(count=cards):
            words = cards_words(cards)
            different = isinstance(cards, Cards) and Zone.LINEUP in cards.zone
            words = words.replace("each", "each different", different)
            return (
                f"1 for {words}" if words.startswith("each") else f"the number of cards in {words}"
            )
        case terms.Stat(stat=stat):
            title = "printed " * amount.printed + _MEASURES.get(stat, stat.upper())
            return f"the {title} of {cards_words(amount.of)}"
        case terms.Level():
            return f"your {amount.level.title()} level"
        case terms.Times():
            return f"the times this {amount.within} that {when_words(amount.times)}"
        case terms.Sum():
            text = " minus ".join(
                [" plus ".join(map(amount_words, amount.add)), *map(amount_words, amount.subtract)]
            )
            text += f", divided by {amount.divide} rounding down" * (amount.divide > 1)
            for title, bound in (("least", amount.at_least), ("most", amount.at_most)):
                text += "" if bound is None else f", at {title} {amount_words(bound)}"
            return text
    return amount_words(amount)


def condition_words(test: Condition) -> str:
    """A clause to follow `if`."""
    match test:
        case terms.Compare(value=terms.Times() as times, at_least=1, at_most=None):
            return f"this {times.within} {when_words(times.times)}"
        case terms.Compare(value=terms.Count() as count):
            each = cards_words(count.count).replace("each ", "", 1)
            return f"the count of ({each}) is {range_words(test)}"
        case terms.Compare():
            return f"{_bare_amount(test.value)} is {range_words(test)}"
        case terms.Exists(there_is=Cards(among=str(word), zone=()) as cards) if word != Ref.SEEN:
            return (
                f"{cards_words(word)} {listed([*_kind_tests(cards), *_tests(cards)] or ['exists'])}"
            )
        case terms.Exists():
            return f"there is {cards_words(test.there_is, one=True)}"
        case terms.Not():
            return f"it is false that {condition_words(test.is_false)}"
        case terms.AllOf():
            return ", and ".join(map(condition_words, test.all_of))
        case terms.AnyOf():
            return "either " + ", or ".join(map(condition_words, test.any_of))
        case terms.During():
            return f"it is your turn to {test.turn}"
    return f"what this card needs is {'there' if test.needs_met else 'missing'}"


def source_words(by: Whose | None, through: Iterable[str], using: Selector | None) -> str:
    """Whose doing, by what means: `your opponent's events or specials`."""
    kinds = [f"{source}s" for source in through]
    text = " ".join([OWNERS[by]] * bool(by) + [either(kinds)] if by and kinds else [])
    text = text or (either(kinds) if kinds else PLAYERS[by] if by else "")
    card = cards_words(using, one=True) if using else ""
    return f"{text} ({card})" if text and card else text or card


def when_words(when: When, subject: str = "a card") -> str:
    """A clause to follow `when`."""
    if when.event in (Occasion.PHASE_START, Occasion.PHASE_END):
        return f"the phase {'starts' if when.event is Occasion.PHASE_START else 'ends'}"
    text = cards_words(when.of, one=True) if when.of else subject
    if when.event is Occasion.TARGETED and when.origin:
        text = f"the {zone_words([when.origin])} of {text}"
    text += f" {_OCCASIONS[when.event]}"
    if when.origin and when.event is not Occasion.TARGETED:
        text += f" from the {zone_words([when.origin])}"
    if when.to:
        text += f" for the {zone_words(when.to)}"
    source = source_words(when.by, when.through, when.using)
    return (
        f"{text} through {source}"
        if source and when.through
        else f"{text} by {source}"
        if source
        else text
    )


def span_words(span: Span) -> str:
    """`this phase`."""
    return f"until the {span} ends"
