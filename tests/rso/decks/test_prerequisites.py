import pytest

from cardkit import rso
from tests.rso import POOL

DEAD, MAYBE = "never-usable", "depends-on-opponent"


@pytest.mark.parametrize(
    ("lineup", "id", "others", "code"),
    [
        ("Reimu 2, Marisa 2", "0119", {}, None),
        ("Marisa 2, Reimu 2", "0119", {}, DEAD),
        ("Reimu, Cirno 3", "4115", {}, DEAD),
        ("Sunny, Luna, Star 2", "4213", {}, None),
        ("Remilia 4", "0051", {}, None),
        ("Sakuya, Remilia 3", "0051", {}, DEAD),
        ("Nue 4", "0051", {}, MAYBE),
        ("Sakuya 4", "0051", {"0022": 1}, MAYBE),
        ("Merlin 4", "0069", {"1711": 1}, None),
        ("Keine 4", "0008", {}, DEAD),
        ("Keine 3, Keine (Youkai)", "0008", {}, None),
        ("Reimu 4", "0118", {}, None),
        ("Sanae 2, Marisa 2", "0041", {}, None),
        ("Reimu 2, Marisa 2", "0041", {}, DEAD),
        ("Sanae 3, Marisa", "0041", {}, DEAD),
        ("Youmu 4", "0414", {"0412": 3, "0401": 1}, DEAD),
        ("Youmu 4", "0414", {"0412": 1, "0413": 1, "0401": 1}, None),
        ("Lunasa 4", "1715", {"1710": 3, "1711": 3}, DEAD),
        ("Lunasa 4", "1715", {"1710": 1, "1711": 1, "1712": 1}, None),
        ("Lunasa 4", "1718", {}, DEAD),
        ("Lunasa 3, Merlin", "1718", {}, None),
        ("Alice 4", "0608", {"0609": 3}, DEAD),
        ("Alice 4", "0608", {"0609": 3, "0610": 1}, None),
        ("Reimu, Alice 3", "0608", {"0609": 3, "0610": 3}, DEAD),
        ("Yukari 3, Reimu", "0510", {"0101": 3}, DEAD),
        ("Yukari 3, Reimu", "0510", {"0501": 1}, None),
        ("Patchouli 4", "1014", {"1001": 1, "0006": 1}, None),
        ("Patchouli 3, Reimu", "1014", {"0101": 1, "1020": 1}, DEAD),
        ("Patchouli 4", "1020", {"1001": 3}, DEAD),
        ("Patchouli 4", "1020", {"1008": 1, "1001": 1}, None),
        ("Komachi 4", "2506", {}, DEAD),
        ("Komachi 4", "2506", {"2510": 1}, None),
        ("Komachi 4", "2506", {"2513": 1, "0006": 1}, None),
        ("Komachi 4", "2506", {"2513": 1}, DEAD),
        ("Komachi 4", "2506", {"0006": 1}, DEAD),
        ("Komachi 4", "2506", {"2513": 1, "0109": 1}, DEAD),
        ("Tenshi 4", "2715", {"0006": 1}, DEAD),
        ("Tenshi 4", "2715", {}, DEAD),
        ("Tenshi 4", "2715", {"0009": 1}, None),
    ],
)
def test_never_usable(lineup, id, others, code):
    report = rso.validate(rso.Deck.of(lineup, {id: 1} | others))
    assert [(p.code, p.severity) for p in report.problems if p.cards == (id,)] == (
        [(code, "warning")] if code else []
    )


def charm(id="F001", **fields):
    return rso.Support(id=id, name="Charm", cost=1, **{"support_type": "leader"} | fields)


def warnings(lineup, card, *others):
    cards = dict.fromkeys([card, *others], 3)
    report = rso.validate(rso.Deck(rso.Deck.of(lineup).characters, cards))
    return [p.message for p in report.problems if p.cards == (card.id,)]


WORDS = [
    (rso.Needs(leader="marisa"), "Marisa as the leader"),
    (rso.Needs(leader_level=2), "a leader of level 2 exactly"),
    (
        rso.Needs(designations=["Youkai", "Vampire"]),
        "a leader with the designation Youkai or Vampire",
    ),
    (rso.Needs(host="yukari"), "a spell that requires Yukari to go on"),
    (rso.Needs(host_level=2), "a spell of level 2 or more to go on"),
    (rso.Needs(partners=["0412"]), "Hakurouken on the leader"),
    (rso.Needs(partners=["F002"]), "F002 on the leader"),
    (rso.Needs(tag="Doll", tagged=4), "4 Dolls on the leader"),
    (rso.Needs(tag="Ghost", opposing=True), "1 Ghost on the opponent's field"),
    (rso.Needs(scene=True), "a scene of your own"),
]


@pytest.mark.parametrize(
    ("needs", "words"), [*WORDS, (rso.Needs(spell_of="alice"), "a spell that requires Alice")]
)
def test_a_warning_says_what_is_lacking(needs, words):
    expected = f"Charm needs {words}, which this deck lacks; replace the card"
    assert warnings("Reimu 4", charm(needs=needs)) == [expected]


