"""Headings between the cards of a list: `Spells (19):`, `〜スペルカード〜 22枚`, `紫(7種21枚)`."""

from itertools import compress

import attrs

from cardkit.core.lazy import lazy_pattern
from cardkit.rso.cards import Character, Kind
from cardkit.rso.names import Names

KIND_LABELS = (
    "characters?|lineup|キャラクター|キャラ|構成",
    "spells?|スペル",
    "supports?|サポート",
    "events?|イベント",
    "leader|リーダー",
)
_LABEL = rf"""(?: ({")|(".join(KIND_LABELS)})
                | main\ ?deck | main | deck\ ?list | deck | cards | total | デッキ | 合計 | 計 )
              (?:\ ?cards? | カード)?"""
_COUNTS = r"(?: \W | \d{1,3}(?!\d) | 種類? | 枚 | 合?計 | cards? | kinds? | total | x )*+"
_HEADING = lazy_pattern(
    rf"(?ix) \W*+ {_LABEL} (?: {_COUNTS} | (?:\ ?\([^)]*\))? \ ?: \s* (?P<rest>.+) )"
)
# A heading for one character's cards must not look like her level.
_SUBHEADING = lazy_pattern(
    r"""(?ix) \W*+ (?P<label>[^\d(:]++) (?: [(:]? \ ? \d+種類? [\W\d枚]* | : | (?P<count>
        \( (?:[5-9]|\d\d) \):? | \( \d+ \ ? (?:枚|cards?) \):? | \( \d+ \): ) )"""
)
_GROUPS = ("neutral", "team", "common", "共通", "汎用", "協力")
_KINDS = (*Kind, Kind.CHARACTER)  # for the labels


@attrs.define(eq=False, repr=False)
class Heading:
    """What a heading says of the lines under it."""

    kind: Kind | None
    leader: bool
    rest: str | None
    """Cards on the heading's own line."""


def read_heading(line: str) -> Heading | None:
    """The heading that this line is or starts with."""
    match = _HEADING().fullmatch(line)
    if match is None:
        return None
    character, spell, support, event, leader, rest = match.groups()
    if rest and not (character or spell or support or event):
        return None  # a lineup, or a deck's name
    kind = next(compress(_KINDS, (character, spell, support, event, leader)), None)
    return Heading(kind, leader is not None, rest)


def is_subheading(line: str, section: Kind | None, names: Names) -> bool:
    """Whether the line only says whose cards follow."""
    match = (line.endswith((":", ")")) or "種" in line) and _SUBHEADING().fullmatch(line)
    if not match or (match["count"] and section in (None, Kind.CHARACTER)):
        return False
    label = match["label"].strip()
    found = names.find(label)
    if found:
        return isinstance(found[0], Character)
    return label.lower() in _GROUPS or ("種" in line and not names.is_typo(label))
