"""Measuring, padding and wrapping text, in which a character may be two columns wide."""

import re
import textwrap

# Japanese may break anywhere, but not inside a Latin word, after an opening mark or before a
# closing one.
_UNBROKEN = r"[（「]*(?:[!-~]+|.)[、。）」ー？:]*"


def width_of(text: str) -> int:
    """The columns that a text takes in a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # English output does not pay for this import.

    return cell_len(text)


def padded(text: str, width: int) -> str:
    """The text, with spaces after it up to a width."""
    return text + " " * (width - width_of(text))


def wrapped(text: str, width: int) -> list[str]:
    """The lines of a paragraph."""
    if text.isascii():
        return textwrap.wrap(text, width)
    lines = [""]
    for piece in re.findall(_UNBROKEN, text):
        if lines[-1] and width_of(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
