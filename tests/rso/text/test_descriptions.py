import pytest

from cardkit import rso
from cardkit.rso.cards.abilities import abilities_of

POOL = rso.standard_pool()
BATTLE, BATTLING = "(Battle Phase) ", "(Battle Phase, while battling) "
REPLENISHING = "(Replenishing Phase) "

LINES = {
    "a limit stands with the timing": (
        "0401",
        "Special (Battle Phase, while battling, once a phase). Cost: pay 3 SP. "
        "This card gets AV +1 and HV +1 until the phase ends.",
    ),
    "a cost in cards": (
        "2017",
        REPLENISHING + "Extra cost: pay 2 HP and discard the top 2 cards of your deck. "
        "Draw 3 cards.",
    ),
    "a gate is no branch": (
        "0031",
        REPLENISHING + "Use only if there are 6 or fewer cards in your opponent's deck. "
        "Discard the top 6 cards of your opponent's deck.",
    ),
    "a condition ends with its sentence": (
        "3318",
        REPLENISHING + "If your leader has the designation Human, your leader (not a target) takes "
        "1 less damage until the turn ends. If your leader has the designation Youkai, the "
        "opposing leader (not a target) takes 1 more damage until the turn ends.",
    ),
    "a condition over two steps": (
        "0065",
        "(Replenishing Phase, on your attack) When the phase starts, if your leader has the "
        "designation Chireiden, draw 1 card, then discard 1 card from your hand.",
    ),
    "otherwise": (
        "V021",
        REPLENISHING + "Choose 1 leader. If that card has the designation Vampire, it recovers "
        "3 HP; otherwise, deal 2 damage to that card.",
    ),
    "and within or": (
        "V051",
        REPLENISHING + "Choose 1 of your opponent's active spells. If your opponent's SP is 0 or "
        "[it is your turn to intercept and your opponent's SP is 1 or less], send that card to "
        "reserve.",
    ),
    "a step after the options": (
        "V125",
        "(Battle Phase, on your intercept) Choose 1 spell. Choose 1 of these: (1) that card gets "
        "AV -2 until the phase ends; (2) that card gets HV -2 until the phase ends. Draw 1 card.",
    ),
    "a delay": (
        "2605",
        "(Battle Phase, on your attack, while battling) When this card hits, draw 1 card at the "
        "end of this turn's Battle Phase.",
    ),
    "rules on one card share a subject": (
        "0517",
        BATTLE + "Until the phase ends, 1 spell has its Penetration negated and gets AV -2 and "
        "IV -2.",
    ),
    "it, for the only card": (
        "3609",
        BATTLING + "While the opposing battling spell has Protection, it gets HV -3.",
    ),
    "no it, after two cards": (
        "1019",
        BATTLING + "While this card carries a support, this card gets HV +1 and Protection (1).",
    ),
    "an amount is said once": (
        "2614",
        BATTLE + "Each of your spells that requires your leader's character gets AV +N and HV +N, "
        "where N is the number of cards in your hand minus the number of cards in your opponent's "
        "hand, to a minimum of 0 and a maximum of 3.",
    ),
    "an amount of each card": (
        "0032",
        "(Preparation Phase) Each of your spells costs an extra N SP to activate, where N is its "
        "level.",
    ),
    "a count": (
        "0604",
        BATTLING + "While there are 3 or more Doll supports on your leader, this card gets HV +3.",
    ),
    "a count of none": (
        "0718",
        BATTLE + "While there are no cards in your hand, this card's host gets HV +4.",
    ),
    "a count of two piles": (
        "V117",
        "(Preparation Phase, on your attack) When the phase ends, if there are 40 or more cards in "
        "both players' discard piles, discard the top 40 cards of your opponent's deck (not a "
        "target).",
    ),
    "a difference": (
        "0919",
        BATTLING + "While the opposing leader's HP is at least 5 more than your leader's HP, your "
        "leader gets EV +2.",
    ),
    "without": ("2413", BATTLE + "Each of your spells without Unfocused Movement gets HV -1."),
    "unless, for a card that may be missing": (
        "2212",
        BATTLE + "1 spell gets AV -1 and IV -1 until the phase ends. Unless that card has Faith, "
        "it gets AV -1 and IV -1 until the phase ends.",
    ),
    "what has not happened": (
        "V083",
        BATTLE + "When the phase ends, if no card has battled this phase, deal 1 damage to your "
        "leader.",
    ),
    "a plural agrees": (
        "2217",
        REPLENISHING + "Shuffle 1 to 3 cards from your discard pile that require Kanako into your "
        "deck. Draw N cards, where N is the number of those cards.",
    ),
    "a ban on cards": (
        "2113",
        BATTLE + "Your spells with a printed AV of 5 or more cannot battle.",
    ),
    "a ban on a player": (
        "0056",
        "(Replenishing or Battle Phase) You cannot use events of level 0.",
    ),
    "a ban on supports": (
        "2607",
        "This card (not a target) cannot be given supports that do not require Nitori.",
    ),
    "the rest": (
        "2016",
        REPLENISHING + "Look at the top 4 cards of your deck. Put 1 of the viewed cards on top of "
        "your deck. Discard the rest.",
    ),
    "a search": (
        "0612",
        REPLENISHING + "Put 1 Doll card from your deck into your hand, revealing it and shuffling "
        "the rest of the deck.",
    ),
    "a spell changes sides": (
        "3216",
        REPLENISHING + "Draw 1 card. Put 1 of your opponent's reserve spells into play active on "
        "your side. At the end of this turn's Battle Phase, put that card into play in reserve on "
        "your opponent's side.",
    ),
}


@pytest.mark.parametrize(("id", "line"), LINES.values(), ids=LINES)
def test_a_printed_card(id, line):
    assert line in rso.describe(POOL[id]).splitlines()


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        (
            '{ boost = "you", ev = 1 }, { boost = "you", bv = 1, until = "turn" }',
            "Your leader gets EV +1 until the phase ends. "
            "Your leader gets BV +1 until the turn ends.",
        ),
        (
            '{ forbid = "you", to = "target", zones = "hand" }, { boost = "you", ev = 1 }',
            "Your hand cannot be targeted until the phase ends. "
            "Your leader gets EV +1 until the phase ends.",
        ),
        (
            '{ at = "turn-end", do = [{ only_if = { turn = "attack" }, then = [{ draw = 1 }] }, '
            "{ sp = 1 }] }",
            "At the end of the turn, [if it is your turn to attack, draw 1 card], "
            "then you gain 1 SP.",
        ),
        (
            '{ only_if = { turn = "attack" }, then = [{ then = [{ sp = 1 }], '
            'otherwise = [{ draw = 1 }], only_if = { there_is = { zone = "hand" } } }] }',
            "If it is your turn to attack, [if there is a card in your hand, you gain 1 SP; "
            "otherwise, draw 1 card].",
        ),
    ],
)
def test_what_must_be_kept_apart(tmp_path, effects, text):
    path = tmp_path / "cards.toml"
    path.write_text(
        'version = 1\n[[event]]\nid = "F001"\nname = "Trial"\ncost = 1\nphases = ["battle"]\n'
        f"[event.abilities.event]\ndo = [{effects}]\n"
    )
    assert rso.describe(POOL.extend(path)["F001"]) == BATTLE + text


def test_different_abilities_read_differently():
    meanings = {}
    for card in POOL:
        abilities = abilities_of(card)
        assert meanings.setdefault(rso.describe(card), abilities) == abilities, card.id
