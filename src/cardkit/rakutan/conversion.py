"""The one converter behind every Rakutan file."""

from enum import Enum

from cardkit.core.io.converter import make_converter, member
from cardkit.core.io.files import StrPath, write_atomically
from cardkit.core.names import fold
from cardkit.rakutan.cards import CourseKind, Do, Who
from cardkit.rakutan.position import Step
from cardkit.rakutan.scoring import Standing

converter = make_converter()
converter.register_unstructure_hook_func(
    lambda kind: isinstance(kind, type) and issubclass(kind, Enum), lambda choice: choice.value
)


def _letters(word: str) -> str:
    return fold(word).replace("_", "").replace("-", "")


def _accept_any_spelling(enum: type[Enum]) -> None:
    values = {_letters(choice.value): choice.value for choice in enum}
    converter.register_structure_hook(
        enum,
        lambda word, _: member(values.get(_letters(str(word)), word), enum),
    )


for _enum in (CourseKind, Do, Who, Step, Standing):
    _accept_any_spelling(_enum)


def save(text: str, path: StrPath, note: str = "") -> None:
    """Replace a file whole, with any note as a comment on top."""
    text = f"# {note}\n{text}" if note else text
    write_atomically(path, text.encode())
