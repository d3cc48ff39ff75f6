"""The manual's glossary has the words that cardkit uses."""

import re
from pathlib import Path

from cardkit import rakutan
from cardkit.cli.rakutan.glossary import glossary
from cardkit.cli.rso.glossary import GLOSSARY
from cardkit.core.text import translate
from cardkit.rso.cards.terms import DESIGNATIONS_JA, TAGS_JA
from tests import catalogues

PAGE = (Path(__file__).parents[1] / "docs/glossary.md").read_text("utf-8")
CARD_WORDS = {
    (english.lower(), word) for english, word in [*DESIGNATIONS_JA.items(), *TAGS_JA.items()]
}


def rows(text):
    found = re.findall(r"^\| (.+?) \| (.+?) \|", text, re.MULTILINE)
    return {(english.lower(), word) for english, word in found if english != "English"}


def pairs(terms):
    return {(str(term.name).lower(), translate(term.name, "ja")) for term in terms}


def test_every_row_is_in_the_catalogue_or_on_the_cards():
    translated = {(entry.msgid.lower(), entry.msgstr) for entry in catalogues.read("ja")}
    assert rows(PAGE) - translated - CARD_WORDS == set()


def test_every_term_of_a_game_has_a_row_in_its_part():
    _, rso_part, rakutan_part, _ = PAGE.split("\n## ")
    assert (pairs(GLOSSARY) | CARD_WORDS) - rows(rso_part) == set()
    assert pairs(glossary(rakutan.Options())) - rows(rakutan_part) == set()
