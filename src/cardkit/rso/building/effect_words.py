"""The words by which players search for what a card does, in every language."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

import attrs

from cardkit.core.catalogues import LANGUAGES, check_language
from cardkit.core.errors import CardkitError
from cardkit.core.messages import COMMA, Message, deferred, joined, msg, one_of, term
from cardkit.core.names import Speller, fold
from cardkit.core.text import Lang, quoted, translate

Group = Literal["does", "whose", "of"]

# Each message lists the spellings of one word, with its label first.
_DOES = {
    "heal": term("search word", "heal, recover HP, healing"),
    "damage": term("search word", "deal damage, damage, burn"),
    "reduce-damage": term("search word", "reduce damage, prevent damage"),
    "increase-damage": term("search word", "increase damage"),
    "set-hp": term("search word", "set HP"),
    "gain-sp": term("search word", "gain SP, gains SP"),
    "lose-sp": term("search word", "lose SP, loses SP, drain SP"),
    "pay-sp": term("search word", "pay SP"),
    "pay-hp": term("search word", "pay HP"),
    "draw": term("search word", "draw, draws"),
    "search": term("search word", "search the deck, search, tutor"),
    "recover": term("search word", "take from the discard pile, recover, retrieve"),
    "look": term("search word", "look at, look"),
    "shuffle": term("search word", "shuffle"),
    "discard": term("search word", "discard, discards"),
    "mill": term("search word", "discard from the top of the deck, mill"),
    "destroy": term("search word", "destroy"),
    "bounce": term("search word", "return to hand, bounce"),
    "remove": term("search word", "remove from play, remove, removal"),
    "put-into-play": term("search word", "put into play, place"),
    "activate": term("search word", "activate"),
    "reserve": term("search word", "send to reserve, reserve"),
    "raise-av": term("search word", "raise AV, AV+, AV up, raise attack"),
    "lower-av": term("search word", "lower AV, AV-, AV down, lower attack"),
    "raise-iv": term("search word", "raise IV, IV+, IV up, raise intercept"),
    "lower-iv": term("search word", "lower IV, IV-, IV down, lower intercept"),
    "raise-hv": term("search word", "raise HV, HV+, HV up, raise hit"),
    "lower-hv": term("search word", "lower HV, HV-, HV down, lower hit"),
    "raise-ev": term("search word", "raise EV, EV+, EV up, raise evasion"),
    "lower-ev": term("search word", "lower EV, EV-, EV down, lower evasion"),
    "lower-bv": term("search word", "lower BV, BV-, BV down"),
    "protection": term("search word", "Protection"),
    "penetration": term("search word", "Penetration"),
    "faith": term("search word", "Faith"),
    "unfocused": term("search word", "Unfocused Movement"),
    "focused": term("search word", "Focused Movement"),
    "guided": term("search word", "Guided Bullets"),
    "negate": term("search word", "negate abilities, negate"),
    "shield": term("search word", "cannot be targeted, untargetable"),
    "stop-battle": term("search word", "cannot battle"),
    "stop-use": term("search word", "cannot use"),
    "stop-heal": term("search word", "cannot heal, cannot recover HP"),
    "stop-dodge": term("search word", "cannot dodge"),
    "force": term("search word", "must battle"),
    "tax": term("search word", "add a cost, extra cost"),
    "lock": term("search word", "fix numbers as printed"),
    "change-type": term("search word", "change spell type"),
    "change-level": term("search word", "change level"),
    "lead": term("search word", "change leader"),
    "change-turn": term("search word", "change the turn, end the turn"),
    "hit": term("search word", "when a spell hits"),
    "missed": term("search word", "when a spell misses, miss"),
    "placed": term("search word", "when put into play"),
    "activated": term("search word", "when activated"),
    "left-play": term("search word", "when it leaves play"),
    "used": term("search word", "when an event or special is used"),
}
_WHOSE = {
    "mine": term("search word", "mine, my, own, you, your, yours"),
    "opponent": term("search word", "the opponent's, opponent's, opposing, their, theirs, enemy"),
}
_OF = {
    "spell": term("search word", "spell, spells"),
    "support": term("search word", "support, supports"),
    "scene": term("search word", "scene, scenes"),
    "event": term("search word", "event, events"),
    "leader": term("search word", "leader, leaders"),
    "hand": term("search word", "hand"),
    "deck": term("search word", "deck"),
    "discard-pile": term("search word", "discard pile"),
}
_GROUPS: dict[Group, dict[str, Message]] = {"does": _DOES, "whose": _WHOSE, "of": _OF}
_OTHERS = {
    "cost": term("search word", "as a cost, cost"),
    "the": term("search word", "a, an, the, of, for, from, to, card, cards"),
}
_COSTS = ("pay-sp", "pay-hp")
_MAX_LENGTH = 100
# English is tried alone first, as the other catalogues are slow to load.
_TRIES: tuple[tuple[Lang, ...], ...] = (("en",), LANGUAGES)


@attrs.frozen
class SearchWord:
    """A word for `Search.does`."""

    key: str
    """The same in every language."""
    group: Group
    """Whether it says what is done, to whose cards, or to what."""
    label: str
    spellings: tuple[str, ...]
    """Every way to write it in the label's language."""


