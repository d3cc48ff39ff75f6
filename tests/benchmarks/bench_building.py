"""Search, the builder, repair, odds and statistics, through the library and the command."""

import random
import tempfile
from pathlib import Path

import lpsim
from scipy.stats import hypergeom

from cardkit import rso
from tests.benchmarks.harness import COMMAND, Row, best, each, fresh, versus
from tests.samples import DECK_CARDS, random_deck

DECKS = [random_deck(seed) for seed in range(1000, 1100)]
LPSIM_CARDS = """Changing Shifts, Strategize, Toss-Up, Starsigns, Quick Knit, Leave It to Me!,
Paimon, Liben, Vanarana, Magic Guide, Sweet Madame, Mushroom Pizza, Timmie, Wagner, Timaeus"""
LPSIM_DECK = "character:Fischl\ncharacter:Mona\ncharacter:Nahida\n" + "\n".join(
    f"{name.strip()}*2" for name in LPSIM_CARDS.split(",")
)


def rows():
    yield from against_peers()
    yield from library()
    with tempfile.TemporaryDirectory() as folder:
        yield from commands(Path(folder))


def against_peers():
    assert len(lpsim.Deck.from_str(LPSIM_DECK).cards) == 30
    ours = each(lambda lineup: rso.build_deck(lineup, seed=1), [deck.lineup for deck in DECKS])
    yield versus(
        "Build a deck", ours, "lpsim's parse", each(lpsim.Deck.from_str, [LPSIM_DECK] * 5), 10
    )

    rng = random.Random(0)
    asked = [(deck, rng.choice(deck.in_order()), rng.randrange(9)) for deck in DECKS * 5]
    ours = each(lambda q: rso.draw_odds(q[0], {q[1].id: 1}, turn=q[2], first=False), asked)
    numbers = [(deck.cards[card], 6 + turn) for deck, card, turn in asked]
    theirs = each(lambda pair: hypergeom.sf(0, 40, *pair), numbers)
    yield versus("`draw_odds`, one group", ours, "scipy", theirs, 3)


def broken(deck, rng):
    return rso.Deck(deck.characters, {**deck.cards, **dict.fromkeys(rng.sample(DECK_CARDS, 4), 2)})


def library():
    rng = random.Random(0)
    every = rso.Deck((), dict.fromkeys(DECK_CARDS, 3))
    overlapping = {rso.Kind.SPELL: 3, rso.search().cost(at_most=2): 2, rso.search().level(2): 2}
    jobs = {
        "Search by three filters": (lambda d: rso.search().spells().hv(4).playable_by(d), DECKS),
        "Search by name": (lambda d: rso.search().named(d.leader.name[:4]), DECKS[:10]),
        "Lineups for a deck's cards": (
            lambda d: next(rso.lineups_for(list(d.cards)[:2])),
            SOLVABLE,
        ),
        "Builder: add, report, addable": (edit, DECKS),
        "Build from a collection of all": (
            lambda d: rso.build_deck(d.characters, collection=every),
            DECKS[:10],
        ),
        "Repair": (rso.repair, [broken(deck, rng) for deck in DECKS[:20]]),
        "Repair a list of every card": (rso.repair, [every]),
        "Diff": (lambda d: rso.diff(d, DECKS[0]), DECKS),
        "Odds, 3 overlapping groups, mulligan": (
            lambda d: rso.draw_odds(d, overlapping, turn=5, mulligan=True),
            DECKS[:10],
        ),
        "Statistics": (rso.deck_stats, DECKS),
        "Deck sheet": (rso.deck_sheet, DECKS),
    }
    for job, (function, inputs) in jobs.items():
        yield Row(job, *best(each(function, inputs), rounds=3))


SOLVABLE = [rso.build_deck(deck.characters) for deck in DECKS]


def edit(deck):
    builder = rso.DeckBuilder(deck).remove(next(iter(deck.cards))).add("0005")
    return builder.report, builder.addable


def commands(folder):
    path = folder / "deck.txt"
    rso.save_deck(broken(DECKS[0], random.Random(1)), path)
    for words in (
        ["cards"],
        ["cards", "--lineups-for", "0208"],
        ["build", DECKS[0].lineup],
        ["repair", path],
        ["diff", path, path],
        ["stats", path],
        ["stats", path, "--html", "-"],
    ):
        (seconds,) = best(fresh(COMMAND, "rso", *words), rounds=3)
        flags = [word for word in words if str(word).startswith("--")]
        yield Row(
            f"`{' '.join(['cardkit rso', words[0], *flags])}`", seconds, within_limit=seconds < 1
        )
