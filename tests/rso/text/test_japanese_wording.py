"""Sentences for each part of the vocabulary, on fan-made cards."""

# An ability and its sentence are easiest to compare on one line.
# ruff: noqa: E501

import pytest

from cardkit import rso

POOL = rso.standard_pool()
FACTS = {
    "event": 'cost = 1\nphases = ["battle"]',
    "spell": "cost = 1\nav = 1\niv = 1\nhv = 1",
    "support": "cost = 1",
    "character": 'character = "yuuka"\nhp = 20\nev = 3\nbv = 3\nname_ja = "風見 幽香"',
}
PHASE, TURN = "フェイズ終了時まで、", "ターン終了時まで、"
GAIN = "呪力を7点得る。"


@pytest.fixture
def described(tmp_path):
    def describe(kind, body):
        path = tmp_path / "cards.toml"
        card = f'[[{kind}]]\nid = "F001"\nname = "Trial"\n{FACTS[kind]}\n{body}\n'
        path.write_text(f"version = 1\n{card}", "utf-8")
        return rso.describe("F001", pool=POOL.extend(path), lang="ja")

    return describe


@pytest.fixture
def event(described):
    def describe(effects):
        text = described("event", f"abilities.event.do = [{effects}]")
        return text.removeprefix("[戦闘フェイズ]")

    return describe


