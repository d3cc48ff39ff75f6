import json
import re

from hypothesis import given

from cardkit import rso, testing
from tests.browser import open_in_browser
from tests.rso import SPARKS

HOSTILE = "</title><script>document.title='run'</script><img src=x>"
FAN = rso.Event(id="F001", name=HOSTILE, cost=1, phases=["battle"], tags=[HOSTILE])


def test_stats_count_copies():
    # Master Spark is 4/2/4 for 4 SP, and Stardust Reverie 2/1/3 for 1 SP.
    stats = rso.deck_stats(rso.Deck.of("Marisa 3, Alice", {"0206": 3, "0201": 2, "0001": 1}))
    assert stats.kinds == {"spell": 5, "support": 0, "event": 1}
    assert stats.costs == {1: 2, 2: 1, 3: 0, 4: 3}
    assert (stats.av, stats.hv) == ({2: 2, 3: 0, 4: 3}, {3: 2, 4: 3})
    assert stats.against_ev[3] == rso.Accuracy(leaders=29, hit=3, tie=2, miss=0)
    assert list(stats.level_use.values()) == [2, 3, 0, 0, 1]


@given(testing.decks())
def test_any_deck_has_stats_and_a_sheet(deck):
    stats = json.loads(json.dumps(rso.deck_stats(deck).to_dict()))
    assert sum(stats["costs"].values()) == deck.size
    assert rso.format_deck(deck, "code") in rso.deck_sheet(deck)


def test_names_stay_text_in_a_notebook():
    deck = rso.Deck(SPARKS.characters, {FAN: 4}, HOSTILE)
    found = rso.search(pool=rso.Pool([FAN]))
    for value in (FAN, deck, rso.validate(deck), found, rso.diff(SPARKS, deck)):
        assert "&lt;script&gt;" in value._repr_html_()
        assert "<script" not in value._repr_html_()


def test_names_stay_text_in_a_browser(tmp_path):
    deck = rso.Deck(SPARKS.characters, {FAN: 4}, HOSTILE)
    dom, _ = open_in_browser(rso.deck_sheet(deck, rules=rso.Ruleset(name=HOSTILE)), tmp_path)
    assert not re.search("<(script|img|link)", dom)
    assert dom.count("&lt;script&gt;") == 7  # title, heading, ruleset, report, list, texts, tag


def test_the_sheet_prints_on_both_sides_of_one_leaf(tmp_path):
    dom, pdf = open_in_browser(rso.deck_sheet(SPARKS, lang="ja"), tmp_path)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2
    assert all(card.name_ja in dom for card in SPARKS.copies())
    assert dom.count("<figure>") == 7
