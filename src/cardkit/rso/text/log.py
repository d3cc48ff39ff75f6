"""The events of a game, in words."""

from collections.abc import Sequence

from cardkit.core.messages import all_of, msg, plural, term
from cardkit.core.text import Text
from cardkit.rso.abilities.effects import Act, Moment, Place, TurnChange
from cardkit.rso.abilities.terms import Attribute, Keyword, Span, Zone
from cardkit.rso.cards.card import Card, Character, Support
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine import events
from cardkit.rso.engine.state import SEATS
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.mentions import named, paragraph, with_one_stop
from cardkit.rso.text.quotes import Quotes
from cardkit.rso.text.strikes import strike_steps
from cardkit.rso.words import KEYWORDS, STATS, ZONES

_SPANS = {Span.PHASE: term("span", "phase"), Span.TURN: term("span", "turn")}
_MOMENTS = {
    Moment.PHASE_END: msg("the end of the phase"),
    Moment.BATTLE_START: msg("the start of this turn's Battle Phase"),
    Moment.BATTLE_END: msg("the end of this turn's Battle Phase"),
    Moment.PREPARATION_START: msg("the start of this turn's Preparation Phase"),
    Moment.PREPARATION_END: msg("the end of this turn's Preparation Phase"),
    Moment.TURN_END: msg("the end of the turn"),
}
_ORIGINS = {
    Zone.PLAY: term("where a card comes from", "play"),
    Zone.HAND: term("where a card comes from", "the hand"),
    Zone.DISCARD: term("where a card comes from", "the discard pile"),
}


def log_line(event: events.GameEvent, pool: Pool) -> Text:
    """One event as a sentence, or a strike as several."""
    who = SEATS[event.seat]
    if isinstance(event, events.InPlayEvent):
        line = _in_play(event, who, pool)
    elif isinstance(event, events.AbilityEvent):
        line = _ability(event, who, pool)
    else:
        line = _cards(event, who, pool) or _points(event, who) or _turn(event, who)
    return with_one_stop(line)


def _loss(who: str, reason: events.Ending) -> Text:
    return {
        "hp": msg("{who} loses: no HP.", who=who),
        "deck-out": msg("{who} loses: no deck.", who=who),
        "conceded": msg("{who} concedes.", who=who),
    }[reason]


def _is_scene(card: Card) -> bool:
    return isinstance(card, Support) and card.support_type is SupportType.SCENE


def _on_field(who: str, card: Card, copy: int = 1) -> Text:
    """A scene is on neither player's field."""
    if _is_scene(card):
        return msg("The scene {card}", card=named(card))
    return msg("{who}'s {card}", who=who, card=named(card, copy))


def _names(cards: Sequence[Card | None], unseen: Text) -> Text:
    return all_of(named(card) for card in cards if card) if any(cards) else unseen


def _cards(event: events.GameEvent, who: str, pool: Pool) -> Text | None:
    match event:
        case events.HandDealt(cards=cards):
            drawn = _names(cards, term("cards that are drawn", "a hand"))
            return msg("{who} draws {cards}.", who=who, cards=drawn)
        case events.HandReturned(cards=cards):
            shown = _names(cards, plural("{count} card", "{count} cards", 0))
            return msg("{who} shows {cards} and redraws.", who=who, cards=shown)
        case events.CardMoved():
            return _moved(event, who)
        case events.CardsSeen(cards=cards, public=public):
            seen = _names(cards, plural("{count} card", "{count} cards", len(cards)))
            if public:
                return msg("Both players see {cards}.", cards=seen)
            return msg("{who} sees {cards}.", who=who, cards=seen)
        case events.DeckShuffled():
            return msg("{who}'s deck is shuffled.", who=who)
        case events.EventUsed(card=card):
            return msg("{who} uses {card}.", who=who, card=named(card))
        case events.SupportPlayed(card=card):
            return msg("{who} plays {card}.", who=who, card=named(card))
        case events.ScenePlaced(card=card):
            return msg("{card} is the scene.", card=named(card))
        case events.NoHost(card=card):
            support = _names([card], term("unseen", "A card"))
            return msg("{card} has no host, and is not placed.", card=support)
        case events.ZoneShielded(zone=zone, cause=cause):
            return msg(
                "{who}'s {zone} cannot be targeted, because of {cause}.",
                who=who,
                zone=ZONES[zone],
                cause=named(cause),
            )
        case events.RuleImposed(card=card, copy=copy, rule=rule, cause=cause):
            subject = _on_field(who, card, copy) if card else msg("A card of {who}'s", who=who)
            clause = Quotes(cause, pool).rule_on(subject, card, rule)
            return msg("{rule} until the {span} ends.", rule=clause, span=_SPANS[rule.until])
    return None


