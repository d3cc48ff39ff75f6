"""What is particular to Rakutan's environment."""

from cardkit import rakutan, rl
from tests.rl.playing import decisions, finish, first_slot, rows, same


def at(*players, cards=None, **position):
    env = rl.rakutan_env(len(players), cards=cards)
    game = rakutan.Game.from_position(rakutan.Position(list(players), **position), cards=cards)
    env.reset(options={"game": game})
    return env


def test_a_waiting_player_sees_neither_a_hand_nor_the_deck():
    names = [card.name for card in rakutan.standard_set().efforts]
    course, *_ = (card.name for card in rakutan.standard_set().courses)
    a, b, c, *_ = (card.name for card in rakutan.standard_set().departments)

    def table(hand, deck):
        players = rakutan.Player(a, hand), rakutan.Player(b, [names[0]]), rakutan.Player(c)
        return at(*players, effort_market=[names[0]] * 4, effort_deck=deck, course_market=[course])

    one, other = table(names[1:3], names[3:6]), table(names[4:6], names[1:4])
    assert not same(one.observe("player_0"), other.observe("player_0"))
    for agent in ("player_1", "player_2"):
        assert same(one.observe(agent), other.observe(agent))
        assert not one.observe(agent)["action_mask"].any()


def test_a_house_set_with_a_wide_market_keeps_the_spaces():
    cards = rakutan.standard_set().extend(
        [
            rakutan.Course("Thesis", "general", 99, (12, 0, 0)),
            rakutan.Event("Windfall", rakutan.Effect("draw", 2, "everyone")),
            *(rakutan.Effort(f"Notes {n}", (1, n % 3, 0), 100 - n) for n in range(12)),
        ]
    )
    env = rl.rakutan_env(5, cards=cards, options=rakutan.Options(market_size=20, hand_size=8))
    assert env.encoding == rl.rakutan_env().encoding
    most = 0
    for step in decisions(env, 0):
        most = max(most, len(env.game.legal_actions()))
        if step % 10 == 0:
            assert env.observation_space("player_0").contains(env.last()[0])
            assert rows(env).any(axis=1).all()
    assert most > env.encoding.slots
    assert env.game.over


def test_players_who_all_tie_get_nothing():
    a, b, c, *_ = (card.name for card in rakutan.standard_set().departments)
    efforts = [card.name for card in rakutan.standard_set().efforts[:2]]
    course = rakutan.standard_set().courses[0].name
    players = map(rakutan.Player, (a, b, c))
    env = at(*players, term=2, effort_market=efforts, course_market=[course])
    env.step(0)
    assert env.game.outcome.winners == (0, 1, 2)
    assert list(env.rewards.values()) == [0, 0, 0]


def test_departments_may_be_named():
    names = [card.name for card in rakutan.standard_set().departments[:3]]
    env = rl.rakutan_env(iter(names), max_steps=5)
    finish(env, 0)
    assert env.game.departments == tuple(names)


def test_a_policy_plays_in_simulate():
    agent = rl.PolicyAgent(rl.rakutan_env().encoding, first_slot)
    result = rakutan.simulate(3, agents=[agent.maker, "random", "random"], games=2, workers=1)
    assert (result.games, result.failures) == (2, ())
