"""The effects that hold for a while."""

from collections.abc import Iterator
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Permission, Power, Quota
from cardkit.rso.abilities.model import Keywords, Passive
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Keyword,
    KindFilter,
    Ref,
    Source,
    Sum,
    Variable,
    Zone,
)
from cardkit.rso.text.japanese.actions import payment
from cardkit.rso.text.japanese.amounts import figure, signed
from cardkit.rso.text.japanese.cards import phrase, target
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    RU,
    SHORT_ICHIDAN,
    SU,
    SURU,
    Clause,
    U,
    aside,
    chained,
    each_of,
    numeral,
)
from cardkit.rso.text.japanese.happenings import damage, one_player, player_of, source, uses
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import aims
from cardkit.rso.text.japanese.traits import designation, supports, tag
from cardkit.rso.text.japanese.words import KEYWORDS, SPELL_TYPES, ZONES
from cardkit.rso.text.selectors import USES

_EXTRA_COSTS = {Act.BATTLE: "戦闘", Act.ACTIVATE: "起動", Act.USE: "使用", Act.PLACE: "配置"}

_LOCKED: dict[KindFilter | None, str] = {
    KindFilter.SPELL: "攻撃値・迎撃値・命中値",
    KindFilter.LEADER: "回避値",
}


@attrs.frozen
class Subject:
    """The cards of a rule. Its words are empty if the rule before was about the same cards."""

    words: str

    def then(self, particle: str) -> str:
        return self.words and self.words + particle

    @property
    def its(self) -> str:
        return self.then("の") or "その"


def keywords(scope: Scope, values: Keywords | do.Boost) -> list[str]:
    """`貫通`, `防壁（1）`."""
    amounts = ((title, getattr(values, keyword)) for keyword, title in KEYWORDS.items())
    return [title if n is True else title + aside(_value(scope, n)) for title, n in amounts if n]


def _value(scope: Scope, amount: Amount) -> str:
    match amount:
        case Sum((Variable(), int(more)), (), 1, None, None):
            return f"X{signed(scope, more)}"
    return figure(scope, amount)


def extra_cost(scope: Scope, act: Act, cost: do.Cost) -> str:
    """`追加代償（戦闘）：呪力1`."""
    return f"追加代償（{_EXTRA_COSTS[act]}）：{payment(scope, cost)}"


def gains(scope: Scope, boost: do.Boost) -> str:
    """`「防壁（1）」「攻撃＋1」`. Changes to a level and to BV are not among them."""
    numbers = {"攻撃": boost.av, "迎撃": boost.iv, "命中": boost.hv, "回避": boost.ev}
    found = keywords(scope, boost)
    found += [title + signed(scope, amount) for title, amount in numbers.items() if amount]
    return "".join(f"「{gain}」" for gain in found)


def one_rule(scope: Scope, rule: do.Rule, subject: Subject) -> Clause:
    """What a rule says of its cards."""
    match rule:
        case do.Boost():
            # The log quotes a boost whose amounts came to 0.
            unchanged = Clause(f"{subject.its}値は変化", SURU, negated=True)
            return chained(list(_boosts(scope, rule, subject)) or [unchanged])
        case do.Treat():
            return _treated(scope, rule, subject)
        case do.Negate():
            owner = subject.then("が持つ") or "その"
            if Power.SPECIALS in rule.abilities:
                lost = f"{_abilities(rule)}は使用できず、効果を発揮"
            else:
                lost = f"{_abilities(rule)}は効果を発揮"
            # It goes without saying that these are the abilities of spells.
            return Clause(owner.removeprefix("スペルすべてが持つ") + lost, SURU, negated=True)
        case do.Lock():
            numbers = _LOCKED.get(scope.kind_of(rule.lock), "攻撃値・迎撃値・命中値・回避値")
            # The cards say of a standing lock only that it stops changes.
            reset = "" if isinstance(scope.ability, Passive) else "元の値になり、"
            fixed = f"{reset}イベント・特殊能力によって変化"
            return Clause(f"{subject.its}{numbers}は{fixed}", SURU, negated=True)
        case do.Forbid():
            return _forbidden(scope, rule, subject).opposite()
        case do.Tax():
            return _taxed(scope, rule, subject)
        case do.Alter():
            return _altered(scope, rule, subject)
        case do.Allow():
            return _allowed(scope, rule, subject)
        case do.Force():
            return Clause(f"{subject.then('は')}戦闘を行える場合、必ず戦闘を行", U)
        case do.Raise():
            return _raised(scope, rule, subject)
    assert_never(rule)


