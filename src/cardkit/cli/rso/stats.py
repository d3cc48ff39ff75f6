"""The command `cardkit rso stats`."""

import re
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import attrs

from cardkit import rso
from cardkit.cli import arguments, output, saving
from cardkit.cli.inputs import Inputs
from cardkit.cli.rso import options
from cardkit.cli.rso.decks import each_deck
from cardkit.cli.usage import Arguments
from cardkit.core.catalogues import LANGUAGES
from cardkit.core.messages import joined, msg, term
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.analysis.odds import assumptions_wording
from cardkit.rso.analysis.verdicts import SourcedEntry
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.formats import SUFFIXES
from cardkit.rso.words import KINDS

HELP = msg(
    """Chart decks and give their exact odds, or write a deck sheet to print.

examples:
  cardkit rso stats sparks.txt
  cardkit rso stats sparks.txt --draw "Master Spark" --draw "2 spells" --turn 3 --mulligan
  cardkit rso stats sparks.txt --draw "Kedama | Lunatic" --second --turn 1
  cardkit rso stats sparks.txt --html sheet.html

In a pipe the figures are comments above the deck, so that another command can read on."""
)
_AND = term("between groups of cards to draw", " and ")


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
    inputs = Inputs(args.decks, args.lang, SUFFIXES)

    def show(found: SourcedEntry, deck: rso.Deck) -> None:
        if args.html:
            _write(rso.deck_sheet(deck, rules=rules, lang=args.lang, pool=pool), args)
            return
        stats, asked = rso.deck_stats(deck, pool=pool), _odds_asked(deck, args, pool)
        if args.json:
            draw = (
                {
                    "draw": {
                        "assumes": translate(asked.assumes_wording, args.lang),
                        "chance": float(asked.chance),
                    }
                }
                if asked
                else {}
            )
            about = {"file": found.source, "name": deck.name, "player": found.player or None}
            output.print_json(about | stats.to_dict() | draw)
            return
        title = f"{deck.name or found.label}: {lineup_text(deck.characters, args.lang)}"
        odds: list[Text] = ["", asked] if asked else []
        output.print_notes([title, *_lines(stats, args.lang), *odds], args.lang)
        output.print_for_pipe(rso.format_deck(deck, lang=args.lang))

    only_one = msg("--html writes the sheet of one deck") if args.html else ""
    return each_deck(inputs, pool, show, only_one)


def _write(sheet: str, args: Namespace) -> None:
    if args.html == "-":
        output.print_text(sheet)
    else:
        saving.check_free(args.html, args.force)
        saving.save_page(sheet, args.html)


def _odds_asked(deck: rso.Deck, args: Namespace, pool: rso.Pool) -> rso.Odds | None:
    if not args.draw:
        return None
    languages = ["en"] if all(map(str.isascii, args.draw)) else LANGUAGES
    kinds = {f"{kind}{ending}": kind for kind in rso.Kind for ending in ("", "s")}
    kinds |= {translate(word, lang): kind for kind, word in KINDS.items() for lang in languages}
    wanted: dict[Any, int] = {}
    words = []
    for text in map(str.strip, args.draw):
        match = None if text in pool else re.fullmatch(r"(\d{1,3})(?:x?\s+|枚の?\s*)(.+)", text)
        least, names = (int(match[1]), match[2]) if match else (1, text)
        group = kinds.get(names.lower()) or frozenset(pool[name] for name in names.split("|"))
        wanted[group] = max(least, wanted.get(group, 0))
        words.append(msg("{least} or more of {cards}", least=least, cards=names))
    turn, first, mulligan = args.turn, not args.second, args.mulligan
    chance = rso.draw_odds(deck, wanted, turn=turn, first=first, mulligan=mulligan, pool=pool)
    return rso.Odds(joined(words, _AND), assumptions_wording(turn, first, mulligan), chance)


def _lines(stats: rso.Stats, lang: Lang) -> Iterator[Text]:
    for title, counts in stats.charts(lang).items():
        yield from ("", title, *output.bars(counts))
    yield from ("", term("chart", "HV against EV"))
    for ev, spells in stats.against_ev.items():
        line = msg(
            "EV {ev} ({leaders:>2} of the leaders): {hit} hit, {tie} tie, {miss} miss",
            ev=ev,
            **attrs.asdict(spells),
        )
        yield "  " + line.text_in(lang)
    yield from ("", term("chart", "Opening hands"))
    yield from ("  " + odds.text_in(lang) for odds in stats.opening)
