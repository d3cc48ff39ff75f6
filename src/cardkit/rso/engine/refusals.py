"""Why an action may not be taken. The same checks list the legal actions and explain the rest."""

from typing import Literal

import attrs

from cardkit.rso.cards.card import Card

RuleName = Literal[
    "game-over", "timing", "mulligan", "preparation-order", "one-spell", "must-choose",
    "not-there", "no-such-special", "requirement", "needs", "cost", "condition", "limit",
    "forbidden", "target", "no-host", "not-an-option",
    "not-active", "already-active", "not-battling", "must-battle",
]  # fmt: skip


@attrs.frozen
class Refusal:
    """The rule that an action breaks."""

    rule: RuleName
    cause: Card | None = None
    """The card whose ability forbids it, shields its target or adds to its cost."""


ALREADY_ACTIVE = Refusal("already-active")
CONDITION = Refusal("condition")
COST = Refusal("cost")
LIMIT = Refusal("limit")
NEEDS = Refusal("needs")
NO_HOST = Refusal("no-host")
NOT_ACTIVE = Refusal("not-active")
NOT_BATTLING = Refusal("not-battling")
ONE_SPELL = Refusal("one-spell")
PREPARATION_ORDER = Refusal("preparation-order")
REQUIREMENT = Refusal("requirement")
TARGET = Refusal("target")
TIMING = Refusal("timing")
