"""The tables in a list. They are imported on first use, since most lists have none."""

from typing import TYPE_CHECKING

from cardkit.core.lazy import lazy_names

if TYPE_CHECKING:
    from cardkit.rso.formats.tables.cells import has_card
    from cardkit.rso.formats.tables.cutting import (
        OpenQuoteError,
        cut,
        likeliest_separator,
        sure_separator,
    )
    from cardkit.rso.formats.tables.roles import is_header, is_title_of_cards
    from cardkit.rso.formats.tables.rows import Row, read_row, rows_below
    from cardkit.rso.formats.tables.table import Table
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "cells": "has_card",
            "cutting": "OpenQuoteError cut likeliest_separator sure_separator",
            "roles": "is_header is_title_of_cards",
            "rows": "Row read_row rows_below",
            "table": "Table",
        },
    )

__all__ = [
    "OpenQuoteError",
    "Row",
    "Table",
    "cut",
    "has_card",
    "is_header",
    "is_title_of_cards",
    "likeliest_separator",
    "read_row",
    "rows_below",
    "sure_separator",
]
