import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from cardkit import CardkitError, IllegalActionError, InputError, ReplayError, rso
from tests.rso import POOL, SPARKS, changed
from tests.rso.engine import long_run
from tests.samples import TOURNAMENT_LINEUPS

STORED = Path(__file__).parents[2] / "stored"
NO_SPELLS = rso.Deck.of("Marisa 4", list(rso.search().events().level(0))[:20] * 2)
ONE_SPELL = changed(NO_SPELLS, {"0001": 1, "0201": 1})


def words(game):
    return [str(action) for action in game.legal_actions()]


def spells_in_hand(game, seat):
    return sum(card.kind == "spell" for card in game.view(seat).me.hand)


def test_base_each_draws_six_and_the_first_player_does_not_draw():
    game = rso.Game(SPARKS, SPARKS, seed=1, first=1)
    assert game.view(0).opponent.leader is None
    game.play("until preparation")
    view = game.view(1)
    assert (view.attacker, len(view.me.hand), view.me.sp, view.me.hp) == (1, 6, 1, 20)
    assert (view.opponent.hand, view.opponent.sp) == ((None,) * 6, 0)


def test_base_the_seed_picks_the_first_player():
    def first(seed):
        game = rso.Game(SPARKS, SPARKS, seed=seed)
        game.play("until replenishing")
        return game.view(0).attacker

    assert {first(seed) for seed in range(20)} == {0, 1}


def test_base_no_spell_is_redrawn_and_one_may_be_once():
    games = [rso.Game(ONE_SPELL, SPARKS, seed=seed) for seed in range(10)]
    assert all(spells_in_hand(game, 0) == 1 for game in games)
    game = next(game for game in games if any("A shows" in line for line in game.log(1)))
    assert (spells_in_hand(game, 0), words(game)) == (1, ["pass", "mulligan"])
    game.play("mulligan")
    assert (spells_in_hand(game, 0), game.to_act) == (1, 1)


def test_base_two_spells_may_not_be_redrawn():
    games = (rso.Game(SPARKS, SPARKS, seed=seed) for seed in range(30))
    assert all(("mulligan" in words(game)) == (spells_in_hand(game, 0) == 1) for game in games)


def test_ruling_2_a_deck_of_no_spells_skips_the_redraws():
    assert words(rso.Game(NO_SPELLS, SPARKS, seed=1)) == ["pass"]


def test_ruling_2_the_japanese_mulligan_is_optional_and_repeats():
    game = rso.Game(NO_SPELLS, SPARKS, seed=1, options=rso.JAPANESE)
    for _ in range(3):
        game.play("mulligan")
    assert (game.to_act, words(game)) == (0, ["pass", "mulligan"])


def test_an_illegal_deck_is_refused_with_its_report():
    deck = changed(SPARKS, {"0011": 0, "0208": 1})
    with pytest.raises(rso.IllegalDeckError, match="deck B is illegal") as caught:
        rso.Game(SPARKS, deck)
    assert caught.value.report == rso.validate(deck)
    assert not rso.Game(SPARKS, deck, rules=rso.CASUAL).over


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("A: attack 0101", "not-active"),
        ("A: attack 0702", "cost"),
        ("A: attack 0207", "not-there"),
        ("A: use 0001", "timing"),
        ("A: place 0201", "requirement"),
        ("A: activate 0206", "already-active"),
        ("dodge", "timing"),
    ],
)
def test_an_illegal_action_names_its_rule_and_changes_nothing(line, rule):
    side = rso.Side(lineup="Reimu", active=["0206", "0702"], reserve="0101", hand=["0001", "0201"])
    game = rso.Game.from_position(rso.Position(a=side, b=rso.Side(lineup="Reimu")))
    before = game.view(0), game.record()
    with pytest.raises(IllegalActionError) as caught:
        game.play(line)
    assert (caught.value.rule, (game.view(0), game.record())) == (rule, before)


def test_a_record_keeps_its_rules_and_options(tmp_path):
    rules = rso.Ruleset(name="Cup", banned=["0314"], lineup=[rso.LineupRule("marisa", leads=True)])
    game = rso.Game(SPARKS, SPARKS, seed=3, rules=rules, options=rso.JAPANESE)
    game.play("until preparation")
    rso.save_record(game.record(), tmp_path / "game.toml")
    assert rso.load_record(tmp_path / "game.toml") == game.record()


def test_a_stored_record_keeps_its_seating():
    assert rso.load_record(STORED / "rso-record-players-1.toml").players == ("human", "search")


