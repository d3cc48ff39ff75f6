"""Let agents play one matchup, or a round robin of many decks.

examples:
  cardkit rso simulate sparks.txt shrine.txt --games 1000
  cardkit rso simulate a.txt b.txt --agents search heuristic --games 50 --json
  cardkit rso simulate entries/ --html matchups.html
  cardkit rso simulate a.txt b.txt --record 17 game.toml

Game N of --seed S has the seed S * 10000000 + N, from N = 0."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cardkit import CardkitError, rso
from cardkit.cli import arguments, output, streams
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import legal_decks
from cardkit.cli.shared import simulating
from cardkit.cli.shared.simulating import Table
from cardkit.core.text import Lang
from cardkit.rso.simulation.matchups import AGENTS


def configure(parser: ArgumentParser) -> None:
    options.add_decks(parser)
    options.add_agents(parser, AGENTS, "of the earlier deck, then of the later")
    parser.add_argument(
        "--max-turns", type=int, default=200, help="after which a game is unfinished"
    )
    simulating.configure(parser)
    options.add_rules(parser)
    options.add_japanese_rules(parser)
    arguments.add_lang(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules, variant = options.rules_of(args, pool), options.options_of(args)
    seed = simulating.check_targets(args)
    names, decks = legal_decks(args.decks, pool, rules)
    # A deck may meet itself, and its two tables need telling apart.
    names = [f"{name} ({n + 1})" if names.count(name) > 1 else name for n, name in enumerate(names)]
    if seed is not None:
        if len(decks) != 2:
            raise CardkitError("--record needs exactly two decks")
        match = rso.Match(decks[0], decks[1], tuple(args.agents), rules, variant, args.max_turns)
        record, failure = match.record(seed)
        rso.save_record(record, args.record[1])
        return simulating.status([failure] if failure else [])
    with streams.progress("games") as progress:
        found = rso.simulate(
            *decks,
            games=args.games,
            seed=args.seed,
            agents=args.agents,
            rules=rules,
            options=variant,
            max_turns=args.max_turns,
            workers=args.workers,
            progress=progress,
        )
    if args.json:
        for (a, b), matchup in found.matchups.items():
            about = {"decks": [names[a], names[b]], "agents": args.agents, "seed": args.seed}
            output.print_json(about | matchup.to_dict() | {"interrupted": found.interrupted})
    else:
        tables = list(_tables(found, names, args))
        simulating.show(
            tables, args, simulating.CAVEAT, _heat_map(found, names) if args.html else None
        )
    failures = (
        f"{names[a]} v {names[b]}: {failure}"
        for (a, b), matchup in found.matchups.items()
        for failure in matchup.failures
    )
    return simulating.status(failures, found.interrupted)


def _tables(found: rso.Simulation, names: list[str], args: Namespace) -> Iterator[Table]:
    if len(names) > 2:
        rows = [[name, found.win_rate(place)] for place, name in enumerate(names)]
        yield Table("Decks", ["deck", "win rate"], rows)
    # Three tables, since one would not fit 80 columns.
    pairs = [(f"{names[a]} v {names[b]}", m) for (a, b), m in found.matchups.items()]
    yield Table(
        "Matchups",
        ["matchup", "games", "wins", "losses", "win rate"],
        [[name, m.games, *m.wins, m.win_rate] for name, m in pairs],
    )
    yield Table(
        "Endings",
        ["matchup", "by HP", "by deck-out", "unfinished", "failed"],
        [[name, *m.endings.values(), m.unfinished, len(m.failures)] for name, m in pairs],
    )
    yield Table(
        "Tempo",
        ["matchup", "mean turns", "won by the first player"],
        [[name, round(m.mean_turns, 1), m.first_player] for name, m in pairs],
    )
    for place, name in enumerate(names):
        yield Table(
            f"Cards of {name}",
            ["card", "played a game", "win rate when drawn"],
            _cards(found, place, args.lang),
        )


def _cards(found: rso.Simulation, place: int, lang: Lang) -> list[list[object]]:
    results = found.cards(place).items()
    return [[f"{c.id} {c.name_in(lang)}", round(r.played, 2), r.won_when_drawn] for c, r in results]


def _heat_map(found: rso.Simulation, names: list[str]) -> Table:
    places = range(len(names))
    rates: list[list[object]] = [
        [found.win_rate(row, column) for column in places] for row in places
    ]
    return Table("Win rate of the row against the column", names, rates)
