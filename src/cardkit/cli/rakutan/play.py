"""Play in the terminal, against agents or other people.

examples:
  cardkit rakutan play 3
  cardkit rakutan play 4 --players human human heuristic random
  cardkit rakutan play --resume rakutan-game-1.toml

Ctrl-C, 'quit' or the end of input saves the game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cardkit import rakutan
from cardkit.cli import playing
from cardkit.cli.rakutan import options
from cardkit.rakutan.simulation import AGENTS


def configure(parser: ArgumentParser) -> None:
    options.add_players(parser)
    playing.configure(parser, AGENTS)
    options.add_set(parser)


def run(args: Namespace) -> int:
    if args.resume:
        game = rakutan.Game.from_record(rakutan.load_record(args.resume))
    else:
        game = rakutan.Game(options.players_of(args), args.seed, cards=options.set_of(args))
    start = game.record().start
    seats = playing.seating(args, len(game.departments))
    if note := rakutan.provenance(start.cards):
        print(note)
    return playing.Table(
        game=game,
        agents=[
            None if n == playing.HUMAN else AGENTS[n](start.seed + s) for s, n in enumerate(seats)
        ],
        names=[f"seat {seat} ({name})" for seat, name in enumerate(game.departments)],
        board=_board,
        label=str,
        describe=lambda name: _card(start.cards[name]),
        save=lambda path: rakutan.save_record(game.record(), path),
        path=playing.save_path(args, "rakutan"),
    ).play()


def _card(card: rakutan.Card) -> str:
    match card:
        case rakutan.Course():
            whose = "".join(f", {name}" for name in card.departments)
            return f"{card} ({card.kind}{whose}): {card.credits} credits for {card.cost}"
        case rakutan.Effort():
            return f"{card}: {' or '.join(map(str, card.counts_as))}, {card.points} points"
        case rakutan.Event():
            return f"{card}: {card.description}"
    return str(card)


def _board(view: rakutan.View) -> Iterator[str]:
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
        yield from [f"{title}:"] * bool(cards) + [f"    {_card(card)}" for card in cards]