def test_stored_records_still_open_and_replay():
    whole = rso.Game.from_record(rso.load_record(STORED / "rso-record-deal-1.toml"))
    assert whole.over
    record = rso.load_record(STORED / "rso-record-position-1.toml")
    with pytest.raises(ReplayError, match=r"line 7: action 4, .* cannot pay"):
        rso.Game.from_record(record)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"0802 + 0109"', '"0802 + Mastr Spark"', r"line 12: .*a, active: no card"),
        ('"0802 + 0109"', '"0109"', "is no spell"),
        ("sp = 2", "sp = -2", r"line 16: .*b, sp: use a whole number"),
        ("sp = 2", "mana = 2", "mana: unknown key"),
        ('"Sakuya"', '"Sakuy"', "b, lineup: .*did you mean"),
    ],
)
def test_a_broken_position_names_its_place(tmp_path, old, new, message):
    text = (STORED / "rso-record-position-1.toml").read_text().replace(old, new)
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        rso.load_record(tmp_path / "a.toml")


ECHO = """
[[support]]
id = "F001"
name = "Echo"
cost = 1
support_type = "leader"

[[support.abilities.trigger]]
when = { event = "damaged", of = "you" }
do = [{ heal = 1, to = "you" }, { damage = 1, to = "you" }]

[[support.abilities.special]]
phases = "replenishing"
do = [{ damage = 1, to = "you" }]
"""


def fan_pool(tmp_path, text):
    (tmp_path / "fan.toml").write_text(text)
    return POOL.extend(tmp_path / "fan.toml")


def test_an_endless_chain_names_its_cards(tmp_path):
    sides = {"a": rso.Side(lineup="Reimu", leader="Echo"), "b": rso.Side(lineup="Reimu")}
    position = rso.Position(**sides, phase=rso.Phase.REPLENISHING)
    game = rso.Game.from_position(position, pool=fan_pool(tmp_path, ECHO))
    with pytest.raises(rso.EndlessChainError, match="Echo"):
        game.apply(game.parse_action("special Echo"))
    with pytest.raises(CardkitError, match="Echo"):
        game.apply(rso.Action(rso.Verb.PASS))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "heal = 1",
            "hael = 1",
            r"line 10: .*F001, abilities, trigger no. 1, do no. 1: 'hael' is no verb",
        ),
        ("heal = 1", "heal = 1.5", "heal: expected a whole number"),
        ("heal = 1", 'heal = "x"', "no x to choose"),
        ('of = "you"', 'of = "yuo"', "'yuo' means no card"),
        ('of = "you"', 'of = { requires = "marsia" }', "no character is called 'marsia'"),
        ('of = "you"', 'of = { id = "7777" }', "no card has the id '7777'"),
        ('of = "you"', 'of = { tag = "Dol" }', "no card has the tag 'Dol'"),
        ('"damaged"', '"hurt"', "event: expected"),
        ("heal = 1", "heal = -1", "use 0 or more"),
        ('heal = 1, to = "you"', 'boost = "you"', "say what changes"),
        ('heal = 1, to = "you"', 'boost = "you", av = 1', "a leader has only ev"),
        ('heal = 1, to = "you"', 'heal = 1, to = "this"', "only a leader has HP"),
        ('phases = "replenishing"', 'phases = "preparation"', "no special can be used"),
        ("phases =", "phase =", "phase: unknown key"),
        ("[[support.abilities.special]]", "[support.abilities.event]", "no support can have this"),
    ],
)
def test_a_mistake_in_a_fan_made_ability_names_card_and_field(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        fan_pool(tmp_path, ECHO.replace(old, new))


def test_validating_and_building_load_neither_engine_nor_abilities():
    script = """import sys; from cardkit import rso
rso.validate(rso.build_deck("Marisa 4"))
print([name for name in sys.modules if any(w in name for w in ("engine", "abilities", "numpy"))])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_random_games_keep_every_invariant():
    ends, _ = long_run.run(range(0, 1081, 20), TOURNAMENT_LINEUPS)
    assert ends.total() == 55
    assert "unfinished" not in ends


def test_a_phase_or_a_spell_type_may_be_a_plain_word():
    a, b = rso.Side(lineup="Marisa", sp=9, active="0206"), rso.Side(lineup="Reimu")
    assert "attack 0206" in words(rso.Game.from_position(rso.Position(a=a, b=b, phase="battle")))
    spread = rso.Fighter(ev=3, bv=3, hv=4, power=2, spell_type="spread")
    assert not rso.Strike(spread, rso.Fighter(ev=3, bv=3, focused=2)).hit


@pytest.mark.parametrize("spell", [c for c in POOL if c.kind == "spell" and "," in c.name], ids=str)
def test_a_comma_in_a_name_is_no_separator(spell):
    a, b = rso.Side(lineup="Marisa", sp=9, active=spell.id), rso.Side(lineup="Reimu")
    game = rso.Game.from_position(rso.Position(a=a, b=b))
    game.play(f"A: attack {spell.name}")
    assert game.record().actions == (f"attack {spell.id}",)


def test_a_pickled_game_numbers_the_copies_of_a_spell():
    a = rso.Side(lineup="Reimu", reserve="0101", hand="0101")
    game = rso.Game.from_position(rso.Position(a=a, b=a, phase="preparation"))
    game = pickle.loads(pickle.dumps(game))
    game.play("place 0101")
    assert [spell.copy for spell in game.view(0).me.spells] == [1, 2]
