"""Writing a Rakutan file."""

from cardkit.core.io.files import StrPath, write_atomically


def save(text: str, path: StrPath, note: str = "") -> None:
    """Replace a file whole, with any note as a comment on top."""
    text = f"# {note}\n{text}" if note else text
    write_atomically(path, text.encode())
