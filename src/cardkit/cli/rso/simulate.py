"""The command `cardkit rso simulate`."""

from argparse import Namespace
from collections.abc import Iterator

from cardkit import CardkitError, rso
from cardkit.cli import output, streams
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import legal_decks
from cardkit.cli.shared import simulating
from cardkit.cli.shared.simulating import ResultTable
from cardkit.cli.usage import Arguments
from cardkit.core.messages import joined, msg, term
from cardkit.core.text import Lang, Text
from cardkit.rso.simulation.matches import AGENTS

HELP = msg(
    """Let agents play one matchup, or a round robin of many decks.

examples:
  cardkit rso simulate sparks.txt shrine.txt --games 1000
  cardkit rso simulate a.txt b.txt --agents search heuristic --games 50 --json
  cardkit rso simulate entries/ --html matchups.html
  cardkit rso simulate a.txt b.txt --record 17 game.toml

Game N of --seed S has the seed S * 10000000 + N, from N = 0."""
)


def configure(parser: Arguments) -> None:
    options.add_decks(parser)
    options.add_agents(parser, AGENTS, msg("of the earlier deck, then of the later"))
    parser.add_argument(
        "--max-turns", type=int, default=200, help=msg("after which a game is unfinished")
    )
    simulating.configure(parser)
    options.add_japanese_rules(parser)
    options.add_common(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules, play_options = options.rules_of(args, pool), options.options_of(args)
    seed = simulating.check_targets(args)
    names, decks = legal_decks(args.decks, pool, rules, args.lang)
    # A deck may meet itself, so equal names get a number.
    names = [f"{name} ({n + 1})" if names.count(name) > 1 else name for n, name in enumerate(names)]
    if seed is not None:
        if len(decks) != 2:
            raise CardkitError(msg("--record needs exactly two decks"))
        match = rso.Match(
            decks[0], decks[1], tuple(args.agents), rules, play_options, args.max_turns
        )
        record, failure = match.record(seed)
        rso.save_record(record, args.record[1])
        return simulating.status([failure.wording] if failure else [], args.lang)
    with streams.progress(streams.GAMES, args.lang) as progress:
        simulation = rso.simulate(
            *decks,
            games=args.games,
            seed=args.seed,
            agents=args.agents,
            rules=rules,
            options=play_options,
            max_turns=args.max_turns,
            workers=args.workers,
            progress=progress,
        )
    if args.json:
        for (a, b), matchup in simulation.matchups.items():
            about = {"decks": [names[a], names[b]], "agents": args.agents, "seed": args.seed}
            output.print_json(about | matchup.to_dict() | {"interrupted": simulation.interrupted})
    else:
        tables = list(_tables(simulation, names, args))
        simulating.show(
            tables, args, simulating.CAVEAT, _heat_map(simulation, names) if args.html else None
        )
    failures = (
        joined([_versus(names[a], names[b]), failure.wording], ": ")
        for (a, b), matchup in simulation.matchups.items()
        for failure in matchup.failures
    )
    return simulating.status(failures, args.lang, simulation.interrupted)


def _tables(simulation: rso.Simulation, names: list[str], args: Namespace) -> Iterator[ResultTable]:
    if len(names) > 2:
        rows = [[name, simulation.win_rate(place)] for place, name in enumerate(names)]
        yield ResultTable(
            term("simulation", "Decks"),
            [term("simulation", "deck"), term("simulation", "win rate")],
            rows,
        )
    # There are three tables, since one would not fit 80 columns.
    pairs = [(_versus(names[a], names[b]), m) for (a, b), m in simulation.matchups.items()]
    yield ResultTable(
        term("simulation", "Matchups"),
        [
            term("simulation", "matchup"),
            term("simulation", "games"),
            term("simulation", "wins"),
            term("simulation", "losses"),
            term("simulation", "win rate"),
        ],
        [[name, m.games, *m.wins, m.win_rate] for name, m in pairs],
    )
    yield ResultTable(
        term("simulation", "Endings"),
        [
            term("simulation", "matchup"),
            term("simulation", "by HP"),
            term("simulation", "by deck-out"),
            term("simulation", "unfinished"),
            term("simulation", "failed"),
        ],
        [[name, *m.endings.values(), m.unfinished, len(m.failures)] for name, m in pairs],
    )
    yield ResultTable(
        term("simulation", "Tempo"),
        [
            term("simulation", "matchup"),
            term("simulation", "mean turns"),
            term("simulation", "won by the first player"),
        ],
        [[name, round(m.mean_turns, 1), m.first_player] for name, m in pairs],
    )
    for place, name in enumerate(names):
        yield ResultTable(
            term("simulation", "Cards of {deck}", deck=name),
            [
                term("simulation", "card"),
                term("simulation", "played a game"),
                term("simulation", "win rate when drawn"),
            ],
            _cards(simulation, place, args.lang),
        )


def _versus(first: str, second: str) -> Text:
    return term("simulation", "{first} v {second}", first=first, second=second)


def _cards(simulation: rso.Simulation, place: int, lang: Lang) -> list[list[object]]:
    results = simulation.cards(place).items()
    return [[f"{c.id} {c.name_in(lang)}", round(r.played, 2), r.won_when_drawn] for c, r in results]


def _heat_map(simulation: rso.Simulation, names: list[str]) -> ResultTable:
    places = range(len(names))
    rates: list[list[object]] = [
        [simulation.win_rate(row, column) for column in places] for row in places
    ]
    return ResultTable(term("simulation", "Win rate of the row against the column"), names, rates)
