"""Rules that hold for a while, in English."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import get_args

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Cost, Permission, Power, Quota
from cardkit.rso.abilities.model import Keywords, references
from cardkit.rso.abilities.terms import (
    Amount,
    Attribute,
    Cards,
    Keyword,
    KindFilter,
    Ref,
    Selector,
    Turn,
    Whose,
    is_negative,
)
from cardkit.rso.text.english.cards import cards_words, subject_words
from cardkit.rso.text.english.clauses import is_aimed, payment_words, point_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import Predicate, either, listed, serial, spaced
from cardkit.rso.text.english.nouns import (
    KEYWORDS,
    LEADERS,
    ONE_PLAYER,
    Article,
    is_plural,
    noun_of,
    pile_words,
    supports,
    zone_words,
)
from cardkit.rso.text.english.numbers import for_each, number_words, value_words
from cardkit.rso.text.english.scope import Referent, Scope
from cardkit.rso.text.english.sources import EFFECTS, EVERY_CARD, one_use, source_words, uses_words
from cardkit.rso.text.patterns import unaddressed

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
_NUMBERS = {"av": "AV", "iv": "IV", "hv": "HV", "ev": "EV", "bv": "BV", "level": "level"}
_PRINTED = {"spell": "AV, IV and HV", "leader": "EV"}
_EVERY_LEADER = Cards(kind=(KindFilter.LEADER,))
_SAME_REQUIREMENTS = "Requirements do not change."
_ANY_TIME = "place supports whenever {} could use an event or special"


def gain_words(attribute: Attribute, amount: Amount, scope: Scope = ALONE) -> str:
    """`AV +1`, `Protection (2)`, `Penetration`."""
    if attribute in _NUMBERS:
        sign = "" if is_negative(amount) else "+"
        return f"{_NUMBERS[attribute]} {sign}{number_words(amount, scope)}"
    title = KEYWORDS[Keyword(attribute)]
    return title if amount is True else f"{title} {value_words(amount, scope)}"


def _gains(values: Keywords | do.Boost) -> dict[Attribute, Amount]:
    return {name: n for name in get_args(Attribute) if (n := getattr(values, name, 0))}


def gains_words(values: Keywords | do.Boost, scope: Scope) -> list[str]:
    """All that a boost gives."""
    return [gain_words(name, amount, scope) for name, amount in _gains(values).items()]


def gifts(rule: do.Lasting | Keywords) -> set[Hashable]:
    """What is given that a later rule can add to: amounts by their signs, and costs."""
    if isinstance(rule, do.Boost | Keywords):
        return {(name, is_negative(n)) for name, n in _gains(rule).items() if n is not True}
    return {(rule.to, rule.cost)} if isinstance(rule, do.Tax) else set()


def _adds_up(rule: do.Lasting, scope: Scope) -> bool:
    """Whether its subject has all that it gives already."""
    return bool(gifts(rule)) and all((rule.subject, gift) in scope.given for gift in gifts(rule))


def boost_words(rule: do.Boost, scope: Scope) -> str:
    """All that a boost gives, with `a further` before what its subject has already."""
    if _adds_up(rule, scope):
        return f"a further {listed(gains_words(rule, scope))}"
    return listed(
        [
            spaced(
                "a further"
                if name not in _NUMBERS and (rule.subject, (name, False)) in scope.given
                else "",
                gain_words(name, amount, scope),
            )
            for name, amount in _gains(rule).items()
        ]
        or ["nothing"]
    )


def rules_words(rules: Sequence[do.Lasting], scope: Scope) -> str:
    """Rules as one clause or several. Neighbours share a subject or a predicate if they can."""
    first = rules[0]
    match rules:
        case [do.Forbid(to=Act.GAIN_SP) as gain, loss] if (
            loss == attrs.evolve(gain, to=Act.LOSE_SP)
            and (player := _player(gain))
            and not is_aimed(gain, scope)
        ):
            return spaced(_cannot(player, scope), "gain or lose SP", _narrowing(gain, scope))
    if len(rules) > 1 and all(
        unaddressed(rule) == unaddressed(first) and not _own_clause(rule, scope) for rule in rules
    ):
        subjects = listed(_subject(rule, scope.about(None)) for rule in rules)
        return f"{subjects} {rule_words(first, scope, plural=True)}"
    clauses: list[str] = []
    earlier: list[do.Lasting] = []
    for _, alike in groupby(rules, partial(_group, first=first, scope=scope)):
        group = list(alike)
        cards = group[0].subject
        wider = (rule for rule in earlier if _includes(rule.subject, cards))
        given = {(cards, gift) for rule in wider for gift in gifts(rule)}
        scope = attrs.evolve(scope, given=scope.given | given)
        earlier += group
        own = _own_clause(group[0], scope)
        clauses.append(own or _shared_clause(group, scope))
        is_chosen = isinstance(cards, Cards) and cards.choose is not None
        scope = scope.about(Ref.IT if is_chosen else None if own else cards)
    return "; ".join(clauses) if any(", and " in each for each in clauses[:-1]) else serial(clauses)


def _includes(wide: Selector, narrow: Selector) -> bool:
    """Whether some cards plainly pass every test of others, and so get what those get."""
    if not (isinstance(wide, Cards) and isinstance(narrow, Cards)):
        return False
    tests = (field.name for field in attrs.fields(Cards) if field.name != "carrying")
    return all(getattr(wide, n) in (getattr(Cards(), n), getattr(narrow, n)) for n in tests) and (
        wide.carrying is None
        or (narrow.carrying is not None and _includes(wide.carrying, supports(narrow.carrying)))
    )


def _shared_clause(rules: Sequence[do.Lasting], scope: Scope) -> str:
    cards = rules[0].subject
    is_each = is_plural(cards, scope) and any(map(_depends_on_each, rules))
    each, plural = _for_each(cards, scope), is_plural(cards, scope) and not is_each
    predicates = [rule_words(rule, each, plural=plural) for rule in rules]
    subject = _subject(rules[0], scope, Article.EACH if is_each else Article.ALL)
    also = "also" if (cards, do.Lasting) in scope.given and not _adds_up(rules[0], scope) else ""
    join = listed if all(map(_is_short, rules[:-1])) else serial
    return spaced(subject, "" if isinstance(rules[0], do.Forbid) else also, join(predicates))


def _depends_on_each(rule: do.Lasting) -> bool:
    """Whether it gives each of its cards an amount of that card's own."""
    is_all = isinstance(rule.subject, Cards) and rule.subject.choose is None
    return is_all and any(word == Ref.EACH for _, word in references(unaddressed(rule)))


