"""A saved mail: who sent it, its body and its attachments."""

import email
import email.policy
import re
from email.message import MIMEPart
from email.utils import parseaddr
from html.parser import HTMLParser

import attrs

from cardkit.core.errors import InputError
from cardkit.core.io import files
from cardkit.core.messages import msg
from cardkit.rso.formats.containers.parts import Part

# Mail programs put Windows' own signs under these names.
_CHARSETS = {"shift_jis": "cp932", "iso-2022-jp": "iso-2022-jp-ext", "iso-8859-1": "cp1252"}
_BLOCKS = {"p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}


def read_mail(data: bytes) -> list[Part]:
    """The bodies of an `.eml` file, which have no name, and its attachments."""
    try:
        return _parts(email.message_from_bytes(data, policy=email.policy.default), Part(""))
    except (InputError, MemoryError):
        raise
    except Exception:  # the header parser raises many kinds
        raise InputError.bad_file(
            msg("this mail is damaged; save its text as a .txt file")
        ) from None


def _parts(message: MIMEPart, outer: Part) -> list[Part]:
    """A part has the sender of the mail around it. A mail that is forwarded whole has its own."""
    if "From" in message:
        is_reply = re.match(r"(?i)\W*(?:re|返信)\b", str(message.get("Subject", ""))) is not None
        outer = Part("", sender=parseaddr(str(message["From"])), is_reply=is_reply)
    if message.is_multipart():
        inner = [part for part in message.get_payload() if isinstance(part, MIMEPart)]
        if message.get_content_subtype() == "alternative":
            inner = sorted(inner, key=lambda part: part.get_content_type() != "text/plain")[:1]
        return [found for part in inner for found in _parts(part, outer)]
    data = message.get_payload(decode=True)
    assert isinstance(data, bytes)
    if name := message.get_filename():
        return [attrs.evolve(outer, content=data, name=name)]
    if message.get_content_maintype() != "text":
        return []
    charset = message.get_content_charset()
    text = (
        data.decode(_CHARSETS.get(charset, charset), "replace") if charset else files.decode(data)
    )
    is_html = message.get_content_subtype() == "html"
    return [attrs.evolve(outer, content=_HtmlText().read(text) if is_html else text)]


class _HtmlText(HTMLParser):
    """The text of a mail that has only HTML, with a line for each paragraph or row."""

    def read(self, html: str) -> str:
        self._pieces = ["\n"]
        self._is_preformatted = False
        self.feed(f"{html}<br>")  # not `close`, whose time grows with the square of open tags
        if self.rawdata:
            raise ValueError("a tag does not close")
        return "".join(self._pieces[1:])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_preformatted |= tag == "pre"
        if tag == "br" or (tag in _BLOCKS and self._pieces[-1] not in "\n\t"):
            self._pieces.append("\n")
        # A chat's marks for struck-out text keep the line from being read as a card.
        if tag in ("s", "strike", "del") or "line-through" in (dict(attrs).get("style") or ""):
            self._pieces.append("~~")

    def handle_endtag(self, tag: str) -> None:
        self._is_preformatted &= tag != "pre"
        if tag in ("td", "th"):
            if self._pieces[-1] == "\n" and len(self._pieces) > 1:
                self._pieces.pop()  # a paragraph within a cell
            self._pieces.append("\t")
        elif tag in _BLOCKS and self._pieces[-1] != "\n":
            self._pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if self._is_preformatted:
            self._pieces.append(data)
        elif not (self.cdata_elem or (data.isspace() and self._pieces[-1] in "\n\t")):
            self._pieces.append(data.replace("\r", "").replace("\n", " "))
