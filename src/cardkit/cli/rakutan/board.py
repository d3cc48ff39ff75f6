"""A Rakutan view as `play` shows it."""

from collections.abc import Iterable, Iterator

from cardkit import rakutan
from cardkit.cli.shared.piles import pile_lines
from cardkit.core.messages import COMMA, all_of, joined, msg, plural, term
from cardkit.core.text import Lang, Text, translate

_BETWEEN_FACTS = term("between the facts of a board", "; ")


def ways_of(card: rakutan.Effort, lang: Lang) -> str:
    """What an effort card can count as."""
    ways = (way.text_in(lang) for way in card.counts_as)
    return joined(ways, term("between ways", " or ")).text_in(lang)


def card_line(card: rakutan.Card, cards: rakutan.CardSet, lang: Lang) -> Text:
    """A card's name and values."""
    match card:
        case rakutan.Course():
            classes = [card.kind.wording, *(cards[name] for name in card.departments)]
            return plural(
                "{course} ({classes}): {count} credit for {cost}",
                "{course} ({classes}): {count} credits for {cost}",
                card.credits,
                course=card,
                classes=joined(classes, COMMA),
                cost=card.cost.text_in(lang),
            )
        case rakutan.Effort():
            ways = ways_of(card, lang)
            return msg("{card}: {ways}, {points} points", card=card, ways=ways, points=card.points)
        case rakutan.Event():
            return joined([card, card.description_in(lang)], ": ")
    return card


def board_lines(view: rakutan.View, lang: Lang) -> Iterator[Text]:
    """The players, the discards, the markets and the viewer's cards."""
    yield msg(
        "== Term {term}, the turn of seat {seat}; {efforts} and {courses} to come ==",
        term=term("first term", "1") if view.term == 1 else term("second term", "2"),
        seat=view.turn,
        efforts=plural("{count} effort card", "{count} effort cards", view.effort_deck_size),
        courses=plural("{count} course", "{count} courses", len(view.course_deck)),
    )
    for seat, score in enumerate(rakutan.score(view.results(), options=view.options)):
        department = view.cards[view.players[seat].department]
        who = msg("Seat {seat} ({department})", seat=seat, department=department)
        yield joined([who, joined(_facts(view, seat, score), _BETWEEN_FACTS)], ": ")
    discards = [view.cards[name].name_in(lang) for name in view.discards]
    yield from pile_lines(translate(term("board", "Discards: "), lang), discards, lang)
    groups = {
        term("board", "Courses:"): view.course_market,
        term("board", "Market:"): view.effort_market,
        term("board", "Your hand:"): view.hand,
        term("board", "Being attempted:"): [view.course] if view.course else [],
        term("board", "You have put down:"): view.face_down,
    }
    for title, cards in groups.items():
        if cards:
            yield title
            yield from ("    " + translate(card_line(c, view.cards, lang), lang) for c in cards)


def _facts(view: rakutan.View, seat: int, score: rakutan.Score) -> Iterator[Text]:
    def named(names: Iterable[str]) -> Text:
        return all_of(view.cards[name] for name in names)

    player = view.players[seat]
    chips = [entry.course for p in view.players for entry in p.passed if seat in entry.chips]
    if seat in view.conceded:
        yield term("board", "conceded")
    yield plural(
        "score {score}, {count} card",
        "score {score}, {count} cards",
        player.hand_size,
        score=score.total,
    )
    if seat in view.helpers:
        yield term("board", "helping")
    if player.face_down:
        yield term("board", "{count} face down", count=player.face_down)
    if player.passed:
        yield term("board", "passed {courses}", courses=named(e.course for e in player.passed))
    if player.failed:
        yield term("board", "failed {courses}", courses=named(player.failed))
    if chips:
        yield term("board", "chip on {courses}", courses=named(chips))
    if player.held:
        yield term("board", "holds {cards}", cards=named(player.held))
