"""The converter of every Rakutan file. It reads an enum's value as `member_named` does."""

from enum import StrEnum

from cardkit.core.arguments import member_named
from cardkit.core.io.converter import make_converter, member


def _read_enum(word: object, enum: type[StrEnum]) -> StrEnum:
    return member(member_named(str(word), enum) or word, enum)


converter = make_converter()
converter.register_structure_hook(StrEnum, _read_enum)
converter.register_unstructure_hook(StrEnum, str)
