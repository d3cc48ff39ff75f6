"""Conditions, as clauses to stand before 場合."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.cards.card import Event
from cardkit.rso.text.japanese.amounts import is_plain, spelled_out, unit_of, whole_piles, within
from cardkit.rso.text.japanese.cards import located
from cardkit.rso.text.japanese.grammar import (
    ADJECTIVE,
    ARU,
    COPULA,
    ICHIDAN,
    RU,
    TE_IRU,
    TSU,
    Clause,
    chained,
)
from cardkit.rso.text.japanese.happenings import has_happened
from cardkit.rso.text.japanese.needs import needs_condition
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.traits import all_traits, names, pause, supports
from cardkit.rso.text.japanese.words import TURNS
from cardkit.rso.text.selectors import BATTLERS, refers_to

_LONG_SIDE = 14
_NEVER = Clause("起こり得", ICHIDAN, negated=True)


def condition(scope: Scope, test: Condition) -> Clause:
    """A clause that says that a condition holds."""
    match test:
        case terms.Compare():
            return _comparison(scope, test)
        case terms.Exists():
            return _existence(scope, test.there_is)
        case terms.Not():
            return _denial(scope, test.is_false)
        case terms.AllOf((terms.During(turn), terms.Compare() as comparison)):
            return _comparison(scope, comparison).after(f"{TURNS[turn]}に")
        # That a battling spell is there goes without saying when its number is compared.
        case terms.AllOf((terms.Exists(str(word)), terms.Compare() as comparison)) if refers_to(
            comparison, word
        ):
            return _comparison(scope, comparison)
        case terms.AllOf():
            clauses = [_operand(scope, part) for part in test.all_of]
            return chained(clauses or [Clause("すべて", COPULA)], "、かつ")
        case terms.AnyOf((
            terms.Compare(terms.Level(first)) as one, terms.Compare(terms.Level(second)) as other
        )) if attrs.evolve(other, value=one.value) == one:  # fmt: skip
            levels = f"自分の{names(scope, (first, second))}のレベル"
            return Clause(f"{levels}が{within(scope, one)}", COPULA)
        case terms.AnyOf((
            terms.Compare(value, None, None, 0) as none,
            terms.AllOf((terms.During(turn), terms.Compare(same, None, int(most), None) as few)),
        )) if value == same and most > 0:  # fmt: skip
            usual, eased = (within(scope, each, _unit(value)) for each in (none, few))
            return Clause(f"{spelled_out(scope, value)}が{usual}（{TURNS[turn]}は{eased}）", COPULA)
        case terms.AnyOf(
            (terms.Exists(Cards() as one_kind), terms.Exists(Cards() as other_kind))
        ) if clause := _either_trait(scope, one_kind, other_kind):
            return clause
        case terms.AnyOf():
            *others, last = [condition(scope, part) for part in test.any_of] or [_NEVER]
            return last.after("".join(f"{clause.plain}場合、または" for clause in others))
        case terms.During():
            return Clause(TURNS[test.turn], COPULA)
        case terms.NeedsMet():
            needs = needs_condition(scope)
            return condition(scope, needs if test.needs_met else terms.Not(needs))
    assert_never(test)


def provided(scope: Scope, test: Condition | None) -> str:
    """`…場合、`, if there is a condition."""
    if isinstance(test, terms.During) and isinstance(scope.card, Event):
        return f"{TURNS[test.turn]}に使用した場合、"
    if isinstance(test, terms.During) and isinstance(scope.ability, Trigger):
        return f"{TURNS[test.turn]}だった場合、"
    return "" if test is None else f"{condition(scope, test).plain}場合、"


def _either_trait(scope: Scope, one: Cards, other: Cards) -> Clause | None:
    """`…が《通常》を持つか、「誘導弾」を持つ`, if each asks one thing of the same card."""
    word = one.among
    if not word or word != other.among or one.zone or other.zone or not scope.mention(word).is_one:
        return None
    match all_traits(scope, one), all_traits(scope, other):
        case [first], [second] if first.clause.ending is second.clause.ending is TSU:
            return second.clause.after(f"{first.of(scope.mention(word).words).plain}か、")
    return None


def _operand(scope: Scope, test: Condition) -> Clause:
    """A part of an `and`, which binds more tightly than an `or`."""
    clause = condition(scope, test)
    is_or = isinstance(test, terms.AnyOf) or (
        isinstance(test, terms.Not) and isinstance(test.is_false, terms.AllOf | terms.NeedsMet)
    )
    return Clause(f"〔{clause.plain}場合〕に当てはま", RU) if is_or else clause


def _denial(scope: Scope, test: Condition) -> Clause:
    match test:
        case terms.Not():
            return condition(scope, test.is_false)
        case terms.NeedsMet():
            return condition(scope, terms.NeedsMet(not test.needs_met))
        case terms.AnyOf():
            return condition(scope, terms.AllOf(tuple(map(terms.Not, test.any_of))))
        case terms.AllOf():
            return condition(scope, terms.AnyOf(tuple(map(terms.Not, test.all_of))))
        # To deny the trait of a card would leave out the case that there is no such card.
        case terms.Exists(Cards(among=str(word)) as cards) if (
            word in BATTLERS or len(all_traits(scope, cards)) > 1
        ):
            return Clause(f"{scope.cards(cards)}が", ARU, negated=True)
    return condition(scope, test).opposite()


def _existence(scope: Scope, cards: Selector) -> Clause:
    if cards == Cards(Ref.YOUR_SPELL, requires_like=Ref.THEIR_SPELL):
        return Clause("お互いの戦闘中のスペルの使用条件に同じキャラが含まれ", TE_IRU)
    if isinstance(cards, Cards) and cards.among and not cards.zone:
        mention = scope.mention(cards.among)
        if mention.is_one and (found := all_traits(scope, cards)):
            first, *others = found
            return chained([first.of(mention.words), *(trait.clause for trait in others)], "、かつ")
    return _there_are(scope, cards, "")


def _there_are(scope: Scope, cards: Selector, many: str) -> Clause:
    if isinstance(cards, Cards) and cards.on and not (cards.zone or cards.among):
        carried = supports(scope, attrs.evolve(cards, on=None))
        return Clause(f"{scope.cards(cards.on)}に{pause(cards)}{carried}が{many}配置され", TE_IRU)
    kind, words = scope.kind_of(cards), located(scope, cards) + many
    if kind is KindFilter.LEADER:
        return Clause(f"{words}い", ICHIDAN)
    if kind is KindFilter.SUPPORT and isinstance(cards, Cards) and not (cards.zone or cards.among):
        return Clause(f"{words}配置され", TE_IRU)
    return Clause(words, ARU)


def _comparison(scope: Scope, test: terms.Compare) -> Clause:
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return has_happened(scope, times.times, times.within)
        case terms.Compare(terms.Times(when, span), int(least), None, None) if when.event in (
            terms.Occasion.USED,
            terms.Occasion.TARGETED,
        ):
            once = has_happened(scope, when, span)
            before, verb, after = once.stem.rpartition("使用")
            return attrs.evolve(once, stem=f"{before}{least}回以上{verb}{after}")
        case terms.Compare(terms.Count(Cards() as cards)) if (
            is_plain(test) and Zone.LINEUP not in cards.zone
        ):
            many = within(scope, test, "枚")
            if piles := whole_piles(cards):
                is_total = len(cards.zone) > 1 or cards.whose is Whose.EITHER
                piles += "のカード" if Zone.DISCARD in cards.zone else ""
                return Clause(f"{piles}が{'合計' if is_total else ''}{many}", COPULA)
            if test.at_most is None and test.exactly is None:
                return _there_are(scope, cards, many)
            return Clause(f"{spelled_out(scope, test.value)}が{many}", COPULA)
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), int(gap), None, None) if (
            gap > 0 and not any(isinstance(side, terms.Sum) for side in (more, less))
        ):
            margin = f"{gap}{_unit(more)}以上" if gap > 1 else ""
            sides = [spelled_out(scope, more), spelled_out(scope, less)]
            higher, lower = ("高", "低") if isinstance(more, terms.Stat) else ("多", "少な")
            # A card speaks from its own player's side.
            if sides[1].startswith("自分") and sides[0].startswith("相手"):
                return Clause(f"{_sides(*reversed(sides))}より{margin}{lower}", ADJECTIVE)
            return Clause(f"{_sides(*sides)}より{margin}{higher}", ADJECTIVE)
    unit = _unit(test.value)
    return Clause(_sides(spelled_out(scope, test.value), within(scope, test, unit)), COPULA)


def _sides(left: str, right: str) -> str:
    """The two sides of a comparison. A comma shows where a long one starts."""
    return f"{left}が{'、' if len(right) > _LONG_SIDE else ''}{right}"


def _unit(amount: terms.Amount) -> str:
    match amount:
        case terms.Stat():
            return unit_of(amount.stat)
        case terms.Count(Cards(zone=(Zone.LINEUP,))):
            return ""
        case terms.Count():
            return "枚"
    return "回" if isinstance(amount, terms.Times) else ""
