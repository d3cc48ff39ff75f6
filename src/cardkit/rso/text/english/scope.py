"""What words such as `this`, `it` and `X` stand for, at one point of a description."""

from collections.abc import Callable, Hashable, Mapping

import attrs

from cardkit.core.frozen import FrozenMap
from cardkit.rso.abilities.terms import Amount, Condition, Ref, Selector, Span, Turn, When, Whose
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.cards.terms import character_name
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.grammar import Predicate

THAT_PLAYER = "that player"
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
    is_new: bool = False
    """Whether the words are a whole description, for a pick that the text has left unsaid."""
    number: int | None = None
    """How many they are, if that is known."""
    deed: str = "chosen"
    """What was last done to them."""


def _fixed(words: str, noun: str) -> Referent:
    return Referent(words, noun, is_in_play=True, is_target=True)


_REFERENTS: FrozenMap[str, Referent] = FrozenMap({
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
class Notes:
    """What one ability has yet to explain: its letters, and the rules that it reminds of."""

    chosen: str = ""
    """The meaning of the `X` that the player chooses, if there is one."""
    letters: dict[str, str] = attrs.Factory(dict)
    """By their meanings."""
    explained: set[str] = attrs.Factory(set)
    """The letters that the text has explained."""
    reminders: list[str] = attrs.Factory(list)

    def letter(self, meaning: str) -> str:
        """The letter for an amount, which is new if the amount is."""
        taken = {*self.letters.values(), "X" if self.chosen else ""}
        free = next((each for each in _LETTERS if each not in taken), f"X{len(self.letters)}")
        return self.letters.setdefault(meaning, "X" if meaning == self.chosen else free)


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
    referents: Mapping[str, Referent] = _REFERENTS
    notes: Notes | None = None
    """Without them, an amount is spelt out where it is used."""
    marks_targets: bool = False
    is_third_person: bool = False
    """Whether `you` are `that player`, as on a scene, which works for each in turn."""
    phases: tuple[Phase, ...] = ()
    turn: Turn | None = None
    is_passive: bool = False
    """Whether rules hold while the card is in play, and so have no span."""
    is_phase_over: bool = False
    """Whether the phase is ending, so that its battle is in the past."""
    needs: Condition | None = None
    topic: Selector | None = None
    """The cards that the reader will take `it` or `them` to mean."""
    counted: Amount | None = None
    """The number that the last condition tested."""
    given: frozenset[tuple[Selector, Hashable]] = frozenset()
    """What each card has already, to which a later effect adds."""

    def __getitem__(self, word: str) -> Referent:
        return self.referents.get(word) or Referent(f"the {word}")

    def naming(self, word: str, referent: Referent) -> "Scope":
        """The scope in which a word refers to other cards."""
        return attrs.evolve(self, referents={**self.referents, word: referent})

    def about(self, topic: Selector | None) -> "Scope":
        """The scope with another topic."""
        return attrs.evolve(self, topic=topic)

    def remind(self, rule: str) -> None:
        """Have a sentence follow the ability, in parentheses."""
        if self.notes and rule not in self.notes.reminders:
            self.notes.reminders.append(rule)

    def player(self, whose: Whose) -> str:
        """`you`, `your opponent`."""
        you = THAT_PLAYER if self.is_third_person else "you"
        others = {Whose.OPPONENT: f"{self.owner(Whose.YOU)} opponent", Whose.EITHER: "each player"}
        return others.get(whose, you)

    def owner(self, whose: Whose | None) -> str:
        """`your`, which is the default, or `your opponent's`."""
        your = f"{THAT_PLAYER}'s" if self.is_third_person else "your"
        owners = {Whose.OPPONENT: f"{your} opponent's", Whose.EITHER: "either player's"}
        return owners.get(whose or Whose.YOU, your)

    def is_you(self, whose: Whose | None) -> bool:
        """Whether the text speaks to that player."""
        return whose is Whose.YOU and not self.is_third_person

    def does(self, whose: Whose, predicate: Predicate) -> str:
        """`you gain 1 SP`, `your opponent gains 1 SP`."""
        return f"{self.player(whose)} {predicate.said(self.is_you(whose))}"

    def name_of(self, word: str) -> str:
        """The name for a card's id or a character's key."""
        card = or_standard(self.pool).names.ids.get(word)
        return card.name if card else str(character_name(word))
