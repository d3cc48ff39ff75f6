"""The effects that hold for a while."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Permission, Power, Quota
from cardkit.rso.abilities.model import Keywords
from cardkit.rso.abilities.terms import Cards, Keyword, KindFilter, Ref
from cardkit.rso.text.japanese.actions import aims, payment, remember, subject_of
from cardkit.rso.text.japanese.amounts import figure, signed
from cardkit.rso.text.japanese.cards import phrase
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    RU,
    SURU,
    Clause,
    U,
    aside,
    chained,
    each_of,
)
from cardkit.rso.text.japanese.happenings import (
    USES,
    damage,
    one_player,
    player_of,
    source,
    uses,
)
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.traits import designation, supports, tag
from cardkit.rso.text.japanese.words import KEYWORDS, SPELL_TYPES, ZONES

EXTRA_COSTS = {Act.BATTLE: "戦闘", Act.ACTIVATE: "起動", Act.USE: "使用", Act.PLACE: "配置"}


@attrs.frozen
class _Subject:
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
    return [title if n is True else title + aside(figure(scope, n)) for title, n in amounts if n]


def extra_cost(scope: Scope, act: Act, cost: do.Cost) -> str:
    """`追加代償（戦闘）：呪力1`."""
    return f"追加代償（{EXTRA_COSTS[act]}）：{payment(scope, cost)}"


def gains(scope: Scope, boost: do.Boost) -> str:
    """`「防壁（1）」「攻撃＋1」`."""
    is_leader = scope.kind_of(boost.boost) is KindFilter.LEADER
    numbers = {
        "攻撃": boost.av,
        "迎撃": boost.iv,
        "命中": boost.hv,
        "回避": boost.ev,
        "決死判定の代償": boost.bv,
        "レベル" if is_leader else "使用条件のレベル合計": boost.level,
    }
    found = keywords(scope, boost)
    found += [title + signed(scope, amount) for title, amount in numbers.items() if amount]
    text = "".join(f"「{gain}」" for gain in found)
    if boost.level:
        text += aside("レベルは1未満にならない" if is_leader else "使用条件そのものは変化しない")
    return text


def ruled(scope: Scope, rules: Sequence[do.Rule]) -> Clause:
    """Rules that hold together. Cards that several in a row are about are named once."""
    clauses: list[Clause] = []
    for before, rule in zip([None, *rules], rules, strict=False):
        goes_on = before is not None and shares_subject(before, rule)
        subject = _Subject("" if goes_on else subject_of(scope, rule))
        with scope.about(that(scope.kind_of(rule.subject))):
            clauses.append(_rule(scope, rule, subject).after("更に" if goes_on else ""))
        remember(scope, rule)
    return chained(clauses)


def shares_subject(before: do.Rule, rule: do.Rule) -> bool:
    """Whether a rule is about the cards of the rule before it, and is said of those cards."""
    cards = before.subject
    is_chosen = isinstance(cards, Cards) and cards.choose is not None
    is_same = rule.subject == Ref.IT if is_chosen else rule.subject == cards
    is_alike = is_same and (is_chosen or rule.untargeted == before.untargeted)
    return is_alike and _is_said_of_cards(before) and _is_said_of_cards(rule)


def _is_said_of_cards(rule: do.Rule) -> bool:
    """Other rules are said of a player, a pile or what is used."""
    match rule:
        case do.Forbid():
            return not rule.zones and rule.to not in (Act.USE, Act.GAIN_SP, Act.LOSE_SP)
        case do.Tax():
            return rule.to is not Act.USE
        case do.Allow():
            return rule.to is not Permission.PLACE_IN_WINDOW
        case do.Raise():
            return rule.quota is Quota.HEALING
    return True


def _rule(scope: Scope, rule: do.Rule, subject: _Subject) -> Clause:
    match rule:
        case do.Boost():
            return Clause(f"{subject.then('は')}{gains(scope, rule)}を得", ICHIDAN)
        case do.Treat():
            return chained(list(_treatments(scope, rule))).after(subject.then("は"))
        case do.Negate():
            owner = subject.then("が持つ") or "その"
            return Clause(f"{owner}{_abilities(rule)}は効果を発揮", SURU, negated=True)
        case do.Lock():
            return Clause(
                f"{subject.its}攻撃値・迎撃値・命中値・回避値は元の値から変化", SURU, True
            )
        case do.Forbid():
            return _forbidden(scope, rule, subject).opposite()
        case do.Tax():
            return _taxed(scope, rule, subject)
        case do.Alter():
            return _altered(scope, rule, subject)
        case do.Allow():
            return _allowed(scope, rule, subject)
        case do.Force():
            return Clause(f"{subject.then('は')}可能な限り戦闘を行わなければな", RU, negated=True)
        case do.Raise():
            return _raised(scope, rule, subject)
    assert_never(rule)


def _treatments(scope: Scope, rule: do.Treat) -> Iterator[Clause]:
    if rule.spell_type:
        yield Clause(f"{SPELL_TYPES[rule.spell_type]}として扱", U)
    if rule.level is not None:
        yield Clause(
            f"使用条件のレベル合計を{rule.level}（使用条件そのものは変化しない）として扱", U
        )
    if rule.carrying:
        yield Clause(f"{supports(scope, rule.carrying)}が配置されているものとして扱", U)
    if rule.tag:
        yield Clause(f"{tag(rule.tag)}を得", ICHIDAN)
    if rule.designation:
        yield Clause(f"属性{designation(rule.designation)}を得", ICHIDAN)
    if rule.named_like:
        yield Clause(f"{scope.cards(rule.named_like)}と同じ名前を得", ICHIDAN)
    if rule.designations_of:
        yield Clause(f"{scope.cards(rule.designations_of)}が持つ属性すべてを得", ICHIDAN)
    if rule.one_designation_of:
        model = phrase(scope, rule.one_designation_of, aims=aims(scope, rule))
        yield Clause(f"{model}が持つ属性から1つを選んで得", ICHIDAN)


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


def _forbidden(scope: Scope, rule: do.Forbid, subject: _Subject) -> Clause:
    """What a rule bars, as if it could happen."""
    topic, by = subject.then("は"), _by(scope, rule, "によっては")
    match rule.to:
        case Act.BATTLE:
            return Clause(f"{topic}{by}戦闘を行え", ICHIDAN)
        case Act.ACTIVATE:
            return Clause(f"{topic}{by}起動状態にな", RU)
        case Act.RESERVE:
            return Clause(f"{topic}{by}準備状態にな", RU)
        case Act.USE:
            user = one_player(rule.by, "は") or "各プレイヤーは"
            return Clause(f"{user}{_uses(scope, rule)}を使用でき", ICHIDAN)
        case Act.PLACE:
            return Clause(f"{topic}{by}配置でき", ICHIDAN)
        case Act.CARRY:
            carried = supports(scope, rule.using or Cards())
            placer = one_player(rule.by, "は")
            return Clause(f"{subject.then('には、')}{placer}{carried}を配置でき", ICHIDAN)
        case Act.TARGET:
            if rule.zones:
                topic = (
                    f"{player_of(scope, rule.forbid)}の{each_of(ZONES[z] for z in rule.zones)}は"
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
    used = uses(scope, rule.subject, rule.through)
    return used + aside(f"{scope.cards(rule.using)}のものに限る" if rule.using else "")


def _targeters(scope: Scope, rule: do.Forbid | do.Tax) -> str:
    return source(scope, rule.by, rule.through or USES, rule.using)


def _taxed(scope: Scope, rule: do.Tax, subject: _Subject) -> Clause:
    if rule.to is Act.TARGET:
        cost = payment(scope, rule.cost)
        used = f"{subject.words or 'それ'}を目標にする{_targeters(scope, rule)}"
        return Clause(f"{used}は「追加代償（使用）：{cost}」を得", ICHIDAN)
    if rule.to is Act.USE:
        topic = f"{one_player(rule.by, 'が使用する、')}{_uses(scope, rule)}は"
    else:
        topic = subject.then("は") + _by(scope, rule, "による場合、")
    return Clause(f"{topic}「{extra_cost(scope, rule.to, rule.cost)}」を得", ICHIDAN)


def _altered(scope: Scope, rule: do.Alter, subject: _Subject) -> Clause:
    changes = [Clause(signed(scope, rule.plus), SURU)] if rule.plus else []
    if rule.halve:
        changes.append(Clause("半分（端数切り捨て）に", SURU))
    if rule.prevent is not None:
        threshold = f"、{rule.prevent}点以上の場合は" if rule.prevent > 1 else ""
        changes.append(Clause(f"{threshold}無効に", SURU))
    taken = f"{subject.words or 'それ'}が受ける{damage(scope, rule.by, rule.through, rule.using)}を"
    return chained(changes or [Clause("そのままに", SURU)]).after(taken)


def _allowed(scope: Scope, rule: do.Allow, subject: _Subject) -> Clause:
    match rule.to:
        case Permission.IGNORE_REQUIREMENTS:
            return Clause(f"{subject.its}使用条件を、自分は無視でき", ICHIDAN)
        case Permission.CARRY_ANY_NUMBER:
            carried = supports(scope, rule.using or Cards())
            return Clause(f"{subject.then('には、')}{carried}を何枚でも配置でき", ICHIDAN)
        case Permission.PLACE_IN_WINDOW:
            player = player_of(scope, rule.allow)
            return Clause(
                f"{player}は、イベントを使用できるタイミングでサポートを配置でき", ICHIDAN
            )
        case Permission.DODGE_FREE:
            return Clause(f"{subject.its}決死判定の代償は0にな", RU)
        case Permission.FIXED_DAMAGE:
            dealt = f"{subject.words or 'それ'}が与えるダメージ"
            return Clause(f"{dealt}はイベント・特殊能力によって変化", SURU, negated=True)
    assert_never(rule.to)


def _raised(scope: Scope, rule: do.Raise, subject: _Subject) -> Clause:
    match rule.quota:
        case Quota.HAND:
            number = f"{player_of(scope, rule.raise_for)}の手札の上限枚数"
        case Quota.SPELLS_PLACED:
            number = f"{player_of(scope, rule.raise_for)}が1ターンに場に置けるスペルの枚数"
        case Quota.HEALING:
            number = f"{subject.its}体力が回復する時、その回復量"
        case _:
            assert_never(rule.quota)
    return Clause(f"{number}を{signed(scope, rule.plus)}", SURU)
