"""Positions in which the rules leave one sensible line."""

import pytest

from cardkit import rso
from cardkit.rso import Position, Side
from cardkit.rso.agents.blunders import is_blunder
from cardkit.rso.agents.certainty import safest
from cardkit.rso.play.game import masked_of


@pytest.fixture(params=["heuristic", "search"])
def agent(request):
    return rso.HeuristicAgent() if request.param == "heuristic" else rso.SearchAgent(1, budget=4)


def start(a, b, *lines, phase="battle"):
    game = rso.Game.from_position(Position(a=a, b=b, phase=phase))
    for line in lines:
        game.play(line)
    return game


def finish_turn(game, agent):
    """The agent plays both sides to the end of the turn. Returns the actions, as text."""
    turn, taken = game.turn, []
    while not game.over and game.turn == turn:
        taken.append(agent(game.view(game.to_act), game.legal_actions()))
        game.apply(taken[-1])
    return list(map(str, taken))


WINS = {
    "three boosts of 1 make Master Spark's 4 into 7": (
        Side(lineup="Marisa", sp=5, active="0206", hand=["2x 0036", "0005"]),
        Side(lineup="Reimu", hp=7),
        "battle",
    ),
    "Pinpoint turns a tie that could be dodged into a hit": (
        Side(lineup="Marisa", sp=2, active="0201", hand="0003"),
        Side(lineup="Reimu", hp=2, sp=3),
        "battle",
    ),
    "the weaker spell is the one that cannot be dodged": (
        Side(lineup="Marisa", active=["0201", "0101"]),
        Side(lineup="Reimu", hp=1, sp=3, active="0701"),
        "battle",
    ),
    "an event activates the spell that wins": (
        Side(lineup="Marisa", sp=5, reserve=["0201", "0206"], hand="0213"),
        Side(lineup="Reimu", hp=4),
        "replenishing",
    ),
    "SP that is gained first pays for the boost": (
        Side(lineup="Marisa", hp=2, sp=3, active="0206", hand=["0214", "0212"]),
        Side(lineup="Reimu", hp=7),
        "replenishing",
    ),
    "a discard and an event each add 1": (
        Side(lineup="Flandre", sp=2, active="0701", hand=["0036", "0001"]),
        Side(lineup="Reimu", hp=4),
        "battle",
    ),
    "the one boost is found among many events that only defend": (
        Side(lineup="Marisa", sp=20, active="0206", hand=["0005", "0013", "0068", "0014", "0036"]),
        Side(lineup="Reimu", hp=5),
        "battle",
    ),
    "two events empty the opposing deck": (
        Side(lineup="Marisa", sp=4, hand="2x 0001"),
        Side(lineup="Reimu", filler=4),
        "replenishing",
    ),
}


@pytest.mark.parametrize(("a", "b", "phase"), WINS.values(), ids=WINS)
def test_a_certain_win_is_taken(agent, a, b, phase):
    game = start(a, b, phase=phase)
    finish_turn(game, agent)
    assert game.outcome.winners == (0,)


def test_an_intercept_that_wins_is_boosted(agent):
    a = Side(lineup="Reimu", hp=2, sp=3, active="0101")
    game = start(a, Side(lineup="Flandre", sp=2, active="0902"), "A: attack 0101")
    finish_turn(game, agent)
    assert game.outcome.winners == (1,)


def test_forbidden_play_is_not_risked_when_an_attack_wins(agent):
    a = Side(lineup="Flandre", hp=3, sp=2, active="0906", hand="0916", deck="6x 0901", filler=0)
    game = start(a, Side(lineup="Marisa", hp=1, deck="0206"), phase="replenishing")
    assert "use 0916" not in finish_turn(game, agent)
    assert game.outcome.winners == (0,)


LOSSES = {
    "Pattern Dodging makes the attack miss": (
        Side(lineup="Marisa", active="0206"),
        Side(lineup="Reimu", hp=4, sp=3, hand="0005"),
        ["A: attack 0206"],
    ),
    "Reimu's Movement makes a tie, and Grazing pays for the dodge": (
        Side(lineup="Remilia", active="0701"),
        Side(lineup="Reimu", hp=2, sp=3, active="0201", hand=["0036", "0013"]),
        ["A: attack 0701"],
    ),
    "an intercept's Protection leaves 1 HP": (
        Side(lineup="Remilia", active="0701"),
        Side(lineup="Reimu", hp=2, active=["0201", "0101"]),
        ["A: attack 0701"],
    ),
    "an attack would meet a lethal intercept, whichever of many events were used": (
        Side(lineup="Chen", hp=1, sp=10, active="1608", hand=["3x V059", "2x 1616"]),
        Side(lineup="Eirin", hp=8, sp=4, active=["1305", "1319"]),
        [],
    ),
    "an attack would meet a lethal intercept": (
        Side(lineup="Marisa", hp=1, active="0206"),
        Side(lineup="Reimu", active=["0203", "0701"]),
        [],
    ),
}


@pytest.mark.parametrize(("a", "b", "lines"), LOSSES.values(), ids=LOSSES)
def test_a_plain_loss_is_avoided(agent, a, b, lines):
    game = start(a, b, *lines)
    finish_turn(game, agent)
    assert not game.over


def test_nothing_is_thrown_away_on_a_loss_that_is_certain(agent):
    b = Side(lineup="Flandre", hp=2, sp=1, active="0902", hand=["0013", "0001"])
    game = start(Side(lineup="Marisa", active="0206"), b, "A: attack 0206", "B: intercept 0902")
    assert set(finish_turn(game, agent)) == {"pass"}


