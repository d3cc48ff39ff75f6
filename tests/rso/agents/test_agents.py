import pytest

from cardkit import RandomAgent, rso
from tests.samples import random_deck


def play(game, agents, turns=200):
    while not game.over and game.turn <= turns:
        seat, actions = game.to_act, game.legal_actions()
        action = agents[seat](game.view(seat), actions)
        assert action in actions
        game.apply(action)


@pytest.mark.parametrize("seed", range(20))
def test_the_heuristic_chooses_legal_actions(seed):
    game = rso.Game(random_deck(seed), random_deck(seed + 100), seed=seed)
    play(game, [rso.HeuristicAgent(), RandomAgent(seed) if seed % 2 else rso.HeuristicAgent()])
    assert game.over


@pytest.mark.parametrize("is_open", [True, False], ids=["open decklists", "a guess"])
def test_search_chooses_legal_actions(is_open):
    decks = random_deck(1), random_deck(2)
    agents = [rso.SearchAgent(n, decks[1 - n] if is_open else None, budget=6) for n in (0, 1)]
    play(rso.Game(*decks, seed=1), agents, turns=6)


def test_hidden_cards_have_no_bearing_on_a_choice_and_thinking_changes_nothing():
    decks = random_deck(3), random_deck(4)
    game, other = rso.Game(*decks, seed=1), RandomAgent(1)
    while not game.over and game.turn <= 6:
        seat, actions = game.to_act, game.legal_actions()
        view, log = game.view(seat), game.log(seat)
        twin = view.sample(9, decks[1 - seat]).view(seat)
        for make in (rso.HeuristicAgent, lambda s=seat: rso.SearchAgent(1, decks[1 - s], budget=4)):
            assert make()(view, actions) == make()(twin, actions)
        assert (game.view(seat), game.log(seat)) == (twin, log)
        game.apply(other(view, actions))
