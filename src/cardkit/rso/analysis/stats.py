"""A deck in numbers."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, TypeVar

import attrs

from cardkit.core import plain
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, Localized, Text, translate
from cardkit.rso.analysis.odds import assumptions_wording, draw_odds
from cardkit.rso.cards.card import DeckCard, Spell, levels_text, levels_wording
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.kinds import Kind, SpellType
from cardkit.rso.words import KINDS, SPELL_TYPES

T = TypeVar("T")
C = TypeVar("C", bound=DeckCard)

_CHEAP_COST = 2
_NEUTRAL = "neutral"


@attrs.frozen
class Accuracy:
    """The copies of spells whose printed HV beats, ties and misses one EV."""

    leaders: int
    """How many characters have this EV."""
    hit: int
    tie: int
    """These hit unless the defender pays BV."""
    miss: int


@plain.keys("event", "assumes", "chance")
@attrs.frozen
class Odds(Localized):
    """One chance, with what it assumes. `text_in(lang)` gives it as one line."""

    event_wording: Text = attrs.field(alias="event", eq=str, repr=lambda text: repr(str(text)))
    assumes_wording: Text = attrs.field(alias="assumes", eq=str, repr=lambda text: repr(str(text)))
    chance: Fraction

    @property
    def event(self) -> str:
        """What is drawn, in English."""
        return translate(self.event_wording, "en")

    @property
    def assumes(self) -> str:
        """The turn and the mulligan, in English."""
        return translate(self.assumes_wording, "en")

    def text_in(self, lang: Lang) -> str:
        """The chance, the event and the assumptions, in this language."""
        return msg(
            "{chance} {event} {assumes}",
            chance=percent(self.chance),
            event=self.event_wording,
            assumes=self.assumes_wording,
        ).text_in(lang)


@attrs.frozen
class Stats:
    """A deck's statistics. Each mapping counts copies."""

    kinds: FrozenMap[Kind, int]
    costs: FrozenMap[int, int]
    spell_types: FrozenMap[SpellType, int]
    av: FrozenMap[int, int]
    iv: FrozenMap[int, int]
    hv: FrozenMap[int, int]
    against_ev: FrozenMap[int, Accuracy]
    """The accuracy of the spells against each EV that a character has."""
    level_use: FrozenMap[str, int]
    """The key is a required level, such as `Marisa 2`. A team card counts for each character."""
    opening: tuple[Odds, ...]

    def charts(self, lang: Lang = "en") -> dict[str, dict[str, int]]:
        """The bars of each chart, by title and label."""

        def bars(counts: FrozenMap[T, int], label: Callable[[T], Text] = str) -> dict[str, int]:
            return {translate(label(key), lang): copies for key, copies in counts.items()}

        charts = {
            term("chart", "Kinds"): bars(self.kinds, KINDS.__getitem__),
            term("chart", "Cost in SP"): bars(self.costs),
            term("chart", "Spell types"): bars(self.spell_types, SPELL_TYPES.__getitem__),
            term("chart", "Spells by AV"): bars(self.av),
            term("chart", "Spells by IV"): bars(self.iv),
            term("chart", "Spells by HV"): bars(self.hv),
            term("chart", "Level use"): bars(self.level_use, _level_label),
        }
        return {title.text_in(lang): chart for title, chart in charts.items()}

    def to_dict(self) -> dict[str, Any]:
        """The statistics as plain data, ready for JSON."""
        return plain.to_dict(self)


def percent(chance: Fraction) -> str:
    """A percentage with two decimals. Only a certainty is shown as 0% or 100%."""
    if 0 < chance < 1:
        return f"{min(max(float(chance), 0.0001), 0.9999):.2%}"
    return f"{chance * 100}%"


def deck_stats(deck: Deck, *, pool: Pool | None = None) -> Stats:
    """Work out a deck's statistics from its printed numbers alone."""
    spells = [card for card in as_deck(deck).cards if isinstance(card, Spell)]

    def tally(cards: Iterable[C], key: Callable[[C], T], keys: Iterable[T]) -> FrozenMap[T, int]:
        counts = Counter(dict.fromkeys(keys, 0))
        for card in cards:
            counts[key(card)] += deck.cards[card]
        return FrozenMap(counts)

    def curve(cards: Iterable[C], key: Callable[[C], int]) -> FrozenMap[int, int]:
        """A tally by a number. The first ten numbers are listed even if no card has them."""
        values = sorted(set(map(key, cards)))
        gaps = range(values[0], min(values[-1], values[0] + 10)) if values else ()
        return tally(cards, key, sorted({*gaps, *values}))

    hv = curve(spells, lambda card: card.hv)
    evs = Counter(card.ev for card in or_standard(pool).characters)
    return Stats(
        kinds=tally(deck.cards, lambda card: card.kind, (Kind.SPELL, Kind.SUPPORT, Kind.EVENT)),
        costs=curve(deck.cards, lambda card: card.cost),
        spell_types=tally(spells, lambda card: card.spell_type, SpellType),
        av=curve(spells, lambda card: card.av),
        iv=curve(spells, lambda card: card.iv),
        hv=hv,
        against_ev=FrozenMap({ev: _accuracy(hv, ev, evs[ev]) for ev in sorted(evs)}),
        level_use=_level_use(deck),
        opening=_opening(deck, tuple(card for card in spells if card.cost <= _CHEAP_COST)),
    )


def _level_use(deck: Deck) -> FrozenMap[str, int]:
    levels = ({who: n} for who, top in deck.levels.items() for n in range(1, top + 1))
    use = Counter(dict.fromkeys(map(levels_text, levels), 0))
    for card, copies in deck.cards.items():
        for level in [levels_text({who: n}) for who, n in card.requires.items()] or [_NEUTRAL]:
            use[level] += copies
    return FrozenMap(use)


def _level_label(key: str) -> Text:
    """The words for a key of `Stats.level_use`."""
    if key == _NEUTRAL:
        return term("chart", "neutral")
    who, _, level = key.rpartition(" ")
    return levels_wording({who.lower(): int(level)})


def _accuracy(hv: FrozenMap[int, int], ev: int, leaders: int) -> Accuracy:
    hit = sum(copies for value, copies in hv.items() if value > ev)
    tie = hv.get(ev, 0)
    return Accuracy(leaders, hit, tie, sum(hv.values()) - hit - tie)


def _opening(deck: Deck, cheap: tuple[Spell, ...]) -> tuple[Odds, ...]:
    one, two = (draw_odds(deck, {Kind.SPELL: least}) for least in (1, 2))
    plain, redrawing = assumptions_wording(), assumptions_wording(mulligan=True)
    opener = msg("a spell of cost {cost} or less", cost=_CHEAP_COST)
    return (
        Odds(msg("no spell"), plain, 1 - one),
        Odds(msg("exactly one spell"), plain, one - two),
        Odds(opener, plain, draw_odds(deck, {cheap: 1})),
        Odds(msg("two spells or more"), redrawing, draw_odds(deck, {Kind.SPELL: 2}, mulligan=True)),
        Odds(opener, redrawing, draw_odds(deck, {cheap: 1}, mulligan=True)),
    )
