"""Actions and prompts as short text for buttons and headings."""

from cardkit.core.messages import msg, plural, term
from cardkit.core.text import Text
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine import battles
from cardkit.rso.engine.actions import LEADER, Action, Verb
from cardkit.rso.engine.prompts import Prompt, PromptKind
from cardkit.rso.engine.scripts import ModesStep
from cardkit.rso.engine.state import State
from cardkit.rso.text.mentions import named, with_one_stop
from cardkit.rso.text.quotes import Quotes, designation
from cardkit.rso.words import ZONES

_PASSES: dict[PromptKind | None, Text] = {
    PromptKind.MULLIGAN: term("action", "Keep this hand"),
    PromptKind.ATTACK: term("action", "Do not attack"),
    PromptKind.INTERCEPT: term("action", "Do not intercept"),
    PromptKind.DODGE: term("action", "Do not dodge"),
    PromptKind.PREPARATION: term("action", "End the phase"),
    PromptKind.CARDS: term("action", "Stop choosing"),
}


def prompt_label(prompt: Prompt) -> Text:
    """What a prompt asks."""
    card = named(prompt.card) if prompt.card else msg("the attack")
    if not prompt.at_most:
        return with_one_stop(msg("There is no card to choose for {card}.", card=card))
    return with_one_stop(_questions(card, prompt.at_least, prompt.at_most)[prompt.kind])


def _questions(card: Text, least: int, most: int) -> dict[PromptKind, Text]:
    cards = _how_many(least, most)
    return {
        PromptKind.MULLIGAN: msg("Keep your opening hand?"),
        PromptKind.WINDOW: msg("Use an event or a special?"),
        PromptKind.ATTACK: msg("Attack with a spell?"),
        PromptKind.INTERCEPT: msg("Intercept {card}?", card=card),
        PromptKind.DODGE: msg("Dodge {card}?", card=card),
        PromptKind.PREPARATION: msg("Place a spell, activate spells or play supports?"),
        PromptKind.CARDS: msg("Choose {cards} for {card}.", cards=cards, card=card),
        PromptKind.PAYMENT: msg("Choose {cards} to pay for {card}.", cards=cards, card=card),
        PromptKind.HAND_LIMIT: msg("Discard {cards}, down to the hand limit.", cards=cards),
        PromptKind.HOST: msg("Choose where {card} goes.", card=card),
        PromptKind.OPTION: plural(
            "Choose {count} effect of {card}.", "Choose {count} effects of {card}.", most, card=card
        ),
        PromptKind.X: msg("Choose X for {card}.", card=card),
        PromptKind.DESIGNATION: msg("Choose a designation for {card}.", card=card),
        PromptKind.CARD_ORDER: msg("Order the cards for {card}, the highest first.", card=card),
        PromptKind.EFFECT_ORDER: msg("Choose which effect goes next."),
    }


def _how_many(least: int, most: int) -> Text:
    if least >= most:
        return plural("{count} card", "{count} cards", most)
    if least:
        return plural("{least} to {count} card", "{least} to {count} cards", most, least=least)
    return plural("up to {count} card", "up to {count} cards", most)


def card_of(action: Action, pool: Pool) -> Card | None:
    """The card that an action names, if the pool has it."""
    return pool.names.ids.get(action.card) if action.card else None


def action_label(state: State, action: Action, card: Card | None, pool: Pool) -> Text:
    """An action, as the player who must decide would read it. `card` is the one that it names."""
    question = state.question
    match action.verb, question and question.kind:
        case Verb.PASS, kind if kind in _PASSES:
            return _PASSES[kind]
        case Verb.DODGE, PromptKind.DODGE if question:
            if (price := battles.fighter(state, question.seat, None).bv) is not None:
                return term("action", "Dodge for {price} SP", price=price)
        case Verb.OPTION, PromptKind.OPTION:
            frame, number = state.frames[-1], action.number or 0
            step = frame.todo[0]
            assert isinstance(step, ModesStep)
            if 1 <= number <= len(options := step.effect.options):
                effect = Quotes(frame.source.card, pool).effects(options[number - 1].do)
                return term("action", "Option {number}: {effect}", number=number, effect=effect)
    return plain_label(action, card)


def plain_label(action: Action, named_card: Card | None) -> Text:
    """An action, whatever the game asks."""
    card, number = _card(action, named_card), action.number or 0
    if action.to in (moves := _moves(card)):
        return moves[action.to]
    if number and action.verb is Verb.SPECIAL:
        return term("action", "Use special {number} of {card}", number=number, card=card)
    if number and action.verb is Verb.RESOLVE:
        return term("action", "Resolve effect {number} of {card}", number=number, card=card)
    return {
        Verb.PASS: term("action", "Pass"),
        Verb.MULLIGAN: term("action", "Redraw this hand"),
        Verb.USE: term("action", "Use {card}", card=card),
        Verb.SPECIAL: term("action", "Use a special of {card}", card=card),
        Verb.ATTACK: term("action", "Attack with {card}", card=card),
        Verb.INTERCEPT: term("action", "Intercept with {card}", card=card),
        Verb.DODGE: term("action", "Dodge"),
        Verb.PLACE: term("action", "Place {card}", card=card),
        Verb.ACTIVATE: term("action", "Activate {card}", card=card),
        Verb.PLAY: term("action", "Play {card}", card=card),
        Verb.CHOOSE: term("action", "Choose {card}", card=card),
        Verb.OPTION: term("action", "Option {number}", number=number),
        Verb.X: term("action", "X = {number}", number=number),
        Verb.DESIGNATION: term("action", "Choose {word}", word=designation(action.word or "")),
        Verb.RESOLVE: term("action", "Resolve {card}", card=card),
    }[action.verb]


def _moves(card: Text) -> dict[Place | None, Text]:
    return {
        Place.HAND: term("action", "Put {card} into the hand", card=card),
        Place.DISCARD: term("action", "Discard {card}", card=card),
        Place.TOP: term("action", "Put {card} on top of the deck", card=card),
        Place.BOTTOM: term("action", "Put {card} under the deck", card=card),
        Place.DECK: term("action", "Shuffle {card} into the deck", card=card),
    }


def _card(action: Action, card: Card | None) -> Text:
    if action.card == LEADER:
        return msg("the opposing leader") if action.theirs else msg("your leader")
    name = named(card or action.card, action.copy) if action.card else msg("a card")
    if action.zone is Zone.DECK and action.to in (Place.TOP, Place.BOTTOM, Place.DECK):
        return name
    if action.zone and action.theirs:
        return msg("{card} from their {zone}", card=name, zone=ZONES[action.zone])
    if action.zone:
        return msg("{card} from your {zone}", card=name, zone=ZONES[action.zone])
    return msg("their {card}", card=name) if action.theirs else name
