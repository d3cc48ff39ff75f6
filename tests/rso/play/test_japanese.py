"""A game can be read and played in Japanese."""

import random
import re

import pytest

from cardkit import CardkitError, IllegalActionError, rso
from tests.rso import POOL
from tests.rso.engine.invariants import varied_deck
from tests.rso.play.test_events import REIMU, played

LEADERS = [card for card in POOL.characters if card.can_lead]
LATIN_NAMES = [name for card in POOL if re.search("[A-Za-z]", name := card.name_in("ja"))]
NAMES = re.compile("|".join(map(re.escape, sorted(LATIN_NAMES, key=len, reverse=True))))
MARISA = {"lineup": "Marisa", "sp": 5, "active": "0206", "hand": "Sturm und Drang"}


def check_japanese(text):
    text.encode("cp932")
    assert not re.search("[A-Za-z]{2}", NAMES.sub("", text)), text


@pytest.mark.parametrize("number", range(0, len(LEADERS), 2))
def test_a_random_game_has_no_english_and_its_labels_read_back(number):
    rng = random.Random(number)
    decks = [varied_deck([LEADERS[n % len(LEADERS)]] * 4, rng) for n in (number, number + 1)]
    game, earlier = rso.Game(*decks, seed=number), []
    while not game.over and game.turn < 30:
        actions = game.legal_actions()
        check_japanese(game.label(game.view(game.to_act).prompt, "ja"))
        for action in actions:
            check_japanese(label := game.label(action, "ja"))
            assert game.parse_action(label) == action, label
        if earlier and (wrong := rng.choice(earlier)) not in actions:
            with pytest.raises(IllegalActionError) as caught:
                game.apply(wrong)
            check_japanese(caught.value.message_in("ja").removesuffix(f"[{caught.value.rule}]"))
        earlier += actions
        game.apply(rng.choice(actions))
    for seat in (0, None):
        lines = game.log(seat, lang="ja")
        assert lines == [game.log_line(event, "ja") for event in game.events(seat)]
        for line in lines:
            check_japanese(line)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("攻撃 マスタースパーク", "attack 0206"),
        ("攻撃マスタースパーク", "attack 0206"),
        ("マスタースパークで攻撃", "attack 0206"),
        ("迎撃　０２０６＃２", "intercept 0206#2"),
        ("ﾊﾟｽ", "pass"),
        ("決死", "dodge"),
        ("配置 0206", "place 0206"),
        ("配置 0109", "play 0109"),
        ("起動 0206", "activate 0206"),
        ("選択 相手のリーダー", "choose their leader"),
        ("choose 相手の 0101", "choose their 0101"),
        ("手札の0005を捨てる", "choose 0005 in hand for discard"),
        ("特殊能力 リーダー 2", "special leader 2"),
        ("Ｘ＝３", "x 3"),
        ("効果２", "option 2"),
        ("属性 人間", "designation Human"),
    ],
)
def test_a_move_can_be_typed_in_japanese(typed, meant):
    assert str(played(MARISA, REIMU).parse_action(typed)) == meant


def test_japanese_shorthand_makes_the_same_record():
    english = ["A: attack 0206", "A: use Sturm und Drang, 0206", "until end", "B: concede"]
    event = POOL["Sturm und Drang"].name_ja
    japanese = ["Ａ：0206で攻撃", f"A:使用{event}、マスタースパーク", "ターン終了まで", "Ｂ：投了"]
    game = played(MARISA, REIMU, *japanese)
    assert game.record() == played(MARISA, REIMU, *english).record()
    assert (game.log(lang="ja")[-1], game.outcome.reason_in("ja")) == ("Bは投了した。", "投了")


@pytest.mark.parametrize("line", ["踊る", "攻撃", "A: 迎撃 0206", "A: 0206を起動する"])
def test_a_bad_move_is_refused_in_japanese(line):
    with pytest.raises(CardkitError) as caught:
        played(MARISA, REIMU, line)
    check_japanese(caught.value.message_in("ja").partition("[")[0])


def test_a_battle_and_a_phase_are_worded_in_japanese():
    fight = rso.battle("Yuyuko 3, Reimu", "Sakuya", "0802", "0305", defender_dodges=True)
    check_japanese(fight.text_in("ja"))
    assert fight.intercept.steps_in("ja") == ("命中値4対回避値2で、命中。", "ダメージは2。")
    assert played(MARISA, REIMU).label(rso.Phase.PREPARATION, "ja") == "起動フェイズ"
