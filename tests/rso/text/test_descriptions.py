import re

import attrs
import pytest

from cardkit import rso
from cardkit.rso.abilities.effects import Moment
from cardkit.rso.cards.abilities import abilities_of
from tests.rso.text.test_japanese import invented_cards

POOL = rso.standard_pool()
BATTLE = "(Battle Phase) "

# A model checked each line against the printed card.
LINES = {
    "a limit stands with the timing": (
        "0401",
        "Special (Battle Phase, while battling, once a phase). Cost: pay 3 SP. Effect: [this "
        "spell] gets AV +1 and HV +1 until the phase ends.",
    ),
    "a cost in cards": (
        "2017",
        "Extra cost: pay 2 HP and discard the top 2 cards of your deck.",
    ),
    "a gate is no branch": (
        "0031",
        "Use only if there are 6 or fewer cards in your opponent's deck.",
    ),
    "a condition ends with its sentence": (
        "3318",
        "(Replenishing Phase) If your leader has the designation Human, she takes 1 less damage"
        " until the turn ends. If your leader has the designation Youkai, the opposing leader "
        "takes 1 more damage until the turn ends.",
    ),
    "a condition over two steps": (
        "0065",
        "At the start of each player's Replenishing Phase, if that player's leader has the "
        "designation Chireiden, that player draws 1 card, then must discard 1 card from their "
        "hand.",
    ),
    "otherwise": (
        "V021",
        "(Replenishing Phase) Choose [one leader]. If she has the designation Vampire, she "
        "recovers 3 HP; otherwise, deal 2 damage to her.",
    ),
    "another bound in one turn": (
        "V051",
        "(Replenishing Phase) If your opponent's SP is 0 (or, on your opponent's turn, 1 or less), "
        "send [one of your opponent's active spells] to reserve.",
    ),
    "a step after the options": (
        "V125",
        "(Your opponent's Battle Phase) Until the phase ends, [one spell] gets your choice of "
        "AV -2 or HV -2. Draw 1 card from [your deck].",
    ),
    "a delay": (
        "2605",
        "(Battle Phase, while attacking) When this spell hits, draw 1 card from [your deck] at "
        "the end of the phase.",
    ),
    "rules on one card share a subject": (
        "0517",
        "(Battle Phase) Until the phase ends, [one spell] has its Penetration negated and gets "
        "AV -2 and IV -2.",
    ),
    "it, for the only card": (
        "3609",
        "(Battle Phase, while battling) If the opposing battling spell has Protection, [it] "
        "gets HV -3.",
    ),
    "it, for a spell that carries a support": (
        "1019",
        "(Battle Phase, while battling) If this spell carries a support, [it] gets HV +1 and "
        "Protection (1).",
    ),
    "an amount is said once": (
        "2614",
        "(Battle Phase) Each player's spells that require their leader get AV +X and HV +X, "
        "where X is the number of cards in their hand minus the number of cards in their "
        "opponent's hand (minimum 0, maximum 3).",
    ),
    "an amount of each card": (
        "0032",
        "(Preparation Phase) Each spell costs an extra X SP to activate, where X is its level.",
    ),
    "a count": (
        "0604",
        "(Battle Phase, while battling) If your leader carries 3 or more Doll supports, [this "
        "spell] gets HV +3.",
    ),
    "a count of none": (
        "0718",
        "(Battle Phase) [The host spell] gets AV +1, plus HV +4 if there are no cards in your "
        "hand.",
    ),
    "a count of two piles": (
        "V117",
        "At the end of your Preparation Phase, if there are a total of 40 or more cards in both"
        " players' discard piles, discard the top 40 cards of your opponent's deck.",
    ),
    "a difference": (
        "0919",
        "(Battle Phase, while battling) If the opposing leader has at least 5 more HP than your"
        " leader, [your leader] gets EV +2.",
    ),
    "without": (
        "2413",
        "(Battle Phase) All spells without Unfocused Movement get HV -1.",
    ),
    "a denial about a target": (
        "2212",
        "(Battle Phase) [One spell] gets AV -1 and IV -1 until the phase ends, plus a further "
        "AV -1 and IV -1 if it does not have Faith.",
    ),
    "what has not happened": (
        "V083",
        "At the end of each Battle Phase, if no spell battled, deal 1 damage to [your leader].",
    ),
    "a plural agrees": (
        "2217",
        "(Replenishing Phase) Shuffle 1 to 3 cards that require Kanako from [your discard pile]"
        " into your deck, then draw 1 card from [your deck] for each card returned this way.",
    ),
    "a ban on cards": (
        "2113",
        "(Battle Phase) Spells with a printed AV of 5 or more cannot battle.",
    ),
    "a ban on a player": (
        "0221",
        "(Battle Phase) The intercepting player cannot use events or specials.",
    ),
    "a scene's ban on both players": (
        "0056",
        "(Replenishing or Battle Phase) Level 0 events cannot be used.",
    ),
    "a scene that tests each player's leader": (
        "0713",
        "(Battle Phase) If a player's leader has the designation Vampire, that player's spells "
        "that require their leader get AV +1, IV +1 and HV +2.",
    ),
    "a scene that boosts either player's spell": (
        "1814",
        "(Replenishing Phase) When one of a player's spells is put into play from the discard "
        "pile, that spell gets AV +1, IV +1 and HV +1 until the turn ends.",
    ),
    "a scene that stops each player's opponent": (
        "V066",
        "(Battle Phase) Each player's spells that carry a support cannot be targeted by their "
        "opponent's events or card abilities.",
    ),
    "a scene that tests a leader and stops the opponent": (
        "0017",
        "(Battle Phase) If a player's leader has the designation Eientei, that player's spells "
        "cannot be targeted by their opponent's events or card abilities.",
    ),
    "a ban on supports": (
        "2607",
        "This spell can carry only supports that require Nitori.",
    ),
    "the rest": (
        "2016",
        "(Replenishing Phase) Look at the top 4 cards of [your deck], put one of them on top of"
        " your deck, and then discard the rest.",
    ),
    "a search": (
        "0612",
        "(Replenishing Phase) Search [your deck] for one Doll support, reveal it, put it into "
        "your hand, and shuffle the deck.",
    ),
    "a spell changes sides": (
        "3216",
        "(Replenishing Phase) Draw 1 card from [your deck], then move [one of your opponent's "
        "reserve spells] to your side as an active spell. At the end of this turn's Battle "
        "Phase, move it to your opponent's reserve.",
    ),
    "a test on a target is a condition of use": (
        "0103",
        "Special (Replenishing Phase, while active). Cost: pay 1 SP. Effect: send [this spell] "
        'to reserve, then activate [one of your reserve spells named Spirit Sign "Fantasy Seal '
        '-Spread-"].',
    ),
    "a test on a target's host is one too": (
        "0515",
        "Special 2 (Replenishing Phase, while active, once a phase). Cost: pay 1 SP. Effect: "
        "discard [one support on this spell], then deal 1 damage to [the opposing leader].",
    ),
    "a test in a passive is a condition": (
        "2803",
        "(Battle Phase, while attacking) If the opposing battling spell has a basic ability, "
        "[it] gets HV -1.",
    ),
    "a card that cannot be played counts as cost 0": (
        "0916",
        "(Replenishing Phase) Reveal the top card of each player's deck. If your card has a "
        "higher SP cost than your opponent's card, deal 3 damage to the opposing leader. If the "
        "reverse is true, deal 3 damage to your leader. On a tie, deal 1 damage to the "
        "opposing leader. Put both cards on the bottom of their owners' decks. (A card's SP "
        "cost counts as 0 if its player does not meet its requirements.)",
    ),
    "a leader's level has a floor": (
        "1915",
        "(Any phase) The host leader has her level lowered by 1 (to a minimum of 1).",
    ),
    "only events and specials set off targeting": (
        "1415",
        "(Replenishing or Battle Phase) When the host spell is targeted by an event or special,"
        " [it] gets AV -2, IV -2 and HV -2 until the turn ends.",
    ),
    "a rider that adds up": (
        "1410",
        "(Battle Phase) [One of your opponent's spells] gets HV -1 until the phase ends, plus a"
        " further HV -1 if the opposing leader has the designation Human.",
    ),
    "a passive that adds up": (
        "2709",
        "(Battle Phase, while battling) If a scene that you placed is in play, [the opposing "
        "battling spell] gets IV -1, plus a further IV -1 if your Tenshi level is 4.",
    ),
    "a return from the discard pile": (
        "1416",
        "(Replenishing or Battle Phase) When this support is discarded from play, return it "
        "from the discard pile to its owner's hand at the end of the phase.",
    ),
    "an event that is not discarded": (
        "3814",
        "(Battle Phase) [One spell] gets AV -2 and IV -2 until the phase ends. Put this event "
        "on the bottom of its owner's deck after use.",
    ),
    "a need that only bars battle": (
        "1708",
        "(Battle Phase) If your leader carries no Instrument support, [this spell] cannot battle.",
    ),
    "a need that returns a support": (
        "1718",
        "At the start of each Battle Phase, if your leader is not Merlin Prismriver, return "
        "this support to its owner's hand.",
    ),
    "where a support can go": (
        "0414",
        "Place only on Youmu, if she carries Hakurouken and Roukanken.",
    ),
    "a spell has no EV": (
        "V107",
        "Special (Battle Phase, once a phase). Cost: pay 2 SP. Effect: [one spell] has its AV, "
        "IV and HV fixed as printed until the phase ends.",
    ),
    "negation reaches passives": (
        "3515",
        "(Battle Phase) The abilities of [the host spell], other than basic abilities, cannot "
        "be used and have no effect.",
    ),
    "the top or the bottom": (
        "3701",
        "(Battle Phase) At the end of the phase, if this spell hit, look at the top card of "
        "[your deck], then put it back on the top or the bottom of your deck.",
    ),
    "two choices are told apart": (
        "1813",
        "Special (Replenishing Phase). Cost: discard this support. Effect: put one spell from "
        "[your discard pile] into play as an active spell (you must meet its requirements). "
        "Discard [one of your other spells].",
    ),
    "a target that is acted on later": (
        "2810",
        "(Battle Phase) At the end of the phase, send [the opposing battling spell] to reserve.",
    ),
    "one basic ability": (
        "2111",
        "(Battle Phase) Until the phase ends, negate one basic ability (your choice) of [one of"
        " your opponent's spells]. If your leader has the designation Moriya Shrine, draw 1 "
        "card.",
    ),
    "a boost of some of the same cards adds up": (
        "1114",
        "(Battle Phase) All spells that carry a support get AV +1 and HV +1, and all spells "
        "that carry a support that requires Meiling get a further HV +1.",
    ),
    "a tag": (
        "0609",
        "Tag: Doll.",
    ),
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
    "one use a turn": (
        "0078",
        "(Replenishing or Battle Phase) If a player's leader does not have the designation "
        "Fairy, that player can use only one event and one special each turn.",
    ),
    "a condition is said once": (
        "3208",
        "(Battle Phase, while battling) If your leader's HP is 5 or less, [she] gets EV +3, and"
        " [this spell] gets HV +2, plus AV +1 and IV +1 if your Satori level is 4.",
    ),
    "a condition and its opposite": (
        "V030",
        "(Battle Phase) If your leader has the designation Human, [all your spells] get AV +1, "
        "IV +1 and HV +1; otherwise, [they] get AV -1, IV -1 and HV -1.",
    ),
    "two passives on one card": (
        "0416",
        "(Battle Phase) [The host spell] gets HV +1 and cannot be targeted by your opponent's "
        "events or card abilities.",
    ),
    "two triggers that are set off alike": (
        "1307",
        "(Battle Phase) At the end of the phase, if this spell battled, send [it] to reserve, "
        "then deal 1 damage to [the opposing leader].",
    ),
    "a rider stays within its trigger": (
        "4008",
        "(Replenishing or Battle Phase) When this spell is activated, [it] gets AV +1 and Faith"
        " (1) until the turn ends, plus a further Protection (1) if your Mamizou level is 4.",
    ),
    "a swap": (
        "4011",
        "(Replenishing Phase) Send [one of your active spells of level X] to reserve, then "
        "activate [one of your other reserve spells of level X], where X is any number from 0 "
        "to 3.",
    ),
    "a spell that must be active and not battling": (
        "1801",
        "Special (Battle Phase, while active, once a phase). Cost: pay 1 SP. Effect: if this "
        "spell is not battling, discard [it]. If you do, [one of your spells] gets AV +1 and HV"
        " +1 until the phase ends.",
    ),
    "a comparison needs no test for its cards": (
        "2216",
        "(Battle Phase) If your battling spell has a higher level than the opposing battling "
        "spell, [your battling spell] gets Faith (1).",
    ),
    "a rule beside damage": (
        "2809",
        "(Battle Phase) At the end of the phase, if this spell battled, [the opposing leader] "
        "takes 1 damage, and [the opposing battling spell] cannot be activated until the turn "
        "ends.",
    ),
    "an exception within a condition": (
        "1612",
        "(Battle Phase) At the end of the phase, if your leader took damage from a spell, move "
        "[this support] to the opposing leader. If the opposing leader carries a support named "
        "Comb of Good Fortune, discard it instead.",
    ),
    "a ban in one turn": (
        "0520",
        "(Battle Phase) [This spell] cannot intercept.",
    ),
    "a ban on the other player's spells in one turn": (
        "3101",
        "(Battle Phase, while attacking) [Your opponent's level 0 spells] cannot intercept.",
    ),
    "a ban on gaining and losing SP": (
        "4000",
        "(Any phase) Neither player can gain or lose SP through events or card abilities.",
    ),
    "fixed damage": (
        "4107",
        "(Battle Phase, while battling) The damage dealt by this spell cannot be changed by "
        "events or card abilities (Protection and Faith still apply).",
    ),
}


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("0814", "X is the number of supports discarded this way."),
        ("1216", "When a support is placed on your side,"),
        ("3317", "until the phase ends. (Movement still applies.)"),
        ("1418", "gets HV -2X until"),
        ("2415", "misses against one of your spells,"),
        ("3012", "If your opponent has more spells in play than you,"),
        ("V116", "goes from play to your discard pile,"),
        ("1710", "Lunasa Prismriver, [one spell that requires Prismriver] gets"),
        ("0818", "for one card with the same name and reveal it."),
        ("V127", "If it is a spell, put it into play in reserve;"),
        ("1411", "from Spread to Concentration, or from Concentration to Spread."),
        ("1700-2", "to any Prismriver character in your lineup."),
        ("3517", "[one non-Incident support on the opposing leader]"),
        ("3616", "pay X SP, where X is the number of other cards in your hand."),
        ("0613", "on that player's leader than on their opponent's leader"),
        ("2219", "you meet its requirements"),
        ("V099", "misses against the host spell,"),
        ("1809", "and you must discard it at the end of the phase."),
        ("3708", "gets AV +X and Faith (X), where X is the number"),
        ("1910", "2. Your opponent draws 2 cards, then discards 2 cards"),
        ("V102", "Leaders cannot be targeted by events or card abilities"),
        ("4209", "if your Three Fairies level is 4,"),
        ("2215", "Look at your opponent's hand and deck."),
        ("1714", "otherwise, put it into your hand. Shuffle the deck."),
        ("3801", "or less, [the opposing spell] cannot"),
        ("2301", "(Battle Phase) When this spell hits,"),
        ("3200", "Ignore the requirements of all your spells"),
        ("0514", "send each player's spells of level 1 or less to reserve."),
        ("1315", "each player's spells that do not require their leader"),
        ("0021", "is a Normal spell or has Guided Bullets,"),
        ("2104", "If your Kanako or Sanae level is 1 or more,"),
        ("1106", "activate [this spell]. If you do, [it] gets"),
        ("1719", "If one of your spells is battling a Normal spell,"),
        ("2317", "HV -1 for each spell chosen this way."),
        ("2417", "If the opposing battling spell misses, your opponent discards"),
        ("2510", "goes from play to a hand or discard pile,"),
        ("3713", "in reserve. If it is a support,"),
        ("3818", "the same name as a spell you have battled with this turn]"),
        ("3907", "of [your deck]. Then, if it is a Divine Spirit support,"),
        ("V034", "a player puts a support into play or uses an event, that player gains 2 SP."),
        ("V062", "if your leader did not take damage from a spell,"),
        ("V141", "At the end of the phase, discard all supports on that spell"),
        ("0067", "shuffle the deck, then put that card on top"),
        ("0053", "(Drawing through an effect counts.)"),
        ("0317", "of their deck as an extra cost to activate a spell."),
        ("0320", "Limit: X times a phase, where X is your Sakuya level."),
        ("1119", "return [one support on the opposing leader] to its owner's hand."),
        ("1200", "put the other on the bottom"),
        ("1913", "Preparation Phase, that player must discard 1 card"),
        ("2014", "X is 1 for every 6 cards in"),
        ("2018", "X is 1 less than the number of different characters"),
        ("2118", "X is its AV minus 3 (minimum 0)."),
        ("2206", "gets a further Faith (1)."),
        ("2313", "has neither the Human nor the God designation,"),
        ("2502", "Ghost supports on your opponent's side."),
        ("2504", "At the end of a Battle Phase in which this spell battled,"),
        ("2509", "restore X HP to [your leader], deal X damage"),
        ("2700", "When you place a scene,"),
        ("2904", "by the abilities of cards in play."),
        ("2406", "look at [your opponent's hand], then have your opponent discard 1 card"),
        ("V070", "if the opposing battling spell missed against one of your spells,"),
        ("3211", "From [your opponent's discard pile], use one event"),
        ("3000", "plus AV +1 if that number is 6 or more."),
        ("3012", "put that spell into play in reserve instead."),
        ("3219", "if the two battling spells share a required character."),
        ("3702", "If you have 3 or more copies of this spell in play,"),
        ("3916", "gets a further AV -1, IV -1 and HV -1 until the phase ends. If"),
        ("4211", "counts as level 0. (Requirements do not change.)"),
        ("V018", "Unfocused Movement (X+1)"),
        ("V027", "If it is in reserve, activate it."),
        ("V072", "Put it into play (a spell enters active)."),
        ("V088", "ignores any damage of 5 or more."),
        ("V111", "one spell, one event and one support from among them."),
        ("V121", "A player must discard one of their spells in play"),
    ],
)
def test_a_phrase_of_a_printed_card(id, words):
    assert words in rso.describe(id)


