import pytest

from cardkit import rso
from cardkit.rso.cards.abilities import abilities_of

POOL = rso.standard_pool()
BATTLE = "(Battle Phase) "

# A model checked each line against the printed card.
LINES = {
    "a limit stands with the timing": (
        "0401",
        "Special (Battle Phase, while battling, once a phase). Cost: pay 3 SP. [This spell] "
        "gets AV +1 and HV +1 until the phase ends.",
    ),
    "a cost in cards": (
        "2017",
        "(Replenishing Phase) Extra cost: pay 2 HP and discard the top 2 cards of your deck. "
        "Draw 3 cards from [your deck].",
    ),
    "a gate is no branch": (
        "0031",
        "(Replenishing Phase) Use only if there are 6 or fewer cards in your opponent's deck. "
        "Discard the top 6 cards of [your opponent's deck].",
    ),
    "a condition ends with its sentence": (
        "3318",
        "(Replenishing Phase) If your leader has the designation Human, it takes 1 less damage "
        "until the turn ends. If your leader has the designation Youkai, the opposing leader "
        "takes 1 more damage until the turn ends.",
    ),
    "a condition over two steps": (
        "0065",
        "(Replenishing Phase, on your attack) At the start of the phase, if your leader has the"
        " designation Chireiden, draw 1 card, then discard one card from your hand.",
    ),
    "otherwise": (
        "V021",
        "(Replenishing Phase) Choose [one leader]. If the chosen leader has the designation "
        "Vampire, it recovers 3 HP; otherwise, deal 2 damage to it.",
    ),
    "and within or": (
        "V051",
        "(Replenishing Phase) If your opponent's SP is 0, or if it is your turn to intercept and "
        "your opponent's SP is 1 or less, send [one of your opponent's active spells] to reserve.",
    ),
    "a step after the options": (
        "V125",
        "(Battle Phase, on your intercept) Choose [one spell]. Until the phase ends, it gets "
        "your choice of AV -2 or HV -2. Draw 1 card from [your deck].",
    ),
    "a delay": (
        "2605",
        "(Battle Phase, on your attack) When this spell hits, draw 1 card from "
        "[your deck] at the end of the Battle Phase.",
    ),
    "rules on one card share a subject": (
        "0517",
        "(Battle Phase) Until the phase ends, [one spell] has its Penetration negated and gets "
        "AV -2 and IV -2.",
    ),
    "it, for the only card": (
        "3609",
        "(Battle Phase, while battling) If the opposing battling spell has Protection, [it] "
        "gets HV -3. If your Kogasa level is 4, [this spell] gets Unfocused Movement (1).",
    ),
    "no it, after two cards": (
        "1019",
        "(Battle Phase, while battling) If this spell carries a support, [this spell] gets HV "
        "+1 and Protection (1).",
    ),
    "an amount is said once": (
        "2614",
        "(Battle Phase) All your spells that require your leader's character get AV +X and HV "
        "+X. X is the number of cards in your hand minus the number of cards in your opponent's"
        " hand, but at least 0 and at most 3.",
    ),
    "an amount of each card": (
        "0032",
        "(Preparation Phase) All spells cost an extra X SP to activate. X is each spell's level.",
    ),
    "a count": (
        "0604",
        "(Battle Phase, while battling) If there are 3 or more Doll supports on your leader, "
        "[this spell] gets HV +3.",
    ),
    "a count of none": (
        "0718",
        "(Battle Phase) [The host spell] gets AV +1. If there are no cards in your hand, [the "
        "host spell] also gets HV +4.",
    ),
    "a count of two piles": (
        "V117",
        "(Preparation Phase, on your attack) At the end of the phase, if there are a total of 40 "
        "or more cards in both players' discard piles, discard the top 40 cards of your "
        "opponent's deck.",
    ),
    "a difference": (
        "0919",
        "(Battle Phase, while battling) If the opposing leader's HP is at least 5 more than "
        "your leader's HP, [your leader] gets EV +2.",
    ),
    "without": (
        "2413",
        "(Battle Phase) All spells without Unfocused Movement get HV -1.",
    ),
    "unless, for a card that may be missing": (
        "2212",
        "(Battle Phase) [One spell] gets AV -1 and IV -1 until the phase ends. Unless that "
        "spell has Faith, it gets a further AV -1 and IV -1.",
    ),
    "what has not happened": (
        "V083",
        "(Battle Phase) At the end of the phase, if no spell has battled this phase, deal 1 "
        "damage to [your leader].",
    ),
    "a plural agrees": (
        "2217",
        "(Replenishing Phase) Choose 1 to 3 cards in [your discard pile] that require Kanako, "
        "and shuffle them into your deck. Draw 1 card from [your deck] for each card "
        "returned this way.",
    ),
    "a ban on cards": (
        "2113",
        "(Battle Phase) Spells with a printed AV of 5 or more cannot battle.",
    ),
    "a ban on a player": (
        "0221",
        "(Battle Phase, on your intercept) You cannot use events or specials.",
    ),
    "a scene's ban on both players": (
        "0056",
        "(Replenishing or Battle Phase) Neither player can use events of level 0.",
    ),
    "a scene that tests each player's leader": (
        "0713",
        "(Battle Phase) If a player's leader has the designation Vampire, all that player's "
        "spells that require that leader's character get AV +1, IV +1 and HV +2.",
    ),
    "a scene that boosts either player's spell": (
        "1814",
        "(Replenishing Phase) When a spell is put into play from the discard pile, that spell "
        "gets AV +1, IV +1 and HV +1 until the turn ends.",
    ),
    "a scene that stops each player's opponent": (
        "V066",
        "(Battle Phase) Each player's spells that carry a support cannot be targeted by the other "
        "player's events or card abilities. All spells that do not carry a support have their "
        "basic abilities negated.",
    ),
    "a scene that tests a leader and stops the opponent": (
        "0017",
        "(Battle Phase) If a player's leader has the designation Eientei, that player's spells "
        "cannot be targeted by the other player's events or card abilities.",
    ),
    "a ban on supports": (
        "2607",
        "This spell can be given only supports that require Nitori.",
    ),
    "the rest": (
        "2016",
        "(Replenishing Phase) Look at the top 4 cards of [your deck]. Put one of them on top of"
        " your deck. Discard the rest.",
    ),
    "a search": (
        "0612",
        "(Replenishing Phase) Search [your deck] for one Doll card, reveal it, put it into your"
        " hand, and shuffle the deck.",
    ),
    "a spell changes sides": (
        "3216",
        "(Replenishing Phase) Draw 1 card from [your deck]. Move [one of your opponent's "
        "reserve spells] to your side as an active spell. At the end of this turn's Battle "
        "Phase, move that spell to your opponent's reserve.",
    ),
    "a test on a target is a condition of use": (
        "0103",
        "Special (Replenishing Phase). Use only if this spell is active. Cost: pay 1 SP. Send "
        "[this spell] to reserve. Activate [one of your reserve spells named Spirit Sign "
        '"Fantasy Seal -Spread-"].',
    ),
    "a test on a target's host is one too": (
        "0515",
        "Special 2 (Replenishing Phase, once a phase). Use only if this spell is active. Cost: "
        "pay 1 SP. Discard [one support on this spell]. Deal 1 damage to [the opposing leader].",
    ),
    "a test in a passive is a condition": (
        "2803",
        "(Battle Phase, on your attack, while battling) If the opposing battling spell has a "
        "basic ability, [it] gets HV -1.",
    ),
    "a card that cannot be played counts as cost 0": (
        "0916",
        "(Replenishing Phase) Reveal the top card of each player's deck. X is the SP cost of the "
        "card from your deck, or 0 if you do not meet its requirements. Y is the SP cost of the "
        "card from your opponent's deck, or 0 if your opponent does not meet its requirements. If "
        "X equals Y, deal 1 damage to the opposing leader; if Y is greater than X, deal 3 damage "
        "to your leader; if X is greater than Y, deal 3 damage to the opposing leader. Put both "
        "cards on the bottom of their owners' decks.",
    ),
    "a leader's level has a floor": (
        "1915",
        "(Any phase) The host leader gets level -1 (to a minimum level of 1).",
    ),
    "only events and specials set off targeting": (
        "1415",
        "(Replenishing or Battle Phase) When the host spell is targeted by an event or special,"
        " [it] gets AV -2, IV -2 and HV -2 until the turn ends.",
    ),
    "a rider that adds up": (
        "1410",
        "(Battle Phase) [One of your opponent's spells] gets HV -1 until the phase ends. If the"
        " opposing leader has the designation Human, that spell gets a further HV -1.",
    ),
    "a passive that adds up": (
        "2709",
        "(Battle Phase, while battling) If a scene that you placed is in play, [the opposing "
        "battling spell] gets IV -1. If a scene that you placed is in play and your Tenshi "
        "level is 4, [the opposing battling spell] gets a further IV -1.",
    ),
    "a return from the discard pile": (
        "1416",
        "(Replenishing or Battle Phase) When this support is discarded from play, return it "
        "from the discard pile to its owner's hand at the end of the phase.",
    ),
    "an event that is not discarded": (
        "3814",
        "(Battle Phase) [One spell] gets AV -2 and IV -2 until the phase ends. Put this event "
        "on the bottom of its owner's deck instead of discarding it.",
    ),
    "a need that only bars battle": (
        "1708",
        "(Battle Phase) If there is no Instrument support on your leader, [this spell] cannot "
        "battle.",
    ),
    "a need that returns a support": (
        "1718",
        "(Battle Phase) At the start of the phase, if your leader is not Merlin Prismriver, "
        "return this support to its owner's hand.",
    ),
    "where a support can go": (
        "0414",
        "Place only on Youmu carrying Hakurouken and Roukanken.",
    ),
    "a spell has no EV": (
        "V107",
        "Special (Battle Phase, once a phase). Cost: pay 2 SP. [One spell] has its AV, IV and "
        "HV fixed as printed until the phase ends.",
    ),
    "negation reaches passives": (
        "3515",
        "(Battle Phase) The abilities of [the host spell], other than basic abilities, cannot "
        "be used and have no effect.",
    ),
    "the top or the bottom": (
        "3701",
        "(Battle Phase) When this spell hits, look at the top card of [your deck] at the end of "
        "the Battle Phase, then put it back on the top or "
        "the bottom of your deck.",
    ),
    "two choices are told apart": (
        "1813",
        "Special (Replenishing Phase). Cost: discard this support. Choose [one of your spells]."
        " From [your discard pile], put one spell whose requirements you meet into "
        "play as an active spell. Discard the chosen spell.",
    ),
    "a target that is acted on later": (
        "2810",
        "(Battle Phase) At the end of the Battle Phase, send [the opposing battling spell] to "
        "reserve.",
    ),
    "one basic ability": (
        "2111",
        "(Battle Phase) Choose [one of your opponent's spells]. Until the phase ends, negate "
        "one basic ability of your choice that the chosen spell has. If your leader has the "
        "designation Moriya Shrine, draw 1 card.",
    ),
    "a boost of some of the same cards adds up": (
        "1114",
        "(Battle Phase) All spells that carry a support get AV +1 and HV +1, and all "
        "spells that carry a support that requires Meiling get a further HV +1.",
    ),
    "a tag": ("0609", "This support has the tag Doll."),
    "a ban on gaining SP": (
        "0027",
        "(Replenishing Phase) Until the turn ends, neither player can gain SP.",
    ),
    "a tax on targeting": (
        "3510",
        "(Replenishing or Battle Phase) A player must pay 3 SP as an extra cost to use an event"
        " or special that targets this support.",
    ),
    "a trigger for a later phase": (
        "V053",
        "(Replenishing Phase, once a turn) During this turn's Preparation Phase, whenever you "
        "activate a spell, you gain 2 SP.",
    ),
}


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("0814", "X is the number of supports discarded this way."),
        ("1216", "When a support is placed on your side,"),
        ("3317", "(Movement still applies)"),
        ("1418", "gets HV -2X until"),
        ("2415", "misses while one of your spells is battling,"),
        ("3012", "If your opponent has more spells in play than you,"),
        ("V116", "goes from play to your discard pile,"),
        ("1710", "Lunasa Prismriver, [one spell that requires Prismriver] gets"),
        ("4011", "Choose [one of your active spells of level X] and"),
        ("0818", "same name as the chosen card,"),
        ("V127", "If the card you found is a spell,"),
        ("1411", "if it is a spread spell, and vice versa."),
        ("1700-2", "to a Prismriver character of your choice"),
        ("3517", "without the tag Incident on the opposing leader]"),
        ("3616", "pay X SP. X is the number of cards in your hand"),
        ("0613", "more supports on your leader than on the opposing leader"),
        ("2219", "you meet its requirements"),
        ("V099", "misses while the host spell is battling,"),
        ("1809", "and discard this spell at the end of the Battle Phase."),
        ("3708", "Faith (X). X is the number"),
        ("1910", "2. Your opponent draws 2 cards. Your opponent discards 2 cards"),
        ("V102", "Leaders cannot be targeted by events or card abilities"),
        ("4209", "If your Three Fairies level is 4,"),
        ("2215", "Look at your opponent's hand and deck."),
        ("1714", "otherwise, put it into your hand. Shuffle the deck."),
        ("3801", "or less, [the opposing battling spell] cannot"),
        ("2301", "(Battle Phase) When this spell hits,"),
        ("3200", "Ignore the requirements of all your spells"),
        ("0514", "send all spells of level 1 or less to reserve."),
        ("1315", "send all spells that do not require their player's leader's character"),
        ("0021", "is a normal spell or has Guided Bullets,"),
        ("2104", "If your Kanako or Sanae level is 1 or more,"),
        ("1106", "until the turn ends; and at the end of this turn's Battle Phase,"),
        ("1719", "If one of your spells is battling a normal spell,"),
        ("2317", "HV -1 for each spell chosen this way."),
        ("2417", "Whenever the opposing battling spell misses this phase,"),
        ("2510", "goes from play to a hand or discard pile,"),
        ("3713", "in reserve; if that card is a support,"),
        ("3818", "the same name as a spell you have battled with this turn]"),
        ("3907", "at the end of the Battle Phase. Then, if it has the tag"),
        ("V034", "a player puts a support into play or uses an event, that player gains 2 SP."),
        ("V062", "At the end of the phase, if your leader has not taken damage"),
        ("V141", "discard the noted supports."),
        ("V121", "A player must discard one of their spells in play"),
    ],
)
def test_a_phrase_of_a_printed_card(id, words):
    assert words in rso.describe(id)


