"""What a rule says of its subject, in English."""

from collections.abc import Iterator

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Cost, Permission, Power, Quota
from cardkit.rso.abilities.terms import Cards, Keyword, Ref, Selector, Turn, Whose, is_negative
from cardkit.rso.text.english.boosts import adds_up, boost_words, gain_words, gains
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import Predicate, listed, spaced
from cardkit.rso.text.english.nouns import (
    KEYWORDS,
    Article,
    is_aimed,
    noun_of,
    supports,
    zone_words,
)
from cardkit.rso.text.english.numbers import for_each
from cardkit.rso.text.english.payments import payment_words, point_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sources import source_words
from cardkit.rso.text.selectors import ONE_PLAYER, USES

ACTS = {
    Act.BATTLE: "battle",
    Act.ACTIVATE: "be activated",
    Act.RESERVE: "go to reserve",
    Act.USE: "be used",
    Act.PLACE: "be placed",
    Act.CARRY: "carry supports",
    Act.TARGET: "be targeted",
    Act.HEAL: "recover HP",
    Act.GAIN_SP: "gain SP",
    Act.LOSE_SP: "lose SP",
}

_PRINTED = {"spell": "AV, IV and HV", "leader": "EV"}

_SAME_REQUIREMENTS = "Requirements do not change."

ANY_TIME = "place supports whenever {} could use an event or special"


def more_words(number: int, noun: str) -> str:
    """`1 more spell`, `2 fewer cards`."""
    plural = "" if abs(number) == 1 else "s"
    return f"{abs(number)} {'more' if number >= 0 else 'fewer'} {noun}{plural}"


def rule_words(rule: do.Lasting, scope: Scope = ALONE, *, plural: bool = False) -> str:
    """What a rule says of its subject."""
    match rule:
        case do.Forbid(to=Act.CARRY, using=Cards(unless=Cards() as allowed) as barred) if (
            barred == Cards(unless=allowed) and not (rule.by or rule.through)
        ):
            return f"can carry only {cards_words(supports(allowed), scope, Article.BARE)}"
        case do.Forbid(to=Act.CARRY):
            return f"cannot carry {_carried(rule, scope)}"
        case do.Forbid(to=Act.BATTLE) if act := _battle_act(rule, scope.turn):
            return spaced("cannot", act, narrowing(rule, scope))
        case do.Forbid():
            zones = f"in its player's {zone_words(rule.zones)}" if rule.zones else ""
            return spaced("cannot", ACTS[rule.to], zones, narrowing(rule, scope))
        case do.Negate(abilities=(Power.DODGE,)):
            return "cannot dodge with BV"
        case do.Allow(to=Permission.CARRY_ANY_NUMBER):
            return f"can carry any number of {_carried(rule, scope)}"
        case do.Force():
            return f"must battle if {'they' if plural else 'it'} can"
        case do.Treat():
            changes = [each.said(plural) for each in treatments(rule, scope)]
            return listed(changes or [Predicate("be", "unchanged").said(plural)])
    its = "their" if plural else "her" if noun_of(rule.subject, scope) == "leader" else "its"
    return _predicate(rule, scope, its).said(plural)


def _battle_act(ban: do.Forbid, turn: Turn | None) -> Turn | None:
    """Whether the spells of a ban would attack or intercept, if it holds in one turn only."""
    cards = ban.subject
    whose = cards.whose if isinstance(cards, Cards) else None
    if turn and whose is Whose.OPPONENT:
        return Turn.INTERCEPT if turn is Turn.ATTACK else Turn.ATTACK
    return turn if whose is Whose.YOU or cards in (Ref.THIS, Ref.HOST) else None


def _predicate(rule: do.Lasting, scope: Scope, its: str) -> Predicate:
    further = "a further" if adds_up(rule, scope) else ""
    match rule:
        case do.Boost() if count := for_each(gains(rule).values(), scope):
            units = (
                gain_words(name, -1 if is_negative(n) else 1) for name, n in gains(rule).items()
            )
            return Predicate("get", spaced(further, listed(units), count, _floor(rule, scope)))
        case do.Boost(level=int(level)) if list(gains(rule)) == ["level"]:
            if noun_of(rule.boost, scope) != "leader":
                scope.remind(_SAME_REQUIREMENTS)
            change = f"{'raised' if level > 0 else 'lowered'} by {abs(level)}"
            return Predicate("have", spaced(its, "level", change, _floor(rule, scope)))
        case do.Boost():
            return Predicate("get", spaced(boost_words(rule, scope), _floor(rule, scope)))
        case do.Negate():
            return Predicate("have", f"{its} {_negated(rule)} negated")
        case do.Lock():
            numbers = _PRINTED.get(noun_of(rule.lock, scope), "AV, IV, HV and EV")
            if "EV" in numbers:
                scope.remind("Movement still applies.")
            return Predicate("have", f"{its} {numbers} fixed as printed")
        case do.Tax(cost=Cost(hand=0, deck=0, cards=None)):
            points = listed(point_words(rule.cost, scope) or ["0 SP"])
            price = f"{further or 'an extra'} {points} to {rule.to}"
            return Predicate("cost", spaced(price, narrowing(rule, scope)))
        case do.Tax():
            cost = f'"Extra cost to {rule.to}: {payment_words(rule.cost, scope)}"'
            return Predicate("get", spaced(further, cost, narrowing(rule, scope)))
        case do.Alter(prevent=int(least)) if least > 1:
            source = source_words(rule.by, rule.through, rule.using, scope)
            return Predicate(
                "ignore", spaced(f"any damage of {least} or more", source and f"from {source}")
            )
        case do.Alter():
            return Predicate("take", _alteration(rule, scope))
        case do.Allow():
            permission = _permission(rule.to, its)
            return Predicate(permission.verb, spaced(permission.rest, narrowing(rule, scope)))
        case do.Raise(quota=Quota.HAND):
            return Predicate("let", f"{its} player keep {more_words(rule.plus, 'card')} in hand")
        case do.Raise(quota=Quota.SPELLS_PLACED):
            return Predicate(
                "let", f"{its} player place {more_words(rule.plus, 'spell')} each turn"
            )
        case do.Raise():
            change = f"{abs(rule.plus)} {'more' if rule.plus >= 0 else 'less'}"
            return Predicate("recover", f"{change} HP from each recovery")
    raise NotImplementedError(rule)