@pytest.mark.parametrize(
    ("needs", "text"),
    [
        (rso.Needs(), ""),
        (rso.Needs(leader="marisa"), "Place only on Marisa."),
        (rso.Needs(leader_level=2), "Place only on a level 2 leader."),
        (
            rso.Needs(designations=["Youkai", "Vampire"]),
            "Place only on a leader with the designation Youkai or Vampire.",
        ),
        (rso.Needs(host="yukari"), "Place only on a spell that requires Yukari."),
        (rso.Needs(host_level=2), "Place only on a spell of level 2 or more."),
        (rso.Needs(partners=["0412"]), "Place only on a leader carrying Hakurouken."),
        (rso.Needs(partners=["F002"]), "Place only on a leader carrying F002."),
        (
            rso.Needs(tag="Doll", tagged=4),
            "Place only on a leader carrying 4 or more Doll supports.",
        ),
        (
            rso.Needs(tag="Ghost", opposing=True),
            "Place only if there is a Ghost support on your opponent's side.",
        ),
        (
            rso.Needs(
                leader="reimu",
                leader_level=2,
                designations="Human",
                no_designation="Youkai",
                scene=True,
            ),
            "Place only on a level 2 leader named Reimu with the designation Human without the "
            "designation Youkai and only if a scene that you placed is in play.",
        ),
    ],
)
def test_a_card_describes_its_needs(needs, text):
    kind = "spell" if needs.host or needs.host_level else "leader"
    assert rso.describe(charm(needs=needs, support_type=kind)) == text


def test_a_hopeless_need_is_named_before_one_that_the_opponent_may_meet():
    assert warnings("Nue 4", charm(needs=rso.Needs(designations="Vampire"))) == [
        "Charm needs a leader with the designation Vampire, which only the opposing leader can lend"
    ]
    assert warnings("Nue 4", charm(needs=rso.Needs(designations="Vampire", scene=True))) == [
        "Charm needs a scene of your own, which this deck lacks; replace the card"
    ]
    assert warnings("Reimu 4", charm(needs=rso.Needs(leader="nue")), POOL["0022"]) == [
        "Charm needs Nue as the leader, which this deck lacks; replace the card"
    ]


def test_a_card_that_cannot_be_played_is_not_also_never_usable():
    (message,) = warnings("Marisa 4", POOL["0119"])
    assert "needs Reimu level 2" in message


@pytest.mark.parametrize(
    ("partner", "counts"),
    [
        ({}, True),
        ({"requires": {"alice": 1}}, False),
        ({"needs": rso.Needs(leader="reimu")}, True),
        ({"needs": rso.Needs(leader="alice")}, False),
        ({"needs": rso.Needs(leader="alice", to_battle=True)}, True),
    ],
)
def test_a_partner_counts_only_if_it_can_be_played(partner, counts):
    card = charm(needs=rso.Needs(partners=["F002"]))
    assert (not warnings("Reimu 4", card, charm("F002", **partner))) == counts


def test_a_host_of_exactly_the_level_will_do():
    assert not warnings("Marisa 4", charm(needs=rso.Needs(host_level=2)), POOL["0206"])


def test_a_deck_with_no_characters_has_no_leader_to_meet_a_need():
    assert "never-usable" in str(rso.validate(rso.Deck([], {POOL["0051"]: 1})))


def test_a_spell_that_satori_borrows_can_be_a_host():
    assert not warnings("Satori 4", charm(needs=rso.Needs(host="marisa")), POOL["0206"])


def test_copies_count_on_spells_but_not_on_a_leader_who_cannot_stack_them():
    card = charm(needs=rso.Needs(tag="Ghost", tagged=2, opposing=True))
    assert not warnings("Reimu 4", card, charm("F002", tags="Ghost", support_type="spell"))
    assert warnings("Reimu 4", card, charm("F002", tags="Ghost"))


def test_a_tag_granted_to_supports_on_spells_is_not_on_the_leader():
    assert warnings("Komachi 4", charm(needs=rso.Needs(tag="Ghost")), POOL["2513"], POOL["0006"])


def test_the_builder_brings_the_partners_that_a_card_needs():
    deck = rso.build_deck("Youmu 4", keep=["0414"], seed=1)
    assert {POOL["0412"], POOL["0413"]} <= set(deck.cards)


def test_a_deck_of_no_characters_has_no_leader_of_any_level():
    (warning,) = warnings([], charm(needs=rso.Needs(leader_level=1)))
    assert "needs a leader of level 1 exactly" in warning


def test_only_a_leading_satori_borrows_levels():
    def codes(lineup):
        report = rso.validate(rso.Deck.of(lineup, ["0101"]))
        return [p.code for p in report.problems if p.cards]

    assert (codes("Satori, Alice 3"), codes("Alice, Satori 3")) == ([MAYBE], ["level-not-met"])