ACTIONS = {
    '{ damage = 7, to = "you" }': "【自分のリーダー】に7ダメージを与える。",
    '{ damage = 7, to = "you", untargeted = true }': "自分のリーダーに7ダメージを与える。",
    '{ heal = 7, to = "opponent" }': "【相手のリーダー】の体力を7点回復する。",
    '{ set_hp = 7, to = "opponent" }': "【相手のリーダー】の体力を7点にする。",
    '{ sp = -7, player = "either" }': "各プレイヤーは呪力を7点失う。",
    '{ draw = 7, player = "opponent" }': "【相手のデッキ】の上から7枚を相手の手札に加える。",
    '{ shuffle = "either" }': "【お互いのデッキ】をシャッフルする。",
    '{ course = "end-phase" }, { sp = 7 }': f"このフェイズを終了する。その後、{GAIN}",
    '{ activate = { status = "reserve", choose = 0, up_to = 7 } }': "【準備状態のスペル7枚まで】を起動状態にする。",
    '{ reserve = { kind = "spell", whose = "opponent", choose = 2, up_to = 7 } }': "【相手のスペル2～7枚】を準備状態にする。",
    '{ look = { zone = "hand" }, reveal = true }': "【自分の手札】を公開する。",
    '{ move = { zone = "hand", choose = 7, chooser = "opponent" }, to = "discard" }': "【自分の手札】からカード7枚を相手が選んで捨て札置き場に置く。",
    '{ move = { zone = "deck", kind = "event", choose = 7 }, to = "bottom" }': "【自分のデッキ】からイベントカード7枚を抜き出す。デッキをシャッフルした後、それらのカードを好きな順番でデッキの一番下に戻す。",
    '{ move = { tag = "Doll" }, to = "hand" }': "【『人形』すべて】を持ち主の手札に戻す。",
    '{ use = { zone = "hand", kind = "event", choose = 1 } }': "【自分の手札】からイベントカード1枚を選び、代償を支払わずに使用する。",
    '{ battle_with = { status = "active", choose = 1 } }': "【起動状態のスペル1枚】を新たに自分の戦闘中のスペルとする。",
    '{ look = { zone = "deck", bottom = 7 } }, { move = { among = "seen", choose = 2 }, to = "discard" }, { move = "seen", to = "hand" }': "【自分のデッキ】の下から7枚を見て、その中から2枚を選んで捨て札置き場に置き、残りのカードを手札に加える。",
    '{ look = { zone = "deck", bottom = 1 } }, { move = { among = "seen", choose = 0, up_to = 1 }, to = "discard" }': "【自分のデッキ】の一番下のカードを見て、それを捨て札置き場に置くことができる。",
}
RULES = {
    '{ boost = "you", ev = -7, until = "turn" }': f"{TURN}【自分のリーダー】は「回避－7」を得る。",
    '{ boost = "opponent", bv = 7 }': f"{PHASE}【相手のリーダー】の決死判定の代償を＋7する。（ただし、0未満にはならない）",
    '{ boost = { kind = "spell", choose = 1 }, faith = 7 }, { forbid = "it", to = "reserve" }': f"{PHASE}【スペル1枚】は「信仰（7）」を得て、準備状態にならない。",
    '{ treat = "opponent", designation = "Oni" }': f"{PHASE}【相手のリーダー】は属性『鬼』を得る。",
    '{ negate = { kind = "spell", whose = "you" }, abilities = "focused" }': f"{PHASE}【自分のスペルすべて】が持つ「低速移動」は効果を発揮しない。",
    '{ lock = "you" }': f"{PHASE}【自分のリーダー】の回避値は元の値になり、イベント・特殊能力によって変化しない。",
    '{ force = { kind = "spell" } }': f"{PHASE}【スペルすべて】は戦闘を行える場合、必ず戦闘を行う。",
    '{ forbid = "opponent", to = "target", zones = "discard", by = "you" }': f"{PHASE}【相手の捨て札置き場】は自分のイベント・特殊能力の目標にならない。",
    '{ forbid = "opponent", to = "use", through = "special" }': f"{PHASE}【相手のリーダー】の特殊能力は使用できない。",
    '{ tax = { kind = "spell" }, to = "activate", cost = { hand = 7 } }': f"{PHASE}【スペルすべて】は「追加代償（起動）：手札7」を得る。",
    '{ damage_to = "opponent", through = "event", prevent = 7 }': f"{PHASE}【相手のリーダー】は7点以上のイベントによるダメージを受けない。",
    '{ allow = "opponent", to = "dodge-free" }': f"{PHASE}【相手のリーダー】の決死判定の代償は0になる。",
    '{ raise_for = "opponent", quota = "hand", plus = -7 }': f"{PHASE}相手の手札の上限を7枚減らす。",
}
FLOW = {
    '{ only_if = { turn = "attack" }, then = [{ sp = 1 }] }, { sp = 7 }': f"攻撃時に使用した場合、呪力を1点得る。いずれの場合も、その後、{GAIN}",
    '{ only_if = { there_is = { zone = "hand" } }, then = [{ sp = 1 }], otherwise = [{ sp = 7 }] }': f"自分の手札にカードがある場合、呪力を1点得る。そうでない場合、{GAIN}",
    '{ at = "turn-end", do = [{ sp = 1 }] }, { sp = 7 }': f"ターン終了時、呪力を1点得る。それとは別に、{GAIN}",
    '{ at = "turn-end", do = [{ only_if = { turn = "attack" }, then = [{ sp = 1 }] }, { sp = 7 }] }': f"ターン終了時、〔攻撃時に使用した場合、呪力を1点得る〕を行い、{GAIN}",
    "{ options = [{ do = [{ sp = 1 }] }, { do = [{ sp = 7 }] }] }": f"以下の効果から1つを選ぶ。\n1．呪力を1点得る。\n2．{GAIN}",
    '{ options = [{ do = [{ boost = "you", ev = 7 }] }, { do = [{ boost = "you", ev = -7 }] }] }': f"{PHASE}【自分のリーダー】は「回避＋7」または「回避－7」を得る。",
    '{ whenever = { event = "discarded" }, do = [{ sp = 7 }] }': f"ターン終了時まで、カードが捨て札置き場に置かれるたびに、{GAIN}",
}


@pytest.mark.parametrize(("effects", "text"), (ACTIONS | RULES | FLOW).items())
def test_an_effect(event, effects, text):
    assert event(effects) == text


