"""The comment on top of a Rakutan file."""


def with_note(note: str, toml: str) -> str:
    """Put a note, if there is one, above a file's text."""
    return f"# {note}\n{toml}" if note else toml
