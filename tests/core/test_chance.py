import pickle
from collections import Counter
from random import Random

import pytest

from cardkit import CardkitError
from cardkit.core.chance import Chance


def test_a_step_is_the_standard_generator_seeded_with_its_fields():
    # Saved games rest on this.
    stream, plain = Chance(-255, 3, "deck").stream(), Random("deck/-ff/3")
    assert [stream() for _ in range(5)] == [plain.random() for _ in range(5)]


def test_seeds_steps_and_topics_all_differ():
    sources = [Chance(1), Chance(-1), Chance(10**5000), Chance(1, 1), Chance(1, topic="x")]
    assert len({tuple(chance.shuffled(range(20))) for chance in sources}) == len(sources)


def test_copies_go_on_alike_and_apart():
    chance = Chance(7)
    chance.pick("abc")
    copies = chance.copy(), pickle.loads(pickle.dumps(chance))
    order = chance.shuffled(range(20))
    assert [copy.shuffled(range(20)) for copy in copies] == [order, order]
    assert sorted(order) == list(range(20))


def test_every_order_is_about_as_likely():
    chance = Chance(0)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(3000))
    assert len(orders) == 6
    assert all(420 < number < 580 for number in orders.values())


def test_a_seed_is_a_whole_number():
    with pytest.raises(CardkitError, match="seed"):
        Chance("1")
