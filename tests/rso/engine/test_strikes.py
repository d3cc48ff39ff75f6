import attrs
import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rso
from tests.rso import POOL

BIG_SHOT = rso.Spell(id="F001", name="Big Shot", cost=1, av=7, iv=2, hv=9)

small = st.integers(0, 6)
fighters = st.builds(
    rso.Fighter,
    ev=small,
    bv=st.none() | small,
    power=st.integers(-2, 9),
    hv=st.integers(-1, 9),
    spell_type=st.sampled_from(rso.SpellType),
    protection=small,
    penetration=st.booleans(),
    faith=small,
    unfocused=small,
    focused=small,
    guided=st.booleans(),
)


def naive(mine, theirs, dodges, plus, minus, halve):
    ev = theirs.ev
    if not mine.guided and mine.spell_type == "concentration":
        ev += theirs.unfocused
    if not mine.guided and mine.spell_type == "spread":
        ev += theirs.focused
    if mine.hv < ev or (mine.hv == ev and dodges and theirs.bv is not None):
        return False, 0
    damage = mine.power if mine.penetration else mine.power - theirs.protection
    if damage >= 1:
        damage += plus
    damage = max(damage - minus, 0) // (2 if halve else 1)
    return True, 0 if damage <= theirs.faith - mine.faith else damage


@given(fighters, fighters, st.booleans(), small, small, st.booleans())
def test_a_strike_agrees_with_a_naive_reading(mine, theirs, dodges, plus, minus, halve):
    altered = rso.Alteration(plus=plus, minus=minus, halvings=int(halve))
    result = rso.Strike(mine, theirs, altered, dodges)
    assert (result.hit, result.damage) == naive(mine, theirs, dodges, plus, minus, halve)
    assert (result.steps[-1] == f"The damage is {result.damage}.") == result.hit


def strike(mine=(), theirs=(), dodged=False, **effects):
    """By default, 4 damage at HV 5 against EV 3."""
    striker = rso.Fighter(**{"ev": 1, "bv": 1, "power": 4, "hv": 5} | dict(mine))
    target = rso.Fighter(**{"ev": 3, "bv": 2} | dict(theirs))
    return rso.Strike(striker, target, rso.Alteration(**effects), dodged)


@pytest.mark.parametrize(
    ("case", "steps"),
    [
        (strike({"hv": 2}), "HV 2 against EV 3 is a miss."),
        (strike({"hv": 4}, dodged=True), "HV 4 against EV 3 is a hit. The damage is 4."),
        (
            strike({"hv": 3}, dodged=True),
            "HV 3 against EV 3 is a tie. The dodge for 2 SP is taken.",
        ),
        (
            strike({"hv": 3}),
            "HV 3 against EV 3 is a tie. The dodge for 2 SP is not taken. The damage is 4.",
        ),
        (
            strike({"hv": 3}, {"bv": None}, dodged=True),
            "HV 3 against EV 3 is a tie. The leader cannot dodge. The damage is 4.",
        ),
        (
            strike({"spell_type": "spread"}, {"focused": 3}),
            "HV 5 against EV 3 + 3 for Movement is a miss.",
        ),
        (strike({"guided": True}), "HV 5 against EV 3 is a hit. The damage is 4."),
        (
            strike({"spell_type": "spread", "guided": True}, {"focused": 3}),
            "Guided Bullets cancel Movement. HV 5 against EV 3 is a hit. The damage is 4.",
        ),
    ],
)
def test_the_steps_to_a_hit(case, steps):
    assert " ".join(case.steps) == steps


