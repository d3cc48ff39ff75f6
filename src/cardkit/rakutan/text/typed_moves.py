"""Reading a move as a player types it, in English or Japanese."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from cardkit.core.game import UnreadableActionError
from cardkit.core.messages import deferred, msg, one_of, term
from cardkit.core.names import fold
from cardkit.core.text import Lang, quoted, translate
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.engine.actions import CONCEDE, FINDERS, Action, Concession, Verb
from cardkit.rakutan.text.labels import action_label

_JAPANESE = {
    Verb.DRAW: ("引く", "ひく", "ドロー", "山札", "カードを引く"),
    Verb.TAKE: ("取る", "とる"),
    Verb.ATTEMPT: ("挑戦", "挑戦する", "挑む", "履修", "履修する"),
    Verb.ASK: ("求める", "頼む", "協力を頼む"),
    Verb.ALONE: ("1人で", "一人で", "ひとりで", "1人", "一人", "一人で挑戦する", "1人で挑戦"),
    Verb.OFFER: ("申し出る", "協力", "協力する", "手伝う"),
    Verb.DECLINE: ("見送る", "協力を見送る", "手伝わない"),
    Verb.ACCEPT: ("受ける", "受け入れる", "協力を受ける"),
    Verb.REFUSE: ("断る", "ことわる", "協力を断る"),
    Verb.PLAY: ("出す", "だす", "伏せる"),
    Verb.DONE: ("完了", "終了", "終わり", "おわり"),
    Verb.RETAKE: ("再履修", "再履修する"),
    Verb.DISCARD: ("捨てる", "すてる"),
    Verb.GIVE: ("渡す", "わたす"),
}
"""The words for each verb. Messages show the first. A label is also read as its action."""
_CONCEDE_JA = "投了"


def read_concession(line: str) -> Concession | None:
    """The concession that a line names, or `None` if it names something else."""
    found = re.fullmatch(f"(?:{CONCEDE}|{_CONCEDE_JA}席?)(.*)", fold(line))
    if found is None:
        return None
    if not re.fullmatch("[0-9]{1,9}", found[1]):
        word = CONCEDE if found[0].startswith(CONCEDE) else _CONCEDE_JA
        raise UnreadableActionError(msg("{verb} takes the number of a seat", verb=quoted(word)))
    return Concession(int(found[1]))


def read_action(text: str, offers: Sequence[int], cards: CardSet) -> Action:
    """Read an action in any case or width. Its verb and its card may be in either language."""
    word, *rest = text.split(None, 1) or [""]
    if fold(word) in _JAPANESE:
        return _action(Verb(fold(word)), "".join(rest), cards)
    readings = list(_japanese_readings(normalize("NFKC", text).strip(), offers, cards))
    if not readings:
        verbs = one_of(term("word to type", "{word}", word=deferred(_word, verb)) for verb in Verb)
        raise UnreadableActionError(msg("an action starts with {verbs}", verbs=verbs))
    # 再履修 is both a verb and a card, so a reading that finds its card comes first.
    fitting = ((verb, name) for verb, name in readings if not name or name in cards)
    return _action(*next(fitting, readings[0]), cards)


def _japanese_readings(
    text: str, offers: Sequence[int], cards: CardSet
) -> Iterator[tuple[Verb, str]]:
    """Each verb that the text may hold, with the name that stands before or after it."""
    for verb, words in _JAPANESE.items():
        label = (
            [] if verb in FINDERS else [translate(action_label(Action(verb), offers, cards), "ja")]
        )
        if fold(text) in map(fold, [*words, *label]):
            yield verb, ""
    for verb in FINDERS:
        for word in sorted(_JAPANESE[verb], key=len, reverse=True):
            if text.endswith(word):
                before = text.removesuffix(word).rstrip()
                yield verb, _unquoted(re.sub("[をにへ]$", "", before))
                yield verb, _unquoted(before)
            elif text.startswith(word):
                yield verb, _unquoted(text.removeprefix(word))
        if text.lower().startswith(verb) and not text.isascii():
            yield verb, _unquoted(text[len(verb) :])


def _unquoted(name: str) -> str:
    name = name.strip()
    return name[1:-1] if name.startswith("「") and name.endswith("」") else name


def _action(verb: Verb, name: str, cards: CardSet) -> Action:
    find, word = FINDERS.get(verb), deferred(_word, verb)
    if find and not name:
        raise UnreadableActionError(msg("'{verb}' takes a card", verb=word))
    if name and not find:
        raise UnreadableActionError(msg("'{verb}' takes nothing more", verb=word))
    try:
        return Action(verb, find(cards, name).name if find else "")
    except UnknownCardError as error:
        raise UnreadableActionError(error.wording) from None


def _word(verb: Verb, lang: Lang) -> str:
    return _JAPANESE[verb][0] if lang == "ja" else verb.value
