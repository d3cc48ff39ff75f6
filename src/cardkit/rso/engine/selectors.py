"""The nouns of the vocabulary, compiled to functions.

In the lambdas, `s` is the state, `f` the ability's frame, `p` the card under test, and `e` the card
that the ability calls `each`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
    KindFilter,
    Measure,
    Ref,
    Selector,
    Span,
    Status,
    Turn,
    When,
    Whose,
    Zone,
)
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.engine import scripts, values
from cardkit.rso.engine.continuous import applying
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import (
    CharacterPiece,
    DeckPiece,
    EventPiece,
    Piece,
    SpellPiece,
    SupportPiece,
    person,
    required,
)
from cardkit.rso.engine.prerequisites import needs_met
from cardkit.rso.engine.scripts import Finder, Matcher, Number, Test
from cardkit.rso.engine.state import Happening, State
from cardkit.rso.kinds import SupportType

_Check = Callable[[State, Frame, Piece, Piece | None], object]

_LARGEST = 999_999
_compiled = lru_cache(16384)
_CLASSES = {
    KindFilter.LEADER: CharacterPiece,
    KindFilter.SPELL: SpellPiece,
    KindFilter.SUPPORT: SupportPiece,
    KindFilter.EVENT: EventPiece,
}
SINGLE_CARDS: dict[str, Callable[[State, Frame, Piece | None], Piece | None]] = {
    Ref.THIS: lambda s, f, e: f.source,
    Ref.HOST: lambda s, f, e: s.host_of(f.source),
    Ref.YOU: lambda s, f, e: s.leader[f.you],
    Ref.OPPONENT: lambda s, f, e: s.leader[1 - f.you],
    Ref.YOUR_SPELL: lambda s, f, e: s.battling[f.you],
    Ref.THEIR_SPELL: lambda s, f, e: s.battling[1 - f.you],
    Ref.EACH: lambda s, f, e: e,
}
"""The words that mean one card or none, whatever the ability has done so far."""


def seats(whose: Whose | None, you: int) -> tuple[int, ...]:
    """The players whom a word means. No word means you."""
    if whose is Whose.EITHER:
        return you, 1 - you
    return (1 - you,) if whose is Whose.OPPONENT else (you,)


def piles(selector: Selector, you: int) -> list[tuple[int, Zone]]:
    """The zones out of play that a selector looks into, each with its seat."""
    if isinstance(selector, str) or selector.among:
        return []
    zones = [zone for zone in selector.zone if zone not in (Zone.PLAY, Zone.ANYWHERE)]
    return [(seat, zone) for seat in seats(selector.whose, you) for zone in zones]


@_compiled
def finder(selector: Selector) -> Finder:
    """All the cards that a selector means, before any choice among them."""
    if selector == Ref.IT:
        return lambda s, f, e: f.it
    if isinstance(selector, str):
        if one := SINGLE_CARDS.get(selector):
            return lambda s, f, e: (piece,) if (piece := one(s, f, e)) else ()
        return lambda s, f, e: f.names.get(selector, ())
    source, tests = _of_kind_and_side(selector), _tests(selector)
    if not tests:
        return source

    def find(state: State, frame: Frame, each: Piece | None) -> Sequence[Piece]:
        found = source(state, frame, each)
        for test in tests:
            if found:
                found = [piece for piece in found if test(state, frame, piece, each)]
        return found

    return find


@_compiled
def matcher(selector: Selector, *, anywhere: bool = False) -> Matcher:
    """Whether a card is one that a selector means. `anywhere` drops the default of in play."""
    if isinstance(selector, str) and (one := SINGLE_CARDS.get(selector)):
        return lambda s, f, p: one(s, f, p) is p
    if isinstance(selector, str) or selector.among or selector.top or selector.bottom:
        find = finder(selector)
        return lambda s, f, p: p in find(s, f, p)
    zones = selector.zone or (Zone.ANYWHERE if anywhere else Zone.PLAY,)
    everywhere = Zone.ANYWHERE in zones
    classes, sides, tests = _classes(selector), _sides(selector), _tests(selector)

    def matches(state: State, frame: Frame, piece: Piece) -> bool:
        if not (isinstance(piece, classes) and piece.side in sides[frame.you]):
            return False
        if not (everywhere or piece.zone in zones):
            return False
        for test in tests:  # noqa: SIM110
            if not test(state, frame, piece, piece):
                return False
        return True

    return matches


def _reaches_play(cards: Cards) -> bool:
    return not cards.zone or not {Zone.PLAY, Zone.ANYWHERE}.isdisjoint(cards.zone)


def _classes(cards: Cards) -> tuple[type[Piece], ...]:
    return tuple(_CLASSES[kind] for kind in cards.kind) or (Piece,)


def _sides(cards: Cards) -> tuple[tuple[int, ...], ...]:
    """By the ability's seat, the sides that the cards may be on."""
    return tuple(seats(cards.whose or Whose.EITHER, you) for you in (0, 1))


