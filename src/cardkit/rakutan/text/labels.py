"""Short text for a button or a heading: an action's, and a prompt's."""

from collections.abc import Sequence

from cardkit.core.text import Lang, counted
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.actions import VERBS_WITH_CARD, Action, Verb
from cardkit.rakutan.engine.prompts import Prompt, PromptKind

_ACTIONS = {
    Verb.DRAW: "Draw from the deck",
    Verb.TAKE: "Take {card}",
    Verb.ATTEMPT: "Attempt {card}",
    Verb.ASK: "Ask for help",
    Verb.ALONE: "Go on alone",
    Verb.OFFER: "Offer to help",
    Verb.DECLINE: "Decline to help",
    Verb.ACCEPT: "Accept {offer}",
    Verb.REFUSE: "Refuse {offer}",
    Verb.PLAY: "Play {card}",
    Verb.DONE: "Done",
    Verb.RETAKE: "Retake {card}",
    Verb.DISCARD: "Discard {card}",
    Verb.GIVE: "Give {card}",
}
_PROMPTS = {
    PromptKind.TURN: "draw or attempt a course",
    PromptKind.DRAW: "draw {cards}",
    PromptKind.DISCARD: "discard {cards}",
    PromptKind.GIVE: "give the next player {cards}",
    PromptKind.ASK: "ask for help or go on alone",
    PromptKind.OFFER: "offer help or decline",
    PromptKind.ANSWER: "accept or refuse an offer of help",
    PromptKind.PLAY: "play {cards} face down",
    PromptKind.RETAKE: "choose a failed course to turn face up",
}


def action_label(action: Action, offers: Sequence[int], cards: CardSet, lang: Lang) -> str:
    """An action's label. `offers` are the seats whose offers of help await an answer."""
    card = cards[action.card].name_in(lang) if action.verb in VERBS_WITH_CARD else ""
    offer = f"the help of seat {offers[0]}" if offers else "the help"
    return _ACTIONS[action.verb].format(card=card, offer=offer)


def prompt_label(prompt: Prompt, lang: Lang) -> str:
    """A prompt's label, such as `Pop Quiz: discard 1 card`."""
    if prompt.card is None:
        return request(prompt).capitalize()
    return f"{prompt.card.name_in(lang)}: {request(prompt)}"


def request(prompt: Prompt) -> str:
    """What a prompt asks for, as a command in lower case."""
    cards = counted(prompt.at_most, "card")
    if prompt.at_least == 0:
        cards = f"up to {counted(prompt.at_most, 'more card')}"
    elif prompt.at_least < prompt.at_most:
        cards = f"{prompt.at_least} to {cards}"
    return _PROMPTS[prompt.kind].format(cards=cards)