def test_no_scene_speaks_to_one_player():
    scenes = [card for card in POOL if getattr(card, "support_type", None) == "scene"]
    lines = [line for card in scenes for line in rso.describe(card).splitlines()]
    # Only the player who places a scene meets its needs and pays for it.
    in_play = [line for line in lines if not line.startswith(("Place only", "Extra cost"))]
    assert len(in_play) > 50
    assert [line for line in in_play if re.search(r"\b[Yy]our?\b", line)] == []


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
            "[She] also gets BV +1 until the turn ends.",
        ),
        (
            '{ forbid = "you", to = "target", zones = "hand" }, { boost = "you", ev = 1 }',
            "Until the phase ends, [your hand] cannot be targeted by events or card abilities, "
            "and [your leader] gets EV +1.",
        ),
        (
            '{ only_if = { is_false = { there_is = { among = "their-battling-spell", '
            'keyword = "faith" } } }, then = [{ sp = 1 }] }',
            "Unless the opposing battling spell has Faith, you gain 1 SP.",
        ),
        (
            '{ only_if = { any_of = [{ turn = "attack" }, { all_of = [{ turn = "intercept" }, '
            '{ there_is = { zone = "hand" } }] }] }, then = [{ sp = 1 }] }',
            "If it is your turn, or if it is your opponent's turn and there is a card in your "
            "hand, you gain 1 SP.",
        ),
        (
            '{ at = "turn-end", do = [{ only_if = { turn = "attack" }, then = [{ draw = 1 }] }, '
            "{ sp = 1 }] }",
            "At the end of the turn, (if it is your turn, draw 1 card from [your deck]), "
            "then you gain 1 SP.",
        ),
        (
            '{ only_if = { turn = "attack" }, then = [{ then = [{ sp = 1 }], '
            'otherwise = [{ draw = 1 }], only_if = { there_is = { zone = "hand" } } }] }',
            "If it is your turn, (if there is a card in your hand, you gain 1 SP; "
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


def test_invented_abilities_are_described_in_whole_sentences(tmp_path):
    texts = [rso.describe(card) for card in invented_cards(1, 150, tmp_path / "cards.toml")]
    assert len(texts) > 25
    for line in (line for text in texts for line in text.splitlines()):
        assert line.endswith((".", ".)", ":")), line
        assert ".." not in line


def test_different_abilities_read_differently():
    meanings = {}
    for card in POOL:
        text, meaning = rso.describe(card), repr(attrs.evolve(abilities_of(card), ruling=""))
        # Within the Battle Phase, its end and the end of the phase are one moment.
        if "Replenishing" not in text:
            meaning = meaning.replace(repr(Moment.BATTLE_END), repr(Moment.PHASE_END))
        assert meanings.setdefault(text, meaning) == meaning, card.id


@pytest.mark.parametrize("id", ["0077", "2218", "2409", "2507"])
def test_a_passive_with_no_condition_is_not_on_the_line_of_one_that_has(id):
    lines = rso.describe(id).splitlines()[-2:]
    assert sorted(") If " in line for line in lines) == [False, True]


def test_a_ban_on_dodging_names_bv():
    assert "[The opposing leader] cannot dodge with BV" in rso.describe("0516")


@pytest.mark.parametrize(("lang", "deck"), [("en", "[your deck]"), ("ja", "【自分のデッキ】")])
def test_a_host_that_is_no_target_is_not_marked(lang, deck):
    _, after = rso.describe("1508", lang=lang).split(deck)
    assert deck[0] not in after


def test_a_choice_has_a_line_for_each_option():
    assert rso.describe("2811").splitlines() == [
        "(Battle Phase) Choose one of these:",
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
