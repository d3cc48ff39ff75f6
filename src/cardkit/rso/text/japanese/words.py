"""The game's Japanese word for each plain word of the vocabulary.

The words that messages use too come from the catalogue.
"""

from cardkit.core.text import translate
from cardkit.rso import words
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
from cardkit.rso.kinds import SpellType, SupportType

PLAYERS = {Whose.YOU: "自分", Whose.OPPONENT: "相手", Whose.EITHER: "自分または相手"}
ALL_PLAYERS = PLAYERS | {Whose.EITHER: "お互い"}
"""For where `either` means both."""
KINDS = {kind: translate(kind.wording, "ja") for kind in KindFilter}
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
    keyword: translate(keyword.wording, "ja")
    # This is the order on the cards.
    for keyword in (
        Keyword.PENETRATION,
        Keyword.GUIDED,
        Keyword.FAITH,
        Keyword.PROTECTION,
        Keyword.UNFOCUSED,
        Keyword.FOCUSED,
    )
}
SPELL_TYPES = {each: f"《{translate(each.wording, 'ja')}》" for each in SpellType}
SUPPORT_TYPES = {each: f"『配置：{translate(each.wording, 'ja')}』" for each in SupportType}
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
PHASES = {phase: translate(title, "ja") for phase, title in words.PHASES.items()}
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