def test_an_escape_uses_only_the_card_that_it_needs(agent):
    b = Side(lineup="Reimu", hp=1, sp=9, hand=["3x 0013", "0005"])
    taken = finish_turn(start(Side(lineup="Marisa", active="0206"), b, "A: attack 0206"), agent)
    assert [text for text in taken if text != "pass"] == ["use 0005"]


def test_the_last_hp_is_not_paid(agent):
    a = Side(lineup="Marisa", hp=1, sp=3, reserve="0206", hand="0214")
    assert "use 0214" not in finish_turn(
        start(a, Side(lineup="Reimu"), phase="replenishing"), agent
    )


@pytest.mark.parametrize("sp", [3, 20])
def test_nothing_is_paid_to_dodge_when_nothing_intercepts(agent, sp):
    a = Side(lineup="Marisa", sp=sp, active="0701", hand=["3x 0005", "3x 0013", "3x 0021"])
    taken = finish_turn(start(a, Side(lineup="Reimu"), "A: attack 0701"), agent)
    assert not [text for text in taken if text.startswith(("use", "special"))]


def test_nothing_is_paid_to_dodge_while_the_opponent_can_dodge_a_lethal_tie(agent):
    # Stardust Reverie's HV of 3 ties with Reimu's EV, and she has the 3 SP for a dodge.
    a = Side(lineup="Marisa", sp=20, active="0201", hand=["2x 0068", "0005"])
    game = start(a, Side(lineup="Reimu", hp=1, sp=3), "A: attack 0201")
    state = masked_of(game.view(0)).state
    uses = [action for action in game.legal_actions() if action.verb is rso.Verb.USE]
    assert [is_blunder(state, use) for use in uses] == [True, True]
    assert finish_turn(game, agent)[0] == "pass"


@pytest.mark.parametrize(("sp", "is_wasted"), [(3, False), (2, True)])
def test_making_a_tie_a_hit_is_a_waste_only_if_it_could_not_be_dodged(sp, is_wasted):
    a = Side(lineup="Marisa", sp=9, active="0201", hand="0003")
    game = start(a, Side(lineup="Reimu", sp=sp), "A: attack 0201")
    assert is_blunder(masked_of(game.view(0)).state, game.parse_action("use 0003")) is is_wasted


@pytest.mark.parametrize("support", ["0217", "0218"])
def test_a_helpful_support_goes_on_its_own_side(agent, support):
    a = Side(lineup="Marisa", sp=9, reserve="0201", hand=support)
    game = start(a, Side(lineup="Marisa", active="0206"), f"play {support}", phase="preparation")
    assert not agent(game.view(0), game.legal_actions()).theirs


def test_a_helpful_support_is_kept_when_only_the_opponent_has_room(agent):
    a = Side(lineup="Marisa", sp=20, leader="0217", hand=["2x 0217", "6x 0218"])
    game = start(a, Side(lineup="Marisa", active="0206"), phase="preparation")
    assert agent(game.view(0), game.legal_actions()) == game.parse_action("pass")


def test_spare_sp_buys_a_support_that_adds_damage_for_good(agent):
    a = Side(lineup="Youmu", sp=12, active="0406", reserve="2x 0401", hand="0413")
    game = start(a, Side(lineup="Reimu", active="0101"), phase="preparation")
    assert "play 0413" in finish_turn(game, agent)


@pytest.mark.parametrize(("hand", "expected"), [(["0003"], "attack 0703"), ([], "pass")])
def test_a_spell_that_hits_only_with_a_trick_attacks_only_with_it(agent, hand, expected):
    # Heart Break's HV of 2 misses Reimu's EV of 3 without Pinpoint, and her intercept would hit.
    a = Side(lineup="Marisa", sp=9, active="0703", hand=hand)
    assert finish_turn(start(a, Side(lineup="Reimu", active="0701")), agent)[0] == expected


def test_a_deck_with_no_spell_keeps_its_hand(agent):
    cards = [c for c in rso.standard_pool().deck_cards if not c.requires and c.kind == "event"]
    deck = rso.Deck.of("Reimu 4", dict.fromkeys(cards[:20], 2))
    game = rso.Game(deck, deck, seed=1, options=rso.JAPANESE)
    for _ in range(2):
        game.apply(agent(game.view(game.to_act), game.legal_actions()))
    assert game.turn >= 1


def test_a_sure_win_comes_before_a_pass_that_won_every_trial():
    a, b, _ = WINS["the weaker spell is the one that cannot be dodged"]
    game = start(a, b)
    scores = dict.fromkeys(reversed(game.legal_actions()), 1.0)
    assert str(next(iter(scores))) == "pass"
    assert str(safest(masked_of(game.view(0)).state, scores)) == "attack 0101"


def test_hints_rank_every_action_and_put_a_win_first():
    a, b, _ = WINS["the weaker spell is the one that cannot be dodged"]
    game = start(a, b)
    hints = rso.hints(game.view(0), budget=6)
    assert {hint.action for hint in hints} == set(game.legal_actions())
    assert hints[0] == rso.Hint(game.parse_action("attack 0101"), 1)
    assert 1 > hints[1].chance >= hints[2].chance >= 0
    assert hints == rso.hints(game.view(0), budget=6)
    assert rso.hints(game.view(1)) == rso.hints(game.view(None)) == ()
