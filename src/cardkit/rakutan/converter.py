"""The converter of every Rakutan file. It reads an enum's value in any case or spacing."""

from enum import StrEnum

from cardkit.core.io.converter import make_converter, member
from cardkit.core.names import fold


def _letters(word: str) -> str:
    return fold(word).replace("_", "").replace("-", "")


def _read_enum(word: object, enum: type[StrEnum]) -> StrEnum:
    values = {_letters(choice): choice for choice in enum}
    return member(values.get(_letters(str(word)), word), enum)


converter = make_converter()
converter.register_structure_hook(StrEnum, _read_enum)
converter.register_unstructure_hook(StrEnum, str)
