"""Events, their wording and refusals explain the game. The numbers are from the printed cards."""

import pytest

from cardkit import IllegalActionError, rso
from cardkit.rso import events
from cardkit.rso.engine import events as engine_events
from tests.rso import POOL

SPARK, BARRIER = POOL["Master Spark"], POOL["0101"]


def played(a, b, *lines, phase="battle"):
    position = rso.Position(a=rso.Side(**a), b=rso.Side(**b), phase=phase)
    game = rso.Game.from_position(position)
    for line in lines:
        game.play(line)
    return game


def told(game, kind):
    """Each event of a class with its line, as an onlooker reads them."""
    pairs = zip(game.events(), game.log(), strict=True)
    return [(event, line) for event, line in pairs if isinstance(event, kind)]


def refusal(game, line):
    with pytest.raises(IllegalActionError) as caught:
        game.play(line)
    return caught.value.rule, caught.value.cards, caught.value.reason.partition(": ")[2]


REIMU = {"lineup": "Reimu"}


def test_a_passive_that_changes_a_number_is_named():
    a = {"lineup": "Marisa", "active": "0206", "scene": "OVERDRIVE"}
    game, scene = played(a, REIMU, "A: attack 0206", "until end"), POOL["OVERDRIVE"]
    assert told(game, events.NumberChanged) == [
        (events.NumberChanged(0, SPARK, 1, name, 1, scene), f"A's {SPARK.name} gets {words}.")
        for name, words in [("av", "AV +1 from OVERDRIVE"), ("hv", "HV +1 from OVERDRIVE")]
    ]


def test_a_miss_names_no_passive_that_is_about_damage():
    a = {"lineup": "Marisa", "active": "0206 + their 0110"}
    b = {"lineup": "Reimu", "active": "0101"}
    game = played(a, b, "A: attack 0206", "B: intercept 0101", "until end")
    assert [event for event, _ in told(game, events.NumberChanged)] == [
        events.NumberChanged(0, SPARK, 1, "hv", -2, POOL["0110"])
    ]


def test_a_card_s_own_passive_is_called_so():
    a, b = {"lineup": "Marisa", "active": "0206"}, {"lineup": "Reimu", "active": "0101"}
    game = played(a, b, "A: attack 0206", "B: intercept 0101", "until end")
    assert told(game, events.NumberChanged) == [
        (
            events.NumberChanged(1, BARRIER, 1, "protection", 1, BARRIER),
            f"B's {BARRIER.name} gets Protection (1) from its own passive.",
        )
    ]


def test_a_passive_that_removes_a_keyword_is_named():
    a = {"lineup": "Byakuren", "active": "0206", "scene": "0073"}
    b = {"lineup": "Reimu", "active": "0104"}
    game = played(a, b, "A: attack 0206", "B: intercept 0104", "until end")
    event, line = told(game, events.RuleApplied)[0]
    assert (event.seat, event.card.id, event.cause.id) == (1, "0104", "0073")
    assert "Protection" in line
    assert line.endswith(", because of Myouren Temple.")


def test_a_passive_that_changes_damage_is_named_before_the_strike():
    a, b = {"lineup": "Marisa", "active": "0206"}, {"lineup": "Reimu", "leader": "4213"}
    game = played(a, b, "A: attack 0206", "until end")
    (rule, line), (struck, _) = told(game, (events.RuleApplied, events.Struck))
    assert (rule.seat, rule.cause.id, struck.strike.damage) == (1, "4213", 3)
    assert line.startswith("B's Reimu Hakurei takes 1 less")
    assert line.endswith(", because of Oak Trees.")


def test_a_heal_that_is_blocked_names_the_card():
    a = {"lineup": "Yukari", "hp": 10, "sp": 3, "hand": "0513"}
    game = played(a, REIMU | {"scene": "0042"}, "A: use 0513", phase="replenishing")
    assert told(game, (events.Prevented, events.Healed)) == [
        (
            events.Prevented(0, POOL["0500"], 1, "heal", POOL["0042"]),
            "A's Yukari Yakumo cannot recover HP, because of Muenzuka.",
        )
    ]


@pytest.mark.parametrize(
    ("hp", "amount", "line"),
    [
        (10, 5, "A recovers 5 HP and has 15."),
        (19, 2, "A recovers 2 HP and has 21."),
        (21, 0, "A recovers nothing, as 21 is full HP."),
    ],
)
def test_a_heal_tells_what_was_really_recovered(hp, amount, line):
    a = {"lineup": "Yukari", "hp": hp, "sp": 3, "hand": "0513"}
    game = played(a, REIMU, "A: use 0513", phase="replenishing")
    assert told(game, events.Healed) == [(events.Healed(0, amount, hp + amount), line)]


