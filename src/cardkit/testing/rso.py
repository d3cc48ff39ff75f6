"""Strategies for RSO cards, lineups, decks and games."""

from collections import Counter
from collections.abc import Sequence

import attrs
from hypothesis import assume, strategies as st

from cardkit import rso
from cardkit.core.arguments import unexpected
from cardkit.core.messages import one_of
from cardkit.rso.cards.pool import or_standard
from cardkit.rso.decks.lineup import borrowable, levels_of, unplayable
from cardkit.testing.playing import played_on

_RULES = rso.STANDARD
_FAULTS = ("character-count", "deck-size", "too-many-copies", "level-not-met", "leader-not-allowed")


def cards(
    kind: rso.Kind | str | None = None, *, pool: rso.Pool | None = None
) -> st.SearchStrategy[rso.Card]:
    """Cards of the pool, of one kind or of any."""
    return st.sampled_from([card for card in or_standard(pool) if kind in (None, card.kind)])


def made_up_cards() -> st.SearchStrategy[rso.DeckCard]:
    """Fan-made spells, supports and events with any name, for `Pool.extend`."""
    number = st.integers(0, 9)
    letters = st.characters(categories=["L", "N", "P", "S"], include_characters=" ")
    characters = st.sampled_from(sorted({card.character for card in _characters(None)}))
    common = {
        "id": st.integers(0, 999).map("F{:03}".format),
        "name": st.text(letters, min_size=1, max_size=30).map(str.strip).filter(bool),
        "cost": number,
        "requires": st.dictionaries(characters, st.integers(1, 2), max_size=2),
    }
    phases = st.sampled_from([[rso.Phase.REPLENISHING], [rso.Phase.BATTLE]])
    return st.one_of(
        st.builds(rso.Spell, av=number, iv=number, hv=number, **common),
        st.builds(rso.Support, support_type=st.sampled_from(rso.SupportType), **common),
        st.builds(rso.Event, phases=phases, **common),
    )


@st.composite
def lineups(draw: st.DrawFn, *, pool: rso.Pool | None = None) -> tuple[rso.Character, ...]:
    """Four character cards with a legal leader first, at all levels."""
    characters = _characters(pool)
    lineup = [draw(st.sampled_from([card for card in characters if card.can_lead]))]
    while len(lineup) < _RULES.characters:
        lineup.append(draw(st.sampled_from(tuple(lineup)) | st.sampled_from(characters)))
    return tuple(lineup)


@st.composite
def legal_decks(draw: st.DrawFn, *, pool: rso.Pool | None = None) -> rso.Deck:
    """Decks with no error under `STANDARD`."""
    lineup = draw(lineups(pool=pool))
    return rso.Deck(lineup, _fill(draw, _playable(lineup, pool), _RULES.deck_size))


@st.composite
def illegal_decks(
    draw: st.DrawFn, code: str | None = None, *, pool: rso.Pool | None = None
) -> rso.Deck:
    """Decks whose errors under `STANDARD` all have one code: this one, or any."""
    code = code or draw(st.sampled_from(_FAULTS))
    lineup = draw(lineups(pool=pool))
    size = _RULES.deck_size
    fault: dict[rso.DeckCard, int] = {}
    match code:
        case "character-count":
            lineup = (lineup * 2)[: draw(st.sampled_from([0, 1, 2, 3, 5, 6]))]
        case "deck-size":
            size += draw(st.integers(-20, 20).filter(bool))
        case "too-many-copies":
            fault[draw(st.sampled_from(_playable(lineup, pool)))] = draw(st.integers(4, 9))
        case "level-not-met":
            missed = unplayable(levels_of(lineup), _deck_cards(pool))
            borrowed = set(borrowable(lineup, missed))
            hopeless = [card for card in missed if card not in borrowed]
            fault[draw(st.sampled_from(hopeless))] = draw(st.integers(1, _RULES.max_copies))
        case "leader-not-allowed":
            barred = [card for card in _characters(pool) if not card.can_lead]
            lineup = (draw(st.sampled_from(barred)), *lineup[1:])
        case _:
            raise unexpected(code, "code", one_of(_FAULTS))
    others = [card for card in _playable(lineup, pool) if card not in fault]
    return rso.Deck(lineup, fault | _fill(draw, others, size - sum(fault.values())))


@st.composite
def decks(draw: st.DrawFn, *, pool: rso.Pool | None = None) -> rso.Deck:
    """Any deck that is not empty, with any name: legal, nearly legal or far from it."""
    anything = st.builds(
        rso.Deck,
        st.lists(st.sampled_from(_characters(pool)), max_size=6),
        st.dictionaries(st.sampled_from(_deck_cards(pool)), st.integers(1, 9), max_size=20),
    )
    deck = draw(anything | legal_decks(pool=pool) | illegal_decks(pool=pool))
    assume(deck.characters or deck.cards)
    return attrs.evolve(deck, name=draw(st.text(max_size=30)))


def games(*, pool: rso.Pool | None = None) -> st.SearchStrategy[rso.Game]:
    """New games between legal decks, under the base or the Japanese options."""
    return st.builds(
        rso.Game,
        legal_decks(pool=pool),
        legal_decks(pool=pool),
        seed=st.integers(),
        options=st.sampled_from([rso.BASE, rso.JAPANESE]),
        pool=st.just(pool),
    )


def games_in_play(
    *, most_actions: int = 150, pool: rso.Pool | None = None
) -> st.SearchStrategy[rso.Game]:
    """Games after up to so many random actions. None is over, so each waits for a decision."""
    return played_on(games(pool=pool), most_actions)


def _characters(pool: rso.Pool | None) -> tuple[rso.Character, ...]:
    return or_standard(pool).characters


def _deck_cards(pool: rso.Pool | None) -> tuple[rso.DeckCard, ...]:
    return or_standard(pool).deck_cards


def _playable(lineup: Sequence[rso.Character], pool: rso.Pool | None) -> list[rso.DeckCard]:
    every = _deck_cards(pool)
    missed = set(unplayable(levels_of(lineup), every))
    return [card for card in every if card not in missed]


def _fill(draw: st.DrawFn, choices: list[rso.DeckCard], size: int) -> Counter[rso.DeckCard]:
    left, chosen = list(choices), Counter[rso.DeckCard]()
    while room := size - chosen.total():
        card = left.pop(draw(st.integers(0, len(left) - 1)))
        chosen[card] = min(room, draw(st.sampled_from([3, 2, 1])))
    return chosen
