"""What a card does in plain English, generated from its encoding."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.core.text import listed
from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Cost, Course, Deed, Effect, Leave, Moment, Place, Quota
from cardkit.rso.abilities.loading import abilities_of
from cardkit.rso.abilities.model import Abilities, Ability, Keywords, Resolving, Usable
from cardkit.rso.abilities.phrases import (
    KEYWORDS,
    OWNERS,
    PLAYERS,
    amount_words,
    cards_words,
    condition_words,
    range_words,
    source_words,
    span_words,
    when_words,
    zone_words,
)
from cardkit.rso.abilities.terms import Amount, Cards, Keyword, Measure, Negative, Ref, Stat, Whose
from cardkit.rso.cards import Card, Character, DeckCard, Event, Phase, Spell, Support, SupportType
from cardkit.rso.needs import describe_needs

_DEEDS = {
    Deed.BATTLE: "battle",
    Deed.ACTIVATE: "be activated",
    Deed.RESERVE: "go to reserve",
    Deed.USE: "be used",
    Deed.PLACE: "be placed",
    Deed.CARRY: "be given supports",
    Deed.TARGET: "be targeted",
    Deed.HEAL: "recover HP",
    Deed.GAIN_SP: "gain SP",
    Deed.LOSE_SP: "lose SP",
}
_LEAVES = {
    Leave.IGNORE_REQUIREMENTS: "has its requirement ignored",
    Leave.CARRY_ANY_NUMBER: "can carry any number of supports",
    Leave.PLACE_IN_WINDOW: "lets its player place supports whenever they could use an event",
    Leave.DODGE_FREE: "dodges for 0 SP",
    Leave.FIXED_DAMAGE: "deals damage that events and specials cannot change",
}
_QUOTAS = {
    Quota.HAND: "hand limit",
    Quota.SPELLS_PLACED: "spells that may be placed in a turn",
    Quota.HEALING: "HP whenever it recovers",
}
_PLACES = {
    Place.HAND: "put {} into its owner's hand",
    Place.DISCARD: "discard {}",
    Place.TOP: "put {} on top of its owner's deck",
    Place.BOTTOM: "put {} under its owner's deck",
    Place.DECK: "shuffle {} into its owner's deck",
    Place.RESERVE: "put {} into play in reserve",
    Place.ACTIVE: "put {} into play active",
    Place.PLAY: "place {}",
}
_MOMENTS = {
    Moment.PHASE_END: "the phase ends",
    Moment.BATTLE_START: "this turn's Battle Phase starts",
    Moment.BATTLE_END: "this turn's Battle Phase ends",
    Moment.PREPARATION_START: "this turn's Preparation Phase starts",
    Moment.PREPARATION_END: "this turn's Preparation Phase ends",
    Moment.TURN_END: "the turn ends",
}
_COURSES = {
    Course.END_TURN: "end the turn",
    Course.END_PHASE: "end the phase",
    Course.EXTRA_BATTLE: "this turn has two Battle Phases",
    Course.SKIP_BATTLE: "this turn has no Battle Phase",
}


def describe(card: Card) -> str:
    """What a card does, an ability to a line. A blank card gives no text."""
    return "\n".join(line[0].upper() + line[1:] + "." for line in _lines(card, abilities_of(card)))


def _lines(card: Card, abilities: Abilities) -> Iterator[str]:
    if isinstance(card, Support) and card.support_type is SupportType.SCENE:
        yield 'works for both players, each as "you"'
    if gains := _gains(abilities.keywords):
        yield ", ".join(gains)
    yield from _restrictions(card, abilities)
    if abilities.event:
        yield _usable(card, abilities.event)
    for passive in abilities.passive:
        rules = "; ".join(map(_rule, passive.do))
        yield f"{_timing(card, passive)}{_if(passive, 'while')}{rules}"
    for trigger in abilities.trigger:
        start = f"{_timing(card, trigger)}when {when_words(trigger.when)}, {_if(trigger, 'if')}"
        yield start + _sequence(trigger.do) + _limits(trigger)
    for number, special in enumerate(abilities.special, 1):
        yield f"special{f' {number}' * (len(abilities.special) > 1)}: {_usable(card, special)}"


def _restrictions(card: Card, abilities: Abilities) -> Iterator[str]:
    # A spell that a card needs is named in its cost or its target.
    if isinstance(card, DeckCard) and card.needs and not card.needs.spell_of:
        aside = " to last, though it can be played without" * card.needs.to_battle
        yield f"needs {describe_needs(card.needs)}{aside}"
    if isinstance(card, Character) and card.stacks:
        yield f"can carry any number of each {card.stacks}"
    if isinstance(card, Character) and not card.can_lead:
        yield "cannot start a game as the leader"
    extras = {
        "activate": abilities.to_activate,
        "battle": abilities.to_battle,
        "place": abilities.to_place,
    }
    for deed, cost in extras.items():
        if cost:
            yield f"extra cost to {deed}: {_cost(cost)}"
    if abilities.placed_in:
        yield f"can be placed only in the {_phases(abilities.placed_in)}"
    if abilities.shares_host:
        yield "can go on a spell that has a support"


def _phases(phases: Sequence[Phase]) -> str:
    return listed((phase.title() for phase in phases), "or") + " Phase"


def _timing(card: Card, ability: Ability) -> str:
    phases = card.phases if isinstance(card, Event) else ability.phases
    notes = [_phases(phases)] if phases else []
    notes += [f"on your {ability.turn}"] if ability.turn else []
    starts = getattr(getattr(ability, "when", None), "event", "") == "phase-start"
    if isinstance(card, Spell) and Phase.BATTLE in phases and not starts:
        notes.append("even when not battling" if ability.idle else "in battle only if battling")
    return f"({', '.join(notes)}) " if notes else ""


def _if(ability: Ability, word: str) -> str:
    return f"{word} {condition_words(ability.only_if)}, " if ability.only_if else ""


def _limits(ability: Resolving) -> str:
    limits = (("phase", ability.per_phase), ("turn", ability.per_turn))
    return "".join(
        f" ({'once' if limit == 1 else f'{amount_words(limit)} times'} a {span})"
        for span, limit in limits
        if limit is not None
    )


def _usable(card: Card, ability: Usable) -> str:
    text = _timing(card, ability) + _if(ability, "only if")
    if ability.x and ability.x.exactly is not None:
        text += f"X is {amount_words(ability.x.exactly)}; "
    elif ability.x:
        text += f"choose X, {range_words(ability.x)}; "
    text += f"pay {_cost(ability.cost)}: " if ability.cost != Cost() else ""
    return text + _sequence(ability.do) + _limits(ability)


def _cost(cost: Cost) -> str:
    units = {"sp": "SP", "hp": "HP", "hand": "from the hand", "deck": "from the deck"}
    parts = [
        f"{amount_words(n)} {unit}" for key, unit in units.items() if (n := getattr(cost, key))
    ]
    return listed(parts + ([f'"{_effect(cost.cards)}"'] if cost.cards else []) or ["nothing"])


def _signed(amount: Amount) -> str:
    is_negative = isinstance(amount, Negative) or (isinstance(amount, int) and amount < 0)
    return "+" * (not is_negative) + amount_words(amount)


def _gains(values: Keywords | do.Boost) -> list[str]:
    numbers = (
        ("av", "AV"),
        ("iv", "IV"),
        ("hv", "HV"),
        ("ev", "EV"),
        ("bv", "BV"),
        ("level", "level"),
    )
    words = [f"{title} {_signed(n)}" for key, title in numbers if (n := getattr(values, key, 0))]
    for keyword, title in KEYWORDS.items():
        if value := getattr(values, keyword):
            words.append(title if value is True else f"{title} ({amount_words(value)})")
    return words


def _subject(effect: do.Aimed) -> str:
    return cards_words(effect.subject) + " (not a target)" * effect.untargeted


def _rule(rule: do.Lasting) -> str:
    if isinstance(rule, do.Forbid) and rule.zones and rule.forbid in (Ref.YOU, Ref.OPPONENT):
        owner = OWNERS[Whose.YOU if rule.forbid == Ref.YOU else Whose.OPPONENT]
        aside = " (not a target)" * rule.untargeted
        return f"{owner} {zone_words(rule.zones)}{aside} {rule_words(attrs.evolve(rule, zones=()))}"
    return f"{_subject(rule)} {rule_words(rule)}"


def rule_words(rule: do.Lasting) -> str:
    """What a rule says of its subject."""
    source = source_words(rule.by, rule.through, rule.using) if isinstance(rule, do.Against) else ""
    match rule:
        case do.Boost():
            return f"gets {listed(_gains(rule) or ['nothing'])}"
        case do.Treat():
            return listed(list(_treatments(rule)) or ["is unchanged"])
        case do.Negate():
            basics = set(Keyword) <= set(rule.abilities)
            titles = {str(keyword): title for keyword, title in KEYWORDS.items()}
            others = [titles.get(a, a) for a in rule.abilities if not (basics and a in titles)]
            return f"has its {listed(['basic abilities'] * basics + others or ['nothing'])} negated"
        case do.Lock():
            return "keeps its printed numbers"
        case do.Forbid():
            zones = f" in its player's {zone_words(rule.zones)}" if rule.zones else ""
            dear = f" that cost {rule.from_cost} SP or more" * bool(rule.from_cost)
            whose = f" by {source}" if source and rule.to is Deed.TARGET else _as_to(source)
            return f"cannot {_DEEDS[rule.to]}{zones}{whose}{dear}"
        case do.Tax():
            return f"costs {_cost(rule.cost)} more to {_DEEDS[rule.to]}{_as_to(source)}"
        case do.Alter():
            return _alteration(rule) + (f" from {source}" if source else "")
        case do.Allow():
            return _LEAVES[rule.to] + _as_to(source)
        case do.Raise():
            return f"gives its player {rule.plus:+} {_QUOTAS[rule.quota]}"
    return "must battle if it can"


def _as_to(source: str) -> str:
    return f", as regards {source}" if source else ""


def _treatments(rule: do.Treat) -> Iterator[str]:
    plain = (
        ("is {}", rule.spell_type),
        ("counts as level {}", rule.level),
        ("has the tag {}", rule.tag),
        ("has the designation {}", rule.designation),
    )
    yield from (form.format(value) for form, value in plain if value is not None)
    selectors = (
        ("counts as carrying {}", rule.carrying),
        ("also has the name of {}", rule.named_like),
        ("has the designations of {}", rule.designations_of),
        ("has a designation of your choice of {}", rule.one_designation_of),
    )
    yield from (form.format(cards_words(cards, one=True)) for form, cards in selectors if cards)


def _alteration(rule: do.Alter) -> str:
    if rule.prevent is not None:
        return "takes no damage" + f" of {rule.prevent} or more" * (rule.prevent > 1)
    if rule.halve:
        return "takes half, rounded down, of the damage"
    return f"takes {abs(rule.plus)} {'more' if rule.plus > 0 else 'less'} damage"


def _sequence(effects: Sequence[Effect]) -> str:
    return "; then ".join(map(_effect, effects)) or "nothing happens"


def _block(effects: Sequence[Effect]) -> str:
    return _sequence(effects) if len(effects) == 1 else f"{{{_sequence(effects)}}}"


def _effect(effect: Effect) -> str:
    match effect:
        case do.Lasting():
            return f"{span_words(effect.until)}, {_rule(effect)}"
        case do.Aimed():
            return _aimed(effect)
        case do.GainSp(sp=Negative(Stat(Measure.SP, Ref.EACH))):
            return f"SP becomes 0 for {PLAYERS[effect.player]}"
        case do.GainSp():
            amount = _signed(effect.sp)
            ending = "" if effect.player is Whose.YOU else "s"
            verb = "gain" if amount[0] == "+" else "lose"
            return f"{PLAYERS[effect.player]} {verb}{ending} {amount[1:]} SP"
        case do.If():
            otherwise = f", or else {_block(effect.otherwise)}" if effect.otherwise else ""
            return f"if {condition_words(effect.only_if)}, {_block(effect.then)}{otherwise}"
        case do.Modes():
            options = (f"({n}) {_block(o.do)}" for n, o in enumerate(effect.options, 1))
            return f"choose {effect.choose} of: {' '.join(options)}"
        case do.Later():
            return f"when {_MOMENTS[effect.at]}, {_block(effect.do)}"
        case do.Whenever():
            proviso = f"if {condition_words(effect.only_if)}, " if effect.only_if else ""
            when = when_words(effect.whenever)
            return f"this {effect.until}, whenever {when}, {proviso}{_block(effect.do)}"
    return _COURSES[effect.course]


def _aimed(effect: do.Aimed) -> str:
    subject = _subject(effect)
    shown = ", showing it" if getattr(effect, "reveal", False) else ""
    match effect:
        case do.Move():
            in_play = isinstance(effect.move, Cards) and effect.move.status
            form = "send {} to reserve" if in_play and effect.to is Place.RESERVE else None
            text = (form or _PLACES[effect.to]).format(subject)
            text += f" on {OWNERS[effect.side]} side" if effect.side else ""
            text += f" on {cards_words(effect.onto, one=True)}" if effect.onto else ""
            return text + ", in any order" * effect.in_any_order + shown
        case do.Draw():
            who = "" if effect.player is Whose.YOU else f"{PLAYERS[effect.player]} must "
            aside = " (the deck is not a target)" * effect.untargeted
            return f"{who}draw {amount_words(effect.draw)}{shown}{aside}"
        case do.Pick():
            return f"choose {subject}{shown}" + (f" (the {effect.name})" if effect.name else "")
        case do.Look():
            return f"{'reveal' if effect.reveal else 'look at'} {subject}"
        case do.Shuffle():
            return f"shuffle {OWNERS[effect.shuffle]} deck"
    forms = {
        do.Activate: "activate {}",
        do.Reserve: "send {} to reserve",
        do.Damage: "deal {1} damage to {0}",
        do.Heal: "{} recovers {} HP",
        do.SetHp: "set the HP of {} to {}",
        do.Lead: "{} becomes your leader",
        do.Use: "use {}, without its costs",
        do.Substitute: "{} becomes your battling spell",
    }
    value = attrs.astuple(effect, recurse=False)[-1]
    return forms[type(effect)].format(
        subject, isinstance(effect, do.OnLeader) and amount_words(value)
    )
