"""What a player types into one search field."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from unicodedata import normalize

from cardkit.core.catalogues import LANGUAGES
from cardkit.core.names import fold
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.building.effect_index import deeds_of
from cardkit.rso.building.effect_words import find_query
from cardkit.rso.cards.card import Card, Character, DeckCard, Spell, Support
from cardkit.rso.cards.pool import Pool
from cardkit.rso.cards.terms import character_name, designation_name, tag_name
from cardkit.rso.text.descriptions import describe
from cardkit.rso.words import KINDS, SPELL_TYPES, STATS, SUPPORT_TYPES

Test = Callable[[Card], bool]

_NUMBERS = {
    **{translate(word, lang).lower(): key for key, word in STATS.items() for lang in LANGUAGES},
    "sp": "cost",
    "呪力": "cost",
    "コスト": "cost",
    "lv": "level",
}
_COMPARISON = re.compile(
    rf"(?<!\S)({'|'.join(_NUMBERS)}) ?([<>]=?|[=:])? ?(\d{{1,3}})(\+|-|以上|以下)?(?!\S)"
)


def typed_test(text: str, pool: Pool, lang: Lang) -> Test:
    """The test for a card to fit every comparison, and the other words together or one by one."""
    text = normalize("NFKC", text).lower()
    comparisons = [_comparison(*match.groups()) for match in _COMPARISON.finditer(text)]
    words = _COMPARISON.sub("", text).split()
    does = _does(" ".join(words), pool)
    tests = [_word(word, pool, lang) for word in words]
    return lambda card: (
        all(test(card) for test in comparisons)
        and (all(test(card) for test in tests) or does(card))
    )


def _comparison(word: str, before: str | None, digits: str, after: str | None) -> Test:
    number = int(digits)
    at_least, at_most = range(number, 1000), range(number + 1)
    spans = {">": at_least[1:], "<": at_most[:-1]}
    spans |= dict.fromkeys((">=", "+", "以上"), at_least)
    spans |= dict.fromkeys(("<=", "-", "以下"), at_most)
    span = spans.get(after or before or "", at_least[:1])
    return lambda card: getattr(card, _NUMBERS[word], -1) in span


def _word(word: str, pool: Pool, lang: Lang) -> Test:
    key, texts, does = fold(word), _texts(pool, lang), _does(word, pool)
    by_id = pool.names.by_id(word)
    return lambda card: key in texts[card.id] or card is by_id or does(card)


def _does(phrase: str, pool: Pool) -> Test:
    query = find_query(phrase)
    if query is None:
        return lambda card: False
    return lambda card: any(deed.fits(query) for deed in deeds_of(card, pool))


@lru_cache(8)
def _texts(pool: Pool, lang: Lang) -> Mapping[str, str]:
    """Each card's names and the words on it, folded, by its id."""

    def text_of(card: Card) -> str:
        words = [translate(word, lang) for word in _words_on(card)]
        words += describe(card, pool=pool, lang=lang).split()
        return " ".join([pool.names.searchable[card.id], *map(fold, words)])

    return {card.id: text_of(card) for card in pool}


def _words_on(card: Card) -> list[Text]:
    words: list[Text] = [KINDS[card.kind]]
    if isinstance(card, Character):
        words += map(designation_name, card.designations)
    if isinstance(card, DeckCard):
        words += [*map(character_name, card.requires), *map(tag_name, card.tags)]
    if isinstance(card, Spell):
        words.append(SPELL_TYPES[card.spell_type])
    if isinstance(card, Support):
        words.append(SUPPORT_TYPES[card.support_type])
    return words