def _moved(event: events.CardMoved, who: str) -> Text:
    origin, to = event.origin, event.to
    card = _names([event.card], term("unseen", "a card"))
    if origin is Zone.DECK and to is Place.HAND:
        return msg("{who} draws {cards}.", who=who, cards=card)
    if origin in (Zone.HAND, Zone.DECK) and to is Place.DISCARD:
        return msg("{who} discards {card} from the {zone}.", who=who, card=card, zone=ZONES[origin])
    card = _names([event.card], term("unseen", "A card"))
    if origin in _ORIGINS:
        return _moves_from(card, _ORIGINS[origin], who)[to]
    return {
        Place.HAND: msg("{card} goes to {who}'s hand.", card=card, who=who),
        Place.DISCARD: msg("{card} goes to {who}'s discard pile.", card=card, who=who),
        Place.TOP: msg("{card} goes on top of {who}'s deck.", card=card, who=who),
        Place.BOTTOM: msg("{card} goes under {who}'s deck.", card=card, who=who),
        Place.DECK: msg("{card} goes into {who}'s deck.", card=card, who=who),
    }[to]


def _moves_from(card: Text, zone: Text, who: str) -> dict[Place, Text]:
    values = {"card": card, "zone": zone, "who": who}
    return {
        Place.HAND: msg("{card} goes from {zone} to {who}'s hand.", **values),
        Place.DISCARD: msg("{card} goes from {zone} to {who}'s discard pile.", **values),
        Place.TOP: msg("{card} goes from {zone} on top of {who}'s deck.", **values),
        Place.BOTTOM: msg("{card} goes from {zone} under {who}'s deck.", **values),
        Place.DECK: msg("{card} goes from {zone} into {who}'s deck.", **values),
    }


def _points(event: events.GameEvent, who: str) -> Text | None:
    match event:
        case events.SpChanged(amount=0, sp=0):
            return msg("{who} has no SP to lose.", who=who)
        case events.SpChanged(amount=n, sp=sp) if n > 0:
            return msg("{who} gains {amount} SP and has {sp}.", who=who, amount=n, sp=sp)
        case events.SpChanged(amount=n, sp=sp):
            return msg("{who} loses {amount} SP and has {sp}.", who=who, amount=-n, sp=sp)
        case events.SpPaid(amount=n, sp=sp):
            return msg("{who} pays {amount} SP and has {sp}.", who=who, amount=n, sp=sp)
        case events.HpPaid(amount=n, hp=hp):
            return msg("{who} pays {amount} HP and has {hp}.", who=who, amount=n, hp=hp)
        case events.Damaged(amount=n, hp=hp):
            return msg("{who} takes {amount} damage and has {hp} HP.", who=who, amount=n, hp=hp)
        case events.Healed(amount=0, hp=hp):
            return msg("{who} recovers nothing, as {hp} is full HP.", who=who, hp=hp)
        case events.Healed(amount=n, hp=hp):
            return msg("{who} recovers {amount} HP and has {hp}.", who=who, amount=n, hp=hp)
        case events.HpSet(hp=hp):
            return msg("{who}'s HP becomes {hp}.", who=who, hp=hp)
        case events.DamageChanged(before=before, after=after, causes=causes):
            return msg(
                "{who}'s {before} damage becomes {after}, because of {causes}.",
                who=who,
                before=before,
                after=after,
                causes=_names(causes, msg("a card")),
            )
        case events.CostAdded(cause=cause):
            return msg("{cause} adds to what {who} must pay.", cause=named(cause), who=who)
    return None


def _turn(event: events.GameEvent, who: str) -> Text:
    match event:
        case events.LeaderShown(card=card):
            return msg("{who} is led by {card}.", who=who, card=named(card))
        case events.LeaderChanged(card=card, hp=hp):
            return msg("{who} is led by {card} and has {hp} HP.", who=who, card=named(card), hp=hp)
        case events.TurnStarted(turn=turn):
            return msg("Turn {turn}: {who} attacks.", turn=turn, who=who)
        case events.TurnChanged(change=change, cause=cause):
            return _turn_changes(named(cause))[change]
        case events.XChosen(x=x):
            return msg("X is {x}.", x=x)
        case events.OptionChosen(number=number):
            return msg("{who} chooses option {number}.", who=who, number=number)
        case events.GameLost(reason=reason):
            return _loss(who, reason)
    raise NotImplementedError(event)


def _turn_changes(cause: Text) -> dict[TurnChange, Text]:
    return {
        TurnChange.END_TURN: msg("{cause} ends the turn.", cause=cause),
        TurnChange.END_PHASE: msg("{cause} ends the phase.", cause=cause),
        TurnChange.EXTRA_BATTLE: msg("{cause} gives this turn two Battle Phases.", cause=cause),
        TurnChange.SKIP_BATTLE: msg("{cause} skips this turn's Battle Phase.", cause=cause),
    }


