"""The game's Japanese word for each plain word of the vocabulary."""

from cardkit.rso.abilities.effects import Moment
from cardkit.rso.abilities.terms import (
    Keyword,
    KindFilter,
    Measure,
    Source,
    Span,
    Status,
    Turn,
    Whose,
    Zone,
)
from cardkit.rso.kinds import Phase, SpellType, SupportType

PLAYERS = {Whose.YOU: "自分", Whose.OPPONENT: "相手", Whose.EITHER: "自分または相手"}
ALL_PLAYERS = PLAYERS | {Whose.EITHER: "お互い"}
"""For where `either` means both."""
KINDS = {
    KindFilter.LEADER: "リーダー",
    KindFilter.SPELL: "スペル",
    KindFilter.SUPPORT: "サポート",
    KindFilter.EVENT: "イベント",
}
ZONES = {
    Zone.PLAY: "場",
    Zone.HAND: "手札",
    Zone.DECK: "デッキ",
    Zone.DISCARD: "捨て札置き場",
    Zone.LINEUP: "キャラ",
    Zone.PLAYED: "使用中のカード",
    Zone.ANYWHERE: "あらゆる場所",
}
STATUSES = {Status.ACTIVE: "起動状態", Status.RESERVE: "準備状態", Status.BATTLING: "戦闘中"}
KEYWORDS = {
    Keyword.PENETRATION: "貫通",
    Keyword.GUIDED: "誘導弾",
    Keyword.FAITH: "信仰",
    Keyword.PROTECTION: "防壁",
    Keyword.UNFOCUSED: "高速移動",
    Keyword.FOCUSED: "低速移動",
}
SPELL_TYPES = {
    SpellType.NORMAL: "《通常》",
    SpellType.CONCENTRATION: "《集中》",
    SpellType.SPREAD: "《拡散》",
}
SUPPORT_TYPES = {
    SupportType.LEADER: "『配置：リーダー』",
    SupportType.SPELL: "『配置：スペル』",
    SupportType.SCENE: "『配置：シーン』",
}
SOURCES = {Source.SPELL: "スペル", Source.EVENT: "イベント", Source.SPECIAL: "特殊能力"}
MEASURES = {
    Measure.AV: "攻撃値",
    Measure.IV: "迎撃値",
    Measure.HV: "命中値",
    Measure.EV: "回避値",
    Measure.HP: "体力",
    Measure.SP: "呪力",
    Measure.COST: "呪力代償",
    Measure.LEVEL: "使用条件のレベル合計",
    Measure.CHARACTERS: "使用条件に含まれているキャラの数",
    Measure.UNFOCUSED: "「高速移動」の値",
}
PHASES = {
    Phase.REPLENISHING: "充填フェイズ",
    Phase.BATTLE: "戦闘フェイズ",
    Phase.PREPARATION: "起動フェイズ",
}
TURNS = {Turn.ATTACK: "攻撃時", Turn.INTERCEPT: "迎撃時"}
SPANS = {Span.PHASE: "フェイズ", Span.TURN: "ターン"}
MOMENTS = {
    Moment.PHASE_END: "フェイズ終了時",
    Moment.BATTLE_START: "このターンの戦闘フェイズ開始時",
    Moment.BATTLE_END: "このターンの戦闘フェイズ終了時",
    Moment.PREPARATION_START: "このターンの起動フェイズ開始時",
    Moment.PREPARATION_END: "このターンの起動フェイズ終了時",
    Moment.TURN_END: "ターン終了時",
}
