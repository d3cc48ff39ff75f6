"""The kinds of card and the phases, which both cards and their abilities refer to."""

from enum import StrEnum


class Kind(StrEnum):
    """What a card is."""

    CHARACTER = "character"
    SPELL = "spell"
    SUPPORT = "support"
    EVENT = "event"


class SpellType(StrEnum):
    """Which Movement ability can dodge a spell, if any."""

    NORMAL = "normal"
    CONCENTRATION = "concentration"
    SPREAD = "spread"


class SupportType(StrEnum):
    """Where a support is placed."""

    LEADER = "leader"
    SPELL = "spell"
    SCENE = "scene"


class Phase(StrEnum):
    """The parts of a turn."""

    REPLENISHING = "replenishing"
    BATTLE = "battle"
    PREPARATION = "preparation"
