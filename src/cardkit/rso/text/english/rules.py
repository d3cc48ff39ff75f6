"""Rules that hold for a while, as English clauses."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import groupby

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Permission, Power, Quota
from cardkit.rso.abilities.terms import Cards, Keyword, Ref, Selector, Whose
from cardkit.rso.text.english.boosts import adds_up, gains, gains_words, increments
from cardkit.rso.text.english.cards import cards_words, subject_words
from cardkit.rso.text.english.grammar import either, listed, serial, spaced
from cardkit.rso.text.english.nouns import (
    Article,
    is_aimed,
    is_plural,
    noun_of,
    pile_words,
    supports,
)
from cardkit.rso.text.english.payments import payment_words
from cardkit.rso.text.english.predicates import (
    ACTS,
    ANY_TIME,
    more_words,
    narrowing,
    rule_words,
    treatments,
)
from cardkit.rso.text.english.scope import Referent, Scope
from cardkit.rso.text.english.sources import one_use, uses_words
from cardkit.rso.text.patterns import freezes_sp, unaddressed
from cardkit.rso.text.selectors import (
    EVERY_CARD,
    EVERY_LEADER,
    LEADERS,
    is_chosen,
    refers_to,
    subject_after,
)


def rules_words(rules: Sequence[do.Lasting], scope: Scope) -> str:
    """Rules as one clause or several. Neighbours share a subject or a predicate if they can."""
    first = rules[0]
    match rules:
        case [do.Forbid() as gain, loss] if (
            freezes_sp(gain, loss) and (player := _player(gain)) and not is_aimed(gain, scope)
        ):
            return spaced(_cannot(player, scope), "gain or lose SP", narrowing(gain, scope))
    if len(rules) > 1 and all(
        unaddressed(rule) == unaddressed(first) and not _own_clause(rule, scope) for rule in rules
    ):
        subjects = listed(_subject(rule, scope.about(None)) for rule in rules)
        return f"{subjects} {rule_words(first, scope, plural=True)}"
    clauses: list[str] = []
    earlier: list[do.Lasting] = []
    for _, alike in groupby(rules, partial(_subject_key, first=first, scope=scope)):
        group = list(alike)
        cards = group[0].subject
        wider = (rule for rule in earlier if _includes(rule.subject, cards))
        given = {(cards, added) for rule in wider for added in increments(rule)}
        scope = attrs.evolve(scope, given=scope.given | given)
        earlier += group
        own = _own_clause(group[0], scope)
        clauses.append(own or _shared_clause(group, scope))
        scope = scope.about(Ref.IT if is_chosen(cards) else None if own else cards)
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
    each, plural = _naming_each(cards, scope), is_plural(cards, scope) and not is_each
    predicates = [rule_words(rule, each, plural=plural) for rule in rules]
    subject = _subject(rules[0], scope, Article.EACH if is_each else Article.ALL)
    also = "also" if (cards, do.Lasting) in scope.given and not adds_up(rules[0], scope) else ""
    join = listed if all(map(_is_short, rules[:-1])) else serial
    return spaced(subject, "" if isinstance(rules[0], do.Forbid) else also, join(predicates))


def _depends_on_each(rule: do.Lasting) -> bool:
    """Whether it gives each of its cards an amount of that card's own."""
    is_all = isinstance(rule.subject, Cards) and rule.subject.choose is None
    return is_all and refers_to(unaddressed(rule), Ref.EACH)


def _is_short(rule: do.Lasting) -> bool:
    """Whether its words hold no list that an `and` after them would seem to continue."""
    match rule:
        case do.Boost():
            return len(gains(rule)) == 1
        case do.Negate():
            return len(rule.abilities) in (1, len(Keyword))
    return isinstance(rule, do.Treat | do.Allow)


def _subject_key(rule: do.Lasting, first: do.Lasting, scope: Scope) -> Hashable:
    """Rules with equal keys share a subject. After a choice, `it` is what was chosen."""
    subject = first.subject if rule.subject == subject_after(first) else rule.subject
    return rule if _own_clause(rule, scope) else subject


def _naming_each(cards: Selector, scope: Scope) -> Scope:
    noun = noun_of(cards, scope)
    words = scope[cards].words if isinstance(cards, str) else f"that {noun}"
    return scope.naming(Ref.EACH, Referent(words, noun))


