"""What a player can work out before they act."""

import random

import pytest

from cardkit import IllegalActionError, rso


def table(a, b=None, **rest):
    b = rso.Side(**{"lineup": "Reimu"} | (b or {}))
    return rso.Game.from_position(rso.Position(a=rso.Side(lineup="Marisa", **a), b=b, **rest))


def rules(game):
    return {str(each.action): each.rule for each in rso.refusals(game.view(game.to_act))}


def rehearsed(game, text):
    return rso.rehearse(game.view(game.to_act), game.parse_action(text))


def test_each_card_that_cannot_be_used_has_its_rule():
    side = {"sp": 3, "reserve": ["Master Spark"], "hand": ["Duplex Barrier", "0202", "0212"]}
    game = table(side, phase=rso.Phase.PREPARATION)
    assert rules(game).items() >= {
        ("place 0101", "requirement"),
        ("use 0212", "timing"),
        ("activate 0206", "cost"),
        ("special 0206", "timing"),
    }
    assert "place 0202" not in rules(game)
    assert "levels" in rso.refusals(game.view(0))[0].reason_in("en")


def test_a_forecast_counts_what_holds_only_in_that_battle():
    game = table({"active": ["Milky Way"]}, {"active": ["Duplex Barrier"], "reserve": ["0102"]})
    met, alone = rso.forecasts(game.view(0))
    # Duplex Barrier intercepts with Protection (1), and Milky Way attacks with Movement (2).
    assert (met.intercepting.card.id, met.intercepting.keywords["protection"]) == ("0101", 1)
    assert (met.battle.attack.damage, met.battle.intercept.hit) == (1, False)
    assert (alone.intercepting, alone.battle.attack.damage) == (None, 2)
    game.play("attack Milky Way")
    assert rso.forecasts(game.view(1)) == (met, alone)


def test_nothing_is_worked_out_for_whoever_is_not_to_act():
    game = table({"active": ["Master Spark"], "hand": ["0212"]})
    for view in (game.view(1), game.view(None)):
        assert rso.refusals(view) == rso.forecasts(view) == ()
        assert rso.rehearse(view, rso.Action("pass")) is None


def test_a_rehearsal_asks_for_a_target_and_plays_nothing():
    game = table({"sp": 4, "active": ["Master Spark"], "hand": ["0212"]}, {"reserve": ["0101"]})
    game.play("attack Master Spark")
    before = game.view(0)
    step = rehearsed(game, "use 0212")
    assert {*map(str, step.legal_actions())} == {"choose 0206", "choose their 0101"}
    assert step.view(0).me.sp == 0
    assert rehearsed(step, "choose 0206") is None
    assert game.view(0) == before
    with pytest.raises(IllegalActionError):
        rehearsed(step, "choose leader")


def test_a_choice_among_hidden_cards_cannot_be_rehearsed():
    side, other = {"sp": 9, "hand": ["Borrowing"]}, {"hand": ["0111", "0112"]}
    game = table(side, other, phase=rso.Phase.REPLENISHING)
    assert rehearsed(game, "use Borrowing") is None
    game.play("use Borrowing")
    assert game.view(0).prompt.kind == "cards"


@pytest.mark.parametrize("seed", range(12))
def test_what_is_worked_out_agrees_with_the_game(seed):
    chance = random.Random(seed)
    game = rso.Game(rso.build_deck(seed=seed), rso.build_deck(seed=seed + 1000), seed=seed)
    while not game.over and game.turn < 24:
        seat = game.to_act
        view = game.view(seat)
        for refused in rso.refusals(view):
            with pytest.raises(IllegalActionError) as caught:
                game.apply(refused.action)
            assert caught.value.rule == refused.rule
        action = chance.choice(game.legal_actions())
        step = rso.rehearse(view, action)
        game.apply(action)
        if step:
            assert step.view(seat) == game.view(seat)
            assert step.legal_actions() == game.legal_actions()
