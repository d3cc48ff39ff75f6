"""What limits an RSO deck in a request: the rules, and a collection."""

from functools import lru_cache
from typing import Literal

from pydantic import JsonValue

from cardkit import JsonConverter, rso
from cardkit.web.models import Copies, Model


class Rules(Model):
    """The rules of deck building."""

    rules: Literal["standard", "casual"] | dict[str, JsonValue] = "standard"
    """A name, or a ruleset as `/api/rso/ruleset` gives it."""

    def load_rules(self, pool: rso.Pool) -> rso.Ruleset:
        if isinstance(self.rules, dict):
            rules: rso.Ruleset = converter_for(pool).structure(self.rules, rso.Ruleset)
            return rules
        return rso.CASUAL if self.rules == "casual" else rso.STANDARD


class Limits(Rules):
    """The rules, and the cards at hand."""

    collection: Copies | None = None
    """The copies that the player owns. Without it, every card may be used."""

    def load_collection(self) -> dict[rso.CardLike, int] | None:
        return None if self.collection is None else dict(self.collection.items())


@lru_cache(4)
def converter_for(pool: rso.Pool) -> JsonConverter:
    """The converter for the library's JSON forms."""
    return rso.make_converter(pool=pool)
