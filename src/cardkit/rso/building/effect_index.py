"""What a card does, in the keys of `effect_words`, worked out from its abilities."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Cost, Effect, Permission, Place, Power
from cardkit.rso.abilities.model import Keywords
from cardkit.rso.abilities.terms import Cards, Keyword, Ref, Selector, When, Whose, Zone
from cardkit.rso.building.effect_words import Query
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, Character, Support
from cardkit.rso.cards.pool import Pool
from cardkit.rso.kinds import SupportType

_MINE, _THEIRS = frozenset({"mine"}), frozenset({"opponent"})
_PLAYERS = {Whose.YOU: _MINE, Whose.OPPONENT: _THEIRS, Whose.EITHER: _MINE | _THEIRS}
_PILES = {Zone.HAND: "hand", Zone.DECK: "deck", Zone.DISCARD: "discard-pile"}
_IN_PLAY = (Place.PLAY, Place.ACTIVE, Place.RESERVE)
_DECK_CARDS = frozenset({"spell", "support", "scene", "event"})
_ONE_WORD: dict[type, str] = {
    do.Heal: "heal",
    do.Damage: "damage",
    do.SetHp: "set-hp",
    do.Draw: "draw",
    do.Look: "look",
    do.Shuffle: "shuffle",
    do.Activate: "activate",
    do.Reserve: "reserve",
    do.Lead: "lead",
    do.Lock: "lock",
    do.Force: "force",
    do.Tax: "tax",
}
_BANS = {
    Act.TARGET: "shield",
    Act.BATTLE: "stop-battle",
    Act.USE: "stop-use",
    Act.HEAL: "stop-heal",
}


@attrs.frozen
class Subject:
    """Whose cards, and which, an effect can act on."""

    whose: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    piles: frozenset[str] = frozenset()
    """None, for cards in play."""
    is_this: bool = False
    """Whether it is the card itself, or one that the same ability put into play."""
    is_top: bool = False
    """Whether they are at an end of a deck, so that nobody searches for them."""


@attrs.frozen
class Deed:
    """One thing that a card does."""

    word: str
    subject: Subject
    is_cost: bool = False

    def fits(self, query: Query) -> bool:
        """Whether a search asks for it."""
        return (
            (self.word, self.is_cost) == (query.does, query.as_cost)
            and query.whose in (None, *self.subject.whose)
            and query.of in (None, *self.subject.kinds, *self.subject.piles)
        )


@lru_cache(8192)
def deeds_of(card: Card, pool: Pool) -> frozenset[Deed]:
    """All that a card does, and all that it costs besides its printed SP."""
    abilities, reader = abilities_of(card), _Reader(pool, _fixed_subjects(card))
    deeds = [Deed(word, reader.subject(Ref.THIS)) for word in _gains(abilities.keywords)]
    usables = [*abilities.special, *filter(None, [abilities.event])]
    for cost in (*abilities.extra_costs.values(), *(usable.cost for usable in usables)):
        deeds += reader.cost(cost)
    for effects in (*(u.do for u in usables), *(passive.do for passive in abilities.passive)):
        deeds += reader.effects(effects)
    for trigger in abilities.trigger:
        deeds += reader.trigger(trigger.when, trigger.do)
    return frozenset(deeds)


def _kinds_of(card: Card) -> frozenset[str]:
    if isinstance(card, Support) and card.support_type is SupportType.SCENE:
        return frozenset({"support", "scene"})
    return frozenset({"leader" if isinstance(card, Character) else card.kind.value})


def _fixed_subjects(card: Card) -> dict[str, Subject]:
    leader, spell = frozenset({"leader"}), frozenset({"spell"})
    host = spell if isinstance(card, Support) and card.support_type is SupportType.SPELL else leader
    return {
        Ref.THIS: Subject(_MINE, _kinds_of(card), is_this=True),
        # A support can be placed on either side.
        Ref.HOST: Subject(_MINE | _THEIRS, host),
        Ref.YOU: Subject(_MINE, leader),
        Ref.OPPONENT: Subject(_THEIRS, leader),
        Ref.YOUR_SPELL: Subject(_MINE, spell),
        Ref.THEIR_SPELL: Subject(_THEIRS, spell),
    }


@attrs.frozen
class _Reader:
    """Reads effects, knowing what the words for cards refer to."""

    pool: Pool
    known: Mapping[str, Subject]

    def naming(self, subject: Subject, *words: str | None) -> "_Reader":
        return _Reader(self.pool, {**self.known, **{word: subject for word in words if word}})

    def subject(self, cards: Selector) -> Subject:
        if isinstance(cards, str):
            return self.known.get(cards, Subject())
        kinds = self._kinds(cards)
        piles = _piles(cards.zone)
        if cards.among:
            group = self.subject(cards.among)
            return attrs.evolve(group, kinds=kinds or group.kinds, piles=piles or group.piles)
        whose = _PLAYERS[cards.whose or (Whose.YOU if piles else Whose.EITHER)]
        if cards.on and not cards.whose:
            whose = self.subject(cards.on).whose
        is_top = cards.top is not None or cards.bottom is not None
        # A choice of any card from a deck or a discard pile can take one of any kind.
        is_open = not is_top and (not piles or (cards.choose is not None and "hand" not in piles))
        return Subject(
            whose, kinds or (_DECK_CARDS if is_open else frozenset()), piles, is_top=is_top
        )

    def _kinds(self, cards: Cards) -> frozenset[str]:
        """The kinds that pass the tests, or none if no test tells."""
        if cards.id or cards.tag:
            named = (
                card
                for card in self.pool.deck_cards
                if card.id in cards.id or not set(cards.tag).isdisjoint(card.tags)
            )
            return frozenset(kind for card in named for kind in _kinds_of(card))
        if cards.either:
            return frozenset(kind for case in cards.either for kind in self.subject(case).kinds)
        kinds = {kind.value for kind in cards.kind}
        kinds |= {"support"} if cards.support_type or cards.on else set()
        kinds |= {"spell"} if cards.status or cards.spell_type else set()
        kinds |= {"leader"} if Zone.LINEUP in cards.zone else set()
        # A scene is on neither player's field.
        is_anywhere = not cards.on and (bool(cards.zone) or cards.whose in (None, Whose.EITHER))
        if SupportType.SCENE in cards.support_type or (
            "support" in kinds and is_anywhere and not cards.support_type
        ):
            kinds.add("scene")
        return frozenset(kinds)

    def cost(self, cost: Cost) -> Iterator[Deed]:
        you = self.subject(Ref.YOU)
        yield from (Deed(w, you, True) for w, n in (("pay-sp", cost.sp), ("pay-hp", cost.hp)) if n)
        piles = [
            (cost.hand, Cards(zone=(Zone.HAND,))),
            (cost.deck, Cards(zone=(Zone.DECK,), top=1)),
        ]
        moves = [do.Move(cards, Place.DISCARD) for number, cards in piles if number]
        for deed in self.effects([*moves, *filter(None, [cost.cards])]):
            yield Deed(deed.word, attrs.evolve(deed.subject, whose=_MINE), is_cost=True)

    def trigger(self, when: When, effects: Iterable[Effect]) -> Iterator[Deed]:
        subject = self.subject(when.of) if when.of else Subject(_PLAYERS[Whose.EITHER])
        if when.event is terms.Occasion.USED:
            subject = _used(subject, when.by, when.through)
        yield Deed(when.event.value, subject)
        yield from self.naming(subject, Ref.IT).effects(effects)

    def effects(self, effects: Iterable[Effect]) -> Iterator[Deed]:
        reader = self
        for effect in effects:
            yield from reader._effect(effect)
            if isinstance(effect, do.Aimed) and (
                isinstance(effect.subject, Cards) or isinstance(effect, do.Pick)
            ):
                name = effect.name if isinstance(effect, do.Pick) else None
                seen = Ref.SEEN if isinstance(effect, do.Look) else None
                reader = reader.naming(
                    _afterwards(effect, reader.subject(effect.subject)), Ref.IT, name, seen
                )

    def _effect(self, effect: Effect) -> Iterator[Deed]:
        match effect:
            case do.If():
                # A special that asks later whether its spell has hit is a trigger to a player.
                match effect.only_if:
                    case terms.Compare(terms.Times(When(terms.Occasion.HIT) as when), 1):
                        yield from self.trigger(when, ())
                yield from self.effects(effect.then)
                yield from self.effects(effect.otherwise)
            case do.Modes():
                yield from (deed for option in effect.options for deed in self.effects(option.do))
            case do.Later():
                yield from self.effects(effect.do)
            case do.Whenever():
                yield from self.trigger(effect.whenever, effect.do)
            case do.GainSp():
                leader = Subject(_PLAYERS[effect.player], frozenset({"leader"}))
                yield Deed("lose-sp" if terms.is_negative(effect.sp) else "gain-sp", leader)
            case do.ChangeTurn():
                yield Deed("change-turn", Subject(_PLAYERS[Whose.EITHER]))
            case _:
                subject = self.subject(effect.subject)
                if isinstance(effect, do.Forbid | do.Tax) and effect.to is Act.USE:
                    subject = _used(subject, effect.by, effect.through)
                elif isinstance(effect, do.Forbid) and effect.zones:
                    subject = Subject(subject.whose, piles=_piles(effect.zones))
                yield from (Deed(word, subject) for word in _words(effect, subject))


def _piles(zones: Iterable[Zone]) -> frozenset[str]:
    return frozenset(_PILES[zone] for zone in zones if zone in _PILES)


def _used(cards: Subject, by: Whose | None, through: tuple[terms.Source, ...]) -> Subject:
    """The uses of some cards, as those of the player who makes them."""
    is_event = not through or terms.Source.EVENT in through
    return Subject(_PLAYERS[by] if by else cards.whose, frozenset({"event"} if is_event else ()))


def _afterwards(effect: do.Aimed, subject: Subject) -> Subject:
    """The cards as the next effect finds them."""
    if isinstance(effect, do.Move) and effect.to in _IN_PLAY:
        return Subject(subject.whose, subject.kinds, is_this=True)
    if isinstance(effect, do.Draw):
        return Subject(subject.whose, piles=frozenset({"hand"}))
    return subject


def _gains(values: Keywords | do.Boost) -> Iterator[str]:
    yield from (keyword.value for keyword in Keyword if getattr(values, keyword))
    for name in ("av", "iv", "hv", "ev", "bv"):
        if amount := getattr(values, name, 0):
            yield f"{'lower' if terms.is_negative(amount) else 'raise'}-{name}"


def _words(effect: do.Aimed, subject: Subject) -> Iterator[str]:
    if type(effect) in _ONE_WORD:
        yield _ONE_WORD[type(effect)]
    cards = effect.subject
    if (
        isinstance(cards, Cards)
        and cards.choose is not None
        and "deck" in subject.piles
        and not subject.is_top
    ):
        yield "search"
    match effect:
        case do.Move():
            yield from _move_words(effect.to, subject)
        case do.Boost():
            yield from _gains(effect)
            yield from ["change-level"] if effect.level else []
        case do.Treat():
            yield from ["change-type"] if effect.spell_type else []
            yield from [] if effect.level is None else ["change-level"]
        case do.Negate():
            yield from ("stop-dodge" if a is Power.DODGE else "negate" for a in effect.abilities)
        case do.Forbid(to=act) if act in _BANS:
            yield _BANS[act]
        case do.Alter():
            yield "increase-damage" if effect.plus > 0 else "reduce-damage"
        case do.Allow(to=Permission.DODGE_FREE):
            yield "lower-bv"


def _move_words(to: Place, subject: Subject) -> Iterator[str]:
    if to is Place.DISCARD:
        yield "discard"
        yield from ["mill"] if subject.is_top else []
    if to is Place.DECK:
        yield "shuffle"
    # A card that only moves itself neither recovers nor removes anything.
    moves_another = not subject.is_this
    if "discard-pile" in subject.piles and to is not Place.DISCARD and moves_another:
        yield "recover"
    if subject.piles:
        yield from ["put-into-play"] if to in _IN_PLAY else []
    elif to in (Place.ACTIVE, Place.RESERVE):
        yield "activate" if to is Place.ACTIVE else "reserve"
    elif to is not Place.PLAY and moves_another:
        yield "remove"
        yield from {Place.DISCARD: ["destroy"], Place.HAND: ["bounce"]}.get(to, [])
