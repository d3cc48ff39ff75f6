"""RSO's basic abilities and terms, for the look-up in `play`."""

from cardkit.cli.shared.glossary import Term

GLOSSARY = (
    Term("Protection", ("防壁",), "the opposing spell's damage is lowered by this number."),
    Term("Penetration", ("貫通",), "the opposing spell's Protection does not count."),
    Term(
        "Faith",
        ("信仰",),
        "damage of up to this number is stopped, and a larger amount is taken in full. The opposing"
        " spell's Faith is subtracted from the number first.",
    ),
    Term(
        "Unfocused Movement",
        ("unfocused", "高速移動"),
        "this number is added to your EV if the opposing spell is Concentration.",
    ),
    Term(
        "Focused Movement",
        ("focused", "低速移動"),
        "this number is added to your EV if the opposing spell is Spread.",
    ),
    Term("Guided Bullets", ("guided", "誘導弾"), "neither Movement of the opposing spell counts."),
    Term(
        "AV",
        ("attack", "攻撃"),
        "a spell's damage when it attacks. It is the first of a spell's three numbers.",
    ),
    Term(
        "IV",
        ("intercept", "迎撃"),
        "a spell's damage when it answers an attack. It is the second of a spell's three numbers.",
    ),
    Term(
        "HV",
        ("hit", "命中"),
        "a spell's accuracy, the third of its numbers. Above the opposing EV it hits, and below it"
        " misses. A tie hits unless the target dodges.",
    ),
    Term(
        "EV", ("evasion", "回避"), "a leader's evasion, which the opposing spell's HV must reach."
    ),
    Term(
        "BV",
        ("dodge", "決死判定"),
        "the SP that a leader pays to dodge a spell whose HV equals her EV.",
    ),
    Term("HP", ("体力",), "your life. You lose when you have no HP, or no card in your deck."),
    Term(
        "SP",
        ("呪力",),
        "what you pay costs with. In your Replenishing Phase you gain 1, and 1 more for each spell"
        " in reserve.",
    ),
    Term("Normal", ("通常",), "the type of spell against which no Movement counts."),
    Term("Concentration", ("集中",), "the type of spell against which Unfocused Movement counts."),
    Term("Spread", ("拡散",), "the type of spell against which Focused Movement counts."),
    Term(
        "reserve",
        ("place", "準備状態"),
        "a spell is placed in reserve for free, one a turn. There it earns SP, and cannot battle.",
    ),
    Term(
        "active",
        ("activate", "起動"),
        "a spell becomes active when you pay its cost. It can battle, and earns no SP. When you are"
        " hit, your battling spell returns to reserve.",
    ),
    Term("spell", (), "a card that is placed in reserve, activated, and then sent to battle."),
    Term("support", (), "a card that is paid for once, and stays on a leader or a spell."),
    Term("scene", (), "a support that applies to both players. A new scene replaces the old."),
    Term("event", (), "a card that is used in a phase that it names, and is then discarded."),
    Term("special", (), "an ability of a card in play."),
    Term("leader", (), "the character who gives you your HP, EV, BV and her abilities."),
    Term(
        "level",
        (),
        "the number of a character's cards among your four. A card needs the levels that it names.",
    ),
    Term(
        "mulligan", ("redraw",), "showing an opening hand, shuffling it back and drawing 6 again."
    ),
    Term(
        "window",
        ("pass",),
        "a time in which the players take turns to use an event or a special, or to pass. It closes"
        " after two passes in a row.",
    ),
    Term(
        "Replenishing Phase",
        ("replenishing", "充填フェイズ"),
        "the first phase. The player whose turn it is draws and gains SP, and a window follows.",
    ),
    Term(
        "Battle Phase",
        ("battle", "battling", "戦闘フェイズ"),
        "the second phase. The player whose turn it is may attack with an active spell, and the"
        " other may intercept with one. After a window, the spells strike.",
    ),
    Term(
        "Preparation Phase",
        ("preparation", "準備フェイズ"),
        "the last phase. The player whose turn it is may place one spell, activate spells and play"
        " supports, and then discards down to 7 cards.",
    ),
)
