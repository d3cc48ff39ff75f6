"""Moves typed in Japanese, put into the English notation that the parser reads.

A move is a verb and a card in either order: `攻撃 0206` or `0206で攻撃する`.
Every label is of the second form. The text must be in NFKC.
"""

import re
from collections.abc import Mapping

from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.pool import Pool
from cardkit.rso.cards.terms import DESIGNATIONS_JA
from cardkit.rso.engine.actions import LEADER, Verb
from cardkit.rso.kinds import Kind, Phase

_DO = "(?:を?(?:する|行う))?"
_DODGE = "(?:決死判定|決死|回避)"
_WITHOUT_CARD = {
    f"パス{_DO}|(?:攻撃|迎撃|{_DODGE})を?(?:しない|行わない)|フェイズを?終了{_DO}"
    "|この手札で始める|引き直さない|キープ|選び終える": "pass",
    f"マリガン{_DO}|(?:手札を)?引き直[すし]": "mulligan",
    rf"(?:呪力\d+を支払って)?{_DODGE}{_DO}": "dodge",
    r"(?:効果|選択肢)(\d+)(?:を選ぶ|:.*)?": r"option \1",
}
_VERBS = {
    "攻撃": Verb.ATTACK,
    "迎撃": Verb.INTERCEPT,
    "配置|場に(?:置く|出す)": Verb.PLACE,
    "プレイ": Verb.PLAY,
    "起動": Verb.ACTIVATE,
    "使用|使う": Verb.USE,
    "選択|選ぶ": Verb.CHOOSE,
    "解決": Verb.RESOLVE,
    "特殊能力": Verb.SPECIAL,
}
_NUMBERED = {
    rf"特殊能力 ?(\d*) ?(?:を?(?:使用|使う){_DO})?": Verb.SPECIAL,
    rf"効果 ?(\d*) ?を?解決{_DO}": Verb.RESOLVE,
}
_PLACES = {
    "手札に(?:加える|戻す)": Place.HAND,
    "捨てる|捨て札(?:置き場に置く|にする)": Place.DISCARD,
    "(?:デッキ|山札)の上に(?:置く|戻す)": Place.TOP,
    "(?:デッキ|山札)の下に(?:置く|戻す)": Place.BOTTOM,
    "(?:デッキ|山札)に戻(?:す|してシャッフルする)": Place.DECK,
}
_ZONES = {
    "場": Zone.PLAY,
    "手札": Zone.HAND,
    "デッキ|山札": Zone.DECK,
    "捨て札置き場|捨て札": Zone.DISCARD,
    "キャラ構成": Zone.LINEUP,
    "使用中のカード": Zone.PLAYED,
}
_STOPS = {
    "充填(?:フェイズ)?": Phase.REPLENISHING.value,
    "戦闘(?:フェイズ)?": Phase.BATTLE.value,
    "起動(?:フェイズ)?": Phase.PREPARATION.value,
    "(?:ターンの?)?(?:終了時?|終わり)": "end",
}
_CARD = (
    rf"(?:(?P<whose>相手|自分)の? ?)?(?:(?P<zone>{'|'.join(_ZONES)})(?:の|から|にある) ?)?"
    r"(?P<name>.+?)(?P<copy> ?#\d+)?(?P<english>(?: (?:in|for) [a-z]+){0,2})"
)
_DESIGNATIONS = {japanese: english for english, japanese in DESIGNATIONS_JA.items()}


def english_line(line: str) -> str:
    """A concession or an `until` in English. Any other line stays as it is."""
    if line.isascii():
        return line
    words = "".join(line.split())
    if match := re.fullmatch(f"(?i)([AB])[:がは]?投了{_DO}|投了([AB])", words):
        return f"concede {match[1] or match[2]}"
    match = re.fullmatch("(.+)まで(?:進める|進む|パス)?|(?i:until)(.+)", words)
    stop = match and _meaning(match[1] or match[2], _STOPS)
    return f"until {stop}" if stop else line


def english_move(text: str, pool: Pool) -> str:
    """A move in English. Text with no Japanese verb stays as it is, and so does a card's name."""
    if text.isascii() or text in pool:
        return text
    for pattern, move in _WITHOUT_CARD.items():
        if match := re.fullmatch(pattern, text.replace(" ", "")):
            return match.expand(move)
    if match := re.fullmatch(f"属性 ?『?(.+?)』? ?(?:を(?:選ぶ|選択){_DO})?", text):
        return f"{Verb.DESIGNATION} {match[1]}"
    for pattern, verb in _NUMBERED.items():
        if match := re.fullmatch(f"(.+?) ?の? ?{pattern}", text):
            return f"{verb} {match[1]} {match[2]}".strip()
    for pattern, place in _PLACES.items():
        if match := re.fullmatch(f"(.+?) ?を? ?(?:{pattern})", text):
            return f"{Verb.CHOOSE} {match[1]} for {place}"
    return _with_verb(text, pool)


def _with_verb(text: str, pool: Pool) -> str:
    # A name may start or end like a verb, so the form with a particle is tried first.
    for form in ("(.+?) ?[でを] ?{}", "{}[ :]?(.*)", "(.+?) ?{}"):
        for pattern, verb in _VERBS.items():
            if match := re.fullmatch(form.format(f"(?:{pattern}){_DO}"), text):
                card = match[1].strip()
                is_played = verb is Verb.PLACE and _is_support(english_card(card, pool), pool)
                return f"{Verb.PLAY if is_played else verb} {card}".strip()
    return text


def _is_support(name: str, pool: Pool) -> bool:
    """Japanese has one verb for placing a spell and for playing a support."""
    return name in pool and pool[name].kind is Kind.SUPPORT


def english_card(text: str, pool: Pool) -> str:
    """A card, with the Japanese words for whose it is and where it lies put into English."""
    match = None if text.isascii() or text in pool else re.fullmatch(_CARD, text)
    if match is None:
        return text
    name = re.sub("^『(.+)』$", r"\1", match["name"])
    their = "their " if match["whose"] == "相手" else ""
    zone = f" in {_meaning(match['zone'], _ZONES)}" if match["zone"] else ""
    name = LEADER if name == "リーダー" else name
    return f"{their}{name}{match['copy'] or ''}{zone}{match['english']}"


def english_designation(word: str) -> str:
    """The name by which actions know a designation."""
    return _DESIGNATIONS.get(word, word)


def _meaning(word: str, meanings: Mapping[str, str]) -> str | None:
    return next((value for pattern, value in meanings.items() if re.fullmatch(pattern, word)), None)
