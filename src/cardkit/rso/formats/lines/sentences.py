"""Telling what is plainly a person's own words from what could be a card's name."""

import re

TIME = r"(?<![\d:])\d\d?:\d\d(?::\d\d)?(?:[ ]?[APap][Mm])?[\])]?"

_GREETING = r"""
      ^(?: h(?:i|ey|ello|iya) | dear | greetings | good\ (?:morning|afternoon|evening|luck|day)
         | (?:many\ )?thanks? | thx | ty | tia | cheers
         | (?:best|kind|warm)\ (?:regards|wishes) | best\W*$
         | regards | sincerely | yours | see\ you | gl\ ?hf | sent\ (?:from|via|with)
         | get\ outlook ) \b
    | (?: 様 | さん | 殿 | 各位 | 御中 | 拝 ) [へ、,!]? $ | ^(?: 以上 | 拝啓 | 敬具 )
    | こんにち[はわ] | こんばん[はわ] | おはよう | (?:はじ|初)めまして | よろしく | 宜しく
    | お願い | ありがとう | お世話 | お疲れ | から送信"""
_REMARK = r"""
      ^(?: (?:p\.?s|notes?|nb|comments?|remarks?)\b
         | 追伸 | 備考 | 補足 | (?:メモ|注意?|コメント): | ※ )
    | \b(?:to|may)\ change\b | 可能性"""
_PARTICULARS = rf"""
      \w@\w | \[address\] | ^\(edited\)
    | https?:// | {TIME} | ^\W* \d{{2,4}} (?:[-/年月]\d{{1,4}}){{2}} 日? \W*$
    | ^(?: round | table | seat | day | part | age | tel | phone | 電話(?:番号)? ) \W*\d"""
_WHOLE_SENTENCE = r"""
      です | ます | でした | ました | ません | ください | 下さい | ^.{6,} [ぁ-ん] [。!?] \W*$
    | ^(?=.*[.!?:,…]\W*$) (?: [\W\d]*+ [a-z'’]++ (?!\w) ){3}
    | \b(?: I | here['’]s | here\ (?:is|are) | this\ is | please | let\ me )\b"""
_SENTENCE = f"(?ix) {_GREETING} | {_REMARK} | {_PARTICULARS} | {_WHOLE_SENTENCE}"


def is_sentence(text: str) -> bool:
    """Whether a text is a greeting, a sentence, a remark that is marked as one, or the like."""
    return re.search(_SENTENCE, text[:300]) is not None