AMOUNTS = {
    '{ level = "cirno" }': "自分の『チルノ』のレベルに等しい",
    '{ count = { zone = "hand", whose = "opponent" } }': "相手の手札の枚数に等しい",
    '{ stat = "hv", of = { kind = "spell", whose = "you" }, printed = true }': "自分の場にあるスペルの元の命中値の合計に等しい",
    '{ times = { event = "hit" }, within = "turn" }': "このターン中にスペルが命中した回数に等しい",
    '{ add = [{ stat = "sp", of = "opponent" }], subtract = [7], divide = 3, at_most = 9 }': "相手の呪力から7を引いた数を3で割った数（端数切り捨て）に等しい。ただし、9を最大値とする",
}


@pytest.mark.parametrize(("amount", "meaning"), AMOUNTS.items())
def test_an_amount(event, amount, meaning):
    assert event(f"{{ sp = {amount} }}") == f"呪力をX点得る。（Xは、{meaning}）"


CONDITIONS = {
    '{ value = { stat = "hp", of = "opponent" }, at_least = 7, at_most = 9 }': "相手のリーダーの体力が7点以上9点以下の",
    '{ value = { count = { tag = "Ghost", on = "opponent" } }, at_least = 7 }': "相手のリーダーに『幽霊』が7枚以上配置されている",
    '{ is_false = { there_is = { among = "you", designation = "Oni" } } }': "自分のリーダーの属性に『鬼』が含まれていない",
    '{ is_false = { there_is = { among = "your-battling-spell", keyword = "guided" } } }': "「誘導弾」を持つ自分の戦闘中のスペルがない",
    '{ there_is = { kind = "spell", whose = "opponent", cost = { exactly = 7 }, unless = { requires = "aya" } } }': "相手の場に呪力代償が7点で、使用条件に『文』が含まれていないスペルがある",
    '{ all_of = [{ turn = "attack" }, { any_of = [{ there_is = "your-battling-spell" }, { there_is = { zone = "discard" } }] }] }': "攻撃時で、かつ〔自分の戦闘中のスペルがある場合、または自分の捨て札置き場にカードがある場合〕に当てはまる",
    '{ is_false = { value = { times = { event = "battled" }, within = "turn" }, at_least = 1 } }': "このターン中に戦闘が行われていない",
}


@pytest.mark.parametrize(("test", "text"), CONDITIONS.items())
def test_a_condition_of_the_effect_and_of_use(event, described, test, text):
    assert event(f"{{ only_if = {test}, then = [{{ sp = 7 }}] }}") == f"{text}場合、{GAIN}"
    gated = described("event", f"abilities.event = {{ only_if = {test}, do = [{{ sp = 7 }}] }}")
    assert gated == f"[戦闘フェイズ]{text}場合にのみ使用できる。{GAIN}"


HAPPENINGS = {
    '{ event = "phase-end" }': "起動フェイズ終了時",
    '{ event = "placed", of = { kind = "support", whose = "opponent" } }': "サポートが相手の場に配置された場合",
    '{ event = "activated", by = "opponent" }': "相手がスペルを起動状態にした場合",
    '{ event = "left-play", of = "this" }': "このスペルが場を離れた場合",
    '{ event = "used", by = "opponent", through = "special" }': "相手が特殊能力を使用した場合",
    '{ event = "targeted", of = "you", origin = "hand" }': "自分の手札を目標にイベント・特殊能力が使用された場合",
    '{ event = "damaged", of = "opponent", through = "event" }': "相手のリーダーがイベントによるダメージを受けた場合",
}


@pytest.mark.parametrize(("when", "text"), HAPPENINGS.items())
def test_a_trigger(described, when, text):
    trigger = f'{{ phases = "preparation", when = {when}, do = [{{ sp = 7 }}] }}'
    assert (
        described("spell", f"abilities.trigger = [{trigger}]")
        == f"[起動フェイズ]常時：{text}、{GAIN}"
    )


