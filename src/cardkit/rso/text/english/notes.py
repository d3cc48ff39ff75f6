"""The English that explains an ability's letters, and reminds of rules."""

import re
from collections.abc import Iterable

from cardkit.rso.text.english.grammar import listed, sentence, spaced
from cardkit.rso.text.english.scope import Scope

_LETTER = re.compile(r"(?<![A-Za-z])[A-Z](?![A-Za-z])")


def finished(words: str, scope: Scope) -> str:
    """A sentence, which explains its letters if its last clause has one."""
    is_near = _LETTER.search(re.split(r"[,.] ", words)[-1])
    meanings = _meanings(scope, _LETTER.findall(words)) if is_near else []
    return sentence(f"{words}, where {listed(meanings)}" if meanings else words)


def closing_notes(scope: Scope) -> str:
    """A sentence for each letter that is not explained yet, and then the reminders."""
    if scope.notes is None:
        return ""
    meanings = _meanings(scope, scope.notes.letters.values())
    reminders = spaced(*scope.notes.reminders)
    return spaced(*map(sentence, meanings), reminders and f"({reminders})")


def _meanings(scope: Scope, letters: Iterable[str]) -> list[str]:
    if scope.notes is None:
        return []
    new = set(letters).intersection(scope.notes.letters.values()) - scope.notes.explained
    scope.notes.explained |= new
    return [f"{each} is {meaning}" for meaning, each in scope.notes.letters.items() if each in new]
