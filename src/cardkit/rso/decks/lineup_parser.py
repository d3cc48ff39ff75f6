"""Lineups as people write them: `Marisa 2, Alice, Patchouli`, `霊3紫1`, `Leader Lv3 八雲 紫`."""

import re
from collections.abc import Iterable, Iterator, KeysView, Mapping, Set
from itertools import islice

import attrs

from cardkit.core.arguments import as_counts
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.messages import msg
from cardkit.core.names import fold
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, CardLike, Character, card_or_text, card_text
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import WHOLE_LINEUP, mention_of
from cardkit.rso.decks.mentions import (
    NOWHERE,
    Fault,
    Mention,
    Section,
    SourceLine,
    Statement,
    bad_line,
)

LineupLike = CardLike | Iterable[CardLike] | Mapping[CardLike, int]
"""A lineup as text, its characters one by one, or a mapping to their levels. The first leads."""

LEADER_MARK = (
    r"(?:lead(?:er)?|led\ by|(?:captain|commander|主人公)(?=:)|ldr|リーダー|先頭|队长|l)(?![a-z])"
)
SUPPORT_MARK = r"(?:supports?|sub|partner|splash|サポート|サポ|サブ|相方|補助|タッチ)(?![a-z])"
LEVEL_MARK = r"(?:lvl?|level|レベル)[.:]?\ *"

# A level has two digits at most, so longer numbers stay in the names as ids.
_TOKEN = rf"""(?ix)
      (?P<gap> [,/+、;&\t|] | \ and\  )
    | (?P<colon> : )
    | (?P<bracket>[(\[【])? (?<![a-z'’])
      (?: (?P<leader> (?:(?:my|the|deck|starting)\ )? {LEADER_MARK} )
        | (?P<support> {SUPPORT_MARK} | s(?=:) ) )
      (?(bracket) [)\]】] | (?: は | \ is\b | \ *(?:[=→]|\.\.\.) )? )
    | \(? (?: {LEVEL_MARK} | (?<![a-z])x\ * | [×*]\ * )? (?<!\d) (?<!\d-)
      (?P<level> (?:(?<![^ x×])-)? \d\d? ) (?!\d) (?: 枚 | \ ?[×*] | x | \ x(?![a-z]) )? \)?"""
_ENDING = r"(?:です|でお願いします|にします)$"
_MOST_MARKS = 8  # and as many unknown names, in a line that is still a lineup


class UnclearMarkError(CardkitError):
    """A mark could belong to either of two names, or be a level."""


@attrs.define(eq=False, repr=False)
class _Token:
    kind: str
    """`name`, or the group of `_TOKEN` that matched."""
    text: str
    start: int
    end: int


def split_lineup(text: str, line: SourceLine, names: Names) -> list[Mention]:
    """A mention for each name in the text, known or not. None at all if it cannot be a lineup.

    Raises `UnclearMarkError`.
    """
    tokens = _tokens(re.sub(_ENDING, "", text.rstrip(".。!")))
    marks = sum(token.kind in ("leader", "support") for token in tokens)
    words = (token.text for token in tokens if token.kind == "name")
    unknown = (word for word in words if not names.by_name(word))
    if marks > _MOST_MARKS or len(list(islice(unknown, _MOST_MARKS + 1))) > _MOST_MARKS:
        return []
    try:
        written = _mentions(tokens, text, line)
    except UnclearMarkError:
        if all(names.character(token.text) for token in tokens if token.kind == "name"):
            raise
        return []
    for item in written:
        try:
            item.found = names.character(item.name)
        except CardNameError:
            if len(written) == 1:  # or else it may be a piece of a longer name
                raise
    # Names with nothing between them (霊魔咲妖) could be any word, unless they are a whole lineup.
    parted = [part for item in written for part in _parts(item, names)]
    lineup = parted if sum(item.copies for item in parted) == WHOLE_LINEUP else written
    for item in lineup:
        if not item.found and (titled := names.after_printed_title(item.name)):
            item.found, item.has_printed_title = titled, True
    return lineup


def only_characters(lineup: Iterable[Mention], names: Names) -> list[Statement]:
    """The mentions, with a fault in place of any card that is no character."""
    return [
        bad_line(mention.line, msg("{name} is not a character", name=quoted(mention.name)), *others)
        if not mention.found and (others := names.by_name(mention.name))
        else mention
        for mention in lineup
    ]


