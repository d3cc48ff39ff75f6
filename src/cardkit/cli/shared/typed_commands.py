"""What may be typed in `play` besides a move."""

from cardkit.core.catalogues import LANGUAGES
from cardkit.core.messages import term
from cardkit.core.text import Lang, translate

_SPELLINGS = {
    "board": term("typed command, with commas between spellings", "board"),
    "log": term("typed command, with commas between spellings", "log"),
    "hint": term("typed command, with commas between spellings", "hint"),
    "undo": term("typed command, with commas between spellings", "undo"),
    "concede": term("typed command, with commas between spellings", "concede"),
    "save": term("typed command, with commas between spellings", "save"),
    "quit": term("typed command, with commas between spellings", "quit"),
    "help": term("typed command, with commas between spellings", "help"),
}


def command_of(word: str, lang: Lang) -> str:
    """The English for a command in any language. Any other word stays as it is."""
    languages = [lang] if word.isascii() else LANGUAGES  # English play then loads no catalogue.
    for command, spellings in _SPELLINGS.items():
        if any(word in translate(spellings, each).split(", ") for each in languages):
            return command
    return word