def _of_kind_and_side(cards: Cards) -> Finder:
    classes, sides = _classes(cards), _sides(cards)
    if cards.kind == ("spell",) and not (cards.zone or cards.among or cards.on):
        if cards.whose in (None, Whose.EITHER):
            return lambda s, f, e: s.spells[0] + s.spells[1]
        return lambda s, f, e: s.spells[sides[f.you][0]][:]
    source = _source(cards)
    # Piles and the ends of decks are gathered by side already.
    if not cards.kind and (not cards.whose or (piles(cards, 0) and not _reaches_play(cards))):
        return source
    return lambda s, f, e: [
        p for p in source(s, f, e) if isinstance(p, classes) and p.side in sides[f.you]
    ]


def _source(cards: Cards) -> Finder:
    """The cards to test: those of the selector's group, its end of a deck or its zones."""
    if cards.among:
        named = finder(cards.among)
        if not cards.zone:
            return named

        def followed(state: State, frame: Frame, each: Piece | None) -> Sequence[Piece]:
            moved = (state.became.get(piece, piece) for piece in named(state, frame, each))
            return [piece for piece in moved if piece.zone in cards.zone]

        return followed
    if cards.top is not None or cards.bottom is not None:
        many, order = number(cards.top or cards.bottom or 0), 1 if cards.top is None else -1
        return lambda s, f, e: [
            piece
            for seat in seats(cards.whose, f.you)
            for piece in s.deck[seat][::order][: max(0, many(s, f, e))]
        ]
    if not cards.zone:
        if cards.on or cards.kind == ("support",) or (cards.support_type and not cards.kind):
            return lambda s, f, e: [*s.host, s.scene] if s.scene else [*s.host]
        return lambda s, f, e: s.in_play()
    in_play = _reaches_play(cards)
    by_seat = [piles(cards, 0), piles(cards, 1)]

    def gather(state: State, frame: Frame, _: Piece | None) -> Sequence[Piece]:
        found = state.in_play() if in_play else []
        for seat, zone in by_seat[frame.you]:
            found += state.out_of_play(seat, zone)
        return found

    return gather


def _tests(cards: Cards) -> tuple[_Check, ...]:
    return (*_printed_tests(cards), *_identity_tests(cards), *_situation_tests(cards))


def _printed_tests(c: Cards) -> Iterator[_Check]:
    could_be_scene = _reaches_play(c) and (not c.kind or KindFilter.SUPPORT in c.kind)
    is_sided = c.whose in (Whose.YOU, Whose.OPPONENT)
    # A scene is on neither side. It counts as its placer's only if scenes alone are asked for.
    if could_be_scene and is_sided and c.support_type != (SupportType.SCENE,):
        yield lambda s, f, p, e: p is not s.scene
    if c.on:
        hosts = finder(c.on)
        yield lambda s, f, p, e: p in s.host and s.host_of(p) in hosts(s, f, e)
    if c.owner:
        yield lambda s, f, p, e: p.owner in seats(c.owner, f.you)
    if c.support_type:
        types = c.support_type
        yield lambda s, f, p, e: isinstance(p, SupportPiece) and p.card.support_type in types
    if c.requires:
        yield lambda s, f, p, e: not required(p.card).isdisjoint(c.requires)
    if c.requires_like:
        like = finder(c.requires_like)
        yield lambda s, f, p, e: any(required(p.card) & _characters(o.card) for o in like(s, f, e))
    if c.character:
        wanted = c.character
        yield lambda s, f, p, e: p.card.id in wanted or _character(p.card) in wanted
    if c.cost:
        cost = _within(c.cost)
        yield lambda s, f, p, e: cost(p.card.cost if isinstance(p, DeckPiece) else 0, s, f, p)


