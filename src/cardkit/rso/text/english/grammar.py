"""English that knows nothing of cards: agreement, negation and punctuation."""

from collections.abc import Iterable, Sequence

import attrs

from cardkit.core.text import listed

_PRESENT = {"be": "is", "have": "has", "carry": "carries", "go": "goes", "miss": "misses"}
_PARTICIPLES = {
    "be": "been",
    "become": "become",
    "go": "gone",
    "have": "had",
    "hit": "hit",
    "leave": "left",
    "take": "taken",
}


@attrs.frozen
class Predicate:
    """What is said of something, ready to agree with it."""

    words: str
    """In the infinitive: `carry a support`."""
    brief: str = ""
    """The same without a verb, to follow a noun: `with Faith`."""
    negated: bool = False
    perfect: bool = False

    def said(self, plural: bool = False) -> str:
        """`carries a support`, `do not carry a support`, `has carried a support`."""
        verb, space, rest = self.words.partition(" ")
        negation = " not" * self.negated
        if self.perfect:
            participle = _PARTICIPLES.get(verb, verb.removesuffix("e") + "ed")
            verb = f"{'have' if plural else 'has'}{negation} {participle}"
        elif verb == "be":
            verb = ("are" if plural else "is") + negation
        elif self.negated:
            verb = f"{'do' if plural else 'does'} not {verb}"
        elif not plural:
            verb = _PRESENT.get(verb, verb + "s")
        return verb + space + rest

    def of(self, subject: str) -> str:
        """A clause about one thing or player."""
        return f"{subject} {self.said(subject == 'you')}"

    def opposite(self) -> "Predicate":
        """Its negation."""
        brief = "without" + self.brief.removeprefix("with") if self.brief[:5] == "with " else ""
        return attrs.evolve(self, brief=brief, negated=not self.negated)


def either(words: Iterable[str]) -> str:
    """`a, b or c`."""
    return listed(words, "or")


def joined(parts: Sequence[str], conjunction: str = "and") -> str:
    """Like `listed`, with a comma before the last part if an earlier one could swallow it."""
    *others, last = parts
    marks = (",", f" {conjunction} ", " that ")
    if any(mark in part for part in others for mark in marks):
        return f"{', '.join(others)}, {conjunction} {last}"
    return listed(parts, conjunction)


def spaced(*words: str | None) -> str:
    """The words that are there."""
    return " ".join(filter(None, words))


def indefinite(noun: str) -> str:
    """`a spell`, `an event`, `an SP cost`."""
    vowel = noun.lower().startswith(tuple("aeio")) or noun.startswith(("SP", "HP", "HV", "Un"))
    return f"{'an' if vowel else 'a'} {noun}"


def noted(text: str, notes: Iterable[str], separator: str = "; ") -> str:
    """`text (a; b)`."""
    aside = separator.join(notes)
    return spaced(text, aside and f"({aside})")


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    return f"{text[0].upper()}{text[1:]}."