SCENE, ON_SPELL = 'support_type = "scene"\n', 'support_type = "spell"\n'
CARDS = [
    (
        "spell",
        "abilities = { keywords = { guided = true, faith = 7 }, to_activate = { hp = 7, deck = 8 } }",
        "誘導弾 信仰（7）\n追加代償（起動）：体力7・デッキ8",
    ),
    (
        "spell",
        'abilities.special = [{ phases = "battle", turn = "intercept", x = { at_most = 7 }, '
        'cost = { hp = "x" }, per_turn = 3, do = [{ sp = "x" }] }]',
        "[戦闘フェイズ／迎撃時]体力X：このスペルでの戦闘中にのみ使用できる。呪力をX点得る。"
        "（Xは、0以上7以下の好きな数）（ターンにつき3回まで使用可能）",
    ),
    (
        "spell",
        'abilities.passive = [{ phases = "battle", idle = true, do = [{ boost = "you", ev = 7 }] }]',
        "[戦闘フェイズ]常時：【自分のリーダー】は「回避＋7」を得る。（このスペルが戦闘中でなくても有効）",
    ),
    (
        "support",
        ON_SPELL + 'needs = { host = "cirno", designations = ["Oni"] }\n'
        'abilities.passive = [{ phases = "battle", do = '
        '[{ boost = { among = "host", spell_type = "spread" }, av = 7 }] }]',
        "このサポートは、自分のリーダーの属性に『鬼』が含まれている場合に、"
        "使用条件に『チルノ』が含まれているスペルにのみ配置できる。\n"
        "[戦闘フェイズ]常時：【このサポートが配置された、《拡散》を持つスペル】は「攻撃＋7」を得る。",
    ),
    (
        "support",
        SCENE + 'abilities.passive = [{ phases = "battle", do = [{ boost = "you", ev = 7 }] }]',
        "[戦闘フェイズ]常時：リーダーすべては「回避＋7」を得る。",
    ),
    (
        "support",
        SCENE + 'abilities.passive = [{ turn = "attack", do = [{ boost = "you", ev = 7 }] }]',
        "（以下の効果はお互いに適用される。「自分」は各プレイヤーを指す）\n"
        "[全フェイズ／攻撃時]常時：自分のリーダーは「回避＋7」を得る。",
    ),
    (
        "character",
        'abilities.special = [{ phases = "battle", do = [{ sp = { level = "yuuka" } }] }]',
        "[戦闘フェイズ]呪力0：呪力をX点得る。（Xは、自分の『風見 幽香』のレベルに等しい）",
    ),
]


@pytest.mark.parametrize(("kind", "body", "text"), CARDS)
def test_a_whole_card(described, kind, body, text):
    assert described(kind, body) == text


