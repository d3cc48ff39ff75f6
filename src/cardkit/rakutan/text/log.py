"""The log: one line for each event."""

from collections.abc import Sequence

from cardkit.core.arguments import unexpected
from cardkit.core.messages import COMMA, all_of, joined, msg, term
from cardkit.core.text import Lang, Text
from cardkit.rakutan import events
from cardkit.rakutan.cards.card import Card, Department
from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.events import Ending, GameEvent
from cardkit.rakutan.table.scoring import score_items

REASONS = {
    Ending.NO_COURSES: msg("the courses ran out"),
    Ending.NO_EFFORT: msg("the effort cards ran out"),
    Ending.CONCEDED: term("end of a Rakutan game", "conceded"),
}
"""In English, these are the values of `Outcome.reason`."""


def log_line(event: GameEvent, departments: Sequence[Department], lang: Lang) -> str:
    """The wording of an event that is already redacted for its reader."""
    who = [
        msg("Seat {seat} ({department})", seat=seat, department=department)
        for seat, department in enumerate(departments)
    ]
    text = _sentence(event, who, lang)
    return term("Rakutan log", "{sentence}.", sentence=text).text_in(lang)


def _sentence(event: GameEvent, who: Sequence[Text], lang: Lang) -> Text:
    match event:
        case events.Drew(seat, None, cause):
            return _because(cause, msg("{student} draws a card from the deck", student=who[seat]))
        case events.Drew(seat, Card() as card, cause):
            return _because(
                cause, msg("{student} draws {card} from the deck", student=who[seat], card=card)
            )
        case events.Took(seat, card, cause):
            return _because(
                cause, msg("{student} takes {card} from the market", student=who[seat], card=card)
            )
        case events.DrawLost(seat, None):
            return msg("{student} loses the second draw: no card is left", student=who[seat])
        case events.DrawLost(seat, cause):
            return _because(cause, msg("{student} loses the second draw", student=who[seat]))
        case events.EventCardFired(seat, card):
            return msg(
                "{student} sets off {card}: {effects}",
                student=who[seat],
                card=card,
                effects=card.description_in(lang),
            )
        case events.EventCardKept(seat, card):
            return msg(
                "{student} keeps {card}, which will cost a turn", student=who[seat], card=card
            )
        case events.TurnLost(seat, cause):
            return msg("{student} spends the turn discarding {card}", student=who[seat], card=cause)
        case events.Discarded(seat, card, cause):
            return _because(cause, msg("{student} discards {card}", student=who[seat], card=card))
        case events.Gave(seat, None, to, cause):
            return _because(
                cause, msg("{student} hands a card to seat {seat}", student=who[seat], seat=to)
            )
        case events.Gave(seat, Card() as card, to, cause):
            return _because(
                cause,
                msg("{student} hands {card} to seat {seat}", student=who[seat], card=card, seat=to),
            )
        case events.MarketRefreshed(discarded, cause):
            text = _because(cause, msg("The effort market is discarded"))
            return term(
                "Rakutan log", "{sentence}: {cards}", sentence=text, cards=_names(discarded)
            )
        case events.EffectSkipped(seat, do, cause):
            return _skipped(who[seat], do, _name(cause) if cause else msg("the event card"))
        case events.Attempted(seat, course):
            return msg("{student} attempts {course}", student=who[seat], course=course)
        case events.AskedForHelp(seat):
            return msg("{student} asks for help", student=who[seat])
        case events.OfferedHelp(seat):
            return msg("{student} offers to help", student=who[seat])
        case events.DeclinedToHelp(seat):
            return msg("{student} declines", student=who[seat])
        case events.OfferAccepted(seat, helper):
            return msg("{student} accepts the help of seat {seat}", student=who[seat], seat=helper)
        case events.OfferRefused(seat, helper):
            return msg("{student} refuses the help of seat {seat}", student=who[seat], seat=helper)
        case events.PutDown(seat, None):
            return msg("{student} puts a card face down", student=who[seat])
        case events.PutDown(seat, Card() as card):
            return msg("{student} puts {card} face down", student=who[seat], card=card)
        case events.Revealed(seat, cards):
            return msg("{student} reveals {cards}", student=who[seat], cards=_names(cards))
        case events.CountedAs(card, use):
            return msg("{card} counts as {effort}", card=card, effort=use.text_in(lang))
        case events.AttemptSettled(attempt=attempt):
            return term(
                "Rakutan log",
                "{course}: {verdict}",
                course=attempt.course,
                verdict=attempt.verdict_in(lang),
            )
        case events.AttemptAbandoned(course=course):
            return msg(
                "The attempt at {course} is abandoned, and its cards go back to their hands",
                course=course,
            )
        case events.Retook(seat, course):
            return msg(
                "{student} turns {course} face up with Retake", student=who[seat], course=course
            )
        case events.RetakeSkipped(seat, cause):
            return msg(
                "{student} has no failed course that {card} can turn face up",
                student=who[seat],
                card=cause,
            )
        case events.ScoreChanged(seat):
            return _gain(event, who[seat])
        case events.SecondTermBegan(ending):
            return msg("The second term begins: {reason}", reason=REASONS[ending])
        case events.Conceded(seat):
            return msg("{student} concedes", student=who[seat])
        case events.GameEnded(Ending.CONCEDED):
            return msg("The game ends: one player is left")
        case events.GameEnded(ending):
            return term("Rakutan log", "The game ends: {reason}", reason=REASONS[ending])
        case events.Scored(seat, score):
            return msg("{student} scores {score}", student=who[seat], score=score.text_in(lang))
    raise unexpected(event, "event", msg("one of this game's events"))


def _because(cause: Card | None, sentence: Text) -> Text:
    if cause is None:
        return sentence
    return term("Rakutan log", "{sentence}, because of {card}", sentence=sentence, card=cause)


def _skipped(student: Text, do: Do, card: Text) -> Text:
    return {
        Do.DRAW: msg("{student} has no card left to draw for {card}", student=student, card=card),
        Do.DISCARD: msg("{student} has no card to discard for {card}", student=student, card=card),
        Do.GIVE: msg("{student} has no card to hand on for {card}", student=student, card=card),
        Do.END_TURN: msg(
            "{student} has no second draw to lose for {card}", student=student, card=card
        ),
    }[do]


def _name(card: Card) -> Text:
    return term("Rakutan log", "{card}", card=card)


def _names(cards: Sequence[Card]) -> Text:
    return _listed([_name(card) for card in cards]) if cards else term("cards", "nothing")


def _listed(items: Sequence[Text]) -> Text:
    """`all_of`, for a list in which Japanese has only commas."""
    *others, last = items
    if not others:
        return last
    return term("Rakutan log", "{others} and {last}", others=joined(others, COMMA), last=last)


def _gain(event: events.ScoreChanged, student: Text) -> Text:
    amounts = event.credits, event.specialist_bonus, event.credit_maniac
    gains = all_of(
        item for item, amount in zip(score_items(*amounts), amounts, strict=True) if amount
    )
    values: dict[str, Text] = {
        "student": student,
        "gains": gains,
        "course": event.course,
        "kind": event.standing.wording,
    }
    if event.by_chip:
        return msg("{student} gains {gains} from the chip on {course} ({kind})", **values)
    return msg("{student} gains {gains} from {course} ({kind})", **values)
