"""The command `cardkit rakutan play`."""

from argparse import Namespace
from functools import partial

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli import output
from cardkit.cli.phrases import noted, seat_name
from cardkit.cli.rakutan import board, options, rulings
from cardkit.cli.rakutan.glossary import glossary
from cardkit.cli.shared import playing
from cardkit.cli.shared.save_file import SaveFile
from cardkit.cli.shared.session import Session
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.rakutan.files.records import FORMAT
from cardkit.rakutan.simulation import AGENTS

HELP = msg(
    """Play in the terminal, against agents or other people.

examples:
  cardkit rakutan play 3
  cardkit rakutan play 4 --players human human heuristic random
  cardkit rakutan play --resume rakutan-game-1.toml

The game is saved after each move. Stop with Ctrl-C or 'quit'."""
)


def configure(parser: Arguments) -> None:
    options.add_players(parser)
    playing.configure(parser, AGENTS)
    options.add_cards(parser)
    rulings.add(parser, first=True)


def run(args: Namespace) -> int:
    if args.resume:
        if args.players or args.cards or args.first is not None or rulings.given(args):
            raise CardkitError(
                msg("a saved game has its own players, cards and rules; give only --resume")
            )
        record = rakutan.load_record(args.resume)
        game, saved = rakutan.Game.from_record(record), record.players
    else:
        players = len(args.seats) if args.seats and not args.players else options.players_of(args)
        cards, chosen = options.set_of(args), rulings.options_of(args)
        game = rakutan.Game(players, args.seed, first=args.first or 0, cards=cards, options=chosen)
        saved = ()
    start = game.record().start
    seats = playing.seating(args, len(game.departments), saved, AGENTS)
    file = SaveFile.of(
        args, "rakutan", lambda: FORMAT.write(attrs.evolve(game.record(), players=seats))
    )
    if note := rakutan.provenance(start.cards, args.lang):
        output.print_lines([note], args.lang)
    agents = [
        None if name == playing.HUMAN else AGENTS[name](start.seed + seat)
        for seat, name in enumerate(seats)
    ]
    return Session(
        game=game,
        agents=agents,
        names=[
            noted(seat_name(seat), start.cards[name]) for seat, name in enumerate(game.departments)
        ],
        board=partial(board.board_lines, lang=args.lang),
        question=lambda view: game.label(view.prompt, args.lang) if view.prompt else "",
        label=partial(game.label, lang=args.lang),
        card_of=lambda action: action.card,
        describe=lambda name: [board.card_line(start.cards[name], start.cards, args.lang)],
        terms=glossary(start.options),
        file=file,
        lang=args.lang,
    ).play()
