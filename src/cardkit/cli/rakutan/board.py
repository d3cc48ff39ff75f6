"""A Rakutan view as `play` shows it."""

from collections.abc import Iterable, Iterator

from cardkit import rakutan
from cardkit.cli.shared.piles import pile_lines
from cardkit.core.text import Lang, counted, listed


def card_line(card: rakutan.Card, lang: Lang) -> str:
    """A card's name and values."""
    title = card.name_in(lang)
    match card:
        case rakutan.Course():
            classes = ", ".join([card.kind, *card.departments])
            return f"{title} ({classes}): {counted(card.credits, 'credit')} for {card.cost}"
        case rakutan.Effort():
            return f"{title}: {' or '.join(map(str, card.counts_as))}, {card.points} points"
        case rakutan.Event():
            return f"{title}: {card.description}"
    return title


def board_lines(view: rakutan.View, lang: Lang) -> Iterator[str]:
    """The players, the discards, the markets and the viewer's cards."""
    efforts = counted(view.effort_deck_size, "effort card")
    decks = f"{efforts} and {counted(len(view.course_deck), 'course')} to come"
    yield f"== Term {view.term}, the turn of seat {view.turn}; {decks} =="
    for seat, score in enumerate(rakutan.score(view.results(), options=view.options)):
        department = view.players[seat].department
        yield f"Seat {seat} ({department}): {'; '.join(_facts(view, seat, score, lang))}"
    yield from pile_lines("Discards: ", [view.cards[n].name_in(lang) for n in view.discards])
    groups = {
        "Courses": view.course_market,
        "Market": view.effort_market,
        "Your hand": view.hand,
        "Being attempted": [view.course] if view.course else [],
        "You have put down": view.face_down,
    }
    for title, cards in groups.items():
        if cards:
            yield f"{title}:"
            yield from (f"    {card_line(card, lang)}" for card in cards)


def _facts(view: rakutan.View, seat: int, score: rakutan.Score, lang: Lang) -> Iterator[str]:
    def named(names: Iterable[str]) -> str:
        return listed(view.cards[name].name_in(lang) for name in names)

    player = view.players[seat]
    chips = [entry.course for p in view.players for entry in p.passed if seat in entry.chips]
    if seat in view.conceded:
        yield "conceded"
    yield f"score {score.total}, {counted(player.hand_size, 'card')}"
    if seat in view.helpers:
        yield "helping"
    if player.face_down:
        yield f"{player.face_down} face down"
    for verb, names in [
        ("passed", [entry.course for entry in player.passed]),
        ("failed", player.failed),
        ("chip on", chips),
        ("holds", player.held),
    ]:
        if names:
            yield f"{verb} {named(names)}"
