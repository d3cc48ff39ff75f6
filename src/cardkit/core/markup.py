"""HTML from templates, in which users' text stays text."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardkit.core import messages
from cardkit.core.catalogues import check_language
from cardkit.core.text import Lang, Localized

if TYPE_CHECKING:
    import jinja2


def render(template: str, lang: Lang = "en", **values: object) -> str:
    """Fill in a template, which is named by its path within the package."""
    return _environment(check_language(lang)).get_template(template).render(values)


@cache
def _environment(lang: Lang) -> "jinja2.Environment":
    import jinja2  # Only pages and notebooks need it, and it is slow to import.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=partial(_worded, lang),
    )
    environment.globals.update(
        lang=lang, msg=messages.msg, plural=messages.plural, term=messages.term
    )
    return environment


def _worded(lang: Lang, value: object) -> object:
    """A message is put into the page's language where it is printed, and is then escaped."""
    return value.text_in(lang) if isinstance(value, Localized) else value
