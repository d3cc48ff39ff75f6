"""Amounts and bounds on them."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Amount, Cards, KindFilter, Measure, Ref, Selector, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.grammar import aside, numeral
from cardkit.rso.text.japanese.happenings import happened, one_player, player_of
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.words import ALL_PLAYERS, MEASURES, SPANS, ZONES
from cardkit.rso.text.patterns import doubled
from cardkit.rso.text.selectors import is_in_piles, refers_to

Bounds = terms.Range | terms.Compare


def figure(scope: Scope, amount: Amount) -> str:
    """A number, or a letter that is explained after the sentence."""
    match amount:
        case int() | terms.Variable():
            return spelled_out(scope, amount)
        case terms.Negative():
            is_negative, size = sign_and_size(amount)
            return ("－" if is_negative else "") + figure(scope, size)
        case terms.Sum() if half := doubled(amount):
            return f"2{figure(scope, half)}"
        case terms.Sum() if limits := _limits(scope, amount):
            meaning = f"{_arithmetic(scope, amount)}に等しい。ただし、{limits}とする"
        case _:
            meaning = f"{spelled_out(scope, amount)}に等しい"
    return scope.letter(meaning, is_kept=is_fixed(amount))


def is_fixed(amount: Amount) -> bool:
    """Whether its words mean the same wherever they stand, as `そのスペル` does not."""
    return not refers_to(amount, Ref.IT, Ref.EACH, Ref.SEEN)


def sign_and_size(amount: Amount) -> tuple[bool, Amount]:
    """Whether an amount is written as a negative one, and the amount without that sign."""
    if isinstance(amount, terms.Negative):
        is_negative, size = sign_and_size(amount.minus)
        return not is_negative, size
    return (amount < 0, abs(amount)) if isinstance(amount, int) else (False, amount)


def signed(scope: Scope, amount: Amount) -> str:
    """`＋1`, `－X`."""
    is_negative, size = sign_and_size(amount)
    return ("－" if is_negative else "＋") + figure(scope, size)


def spelled_out(scope: Scope, amount: Amount) -> str:
    """A number, the X that the player chose, or a noun phrase."""
    match amount:
        case int():
            return numeral(amount)
        case terms.Variable():
            return "X"
        case terms.Count():
            return _count(scope, amount.count)
        case terms.Stat():
            return _stat(scope, amount)
        case terms.Level():
            return f"自分の{scope.name(amount.level)}のレベル"
        case terms.Times():
            return f"この{SPANS[amount.within]}中に{happened(scope, amount.times)}回数"
        case terms.Negative():
            return f"{_term(scope, amount.minus)}の符号を逆にした数"
        case terms.Sum():
            limits = _limits(scope, amount)
            return _arithmetic(scope, amount) + aside(limits and f"{limits}とする")
    assert_never(amount)


def whole_piles(cards: Selector) -> str:
    """`自分の手札`, if the cards are all those of some piles."""
    if isinstance(cards, str) or cards != Cards(zone=cards.zone, whose=cards.whose):
        return ""
    if not is_in_piles(cards):
        return ""
    owner = ALL_PLAYERS[cards.whose or terms.Whose.YOU]
    return f"{owner}の{'と'.join(ZONES[zone] for zone in cards.zone)}"


def counted(scope: Scope, cards: Selector) -> str:
    """Cards that are counted, with `場にある` if nothing else says where."""
    if isinstance(cards, str) or cards.zone or cards.among or cards.on or cards.status:
        return scope.cards(cards)
    place = f"{one_player(cards.whose, 'の')}場にある"
    if set(cards.support_type) == {SupportType.LEADER, SupportType.SPELL}:
        place = f"{ALL_PLAYERS[cards.whose or terms.Whose.EITHER]}の場にある"
        cards = attrs.evolve(cards, kind=(KindFilter.SUPPORT,), support_type=())
    elif cards.support_type:
        return scope.cards(cards)
    cards = attrs.evolve(cards, whose=None)
    is_short = cards == Cards(kind=cards.kind, id=cards.id, tag=cards.tag)
    return f"{place}{'' if is_short else '、'}{scope.cards(cards)}"


def _count(scope: Scope, cards: Selector) -> str:
    if isinstance(cards, Cards) and Zone.LINEUP in cards.zone:
        return f"{scope.cards(cards)}の種類数"
    return f"{whole_piles(cards) or counted(scope, cards)}の枚数"


def measure(stat: terms.Stat, kind: KindFilter | None) -> str:
    """The name of a number of a card: `元の攻撃値`."""
    is_characters = stat.stat is Measure.LEVEL and kind is KindFilter.LEADER
    title = "レベル" if is_characters else MEASURES[stat.stat]
    return f"元の{title}" if stat.printed else title


def _stat(scope: Scope, stat: terms.Stat) -> str:
    cards, title = stat.of, measure(stat, scope.kind_of(stat.of))
    word = cards if isinstance(cards, str) else cards.among
    is_one = word and scope.mention(word).is_one
    if word and is_one and isinstance(cards, Cards):
        if cards == Cards(word, playable_by=scope.owner_of(word)):
            failing = "持ち主が使用条件を満たしていないカードの"
        else:
            failing = f"{scope.condition(terms.Not(terms.Exists(cards))).plain}場合、その"
        scope.remark(f"{failing}{title}は0として扱う")
        cards = word
    owner = player_of(scope, cards) if stat.stat is Measure.SP else counted(scope, cards)
    return f"{owner}の{title}{'' if is_one else 'の合計'}"


def _term(scope: Scope, amount: Amount) -> str:
    """An amount inside another."""
    words = spelled_out(scope, amount)
    return f"〔{words}〕" if isinstance(amount, terms.Sum) else words


def _arithmetic(scope: Scope, total: terms.Sum) -> str:
    match total:
        case terms.Sum((halved, 1), (), 2):
            return f"{_term(scope, halved)}の半分（端数切り上げ）"
        case terms.Sum(
            (terms.Stat(printed=False) as now,), (terms.Stat(printed=True) as printed,), 1
        ) if now.of == printed.of:
            return f"{_term(scope, now)}から{measure(printed, scope.kind_of(now.of))}を引いた数"
        case terms.Sum((first, second)) if first == second:
            text = f"{_term(scope, first)}の2倍"
        case terms.Sum((part, int(number))) | terms.Sum((int(number), part)):
            text = f"{_term(scope, part)}に{numeral(number)}を足した数"
        case _:
            text = "と".join(_term(scope, part) for part in total.add or (0,))
            text += "の合計" if len(total.add) > 1 else ""
    if total.subtract:
        text += f"から{'と'.join(_term(scope, part) for part in total.subtract)}を引いた数"
    if total.divide > 1:
        text += "の半分" if total.divide == 2 else f"を{total.divide}で割った数"
        text += "（端数切り捨て）"
    return text


def _limits(scope: Scope, total: terms.Sum) -> str:
    limits = (("最小値", total.at_least), ("最大値", total.at_most))
    return "、".join(f"{_term(scope, n)}を{title}" for title, n in limits if n is not None)


def is_plain(bounds: Bounds) -> bool:
    """Whether the bounds are numbers or X."""
    ends = (bounds.at_least, bounds.at_most, bounds.exactly)
    return all(isinstance(end, int | terms.Variable | None) for end in ends)


def within(scope: Scope, bounds: Bounds, unit: str = "") -> str:
    """`3枚以上`, `自分のリーダーのレベル以下`. Only a plain number takes the unit."""
    unit = unit if is_plain(bounds) else ""
    if bounds.exactly is not None:
        return _term(scope, bounds.exactly) + (unit if is_plain(bounds) else "と同じ値")
    ends = ((bounds.at_least, "以上"), (bounds.at_most, "以下"))
    words = [_term(scope, end) + unit + side for end, side in ends if end is not None]
    return ("" if is_plain(bounds) else "、").join(words) or "任意の値"


def unit_of(stat: Measure) -> str:
    """The counter for a number of a card."""
    return "点" if stat in (Measure.HP, Measure.SP, Measure.COST) else ""
