"""The kinds of card and the phases, which both cards and their abilities refer to."""

from collections.abc import Mapping
from enum import StrEnum

from cardkit.core.messages import Message, term


class Kind(StrEnum):
    """What a card is."""

    CHARACTER = "character"
    SPELL = "spell"
    SUPPORT = "support"
    EVENT = "event"

    @property
    def wording(self) -> Message:
        """Its word, in no language yet."""
        return _KINDS[self]


class SpellType(StrEnum):
    """Which Movement ability can dodge a spell, if any."""

    NORMAL = "normal"
    CONCENTRATION = "concentration"
    SPREAD = "spread"

    @property
    def wording(self) -> Message:
        """Its word, in no language yet."""
        return _SPELL_TYPES[self]


class SupportType(StrEnum):
    """Where a support is placed."""

    LEADER = "leader"
    SPELL = "spell"
    SCENE = "scene"

    @property
    def wording(self) -> Message:
        """Its word, in no language yet."""
        return _SUPPORT_TYPES[self]


class Phase(StrEnum):
    """The parts of a turn."""

    REPLENISHING = "replenishing"
    BATTLE = "battle"
    PREPARATION = "preparation"

    @property
    def wording(self) -> Message:
        """Its word, in no language yet."""
        return _SHORT_PHASES[self]


_KINDS: Mapping[Kind, Message] = {
    Kind.CHARACTER: term("kind", "character"),
    Kind.SPELL: term("kind", "spell"),
    Kind.SUPPORT: term("kind", "support"),
    Kind.EVENT: term("kind", "event"),
}
_SPELL_TYPES: Mapping[SpellType, Message] = {
    SpellType.NORMAL: term("spell type", "normal"),
    SpellType.CONCENTRATION: term("spell type", "concentration"),
    SpellType.SPREAD: term("spell type", "spread"),
}
_SUPPORT_TYPES: Mapping[SupportType, Message] = {
    SupportType.LEADER: term("support type", "leader"),
    SupportType.SPELL: term("support type", "spell"),
    SupportType.SCENE: term("support type", "scene"),
}
_SHORT_PHASES: Mapping[Phase, Message] = {
    Phase.REPLENISHING: term("phase", "replenishing"),
    Phase.BATTLE: term("phase", "battle"),
    Phase.PREPARATION: term("phase", "preparation"),
}
