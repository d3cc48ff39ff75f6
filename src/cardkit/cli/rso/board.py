"""An RSO view as `play` shows it."""

from collections.abc import Iterable, Iterator

from cardkit import rso
from cardkit.cli.columns import padded
from cardkit.cli.phrases import noted
from cardkit.cli.shared.piles import pile_lines
from cardkit.core.messages import COMMA, joined, msg, term
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.abilities.terms import Keyword
from cardkit.rso.cards.card import levels_wording
from cardkit.rso.engine.state import SEATS
from cardkit.rso.words import KEYWORDS, KINDS, PHASES, SPELL_TYPES

_TITLE_WIDTH = 9
_FILLER = term("kind", "filler")


def board_lines(view: rso.View, lang: Lang) -> Iterator[Text]:
    """Both sides, the viewer's last, and the viewer's hand."""
    yield _heading(view)
    if view.scene:
        yield term("board", "Scene: {card}", card=_named([view.scene]))
    for seat in (0, 1) if view.seat else (1, 0):
        yield from _side(SEATS[seat], view.players[seat], lang)
    for card in filter(None, view.me.hand):
        notes = joined([KINDS.get(card.kind, _FILLER), _cost(card)], COMMA)
        yield _title(term("board", "in hand"), lang) + translate(noted(_named([card]), notes), lang)
    if shown := list(filter(None, view.opponent.hand)):
        yield term("board", "Seen in their hand: {cards}", cards=_named(shown))
    if view.resolving:
        text = " ".join(rso.describe(view.resolving, lang=lang).splitlines())
        yield term("board", "Resolving {card}: {text}", card=_named([view.resolving]), text=text)


def _heading(view: rso.View) -> Text:
    if view.attacker is None:
        return msg("== Opening hands ==")
    turn, who = view.turn, SEATS[view.attacker]
    if not view.phase:
        return msg("== Turn {turn}: {who} attacks ==", turn=turn, who=who)
    return msg(
        "== Turn {turn}: {who} attacks, {phase} ==", turn=turn, who=who, phase=PHASES[view.phase]
    )


def _side(name: str, side: rso.Player, lang: Lang) -> Iterator[Text]:
    piles = msg(
        "hand {hand}, deck {deck}, discard {discard}",
        hand=len(side.hand),
        deck=len(side.deck),
        discard=len(side.discard),
    )
    if side.leader is None:
        yield joined([name, piles], ": ")
        return
    yield joined([name, noted(_named([side.leader]), levels_wording(side.levels))], ": ")
    numbers = msg(
        "HP {hp}/{full}, SP {sp}, EV {ev}, BV {bv}; {piles}",
        hp=side.hp,
        full=side.leader.hp,
        sp=side.sp,
        ev=side.ev,
        bv="-" if side.bv is None else side.bv,
        piles=piles,
    )
    yield "    " + translate(numbers, lang)
    discards = (translate(_named([card]), lang) for card in side.discard)
    yield from pile_lines(_title(term("board", "discard"), lang), discards, lang)
    if side.supports:
        supports = _named(support.card for support in side.supports)
        yield _title(term("board", "on leader"), lang) + translate(supports, lang)
    for spell in side.spells:
        status = term("board", "active") if spell.active else term("board", "reserve")
        title = _title(term("board", "BATTLING") if spell.battling else status, lang)
        values = joined([f"{spell.av}/{spell.iv}/{spell.hv}", SPELL_TYPES[spell.spell_type]], " ")
        notes: list[Text] = [values, _cost(spell.card)]
        notes += [_keyword(Keyword(word), n) for word, n in spell.keywords.items()]
        notes += [term("board", "with {support}", support=_named([s.card])) for s in spell.supports]
        card = joined([_named([spell.card]), f" #{spell.copy}" if spell.copy > 1 else ""], "")
        yield title + translate(noted(card, joined(notes, COMMA)), lang)


def _title(title: Text, lang: Lang) -> str:
    """The start of a row of a side, up to its cards."""
    return f"    {padded(translate(title, lang), _TITLE_WIDTH)} "


def _cost(card: rso.DeckCard) -> Text:
    return term("board", "{cost} SP", cost=card.cost)


def _keyword(keyword: Keyword, value: int) -> Text:
    if keyword in (Keyword.PENETRATION, Keyword.GUIDED):
        return KEYWORDS[keyword]
    return term("board", "{keyword} {value}", keyword=KEYWORDS[keyword], value=value)


def _named(cards: Iterable[rso.Card]) -> Text:
    return joined((joined([card.id, card], " ") for card in cards), COMMA)
