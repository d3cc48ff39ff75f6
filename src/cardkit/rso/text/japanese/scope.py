"""What the words of one ability refer to, as its text is written from start to end."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import attrs

from cardkit.rso.abilities.model import Ability, Usable
from cardkit.rso.abilities.terms import Condition, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.cards.card import Card, Character, Support
from cardkit.rso.cards.pool import Pool
from cardkit.rso.cards.terms import CHARACTERS_JA
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.grammar import Clause, aside, named
from cardkit.rso.text.japanese.words import KINDS
from cardkit.rso.text.selectors import are_support_tags, is_in_piles
from cardkit.rso.text.timing import phases_of

HOSTING = "このサポートが配置された"
PRONOUN = "それ"

_LETTERS = "XYZWVUTS"
_HOSTS = {SupportType.LEADER: KindFilter.LEADER, SupportType.SPELL: KindFilter.SPELL}


@attrs.frozen
class Mention:
    """How the text refers to cards that the reader knows of."""

    words: str
    kind: KindFilter | None = None
    is_one: bool = True
    owner: Whose = Whose.EITHER


def noun_of(kind: KindFilter | None) -> str:
    """The noun for a card of a kind, which may be unknown."""
    return KINDS[kind] if kind else "カード"


def kind_of_card(card: Card) -> KindFilter:
    """A card's kind, where a character is a leader."""
    return KindFilter.LEADER if isinstance(card, Character) else KindFilter(card.kind)


def that(kind: KindFilter | None) -> Mention:
    """`そのスペル`."""
    return Mention(f"その{noun_of(kind)}", kind)


class Scope(ABC):
    """One ability's card, the cards that it has mentioned, and the letters for its amounts.

    Cards, amounts and conditions hold each other. Their modules reach back through the two
    abstract methods, so that imports run one way.
    """

    def __init__(self, card: Card, pool: Pool, ability: Ability | None = None) -> None:
        self.card, self.pool, self.ability = card, pool, ability
        self.support_type = card.support_type if isinstance(card, Support) else None
        own = kind_of_card(card)
        host = _HOSTS.get(self.support_type) if self.support_type else None
        self.mentions: dict[str, Mention] = {
            Ref.THIS: Mention(f"この{noun_of(own)}", own),
            Ref.HOST: Mention(HOSTING + noun_of(host), host),
            Ref.YOU: Mention("自分のリーダー", KindFilter.LEADER),
            Ref.OPPONENT: Mention("相手のリーダー", KindFilter.LEADER),
            Ref.YOUR_SPELL: Mention("自分の戦闘中のスペル", KindFilter.SPELL),
            Ref.THEIR_SPELL: Mention("相手の戦闘中のスペル", KindFilter.SPELL),
            Ref.IT: that(None),
            Ref.SEEN: Mention("見たカード", is_one=False),
            Ref.EACH: that(None),
            Ref.PAID: Mention("代償として捨て札置き場に置いたカード", is_one=False),
        }
        self.phases = phases_of(card, ability)
        self.numbers_picks = False
        """Whether only their order tells the ability's picks apart."""
        self.picked = 0
        """How many picks the text has come to."""
        self.unsaid: dict[str, str] = {}
        """The words for picked cards that the text has yet to name."""
        self._kept: dict[str, str] = {}
        self._letters_used = int(isinstance(ability, Usable) and ability.x is not None)
        self._unexplained: dict[str, str] = {}
        self._remarks: list[str] = []

    @abstractmethod
    def cards(self, cards: Selector) -> str:
        """A noun phrase for any of some cards."""

    @abstractmethod
    def condition(self, test: Condition) -> Clause:
        """A clause that says that a condition holds."""

    def mention(self, word: str) -> Mention:
        """What a `Ref` or the name of a pick is called at this point."""
        return self.mentions.get(word, Mention("指定したカード"))

    def kind_of(self, cards: Selector) -> KindFilter | None:
        """The kind of the cards, if they are sure to be of one."""
        if isinstance(cards, str):
            return self.mention(cards).kind
        if cards.kind:
            return cards.kind[0] if len(cards.kind) == 1 else None
        if cards.status or cards.spell_type:
            return KindFilter.SPELL
        if cards.support_type or cards.on or (cards.tag and are_support_tags(cards.tag, self.pool)):
            return KindFilter.SUPPORT
        if cards.character or cards.designation or cards.zone == (Zone.LINEUP,):
            return KindFilter.LEADER
        return self.kind_of(cards.among) if cards.among else None

    def owner_of(self, cards: Selector) -> Whose:
        """Who owns the cards. It is sure only for those that come from one player's piles."""
        if isinstance(cards, str):
            return self.mention(cards).owner
        if cards.among:
            return self.owner_of(cards.among)
        return cards.whose or Whose.YOU if is_in_piles(cards) else Whose.EITHER

    @contextmanager
    def calling(self, word: str, mention: Mention) -> Iterator[None]:
        """Call some cards by other words for a while, or until an effect renames them."""
        outer, self.mentions[word] = self.mention(word), mention
        yield
        if self.mentions[word] is mention:
            self.mentions[word] = outer

    def about(self, each: Mention) -> AbstractContextManager[None]:
        """Say for a while what `each` is called."""
        return self.calling(Ref.EACH, each)

    def name(self, word: str) -> str:
        """The name for a card's id or a character's key, in its brackets."""
        if word in CHARACTERS_JA:
            return named(CHARACTERS_JA[word])
        for card in (self.card, self.pool.names.ids.get(word), *self.pool.characters):
            if card and (
                word == card.id or (isinstance(card, Character) and word == card.character)
            ):
                return named(card.name_in("ja"))
        return named(word)

    def letter(self, meaning: str, *, is_kept: bool) -> str:
        """A letter for an amount in the present sentence and, if it `is_kept`, in later ones."""
        if meaning in self._kept:
            return self._kept[meaning]
        if meaning not in self._unexplained:
            number = self._letters_used
            self._unexplained[meaning] = _LETTERS[number : number + 1] or f"X{number}"
            self._letters_used += 1
        if is_kept:
            self._kept[meaning] = self._unexplained[meaning]
        return self._unexplained[meaning]

    def explain(self, letter: str, meaning: str) -> None:
        """Say in the next notes what a letter stands for, ahead of any other."""
        self._kept[meaning] = letter
        self._unexplained = {meaning: letter} | self._unexplained

    def remark(self, words: str) -> None:
        """Add a remark to the next notes."""
        if words not in self._remarks:
            self._remarks.append(words)

    def notes(self) -> str:
        """What the new letters stand for, and the remarks, in one pair of parentheses."""
        notes = [f"{letter}は、{meaning}" for meaning, letter in self._unexplained.items()]
        notes += self._remarks
        self._unexplained, self._remarks = {}, []
        return aside("。".join(notes))

    def explained(self, text: str) -> str:
        """A text, and then its notes."""
        return text + self.notes()

    def sentence(self, text: str, *, goes_on: bool = False) -> str:
        """A text with its full stop and notes. If the line `goes_on`, notes wait where they can."""
        if not goes_on:
            return self.explained(f"{text}。")
        can_wait = self._unexplained.keys() <= self._kept.keys()
        return f"{text if can_wait else self.explained(text)}。"