def _boosts(scope: Scope, rule: do.Boost, subject: Subject) -> Iterator[Clause]:
    if gained := gains(scope, rule):
        yield Clause(f"{subject.then('は')}{gained}を得", SHORT_ICHIDAN)
        subject = Subject("")
    if rule.bv:
        yield Clause(f"{subject.its}決死判定の代償を{signed(scope, rule.bv)}", SURU)
        subject = Subject("")
        scope.remark("ただし、0未満にはならない")
    if rule.level and scope.kind_of(rule.boost) is KindFilter.LEADER:
        yield Clause(f"{subject.its}レベルを{signed(scope, rule.level)}", SURU)
        scope.remark("ただし、1未満にはならない")
    elif rule.level:
        yield Clause(f"{subject.its}使用条件のレベル合計を{signed(scope, rule.level)}", SURU)
        scope.remark("ただし、0未満にはならない")


def _treated(scope: Scope, rule: do.Treat, subject: Subject) -> Clause:
    clauses = list(_treatments(scope, rule))
    if rule.level is None:
        return chained(clauses).after(subject.then("は"))
    scope.remark("ただし、使用条件そのものは変化しない")
    level = Clause(f"{subject.its}使用条件のレベル合計は{numeral(rule.level)}として扱", U)
    return chained([level, *(clause.after("そのカードは") for clause in clauses)])


def _treatments(scope: Scope, rule: do.Treat) -> Iterator[Clause]:
    if rule.spell_type:
        yield Clause(f"{SPELL_TYPES[rule.spell_type]}にな", RU)
    if rule.carrying:
        yield Clause(f"{supports(scope, rule.carrying)}が配置されているものとして扱", U)
    if rule.tag:
        yield Clause(f"{tag(rule.tag)}を持つものとして扱", U)
    if rule.designation:
        yield Clause(f"属性{designation(rule.designation)}を得", SHORT_ICHIDAN)
    if rule.named_like:
        yield Clause(f"{scope.cards(rule.named_like)}と同じ名前を得", SHORT_ICHIDAN)
    if rule.designations_of:
        yield Clause(f"{scope.cards(rule.designations_of)}の属性すべてを持つものとして扱", U)
    if rule.one_designation_of:
        model = phrase(scope, rule.one_designation_of, aims=aims(scope, rule))
        yield Clause(f"{model}の属性1つを得", SHORT_ICHIDAN)


def _abilities(rule: do.Negate) -> str:
    basics = "".join(f"「{title}」" for word, title in KEYWORDS.items() if word in rule.abilities)
    found = ["基本能力すべて" if set(Keyword) <= set(rule.abilities) else basics]
    powers = {Power.DODGE: "決死判定", Power.SPECIALS: "特殊能力すべて"}
    found += [title for power, title in powers.items() if power in rule.abilities]
    return "と".join(filter(None, found))


def _by(scope: Scope, rule: do.Against, particle: str = "によって") -> str:
    """Whose doing a rule is about, if not anyone's."""
    cause = source(scope, rule.by, rule.through, rule.using)
    return cause and cause + particle


def _forbidden(scope: Scope, rule: do.Forbid, subject: Subject) -> Clause:
    """What a rule bars, as if it could happen."""
    topic, by = subject.then("は"), _by(scope, rule, "によっては")
    if isinstance(rule.forbid, Cards) and Zone.ANYWHERE in rule.forbid.zone:
        topic = topic.replace("すべては", "は")
    match rule.to:
        case Act.BATTLE:
            return Clause(f"{topic}{by}戦闘を行え", ICHIDAN)
        case Act.ACTIVATE:
            return Clause(f"{topic}{by}起動状態にな", RU)
        case Act.RESERVE:
            return Clause(f"{topic}{by}準備状態にな", RU)
        case Act.USE:
            used = _uses(scope, rule)
            user = one_player(rule.by, "は" if used == uses(scope, None, rule.through) else "は、")
            return Clause(f"{user}{used}を使用でき" if user else f"{used}は使用でき", ICHIDAN)
        case Act.PLACE:
            return Clause(f"{topic}{by}配置でき", ICHIDAN)
        case Act.CARRY:
            carried = supports(scope, rule.using or Cards())
            placer = one_player(rule.by, "は")
            return Clause(f"{subject.then('には、')}{placer}{carried}を配置でき", ICHIDAN)
        case Act.TARGET:
            if rule.zones:
                zones = each_of(ZONES[zone] for zone in rule.zones)
                topic = (
                    target(f"{player_of(scope, rule.forbid)}の{zones}", aims(scope, rule)) + "は"
                )
            price = f"呪力代償が{rule.from_cost}点以上の" if rule.from_cost else ""
            return Clause(f"{topic}{price}{_targeters(scope, rule)}の目標にな", RU)
        case Act.HEAL:
            return Clause(f"{subject.its}体力は{by}回復", SURU)
        case Act.GAIN_SP:
            return Clause(f"{player_of(scope, rule.forbid)}は{by}呪力を得られ", ICHIDAN)
        case Act.LOSE_SP:
            return Clause(f"{player_of(scope, rule.forbid)}は{by}呪力を失", U)
    assert_never(rule.to)


