from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from cardkit import RandomAgent, rso
from cardkit.core.io.toml import Document
from cardkit.rso.agents.features import FEATURE_COUNT, Features
from cardkit.rso.agents.network import FRACTION_BITS, Network, network_of
from cardkit.rso.agents.training import rounds
from cardkit.rso.play.game import masked_of, state_of
from tests.rso import POOL
from tests.samples import random_deck

ONE = 1 << FRACTION_BITS


@pytest.mark.parametrize("seed", range(4))
def test_features_are_the_same_with_the_hidden_cards_blanked(seed):
    game = rso.Game(random_deck(seed), random_deck(seed + 50), seed=seed)
    choose = RandomAgent(seed)
    while not game.over and game.turn < 14:
        for seat in (0, 1) if game.turn else ():
            features = Features()(masked_of(game.view(seat)).state, seat)
            assert len(features) == FEATURE_COUNT
            assert features == Features()(state_of(game), seat)
        game.apply(choose(game.view(game.to_act), game.legal_actions()))


def test_a_fan_made_copy_of_a_card_has_its_features():
    def features(id, pool):
        a = rso.Side(lineup="Marisa", active=id, reserve=id, hand=id)
        position = rso.Position(a=a, b=rso.Side(lineup="Reimu"))
        return Features()(state_of(rso.Game.from_position(position, pool=pool)), 0)

    spark = POOL["0206"]
    numbers = {name: getattr(spark, name) for name in ("requires", "cost", "av", "iv", "hv")}
    blank = rso.Spell(id="F001", name="Copy", spell_type=spark.spell_type, **numbers)
    copy = attrs.evolve(blank, abilities=rso.abilities_of(spark))
    assert features("F001", rso.Pool([*POOL, copy])) == features("0206", POOL)
    assert features("F001", rso.Pool([*POOL, blank])) != features("0206", POOL)


def test_a_network_gives_the_logistic_of_its_last_unit_and_survives_its_file():
    # The hidden units are max(0, x - y) and max(0, 1 - x), and the last is their difference.
    made = Network([([[ONE, -ONE], [-ONE, 0]], [0, ONE]), ([[ONE, -ONE]], [0])])
    for network in (made, network_of(Document(made.dumps()))):
        chances = [network(bytes(features)) for features in ([1, 1], [3, 1], [0, 5])]
        assert chances == pytest.approx([0.5, 0.8808, 0.2689], abs=1e-3)
        assert network(bytes([60, 0])) < 1
        assert network(bytes([0, 0])) == pytest.approx(0.2689, abs=1e-3)


def test_training_gives_the_same_network_on_any_executor(monkeypatch):
    sizes = {"_FIRST_GAMES": 2, "_GAMES": 2, "_GAMES_IN_A_TASK": 1, "_EPISODES_IN_A_FIT": 2}
    sizes |= {"_PACES": (1, 1)}
    for name, size in sizes.items():
        monkeypatch.setattr(rounds, name, size)

    def train(seed, executor=None):
        training = rounds.Training(seed)
        training.play_round(executor)
        training.play_round(executor)
        return training.finish().dumps()

    with ThreadPoolExecutor(2) as executor:
        assert train(1, executor) == train(1) != train(2)
