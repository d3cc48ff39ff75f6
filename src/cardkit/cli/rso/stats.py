"""The command `cardkit rso stats`."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from cardkit import rso
from cardkit.cli import arguments, output, saving
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import SourcedEntry, each_deck
from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import listed
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.formats import SUFFIXES

HELP = msg(
    """Chart decks and give their exact odds, or write a deck sheet to print.

examples:
  cardkit rso stats sparks.txt
  cardkit rso stats sparks.txt --draw "Master Spark" --draw "2 spells" --turn 3 --mulligan
  cardkit rso stats sparks.txt --draw "Kedama | Lunatic" --second --turn 1
  cardkit rso stats sparks.txt --html sheet.html

In a pipe the figures are comments above the deck, so that another command can read on."""
)


def configure(parser: Arguments) -> None:
    options.add_decks(parser)
    parser.add_argument(
        "--draw",
        action="append",
        default=[],
        metavar="GROUP",
        help=msg("odds of drawing this: '[N] card', '[N] card | card' or 'N spells'; all at once"),
    )
    parser.add_argument(
        "--turn", type=int, default=0, help=msg("by your Nth turn; 0 is the first hand")
    )
    parser.add_argument("--second", action="store_true", help=msg("going second"))
    parser.add_argument("--mulligan", action="store_true", help=msg("redraw with no spell or one"))
    style = parser.add_mutually_exclusive_group()
    style.add_argument("--html", metavar="FILE", help=msg("write the deck sheet, or - to print it"))
    style.add_argument("--json", action="store_true", help=msg("one JSON object for each deck"))
    arguments.add_force(parser, "--html")
    options.add_common(parser)


def run(args: Namespace) -> int:
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    inputs = Inputs(args.decks, SUFFIXES)

    def show(found: SourcedEntry, deck: rso.Deck) -> None:
        if args.html:
            _write(rso.deck_sheet(deck, rules=rules, lang=args.lang, pool=pool), args)
            return
        stats, asked = rso.deck_stats(deck, pool=pool), _odds_asked(deck, args, pool)
        if args.json:
            draw = (
                {"draw": {"assumes": asked.assumes, "chance": float(asked.chance)}} if asked else {}
            )
            about = {"file": found.source, "name": deck.name, "player": found.player or None}
            output.print_json(about | stats.to_dict() | draw)
            return
        title = f"{deck.name or found.label}: {lineup_text(deck.characters, args.lang)}"
        output.print_notes([title, *_lines(stats), *(["", str(asked)] if asked else [])])
        output.print_for_pipe(rso.format_deck(deck, lang=args.lang))

    return each_deck(inputs, pool, show, "--html writes the sheet of one deck" if args.html else "")


def _write(sheet: str, args: Namespace) -> None:
    if args.html == "-":
        output.print_text(sheet)
    else:
        saving.check_free(args.html, args.force)
        saving.save_page(sheet, args.html)


def _odds_asked(deck: rso.Deck, args: Namespace, pool: rso.Pool) -> rso.Odds | None:
    if not args.draw:
        return None
    kinds = {f"{kind}{ending}": kind for kind in rso.Kind for ending in ("", "s")}
    wanted: dict[Any, int] = {}
    words = []
    for text in map(str.strip, args.draw):
        match = None if text in pool else re.fullmatch(r"(\d{1,3})x? +(.+)", text)
        least, names = (int(match[1]), match[2]) if match else (1, text)
        group = kinds.get(names.lower()) or frozenset(pool[name] for name in names.split("|"))
        wanted[group] = max(least, wanted.get(group, 0))
        words.append(f"{least} or more of {names}")
    turn, first, mulligan = args.turn, not args.second, args.mulligan
    chance = rso.draw_odds(deck, wanted, turn=turn, first=first, mulligan=mulligan, pool=pool)
    return rso.Odds(listed(words), rso.odds_assumptions(turn, first, mulligan), chance)


def _lines(stats: rso.Stats) -> Iterator[str]:
    for title, counts in stats.charts().items():
        yield from ("", title, *output.bars(counts))
    yield from ("", "HV against EV")
    for ev, a in stats.against_ev.items():
        yield f"  EV {ev} ({a.leaders:>2} of the leaders): {a.hit} hit, {a.tie} tie, {a.miss} miss"
    yield from ("", "Opening hands", *(f"  {odds}" for odds in stats.opening))