@pytest.mark.parametrize(
    ("case", "steps", "damage"),
    [
        (strike({}, {"protection": 1}), "Protection (1) takes 4 down to 3.", 3),
        (strike({}, {"protection": 5}, plus=2), "Protection (5) takes 4 down to 0.", 0),
        (
            strike({"penetration": True}, {"protection": 1}),
            "Penetration ignores Protection (1).",
            4,
        ),
        (strike({"penetration": True}), "", 4),
        (strike({"power": 1}, plus=2), "Effects change 1 to 3.", 3),
        (strike(plus=6, minus=1, halvings=2), "Effects change 4 to 2.", 2),
        (strike(minus=5), "Effects change 4 to 0.", 0),
        (strike(prevented_from=4), "Effects change 4 to 0.", 0),
        (strike({}, {"faith": 4}), "Faith (4) stops 4.", 0),
        (strike({"faith": 1}, {"faith": 4}), "Faith (4) less Faith (1) does not stop 4.", 4),
        (
            strike({"power": 1}, {"faith": 1}, minus=1),
            "Effects change 1 to 0. Faith (1) stops 0.",
            0,
        ),
        (strike({"power": 1, "faith": 1}), "", 1),
    ],
)
def test_the_steps_to_the_damage(case, steps, damage):
    assert (" ".join(case.steps[1:-1]), case.damage) == (steps, damage)


@pytest.mark.parametrize(
    ("case", "prevented"),
    [
        (strike(prevented_from=4), True),
        (strike({}, {"faith": 9}, prevented_from=4), True),
        (strike(prevented_from=5), False),
        (strike(prevented_from=4, minus=1), False),
        (strike({"hv": 2}, prevented_from=4), False),
        (strike(minus=4), False),
    ],
)
def test_prevention_comes_after_other_effects_and_before_faith(case, prevented):
    assert case.prevented is prevented


def test_by_default_a_fighter_has_no_spell_and_takes_no_dodge():
    bare = rso.Fighter(ev=0, bv=1)
    tie = rso.Strike(bare, bare)
    assert (bare.power, tie.bv_offer, tie.hit) == (0, 1, True)


def test_damage_cannot_be_halved_less_than_never():
    with pytest.raises(CardkitError, match=r"^halvings: use 0 or more$"):
        rso.Alteration(halvings=-1)


def test_a_battle_counts_passives_and_supports():
    fight = rso.battle("Remilia", "Reimu", "0704", "0101")
    assert (fight.attack.damage, fight.intercept.damage) == (2, 1)
    tie = rso.battle("Yuyuko", "Sakuya", "0802", "0305", defender_dodges=True).attack
    assert (tie.bv_offer, tie.hit) == (3, False)
    guided = rso.battle("Yuyuko", "Sakuya", "0802 + 0109", "0305").attack
    assert (guided.bv_offer, guided.damage) == (None, 2)
    assert rso.battle("Marisa", "Reimu", "0201").intercept is None


def test_each_side_of_a_battle_chooses_its_own_dodge():
    shot = attrs.evolve(BIG_SHOT, hv=3)  # Marisa's EV

    def hits(**dodges):
        fight = rso.battle("Marisa", "Marisa", shot, shot, **dodges)
        return fight.attack.hit, fight.intercept.hit

    assert hits() == (True, True)
    assert hits(defender_dodges=True) == (False, True)
    assert hits(attacker_dodges=True) == (True, False)


def test_a_battle_prints_a_line_for_each_strike():
    assert str(rso.battle("Yuyuko", "Sakuya", "0802", "0305", defender_dodges=True)) == (
        "Attack: HV 5 against EV 3 + 2 for Movement is a tie. The dodge for 3 SP is taken.\n"
        "Intercept: HV 4 against EV 2 is a hit. The damage is 2."
    )


def test_a_battle_takes_cards_of_ones_own():
    fight = rso.battle(POOL["0200"], "Reimu", BIG_SHOT, BIG_SHOT)
    assert (fight.attack.damage, fight.intercept.damage) == (7, 2)
    assert (
        rso.battle("Marisa", "Reimu", "Big Shot", pool=POOL.extend([BIG_SHOT])).attack.damage == 7
    )


def test_a_changed_card_is_not_taken_for_the_printed_one():
    with pytest.raises(CardkitError, match="0201 is already"):
        rso.battle("Marisa", "Reimu", attrs.evolve(POOL["0201"], av=9))


def test_a_battle_needs_an_attack():
    with pytest.raises(CardkitError, match=r"^a battle needs an attacking spell$"):
        rso.battle("Marisa", "Reimu", "")
