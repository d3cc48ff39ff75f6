"""The events of a game, in English."""

from collections.abc import Sequence

from cardkit.core.text import counted, listed
from cardkit.rso.abilities.effects import Place, TurnChange
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card, Character, Support
from cardkit.rso.engine import events
from cardkit.rso.engine.state import SEATS
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.labels import with_one_stop
from cardkit.rso.text.english.phrases import condition_words, zone_words
from cardkit.rso.text.english.rules import ACTS, gain_words, rule_words
from cardkit.rso.text.english.sentences import MOMENTS, standing
from cardkit.rso.text.english.strikes import strike_steps

_PLACES = {
    Place.HAND: "to {}'s hand",
    Place.DISCARD: "to {}'s discard pile",
    Place.TOP: "on top of {}'s deck",
    Place.BOTTOM: "under {}'s deck",
    Place.DECK: "into {}'s deck",
}
_ORIGINS = {
    Zone.PLAY: "from play ",
    Zone.HAND: "from the hand ",
    Zone.DISCARD: "from the discard pile ",
}
_TURN_CHANGES = {
    TurnChange.END_TURN: "ends the turn",
    TurnChange.END_PHASE: "ends the phase",
    TurnChange.EXTRA_BATTLE: "gives this turn two Battle Phases",
    TurnChange.SKIP_BATTLE: "skips this turn's Battle Phase",
}
_ENDINGS: dict[events.Ending, str] = {
    "hp": "loses: no HP",
    "deck-out": "loses: no deck",
    "conceded": "concedes",
}


def log_line(event: events.GameEvent) -> str:
    """One event as a sentence, or a strike as several."""
    who = SEATS[event.seat]
    if isinstance(event, events.InPlayEvent):
        line = _in_play(event, who)
    elif isinstance(event, events.AbilityEvent):
        line = _ability(event, who)
    else:
        line = _cards(event, who) or _points(event, who) or _turn(event, who)
    return with_one_stop(line)


def _numbered(card: Card, copy: int) -> str:
    return card.name if copy == 1 else f"{card.name} #{copy}"


def _is_scene(card: Card) -> bool:
    return isinstance(card, Support) and card.support_type is SupportType.SCENE


def _on_field(who: str, card: Card, copy: int = 1) -> str:
    """A scene is on neither player's field."""
    return f"The scene {card.name}" if _is_scene(card) else f"{who}'s {_numbered(card, copy)}"


def _names(cards: Sequence[Card | None], unseen: str) -> str:
    return listed([card.name for card in cards if card]) if any(cards) else unseen


def _cards(event: events.GameEvent, who: str) -> str | None:
    match event:
        case events.HandDealt(cards=cards):
            return f"{who} draws {_names(cards, 'a hand')}."
        case events.HandReturned(cards=cards):
            return f"{who} shows {_names(cards, 'nothing')} and redraws."
        case events.CardMoved():
            return _moved(event, who)
        case events.CardsSeen(cards=cards, public=public):
            viewers = "Both players see" if public else f"{who} sees"
            return f"{viewers} {_names(cards, counted(len(cards), 'card'))}."
        case events.DeckShuffled():
            return f"{who}'s deck is shuffled."
        case events.EventUsed(card=card):
            return f"{who} uses {card.name}."
        case events.SupportPlayed(card=card):
            return f"{who} plays {card.name}."
        case events.ScenePlaced(card=card):
            return f"{card.name} is the scene."
        case events.NoHost(card=card):
            return f"{card.name if card else 'A card'} has no host, and is not placed."
        case events.ZoneShielded(zone=zone, cause=cause):
            return f"{who}'s {zone_words([zone])} cannot be targeted, because of {cause.name}."
        case events.RuleImposed(card=card, copy=copy, rule=rule):
            subject = _on_field(who, card, copy) if card else f"A card of {who}'s"
            return f"{subject} {rule_words(rule)} until the {rule.until} ends."
    return None


def _moved(event: events.CardMoved, who: str) -> str:
    card, origin, to = event.card, event.origin, event.to
    if origin is Zone.DECK and to is Place.HAND:
        return f"{who} draws {card.name if card else 'a card'}."
    if origin in (Zone.HAND, Zone.DECK) and to is Place.DISCARD:
        return f"{who} discards {_names([card], 'a card')} from the {origin}."
    way = _ORIGINS.get(origin, "") + _PLACES[to].format(who)
    return f"{_names([card], 'A card')} goes {way}."


