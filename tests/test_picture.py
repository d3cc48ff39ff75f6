"""The README's picture shows today's output. `python -m tests.picture` draws it again."""

import os
import re
from xml.etree import ElementTree

import pytest

from tests.picture import PICTURE, draw


def styled_words(svg):
    """Each word with its colour. The geometry differs between versions of Rich."""
    styles = dict(re.findall(r"\.(t-r\d+) \{(.*?)\}", svg))
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return [(word, styles[text.get("class")]) for text in texts for word in text.text.split()]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_the_picture_matches_a_run():
    shown = styled_words(PICTURE.read_text("utf-8"))
    assert shown == styled_words(draw())
    assert dict(shown)["illegal"] != dict(shown)["legal"]


def test_the_picture_loads_nothing():
    svg = PICTURE.read_text("utf-8")
    assert re.findall(r"\w+://[^\"]*|url\((?!#)|@import", svg) == ["http://www.w3.org/2000/svg"]
