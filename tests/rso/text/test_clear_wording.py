"""Wordings that keep a description from being misread, a kind to a case."""

import pytest

from cardkit import rso

ENGLISH = {
    "a letter is explained before a further gain": ("0420", "gets AV +X, where X is the number"),
    "a comparison is spelt out once": (
        "0916",
        "If the reverse is true, deal 3 damage to your leader. On a tie, deal 1 damage",
    ),
    "reserve comes before a relative clause": ("1315", "send to reserve each player's spells that"),
    "a reminder stands by the damage": ("4111", "abilities (Protection and Faith still apply)."),
    "no pronoun follows the damage": ("4111", "Unless your battling spell has a basic ability,"),
    "a scene names no attacker outside the battle": ("4214", "(Each player's Preparation Phase)"),
    "a scene means any one of a player's spells": ("4214", "When one of their level 0 spells is"),
    "a number is subtracted": ("4214", "X is its level minus 1 (minimum 0)."),
    "two designations are denied": ("2316", "has neither the Human nor the God designation"),
    "a spell support names its host": ("V142", "place it on one of your spells"),
    "a leader support names its host": ("3517", "] to your leader."),
}


@pytest.mark.parametrize(("id", "words"), ENGLISH.values(), ids=ENGLISH)
def test_in_english(id, words):
    assert words in rso.describe(id)


JAPANESE = {
    "an event is chosen and then used": ("3211", "1枚を選び、代償を支払わずに使用する"),
    "timing has the game's term": ("3211", "使用タイミングを満たしているイベント"),
    "a bound runs on": ("4012", "X以下で、使用条件を満たしている自分の準備状態のスペル"),
    "X is explained by its cost": ("4012", "呪力X\n（Xは、1以上の好きな数）\n"),
    "X that is not paid is explained later": ("1811", "加える。（Xは、"),
    "a delay does not follow a span": ("V141", "を得る。また、フェイズ終了時、"),
    "a delay stays within its condition": ("1809", "を得る。その後、戦闘フェイズ終了時、"),
    "a trigger looks back at the turn": ("4007", "攻撃時だった場合、更に"),
    "a spell is named again": ("4205", "戦闘中、このスペルの使用条件"),
    "both moves start from play": ("2511", "場から手札に戻るか捨て札置き場に置かれた"),
    "a spell support names its host": ("V142", "自分のスペルに配置する"),
    "a leader support names its host": ("3517", "自分のリーダーに配置する"),
}


@pytest.mark.parametrize(("id", "words"), JAPANESE.values(), ids=JAPANESE)
def test_in_japanese(id, words):
    assert words in rso.describe(id, lang="ja")


@pytest.mark.parametrize(
    ("choice", "shuffles"),
    [("choose = 1", True), ("choose = 1, top = 3", True), ("choose = 1, at_random = true", False)],
)
@pytest.mark.parametrize(("lang", "word"), [("en", "shuffle"), ("ja", "シャッフル")])
def test_a_deck_is_shuffled_only_if_a_player_chooses_from_it(
    tmp_path, choice, shuffles, lang, word
):
    path = tmp_path / "cards.toml"
    path.write_text(
        'version = 1\n[[event]]\nid = "F001"\nname = "Trial"\ncost = 1\nphases = ["battle"]\n'
        f'[event.abilities.event]\ndo = [{{ move = {{ zone = "deck", {choice} }}, to = "hand" }}]\n'
    )
    text = rso.describe("F001", pool=rso.standard_pool().extend(path), lang=lang)
    assert (word in text) is shuffles
