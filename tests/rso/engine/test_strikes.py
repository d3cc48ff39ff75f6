from hypothesis import given
from hypothesis import strategies as st

from cardkit import rso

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
    altered = rso.Alteration(plus=plus, minus=minus, halvings=halve)
    strike = rso.Strike(mine, theirs, altered, dodges)
    assert (strike.hit, strike.damage) == naive(mine, theirs, dodges, plus, minus, halve)
    assert (strike.steps[-1] == f"The damage is {strike.damage}.") == strike.hit


def test_a_battle_counts_passives_and_supports():
    fight = rso.battle("Remilia", "Reimu", "0704", "0101")
    assert (fight.attack.damage, fight.intercept.damage) == (2, 1)
    tie = rso.battle("Yuyuko", "Sakuya", "0802", "0305", defender_dodges=True).attack
    assert (tie.bv_offer, tie.hit) == (3, False)
    guided = rso.battle("Yuyuko", "Sakuya", "0802 + 0109", "0305").attack
    assert (guided.bv_offer, guided.damage) == (None, 2)
    assert rso.battle("Marisa", "Reimu", "0201").intercept is None
