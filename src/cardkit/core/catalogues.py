"""The gettext catalogues in `cardkit/locale`, one `.po` file for each language but English."""

import gettext
import io
from functools import cache
from pathlib import Path

from cardkit.core.base_error import CardkitError
from cardkit.core.text import Lang, quoted

FOLDER = Path(__file__).parents[1] / "locale"
LANGUAGES: tuple[Lang, ...] = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))


def check_language(lang: object) -> Lang:
    """Return the code of a language that cardkit has."""
    if not isinstance(lang, str) or lang not in LANGUAGES:
        # This stays English, since the reader's language is not known.
        found = quoted(lang) if isinstance(lang, str) else f"a value of type {type(lang).__name__}"
        raise CardkitError(f"lang: use {' or '.join(LANGUAGES)}, not {found}")
    return lang


def catalogue(lang: Lang) -> gettext.NullTranslations:
    """The translations into a language."""
    return _load(check_language(lang))


@cache
def _load(lang: Lang) -> gettext.NullTranslations:
    if lang == "en":
        return gettext.NullTranslations()
    import polib  # English output does not pay for this import.

    return gettext.GNUTranslations(io.BytesIO(polib.pofile(str(FOLDER / f"{lang}.po")).to_binary()))


def translations_in(suffix: str, lang: Lang) -> dict[str, list[str]]:
    """The forms of each message that files with this suffix use, under gettext's key for it."""
    if check_language(lang) == "en":
        return {}
    import polib  # English output does not pay for this import.

    return {
        entry.msgid_with_context: [*entry.msgstr_plural.values()] or [entry.msgstr]
        for entry in polib.pofile(str(FOLDER / f"{lang}.po"))
        if entry.translated() and any(file.endswith(suffix) for file, _ in entry.occurrences)
    }
