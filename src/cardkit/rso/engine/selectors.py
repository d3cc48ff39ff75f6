"""The nouns of the vocabulary, compiled to functions of the state, the ability and `each`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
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
from cardkit.rso.cards.card import Needs
from cardkit.rso.decks.prerequisites import is_host, is_leader
from cardkit.rso.engine import continuous as now
from cardkit.rso.engine.continuous import Number, Test
from cardkit.rso.engine.state import Filler, Frame, Happening, Piece, State
from cardkit.rso.kinds import Kind, SupportType

Finder = Callable[[State, Frame, Any], list[Piece]]

_MOST_KEPT = 999_999
_CHARACTER, _SPELL = Kind.CHARACTER, Kind.SPELL
_compiled = lru_cache(16384)
_KINDS = {"leader": Kind.CHARACTER} | {kind.value: kind for kind in Kind}
_REFS: dict[str, Callable[[State, Frame, Any], Piece | None]] = {
    Ref.THIS: lambda s, f, e: f.source,
    Ref.HOST: lambda s, f, e: s.host.get(f.source),
    Ref.YOU: lambda s, f, e: s.leader[f.you],
    Ref.OPPONENT: lambda s, f, e: s.leader[1 - f.you],
    Ref.YOUR_SPELL: lambda s, f, e: s.battling[f.you],
    Ref.THEIR_SPELL: lambda s, f, e: s.battling[1 - f.you],
    Ref.EACH: lambda s, f, e: e,
}


@cache
def seats(whose: Whose | None, you: int) -> tuple[int, ...]:
    """The players whom a word means. No word means you."""
    return (
        (you, 1 - you) if whose is Whose.EITHER else (1 - you if whose is Whose.OPPONENT else you,)
    )


@lru_cache(8192)
def piles(cards: Cards, you: int) -> Sequence[tuple[int, Zone]]:
    """The zones out of play that a selector looks into, by seat."""
    if cards.among:
        return []
    zones = [zone for zone in cards.zone if zone not in (Zone.PLAY, Zone.ANYWHERE)]
    return [(seat, zone) for seat in seats(cards.whose, you) for zone in zones]


@_compiled
def finder(selector: Selector) -> Finder:
    """All the cards that a selector means, before any choice among them."""
    if isinstance(selector, str):
        if one := _REFS.get(selector):
            return lambda s, f, e: [piece] if (piece := one(s, f, e)) else []
        return lambda s, f, e: f.names.get(selector, [])
    source, tests = _source(selector), _tests(selector)
    if selector.kind == ("spell",) and not (selector.zone or selector.among or selector.on):
        tests = _tests(attrs.evolve(selector, kind=(), whose=None))  # the source has seen to those

    def find(state: State, frame: Frame, each: Any) -> list[Piece]:
        found = source(state, frame, each)
        for test in tests:
            if not found:
                break
            found = [piece for piece in found if test(state, frame, piece, each)]
        return found

    return find


@_compiled
def matcher(selector: Selector, *, anywhere: bool = False) -> Test:
    """Whether a card is one that a selector means. `anywhere` drops the default of in play."""
    if isinstance(selector, str) and (one := _REFS.get(selector)):
        return lambda s, f, piece: one(s, f, piece) is piece
    if isinstance(selector, str) or selector.among or selector.top or selector.bottom:
        find = finder(selector)
        return lambda s, f, piece: piece in find(s, f, piece)
    zones, tests = selector.zone or (Zone.ANYWHERE if anywhere else Zone.PLAY,), _tests(selector)
    everywhere = Zone.ANYWHERE in zones

    def matches(state: State, frame: Frame, piece: Piece) -> bool:
        if not (everywhere or piece.zone in zones):
            return False
        for test in tests:  # noqa: SIM110  (a generator would double the time)
            if not test(state, frame, piece, piece):
                return False
        return True

    return matches


def _source(cards: Cards) -> Finder:
    if cards.among:
        named = finder(cards.among)
        if not cards.zone:
            return named

        def followed(state: State, frame: Frame, each: Any) -> list[Piece]:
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
        return _in_play(cards)
    in_play = not {Zone.PLAY, Zone.ANYWHERE}.isdisjoint(cards.zone)
    by_seat = [piles(cards, 0), piles(cards, 1)]

    def gather(state: State, frame: Frame, _: Any) -> list[Piece]:
        found = state.in_play() if in_play else []
        for seat, zone in by_seat[frame.you]:
            found += state.pile(seat, zone)
        return found

    return gather


def _in_play(cards: Cards) -> Finder:
    """As few of the cards in play as can hold the ones wanted."""
    if cards.on or cards.kind == ("support",) or (cards.support_type and not cards.kind):
        return lambda s, f, e: [*s.host, s.scene] if s.scene else [*s.host]
    if cards.kind != ("spell",):
        return lambda s, f, e: s.in_play()
    if cards.whose in (None, Whose.EITHER):
        return lambda s, f, e: s.spells[0] + s.spells[1]
    theirs = cards.whose is Whose.OPPONENT
    return lambda s, f, e: s.spells[f.you ^ theirs][:]


_Check = Callable[[State, Frame, Piece, Any], Any]


def _tests(cards: Cards) -> tuple[_Check, ...]:
    return (*_printed_tests(cards), *_identity_tests(cards), *_standing_tests(cards))


def _printed_tests(c: Cards) -> Iterator[_Check]:
    if c.kind:
        kinds = [_KINDS[sort] for sort in c.kind]
        yield lambda s, f, p, e: p.kind in kinds and type(p.card) is not Filler
    if c.whose in (Whose.YOU, Whose.OPPONENT):
        mine = c.whose is Whose.YOU
        scenes = c.support_type == (SupportType.SCENE,)
        yield lambda s, f, p, e: (p.side == f.you) == mine and (scenes or p is not s.scene)
    if c.on:
        hosts = finder(c.on)
        yield lambda s, f, p, e: p in s.host and s.host[p] in hosts(s, f, e)
    if c.owner:
        yield lambda s, f, p, e: p.owner in seats(c.owner, f.you)
    if c.support_type:
        yield lambda s, f, p, e: p.kind is Kind.SUPPORT and p.card.support_type in c.support_type
    if c.requires:
        yield lambda s, f, p, e: not _required(p).isdisjoint(c.requires)
    if c.requires_like:
        like = finder(c.requires_like)
        yield lambda s, f, p, e: any(_required(p) & _characters(other) for other in like(s, f, e))
    if c.character:
        yield lambda s, f, p, e: p.card.id in c.character or _character(p) in c.character
    if c.cost:
        cost = _within(c.cost)
        yield lambda s, f, p, e: cost(getattr(p.card, "cost", 0), s, f, p)


def _identity_tests(c: Cards) -> Iterator[_Check]:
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
        yield lambda s, f, p, e: not tags(s, p).isdisjoint(c.tag)
    if c.level:
        level = _within(c.level)
        yield lambda s, f, p, e: level(now.level(s, p), s, f, p)
    if c.spell_type:
        yield lambda s, f, p, e: p.kind is _SPELL and now.spell_type(s, p) in c.spell_type
    if c.keyword:
        yield lambda s, f, p, e: not now.keywords(s, p).keys().isdisjoint(c.keyword)


def _standing_tests(c: Cards) -> Iterator[_Check]:
    if c.status is Status.BATTLING:
        yield lambda s, f, p, e: p in s.battling
    elif c.status:
        active = c.status is Status.ACTIVE
        yield lambda s, f, p, e: p.kind is _SPELL and (p in s.active) == active
    if c.playable_by:
        yield lambda s, f, p, e: now.playable(s, p, seats(c.playable_by, f.you)[0])
    if c.timely:
        yield lambda s, f, p, e: p.kind is Kind.EVENT and s.phase in p.card.phases
    if c.carrying:
        yield _carrying(c.carrying)
    if c.did:
        did = happenings(c.did, c.within)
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
    # A make-believe support has a tag at most. One that has is no support.
    by_tag = wanted == Cards(kind=wanted.kind, tag=wanted.tag)

    def carries(state: State, frame: Frame, piece: Piece, _: Any) -> bool:
        if any(fits(state, frame, support) for support in state.supports(piece)):
            return True
        pretended = now.treated(state, piece, "carrying") if by_tag else ()
        return any(c.tag == wanted.tag or set(c.tag) & set(wanted.tag) for c, _ in pretended)

    return carries


def _required(piece: Piece) -> set[str]:
    return set(getattr(piece.card, "requires", ()))


def _character(piece: Piece) -> str:
    return getattr(piece.card, "character", "")


def _characters(piece: Piece) -> set[str]:
    return _required(piece) | {_character(piece)}


def person(piece: Piece) -> str:
    """What makes two cards one name: the id, but for a character with two cards."""
    card = piece.card
    id: str = (piece.kind is _CHARACTER and getattr(card, "counts_as", None)) or card.id
    return id


def names(state: State, piece: Piece) -> set[str]:
    """The ids of the cards whose names it has."""
    found = {person(piece)}
    for like, rule in now.treated(state, piece, "named_like"):
        found.update(map(person, finder(like)(state, rule.frame, piece)))
    return found


def tags(state: State, piece: Piece) -> set[str]:
    """Its tags, printed or given."""
    found = {*getattr(piece.card, "tags", ())}
    for tag, _ in now.treated(state, piece, "tag"):
        found.add(tag)
    return found


def designations(state: State, piece: Piece) -> set[str]:
    """Its designations, printed or given. What is copied is not copied again."""
    if piece.zone is Zone.LINEUP and piece.card is state.leader[piece.side].card:
        piece = state.leader[piece.side]
    found = {*getattr(piece.card, "designations", ())}
    for word, _ in now.treated(state, piece, "designation"):
        found.add(word)
    for like, rule in now.treated(state, piece, "designations_of"):
        state.weighing.append(rule)
        found.update(*(designations(state, o) for o in finder(like)(state, rule.frame, piece)))
        state.weighing.pop()
    return found


def _within(bounds: terms.Range | terms.Compare) -> Callable[[int, State, Frame, Any], bool]:
    least, most = (
        None
        if (bound := own if bounds.exactly is None else bounds.exactly) is None
        else number(bound)
        for own in (bounds.at_least, bounds.at_most)
    )
    return lambda value, s, f, e: (
        (least is None or value >= least(s, f, e)) and (most is None or value <= most(s, f, e))
    )


@_compiled
def occurs(when: When) -> Callable[[State, Frame, Happening], bool]:
    """Whether a happening is the one that a trigger waits for."""
    of, using = (
        matcher(cards, anywhere=True) if cards else None for cards in (when.of, when.using)
    )
    # Only a trigger that names a zone means the targeting of one.
    any_origin = when.origin is None and when.event is not terms.Occasion.TARGETED
    return lambda s, f, h: (
        h.event is when.event
        and (any_origin or h.origin is when.origin)
        and (when.by is None or h.by in seats(when.by, f.you))
        and (not when.through or h.through in when.through)
        and (not when.to or h.to in when.to)
        and (of is None or (h.piece is not None and of(s, f, h.piece)))
        and (using is None or (h.using is not None and using(s, f, h.using)))
    )


def happenings(when: When, within: Span) -> Callable[[State, Frame], list[Happening]]:
    """What has happened of a kind in this phase or turn."""
    fits, whole_turn = occurs(when), within is Span.TURN
    return lambda s, f: [
        h for h in s.history if (whole_turn or h.stage == s.stage) and fits(s, f, h)
    ]


def _measure(state: State, piece: Piece, stat: Measure, printed: bool) -> int:
    if stat is Measure.CHARACTERS:
        return len(_required(piece))
    if printed or stat is Measure.COST:
        return int(getattr(piece.card, stat, 0))
    if stat is Measure.LEVEL:
        return now.level(state, piece)
    if stat in (Measure.HP, Measure.SP):
        return (state.hp if stat is Measure.HP else state.sp)[piece.side]
    return (now.keywords if stat is Measure.UNFOCUSED else now.stats)(state, piece).get(stat, 0)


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
                return lambda s, f, e: len(set(map(person, find(s, f, e))))
            return lambda s, f, e: len(find(s, f, e))
        case terms.Stat(stat=stat, printed=printed):
            of = finder(amount.of)
            return lambda s, f, e: sum(_measure(s, piece, stat, printed) for piece in of(s, f, e))
        case terms.Level(level=character):
            return lambda s, f, e: now.levels(s, f.you).get(character, 0)
        case terms.Times():
            past = happenings(amount.times, amount.within)
            return lambda s, f, e: len(past(s, f))
        case terms.Negative():
            positive = number(amount.minus)
            return lambda s, f, e: -positive(s, f, e)
    return _sum(amount)


def bounded(value: int) -> int:
    """For an amount that is kept: one that feeds on itself would soon be too long to print."""
    return value if abs(value) < _MOST_KEPT else _MOST_KEPT if value > 0 else -_MOST_KEPT


def _sum(amount: terms.Sum) -> Number:
    parts = [number(part) for part in (*amount.add, *map(terms.Negative, amount.subtract))]
    least, most = (None if b is None else number(b) for b in (amount.at_least, amount.at_most))

    def total(state: State, frame: Frame, each: Any) -> int:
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
    return lambda s, f, e: needs_met(s, f.source, f.you, s.host.get(f.source)) == test.needs_met


def needs_met(state: State, piece: Piece, seat: int, host: Piece | None) -> bool:
    """Whether what a card needs is there. A leader support asks it of the leader that it is on."""
    needs: Needs | None = getattr(piece.card, "needs", None)
    if needs is None:
        return True
    leader = host if host and host.kind is Kind.CHARACTER else state.leader[seat]
    has = designations(state, leader) if needs.designations or needs.no_designation else set()
    return (
        is_leader(needs, leader.card)
        and (not needs.designations or not has.isdisjoint(needs.designations))
        and needs.no_designation not in has
        and (needs.leader_level is None or needs.leader_level == now.level(state, leader))
        and (not host or host is leader or is_host(needs, host.card, now.level(state, host)))
        and (not (needs.partners or needs.tag) or _has_company(state, needs, leader))
        and (not needs.spell_of or any(needs.spell_of in _required(p) for p in state.spells[seat]))
        and (not needs.scene or (state.scene is not None and state.scene.side == seat))
    )


def _has_company(state: State, needs: Needs, leader: Piece) -> bool:
    worn = state.supports(leader)
    tagged = [p for p in state.host if p.side != leader.side] if needs.opposing else worn
    return all(any(id in names(state, support) for support in worn) for id in needs.partners) and (
        not needs.tag or sum(needs.tag in tags(state, p) for p in tagged) >= needs.tagged
    )
