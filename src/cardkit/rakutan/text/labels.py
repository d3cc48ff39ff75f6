"""Short text for a button or a heading: an action's, and a prompt's."""

from collections.abc import Sequence

from cardkit.core.messages import joined, msg, plural, term
from cardkit.core.text import Lang, Text, translate
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.actions import VERBS_WITH_CARD, Action, Verb
from cardkit.rakutan.engine.prompts import Prompt, PromptKind

_ACTIONS = {
    Verb.DRAW: term("Rakutan action", "Draw from the deck"),
    Verb.ASK: term("Rakutan action", "Ask for help"),
    Verb.ALONE: term("Rakutan action", "Go on alone"),
    Verb.OFFER: term("Rakutan action", "Offer to help"),
    Verb.DECLINE: term("Rakutan action", "Decline to help"),
    Verb.ACCEPT: term("Rakutan action", "Accept the help"),
    Verb.REFUSE: term("Rakutan action", "Refuse the help"),
    Verb.DONE: term("Rakutan action", "Done"),
}
_REQUESTS = {
    PromptKind.TURN: msg("draw or attempt a course"),
    PromptKind.ASK: msg("ask for help or go on alone"),
    PromptKind.OFFER: msg("offer help or decline"),
    PromptKind.ANSWER: msg("accept or refuse an offer of help"),
    PromptKind.RETAKE: msg("choose a failed course to turn face up"),
}


def action_label(action: Action, offers: Sequence[int], cards: CardSet) -> Text:
    """An action's label. `offers` are the seats whose offers of help await an answer."""
    if action.verb in VERBS_WITH_CARD:
        card = cards[action.card]
        return {
            Verb.TAKE: term("Rakutan action", "Take {card}", card=card),
            Verb.ATTEMPT: term("Rakutan action", "Attempt {card}", card=card),
            Verb.PLAY: term("Rakutan action", "Play {card}", card=card),
            Verb.RETAKE: term("Rakutan action", "Retake {card}", card=card),
            Verb.DISCARD: term("Rakutan action", "Discard {card}", card=card),
            Verb.GIVE: term("Rakutan action", "Give {card}", card=card),
        }[action.verb]
    if offers and action.verb is Verb.ACCEPT:
        return msg("Accept the help of seat {seat}", seat=offers[0])
    if offers and action.verb is Verb.REFUSE:
        return msg("Refuse the help of seat {seat}", seat=offers[0])
    return _ACTIONS[action.verb]


def prompt_label(prompt: Prompt, lang: Lang) -> str:
    """A prompt's label, such as `Pop Quiz: discard 1 card`."""
    if prompt.card is None:
        return translate(request(prompt), lang).capitalize()
    return joined([prompt.card, request(prompt)], ": ").text_in(lang)


def request(prompt: Prompt) -> Text:
    """What a prompt asks for, as a command in lower case."""
    if prompt.kind in _REQUESTS:
        return _REQUESTS[prompt.kind]
    least, most = prompt.at_least, prompt.at_most
    match prompt.kind:
        case PromptKind.DRAW:
            return plural("draw {count} card", "draw {count} cards", most)
        case PromptKind.DISCARD:
            return plural("discard {count} card", "discard {count} cards", most)
        case PromptKind.GIVE:
            return plural(
                "give the next player {count} card", "give the next player {count} cards", most
            )
    if least == 0:
        return plural(
            "play up to {count} more card face down",
            "play up to {count} more cards face down",
            most,
        )
    if least < most:
        return msg("play {least} to {most} cards face down", least=least, most=most)
    return plural("play {count} card face down", "play {count} cards face down", most)