def _is_short(rule: do.Lasting) -> bool:
    """Whether its words hold no list that an `and` after them would seem to continue."""
    match rule:
        case do.Boost():
            return len(_gains(rule)) == 1
        case do.Negate():
            return len(rule.abilities) in (1, len(Keyword))
    return isinstance(rule, do.Treat | do.Allow)


def _group(rule: do.Lasting, first: do.Lasting, scope: Scope) -> Hashable:
    """Rules with equal keys share a subject. After a choice, `it` is what was chosen."""
    is_chosen = isinstance(first.subject, Cards) and first.subject.choose is not None
    subject = first.subject if is_chosen and rule.subject == Ref.IT else rule.subject
    return rule if _own_clause(rule, scope) else subject


def _for_each(cards: Selector, scope: Scope) -> Scope:
    noun = noun_of(cards, scope)
    words = scope[cards].words if isinstance(cards, str) else f"that {noun}"
    return scope.naming(Ref.EACH, Referent(words, noun))


def _subject(rule: do.Lasting, scope: Scope, article: Article = Article.ALL) -> str:
    # `All spells cannot` could mean that some can.
    article = Article.BARE if isinstance(rule, do.Forbid) else article
    return subject_words(rule.subject, scope, article, aimed=is_aimed(rule, scope))


def _player(rule: do.Lasting) -> Whose | None:
    """The player whom a rule on a leader is about."""
    return Whose.EITHER if rule.subject == _EVERY_LEADER else LEADERS.get(rule.subject)


