"""Headings between the cards of a list: `Spells (19):`, `〜スペルカード〜 22枚`, `Sideboard`."""

import re

from cardkit.rso.cards.card import Character
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.lineup_parser import LEADER_MARK, SUPPORT_MARK
from cardkit.rso.decks.mentions import Section

SPARE_WORDS = (
    r"side[-\s]?(?:board|deck)|maybe[-\s]?board|spares?\b"
    r"|サイド|予備|候補|補欠|控え|不採用|[不未]使用|抜いた|外した|次点|ボツ案"
)
"""Words that speak of spare cards wherever they stand."""
LEFT_OUT_WORDS = rf"""(?i)(?<!no )(?:{SPARE_WORDS})(?!なし|無し)|(?x: not\ in\ the\ deck | removed
    | dropped | ^outs?$ | 使いません | 使わない | 抜きま | ^没 | お休み )"""
"""Words that may say that some cards are not in the deck."""
CHANGE_WORDS = r"""(?ix) consider | thinking | swap | replace | instead | maybe | might | not\ sure
    | to\ (?:try|test) | possible | \b(?:cut|bench)\b
    | 入れたい | 調整 | 検討 | 入れ?替 | 差し?替 | 代わり | 迷[っいう]"""
"""Words that speak of cards that may go into the deck or out of it."""

_CHARACTER = r"(?:char(?:acter)?s?|キャラ(?:クター?)?)"
_NO_SPELL = r"(?:supports?|events?|サポート|イベント)"
_LABEL = rf"""(?:
      (?P<SPARE> (?:入れ?替え?|交換|採用)? (?:{SPARE_WORDS}) (?:ボード|デッキ|枠)?
               | side | sb | maybe(?:s|\ later|\ list)? | reserves? | under\ consideration
               | (?:cards\ (?:I\ am|I'm)\ )?considering | (?:other|possible)\ (?:options|swaps)
               | extras? | bench | backups? | alternat(?:iv)?es | wish\ ?list | ideas | cuts?
               | swaps | substitutes | unused | not\ (?:used|included|playing|in\ (?:the\ )?deck)
               | 検討中?の? | 保留 | 入れ?替え?用? | 交換用 | リザーブ | サブデッキ )
    | (?P<LEADER> (?:leader|リーダー) (?:\ ?{_CHARACTER})? (?:\ name|名)? )
    | (?P<SUPPORT> {SUPPORT_MARK} \ ?{_CHARACTER}
                 | {_NO_SPELL} \ ?(?:[&/・+,と]|and)\ ? {_NO_SPELL} | non-?spells? | スペル以外
                 | (?!サブ|sub){SUPPORT_MARK} | others? | その他の? | 汎用 | 共通
                 | commons? | neutrals? | generics? | staples | misc | utility | (?:the\ )?rest )
    | (?P<CHARACTER> (?:使用|デッキ)? {_CHARACTER}? [構編]成 | (?:使用|my\ )?{_CHARACTER}
                   | (?:my\ )?line[-\ ]?up | 角色 )
    | (?P<SPELL> spells? | スペル | スペカ )
    | (?P<EVENT> events? | イベント )
    | (?P<MAIN> main\ ?(?:deck|board)? | mb | (?:deck|card)\ ?list | deck | list | cards | カード
              | メイン(?:デッキ|ボード)? | デッキ(?:リスト|レシピ|内容)? | レシピ | 山札 )
    | (?:sub|grand\ )?totals? | sum | [合小総]?計 | 総数 | (?:総?枚数|以上)(?=\W*\d)
    ) (?:\ ?cards? | カード)?"""
_COUNTS = r"(?: \W | \d{1,3}(?!\d) | 種類? | 枚数? | 合?計 | 全 | cards? | kinds? | total | x )*+"
_HEADING = rf"""(?ix) \W*+ (?:\d{{1,3}}\ ?[x枚]?\ *+)? {_LABEL}
                (?: {_COUNTS} | (?:\ ?\([^)]*\))? (?:\ ?:|[】\]]) [\s:]*+ (?P<rest>.+)
                  | (?(SPARE) \ ?(?: [(\[【].*[)\]】]:? | (?:[←※]|-+\ ).* ) | (?!) ) )"""
# A heading for one character's cards must not look like her level.
_SUBHEADING = r"""(?ix) \W*+ (?P<label>[^\d(:]++ (?:\([^\d)]++\))?+ )
    (?: [(:]?\ ?\d+種類?[\W\d枚]* | :
      | \( (?:[5-9]|\d\d) \ ?(?:枚|cards?)? \):? | \( \d+ [^)]* \): )"""
_LEADER_NOTE = rf"""(?ix) \W*+ (?:(?:my|{_CHARACTER})\W*+)? (?:{LEADER_MARK}|leads|captain)
                    \W*+ (?:{_CHARACTER}\W*+)?"""
_TOTAL = r"\D{0,30}(?<![x×])4[04](?:\D{0,12}4)?\D{0,12}"


def read_heading(text: str) -> tuple[Section | None, str] | None:
    """The section that a heading starts, if any, and what follows it on its line."""
    match = re.fullmatch(_HEADING, text)
    if match is None:
        return None
    if re.search(r"\(0\W*$|[:(]0種", text):  # nothing stands under it
        return None, ""
    found = (Section[name] for name, text in match.groupdict().items() if text and name != "rest")
    return next(found, None), match["rest"] or ""


def section_in(note: str) -> Section | None:
    """What a note says that its card is: `Spell`, `Character (Leader)`, `maybe`."""
    if re.fullmatch(_LEADER_NOTE, note):
        return Section.LEADER
    section, rest = read_heading(note) or (None, "")
    return None if rest else section


def is_total(text: str, names: Names) -> bool:
    """Whether a short text has only the size of a deck, and no card: `Deck size: 40`."""
    if not re.fullmatch(_TOTAL, text):
        return False
    return not (names.within(text) or names.corrected(re.sub(r"[\d:]", "", text)))


def is_subheading(text: str, names: Names) -> bool:
    """Whether the text only says whose cards follow: `紫(7種21枚)`, `Marisa (7):`."""
    match = re.fullmatch(_SUBHEADING, text)
    if match is None:
        return False
    label = re.sub(r"(?i)(?:'s|の)? ?(?:spells|cards|スペル|カード)$", "", match["label"].strip())
    if found := names.by_name(label):
        return isinstance(found[0], Character)
    if re.search(f"(?i){SPARE_WORDS}", label):
        return False
    return label.lower() in ("team", "協力") or ("種" in text and not names.corrected(label))