def _subject(rule: do.Lasting, scope: Scope, article: Article = Article.ALL) -> str:
    # `All spells cannot` could mean that some can.
    article = Article.BARE if isinstance(rule, do.Forbid) else article
    return subject_words(rule.subject, scope, article, aimed=is_aimed(rule, scope))


def _player(rule: do.Lasting) -> Whose | None:
    """The player whom a rule on a leader is about."""
    return Whose.EITHER if rule.subject == EVERY_LEADER else LEADERS.get(rule.subject)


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
        ) and not (narrowing(rule, scope) or _depends_on_each(rule)):
            return _tax_on_player(rule, cards_words(cards, scope, Article.A, aimed=aimed), scope)
        case do.Forbid(zones=(_, *_)) if player:
            piles = Cards(zone=rule.zones, whose=player)
            zones = pile_words(piles, scope.about(None), Article.ALL, aimed)
            return f"{zones} {rule_words(attrs.evolve(rule, zones=()), scope)}"
        case do.Forbid(to=Act.GAIN_SP | Act.LOSE_SP) if player and not aimed:
            return spaced(_cannot(player, scope), ACTS[rule.to], narrowing(rule, scope))
        case do.Negate(abilities=(Power.SPECIALS,)):
            owner = cards_words(cards, scope, aimed=aimed)
            abilities = f"the abilities of {owner}, other than basic abilities,"
            return f"{abilities} cannot be used and have no effect"
        case do.Allow(to=Permission.IGNORE_REQUIREMENTS) if not narrowing(rule, scope):
            return f"ignore the requirements of {_subject(rule, scope)}"
        case do.Allow(to=Permission.FIXED_DAMAGE) if not narrowing(rule, scope):
            damage = f"the damage dealt by {cards_words(cards, scope, aimed=aimed)}"
            damage = "its damage" if cards == scope.topic else damage
            is_strike = noun_of(cards, scope) == "spell"
            reminder = "(Protection and Faith still apply)" if is_strike else ""
            return spaced(damage, "cannot be changed by events or card abilities", reminder)
        case do.Allow(to=Permission.PLACE_IN_WINDOW) if cards == Ref.YOU and scope.is_you(player):
            return f"you may {ANY_TIME.format('you')}"
        case do.Raise(quota=Quota.HAND) if player:
            change = "raised" if rule.plus >= 0 else "lowered"
            return f"{scope.owner(player)} hand limit is {change} by {abs(rule.plus)}"
        case do.Raise(quota=Quota.HEALING) if cards in LEADERS:
            change = f"{abs(rule.plus)} {'more' if rule.plus >= 0 else 'less'}"
            return f"whenever {_subject(rule, scope)} recovers HP, she recovers {change}"
        case do.Raise(quota=Quota.SPELLS_PLACED) if player:
            return f"{scope.player(player)} may place {more_words(rule.plus, 'spell')} each turn"
    return ""


def _cannot(player: Whose, scope: Scope) -> str:
    return "neither player can" if player is Whose.EITHER else f"{scope.player(player)} cannot"


def _tax_on_player(rule: do.Tax, cards: str, scope: Scope) -> str:
    """The payer is named, as the rule may be the other player's."""
    payer = scope.player(rule.by) if rule.by and rule.by is not Whose.EITHER else "a player"
    payment = payment_words(rule.cost, scope, "your" if scope.is_you(rule.by) else "their")
    act = Act.USE if rule.to is Act.TARGET else rule.to
    return f"{payer} must {payment} as an extra cost to {act} {cards}"


def choice_words(rules: Sequence[do.Lasting], scope: Scope) -> str:
    """A choice of one of several gains or spell types for one card; empty for other rules."""
    subject = _subject(rules[0], scope)
    boosts = [rule for rule in rules if isinstance(rule, do.Boost) and len(gains(rule)) == 1]
    if len(boosts) == len(rules):
        options = either(gain for boost in boosts for gain in gains_words(boost, scope))
        return f"{subject} gets {scope.owner(Whose.YOU)} choice of {options}"
    types = [
        rule.spell_type.title()
        for rule in rules
        if isinstance(rule, do.Treat)
        and rule.spell_type
        and len(list(treatments(rule, scope))) == 1
    ]
    if len(types) == len(rules):
        return f"{subject} becomes a {either(types)} spell ({scope.owner(Whose.YOU)} choice)"
    return ""
