"""The command `cardkit rakutan simulate`."""

from argparse import Namespace
from collections.abc import Iterator

import attrs

from cardkit import rakutan
from cardkit.cli import output, streams
from cardkit.cli.phrases import sentences
from cardkit.cli.rakutan import options, rulings
from cardkit.cli.shared import simulating
from cardkit.cli.shared.simulating import ResultTable
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg, plural, term
from cardkit.core.text import Lang, translate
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
        return simulating.status([failure.wording] if failure else [], args.lang)
    with streams.progress(streams.GAMES, args.lang) as progress:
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
    note = sentences(simulating.CAVEAT, rakutan.provenance(cards, args.lang))
    if args.json:
        output.print_json(found.to_dict() | {"note": translate(note, args.lang)})
    else:
        games = plural("{count} game.", "{count} games.", found.games)
        simulating.show(list(_tables(found, cards, args.lang)), args, sentences(games, note))
    failures = (failure.wording for failure in found.failures)
    return simulating.status(failures, args.lang, found.interrupted)


def _tables(found: rakutan.Simulation, cards: rakutan.CardSet, lang: Lang) -> Iterator[ResultTable]:
    figures = [term("share of games", "wins"), term("simulation", "mean score")]
    yield ResultTable(
        term("simulation", "By seat"),
        [term("simulation", "seat"), *figures],
        [[seat, s.wins, round(s.mean_score, 1)] for seat, s in enumerate(found.seats)],
    )
    yield ResultTable(
        term("simulation", "By department"),
        [term("simulation", "department"), *figures],
        [
            [cards[name].name_in(lang), s.wins, round(s.mean_score, 1)]
            for name, s in found.departments.items()
        ],
    )
    yield ResultTable(
        term("simulation", "By course"),
        [
            term("simulation", "course"),
            term("simulation", "attempts"),
            term("simulation", "passed"),
        ],
        [[cards[name].name_in(lang), rate.trials, rate] for name, rate in found.courses.items()],
    )
    yield ResultTable(
        term("simulation", "Courses in the market"),
        [
            term("simulation", "course"),
            term("simulation", "mean turns"),
            term("simulation", "attempted"),
        ],
        [
            [cards[name].name_in(lang), round(stay.mean_turns, 1), stay.attempted]
            for name, stay in found.market.items()
        ],
    )
    gained = [term("simulation", "card"), term("simulation", "drawn"), term("simulation", "taken")]
    yield ResultTable(
        term("simulation", "Effort cards in an average game"),
        [
            *gained,
            term("simulation", "played"),
            term("simulation", "discarded"),
            term("simulation", "given"),
        ],
        [_use_row(cards[name].name_in(lang), use) for name, use in found.efforts.items()],
    )
    yield ResultTable(
        term("simulation", "Event cards in an average game"),
        [*gained, term("simulation", "turns lost")],
        [_use_row(cards[name].name_in(lang), use) for name, use in found.events.items()],
    )


def _use_row(name: str, use: rakutan.EffortUse | rakutan.EventUse) -> list[object]:
    return [name, *(round(figure, 2) for figure in attrs.astuple(use))]
