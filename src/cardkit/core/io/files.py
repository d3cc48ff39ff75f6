"""Files in and out: bounded reads, text from bytes, and atomic writes."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardkit.core.arguments import as_path
from cardkit.core.errors import CardkitError, InputError
from cardkit.core.messages import msg
from cardkit.core.text import Text

StrPath = str | os.PathLike[str]

MEGABYTE = 1_000_000

_ASCII_LINE = rb"(?<![^\r\n])[^\x00\r\n\x80-\xff]*+(?:\r\n?|\n|\Z)"
_BLOCK = 4096
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252")
_REASONS: dict[int | None, Text] = {
    errno.ENOENT: msg("no such file or directory"),
    errno.EISDIR: msg("it is a folder"),
    errno.ENOTDIR: msg("not a directory"),
    errno.EEXIST: msg("file exists"),
    errno.EACCES: msg("permission denied"),
    errno.EROFS: msg("it is read-only"),
    errno.ENOSPC: msg("no space left on device"),
    errno.ENAMETOOLONG: msg("file name too long"),
}


def check_size(data: bytes | str, limit: int) -> None:
    """Refuse input over the limit."""
    if len(data) > limit:
        raise InputError.bad_file(
            msg("the input is over the limit of {limit:g} MB", limit=limit / MEGABYTE)
        )


def read_bytes(path: StrPath, limit: int) -> bytes:
    """Read a file, or refuse one that is over the limit without reading all of it."""
    try:
        with open(as_path(path), "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError.bad_file(
            msg("cannot read the file: {reason}", reason=reason(error))
        ) from None
    check_size(data, limit)
    return data


def decode(data: bytes) -> str:
    """Return the text of a file as Windows, a Mac or a spreadsheet saves it."""
    import chardet  # text in hand need not pay for its import

    # Lines of ASCII fit every encoding, and their English would outweigh a Japanese name.
    sample = re.sub(_ASCII_LINE, b"", data).rstrip(b"\x1a")
    # So would the rest of a long row. It is cut in pairs of bytes, to keep UTF-16 aligned.
    sample = re.sub(rb"(?<=[ -~]{3})(?:[ -~]{2})+(?=[ -~]{3})", b"", sample)
    found = chardet.detect(
        sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise InputError.bad_file(
            msg(
                "this is not text in UTF-8, UTF-16 with a byte-order mark, Shift_JIS or "
                "Windows-1252; save it as plain text or CSV"
            )
        )
    # `copy` and old editors end a file with Ctrl-Z.
    return data.decode(found["encoding"], "replace").rstrip("\x1a")


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace a file whole, or leave it as it was."""
    with _file_to_replace(path) as target:
        if target is None:
            Path(path).write_bytes(data)
        else:
            with _temporary_beside(target, data) as temporary:
                temporary.replace(target)


def check_writable(path: StrPath) -> None:
    """Raise now what `write_atomically` would raise later, as far as a trial write can tell."""
    with _file_to_replace(path) as target:
        if target is not None:
            with _temporary_beside(target, bytes(_BLOCK)):
                pass


def reason(error: Exception) -> Text:
    """What went wrong, as the end of a sentence. A rare cause is given in the system's words."""
    if isinstance(error, OSError) and error.errno in _REASONS:
        return _REASONS[error.errno]
    return (getattr(error, "strerror", None) or str(error)).lower()


@contextmanager
def _file_to_replace(path: StrPath) -> Iterator[Path | None]:
    """Give the real path, or `None` for a device or a pipe, which must not be replaced."""
    path = as_path(path)
    try:
        if os.path.isdir(path):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        # A rename would replace even a read-only file.
        if os.path.exists(path) and not os.access(path, os.W_OK):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        is_device = os.path.exists(path) and not os.path.isfile(path)
        yield None if is_device else Path(os.path.realpath(path))
    except (OSError, ValueError) as error:
        raise CardkitError(
            msg("cannot write {path}: {reason}", path=str(path), reason=reason(error))
        ) from None


@contextmanager
def _temporary_beside(target: Path, data: bytes) -> Iterator[Path]:
    temporary = target.with_name(f".cardkit-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if target.exists():
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)