@attrs.frozen
class Query:
    """What a phrase asks for, by the keys of its words."""

    does: str
    whose: str | None = None
    of: str | None = None
    as_cost: bool = False


def search_words(lang: Lang = "en") -> tuple[SearchWord, ...]:
    """The words that `Search.does` knows, with their labels in a language."""
    lang = check_language(lang)
    return tuple(
        SearchWord(key, group, _spellings(words, lang)[0], _spellings(words, lang))
        for group, table in _GROUPS.items()
        for key, words in table.items()
    )


def _spellings(words: Message, lang: Lang) -> tuple[str, ...]:
    return tuple(spelling.strip() for spelling in translate(words, lang).split(","))


def _label(words: Message, lang: Lang) -> str:
    return _spellings(words, lang)[0]


@lru_cache(2)
def _lexicon(languages: tuple[Lang, ...]) -> dict[str, tuple[str, str]]:
    """The group and the key of each folded spelling."""
    tables = [*_GROUPS.items(), *((name, {name: words}) for name, words in _OTHERS.items())]
    return {
        fold(spelling): (group, key)
        for group, table in tables
        for key, words in table.items()
        for lang in languages
        for spelling in (key, key.replace("-", " "), *_spellings(words, lang))
    }


def _readings(text: str, languages: tuple[Lang, ...]) -> Iterator[dict[str, str]]:
    """Each way to split folded text into words of different groups, with the longest first."""
    if not text:
        yield {}
    lexicon = _lexicon(languages)
    for end in range(len(text), 0, -1):
        if text[:end] in lexicon:
            group, key = lexicon[text[:end]]
            for rest in _readings(text[end:], languages):
                if group == "the":  # It stands for every word that adds nothing.
                    yield rest
                elif group not in rest:
                    yield {group: key, **rest}


def _orders(text: str) -> Iterator[str]:
    """The folded text; then with its first word beside its last, as in `lower their HV`."""
    yield fold(text)
    if len(words := text.split()) > 2:
        yield fold("".join([*words[1:-1], words[0], words[-1]]))


def parse_query(text: str) -> Query:
    """Read a phrase such as `destroy the opponent's support` or `相手のサポート破壊`."""
    if query := find_query(text):
        return query
    raise _unknown(text, "does")


def find_query(text: str) -> Query | None:
    """What a phrase asks for, if it can be read."""
    for languages in _TRIES if len(text) <= _MAX_LENGTH else ():
        for found in (found for order in _orders(text) for found in _readings(order, languages)):
            if does := found.get("does"):
                return Query(
                    does, found.get("whose"), found.get("of"), "cost" in found or does in _COSTS
                )
    return None


def key_of(text: str, group: Group) -> str:
    """The key of one word of a group."""
    for languages in _TRIES:
        found, key = _lexicon(languages).get(fold(text), ("", ""))
        if found == group:
            return key
    raise _unknown(text, group)


def _unknown(text: str, group: Group) -> CardkitError:
    table: Mapping[str, Message] = _GROUPS[group]
    keys = {name: key for name, (found, key) in _lexicon(LANGUAGES).items() if found == group}
    speller = Speller(keys)
    near = [name for part in (text, *text.split()[:5]) for name in speller.nearest(part, 3)]
    labels = {key: deferred(_label, words) for key, words in table.items()}
    known = joined(labels.values(), COMMA)
    if not near:
        return CardkitError(
            msg("cannot search for {text}. The words are: {words}", text=quoted(text), words=known)
        )
    likely = one_of([labels[key] for key in dict.fromkeys(keys[name] for name in near)][:3])
    return CardkitError(
        msg(
            "cannot search for {text}; did you mean {likely}? The words are: {words}",
            text=quoted(text),
            likely=likely,
            words=known,
        )
    )