PHRASES = {
    "3215": "その後、相手は呪力をX点失う。",
    "1418": "「命中－2X」",
    "1410": "場合、更に「命中－1」を得る。",
    "1318": "【相手の戦闘中のスペル】は「攻撃－3」",
    "1716": "レベル合計がX以下の",
    "1907": "終了時、【『慧音』である自分のリーダー】を",
    "2111": "基本能力のうち、選んだ1つは",
    "2204": "『諏訪子』または『早苗』のレベル",
    "3815": "元の攻撃値が呪力代償より高い",
    "4004": "《拡散》または《集中》になる。",
    "V053": "]このターンの起動フェイズの間、自分が",
    "0007": "場合、フェイズ終了時まで、【自分のスペル1枚】は",
    "0414": "『白楼剣』と『楼観剣』が配置されている『妖夢』",
    "0619": "そうでない場合、それを捨て札置き場に置く。",
    "0718": "を得る。自分の手札が0枚の場合、更に「命中＋4」を得る。",
    "1209": "命中した場合、戦闘フェイズ終了時、",
    "1411": "《拡散》と《集中》を入れ替える。",
    "2406": "【相手の手札】を見る。相手はその中から1枚を選んで",
    "2517": "サポートX枚】を捨て札置き場に置く。",
    "3109": "【自分のリーダー】と【このスペル】は",
    "4205": "このスペルの使用条件のレベル合計が0の場合、自分のリーダーがスペルによって受けるダメージを－1する。",
    "V068": "体力を半分（端数切り上げ）にする。",
    "V070": "与える。攻撃時だった場合、【相手の手札】を見る。相手は",
    "V099": "このサポートが配置されたスペルでの戦闘中、",
    "V122": "同じスペルに配置されている他のサポートすべて",
    "V127": "抜き出したカードがスペルの場合",
    "0021": "《通常》を持つか、「誘導弾」を持つ場合",
    "0061": "：フェイズ終了時まで、【スペル1枚】は「攻撃＋1」または",
    "0220": "このスペルに、使用条件に",
    "0517": "を得る。更に、そのスペルが持つ「貫通」は",
    "0717": "場合、更に「攻撃＋1」",
    "1106": "起動状態にする。更に、ターン終了時まで、",
    "1704": "『楽器』の特殊能力を使用した場合",
    "2015": "戦闘を行えない。（目標は使用時に決める）",
    "2313": "『人間』も『神』も含まれていない場合",
    "2417": "命中しなかった場合、戦闘フェイズ終了時、",
    "2810": "]戦闘フェイズ終了時、【相手の戦闘中のスペル】を",
    "2909": "】と【自分の準備状態のスペル1枚】を捨て札置き場に置く。",
    "3117": "【自分のデッキ】または【相手のデッキ】をシャッフルする。",
    "3307": "命中値はイベント・特殊能力によって変化しない。",
    "3312": "命中値は元の値になり、",
    "3416": "回復する。（Xは、自分の場にあるサポートの枚数に等しい。ただし、3を最大値とする）",
    "3513": "「追加代償（戦闘）：体力1」「攻撃－1」",
    "3708": "Xは、自分の場にある『宝塔「グレイテストトレジャー」』の枚数",
    "3717": "Xは、自分の場にある、そのスペルと同名のスペルの枚数",
    "3809": "呪力1：このスペルが命中した場合、戦闘フェイズ終了時、【",
    "4011": "1枚】を準備状態にする。その後、【使用条件のレベル合計がXの、自分の準備状態",
    "4111": "そのスペルが基本能力を持たない場合、更に「命中＋1」",
    "V034": "各プレイヤーは、サポートを場に配置するか、イベントを使用するたびに、",
    "V111": "スペルカード・イベントカード・サポートカードを1枚ずつ",
    "0020": "スペルすべてと、このフェイズ中に",
    "0022": "自分のリーダーは【相手のリーダー】の属性1つを",
    "0023": "自分のキャラの種類数",
    "0060": "自分が持ち主のサポート",
    "0075": "自分のキャラの中に、レベルが2のキャラがいる場合",
    "0076": "呪力代償が3点以上のスペルに配置された場合",
    "0078": "イベントと特殊能力をそれぞれターンにつき1回しか使用できない。",
    "0320": "が3回以上使用されている場合",
    "0419": "お互いの場にある、",
    "0420": "自分のリーダーに配置されている、使用条件に『妖夢』",
    "0521": "フェイズ終了時、このサポートを持ち主の手札に",
    "0606": "防壁（X）\n（Xは、",
    "0615": "『人形』X枚】を捨て札置き場に置き、【相手のリーダー】にXダメージ",
    "0616": "『人形』を持つサポートカードX枚を",
    "0808": "4の場合、更に1点回復する。",
    "0814": "この効果で捨て札置き場に置いたサポートの枚数",
    "0821": "『なけなしの春』を好きな枚数選んで",
    "0916": "相手が公開したカードの呪力代償より高い場合、相手のリーダーに3ダメージを与える。低い場合、自分のリーダーに3ダメージを与える。同じ場合、",
    "1013": "のサポートは配置できない。",
    "1015": "シャッフルする。更に、そのスペルの",
    "1118": "呪力1：このサポートが配置されたスペルが命中した場合、",
    "1210": "残りのカードをデッキに戻して",
    "1508": "抜き出し、そのサポートをこのスペルに配置する。その後、デッキを",
    "1612": "場合、代わりにこのサポートを捨て札置き場に置く。",
    "1715": "3枚以上配置されているリーダーにのみ",
    "1718": "そのスペルが《集中》を持つ場合、更に",
    "1816": "スペルが自分の捨て札置き場から場に置かれた場合",
    "1812": "同じ属性を1つも持たない場合",
    "1910": "プレイヤー1人を選ぶ。そのプレイヤーは、",
    "2216": "常時：自分の戦闘中のスペルの使用条件",
    "2317": "「攻撃－X」「迎撃－X」「命中－X」",
    "2319": "サポートが配置されているこのスペルが命中した場合",
    "2412": "目標が《通常》を持つ場合",
    "2504": "スペルによるダメージを与えなかった場合、戦闘フェイズ終了時、",
    "2510": "手札に戻るか捨て札置き場に置かれた場合",
    "2709": "を得る。自分の『天子』のレベルが4の場合、更に",
    "2811": "「迎撃＋1」を得るか、「命中＋3」を得る。",
    "2917": "自分のリーダーの体力が相手のリーダーの体力より5点以上低い場合",
    "3011": "サポート1枚、または自分のスペル1枚】",
    "3101": "このスペルで戦闘を行う場合、",
    "3107": "1以上の時にこのスペルが命中した場合、",
    "3212": "お互いの戦闘中のスペルの使用条件に同じキャラが",
    "3414": "【自分のスペルに配置されているサポート1枚】",
    "3713": "置く。そのカードがサポートの場合、",
    "3803": "一番上のカードを見て、それを",
    "3813": "お互いの捨て札置き場にある『沈没』",
    "3814": "このイベントは捨て札置き場に置かず、",
    "4000": "呪力はイベント・特殊能力によって増減しない。",
    "4212": "そのスペルの使用条件のレベル合計は0として扱う。",
    "V003": "このサポートの効果で防がれた場合",
    "V018": "「高速移動（X＋1）」",
    "V027": "（既に起動状態のスペルも選べる）",
    "V035": "【相手のデッキ】を見て、その中から",
    "V046": "場合、更にターン終了時まで起動状態にならない。",
    "V077": "最後に、【相手のリーダー】に",
    "V096": "捨て札置き場に置く\n[充填フェイズ]【相手のスペル1枚】を",
    "V121": "「追加代償（使用）：スペル1枚を捨て札置き場に置く」",
    "V123": "手札に加える。その後、デッキをシャッフルする。",
}


@pytest.mark.parametrize(("id", "words"), PHRASES.items(), ids=PHRASES)
def test_a_phrase_of_a_printed_card(id, words):
    assert words in rso.describe(id, lang="ja")


LEFT_UNSAID = {
    "0057": "自分",
    "0504": "戦闘中",
    "0514": "自分",
    "0906": "戦闘中",
    "4005": "好きな数",
}


@pytest.mark.parametrize(("id", "words"), LEFT_UNSAID.items(), ids=LEFT_UNSAID)
def test_what_goes_without_saying(id, words):
    assert words not in rso.describe(id, lang="ja")


def test_what_a_scene_does_just_once_stands_above_the_note_on_each_player():
    tax, note, boost = rso.describe("2814", lang="ja").splitlines()
    assert "「追加代償（配置）：呪力4」" in tax
    assert "各プレイヤー" in note
    assert "自分のスペルすべて" in boost