def _own_clause(rule: do.Lasting, scope: Scope) -> str:
    """A whole clause for a rule that is really about a player, a zone or uses of cards."""
    cards, aimed = rule.subject, is_aimed(rule, scope)
    player = _player(rule)
    match rule:
        case do.Forbid(to=Act.USE, using=None):
            uses = uses_words(cards, rule.through, scope, aimed=aimed)
            player = rule.by or player or Whose.EITHER
            if player is Whose.EITHER and cards != EVERY_CARD:
                return f"{uses} cannot be used"
            return f"{_cannot(player, scope)} use {uses}"
        case do.Tax(to=Act.USE, using=None):
            return _tax_on_player(rule, one_use(cards, rule.through, scope), scope)
        case do.Tax(to=Act.TARGET, using=None):
            target = cards_words(cards, scope, Article.A, aimed=aimed)
            return _tax_on_player(
                rule, f"{one_use(None, rule.through, scope)} that targets {target}", scope
            )
        case do.Tax(Cards(whose=None, choose=None), Act.ACTIVATE | Act.PLACE, cost) if (
            cost.hand or cost.deck
        ) and not (_narrowing(rule, scope) or _depends_on_each(rule)):
            return _tax_on_player(rule, cards_words(cards, scope, Article.A, aimed=aimed), scope)
        case do.Forbid(zones=(_, *_)) if player:
            piles = Cards(zone=rule.zones, whose=player)
            zones = pile_words(piles, scope.about(None), Article.ALL, aimed)
            return f"{zones} {rule_words(attrs.evolve(rule, zones=()), scope)}"
        case do.Forbid(to=Act.GAIN_SP | Act.LOSE_SP) if player and not aimed:
            return spaced(_cannot(player, scope), ACTS[rule.to], _narrowing(rule, scope))
        case do.Negate(abilities=(Power.SPECIALS,)):
            owner = cards_words(cards, scope, aimed=aimed)
            abilities = f"the abilities of {owner}, other than basic abilities,"
            return f"{abilities} cannot be used and have no effect"
        case do.Allow(to=Permission.IGNORE_REQUIREMENTS) if not _narrowing(rule, scope):
            return f"ignore the requirements of {_subject(rule, scope)}"
        case do.Allow(to=Permission.FIXED_DAMAGE) if not _narrowing(rule, scope):
            if noun_of(cards, scope) == "spell":
                scope.remind("Protection and Faith still apply.")
            damage = f"the damage dealt by {cards_words(cards, scope, aimed=aimed)}"
            damage = "its damage" if cards == scope.topic else damage
            return f"{damage} cannot be changed by events or card abilities"
        case do.Allow(to=Permission.PLACE_IN_WINDOW) if cards == Ref.YOU and scope.is_you(player):
            return f"you may {_ANY_TIME.format('you')}"
        case do.Raise(quota=Quota.HAND) if player:
            change = "raised" if rule.plus >= 0 else "lowered"
            return f"{scope.owner(player)} hand limit is {change} by {abs(rule.plus)}"
        case do.Raise(quota=Quota.HEALING) if cards in LEADERS:
            change = f"{abs(rule.plus)} {'more' if rule.plus >= 0 else 'less'}"
            return f"whenever {_subject(rule, scope)} recovers HP, she recovers {change}"
        case do.Raise(quota=Quota.SPELLS_PLACED) if player:
            return f"{scope.player(player)} may place {_more(rule.plus, 'spell')} each turn"
    return ""


def _cannot(player: Whose, scope: Scope) -> str:
    return "neither player can" if player is Whose.EITHER else f"{scope.player(player)} cannot"


def _tax_on_player(rule: do.Tax, cards: str, scope: Scope) -> str:
    """The payer is named, as the rule may be the other player's."""
    payer = scope.player(rule.by) if rule.by and rule.by is not Whose.EITHER else "a player"
    payment = payment_words(rule.cost, scope, "your" if scope.is_you(rule.by) else "their")
    act = Act.USE if rule.to is Act.TARGET else rule.to
    return f"{payer} must {payment} as an extra cost to {act} {cards}"


def _more(number: int, noun: str) -> str:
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
        case do.Forbid(to=Act.BATTLE) if act := battle_act(rule, scope.turn):
            return spaced("cannot", act, _narrowing(rule, scope))
        case do.Forbid():
            zones = f"in its player's {zone_words(rule.zones)}" if rule.zones else ""
            return spaced("cannot", ACTS[rule.to], zones, _narrowing(rule, scope))
        case do.Negate(abilities=(Power.DODGE,)):
            return "cannot dodge with BV"
        case do.Allow(to=Permission.CARRY_ANY_NUMBER):
            return f"can carry any number of {_carried(rule, scope)}"
        case do.Force():
            return f"must battle if {'they' if plural else 'it'} can"
        case do.Treat():
            treatments = [each.said(plural) for each in _treatments(rule, scope)]
            return listed(treatments or [Predicate("be", "unchanged").said(plural)])
    its = "their" if plural else "her" if noun_of(rule.subject, scope) == "leader" else "its"
    return _predicate(rule, scope, its).said(plural)


