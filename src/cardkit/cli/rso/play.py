"""The command `cardkit rso play`."""

from argparse import Namespace
from functools import partial

import attrs

from cardkit import CardkitError, rso
from cardkit.cli.inputs import STDIN
from cardkit.cli.rso import options
from cardkit.cli.rso.board import board_lines
from cardkit.cli.rso.card_details import card_lines
from cardkit.cli.rso.decks import legal_decks
from cardkit.cli.rso.glossary import GLOSSARY
from cardkit.cli.shared import playing
from cardkit.cli.shared.save_file import SaveFile
from cardkit.cli.shared.session import Session
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import Lang, translate
from cardkit.rso.engine.actions import LEADER
from cardkit.rso.engine.state import SEATS
from cardkit.rso.play.records import record_format
from cardkit.rso.simulation.matches import AGENTS

HELP = msg(
    """Play in the terminal, against an agent or another person.

examples:
  cardkit rso play mine.txt theirs.txt
  cardkit rso play mine.txt theirs.txt --players human search
  cardkit rso play --resume rso-game-1.toml

The game is saved after each move. Stop with Ctrl-C or 'quit'."""
)


def configure(parser: Arguments) -> None:
    parser.add_argument("decks", nargs="*", metavar="DECK", help=msg("of A, then of B"))
    playing.configure(parser, AGENTS)
    options.add_rules(parser)
    options.add_japanese_rules(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    game, saved = _game(args, pool)
    start = game.record().start
    opposing = (start.b, start.a) if isinstance(start, rso.Deal) else (None, None)
    seats = playing.seating(args, 2, saved, AGENTS)
    agents = [
        None if name == playing.HUMAN else AGENTS[name](start.seed + seat, opposing[seat])
        for seat, name in enumerate(seats)
    ]

    def record_text() -> str:
        return record_format().write(attrs.evolve(game.record(), players=seats))

    return Session(
        game=game,
        agents=agents,
        names=SEATS,
        board=partial(board_lines, lang=args.lang),
        question=lambda view: game.label(view.prompt, args.lang) if view.prompt else "",
        label=partial(game.label, lang=args.lang),
        card_of=lambda action: action.card,
        describe=partial(_describe, pool=pool, lang=args.lang),
        terms=GLOSSARY,
        file=SaveFile.of(args, "rso", record_text, args.cards),
        lang=args.lang,
        hints=lambda view: [(hint.action, hint.chance) for hint in rso.hints(view)],
    ).play()


def _game(args: Namespace, pool: rso.Pool) -> tuple[rso.Game, tuple[str, ...]]:
    """The game, and who had its seats if it was saved."""
    if bool(args.decks) == bool(args.resume) or STDIN in args.decks:
        raise CardkitError(msg("name two deck files, or --resume a saved game"))
    if args.resume:
        record = rso.load_record(args.resume, pool=pool)
        return rso.Game.from_record(record, pool=pool), record.players
    rules = options.rules_of(args, pool)
    decks = legal_decks(args.decks, pool, rules, args.lang)[1]
    if len(decks) != 2:
        raise CardkitError(msg("a game needs two decks, and these hold {count}", count=len(decks)))
    variant = options.options_of(args)
    return rso.Game(*decks, seed=args.seed, rules=rules, options=variant, pool=pool), ()


def _describe(name: str, pool: rso.Pool, lang: Lang) -> list[str]:
    if name == LEADER:
        return [translate(msg("Ask for a leader by the id beside her name on the board."), lang)]
    return card_lines(pool[name], pool, lang)
