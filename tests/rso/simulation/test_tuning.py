"""Most of these replace the games with a rule of who wins, so that the right answer is known."""

from collections import Counter
from math import inf, nan
from random import Random
from types import SimpleNamespace

import pytest
from scipy.stats import ttest_1samp

from cardkit import CardkitError, rso
from cardkit.rso.simulation import trials, tuning
from cardkit.rso.simulation.scores import Scored
from tests import players
from tests.rso import POOL, SPARKS, cards_of

GOOD, BAD, OTHER = POOL["0205"], POOL["0211"], POOL["0209"]
OWNED = cards_of(SPARKS) | {GOOD.id: 2, OTHER.id: 3}


@pytest.fixture
def rig(monkeypatch):
    """Give the chance of winning, by the deck as drawn. Returns the decks and seeds played."""

    def with_chance(chance, draws=40):
        played = []

        def scored(match, seed):
            played.append((match.a, seed))
            drawn = Random(f"draws {seed}").sample([*Counter(match.a.cards).elements()], draws)
            as_drawn = rso.Deck(match.a.characters, Counter(drawn * (40 // draws)), match.a.name)
            score = 41 if Random(seed).random() < chance(as_drawn) else -41
            return Scored(score, (tuple(card.id for card in drawn), ()))

        monkeypatch.setattr(trials, "scored", scored)
        return played

    return with_chance


def liking_good(deck):
    return 0.5 + 0.15 * deck.cards.get(GOOD, 0) - 0.1 * deck.cards.get(BAD, 0)


def tune(games=800, workers=1, **options):
    return rso.tune(SPARKS, [SPARKS], games=games, workers=workers, **options)


def test_it_finds_the_swap_that_wins_within_the_collection(rig):
    played = rig(liking_good, draws=20)
    found = tune(collection=OWNED)
    assert found.deck.cards[GOOD] == OWNED[GOOD.id]
    assert found.deck.cards.get(BAD, 0) < SPARKS.cards[BAD]
    assert found.changes == rso.diff(SPARKS, found.deck)
    assert abs(found.gain - (liking_good(found.deck) - liking_good(SPARKS))) < 2 * found.margin
    assert found.games == len(played) <= 800
    for deck, _ in played:
        assert rso.validate(deck).legal
        assert deck.characters == SPARKS.characters
        assert all(copies <= OWNED[id] for id, copies in cards_of(deck).items())


def test_the_gain_is_measured_on_fresh_seeds_that_both_decks_play(rig):
    played = rig(liking_good)
    found = tune(400, collection=OWNED)
    # Three quarters of this small budget is 150 seeds, twice, so each pair has its own group.
    search, old, new = played[:-300], played[-300::2], played[-299::2]
    assert ({deck for deck, _ in old}, {deck for deck, _ in new}) == ({SPARKS}, {found.deck})
    assert [seed for _, seed in old] == [seed for _, seed in new]
    assert not {seed for _, seed in old} & {seed for _, seed in search}
    # Under the rig the new deck wins every game that the old one does.
    gains = Counter()
    for _, seed in old:
        gains[seed // 2] += liking_good(SPARKS) <= Random(seed).random() < liking_good(found.deck)
    low, high = ttest_1samp([gain / 2 for gain in gains.values()], 0).confidence_interval()
    assert found.margin == pytest.approx((high - low) / 2, rel=0.001)


def test_every_deck_tried_keeps_to_the_ruleset_and_strands_no_card(rig):
    played = rig(liking_good)
    rules = rso.Ruleset(last_set=3, banned=[OTHER.id], limited={GOOD.id: 1})
    found = tune(400, rules=rules)
    for deck in (found.deck, *(deck for deck, _ in played)):
        report = rso.validate(deck, rules)
        assert report.legal
        assert "never-usable" not in [problem.code for problem in report.warnings]


def test_it_says_when_nothing_beats_noise(rig):
    rig(lambda deck: 0.5)
    found = tune(400)
    assert (found.deck, len(found.changes), found.gain) == (SPARKS, 0, 0)
    assert str(found).startswith("no change beat noise")


@pytest.mark.parametrize(("budget", "measuring"), [(400, 300), (1600, 600), (3000, 900)])
def test_with_no_spare_card_there_is_no_search(rig, budget, measuring):
    played = rig(liking_good)
    assert not tune(budget, collection=SPARKS).changes
    assert len(played) == measuring / 2  # The other half is the new deck's.


def test_a_budget_in_seconds_follows_the_pace_of_the_games(rig, monkeypatch):
    played = rig(liking_good)
    monkeypatch.setattr(tuning, "time", SimpleNamespace(monotonic=lambda: len(played) / 100))
    assert tune(seconds=8, collection=OWNED).games == pytest.approx(800, abs=4)


def test_a_slow_start_leaves_no_seconds_unused(rig, monkeypatch):
    played = rig(liking_good)

    def clock():
        return 3 * bool(played) + len(played) / 100

    monkeypatch.setattr(tuning, "time", SimpleNamespace(monotonic=clock))
    tune(seconds=8, collection=OWNED)
    assert 7.5 < clock() <= 8
    assert len({seed for deck, seed in played if deck == SPARKS}) == sum(
        deck == SPARKS for deck, _ in played
    )


def test_real_games_give_the_same_result_for_any_number_of_workers():
    alone, shared = (tune(40, workers, agents=("random", "random")) for workers in (1, 2))
    assert alone == shared
    assert rso.validate(alone.deck).legal


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 39}, "games"),
        ({"max_changes": 0}, "max_changes"),
        ({"keep": ["0101"]}, "cannot keep what the deck lacks"),
        *(({"seconds": seconds}, "above 0") for seconds in (0, -1, inf, nan)),
        ({"collection": {"0206": 3}}, "collection"),
        ({"rules": rso.Ruleset(banned=["0206"])}, "banned"),
        ({"agents": ["random"]}, "two agents"),
        ({"agents": [players.cheating, "random"], "games": 40}, r"seed \d+ failed"),
    ],
)
def test_misuse_is_explained(options, message):
    with pytest.raises(CardkitError, match=message):
        tune(**options)


