"""Bring the catalogues in line with the source: `python -m tests.catalogues`."""

import sys
import tomllib
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

from cardkit.core.catalogues import FOLDER, LANGUAGES
from cardkit.rso.cards.abilities import RULING

ROOT = Path(__file__).parents[1]
SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
KEYWORDS = {"msg": (1,), "plural": (1, 2), "term": ((1, "c"), 2)}


def extracted():
    """The file, the ids and the context of each message in the source, and of each ruling."""
    options = {
        "**.html": {"silent": "false"},
        "**.js": {"jsx": False, "parse_template_string": True},
    }
    for file, _, ids, _, context in extract_from_dir(FOLDER.parent, SOURCES, options, KEYWORDS):
        yield file, ids, context
    for path in sorted(ROOT.glob("card_db/rso/abilities/*.toml")):
        for card in tomllib.loads(path.read_text("utf-8")).values():
            if isinstance(card, dict) and "ruling" in card:
                yield path.relative_to(ROOT).as_posix(), card["ruling"], RULING


def template():
    """Every message, in order of file and line, with no translation."""
    entries = {}
    for file, ids, context in extracted():
        id, plural_id = (ids, "") if isinstance(ids, str) else ids
        entry = polib.POEntry(msgid=id, msgid_plural=plural_id, msgctxt=context)
        if plural_id:
            entry.msgstr_plural = {0: ""}
        entry = entries.setdefault(key(entry), entry)
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
    return entries


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def read(lang):
    return polib.pofile(str(FOLDER / f"{lang}.po"), wrapwidth=0)


def update(lang):
    """Add the new messages and drop those that are gone. Return the ones to translate."""
    catalogue = read(lang)
    known = {key(entry): entry for entry in catalogue}
    catalogue[:] = template().values()
    for entry in catalogue:
        if old := known.get(key(entry)):
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
    catalogue.save(newline="\n")
    return [entry for entry in catalogue if not all(translations(entry))]


if __name__ == "__main__":
    missing = [(lang, entry) for lang in LANGUAGES[1:] for entry in update(lang)]
    for lang, entry in missing:
        print(f"{lang}.po: {entry.occurrences[0][0]}: {entry.msgid!r}")
    sys.exit(bool(missing))