def test_sp_that_is_blocked_names_the_card_and_the_rule_says_how_long_it_lasts():
    a = {"lineup": "Marisa", "sp": 4, "hand": ["0027", "0214"]}
    game = played(a, REIMU, "A: use 0027", "A: use 0214", "until end", phase="replenishing")
    assert told(game, events.Prevented) == [
        (
            events.Prevented(0, POOL["0200"], 1, "gain-sp", POOL["0027"]),
            "A's Marisa Kirisame cannot gain SP, because of Muffle.",
        )
    ]
    rules = told(game, (events.RuleImposed, events.GeneralRuleImposed))
    assert rules
    assert all(e.rule.until == "turn" and "until the turn ends" in line for e, line in rules)


def test_a_trigger_that_a_shield_stops_names_the_shield():
    a = {"lineup": "Alice", "leader": "3x 0617"}
    game = played(a, {"lineup": "Patchouli"}, "until end", phase="preparation")
    patchouli = POOL["1000"]
    assert set(told(game, (events.Prevented, events.Damaged))) == {
        (
            events.Prevented(1, patchouli, 1, "target", patchouli),
            "B's Patchouli Knowledge cannot be targeted, because of her own passive.",
        )
    }


def test_a_false_condition_is_quoted():
    a = {"lineup": "Reimu", "sp": 3, "active": "0406"}
    game = played(a, REIMU, "A: attack 0406", "A: special 0406")
    [(event, line)] = told(game, events.ConditionFailed)
    assert (event.seat, event.card.id) == (0, "0406")
    assert line.startswith(f"A's {event.card.name} skips an effect, as \"your leader")
    assert line.endswith('Hakugyokurou" is false.')


def test_a_support_with_no_host_says_so():
    a = {"lineup": "Koishi", "sp": 2, "hand": "3110", "active": "0101 + 0109"}
    game = played(a, REIMU, "A: use 3110, option 1, 0109", phase="replenishing")
    assert told(game, events.NoHost) == [
        (events.NoHost(0, POOL["0109"]), "Hakurei Amulet has no host, and is not placed.")
    ]


def test_a_ban_is_told_and_its_refusal_names_it():
    a = {"lineup": "1900-1 x3, Remilia", "sp": 3, "hand": "1911"}
    game = played(a, REIMU | {"sp": 2, "hand": "0001"}, "A: use 1911", phase="replenishing")
    bans = told(game, events.GeneralRuleImposed)
    assert [(e.card.id, e.rule.to, e.rule.until) for e, _ in bans] == [
        ("1911", "use", "turn"),
        ("1911", "activate", "turn"),
    ]
    start = "A's Never Happened sets a rule until the turn ends: \""
    assert all(line.startswith(start) for _, line in bans)
    assert refusal(game, "B: use 0001") == ("forbidden", ("1911",), "Never Happened forbids it")


@pytest.mark.parametrize(
    ("id", "lineup", "change", "line"),
    [
        ("V028", "Yuyuko 2, 1700-1 x2", "end-turn", "Flower Viewing ends the turn."),
        (
            "V081",
            "Reimu 2, Meiling, Komachi",
            "skip-battle",
            "Siesta skips this turn's Battle Phase.",
        ),
    ],
)
def test_a_change_to_the_turn_is_told(id, lineup, change, line):
    a = {"lineup": lineup, "sp": 6, "hand": [id, "filler"]}
    game = played(a, REIMU, f"A: use {id}", phase="replenishing")
    assert told(game, events.TurnChanged) == [(events.TurnChanged(0, change, POOL[id]), line)]


def test_a_boost_says_how_long_it_lasts():
    a = {"lineup": "Marisa", "sp": 1, "active": "0206"}
    [(event, line)] = told(
        played(a, REIMU, "A: attack 0206", "A: special 0206"), events.RuleImposed
    )
    rule = event.rule
    assert (event.card, event.cause, rule.av, rule.hv, rule.until) == (SPARK, SPARK, 1, -1, "phase")
    assert line == f"A's {SPARK.name} gets AV +1 and HV -1 until the phase ends."


def test_a_delayed_effect_is_announced_once_and_carried_out_once():
    a, card = {"lineup": "Marisa", "sp": 3, "hand": "0214"}, POOL["0214"]
    game = played(a, REIMU, "A: use 0214", "until preparation", phase="replenishing")
    assert told(game, events.AbilityEvent) == [
        (
            events.EffectDelayed(0, card, "phase-end"),
            f"A's {card.name} will act at the end of the phase.",
        ),
        (events.DelayEnded(0, card), f"A's {card.name} carries out its delayed effect."),
    ]


def test_a_delayed_trigger_takes_effect_once():
    a = {"lineup": "Nazrin", "active": "Gold Detector"}
    game = played(a, REIMU, "A: attack Gold Detector", "until preparation")
    kinds = [type(event) for event, _ in told(game, events.AbilityEvent)]
    assert kinds[:3] == [events.Triggered, events.EffectDelayed, events.DelayEnded]
    assert sum("takes effect" in line for line in game.log()) == 1


