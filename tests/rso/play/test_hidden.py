"""Two games that differ only in cards hidden from a viewer look alike to that viewer."""

import pickle
import random
from types import FunctionType

import attrs
import pytest

from cardkit import rso
from cardkit.rso.engine.pieces import HIDDEN, piece_of
from tests.rso import POOL, SPARKS, changed
from tests.rso.engine.long_run import CARDS, deck_with

VIEWERS = [0, 1, None]
STEPS = 70


def contents(value):
    """All that a pickle of the value holds, with each set in a fixed order."""
    if isinstance(value, rso.Card):
        return value.id
    if value is None or isinstance(value, str | bytes | int | float | type | FunctionType):
        return value
    if isinstance(value, set | frozenset):
        return sorted(map(contents, value), key=repr)
    if isinstance(value, dict):
        return [contents(item) for item in value.items()]
    if isinstance(value, list | tuple):
        return [contents(item) for item in value]
    _, arguments, *rest = value.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
    return contents([arguments, *rest[:1], *(list(items or ()) for items in rest[1:3])])


def shown(game, viewer):
    """Everything that a client of this viewer is sent."""
    view = game.view(viewer)
    actions = game.legal_actions() if view.prompt else ()
    labels = [game.label(asked) for asked in (view.prompt, *actions) if asked]
    return view, hash(view), view.prompt, game.events(viewer), game.log(viewer), actions, labels


def named_in(events):
    for event in events:
        for value in attrs.astuple(event, recurse=False):
            yield from value if isinstance(value, tuple) else [value]


def with_other_cards(start, game, viewer):
    """The start of a game, with a fan-made card for each of another's that never came to light."""
    named = {card.id for card in named_in(game.events(viewer)) if isinstance(card, rso.Card)}
    named.update(start.parse_action(line).card for line in game.record().actions)
    twin, swapped = start.copy(), 0
    for seat in {0, 1} - {viewer}:
        for zone in HIDDEN:
            pile = twin._state.pile(seat, zone)
            for index, piece in enumerate(pile):
                if piece.card.id not in named:
                    card = attrs.evolve(piece.card, id=f"F{piece.card.id}", name="Secret Weapon")
                    pile[index], swapped = piece_of(card, seat, zone), swapped + 1
    assert swapped
    return twin


@pytest.mark.parametrize("seed", range(41, len(CARDS), 90))
def test_hidden_cards_change_nothing_that_a_viewer_gets(seed):
    rng, viewer = random.Random(seed), VIEWERS[seed // 90 % 3]
    decks = deck_with(CARDS[seed], rng), deck_with(rng.choice(CARDS), rng)
    game = rso.Game(*decks, seed=seed)
    whole, actions = game.copy(), []
    while not whole.over and len(actions) < STEPS:
        legal = whole.legal_actions()
        actions.append(rng.choice(legal[:-1] or legal))  # the last is mostly a pass
        whole.apply(actions[-1])
    twin = with_other_cards(game, whole, viewer)
    for step, action in enumerate(actions):
        game.apply(action)
        twin.apply(action)
        assert shown(twin, viewer) == shown(game, viewer)
        assert b"Secret Weapon" not in pickle.dumps(shown(twin, viewer))
        if game._state.frames or step % 20 == 0:
            assert contents(twin.view(viewer)) == contents(game.view(viewer))


@pytest.mark.parametrize("is_in_the_pool", [False, True])
def test_a_fan_made_card_is_in_no_pickle_of_another_until_it_is_played(is_in_the_pool):
    card = attrs.evolve(POOL["0201"], id="F201", name="Secret Weapon")
    deck = rso.Deck(SPARKS.characters, {**changed(SPARKS, {"0201": 0}).cards, card: 3})
    game = rso.Game(deck, SPARKS, seed=1, pool=rso.Pool([*POOL, card]) if is_in_the_pool else None)

    def holders():
        return [v for v in VIEWERS if b"Secret Weapon" in pickle.dumps(shown(game, v))]

    place = rso.Action(rso.Verb.PLACE, card.id)
    while place not in game.legal_actions():
        assert holders() == [0]
        game.apply(game.legal_actions()[-1])
    game.apply(place)
    assert holders() == VIEWERS


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_view_is_a_plain_value(viewer):
    game = rso.Game(SPARKS, SPARKS, seed=1)
    game.play("until preparation")
    view = game.view(viewer)
    loaded = pickle.loads(pickle.dumps(view))
    assert {view, loaded, game.copy().view(viewer)} == {view}
    assert loaded.sample(1).view(viewer) == view
    with pytest.raises(AttributeError):
        view.turn = 9
    game.play("until end")
    assert loaded == view != game.view(viewer)


def test_an_onlooker_sees_neither_hand():
    view = rso.Game(SPARKS, SPARKS, seed=1).view(None)
    assert (view.seat, view.prompt) == (None, None)
    assert [player.hand for player in view.players] == [(None,) * 6] * 2
