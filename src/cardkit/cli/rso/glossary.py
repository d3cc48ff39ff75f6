"""RSO's basic abilities and terms, for the look-up in `play`."""

from cardkit.cli.shared.glossary import Term
from cardkit.core.messages import msg, term

GLOSSARY = (
    Term(
        term("RSO glossary", "Protection"),
        ("防壁",),
        msg("the opposing spell's damage is lowered by this number."),
    ),
    Term(
        term("RSO glossary", "Penetration"),
        ("貫通",),
        msg("the opposing spell's Protection does not count."),
    ),
    Term(
        term("RSO glossary", "Faith"),
        ("信仰",),
        msg(
            "damage of up to this number is stopped, and a larger amount is taken in full."
            " The opposing spell's Faith is subtracted from the number first."
        ),
    ),
    Term(
        term("RSO glossary", "Unfocused Movement"),
        ("unfocused", "高速移動"),
        msg("this number is added to your EV if the opposing spell is Concentration."),
    ),
    Term(
        term("RSO glossary", "Focused Movement"),
        ("focused", "低速移動"),
        msg("this number is added to your EV if the opposing spell is Spread."),
    ),
    Term(
        term("RSO glossary", "Guided Bullets"),
        ("guided", "誘導弾"),
        msg("neither Movement of the opposing spell counts."),
    ),
    Term(
        term("RSO glossary", "AV"),
        ("attack", "攻撃"),
        msg("a spell's damage when it attacks. It is the first of a spell's three numbers."),
    ),
    Term(
        term("RSO glossary", "IV"),
        ("intercept", "迎撃"),
        msg(
            "a spell's damage when it answers an attack. It is the second of a spell's three"
            " numbers."
        ),
    ),
    Term(
        term("RSO glossary", "HV"),
        ("hit", "命中"),
        msg(
            "a spell's accuracy, the third of its numbers. Above the opposing EV it hits, and"
            " below it misses. A tie hits unless the target dodges."
        ),
    ),
    Term(
        term("RSO glossary", "EV"),
        ("evasion", "回避"),
        msg("a leader's evasion, which the opposing spell's HV must reach."),
    ),
    Term(
        term("RSO glossary", "BV"),
        ("dodge", "決死判定"),
        msg("the SP that a leader pays to dodge a spell whose HV equals her EV."),
    ),
    Term(
        term("RSO glossary", "HP"),
        ("体力",),
        msg("your life. You lose when you have no HP, or no card in your deck."),
    ),
    Term(
        term("RSO glossary", "SP"),
        ("呪力",),
        msg(
            "what you pay costs with. In your Replenishing Phase you gain 1, and 1 more for"
            " each spell in reserve."
        ),
    ),
    Term(
        term("RSO glossary", "Normal"),
        ("通常",),
        msg("the type of spell against which no Movement counts."),
    ),
    Term(
        term("RSO glossary", "Concentration"),
        ("集中",),
        msg("the type of spell against which Unfocused Movement counts."),
    ),
    Term(
        term("RSO glossary", "Spread"),
        ("拡散",),
        msg("the type of spell against which Focused Movement counts."),
    ),
    Term(
        term("RSO glossary", "reserve"),
        ("place", "準備状態"),
        msg(
            "a spell is placed in reserve for free, one a turn. There it earns SP, and cannot"
            " battle."
        ),
    ),
    Term(
        term("RSO glossary", "active"),
        ("activate", "起動"),
        msg(
            "a spell becomes active when you pay its cost. It can battle, and earns no SP."
            " When you are hit, your battling spell returns to reserve."
        ),
    ),
    Term(
        term("RSO glossary", "spell"),
        (),
        msg("a card that is placed in reserve, activated, and then sent to battle."),
    ),
    Term(
        term("RSO glossary", "support"),
        (),
        msg("a card that is paid for once, and stays on a leader or a spell."),
    ),
    Term(
        term("RSO glossary", "scene"),
        (),
        msg("a support that applies to both players. A new scene replaces the old."),
    ),
    Term(
        term("RSO glossary", "event"),
        (),
        msg("a card that is used in a phase that it names, and is then discarded."),
    ),
    Term(term("RSO glossary", "special"), (), msg("an ability of a card in play.")),
    Term(
        term("RSO glossary", "leader"),
        (),
        msg("the character who gives you your HP, EV, BV and her abilities."),
    ),
    Term(
        term("RSO glossary", "level"),
        (),
        msg(
            "the number of a character's cards among your four. A card needs the levels that"
            " it names."
        ),
    ),
    Term(
        term("RSO glossary", "mulligan"),
        ("redraw",),
        msg("showing an opening hand, shuffling it back and drawing 6 again."),
    ),
    Term(
        term("RSO glossary", "window"),
        ("pass",),
        msg(
            "a time in which the players take turns to use an event or a special, or to pass."
            " It closes after two passes in a row."
        ),
    ),
    Term(
        term("RSO glossary", "Replenishing Phase"),
        ("replenishing", "充填フェイズ"),
        msg(
            "the first phase. The player whose turn it is draws and gains SP, and a window follows."
        ),
    ),
    Term(
        term("RSO glossary", "Battle Phase"),
        ("battle", "battling", "戦闘フェイズ"),
        msg(
            "the second phase. The player whose turn it is may attack with an active spell,"
            " and the other may intercept with one. After a window, the spells strike."
        ),
    ),
    Term(
        term("RSO glossary", "Preparation Phase"),
        ("preparation", "起動フェイズ", "準備フェイズ"),
        msg(
            "the last phase. The player whose turn it is may place one spell, activate spells"
            " and play supports, and then discards down to 7 cards."
        ),
    ),
)
