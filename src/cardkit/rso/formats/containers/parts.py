"""The texts that one file holds."""

from collections.abc import Sequence

import attrs


@attrs.frozen
class Part:
    """A text, a sheet as tab-separated text, or a mail's body or attachment."""

    content: str | bytes
    name: str = ""
    """The sheet's or the attachment's."""
    rows: Sequence[int] = ()
    """For a sheet, the row of each line. A cell may take several lines."""
    sender: tuple[str, str] = ("", "")
    """For a part of a mail, the name and the address in `From:`."""
    is_reply: bool = False