def _points(event: events.GameEvent, who: str) -> str | None:
    match event:
        case events.SpChanged(amount=0, sp=0):
            return f"{who} has no SP to lose."
        case events.SpChanged(amount=amount, sp=sp):
            return f"{who} {'gains' if amount > 0 else 'loses'} {abs(amount)} SP and has {sp}."
        case events.SpPaid(amount=amount, sp=sp):
            return f"{who} pays {amount} SP and has {sp}."
        case events.HpPaid(amount=amount, hp=hp):
            return f"{who} pays {amount} HP and has {hp}."
        case events.Damaged(amount=amount, hp=hp):
            return f"{who} takes {amount} damage and has {hp} HP."
        case events.Healed(amount=0, hp=hp):
            return f"{who} recovers nothing, as {hp} is full HP."
        case events.Healed(amount=amount, hp=hp):
            return f"{who} recovers {amount} HP and has {hp}."
        case events.HpSet(hp=hp):
            return f"{who}'s HP becomes {hp}."
        case events.DamageChanged(before=before, after=after, causes=causes):
            return f"{who}'s {before} damage becomes {after}, because of {_names(causes, '')}."
        case events.CostAdded(cause=cause):
            return f"{cause.name} adds to what {who} must pay."
    return None


def _turn(event: events.GameEvent, who: str) -> str:
    match event:
        case events.LeaderShown(card=card):
            return f"{who} is led by {card.name}."
        case events.LeaderChanged(card=card, hp=hp):
            return f"{who} is led by {card.name} and has {hp} HP."
        case events.TurnStarted(turn=turn):
            return f"Turn {turn}: {who} attacks."
        case events.TurnChanged(change=change, cause=cause):
            return f"{cause.name} {_TURN_CHANGES[change]}."
        case events.XChosen(x=x):
            return f"X is {x}."
        case events.OptionChosen(number=number):
            return f"{who} chooses option {number}."
        case events.GameLost(reason=reason):
            return f"{who} {_ENDINGS[reason]}."
    raise NotImplementedError(event)


def _in_play(event: events.InPlayEvent, who: str) -> str:
    card, subject = _numbered(event.card, event.copy), _on_field(who, event.card, event.copy)
    match event:
        case events.SpellPlaced(active=active):
            return f"{card} goes on {who}'s field, {'active' if active else 'in reserve'}."
        case events.SupportPlaced(host=host, host_copy=copy):
            return f"{card} goes on {_on_field(who, host, copy)}."
        case events.SpellActivated():
            return f"{subject} becomes active."
        case events.SpellReserved():
            return f"{subject} goes to reserve."
        case events.SpecialUsed():
            return f"{who} uses a special of {card}."
        case events.Attacked():
            return f"{who} attacks with {card}."
        case events.Intercepted():
            return f"{who} intercepts with {card}."
        case events.Substituted():
            return f"{who} battles with {card} instead."
        case events.Struck(strike=strike):
            return f"{subject} strikes. {' '.join(strike_steps(strike))}"
        case events.NumberChanged(attribute=attribute, amount=amount, cause=cause):
            return f"{subject} gets {gain_words(attribute, amount)} from {_cause(event, cause)}."
        case events.RuleApplied(rule=rule, cause=cause):
            return f"{subject} {rule_words(rule)}, because of {_cause(event, cause)}."
        case events.Prevented(act=act, cause=cause):
            return f"{subject} cannot {ACTS[act]}, because of {_cause(event, cause)}."
    raise NotImplementedError(event)


def _cause(event: events.InPlayEvent, cause: Card) -> str:
    if cause != event.card:
        return cause.name
    return "her own passive" if isinstance(cause, Character) else "its own passive"


def _ability(event: events.AbilityEvent, who: str) -> str:
    """A rule or a condition is in quotation marks, since its "you" is the card's player."""
    card = event.card
    subject = f"For {who}, the scene {card.name}" if _is_scene(card) else _on_field(who, card)
    match event:
        case events.Triggered():
            return f"{subject} takes effect."
        case events.GeneralRuleImposed(rule=rule):
            return f'{subject} sets a rule until the {rule.until} ends: "{standing([rule])}".'
        case events.TriggerAdded(until=until):
            return f"{subject} sets up a trigger until the {until} ends."
        case events.EffectDelayed(moment=moment):
            return f"{subject} will act {MOMENTS[moment]}."
        case events.DelayEnded():
            return f"{subject} carries out its delayed effect."
        case events.DelayLapsed(moment=moment):
            return f"{subject} never acts {MOMENTS[moment]}, as the turn is over."
        case events.ConditionFailed(condition=condition):
            return f'{subject} skips an effect, as "{condition_words(condition)}" is false.'
        case events.NoSubject():
            return f"{subject} finds no card to act on."
    raise NotImplementedError(event)
