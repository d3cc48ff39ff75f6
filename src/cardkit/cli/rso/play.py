"""Play in the terminal, against an agent or another person.

examples:
  cardkit rso play mine.txt theirs.txt
  cardkit rso play mine.txt theirs.txt --players human search
  cardkit rso play --resume rso-game-1.toml

The game is saved after each move. Stop with Ctrl-C or 'quit'."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import partial

import attrs

from cardkit import CardkitError, rso
from cardkit.cli import arguments
from cardkit.cli.inputs import STDIN
from cardkit.cli.rso import options
from cardkit.cli.rso.card_details import card_lines
from cardkit.cli.rso.decks import legal_decks
from cardkit.cli.shared import playing
from cardkit.cli.shared.session import Sitting
from cardkit.core.text import Lang
from cardkit.rso.abilities.terms import Keyword
from cardkit.rso.cards.card import levels_text
from cardkit.rso.engine.actions import LEADER
from cardkit.rso.engine.state import SEATS
from cardkit.rso.play.records import record_format
from cardkit.rso.simulation.matches import AGENTS
from cardkit.rso.text.english.phrases import KEYWORDS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("decks", nargs="*", metavar="DECK", help="of A, then of B")
    playing.configure(parser, AGENTS)
    options.add_rules(parser)
    options.add_japanese_rules(parser)
    arguments.add_lang(parser)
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
    return Sitting(
        game=game,
        agents=agents,
        names=SEATS,
        board=partial(_board, lang=args.lang),
        label=partial(_label, pool=pool, lang=args.lang),
        describe=partial(_describe, pool=pool),
        record_text=lambda: record_format().write(attrs.evolve(game.record(), players=seats)),
        path=playing.save_path(args, "rso"),
        resume_with=playing.resume_words(args.cards),
        keeps_file=bool(args.save or args.resume),
    ).play()


def _game(args: Namespace, pool: rso.Pool) -> tuple[rso.Game, tuple[str, ...]]:
    """The game, and who had its seats if it was saved."""
    if bool(args.decks) == bool(args.resume) or STDIN in args.decks:
        raise CardkitError("name two deck files, or --resume a saved game")
    if args.resume:
        record = rso.load_record(args.resume, pool=pool)
        return rso.Game.from_record(record, pool=pool), record.players
    rules = options.rules_of(args, pool)
    decks = legal_decks(args.decks, pool, rules)[1]
    if len(decks) != 2:
        raise CardkitError(f"a game needs two decks, and these hold {len(decks)}")
    variant = options.options_of(args)
    return rso.Game(*decks, seed=args.seed, rules=rules, options=variant, pool=pool), ()


def _describe(name: str, pool: rso.Pool) -> str:
    if name == LEADER:
        return "Ask for a leader by the number beside its name on the board."
    return "\n".join(card_lines(pool[name]))


def _label(action: rso.Action, pool: rso.Pool, lang: Lang) -> str:
    card = pool.names.ids.get(action.card or "")
    return f"{action}  {card.name_in(lang)}" if card else str(action)


def _named(cards: Iterable[rso.Card], lang: Lang) -> str:
    return ", ".join(f"{card.id} {card.name_in(lang)}" for card in cards)


def _board(view: rso.View, lang: Lang) -> Iterator[str]:
    if view.attacker is None:
        yield "== Opening hands =="
    else:
        phase = f", {view.phase.title()} Phase" if view.phase else ""
        yield f"== Turn {view.turn}: {SEATS[view.attacker]} attacks{phase} =="
    if view.scene:
        yield f"Scene: {_named([view.scene], lang)}"
    for seat in (0, 1) if view.seat else (1, 0):
        yield from _side(SEATS[seat], view.players[seat], lang)
    for card in filter(None, view.me.hand):
        yield f"    in hand   {_named([card], lang)} ({card.kind}, {card.cost} SP)"
    if shown := _named(filter(None, view.opponent.hand), lang):
        yield f"Seen in their hand: {shown}"
    if view.resolving:
        text = " ".join(rso.describe(view.resolving).splitlines())
        yield f"Resolving {_named([view.resolving], lang)}: {text}"


def _side(name: str, side: rso.Player, lang: Lang) -> Iterator[str]:
    piles = f"hand {len(side.hand)}, deck {len(side.deck)}, discard {len(side.discard)}"
    if side.leader is None:
        yield f"{name}: {piles}"
        return
    yield f"{name}: {_named([side.leader], lang)} ({levels_text(side.levels)})"
    dodge = "-" if side.bv is None else side.bv
    yield f"    HP {side.hp}/{side.leader.hp}, SP {side.sp}, EV {side.ev}, BV {dodge}; {piles}"
    if side.discard:
        yield f"    discard   {' '.join(card.id for card in side.discard)}"
    if side.supports:
        yield f"    on leader {_named((support.card for support in side.supports), lang)}"
    for spell in side.spells:
        status = "BATTLING" if spell.battling else "active" if spell.active else "reserve"
        notes = [f"{spell.av}/{spell.iv}/{spell.hv} {spell.spell_type}", f"{spell.card.cost} SP"]
        notes += [f"{KEYWORDS[Keyword(word)]} {n}" for word, n in spell.keywords.items()]
        notes += [f"with {_named([support.card], lang)}" for support in spell.supports]
        copy = f" #{spell.copy}" * (spell.copy > 1)
        yield f"    {status:<9} {_named([spell.card], lang)}{copy} ({', '.join(notes)})"
