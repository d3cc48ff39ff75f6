"""An RSO view as `play` shows it."""

from collections.abc import Iterable, Iterator

from cardkit import rso
from cardkit.cli.shared.piles import pile_lines
from cardkit.core.text import Lang
from cardkit.rso.abilities.terms import Keyword
from cardkit.rso.cards.card import levels_text
from cardkit.rso.engine.state import SEATS
from cardkit.rso.text.english.nouns import KEYWORDS


def board_lines(view: rso.View, lang: Lang) -> Iterator[str]:
    """Both sides, the viewer's last, and the viewer's hand."""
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
        text = " ".join(rso.describe(view.resolving, lang=lang).splitlines())
        yield f"Resolving {_named([view.resolving], lang)}: {text}"


def _side(name: str, side: rso.Player, lang: Lang) -> Iterator[str]:
    piles = f"hand {len(side.hand)}, deck {len(side.deck)}, discard {len(side.discard)}"
    if side.leader is None:
        yield f"{name}: {piles}"
        return
    yield f"{name}: {_named([side.leader], lang)} ({levels_text(side.levels)})"
    dodge = "-" if side.bv is None else side.bv
    yield f"    HP {side.hp}/{side.leader.hp}, SP {side.sp}, EV {side.ev}, BV {dodge}; {piles}"
    yield from pile_lines("    discard   ", (_named([card], lang) for card in side.discard))
    if side.supports:
        yield f"    on leader {_named((support.card for support in side.supports), lang)}"
    for spell in side.spells:
        status = "BATTLING" if spell.battling else "active" if spell.active else "reserve"
        notes = [f"{spell.av}/{spell.iv}/{spell.hv} {spell.spell_type}", f"{spell.card.cost} SP"]
        notes += [_keyword(Keyword(word), n) for word, n in spell.keywords.items()]
        notes += [f"with {_named([support.card], lang)}" for support in spell.supports]
        copy = f" #{spell.copy}" if spell.copy > 1 else ""
        yield f"    {status:<9} {_named([spell.card], lang)}{copy} ({', '.join(notes)})"


def _keyword(keyword: Keyword, value: int) -> str:
    has_value = keyword not in (Keyword.PENETRATION, Keyword.GUIDED)
    return f"{KEYWORDS[keyword]} {value}" if has_value else KEYWORDS[keyword]


def _named(cards: Iterable[rso.Card], lang: Lang) -> str:
    return ", ".join(f"{card.id} {card.name_in(lang)}" for card in cards)
