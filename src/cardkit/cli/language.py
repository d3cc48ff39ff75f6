"""Choosing the language of a run: by `--lang`, or else by the system for a terminal."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from cardkit.core.catalogues import LANGUAGES
from cardkit.core.text import Lang

FLAG = "--lang"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_of(words: Sequence[str]) -> Lang:
    """The language of a command line. It is found first, since help and usage errors need it."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument(FLAG, nargs="?")
    asked: str | None = parser.parse_known_args(words)[0].lang
    if asked in LANGUAGES:
        return str(asked)
    return _system_language() if sys.stdout.isatty() else "en"


def _system_language() -> Lang:
    setting = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    names = setting.split(":") if setting else _desktop_languages()
    codes = (re.split("[-_.@]", name)[0].lower() for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def _desktop_languages() -> list[str]:
    """The user's languages on the systems that do not keep them in the environment."""
    if sys.platform == "win32":
        import ctypes  # Only Windows needs it.

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib  # Only macOS needs it.

        try:
            settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(settings).get("AppleLanguages", ()))
        except (OSError, ValueError):
            return []
    return []