@pytest.mark.parametrize("id", ["0017", "0713", "1315", "1814", "V066"])
def test_a_scene_worded_for_both_players_needs_no_note_on_you(id):
    assert "each reads" not in rso.describe(id)


@pytest.mark.parametrize(("id", "line"), LINES.values(), ids=LINES)
def test_a_printed_card(id, line):
    assert line in rso.describe(POOL[id]).splitlines()


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        (
            '{ look = { zone = "deck", top = 3, kind = "spell" } }',
            "Look at all spells among the top 3 cards of [your deck].",
        ),
        (
            '{ boost = "you", ev = 1 }, { boost = "you", bv = 1, until = "turn" }',
            "[Your leader] gets EV +1 until the phase ends. "
            "[Your leader] gets BV +1 until the turn ends.",
        ),
        (
            '{ forbid = "you", to = "target", zones = "hand" }, { boost = "you", ev = 1 }',
            "Until the phase ends, [your hand] cannot be targeted by events or card abilities, "
            "and [your leader] gets EV +1.",
        ),
        (
            '{ at = "turn-end", do = [{ only_if = { turn = "attack" }, then = [{ draw = 1 }] }, '
            "{ sp = 1 }] }",
            "At the end of the turn, (if it is your turn to attack, draw 1 card from [your deck]), "
            "then you gain 1 SP.",
        ),
        (
            '{ only_if = { turn = "attack" }, then = [{ then = [{ sp = 1 }], '
            'otherwise = [{ draw = 1 }], only_if = { there_is = { zone = "hand" } } }] }',
            "If it is your turn to attack, (if there is a card in your hand, you gain 1 SP; "
            "otherwise, draw 1 card from [your deck]).",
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


@pytest.mark.parametrize("id", ["0077", "2218", "2409", "2507"])
def test_a_passive_with_no_condition_is_not_on_the_line_of_one_that_has(id):
    *_, conditional, plain = rso.describe(id).splitlines()
    assert ") If " in conditional
    assert "If " not in plain


def test_a_ban_on_dodging_names_bv():
    assert "[The opposing leader] cannot pay BV to dodge" in rso.describe("0516")


@pytest.mark.parametrize(("lang", "deck"), [("en", "[your deck]"), ("ja", "【自分のデッキ】")])
def test_a_host_that_is_no_target_is_not_marked(lang, deck):
    _, after = rso.describe("1508", lang=lang).split(deck)
    assert deck[0] not in after


def test_a_choice_has_a_line_for_each_option():
    assert rso.describe("2811").splitlines() == [
        "(Battle Phase) Choose one of these effects:",
        "1. [One spell] gets AV +1 and IV +1 until the phase ends.",
        "2. [One spell] gets HV +3 until the phase ends.",
    ]


@pytest.mark.parametrize("id", ["0009", "0117", "0210", "V044"])
def test_a_card_without_targets_marks_none(id):
    assert "[" not in rso.describe(id)


def test_a_fan_made_card_is_named_from_its_own_pool(tmp_path):
    path = tmp_path / "cards.toml"
    path.write_text(
        'version = 1\n[[support]]\nid = "F002"\nname = "Lantern"\n'
        'support_type = "leader"\ncost = 1\n'
        '[[event]]\nid = "F001"\nname = "Trial"\ncost = 1\nphases = ["battle"]\n'
        '[event.abilities.event]\ndo = [{ move = { id = "F002" }, to = "discard" }]\n'
    )
    text = rso.describe("F001", pool=POOL.extend(path))
    assert text == BATTLE + "Discard [all cards named Lantern in play]."
