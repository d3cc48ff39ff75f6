from itertools import count

import pytest

from cardkit import RandomAgent, rso
from tests.samples import random_deck

EVEN = rso.Position(
    a=rso.Side(lineup="Marisa", active="0206"), b=rso.Side(lineup="Reimu", active="0101")
)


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


def test_a_budget_in_seconds_replaces_the_one_in_trials(monkeypatch):
    game = rso.Game.from_position(EVEN)
    ticks, deals, sample = count(), [], rso.View.sample
    monkeypatch.setattr("time.monotonic", lambda: next(ticks))
    monkeypatch.setattr("cardkit.rso.agents.search.contenders", lambda scores, _: list(scores))
    monkeypatch.setattr(rso.View, "sample", lambda *given: deals.append(1) or sample(*given))
    rso.SearchAgent(1, budget=0, seconds=3)(game.view(0), game.legal_actions())
    assert len(deals) == 3
    rso.SearchAgent(1, budget=3 * len(game.legal_actions()) - 1)(game.view(0), game.legal_actions())
    assert len(deals) == 5


def test_the_heuristic_beats_random_play():
    decks = [rso.build_deck(lineup) for lineup in ("Marisa 4", "Reimu 3, Yukari")]
    found = rso.simulate(*decks, games=10, agents=["heuristic", "random"], workers=1)
    assert found.matchups[0, 1].wins == (10, 0)
