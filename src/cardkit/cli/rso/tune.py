"""The command `cardkit rso tune`."""

from argparse import Namespace

from cardkit import CardkitError, rso
from cardkit.cli import saving, streams
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import collection_of, kept_cards, legal_decks, write_deck
from cardkit.cli.shared import simulating
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import Text
from cardkit.rso.simulation.matches import AGENTS
from cardkit.rso.simulation.tuning import MAX_CHANGES

HELP = msg(
    """Search for swaps that make a deck win more often, and measure the gain on fresh seeds.

examples:
  cardkit rso tune sparks.txt --against shrine.txt
  cardkit rso tune sparks.txt --against entries/ --minutes 5 --collection own.csv -o better.txt"""
)


def configure(parser: Arguments) -> None:
    parser.add_argument("deck", help=msg("a file, a deck code, or -"))
    parser.add_argument(
        "--against", nargs="+", required=True, metavar="DECK", help=msg("or folders")
    )
    parser.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="CARD",
        help=msg("a card of which every copy stays"),
    )
    parser.add_argument(
        "--max-changes",
        type=int,
        default=MAX_CHANGES,
        metavar="N",
        help=msg("the most copies to swap: {count} by default", count=MAX_CHANGES),
    )
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--games", type=int, default=4000, help=msg("the budget: 4000 by default"))
    budget.add_argument("--minutes", type=float, help=msg("a budget in time instead"))
    simulating.add_workers(parser)
    options.add_agents(parser, AGENTS, msg("of your deck, then of the opponents"))
    options.add_japanese_rules(parser)
    options.add_building(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    if args.output:
        saving.check_ahead(args.output, args.force)
    _, decks = legal_decks([args.deck], pool, rules, args.lang)
    if len(decks) != 1:
        raise CardkitError(msg("tune one deck at a time"))
    with streams.progress(streams.GAMES, args.lang) as progress:
        tuning = rso.tune(
            decks[0],
            legal_decks(args.against, pool, rules, args.lang)[1],
            keep=kept_cards(args, pool),
            max_changes=args.max_changes,
            games=args.games,
            seconds=None if args.minutes is None else 60 * args.minutes,
            seed=args.seed,
            agents=args.agents,
            rules=rules,
            options=options.options_of(args),
            collection=collection_of(args, pool),
            pool=pool,
            workers=args.workers,
            progress=progress,
        )
    notes: list[Text] = [*tuning.text_in(args.lang).splitlines(), simulating.CAVEAT]
    rates = {"before": tuning.before.to_dict(), "after": tuning.after.to_dict()}
    figures = {"changes": tuning.changes.to_dict(), "gain": tuning.gain, "margin": tuning.margin}
    data = {**figures, **rates, "games": tuning.games, "interrupted": tuning.interrupted}
    to_stdout = Namespace(**vars(args) | {"output": None, "to": None})
    notice = msg("the deck went to standard output instead")
    with saving.or_printed(notice, lambda: write_deck(tuning.deck, to_stdout, notes, data)):
        write_deck(tuning.deck, args, notes, data)
    return simulating.status((), args.lang, tuning.interrupted)
