"""What is particular to RSO's environment."""

from pathlib import Path

import pytest

from cardkit import CardkitError, rl, rso
from cardkit.rso.agents.features import Features
from cardkit.rso.play.game import masked_of
from tests.rl.playing import decisions, first_slot, rows, same

EXAMPLES = Path(__file__).parents[2] / "docs/examples"


def at(a, b, pool=None):
    env = rl.rso_env()
    env.reset(options={"game": rso.Game.from_position(rso.Position(a=a, b=b), pool=pool)})
    return env


def test_an_observation_starts_with_the_default_agents_features():
    env = rl.rso_env(max_steps=40)
    for _ in decisions(env, 0):
        seat = env.game.to_act
        features = Features()(masked_of(env.game.view(seat)).state, seat)
        assert env.last()[0]["observation"][: len(features)].tolist() == list(features)


def test_a_waiting_player_sees_neither_a_hand_nor_a_deck():
    def table(hand, deck, own_deck):
        a = rso.Side(lineup="Reimu", sp=5, active=["0101"], hand=hand, deck=deck)
        return at(a, rso.Side(lineup="Marisa", hand=["0201"], deck=own_deck))

    one = table(["0110", "0102"], ["0103"], ["0202", "0203"])
    other = table(["0103", "0104"], ["0111"], ["0203", "0202"])
    assert one.agent_selection == other.agent_selection == "player_0"
    assert not same(one.observe("player_0"), other.observe("player_0"))
    assert same(one.observe("player_1"), other.observe("player_1"))
    assert not one.observe("player_1")["action_mask"].any()


def test_the_opposing_deck_does_not_show_during_mulligans():
    own = rso.build_deck("Reimu 4")
    envs = [rl.rso_env(own, rso.build_deck(lineup)) for lineup in ("Marisa 4", "Sakuya 4")]
    assert [env.game.turn for env in envs] == [0, 0]
    assert same(*(env.observe("player_0") for env in envs))


def test_a_policy_that_mulligans_for_ever_is_truncated():
    pool = rso.standard_pool()
    cards = [card for card in pool.deck_cards if card.kind is not rso.Kind.SPELL][:20]
    deck = rso.Deck.of("Reimu 4", dict.fromkeys(cards, 2))
    env = rl.rso_env(deck, deck, options="japanese", max_steps=50)
    while not env.over:
        env.step(env.index_of(rso.Action("mulligan")))
    assert env.game.turn == 0
    assert env.truncations == {"player_0": True, "player_1": True}


def test_fan_made_cards_play_in_the_same_spaces():
    pool = rso.standard_pool().extend(EXAMPLES / "rso/garden.toml")
    deck = rso.build_deck("Marisa 4", keep={"F110": 3, "F111": 3, "F112": 3}, pool=pool)
    env = rl.rso_env(deck, deck, pool=pool)
    assert env.encoding == rl.rso_env().encoding
    offered = set()
    for _ in decisions(env, 0):
        offered.update(action.card for action in env.game.legal_actions())
        assert rows(env).any(axis=1).all()
    assert offered & {"F110", "F111", "F112"}


def test_each_game_draws_one_of_a_seats_decks():
    decks = [rso.build_deck(seed=seed) for seed in range(3)]
    env, dealt = rl.rso_env(decks[:2], decks[2]), set()
    for seed in range(10):
        env.reset(seed)
        start = env.game.record().start
        dealt.add((start.a, start.b))
    assert dealt == {(decks[0], decks[2]), (decks[1], decks[2])}


def test_wrong_decks_are_refused_at_once():
    legal = rso.build_deck()
    with pytest.raises(rso.IllegalDeckError):
        rl.rso_env([*[legal] * 9, rso.Deck.of("Reimu 4", {"0101": 3})])
    for wrong in ([], "sparks.txt"):
        with pytest.raises(CardkitError, match="deck_b"):
            rl.rso_env(legal, wrong)


def test_a_policy_plays_in_simulate():
    agent, deck = rl.PolicyAgent(rl.rso_env().encoding, first_slot), rso.build_deck()
    result = rso.simulate(deck, deck, agents=[agent.maker, "random"], games=2, workers=1)
    assert result.win_rate(0).trials == 2
