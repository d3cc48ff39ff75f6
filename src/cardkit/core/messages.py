"""Messages: an id and its values, which get their words only when a language is chosen.

The id is the English sentence, with a `{name}` for each value. It must be a literal in the call to
`msg`, `plural` or `term`, so that it can be extracted into the catalogues.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence

import attrs

from cardkit.core.catalogues import catalogue
from cardkit.core.text import Lang, Localized, Text, Wording, printable, quoted, translate

Value = Text | int | float
"""What fills a placeholder. A card is worded by its name, and a `str` stays as it is."""

_MAX_QUOTED = 8


@attrs.frozen
class Message(Wording):
    """A whole sentence or label. Make one with `msg`, `plural` or `term`."""

    id: str
    values: tuple[tuple[str, Value], ...] = ()
    plural_id: str = ""
    count: int = 1
    context: str = ""

    def text_in(self, lang: Lang) -> str:
        """The message in this language."""
        if self.plural_id:
            template = catalogue(lang).ngettext(self.id, self.plural_id, self.count)
        elif self.context:
            template = catalogue(lang).pgettext(self.context, self.id)
        else:
            template = catalogue(lang).gettext(self.id)
        return template.format_map({name: _filled(value, lang) for name, value in self.values})


def _filled(value: Value, lang: Lang) -> str | float:
    """A value's words. Users' text is escaped here, and a number is left for its format."""
    if isinstance(value, int | float):
        return value
    text = translate(value, lang)
    return text if isinstance(value, Localized) else printable(text)


def msg(id: str, /, **values: Value) -> Message:
    """A message: `msg("{card} is banned", card=card)`."""
    return Message(id, tuple(values.items()))


def plural(id: str, plural_id: str, count: int, /, **values: Value) -> Message:
    """A message whose words depend on a number, which is its value `count`."""
    return Message(id, (("count", count), *values.items()), plural_id, count)


def term(context: str, id: str, /, **values: Value) -> Message:
    """A short message that needs a context to be translated: `term("zone", "hand")`."""
    return Message(id, tuple(values.items()), context=context)


@attrs.frozen
class _Joined(Wording):
    parts: tuple[Text, ...]
    separator: Text

    def text_in(self, lang: Lang) -> str:
        separator = translate(self.separator, lang)
        return separator.join(translate(part, lang) for part in self.parts)


def joined(parts: Iterable[Text], separator: Text) -> Localized:
    """Names, or whole messages, one after another."""
    return _Joined(tuple(parts), separator)


COMMA = term("between the items of a list", ", ")
SEMICOLON = term("between clauses", "; ")


def all_of(items: Iterable[Text]) -> Text:
    """One or more things, listed with `and`."""
    *others, last = items
    return msg("{others} and {last}", others=joined(others, COMMA), last=last) if others else last


def one_of(items: Iterable[Text]) -> Text:
    """One or more things, listed with `or`."""
    *others, last = items
    return msg("{others} or {last}", others=joined(others, COMMA), last=last) if others else last


def few_quoted(texts: Sequence[str]) -> Text:
    """Quote the first few of some texts, and count the rest."""
    first, more = [*map(quoted, texts[:_MAX_QUOTED])], len(texts) - _MAX_QUOTED
    if more <= 0:
        return all_of(first)
    return msg("{first} and {more} more", first=joined(first, COMMA), more=more)


@attrs.frozen
class _Deferred(Wording):
    function: Callable[..., str]
    arguments: tuple[Hashable | Text, ...]

    def text_in(self, lang: Lang) -> str:
        return self.function(*self.arguments, lang)


def deferred(function: Callable[..., str], *arguments: Hashable | Text) -> Localized:
    """The text of `function(*arguments, lang)`. Pass a module's function, so that it pickles."""
    return _Deferred(function, arguments)
