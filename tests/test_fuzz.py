"""The fuzzer's targets on their seeds, and what fuzzing has found."""

import random
from itertools import islice

import pytest

from cardkit import CardkitError, InputError, Record, rakutan, rso
from tests.fuzz import mutating, seeds, targets
from tests.rso import POOL

EVENT = '[[event]]\nid = "F001"\nname = "Gust"\ncost = 0\nphases = ["replenishing"]\n'
SPELL = '[[spell]]\nid = "F001"\nname = "Gust"\ncost = 0\nav = 1\niv = 1\nhv = 1\n'
AT_PHASE_START = SPELL + '[[spell.abilities.trigger]]\nwhen.event = "phase-start"\n'


@pytest.mark.parametrize("target", targets.TARGETS)
def test_a_target_takes_its_seeds_and_survives_changes_to_them(target):
    starts, rng = list(islice(seeds.SEEDS[target](), 14)), random.Random(0)
    accepted = [targets.run(target, data) for data in starts]
    assert any(accepted) if target == "actions" else all(accepted)
    mutator = mutating.Mutator(starts)
    for data in starts:
        targets.run(target, mutator.mutate(data, rng) or data[:-3])


DOTTED = "{" + ".".join("a" * 78) + " = "
DEEP = "x = " + DOTTED * 78 + "1" + "}" * 78
STORED_DEAL = (seeds.ROOT / "tests/stored/rso-record-deal-1.toml").read_text("utf-8")
REFUSED = {
    "deep keys": ("records", DEEP, "nested 40 deep"),
    "deep keys in a deck": ("tables", f"version = 1\n{DEEP}", "nested 40 deep"),
    "a long key": ("rulesets", "name = 'a'\n" + "a.'b'." * 400 + "c = 1", "nested 40 deep"),
    "a long number": ("rulesets", "deck_size = " + "9" * 5000, "far too long"),
    "many values": ("rulesets", "banned = [" + "1," * 10**6 + "]", "over 1,000,000 lines"),
    "abilities as a list": ("cards", EVENT + "abilities = []", "abilities: expected a table"),
    "abilities as a number": ("cards", EVENT + "abilities = 1.5", "abilities: expected a table"),
    "deep tests": (
        "cards",
        EVENT + "abilities.event.do = [{ look" + ".named_like" * 4 + '.kind = "spell" }]',
        "named_like: tables of cards go 4 deep at most",
    ),
    "many effects": (
        "cards",
        EVENT + f"abilities.event.do = [{'{ sp = 1 },' * 500}]",
        "abilities: one card's abilities hold 500 values at most",
    ),
    "many effects in Rakutan": (
        "cards",
        'courses = []\n[[events]]\nname = "Gust"\neffects = [' + '{ do = "draw" },' * 21 + "]",
        "events Gust, effects: give 20 at most",
    ),
    "many supports": (
        "records",
        'game = "rso"\n[start]\na.lineup = "Reimu"\nb.lineup = "Reimu"\n'
        f'a.active = ["0802{" + 0109" * 201}"]',
        "start, a, active: a position holds 200 supports at most",
    ),
    "an escape in a name": (
        "cards",
        EVENT + r'abilities.event.do = [{ pick = "you", name = "\u001b" }, { look = "x" }]',
        r"use \\u001b, each",
    ),
    "missing fan-made cards": (
        "records",
        STORED_DEAL.replace("0200,", "F100,").replace("0201,", "F101,"),
        "start, a: no card has the id F100 or F101; give the file of any fan-made cards",
    ),
    "a bad deck": (
        "records",
        'game = "rso"\nstart = { seed = 1, a = "3x Zzzz", b = "Reimu" }',
        "start, a: no card is called 'Zzzz'",
    ),
    "a bad lineup": (
        "records",
        'game = "rso"\nstart = { a.lineup = "Zzzz", b.lineup = "Reimu" }',
        "start, a, lineup: no card is called 'Zzzz'",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_with_its_reason(name):
    target, text, reason = REFUSED[name]
    with pytest.raises(InputError, match=reason):
        targets.TARGETS[target](text.encode())


def test_a_setup_gives_its_first_50_unknown_names():
    text = "departments = []\nsecond_term = []\nfirst_term = [" + '"x",' * 300 + "]"
    with pytest.raises(InputError) as caught:
        targets.cards(text.encode())
    assert len(caught.value.problems) == 50


def test_a_file_name_that_is_too_long():
    with pytest.raises(InputError, match="cannot read the file"):
        POOL.extend("a" * 5000)


@pytest.mark.parametrize(("game", "save"), [(0, rso.save_record), (-1, rakutan.save_record)])
def test_a_lone_surrogate_is_not_saved(game, save, tmp_path):
    record = Record(targets.mid_games()[game].record().start, ["\ud800"])
    with pytest.raises(CardkitError, match="not valid Unicode"):
        save(record, tmp_path / "game.toml")


@pytest.mark.parametrize("line", ["choose 0101 in dıscard", "designation \x1b[2J"])
def test_odd_letters_in_an_action(line):
    assert not targets.run("actions", b"\0" + line.encode())


def game_with(text, **side):
    with targets.as_file(text.encode()) as path:
        pool = POOL.extend(path)
    a, b = rso.Side(lineup="Reimu", **side), rso.Side(lineup="Marisa")
    return rso.Game.from_position(rso.Position(a=a, b=b, phase="replenishing"), pool=pool)


def texts(game):
    return [str(action) for action in game.legal_actions()]


RING = SPELL + 'abilities.passive = [{ do = [{ boost.keyword = "guided", guided = true }] }]'
ENDLESS = {
    "turns": (AT_PHASE_START + 'do = [{ course = "end-turn" }]', {"reserve": "F001"}),
    "battles": (
        AT_PHASE_START + 'do = [{ course = "extra-battle" }, { course = "end-phase" }]',
        {"reserve": "F001"},
    ),
    "uses": (EVENT + 'abilities.event.do = [{ use = "this" }]', {"hand": "F001"}),
    "a pile of triggers": (
        EVENT + 'abilities.event.do = [{ whenever = { event = "used" }, do = [{ sp = 1 }] }, '
        '{ use = "this" }]',
        {"hand": "F001"},
    ),
    "a wide ring of rules": (RING, {"active": "12x F001"}),
    "a deep ring of rules": (RING, {"active": "200x F001"}),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_cards_that_never_finish_stop_the_game(name):
    text, side = ENDLESS[name]

    def play():
        game = game_with(text, **side)
        for _ in range(20):
            hash(game.view(0))
            game.apply(game.legal_actions()[0])

    with pytest.raises(rso.EndlessChainError, match="Gust"):
        play()


def test_x_is_never_negative():
    x = 'abilities.event = { x = { at_least = -1, at_most = 1 }, do = [{ sp = "x" }] }'
    game = game_with(EVENT + x, hand="F001")
    game.play("use F001")
    assert texts(game) == ["x 0", "x 1"]


def test_an_event_does_nothing_if_using_it_leaves_no_x():
    x = "[event.abilities.event]\ndo = [{ sp = 5 }]\n"
    x += 'x = { at_least = 2, at_most.count.zone = "hand" }'
    game = game_with(EVENT + x, hand="2x F001")
    game.play("use F001")
    me = game.view(0).me
    assert (me.sp, len(me.discard), texts(game)) == (0, 1, ["pass"])


def test_a_character_has_no_requirement_to_miss():
    gain = 'abilities.event.do = [{ sp.count.playable_by = "you" }]'
    game = game_with(EVENT + gain, hand="F001")
    game.play("use F001")
    assert game.view(0).me.sp == 2  # the two leaders


def test_an_amount_that_feeds_on_itself_is_bounded():
    double = '{ sp = { stat = "sp", of = "you" } },'
    game = game_with(EVENT + f"abilities.event.do = [{double * 25}]", hand="F001", sp=1)
    game.play("use F001")
    assert game.view(0).me.sp == 999_999


def test_a_tenth_special_reads_back():
    game = game_with(
        SPELL + f"abilities.special = [{'{ do = [{ sp = 1 }] },' * 10}]", active="F001"
    )
    assert game.parse_action("special F001 10") in game.legal_actions()
    assert game.parse_action("special Shanghai Alice of Meiji 17").number is None
