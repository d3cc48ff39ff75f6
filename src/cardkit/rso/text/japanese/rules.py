"""The effects that hold for a while."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Permission, Power, Quota
from cardkit.rso.abilities.model import Keywords, references
from cardkit.rso.abilities.terms import Cards, Keyword, KindFilter, Ref, Source, Whose
from cardkit.rso.text.japanese.actions import payment
from cardkit.rso.text.japanese.amounts import figure, signed
from cardkit.rso.text.japanese.cards import phrase, target
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    RU,
    SHORT_ICHIDAN,
    SURU,
    Clause,
    U,
    aside,
    chained,
    each_of,
    numeral,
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
from cardkit.rso.text.japanese.subjects import aims, mention_of, remember, subject_of
from cardkit.rso.text.japanese.traits import designation, supports, tag
from cardkit.rso.text.japanese.words import KEYWORDS, SPELL_TYPES, ZONES
from cardkit.rso.text.patterns import unaddressed

EXTRA_COSTS = {Act.BATTLE: "戦闘", Act.ACTIVATE: "起動", Act.USE: "使用", Act.PLACE: "配置"}

_LOCKED: dict[KindFilter | None, str] = {
    KindFilter.SPELL: "攻撃値・迎撃値・命中値",
    KindFilter.LEADER: "回避値",
}
_SAME_REQUIREMENT = "使用条件そのものは変化しない"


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
    """`「防壁（1）」「攻撃＋1」`. Changes to a level and to BV are not among them."""
    numbers = {"攻撃": boost.av, "迎撃": boost.iv, "命中": boost.hv, "回避": boost.ev}
    found = keywords(scope, boost)
    found += [title + signed(scope, amount) for title, amount in numbers.items() if amount]
    return "".join(f"「{gain}」" for gain in found)


def ruled(scope: Scope, rules: Sequence[do.Rule], earlier: do.Rule | None = None) -> Clause:
    """Rules that hold together, and add to any `earlier` one. Neighbours name their cards once."""
    if len(rules) == 2 and are_twins(*rules):
        both = "と".join(subject_of(scope, rule) for rule in rules)
        return _rule(scope, rules[0], _Subject(both))
    match rules:
        case [
            do.Tax(to=Act.BATTLE | Act.ACTIVATE, by=None, through=(), using=None) as tax,
            do.Boost(bv=0, level=0) as boost,
        ] if shares_subject(tax, boost) and not (earlier or tax.cost.cards):
            topic = f"{subject_of(scope, tax)}は"
            with scope.about(that(scope.kind_of(tax.subject))):
                gained = f"「{extra_cost(scope, tax.to, tax.cost)}」{gains(scope, boost)}"
            remember(scope, tax)
            return Clause(f"{topic}{gained}を得", SHORT_ICHIDAN)
    clauses: list[Clause] = []
    for before, rule in zip([earlier, *rules], rules, strict=False):
        goes_on = before is not None and shares_subject(before, rule)
        subject = _Subject("" if goes_on else subject_of(scope, rule))
        with scope.about(that(scope.kind_of(rule.subject))):
            joint = "更に、" if before else ""
            if goes_on:
                joint = "更に" if earlier and not clauses else ""
            if goes_on and before and has_cards_as_topic(rule) and not has_cards_as_topic(before):
                subject = _Subject(mention_of(scope, before.subject).words)
            clauses.append(_rule(scope, rule, subject).after(joint))
        remember(scope, rule)
    return chained(clauses)


def has_cards_as_topic(rule: do.Rule) -> bool:
    """Whether its clause is `…は`, so that the next clause can go without a subject."""
    is_forbid = isinstance(rule, do.Forbid) and rule.to not in (Act.HEAL, Act.CARRY)
    return is_forbid or isinstance(rule, do.Boost | do.Treat | do.Tax)


def are_twins(first: do.Rule, second: do.Rule) -> bool:
    """Whether they say the same of one card and of others, so that they can share their words."""
    return (
        isinstance(first.subject, str)
        and first.subject != second.subject
        and unaddressed(first) == unaddressed(second)
        and _is_said_of_cards(first)
        and all(word != Ref.EACH for _, word in references(first))
    )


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
            # The log quotes a boost whose amounts came to 0.
            unchanged = Clause(f"{subject.its}値は変化", SURU, negated=True)
            return chained(list(_boosts(scope, rule, subject)) or [unchanged])
        case do.Treat():
            return chained(list(_treatments(scope, rule))).after(subject.then("は"))
        case do.Negate():
            owner = subject.then("が持つ") or "その"
            if Power.SPECIALS in rule.abilities:
                scope.remark("常時の特殊能力は働かず、それ以外の特殊能力は使用できない")
            return Clause(f"{owner}{_abilities(rule)}は効果を発揮", SURU, negated=True)
        case do.Lock():
            numbers = _LOCKED.get(scope.kind_of(rule.lock), "攻撃値・迎撃値・命中値・回避値")
            # A card's own standing lock has no earlier change to undo.
            reset = "" if scope.is_passive and rule.lock == Ref.THIS else "元の値になり、"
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
            return Clause(f"{subject.then('は')}可能な限り戦闘を行わなければな", RU, negated=True)
        case do.Raise():
            return _raised(scope, rule, subject)
    assert_never(rule)


def _boosts(scope: Scope, rule: do.Boost, subject: _Subject) -> Iterator[Clause]:
    if gained := gains(scope, rule):
        yield Clause(f"{subject.then('は')}{gained}を得", SHORT_ICHIDAN)
        subject = _Subject("")
    if rule.bv:
        yield Clause(f"{subject.its}決死判定の代償を{signed(scope, rule.bv)}", SURU)
        subject = _Subject("")
        scope.remark("代償は0未満にはならない")
    if rule.level and scope.kind_of(rule.boost) is KindFilter.LEADER:
        yield Clause(f"{subject.its}レベルを{signed(scope, rule.level)}", SURU)
        scope.remark("レベルは1未満にはならない")
    elif rule.level:
        yield Clause(f"{subject.its}使用条件のレベル合計を{signed(scope, rule.level)}", SURU)
        scope.remark(f"0未満にはならず、{_SAME_REQUIREMENT}")


def _treatments(scope: Scope, rule: do.Treat) -> Iterator[Clause]:
    if rule.spell_type:
        yield Clause(f"{SPELL_TYPES[rule.spell_type]}にな", RU)
    if rule.level is not None:
        scope.remark(_SAME_REQUIREMENT)
        yield Clause(f"使用条件のレベル合計が{numeral(rule.level)}であるものとして扱", U)
    if rule.carrying:
        yield Clause(f"{supports(scope, rule.carrying)}が配置されているものとして扱", U)
    if rule.tag:
        yield Clause(f"{tag(rule.tag)}を持つものとして扱", U)
    if rule.designation:
        yield Clause(f"属性{designation(rule.designation)}を得", SHORT_ICHIDAN)
    if rule.named_like:
        yield Clause(f"{scope.cards(rule.named_like)}と同じ名前を得", SHORT_ICHIDAN)
    if rule.designations_of:
        yield Clause(f"{scope.cards(rule.designations_of)}が持つ属性すべてを得", SHORT_ICHIDAN)
    if rule.one_designation_of:
        model = phrase(scope, rule.one_designation_of, aims=aims(scope, rule))
        yield Clause(f"{model}が持つ属性から1つを選んで得", SHORT_ICHIDAN)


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
        return target(used, aims(scope, rule))
    # In a ban, `すべて` could be read as `not all`.
    return f"{used}すべて" if isinstance(rule, do.Tax) else used


def _targeters(scope: Scope, rule: do.Forbid | do.Tax) -> str:
    return source(scope, rule.by, rule.through or USES, rule.using)


def _taxed(scope: Scope, rule: do.Tax, subject: _Subject) -> Clause:
    act = rule.to
    if rule.cost.cards:
        scope.remark("この代償の「自分」は、代償を支払うプレイヤーを指す")
    if act is Act.TARGET:
        act, topic = Act.USE, f"{subject.words or 'それ'}を目標にする{_targeters(scope, rule)}は"
    elif act is Act.USE:
        topic = f"{one_player(rule.by, 'が使用する、')}{_uses(scope, rule)}は"
        if isinstance(rule.tax, Cards) and rule.tax == Cards(
            zone=rule.tax.zone, whose=Whose.EITHER
        ):
            topic = f"{one_player(rule.by, 'の')}{_uses(scope, rule)}は"
    else:
        topic = subject.then("は") + _by(scope, rule, "による場合、")
    return Clause(f"{topic}「{extra_cost(scope, act, rule.cost)}」を得", SHORT_ICHIDAN)


def _damage_to(scope: Scope, rule: do.Alter, subject: _Subject) -> str:
    """The damage that a rule changes. A player or a card that deals it is named first."""
    cause = source(scope, rule.by, rule.through, rule.using)
    if rule.using and rule.through == (Source.SPELL,):
        return f"{cause}との戦闘で{subject.then('が')}受けるダメージ"
    if cause and subject.words and not rule.through:
        return f"{cause}が{subject.words}に与えるダメージ"
    return f"{subject.then('が')}受ける{damage(scope, rule.by, rule.through, rule.using)}"


def _altered(scope: Scope, rule: do.Alter, subject: _Subject) -> Clause:
    taken = damage(scope, rule.by, rule.through, rule.using)
    changes = [Clause(signed(scope, rule.plus), SURU)] if rule.plus else []
    if rule.halve:
        changes.append(Clause("半分（端数切り捨て）に", SURU))
    clauses = []
    if changes or rule.prevent is None:
        change = chained(changes or [Clause("そのままに", SURU)])
        clauses.append(change.after(f"{_damage_to(scope, rule, subject)}を"))
        subject = _Subject("")
    if rule.prevent is not None:
        size = f"{rule.prevent}点以上の" if rule.prevent > 1 else ""
        clauses.append(Clause(f"{subject.then('は')}{size}{taken}を受け", ICHIDAN, negated=True))
    return chained(clauses)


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
            dealt = f"{subject.words or scope.cards(Ref.EACH)}が与えるダメージ"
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
