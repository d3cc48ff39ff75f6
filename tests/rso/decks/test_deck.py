import pytest

from cardkit import CardkitError, rso
from tests.rso import POOL, SPARKS, lineup_of


def test_a_deck_knows_its_lineup():
    assert SPARKS.leader == POOL["Marisa"]
    assert SPARKS.levels == {"marisa": 2, "alice": 1, "patchouli": 1}
    assert (SPARKS.lineup, SPARKS.size) == ("Marisa 2, Alice 1, Patchouli 1", 40)


def test_only_the_first_place_of_a_lineup_matters():
    assert rso.Deck.of(["Marisa", "Patchouli", POOL["0600"], "0200"], SPARKS.cards) == SPARKS
    assert SPARKS.with_leader("Alice") != SPARKS


def test_with_leader():
    deck = SPARKS.with_leader("Alice")
    assert lineup_of(deck) == ["0600", "0200", "0200", "1000"]
    assert (deck.cards, deck.name) == (SPARKS.cards, "Sparks")
    with pytest.raises(CardkitError, match="not in the lineup"):
        SPARKS.with_leader("Reimu")


def test_with_leader_picks_no_sister():
    assert rso.Deck.of("Alice 3, Lyrica").with_leader("Prismriver").leader.id == "1700-3"
    with pytest.raises(rso.AmbiguousCardError):
        rso.Deck.of("Alice 2, Merlin, Lyrica").with_leader("Prismriver")


def test_every_lineup_text_reads_back():
    for card in POOL:
        if isinstance(card, rso.Character):
            deck = rso.Deck([card, card, POOL["0100"], POOL["1900-2"]], {})
            assert rso.Deck.of(deck.lineup) == rso.parse_deck(deck.lineup) == deck


def test_of_reports_every_cause():
    with pytest.raises(rso.DecklistError) as caught:
        rso.Deck.of("Marsa 2, Kedama 2", {"Hisoutensoku": 1, "0206": 0})
    codes = [problem.code for problem in caught.value.problems]
    assert codes == ["unknown-card", "bad-line", "ambiguous-card", "bad-line"]
