"""Play in the terminal, against agents or other people.

examples:
  cardkit rakutan play 3
  cardkit rakutan play 4 --players human human heuristic random
  cardkit rakutan play --resume rakutan-game-1.toml

The game is saved after each move. Stop with Ctrl-C or 'quit'."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli import arguments, output
from cardkit.cli.rakutan import options
from cardkit.cli.shared import playing
from cardkit.cli.shared.session import Sitting
from cardkit.core.text import Lang
from cardkit.rakutan.files.records import FORMAT
from cardkit.rakutan.simulation import AGENTS


def configure(parser: ArgumentParser) -> None:
    options.add_players(parser)
    playing.configure(parser, AGENTS)
    arguments.add_lang(parser)
    options.add_cards(parser)


def run(args: Namespace) -> int:
    if args.resume:
        if args.players or args.cards:
            raise CardkitError("a saved game has its own players and cards; give only --resume")
        record = rakutan.load_record(args.resume)
        game, saved = rakutan.Game.from_record(record), record.players
    else:
        players = len(args.seats) if args.seats and not args.players else options.players_of(args)
        game, saved = rakutan.Game(players, args.seed, cards=options.set_of(args)), ()
    start = game.record().start
    seats = playing.seating(args, len(game.departments), saved, AGENTS)
    path = playing.save_path(args, "rakutan")
    if note := rakutan.provenance(start.cards):
        output.print_lines([note])
    return Sitting(
        game=game,
        agents=[
            None if n == playing.HUMAN else AGENTS[n](start.seed + s) for s, n in enumerate(seats)
        ],
        names=[f"seat {seat} ({name})" for seat, name in enumerate(game.departments)],
        board=partial(_board, lang=args.lang),
        label=partial(_label, cards=start.cards, lang=args.lang),
        describe=lambda name: _card(start.cards[name], args.lang),
        record_text=lambda: FORMAT.write(attrs.evolve(game.record(), players=seats)),
        path=path,
        resume_with=(),
        keeps_file=bool(args.save or args.resume),
    ).play()


def _label(action: rakutan.Action, cards: rakutan.CardSet, lang: Lang) -> str:
    return f"{action.verb} {cards[action.card].name_in(lang)}" if action.card else str(action)


def _card(card: rakutan.Card, lang: Lang) -> str:
    title = card.name_in(lang)
    match card:
        case rakutan.Course():
            whose = "".join(f", {name}" for name in card.departments)
            return f"{title} ({card.kind}{whose}): {card.credits} credits for {card.cost}"
        case rakutan.Effort():
            return f"{title}: {' or '.join(map(str, card.counts_as))}, {card.points} points"
        case rakutan.Event():
            return f"{title}: {card.description}"
    return title


def _board(view: rakutan.View, lang: Lang) -> Iterator[str]:
    piles = f"{view.effort_deck_size} effort cards and {len(view.course_deck)} courses to come"
    yield f"== Term {view.term}, the turn of seat {view.turn}; {piles} =="
    scores = rakutan.score(view.results(), options=view.options)
    for seat, (player, score) in enumerate(zip(view.players, scores, strict=True)):
        passed = ", ".join(entry.course for entry in player.passed) or "nothing"
        failed = f"; failed {', '.join(player.failed)}" if player.failed else ""
        about = f"{score.total} points, {player.hand_size} cards"
        yield f"Seat {seat} ({player.department}): {about}; passed {passed}{failed}"
    groups = {
        "Courses": view.course_market,
        "Market": view.effort_market,
        "Your hand": view.hand,
        "Being attempted": [view.course] if view.course else [],
        "You have put down": view.face_down,
    }
    for title, cards in groups.items():
        yield from [f"{title}:"] * bool(cards) + [f"    {_card(card, lang)}" for card in cards]
