"""HTML from templates, in which users' text stays text."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import jinja2


def render(template: str, **values: object) -> str:
    """Fill in a template, which goes by its path within the package."""
    return _environment().get_template(template).render(values)


def table(rows: Iterable[Iterable[object]], titles: Sequence[str] = (), caption: str = "") -> str:
    """A table of plain values, for a notebook."""
    return render("core/templates/table.html", rows=rows, titles=titles, caption=caption)


@cache
def _environment() -> "jinja2.Environment":
    import jinja2  # only pages and notebooks pay for it

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[2]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