def _identity_tests(c: Cards) -> Iterator[_Check]:
    names, designations = values.names, values.designations
    if c.id:
        yield lambda s, f, p, e: not names(s, p).isdisjoint(c.id)
    if c.named_like:
        like = finder(c.named_like)
        yield lambda s, f, p, e: any(names(s, p) & names(s, other) for other in like(s, f, e))
    if c.designation:
        yield lambda s, f, p, e: not designations(s, p).isdisjoint(c.designation)
    if c.designation_like:
        kin = finder(c.designation_like)
        yield lambda s, f, p, e: any(designations(s, p) & designations(s, k) for k in kin(s, f, e))
    if c.tag:
        yield lambda s, f, p, e: not values.tags(s, p).isdisjoint(c.tag)
    if c.tagged:
        yield lambda s, f, p, e: any(values.tags(s, p))
    if c.level:
        level = _within(c.level)
        yield lambda s, f, p, e: level(values.level(s, p), s, f, p)
    if c.spell_type:
        types = c.spell_type
        yield lambda s, f, p, e: isinstance(p, SpellPiece) and values.spell_type(s, p) in types
    if c.keyword:
        yield lambda s, f, p, e: not values.keywords(s, p).keys().isdisjoint(c.keyword)


def _situation_tests(c: Cards) -> Iterator[_Check]:
    if c.status is Status.BATTLING:
        yield lambda s, f, p, e: p in s.battling
    elif c.status:
        active = c.status is Status.ACTIVE
        yield lambda s, f, p, e: isinstance(p, SpellPiece) and (p in s.active) == active
    if c.playable_by:
        yield (
            lambda s, f, p, e: (
                not isinstance(p, DeckPiece)
                or values.playable(s, p, seats(c.playable_by, f.you)[0])
            )
        )
    if c.timely:
        yield lambda s, f, p, e: isinstance(p, EventPiece) and s.phase in p.card.phases
    if c.carrying:
        yield _carrying(c.carrying)
    if c.did:
        did = _happenings(c.did, c.within)
        yield lambda s, f, p, e: any(
            h.piece and p in (h.piece, s.became.get(h.piece)) for h in did(s, f)
        )
    if c.where:
        where = condition(c.where)
        yield lambda s, f, p, e: where(s, f, p)
    if c.either:
        options = [matcher(option, anywhere=True) for option in c.either]
        yield lambda s, f, p, e: any(option(s, f, p) for option in options)
    if c.unless:
        unless = matcher(c.unless, anywhere=True)
        yield lambda s, f, p, e: not unless(s, f, p)


def _carrying(wanted: Cards) -> _Check:
    fits = matcher(wanted)
    # A card may count as carrying a support that is not there. Such a support has only its tag:
    # with a tag it passes a test of that tag, and with none a test for any support.
    tests_only_tag = wanted == Cards(kind=wanted.kind, tag=wanted.tag)

    def carries(state: State, frame: Frame, piece: Piece, _: Piece | None) -> bool:
        if any(fits(state, frame, support) for support in state.supports(piece)):
            return True
        rules = applying(state, scripts.AS_CARRYING, piece) if tests_only_tag else ()
        absent = filter(None, (rule.clause.node.carrying for rule in rules))
        return any(c.tag == wanted.tag or set(c.tag) & set(wanted.tag) for c in absent)

    return carries


def _character(card: Card) -> str:
    return card.character if isinstance(card, Character) else ""


def _characters(card: Card) -> set[str]:
    return required(card) | {_character(card)}


def _within(
    bounds: terms.Range | terms.Compare,
) -> Callable[[int, State, Frame, Piece | None], bool]:
    low, high = bounds.at_least, bounds.at_most
    if bounds.exactly is not None:
        low = high = bounds.exactly
    least = None if low is None else number(low)
    most = None if high is None else number(high)
    return lambda value, s, f, e: (
        (least is None or value >= least(s, f, e)) and (most is None or value <= most(s, f, e))
    )


@_compiled
def occurs(when: When) -> Callable[[State, Frame, Happening], bool]:
    """Whether a happening is the one that a trigger waits for."""
    of = matcher(when.of, anywhere=True) if when.of else None
    using = matcher(when.using, anywhere=True) if when.using else None
    # Only a trigger that names a zone means the targeting of one.
    any_origin = when.origin is None and when.event is not terms.Occasion.TARGETED
    return lambda s, f, h: (
        h.occasion is when.event
        and (any_origin or h.origin is when.origin)
        and (when.by is None or h.by in seats(when.by, f.you))
        and (not when.through or h.through in when.through)
        and (not when.to or h.to in when.to)
        and (of is None or (h.piece is not None and of(s, f, h.piece)))
        and (using is None or using(s, f, h.using))
    )


