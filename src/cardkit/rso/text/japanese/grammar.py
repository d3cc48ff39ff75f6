"""Japanese that knows nothing of cards: conjugation, joining and quoting."""

from collections.abc import Iterable, Sequence

import attrs


@attrs.frozen
class Ending:
    """The forms of the part of a predicate that changes."""

    plain: str
    """Before a noun such as 場合 and, for a verb, at the end of a sentence."""
    linking: str
    """Before another clause."""
    negative: str
    negative_linking: str


COPULA = Ending("の", "で", "でない", "でなく")
ADJECTIVE = Ending("い", "く", "くない", "くなく")
ARU = Ending("ある", "あり", "ない", "なく")
TE_IRU = Ending("ている", "ており", "ていない", "ておらず")
SURU = Ending("する", "し", "しない", "せず")
TA = Ending("た", "ており", "ていない", "ておらず")
ICHIDAN = Ending("る", "", "ない", "ず")
SHORT_ICHIDAN = Ending("る", "て", "ない", "ず")
"""For 得る and 見る, whose bare stems are too short to read well."""
U = Ending("う", "い", "わない", "わず")
KU = Ending("く", "き", "かない", "かず")
SU = Ending("す", "し", "さない", "さず")
TSU = Ending("つ", "ち", "たない", "たず")
RU = Ending("る", "り", "らない", "らず")


@attrs.frozen
class Clause:
    """Words that end in a predicate, ready to be conjugated."""

    stem: str
    ending: Ending
    negated: bool = False
    negative_stem: str | None = None
    """The stem under negation, if it differs: `aもbも` for `aまたはbが`."""

    @property
    def _start(self) -> str:
        return self.negative_stem if self.negated and self.negative_stem else self.stem

    @property
    def plain(self) -> str:
        """`持つ`, `持たない`."""
        return self._start + (self.ending.negative if self.negated else self.ending.plain)

    @property
    def linking(self) -> str:
        """`持ち`, `持たず`."""
        return self._start + (self.ending.negative_linking if self.negated else self.ending.linking)

    def after(self, words: str) -> "Clause":
        """The clause with more words in front."""
        negative_stem = self.negative_stem and words + self.negative_stem
        return attrs.evolve(self, stem=words + self.stem, negative_stem=negative_stem)

    def opposite(self) -> "Clause":
        """Its negation."""
        return attrs.evolve(self, negated=not self.negated)


def chained(clauses: Sequence[Clause], joint: str = "、") -> Clause:
    """One clause for several that all hold, or that follow each other."""
    *others, last = clauses
    return last.after("".join(clause.linking + joint for clause in others))


def present(stem: str) -> str:
    """The plain form of a verb, from its stem before た: `使用する` for `使用し`."""
    for past, plain in (("し", "する"), ("なっ", "なる"), ("行っ", "行う"), ("い", "く")):
        if stem.endswith(past):
            return stem.removesuffix(past) + plain
    return f"{stem}る"


def negative_past(stem: str) -> str:
    """`使用しなかった`, from the verb's stem before た."""
    for past, base in (("なっ", "なら"), ("行っ", "行わ"), ("い", "か")):
        if stem.endswith(past):
            return f"{stem.removesuffix(past)}{base}なかった"
    return f"{stem}なかった"


def either(words: Iterable[str]) -> str:
    """`aまたはb`."""
    return "または".join(words)


def each_of(words: Iterable[str]) -> str:
    """`a・b`."""
    return "・".join(words)


def named(name: str) -> str:
    """A card's name, a character, a designation or a tag, in its brackets."""
    return f"『{name}』"


def aside(words: str) -> str:
    """Words in parentheses, if there are any."""
    return words and f"（{words}）"


def numeral(number: int) -> str:
    """A number, with the minus sign of the cards."""
    return f"－{-number}" if number < 0 else str(number)
