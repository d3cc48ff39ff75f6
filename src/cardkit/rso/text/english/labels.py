"""Actions and prompts as short English for buttons and headings."""

import re

from cardkit.core.text import Lang, counted
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card
from cardkit.rso.engine import battles
from cardkit.rso.engine.actions import LEADER, Action, Verb
from cardkit.rso.engine.prompts import Prompt, PromptKind
from cardkit.rso.engine.scripts import ModesStep
from cardkit.rso.engine.state import State
from cardkit.rso.text.english.phrases import zone_words
from cardkit.rso.text.english.sentences import steps

_VERBS = {
    Verb.MULLIGAN: "Redraw this hand",
    Verb.USE: "Use {card}",
    Verb.SPECIAL: "Use a special of {card}",
    Verb.ATTACK: "Attack with {card}",
    Verb.INTERCEPT: "Intercept with {card}",
    Verb.PLACE: "Place {card}",
    Verb.ACTIVATE: "Activate {card}",
    Verb.PLAY: "Play {card}",
    Verb.CHOOSE: "Choose {card}",
    Verb.X: "X = {number}",
    Verb.DESIGNATION: "Choose {word}",
    Verb.RESOLVE: "Resolve {card}",
}
_NUMBERED = {
    Verb.SPECIAL: "Use special {number} of {card}",
    Verb.RESOLVE: "Resolve effect {number} of {card}",
}
_MOVES = {
    Place.HAND: "Put {card} into the hand",
    Place.DISCARD: "Discard {card}",
    Place.TOP: "Put {card} on top of the deck",
    Place.BOTTOM: "Put {card} under the deck",
    Place.DECK: "Shuffle {card} into the deck",
}
_PASSES: dict[PromptKind | None, str] = {
    PromptKind.MULLIGAN: "Keep this hand",
    PromptKind.ATTACK: "Do not attack",
    PromptKind.INTERCEPT: "Do not intercept",
    PromptKind.DODGE: "Do not dodge",
    PromptKind.PREPARATION: "End the phase",
    PromptKind.CARDS: "Stop choosing",
}
_PROMPTS = {
    PromptKind.MULLIGAN: "Keep your opening hand?",
    PromptKind.WINDOW: "Use an event or a special?",
    PromptKind.ATTACK: "Attack with a spell?",
    PromptKind.INTERCEPT: "Intercept {card}?",
    PromptKind.DODGE: "Dodge {card}?",
    PromptKind.PREPARATION: "Place a spell, activate spells or play supports?",
    PromptKind.CARDS: "Choose {cards} for {card}.",
    PromptKind.PAYMENT: "Choose {cards} to pay for {card}.",
    PromptKind.HAND_LIMIT: "Discard {cards}, down to the hand limit.",
    PromptKind.HOST: "Choose where {card} goes.",
    PromptKind.OPTION: "Choose {effects} of {card}.",
    PromptKind.X: "Choose X for {card}.",
    PromptKind.DESIGNATION: "Choose a designation for {card}.",
    PromptKind.CARD_ORDER: "Order the cards for {card}, the highest first.",
    PromptKind.EFFECT_ORDER: "Choose which effect goes next.",
}


def with_one_stop(sentence: str) -> str:
    """Drop the full stop after a card's name that ends in `!` or `?`."""
    return re.sub(r"(?<=[!?])\.$", "", sentence)


def prompt_label(prompt: Prompt, lang: Lang) -> str:
    """What a prompt asks."""
    least, most = prompt.at_least, prompt.at_most
    cards = counted(most, "card")
    if least < most:
        cards = f"{least} to {cards}" if least else f"up to {cards}"
    card = prompt.card.name_in(lang) if prompt.card else "the attack"
    if not most:
        return with_one_stop(f"There is no card to choose for {card}.")
    form = _PROMPTS[prompt.kind]
    return with_one_stop(form.format(card=card, cards=cards, effects=counted(most, "effect")))


def action_label(state: State, action: Action, card: Card | None, lang: Lang) -> str:
    """An action, as the player who must decide would read it. `card` is the one that it names."""
    question = state.question
    kind = question.kind if question else None
    if action.verb is Verb.PASS:
        return _PASSES.get(kind, "Pass")
    if action.verb is Verb.DODGE:
        is_asked = question and kind is PromptKind.DODGE
        price = battles.fighter(state, question.seat, None).bv if question and is_asked else None
        return "Dodge" if price is None else f"Dodge for {price} SP"
    if action.verb is Verb.OPTION:
        return (
            _option(state, action.number or 0) if kind is PromptKind.OPTION else "Choose an option"
        )
    form = _VERBS[action.verb]
    if action.to in _MOVES:
        form = _MOVES[action.to]
    elif action.number:
        form = _NUMBERED.get(action.verb, form)
    return form.format(card=_card(action, card, lang), number=action.number, word=action.word)


def _card(action: Action, card: Card | None, lang: Lang) -> str:
    if action.card == LEADER:
        return "the opposing leader" if action.theirs else "your leader"
    name = card.name_in(lang) if card else action.card or "a card"
    name = name if action.copy == 1 else f"{name} #{action.copy}"
    if action.zone is Zone.DECK and action.to in (Place.TOP, Place.BOTTOM, Place.DECK):
        return name
    if action.zone:
        return f"{name} from {'their' if action.theirs else 'your'} {zone_words([action.zone])}"
    return f"their {name}" if action.theirs else name


def _option(state: State, number: int) -> str:
    step = state.frames[-1].todo[0]
    assert isinstance(step, ModesStep)
    options = step.effect.options
    if not 1 <= number <= len(options):
        return f"Option {number}"
    return f"Option {number}: {', then '.join(steps(options[number - 1].do))}"