def _permission(permission: Permission, its: str) -> Predicate:
    return {
        Permission.IGNORE_REQUIREMENTS: Predicate("have", f"{its} requirements ignored"),
        Permission.PLACE_IN_WINDOW: Predicate("let", f"{its} player {ANY_TIME.format('they')}"),
        Permission.DODGE_FREE: Predicate("dodge", "for 0 SP"),
        Permission.FIXED_DAMAGE: Predicate(
            "deal", "damage that events and card abilities cannot change"
        ),
    }[permission]


def _floor(rule: do.Boost, scope: Scope) -> str:
    """The least that a lowered level or BV can be."""
    if is_negative(rule.level) and noun_of(rule.boost, scope) == "leader":
        return "(to a minimum of 1)"
    return "(to a minimum of 0)" if is_negative(rule.level) or is_negative(rule.bv) else ""


def _negated(rule: do.Negate) -> str:
    keywords = [KEYWORDS[each] for each in rule.abilities if isinstance(each, Keyword)]
    powers = {Power.DODGE: "dodge", Power.SPECIALS: "abilities other than basic ones"}
    basics = ["basic abilities"] if set(Keyword) <= set(rule.abilities) else keywords
    return listed(
        basics + [powers[a] for a in rule.abilities if isinstance(a, Power)] or ["nothing"]
    )


def _carried(rule: do.Against, scope: Scope) -> str:
    if isinstance(rule.using, Cards) and not (rule.by or rule.through):
        return cards_words(supports(rule.using), scope, Article.BARE)
    source = source_words(rule.by, rule.through, rule.using, scope)
    return spaced("supports", source and f"from {source}")


def narrowing(rule: do.Forbid | do.Tax | do.Allow, scope: Scope) -> str:
    """Whose doing, or which cards, a rule is about."""
    if isinstance(rule, do.Forbid) and rule.to is Act.TARGET:
        source = source_words(
            rule.by, rule.through or USES, rule.using, scope, are_uses=bool(rule.from_cost)
        )
        return spaced(
            "by", source, f"that cost {rule.from_cost} SP or more" if rule.from_cost else ""
        )
    source = source_words(rule.by, rule.through, rule.using, scope)
    return source and f"{'through' if rule.through or rule.using else 'for'} {source}"


def treatments(rule: do.Treat, scope: Scope) -> Iterator[Predicate]:
    """Each thing that a card counts as."""

    def one(cards: Selector) -> str:
        return cards_words(cards, scope.about(None), Article.A, aimed=is_aimed(rule, scope))

    if rule.spell_type:
        yield Predicate("become", f"a {rule.spell_type.title()} spell")
    if rule.level is not None:
        scope.remind(_SAME_REQUIREMENTS)
        yield Predicate("count", f"as level {rule.level}")
    if rule.tag:
        yield Predicate("gain", f"the tag {rule.tag}")
    if rule.designation:
        yield Predicate("gain", f"the designation {rule.designation}")
    if rule.carrying:
        yield Predicate(
            "count", f"as carrying {cards_words(supports(rule.carrying), scope, Article.A)}"
        )
    if rule.named_like:
        yield Predicate("gain", f"the name of {one(rule.named_like)}")
    if rule.designations_of:
        yield Predicate("gain", f"all designations of {one(rule.designations_of)}")
    if rule.one_designation_of:
        yield Predicate("gain", f"any one designation of {one(rule.one_designation_of)}")


def _alteration(rule: do.Alter, scope: Scope) -> str:
    source = source_words(rule.by, rule.through, rule.using, scope)
    if rule.by in ONE_PLAYER and not (rule.through or rule.using):
        source = f"{scope.owner(rule.by)} cards"
    damage = spaced("damage", source and f"from {source}")
    if rule.prevent is not None:
        return f"no {damage}"
    if rule.halve:
        return f"half {damage} (rounded down)"
    return f"{abs(rule.plus)} {'more' if rule.plus > 0 else 'less'} {damage}"