def _happenings(when: When, within: Span) -> Callable[[State, Frame], list[Happening]]:
    """What has happened of a kind in this phase or turn."""
    fits, whole_turn = occurs(when), within is Span.TURN
    return lambda s, f: [
        h for h in s.history if (whole_turn or h.phase_number == s.phase_number) and fits(s, f, h)
    ]


def _measure(measure: Measure, printed: bool) -> Callable[[State, Piece], int]:
    """One number of a card. A card that has no such number gives 0."""
    if measure is Measure.CHARACTERS:
        return lambda s, p: len(required(p.card))
    if printed or measure is Measure.COST:
        return lambda s, p: getattr(p.card, measure, 0)
    match measure:
        case Measure.LEVEL:
            return values.level
        case Measure.HP:
            return lambda s, p: s.hp[p.side]
        case Measure.SP:
            return lambda s, p: s.sp[p.side]
        case Measure.UNFOCUSED:
            return lambda s, p: values.keywords(s, p).get("unfocused", 0)
        case Measure.EV:
            return lambda s, p: values.leader_stats(s, p).ev if isinstance(p, CharacterPiece) else 0
        case Measure.AV | Measure.IV | Measure.HV:
            field = values.SpellStats._fields.index(measure)
            return lambda s, p: values.spell_stats(s, p)[field] if isinstance(p, SpellPiece) else 0
    assert_never(measure)


@_compiled
def number(amount: Amount) -> Number:
    """An amount."""
    match amount:
        case int():
            return lambda s, f, e: amount
        case terms.Variable():
            return lambda s, f, e: f.x
        case terms.Count(count=cards):
            find = finder(cards)
            if isinstance(cards, Cards) and Zone.LINEUP in cards.zone:
                return lambda s, f, e: len({person(piece.card) for piece in find(s, f, e)})
            return lambda s, f, e: len(find(s, f, e))
        case terms.Stat():
            of, measure = finder(amount.of), _measure(amount.stat, amount.printed)
            return lambda s, f, e: sum(measure(s, piece) for piece in of(s, f, e))
        case terms.Level(level=character):
            return lambda s, f, e: values.levels(s, f.you).get(character, 0)
        case terms.Times():
            past = _happenings(amount.times, amount.within)
            return lambda s, f, e: len(past(s, f))
        case terms.Negative():
            positive = number(amount.minus)
            return lambda s, f, e: -positive(s, f, e)
        case terms.Sum():
            return _sum(amount)
    assert_never(amount)


def bounded(value: int) -> int:
    """Limit an amount that is stored, since one that feeds on itself would grow without end."""
    return max(-_LARGEST, min(value, _LARGEST))


def _sum(amount: terms.Sum) -> Number:
    parts = [number(part) for part in (*amount.add, *map(terms.Negative, amount.subtract))]
    least, most = (None if b is None else number(b) for b in (amount.at_least, amount.at_most))

    def total(state: State, frame: Frame, each: Piece | None) -> int:
        value = sum(part(state, frame, each) for part in parts) // amount.divide
        value = min(value, most(state, frame, each)) if most else value
        return max(value, least(state, frame, each)) if least else value

    return total


@_compiled
def condition(test: Condition) -> Test:
    """A condition."""
    match test:
        case terms.Compare():
            value, fits = number(test.value), _within(test)
            return lambda s, f, e: fits(value(s, f, e), s, f, e)
        case terms.Exists():
            return finder(test.there_is)
        case terms.Not():
            inner = condition(test.is_false)
            return lambda s, f, e: not inner(s, f, e)
        case terms.AllOf():
            every = list(map(condition, test.all_of))
            return lambda s, f, e: all(part(s, f, e) for part in every)
        case terms.AnyOf():
            some = list(map(condition, test.any_of))
            return lambda s, f, e: any(part(s, f, e) for part in some)
        case terms.During():
            return lambda s, f, e: (s.attacker == f.you) == (test.turn is Turn.ATTACK)
        case terms.NeedsMet():
            return lambda s, f, e: _has_its_needs(s, f) == test.needs_met
    assert_never(test)


def _has_its_needs(state: State, frame: Frame) -> bool:
    card = frame.source.card
    needs = card.needs if isinstance(card, DeckCard) else None
    return needs is None or needs_met(state, needs, frame.you, state.host_of(frame.source))
