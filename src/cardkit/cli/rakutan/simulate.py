"""The command `cardkit rakutan simulate`."""

from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from cardkit import rakutan
from cardkit.cli import output, streams
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.shared import simulating
from cardkit.cli.shared.simulating import ResultTable
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import counted
from cardkit.rakutan.simulation import AGENTS

HELP = msg(
    """Let agents play many games, to see how departments, seats and courses are balanced.

examples:
  cardkit rakutan simulate 4 --games 500
  cardkit rakutan simulate 4 --agents heuristic random random random --json
  cardkit rakutan simulate 5 --cards my-box.xlsx --html balance.html

Game N of --seed S has the seed S * 10000000 + N, from N = 0."""
)


def configure(parser: Arguments) -> None:
    options.add_players(parser)
    parser.add_argument(
        "--agents",
        nargs="+",
        choices=list(AGENTS),
        default=["heuristic"],
        help=msg("one, or one a seat"),
    )
    simulating.configure(parser)
    options.add_cards(parser)
    rulings.add(parser, first=True)


def run(args: Namespace) -> int:
    cards, players = options.set_of(args), options.players_of(args)
    chosen, first = rulings.options_of(args), args.first or 0
    seed = simulating.check_targets(args)
    if seed is not None:
        record, failure = rakutan.Match.of(players, args.agents, cards, chosen, first).record(seed)
        rakutan.save_record(record, args.record[1])
        return simulating.status([failure] if failure else [])
    with streams.progress("games") as progress:
        found = rakutan.simulate(
            players,
            games=args.games,
            seed=args.seed,
            agents=args.agents,
            cards=cards,
            options=chosen,
            first=first,
            workers=args.workers,
            progress=progress,
        )
    note = f"{simulating.CAVEAT} {rakutan.provenance(cards)}".strip()
    if args.json:
        output.print_json(found.to_dict() | {"note": note})
    else:
        groups: dict[str, Mapping[Any, rakutan.Showing]] = {
            "seat": dict(enumerate(found.seats)),
            "department": {
                cards[name].name_in(args.lang): s for name, s in found.departments.items()
            },
        }
        tables = [
            ResultTable(
                f"By {title}",
                [title, "wins", "mean score"],
                [[who, s.wins, round(s.mean_score, 1)] for who, s in showings.items()],
            )
            for title, showings in groups.items()
        ]
        rows = [
            [cards[name].name_in(args.lang), rate.trials, rate]
            for name, rate in found.courses.items()
        ]
        note = f"{counted(found.games, 'game')}. {note}"
        simulating.show(
            [*tables, ResultTable("By course", ["course", "attempts", "passed"], rows)], args, note
        )
    return simulating.status(found.failures, found.interrupted)