def _uses(scope: Scope, rule: do.Forbid | do.Tax) -> str:
    if rule.using:
        scope.remark(f"{scope.cards(rule.using)}のものに限る")
    used = uses(scope, rule.subject, rule.through)
    if isinstance(rule.subject, str):
        cards = scope.cards(rule.subject)
        return used.replace(cards, target(cards, aims(scope, rule)), 1)
    # In a ban, `すべて` could be read as `not all`.
    return f"{used}すべて" if isinstance(rule, do.Tax) else used


def _targeters(scope: Scope, rule: do.Forbid | do.Tax) -> str:
    return source(scope, rule.by, rule.through or USES, rule.using)


def _taxed(scope: Scope, rule: do.Tax, subject: Subject) -> Clause:
    act, cost = rule.to, rule.cost
    # The cards are those of whoever pays, who need not be `自分`.
    if cost.cards and isinstance(given := cost.cards.move, Cards):
        anyones = do.with_subject(cost.cards, attrs.evolve(given, whose=None))
        cost = attrs.evolve(cost, cards=anyones)
    if act is Act.TARGET:
        act, topic = Act.USE, f"{subject.words or 'それ'}を目標にする{_targeters(scope, rule)}は"
    elif act is Act.USE:
        topic = f"{_uses(scope, rule)}は"
        if isinstance(rule.tax, Cards) and rule.tax.zone == (Zone.ANYWHERE,):
            kinds = uses(scope, None, rule.through)
            topic = topic.replace(f"{kinds}すべては", f"{one_player(rule.by, 'の')}{kinds}すべては")
        else:
            topic = one_player(rule.by, "が使用する、") + topic
    else:
        topic = subject.then("は") + _by(scope, rule, "による場合、")
    return Clause(f"{topic}「{extra_cost(scope, act, cost)}」を得", SHORT_ICHIDAN)


def _damage_to(scope: Scope, rule: do.Alter, subject: Subject) -> str:
    """The damage that a rule changes. A player or a card that deals it is named first."""
    cause = source(scope, rule.by, rule.through, rule.using)
    if rule.using and rule.through == (Source.SPELL,):
        return f"{cause}から{subject.then('が')}受けるダメージ"
    if cause and subject.words and not rule.through:
        return f"{cause}が{subject.words}に与えるダメージ"
    return f"{subject.then('が')}{cause and f'{cause}によって'}受けるダメージ"


def _altered(scope: Scope, rule: do.Alter, subject: Subject) -> Clause:
    taken = damage(scope, rule.by, rule.through, rule.using)
    changes = [Clause(signed(scope, rule.plus), SURU)] if rule.plus else []
    if rule.halve:
        changes.append(Clause("半分（端数切り捨て）に", SURU))
    clauses = []
    if changes or rule.prevent is None:
        change = chained(changes or [Clause("そのままに", SURU)])
        clauses.append(change.after(f"{_damage_to(scope, rule, subject)}を"))
        subject = Subject("")
    if rule.prevent is not None:
        size = f"{rule.prevent}点以上の" if rule.prevent > 1 else ""
        clauses.append(Clause(f"{subject.then('は')}{size}{taken}を受け", ICHIDAN, negated=True))
    return chained(clauses)


def _allowed(scope: Scope, rule: do.Allow, subject: Subject) -> Clause:
    match rule.to:
        case Permission.IGNORE_REQUIREMENTS:
            return Clause(f"{subject.its}使用条件は無視され", ICHIDAN)
        case Permission.CARRY_ANY_NUMBER:
            carried = supports(scope, rule.using or Cards())
            return Clause(f"{subject.then('には、')}{carried}を何枚でも配置でき", ICHIDAN)
        case Permission.PLACE_IN_WINDOW:
            player = player_of(scope, rule.allow)
            return Clause(
                f"{player}は、イベント・特殊能力を使用するタイミングでサポートを配置でき", ICHIDAN
            )
        case Permission.DODGE_FREE:
            return Clause(f"{subject.its}決死判定の代償は0にな", RU)
        case Permission.FIXED_DAMAGE:
            dealt = f"{subject.words or scope.cards(Ref.EACH)}が与えるダメージ"
            return Clause(f"{dealt}はイベント・特殊能力によって変化", SURU, negated=True)
    assert_never(rule.to)


def _raised(scope: Scope, rule: do.Raise, subject: Subject) -> Clause:
    match rule.quota:
        case Quota.HAND:
            number = f"{player_of(scope, rule.raise_for)}の手札の上限"
        case Quota.SPELLS_PLACED:
            number = f"{player_of(scope, rule.raise_for)}が起動フェイズに場に置けるスペルの枚数"
        case Quota.HEALING:
            number = f"{subject.its}体力が回復する時、その回復量"
        case _:
            assert_never(rule.quota)
    unit = "点" if rule.quota is Quota.HEALING else "枚"
    return Clause(f"{number}を{abs(rule.plus)}{unit}{'減ら' if rule.plus < 0 else '増や'}", SU)
