"""What words such as `this`, `it` and `X` stand for, at one point of a description."""

from collections.abc import Callable, Hashable, Mapping

import attrs

from cardkit.core.frozen import FrozenMap
from cardkit.rso.abilities.terms import Amount, Condition, Ref, Selector, Span, When, Whose
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.cards.terms import character_name
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.grammar import Predicate

_LETTERS = "XYZWVUTSRQ"


@attrs.frozen
class Referent:
    """Cards that a single word of an ability refers to."""

    words: str
    noun: str = "card"
    is_plural: bool = False
    pile: Whose | None = None
    """The player in whose hand, deck or discard pile they were found."""
    is_in_play: bool = False
    is_target: bool = False
    """Whether an effect that is aimed at them by this word targets them."""
    is_picked: bool = False
    """Whether an earlier effect targeted them without a word, so that every mention is marked."""
    deed: str = "chosen"
    """What was last done to them."""


def _fixed(words: str, noun: str) -> Referent:
    return Referent(words, noun, is_in_play=True, is_target=True)


REFERENTS: FrozenMap[str, Referent] = FrozenMap({
    Ref.THIS: _fixed("this card", "card"),
    Ref.HOST: _fixed("the host", "card"),
    Ref.YOU: _fixed("your leader", "leader"),
    Ref.OPPONENT: _fixed("the opposing leader", "leader"),
    Ref.YOUR_SPELL: _fixed("your battling spell", "spell"),
    Ref.THEIR_SPELL: _fixed("the opposing battling spell", "spell"),
    Ref.IT: Referent("that card"),
    Ref.SEEN: Referent("those cards", is_plural=True),
    Ref.EACH: Referent("that card"),
    Ref.PAID: Referent("the cards discarded to pay the cost", is_plural=True),
})  # fmt: skip


@attrs.define
class Letters:
    """The letters that stand for amounts in one ability."""

    taken: int = 0
    """How many are in use already. The first is `X`, which the player may be choosing."""
    by_meaning: dict[str, str] = attrs.Factory(dict)
    explained: int = 0
    """How many of them the text has explained."""

    def take_unexplained(self) -> list[tuple[str, str]]:
        """The meanings and letters that are new since the last call."""
        found = list(self.by_meaning.items())[self.explained :]
        self.explained += len(found)
        return found

    def letter(self, meaning: str) -> str:
        """The letter for an amount, which is new if the amount is."""
        number = self.taken + len(self.by_meaning)
        return self.by_meaning.setdefault(meaning, _LETTERS[number : number + 1] or f"X{number}")


@attrs.frozen
class Describers:
    """The functions for what a phrase for cards can hold.

    Their modules import `cards`, so `cards` and `numbers` call them through the scope.
    """

    amount: Callable[[Amount, "Scope"], str]
    condition: Callable[[Condition, "Scope"], str]
    past_happening: Callable[[When, Span, "Scope"], Predicate]


@attrs.frozen(eq=False)
class Scope:
    """The defaults suit a phrase that stands alone, as in the log."""

    describers: Describers
    pool: Pool | None = None
    referents: Mapping[str, Referent] = REFERENTS
    letters: Letters | None = None
    """Without them, an amount is spelt out where it is used."""
    marks_targets: bool = False
    your: str = "your"
    """The word for the owner of your cards in play, which a scene may say of either player."""
    opponents: str = "your opponent's"
    """The words for the owner of the opponent's events and specials, likewise."""
    phases: tuple[Phase, ...] = ()
    needs: Condition | None = None
    topic: Selector | None = None
    """The card that the reader will take `it` to mean."""
    given: frozenset[tuple[Selector, Hashable]] = frozenset()
    """What each card has got from earlier effects, to which a later one adds."""

    def __getitem__(self, word: str) -> Referent:
        return self.referents.get(word) or Referent(f"the {word}")

    def naming(self, word: str, referent: Referent) -> "Scope":
        """The scope in which a word refers to other cards."""
        return attrs.evolve(self, referents={**self.referents, word: referent})

    def about(self, topic: Selector | None) -> "Scope":
        """The scope with another topic."""
        return attrs.evolve(self, topic=topic)

    @property
    def has_named_pick(self) -> bool:
        """Whether the ability refers back to a card as `the chosen` one."""
        return any(word not in REFERENTS for word in self.referents)

    def name_of(self, word: str) -> str:
        """The name for a card's id or a character's key."""
        card = or_standard(self.pool).names.ids.get(word)
        return card.name if card else str(character_name(word))
