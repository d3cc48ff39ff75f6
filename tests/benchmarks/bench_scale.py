"""Each job on a small input and a large one. The ratio is how much longer the large one takes."""

import pickle
import random
import tempfile
from pathlib import Path

import attrs
import tomli_w

from cardkit import rakutan, rso
from tests.benchmarks.harness import COMMAND, Row, best, each, process
from tests.samples import POOL, TOURNAMENT_LINEUPS, random_deck

HEADER = "| Job | Small | Large input | Large | Ratio | Input grows |\n|---|--:|---|--:|--:|--:|"

DECKS = [random_deck(seed) for seed in range(2000, 2020)]
BUILT = [rso.build_deck(lineup, seed=7) for lineup in TOURNAMENT_LINEUPS[:20]]


@attrs.frozen
class Growth:
    row: Row
    grows: float

    @property
    def missed(self):
        return self.row.theirs / self.row.ours > 2 * self.grows

    def __str__(self):
        return f"{str(self.row).removesuffix('  |')} {self.grows:.3g}x{' MISSED' * self.missed} |"


def growth(job, small, what, large, grows, rounds=3):
    small_time, large_time = best(small, large, rounds=rounds)
    return Growth(Row(job, small_time, what, large_time), grows)


def rows():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from pools(folder)
        yield from boards()
        yield from records(folder)


def write_cards(folder, times):
    """The printed cards over again, each time for other characters."""
    folder.mkdir()
    for n in range(times):
        tables = {kind.value: [] for kind in rso.Kind}
        for card in POOL:
            table = {"id": f"F{n}-{card.id}", "name": f"{card.name} mk{n}"}
            for field in ("cost", "av", "iv", "hv", "hp", "ev", "bv", "support_type", "phases"):
                if hasattr(card, field):
                    table[field] = getattr(card, field)
            if isinstance(card, rso.Character):
                table["character"] = f"{card.character} mk{n}"
            else:
                table["requires"] = {f"{who} mk{n}": at for who, at in card.requires.items()}
            tables[card.kind].append(table)
        (folder / f"{n}.toml").write_text(tomli_w.dumps(tables), encoding="utf-8")
    return folder


def pools(folder):
    what = "10,810 cards"
    one, nine = write_cards(folder / "one", 1), write_cards(folder / "nine", 9)
    yield growth("`pool.extend`", each(POOL.extend, [one]), what, each(POOL.extend, [nine]), 9)
    big = POOL.extend(nine)
    extra = big.deck_cards[-1]
    broken = [rso.Deck(d.characters, {**d.cards, POOL["0208"]: 4}) for d in DECKS[:5]]
    texts = list(map(rso.format_deck, DECKS))
    jobs = {
        "`parse_deck`": (lambda pool, text: rso.parse_deck(text, pool=pool), texts),
        "`pool.suggest`": (lambda pool, deck: pool.suggest(deck.leader.name[1:]), DECKS),
        "`search` by name": (lambda pool, d: rso.search(pool=pool).named(d.leader.id), DECKS[:2]),
        "`search` by lineup": (lambda pool, d: rso.search(pool=pool).playable_by(d), DECKS),
        "`build_deck`": (lambda pool, d: rso.build_deck(d.characters, pool=pool), DECKS),
        "`build_deck`, no lineup": (lambda pool, n: rso.build_deck(seed=n, pool=pool), range(5)),
        "`lineups_for`": (lambda pool, c: next(rso.lineups_for([c], pool=pool)), ["0208", "0503"]),
        "`repair`": (lambda pool, deck: rso.repair(deck, pool=pool), broken),
        "`deck_stats`": (lambda pool, deck: rso.deck_stats(deck, pool=pool), DECKS),
        "`battle`": (lambda pool, n: rso.battle("Reimu", "Alice", n, pool=pool), ["0206"] * 9),
        "`Game`": (lambda pool, deck: rso.Game(deck, deck, seed=1, pool=pool), DECKS),
    }
    for job, (function, inputs) in jobs.items():
        small, large = (each(lambda x, p=p, f=function: f(p, x), inputs) for p in (POOL, big))
        yield growth(job, small, what, large, 10)
    rso.save_deck(rso.Deck(DECKS[0].characters, {extra: 1}), fan := folder / "fan.txt")
    rso.save_deck(DECKS[0], plain := folder / "plain.txt")
    small = process(COMMAND, "rso", "validate", plain)
    large = process(COMMAND, "rso", "validate", fan, "--cards", nine, status=1)
    job = f"`cardkit rso validate` ({small[1]:.0f} MB, {large[1]:.0f} MB)"
    yield Growth(Row(job, small[0], what, large[0]), 10)


def board(deck, spells):
    """So many spells and leader supports a side, with events in hand."""
    cards = [card for card in POOL.deck_cards if deck.can_play(card)]
    worn = [card for card in cards if getattr(card, "support_type", None) == "leader"]
    side = rso.Side(
        lineup=deck.lineup,
        sp=20,
        active=[card.id for card in cards if card.kind == "spell"][-spells:],
        leader=[card.id for card in worn[-(spells // 2 + 1) :]],
        hand=[card.id for card in cards if card.kind == "event"][-7:],
    )
    return rso.Position(a=side, b=side)


def boards():
    def step(game):
        twin = game.copy()
        twin.apply(twin.legal_actions()[0])

    sizes = [[rso.Game.from_position(board(deck, n)) for deck in BUILT] for n in (1, 12)]
    for job, function in {
        "A copy and a step": step,
        "A view, with both players": lambda game: game.view(0).players,
        "A heuristic decision": lambda g: rso.HeuristicAgent()(g.view(g.to_act), g.legal_actions()),
        "Pickle a game": pickle.dumps,
    }.items():
        few, many = (each(function, games) for games in sizes)
        yield growth(job, few, "38 cards in play, not 4", many, 9.5)


def played(game, actions):
    rng = random.Random(0)
    while not game.over and len(game.record().actions) < actions:
        game.apply(rng.choice(game.legal_actions()))
    return game


def records(folder):
    for name, module, new in [
        ("rso", rso, lambda: rso.Game(*BUILT[:2], seed=3)),
        ("rakutan", rakutan, lambda: rakutan.Game(5, seed=3)),
    ]:
        games = [played(new(), actions) for actions in (20, 10**6)]
        short, long = (len(game.record().actions) for game in games)
        paths = {game: folder / f"{name}-{n}.toml" for n, game in enumerate(games)}
        for job, function in {
            "save_record": lambda g, m=module, p=paths: m.save_record(g.record(), p[g]),
            "load_record": lambda g, m=module, p=paths: m.load_record(p[g]),
            "Game.from_record": lambda g, m=module: m.Game.from_record(g.record()),
            "Game.log": lambda g: g.log(0),
        }.items():
            few, many = (each(function, [game]) for game in games)
            yield growth(f"`{name}.{job}`", few, f"{long} actions, not {short}", many, long / short)
        few, many = (process(COMMAND, name, "judge", paths[game])[0] for game in games)
        row = Row(f"`cardkit {name} judge`", few, f"{long} actions, not {short}", many)
        yield Growth(row, long / short)