def lineup_parts(lineup: LineupLike) -> list[tuple[Card | str, int | None]]:
    """Each card or text of a lineup that a caller gave, with its level if a mapping gives one."""
    if isinstance(lineup, Set) and not isinstance(lineup, KeysView) and len(lineup) > 1:
        raise FieldError("lineup", msg("a set does not say who leads; use a list"))
    return [
        (card_or_text(part, "lineup"), level if isinstance(lineup, Mapping) else None)
        for part, level in as_counts(lineup, "lineup")
    ]


def lineup_mentions(lineup: LineupLike, names: Names) -> Iterator[Statement]:
    """The mentions of a lineup that a caller gave."""
    for part, level in lineup_parts(lineup):
        if isinstance(part, Character):
            yield mention_of(part, level or 1, names)
        elif (text := card_text(part)) or level:
            try:
                whole = Mention(NOWHERE, names.character(text), level, text)
                several = [] if whole.found or level else split_lineup(text, NOWHERE, names)
                yield from only_characters(several or [whole], names)
            except CardNameError as error:
                yield Fault(NOWHERE, error.problem())
            except UnclearMarkError as error:
                yield bad_line(NOWHERE, error.wording)


def _tokens(text: str) -> list[_Token]:
    tokens, end = [], 0
    for match in [*re.finditer(_TOKEN, text), None]:
        between = text[end : match.start() if match else None]
        if name := between.strip(" ・-—―").lstrip("ー"):
            start = end + between.index(name)
            tokens.append(_Token("name", name, start, start + len(name)))
        if match:
            kind = str(match.lastgroup)
            tokens.append(_Token(kind, match["level"] or match[0], *match.span()))
            end = match.end()
    return tokens


def _mentions(tokens: list[_Token], text: str, line: SourceLine) -> list[Mention]:
    """Give each name its level and its mark, which may stand before it or after it."""
    lineup: list[Mention] = []
    level: int | None = None  # this and the mark wait for the next name
    mark: Section | None = None
    is_open = False  # whether the last name can still take a level
    for index, token in enumerate(tokens):
        if token.kind == "name":
            lineup.append(Mention(line, (), level, token.text, mark or Section.CHARACTER))
            level, mark, is_open = None, None, level is None
        elif token.kind == "level" and is_open:
            lineup[-1].count, is_open = int(token.text), False
        elif token.kind in ("level", "gap") and level is not None:
            return []  # a number by itself is a cell of a table
        elif token.kind == "level":
            level = int(token.text)
        elif token.kind == "gap":
            is_open = False
        elif token.kind != "colon":
            section = Section.LEADER if token.kind == "leader" else Section.SUPPORT
            if is_open and re.match(r"(?i)l\d", text[token.start :]):
                raise UnclearMarkError(
                    msg("L could mean the leader or a level; write Leader or Lv")
                )
            if lineup and _follows_its_name(tokens, index):
                lineup[-1].section = section
            else:  # `Leader & support:` marks neither
                mark, is_open = None if mark else section, False
    return lineup if level is None else []


def _follows_its_name(tokens: list[_Token], index: int) -> bool:
    """Whether the mark at this index belongs to the name before it."""
    if not _has_name(tokens, range(index + 1, len(tokens))):
        return True
    before, mark, after = tokens[index - 1 : index + 2]
    if not _has_name(tokens, range(index - 1, -1, -1)):
        return False
    # Between two names, the line's other marks show the writer's habit.
    words = [token.kind for token in tokens if token.kind in ("name", "leader", "support")]
    if (words[0] == "name") != (words[-1] == "name"):
        return words[0] == "name"
    if after.kind == "colon" or mark.text[0] in "([【":
        return after.kind != "colon"
    space_before, space_after = mark.start - before.end, after.start - mark.end
    if space_before == space_after:
        raise UnclearMarkError(
            msg("{mark} stands between two names; add a comma", mark=quoted(mark.text))
        )
    return space_before < space_after


def _has_name(tokens: list[_Token], indexes: range) -> bool:
    """Whether a name comes before the next gap, going this way."""
    kinds = (tokens[index].kind for index in indexes)
    return next((kind for kind in kinds if kind in ("name", "gap")), None) == "name"


def _parts(mention: Mention, names: Names) -> list[Mention]:
    """The characters whose names make up an unknown one, longest first."""
    if mention.found or names.by_name(mention.name):
        return [mention]
    rest = fold(mention.name)
    parts: list[Mention] = []
    while len(parts) < WHOLE_LINEUP and (name := names.character_opening(rest)):
        parts.append(Mention(mention.line, names.character(name), None, name, Section.CHARACTER))
        rest = rest[len(name) :].lstrip("-")
    if rest or not parts:
        return [mention]
    parts[0].section, parts[-1].count = mention.section, mention.count
    return parts
