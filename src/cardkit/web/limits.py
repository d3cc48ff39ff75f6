"""What limits an RSO deck in a request: the rules, and a collection."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, JsonValue
from pydantic_core import PydanticKnownError, PydanticSerializationError, to_json

from cardkit import JsonConverter, rso
from cardkit.web.models import Copies, Model


def _with_whole_characters(form: dict[str, JsonValue]) -> dict[str, JsonValue]:
    """JSON can spell half of a character, which no answer could then hold."""
    try:
        to_json(form)
    except PydanticSerializationError:
        raise PydanticKnownError("string_unicode") from None
    return form


_Form = Annotated[dict[str, JsonValue], AfterValidator(_with_whole_characters)]

RULESETS = {"standard": rso.STANDARD, "casual": rso.CASUAL}


class Rules(Model):
    """The rules of deck building."""

    rules: Literal["standard", "casual"] | _Form = "standard"
    """A name, or a ruleset as `/api/rso/ruleset` gives it."""

    def load_rules(self, pool: rso.Pool) -> rso.Ruleset:
        if isinstance(self.rules, dict):
            rules: rso.Ruleset = converter_for(pool).structure(self.rules, rso.Ruleset)
            return rules
        return RULESETS[self.rules]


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
