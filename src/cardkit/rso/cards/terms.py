"""The Japanese for the characters, designations and tags of the printed cards."""

from collections.abc import Mapping
from typing import Any

import attrs

from cardkit.core.frozen import FrozenMap
from cardkit.core.text import Lang, Localized, Wording

CHARACTERS_JA = FrozenMap({
    "reimu": "霊夢", "marisa": "魔理沙", "sakuya": "咲夜", "youmu": "妖夢", "yukari": "紫",
    "alice": "アリス", "remilia": "レミリア", "yuyuko": "幽々子", "flandre": "フランドール",
    "patchouli": "パチュリー", "meiling": "美鈴", "kaguya": "輝夜", "eirin": "永琳",
    "reisen": "鈴仙", "ran": "藍", "chen": "橙", "prismriver": "プリズムリバー", "mokou": "妹紅",
    "keine": "慧音", "suika": "萃香", "suwako": "諏訪子", "kanako": "神奈子", "sanae": "早苗",
    "aya": "文", "komachi": "小町", "nitori": "にとり", "tenshi": "天子", "iku": "衣玖",
    "utsuho": "空", "rin": "燐", "koishi": "こいし", "satori": "さとり", "byakuren": "白蓮",
    "shou": "星", "nue": "ぬえ", "kogasa": "小傘", "nazrin": "ナズーリン", "murasa": "水蜜",
    "miko": "神子", "mamizou": "マミゾウ", "cirno": "チルノ", "fairies": "三妖精",
})  # fmt: skip
"""By the key that `Character.character` and `requires` use."""

DESIGNATIONS_JA = FrozenMap({
    "Human": "人間", "Youkai": "妖怪", "Border Manipulator": "結界師", "Magician": "魔法使い",
    "Scarlet Devil Mansion": "紅魔館", "Hakugyokurou": "白玉楼", "Yakumo Family": "八雲一家",
    "Vampire": "吸血鬼", "Lunarian": "月人", "Eientei": "永遠亭", "Shikigami": "式神",
    "Poltergeist": "騒霊", "Oni": "鬼", "God": "神", "Moriya Shrine": "守矢神社", "Higan": "彼岸",
    "Youkai Mountain": "妖怪の山", "Celestial": "天人", "Chireiden": "地霊殿", "Satori": "覚",
    "Myouren Temple": "命蓮寺",
    # A model translated these, and they are not checked against a Japanese card.
    "Tengu": "天狗", "Kappa": "河童", "Hermit": "仙人", "Mausoleum": "神霊廟", "Fairy": "妖精",
})  # fmt: skip

_CHARACTERS_EN = FrozenMap({"fairies": "Three Fairies"})
"""The names that are more than the key with a capital."""

TAGS_JA = FrozenMap({
    "Doll": "人形", "Shikigami": "式神", "Instrument": "楽器", "Incident": "異変", "Ghost": "幽霊",
    # A model translated this, and it is not checked against a Japanese card.
    "Divine Spirit": "神霊",
})  # fmt: skip


@attrs.frozen
class _Term(Wording):
    """A word of the cards' data. A fan-made one has no Japanese, and stays as it is."""

    english: str
    japanese: str | None

    def text_in(self, lang: Lang) -> str:
        return (lang == "ja" and self.japanese) or self.english


def character_name(key: str) -> Localized:
    """The name that a character goes by in a level: `Marisa` or `魔理沙` for `marisa`."""
    return _Term(_CHARACTERS_EN.get(key, key.title()), CHARACTERS_JA.get(key))


def designation_name(designation: str) -> Localized:
    """A designation, in no language yet."""
    return _Term(designation, DESIGNATIONS_JA.get(designation))


def tag_name(tag: str) -> Localized:
    """A tag, in no language yet."""
    return _Term(tag, TAGS_JA.get(tag))


@attrs.frozen
class _Title(Wording):
    english: str

    def text_in(self, lang: Lang) -> str:
        return "" if lang == "ja" else self.english


def printed_title(title: str) -> Localized:
    """A printed character's title. It is empty in Japanese, since we know only the English."""
    return _Title(title)


_WORDS_OF_FIELDS: Mapping[str, Mapping[str, str]] = {
    **dict.fromkeys(
        ("character", "requires", "level", "leader", "leaders", "host", "spell_of"), CHARACTERS_JA
    ),
    **dict.fromkeys(("designation", "designations", "no_designation"), DESIGNATIONS_JA),
    **dict.fromkeys(("tag", "tags", "grants_tag", "stacks"), TAGS_JA),
}


def untranslated(data: Any, field: str = "") -> Any:
    """A card file's data, with cardkit's own word in place of each of these Japanese ones."""
    if isinstance(data, list):
        return [untranslated(item, field) for item in data]
    if isinstance(data, dict):
        table = {untranslated(key, field): untranslated(item, key) for key, item in data.items()}
        # A table that names a character in both languages is left for the checks to refuse.
        return table if len(table) == len(data) else data
    words = _WORDS_OF_FIELDS.get(field, {})
    return next((word for word, japanese in words.items() if japanese == data), data)
