import pytest

from cardkit import InputError, rso
from cardkit.core.text import translate
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from tests.rso import POOL
from tests.rso.reliances import reliances


def test_every_card_relies_on_what_its_abilities_say():
    recorded = {card.id: card.relies_on for card in POOL.deck_cards}
    assert recorded == {card.id: reliances(card) for card in POOL.deck_cards}


@pytest.mark.parametrize(
    ("lineup", "id", "others", "lacking"),
    [
        ("Kaguya 3, Yukari", "0511", [], "a spell support with the tag Shikigami"),
        ("Kaguya 3, Yukari", "0511", ["0510", "0501"], None),
        ("Kaguya 3, Yukari", "0015", ["1201"], "a leader with the designation Scarlet Devil"),
        ("Sakuya 3, Reimu", "0015", ["0101"], "a spell that requires the leader"),
        ("Sakuya 3, Reimu", "0015", ["0301"], None),
        ("Reimu 4", "0014", [], "a character of level 1, 2 or 3 besides the leader"),
        ("Reimu 3, Marisa", "0014", [], None),
        ("Reimu, Marisa 3", "0010", [], "a leader of level 2, 3 or 4"),
        ("Reimu 3, Marisa", "0075", [], "a leader of level 2"),
        ("Reimu, Marisa 2, Alice", "0075", [], None),
        ("Alice 4", "0612", [], "another card with the tag Doll"),
        ("Alice 4", "0612", ["0609"], None),
        ("Alice 4", "0610", [], None),
        ("Reimu, Alice 3", "0610", [], "Alice Margatroid as the leader"),
        ("Reimu, Alice 3", "0610", ["0614"], None),
        ("Komachi 4", "2514", [], "another card with the tag Ghost"),
        ("Komachi 4", "2514", ["2510"], None),
        # These harm the opponent, or rid the player of the opponent's supports.
        ("Reimu 4", "0018", [], None),
        ("Reimu 4", "0072", [], None),
        ("Mamizou 4", "4010", [], None),
    ],
)
def test_a_card_that_would_do_nothing_is_warned_of(lineup, id, others, lacking):
    report = rso.validate(rso.Deck.of(lineup, [id, *others]))
    found = [problem for problem in report.problems if problem.cards == (id,)]
    assert [problem.code for problem in found] == (["never-usable"] if lacking else [])
    assert all(f"needs {lacking}" in problem.message for problem in found)


def test_what_is_lacking_reads_in_japanese():
    deck = rso.Deck.of("Yukari 4", ["0511"])
    (unmet,) = unmet_prerequisites(POOL["0511"], deck.characters, deck.cards)
    assert translate(unmet.text, "ja") == "『式神』を持つスペルサポート"


@pytest.mark.parametrize("lineup", ["Kaguya 3, Yukari", "Reimu, Alice 3", "Merlin, Komachi 3"])
def test_the_builder_adds_no_card_that_would_do_nothing(lineup):
    for seed in range(10):
        assert not rso.validate(rso.build_deck(lineup, seed=seed)).problems


def fan_pool(folder, relies_on):
    path = folder / "cards.toml"
    path.write_text(
        'version = 1\n[[event]]\nid = "F001"\nname = "Tea"\ncost = 1\nphases = ["battle"]\n'
        f"relies_on = {relies_on}"
    )
    return POOL.extend(path)


def test_a_fan_made_card_may_rely_on_something(tmp_path):
    card = fan_pool(tmp_path, '[{ cards = [{ tags = ["Doll"] }] }]')["F001"]
    deck = rso.Deck(rso.Deck.of("Alice 4").characters, {card: 1})
    assert "Tea needs another card with the tag Doll" in str(rso.validate(deck))


@pytest.mark.parametrize(
    "relies_on",
    ['[{ leaders = ["nobody"] }]', '[{ cards = [{ kinds = ["hat"] }] }]', "[{ cards = 3 }]", "3"],
)
def test_a_wrong_reliance_is_refused_with_its_line(tmp_path, relies_on):
    with pytest.raises(InputError, match="line 7"):
        fan_pool(tmp_path, relies_on)