def test_kept_cards_stay_in_every_deck_that_it_plays(rig):
    played = rig(liking_good)
    found = tune(collection=OWNED, keep=[BAD.name])
    assert found.deck.cards[GOOD] == OWNED[GOOD.id]
    assert {deck.cards[BAD] for deck, _ in played} == {SPARKS.cards[BAD]}


def test_it_keeps_to_a_limit_on_changes(rig):
    rig(liking_good)
    changes = tune(collection=OWNED, max_changes=1).changes
    assert (len(changes), changes.added) == (1, {GOOD: 1})


def spells_in(deck):
    return sum(copies for card, copies in deck.cards.items() if card.kind == "spell")


def test_it_stops_short_of_a_warning_however_well_that_deck_would_do(rig):
    # Each spell fewer wins more often, from wherever the builder's values start the search.
    rig(lambda deck: (26 - spells_in(deck)) / 14)
    found = tune(2400)
    assert spells_in(found.deck) == 14  # the fewest that draw no warning
    assert not rso.validate(found.deck).problems


def test_a_card_that_draws_a_warning_goes_unless_it_is_kept(rig):
    dead = POOL["0015"]  # It needs a leader of the Scarlet Devil Mansion.
    deck = rso.DeckBuilder(SPARKS).remove(BAD, 2).add(dead, 2).deck
    rig(lambda tried: 0.1 if tried == deck else 0.6 + 0.1 * tried.cards.get(dead, 0))
    found = rso.tune(deck, SPARKS, games=200, workers=1)
    assert found.changes.removed[dead] == 2
    assert not rso.validate(found.deck).problems
    assert rso.tune(deck, SPARKS, keep=dead, games=200, workers=1).deck.cards[dead] == 2
    with pytest.raises(CardkitError, match=r"cannot end these warnings:\n.*Maid Brigade"):
        rso.tune(deck, SPARKS, max_changes=1, workers=1)


@pytest.mark.parametrize(("games", "seeds"), [(150, 0), (260, 30)])
def test_an_interruption_gives_the_best_proposal_so_far(rig, games, seeds):
    def stop(done, _):
        if done >= games:
            raise KeyboardInterrupt

    played = rig(liking_good)
    found = tune(collection=OWNED, progress=stop)
    assert (found.interrupted, found.games, len(played)) == (True, games, games)
    assert found.deck.cards[GOOD] == OWNED[GOOD.id]
    assert found.after.trials == seeds
    assert ("before the gain was measured" in str(found)) == (not seeds)
