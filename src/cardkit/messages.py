"""Messages and languages, for a program that puts its own interface on the library."""

from cardkit.core.catalogues import LANGUAGES, translations_in
from cardkit.core.markup import render
from cardkit.core.messages import COMMA, all_of, joined, msg, one_of, plural, term
from cardkit.core.text import quoted, translate, without_addresses

__all__ = [
    "COMMA",
    "LANGUAGES",
    "all_of",
    "joined",
    "msg",
    "one_of",
    "plural",
    "quoted",
    "render",
    "term",
    "translate",
    "translations_in",
    "without_addresses",
]
