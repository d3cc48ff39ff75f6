"""The game's words in every language, each under the value that the code uses for it.

A member of an enum is its value, so `ZONES[Zone.HAND]` is `ZONES["hand"]`.
"""

from collections.abc import Mapping

from cardkit.core.messages import Message, term
from cardkit.rso.kinds import Kind, Phase, SpellType, SupportType

KINDS: Mapping[Kind, Message] = {each: each.wording for each in Kind}
SPELL_TYPES: Mapping[SpellType, Message] = {each: each.wording for each in SpellType}
SUPPORT_TYPES: Mapping[SupportType, Message] = {each: each.wording for each in SupportType}
PHASES: Mapping[Phase, Message] = {
    Phase.REPLENISHING: term("phase", "Replenishing Phase"),
    Phase.BATTLE: term("phase", "Battle Phase"),
    Phase.PREPARATION: term("phase", "Preparation Phase"),
}
SHORT_PHASES: Mapping[Phase, Message] = {each: each.wording for each in Phase}
# The keys below are plain strings, since importing the abilities' enums would slow every start.
ZONES: Mapping[str, Message] = {
    "play": term("zone", "field"),
    "hand": term("zone", "hand"),
    "deck": term("zone", "deck"),
    "discard": term("zone", "discard pile"),
    "lineup": term("zone", "lineup"),
    "played": term("zone", "cards being played"),
    "anywhere": term("zone", "cards anywhere"),
}
STATUSES: Mapping[str, Message] = {
    "active": term("spell status", "active"),
    "reserve": term("spell status", "in reserve"),
    "battling": term("spell status", "battling"),
}
KEYWORDS: Mapping[str, Message] = {
    "protection": term("keyword", "Protection"),
    "penetration": term("keyword", "Penetration"),
    "faith": term("keyword", "Faith"),
    "unfocused": term("keyword", "Unfocused Movement"),
    "focused": term("keyword", "Focused Movement"),
    "guided": term("keyword", "Guided Bullets"),
}
ENDINGS: Mapping[str, Message] = {
    "hp": term("why a game of RSO ended", "hp"),
    "deck-out": term("why a game of RSO ended", "deck-out"),
    "conceded": term("why a game of RSO ended", "conceded"),
}
STATS: Mapping[str, Message] = {
    "hp": term("stat", "HP"),
    "sp": term("stat", "SP"),
    "av": term("stat", "AV"),
    "iv": term("stat", "IV"),
    "hv": term("stat", "HV"),
    "ev": term("stat", "EV"),
    "bv": term("stat", "BV"),
    "cost": term("stat", "cost"),
    "level": term("stat", "level"),
}