def _in_play(event: events.InPlayEvent, who: str, pool: Pool) -> Text:
    card, subject = named(event.card, event.copy), _on_field(who, event.card, event.copy)
    match event:
        case events.SpellPlaced(active=True):
            return msg("{card} goes on {who}'s field, active.", card=card, who=who)
        case events.SpellPlaced():
            return msg("{card} goes on {who}'s field, in reserve.", card=card, who=who)
        case events.SupportPlaced(host=host, host_copy=copy):
            return msg("{card} goes on {host}.", card=card, host=_on_field(who, host, copy))
        case events.SpellActivated():
            return msg("{card} becomes active.", card=subject)
        case events.SpellReserved():
            return msg("{card} goes to reserve.", card=subject)
        case events.SpecialUsed():
            return msg("{who} uses a special of {card}.", who=who, card=card)
        case events.Attacked():
            return msg("{who} attacks with {card}.", who=who, card=card)
        case events.Intercepted():
            return msg("{who} intercepts with {card}.", who=who, card=card)
        case events.Substituted():
            return msg("{who} battles with {card} instead.", who=who, card=card)
        case events.Struck(strike=strike):
            return paragraph([msg("{card} strikes.", card=subject), *strike_steps(strike)])
        case events.NumberChanged(attribute=attribute, amount=amount, cause=cause):
            gain, giver = _gain(attribute, amount), _cause(event, cause)
            return msg("{card} gets {gain} from {cause}.", card=subject, gain=gain, cause=giver)
        case events.RuleApplied(rule=rule, cause=cause):
            clause = Quotes(cause, pool).rule_on(subject, event.card, rule)
            return _because(clause, _cause(event, cause))
        case events.Prevented(act=act, cause=cause):
            return _because(_prohibitions(subject)[act], _cause(event, cause))
    raise NotImplementedError(event)


def _gain(attribute: Attribute, amount: int) -> Text:
    if attribute in STATS:
        return term("gain", "{stat} {amount:+}", stat=STATS[attribute], amount=amount)
    if attribute in (Keyword.PENETRATION, Keyword.GUIDED):
        return KEYWORDS[attribute]
    return term("gain", "{keyword} ({amount})", keyword=KEYWORDS[attribute], amount=amount)


def _prohibitions(card: Text) -> dict[Act, Text]:
    return {
        Act.BATTLE: msg("{card} cannot battle", card=card),
        Act.ACTIVATE: msg("{card} cannot be activated", card=card),
        Act.RESERVE: msg("{card} cannot go to reserve", card=card),
        Act.USE: msg("{card} cannot be used", card=card),
        Act.PLACE: msg("{card} cannot be placed", card=card),
        Act.CARRY: msg("{card} cannot be given supports", card=card),
        Act.TARGET: msg("{card} cannot be targeted", card=card),
        Act.HEAL: msg("{card} cannot recover HP", card=card),
        Act.GAIN_SP: msg("{card} cannot gain SP", card=card),
        Act.LOSE_SP: msg("{card} cannot lose SP", card=card),
    }


def _because(rule: Text, cause: Text) -> Text:
    return msg("{rule}, because of {cause}.", rule=rule, cause=cause)


def _cause(event: events.InPlayEvent, cause: Card) -> Text:
    if cause != event.card:
        return named(cause)
    return msg("her own passive") if isinstance(cause, Character) else msg("its own passive")


def _ability(event: events.AbilityEvent, who: str, pool: Pool) -> Text:
    """A rule or a condition is in quotation marks, since its "you" is the card's player."""
    quotes, card = Quotes(event.card, pool), _on_field(who, event.card)
    if _is_scene(event.card):
        card = msg("For {who}, the scene {card}", who=who, card=named(event.card))
    match event:
        case events.Triggered():
            return msg("{card} takes effect.", card=card)
        case events.GeneralRuleImposed(rule=rule):
            return msg(
                '{card} sets a rule until the {span} ends: "{rule}".',
                card=card,
                span=_SPANS[rule.until],
                rule=quotes.general_rule(rule),
            )
        case events.TriggerAdded(until=until):
            span = _SPANS[until]
            return msg("{card} sets up a trigger until the {span} ends.", card=card, span=span)
        case events.EffectDelayed(moment=moment):
            return msg("{card} will act at {moment}.", card=card, moment=_MOMENTS[moment])
        case events.DelayEnded():
            return msg("{card} carries out its delayed effect.", card=card)
        case events.DelayLapsed(moment=moment):
            at = _MOMENTS[moment]
            return msg("{card} never acts at {moment}, as the turn is over.", card=card, moment=at)
        case events.ConditionFailed(condition=condition):
            test = quotes.condition(condition)
            return msg('{card} skips an effect, as "{test}" is false.', card=card, test=test)
        case events.NoSubject():
            return msg("{card} finds no card to act on.", card=card)
    raise NotImplementedError(event)
