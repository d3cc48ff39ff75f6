"""How the log, labels and refusals name cards and end their sentences."""

import re
from collections.abc import Iterable
from functools import reduce

from cardkit.core.messages import deferred, term
from cardkit.core.text import Lang, Text, translate


def named(card: Text, copy: int = 1) -> Text:
    """A card's name inside a sentence, with its number if a field has several copies."""
    name = term("a card's name in a sentence", "{card}", card=card)
    return name if copy == 1 else term("copy", "{card} #{copy}", card=name, copy=copy)


def paragraph(sentences: Iterable[Text]) -> Text:
    """One or more sentences on one line."""
    return reduce(lambda a, b: term("sentences", "{first} {second}", first=a, second=b), sentences)


def with_one_stop(sentence: Text) -> Text:
    """Drop the full stop after a card's name that ends in `!` or `?`."""
    return deferred(_with_one_stop, sentence)


def _with_one_stop(sentence: Text, lang: Lang) -> str:
    return re.sub(r"(?<=[!?])\.$", "", translate(sentence, lang))
