"""English that knows nothing of cards: agreement, negation and punctuation."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

import attrs

_PRESENT = {"be": "is", "have": "has", "carry": "carries", "go": "goes", "miss": "misses"}
_PARTICIPLES = {
    "be": "been",
    "become": "become",
    "deal": "dealt",
    "go": "gone",
    "have": "had",
    "hit": "hit",
    "leave": "left",
    "put": "put",
    "take": "taken",
}
_PAST = {"become": "became", "go": "went", "take": "took"}


class Tense(Enum):
    """`hits`, `has hit` or `hit`."""

    PRESENT = auto()
    PERFECT = auto()
    PAST = auto()


@attrs.frozen
class Predicate:
    """What is said of something, ready to agree with it."""

    verb: str
    """In the infinitive."""
    rest: str = ""
    brief: str = ""
    """The same without a verb, to follow a noun: `with Faith`."""
    negated_brief: str = ""
    whose: str = ""
    """A relative clause to use in place of `that…`."""
    negated: bool = False
    tense: Tense = Tense.PRESENT

    def said(self, plural: bool = False) -> str:
        """`carries a support`, `do not carry a support`, `has carried a support`."""
        verb, negation = self.verb, "not" if self.negated else ""
        participle = _PARTICIPLES.get(verb, verb.removesuffix("e") + "ed")
        if self.tense is Tense.PERFECT:
            return spaced("have" if plural else "has", negation, participle, self.rest)
        if self.tense is Tense.PAST:
            if verb == "be":
                return spaced("were" if plural else "was", negation, self.rest)
            return spaced(f"did not {verb}" if negation else _PAST.get(verb, participle), self.rest)
        if verb == "be":
            return spaced("are" if plural else "is", negation, self.rest)
        if self.negated:
            return spaced("do" if plural else "does", negation, verb, self.rest)
        return spaced(verb if plural else _PRESENT.get(verb, verb + "s"), self.rest)

    def relative(self, plural: bool) -> str:
        """`that carries a support`."""
        return self.whose or f"that {self.said(plural)}"

    def opposite(self) -> "Predicate":
        """Its negation."""
        briefs = {"brief": self.negated_brief, "negated_brief": self.brief}
        return Predicate(self.verb, self.rest, **briefs, negated=not self.negated, tense=self.tense)


def having(thing: str) -> Predicate:
    """`has Faith`, `with Faith` or `without Faith`."""
    return Predicate("have", thing, f"with {thing}", f"without {thing}")


def either(words: Iterable[str]) -> str:
    """`a, b or c`."""
    return listed(words, "or")


def serial(clauses: Sequence[str], conjunction: str = "and") -> str:
    """`a, and b`, for parts that may hold lists of their own."""
    *others, last = clauses
    return f"{', '.join(others)}, {conjunction} {last}" if others else last


def spaced(*words: str | None) -> str:
    """The words that are there."""
    return " ".join(filter(None, words))


def indefinite(noun: str) -> str:
    """`a spell`, `an event`, `an SP cost`."""
    vowel = noun.lower().startswith(tuple("aeio")) or noun.startswith(("SP", "HP", "HV", "Un"))
    return f"{'an' if vowel else 'a'} {noun}"


def sentence(text: str, stop: str = ".") -> str:
    """With a capital and a full stop."""
    return re.sub(r"\w", lambda first: first[0].upper(), text, count=1) + stop


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """Join words as English does: `a`, `a and b`, `a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last