def battle_act(ban: do.Forbid, turn: Turn | None) -> Turn | None:
    """Whether the spells of a ban would attack or intercept, if it holds in one turn only."""
    cards = ban.subject
    whose = cards.whose if isinstance(cards, Cards) else None
    if turn and whose is Whose.OPPONENT:
        return Turn.INTERCEPT if turn is Turn.ATTACK else Turn.ATTACK
    return turn if whose is Whose.YOU or cards in (Ref.THIS, Ref.HOST) else None


def _predicate(rule: do.Lasting, scope: Scope, its: str) -> Predicate:
    further = "a further" if _adds_up(rule, scope) else ""
    match rule:
        case do.Boost() if count := for_each(_gains(rule).values(), scope):
            units = (
                gain_words(name, -1 if is_negative(n) else 1) for name, n in _gains(rule).items()
            )
            return Predicate("get", spaced(further, listed(units), count, _floor(rule, scope)))
        case do.Boost(level=int(level)) if list(_gains(rule)) == ["level"]:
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
            return Predicate("cost", spaced(price, _narrowing(rule, scope)))
        case do.Tax():
            cost = f'"Extra cost to {rule.to}: {payment_words(rule.cost, scope)}"'
            return Predicate("get", spaced(further, cost, _narrowing(rule, scope)))
        case do.Alter(prevent=int(least)) if least > 1:
            source = source_words(rule.by, rule.through, rule.using, scope)
            return Predicate(
                "ignore", spaced(f"any damage of {least} or more", source and f"from {source}")
            )
        case do.Alter():
            return Predicate("take", _alteration(rule, scope))
        case do.Allow():
            permission = _permission(rule.to, its)
            return Predicate(permission.verb, spaced(permission.rest, _narrowing(rule, scope)))
        case do.Raise(quota=Quota.HAND):
            return Predicate("let", f"{its} player keep {_more(rule.plus, 'card')} in hand")
        case do.Raise(quota=Quota.SPELLS_PLACED):
            return Predicate("let", f"{its} player place {_more(rule.plus, 'spell')} each turn")
        case do.Raise():
            change = f"{abs(rule.plus)} {'more' if rule.plus >= 0 else 'less'}"
            return Predicate("recover", f"{change} HP from each recovery")
    raise NotImplementedError(rule)


def _permission(permission: Permission, its: str) -> Predicate:
    return {
        Permission.IGNORE_REQUIREMENTS: Predicate("have", f"{its} requirements ignored"),
        Permission.PLACE_IN_WINDOW: Predicate("let", f"{its} player {_ANY_TIME.format('they')}"),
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


def _narrowing(rule: do.Forbid | do.Tax | do.Allow, scope: Scope) -> str:
    """Whose doing, or which cards, a rule is about."""
    if isinstance(rule, do.Forbid) and rule.to is Act.TARGET:
        source = source_words(
            rule.by, rule.through or EFFECTS, rule.using, scope, are_uses=bool(rule.from_cost)
        )
        return spaced(
            "by", source, f"that cost {rule.from_cost} SP or more" if rule.from_cost else ""
        )
    source = source_words(rule.by, rule.through, rule.using, scope)
    return source and f"{'through' if rule.through or rule.using else 'for'} {source}"


def _treatments(rule: do.Treat, scope: Scope) -> Iterator[Predicate]:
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


def choice_words(rules: Sequence[do.Lasting], scope: Scope) -> str:
    """A choice of one of several gains or spell types for one card; empty for other rules."""
    subject = _subject(rules[0], scope)
    boosts = [rule for rule in rules if isinstance(rule, do.Boost) and len(_gains(rule)) == 1]
    if len(boosts) == len(rules):
        gains = either(gain for boost in boosts for gain in gains_words(boost, scope))
        return f"{subject} gets {scope.owner(Whose.YOU)} choice of {gains}"
    types = [
        rule.spell_type.title()
        for rule in rules
        if isinstance(rule, do.Treat)
        and rule.spell_type
        and len(list(_treatments(rule, scope))) == 1
    ]
    if len(types) == len(rules):
        return f"{subject} becomes a {either(types)} spell ({scope.owner(Whose.YOU)} choice)"
    return ""
