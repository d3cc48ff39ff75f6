"""What a line says of one card."""

from typing import final

import attrs

from cardkit.rso.names import Matches


@final
@attrs.define(eq=False, repr=False)
class Entry:
    """Copies of the card that a text was found to mean, if it means one.

    Lists share it, so it is never changed. A frozen class would be slower to make.
    """

    found: Matches
    copies: int
    text: str
    leads: bool = False