def test_a_scene_is_neither_player_s():
    scene = POOL["Accumulation"]
    game = played(REIMU | {"scene": scene.id}, REIMU, "until end", "until end", phase=None)
    assert set(told(game, events.Triggered)) == {
        (events.Triggered(seat, scene), f"For {who}, the scene Accumulation takes effect.")
        for seat, who in enumerate("AB")
    }


def test_a_moved_card_says_where_it_came_from():
    a, b = REIMU | {"sp": 2, "hand": "0001", "deck": "0005"}, REIMU | {"deck": ["0109", "0110"]}
    game = played(a, b, "A: use 0001", "until end", "until replenishing", phase="replenishing")
    assert sorted(line for _, line in told(game, events.CardMoved))[:4] == [
        "B discards Exorcism from the deck.",
        "B discards Hakurei Amulet from the deck.",
        "B draws a card.",
        "Looking Ahead goes to A's discard pile.",
    ]


def test_a_tax_that_cannot_be_paid_is_a_cost():
    a, b = REIMU | {"sp": 5, "hand": "0070"}, {"lineup": "Nue", "active": "3508 + 3510"}
    assert refusal(played(a, b, phase="replenishing"), "A: use 0070") == (
        "cost",
        ("3510",),
        "the player cannot pay all of its costs, which Ominous Cry adds to",
    )


@pytest.mark.parametrize("others", [["0206"], ["0206", "0202"]])
def test_a_choice_that_a_shield_bars_names_the_shield(others):
    a = {"lineup": "Marisa", "sp": 4, "active": others, "hand": "0212"}
    game = played(a, {"lineup": "Koishi", "active": "3109"}, "A: attack 0206", "B: intercept 3109")
    expected = ("not-an-option", ("3109",), '"Subterranean Rose" keeps that card from being chosen')
    assert refusal(game, "A: use 0212, their 3109") == expected
    assert refusal(game, "A: use 0212, their 0101")[:2] == ("not-an-option", ())
    if len(others) > 1:
        game.play("use 0212")
        assert refusal(game, "choose their 3109") == expected


def test_a_dodge_that_is_switched_off_names_the_card():
    spell, a = POOL["3303"], {"lineup": "Byakuren", "active": "3303", "hand": "3303"}
    game = played(a, REIMU | {"sp": 3}, "A: attack 3303")
    expected = ("timing", ("3303",), f"{spell.name} keeps the leader from dodging")
    assert refusal(game, "B: dodge") == refusal(game, "dodge") == expected
    assert refusal(game, "A: dodge")[1] == ()
    [(event, line)] = told(game, events.RuleApplied)
    assert (event.seat, event.cause) == (1, spell)
    assert line == f"B's Reimu Hakurei cannot dodge with BV, because of {spell.name}."


def test_a_second_until_end_plays_the_next_turn():
    game = played(REIMU | {"hand": "0101"}, REIMU | {"hand": "0101"}, "until end", "until end")
    assert [event.seat for event, _ in told(game, events.TurnStarted)][-2:] == [1, 0]
    assert "B gains 1 SP and has 1." in game.log()


def test_a_prompt_counts_down_and_labels_name_the_cards():
    a = REIMU | {"hand": ["7x 0005", "2x 0001"]}
    game = played(a, REIMU, "pass", phase="preparation")
    assert game.view(0).prompt == rso.Prompt(rso.PromptKind.HAND_LIMIT, None, 2, 2)
    assert game.view(1).prompt is game.view(None).prompt is None
    assert game.label(game.view(0).prompt) == "Discard 2 cards, down to the hand limit."
    assert [game.label(action) for action in game.legal_actions()] == [
        "Discard Looking Ahead from your hand",
        "Discard Pattern Dodging from your hand",
    ]
    game.play("choose 0001")
    assert game.view(0).prompt == rso.Prompt(rso.PromptKind.HAND_LIMIT, None, 1, 1)


def test_a_dodge_is_asked_about_the_spell_and_labelled_with_its_price():
    game = played({"lineup": "Marisa", "active": "0202"}, REIMU | {"sp": 3}, "A: attack 0202")
    while game.view(game.to_act).prompt.kind != "dodge":
        game.play("pass")
    assert game.view(1).prompt == rso.Prompt(rso.PromptKind.DODGE, POOL["0202"], 0, 1)
    assert [game.label(a) for a in game.legal_actions()] == ["Dodge for 3 SP", "Do not dodge"]


def test_a_name_that_ends_a_sentence_gets_no_second_stop():
    prompt = rso.Prompt(rso.PromptKind.CARDS, POOL["UFO Appears!"], 0, 1)
    assert played(REIMU, REIMU).label(prompt) == "Choose up to 1 card for UFO Appears!"


def test_every_kind_of_event_is_public():
    classes = [value for value in vars(engine_events).values() if isinstance(value, type)]
    kinds = {kind.__name__ for kind in classes if issubclass(kind, events.GameEvent)}
    assert kinds <= vars(events).keys()
