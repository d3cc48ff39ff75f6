"""Results typed as course names: a line or a row gives a player, a department and courses."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise

import attrs

from cardkit.core.errors import FieldError, InputError
from cardkit.core.io.sheets import Sheet
from cardkit.core.io.tables import Cell, Faults, Layout, Row, letters, text_lines
from cardkit.core.messages import msg
from cardkit.core.names import Speller, fold
from cardkit.core.text import quoted
from cardkit.rakutan.cards.card import Card, Course, Department
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.table.options import PLAYERS
from cardkit.rakutan.table.scoring import Grade, PassedTwiceError, Result, grade_of


class _Mark(Enum):
    """The words for how a course stands, or a player. They are column titles too."""

    PASSED = ("Passed", "合格", "courses", "course", "passed courses", "授業", "科目", "取得")
    HELPED = ("Helped", "協力", "help", "helped with", "chip", "chips", "チップ", "手伝い")
    RETAKEN = ("Retaken", "再履修済み", "再履修済", "再履修で合格")
    FAILED = ("Failed", "不合格", "落単")
    CONCEDED = ("Conceded", "投了")


_MARKS = {letters(word): mark for mark in _Mark for word in mark.value}
_OF_COURSES = (_Mark.PASSED, _Mark.HELPED, _Mark.RETAKEN, _Mark.FAILED)
_LAYOUT = Layout(
    {
        "player": ("Player", "プレイヤー", "name", "player name", "名前", "氏名"),
        "department": ("Department", "学科", "dept"),
        **{mark.name: mark.value for mark in _Mark},
    },
    key="department",
)
_NO = ("", "-", "no", "n", "false", "0", "none", "なし", "いいえ")
_YES = ("yes", "y", "true", "1", "○", "はい", *map(fold, _Mark.CONCEDED.value))
_SIGNS = ',;:|/\t\n"()，；：／、（）'
# Japanese names have no spaces, so a space between them is a separator.
_SEPARATOR = re.compile(rf"([{_SIGNS}\u3000]|(?<=[^\x00-\x7f]) ++(?=[^\x00-\x7f]))")
_MOST_PARTS = 6
"""A name that holds separators is cut into so many parts at most."""
_MOST_WORDS = 5_000


@attrs.frozen
class Transcript:
    """One player's result, the line on which it starts, and the set's courses that it names."""

    result: Result
    line: int | None
    courses: tuple[Course, ...] = ()


def read_transcripts(content: str | list[Sheet], cards: CardSet) -> list[Transcript]:
    """Each player of a text or of some sheets. Raises an `InputError` with every fault."""
    reader = _Reader(cards)
    sheets = _LAYOUT.split(content) if isinstance(content, str) else content
    rows = (r for s in sheets for r in _LAYOUT.rows(s, reader.is_department, reader.faults))
    for row in rows:
        reader.read_row(row)
    if isinstance(content, str) and not sheets:
        for number, line in enumerate(text_lines(content), 1):
            reader.read_line(Cell(line.strip(), number))
    return reader.transcripts()


def read_players(lines: Sequence[str], cards: CardSet) -> list[Transcript]:
    """`read_transcripts` for lines that each start a player."""
    reader = _Reader(cards)
    for number, line in enumerate(lines, 1):
        reader.read_player(Cell(line, number))
    return reader.transcripts()


@attrs.frozen
class _Word:
    text: str
    card: Card | None
    in_brackets: bool

    @property
    def mark(self) -> _Mark | None:
        return None if self.card else _MARKS.get(letters(self.text))


_NO_WORD = _Word("", None, False)


@attrs.define
class _Player:
    name: str
    department: Department | None
    start: Cell
    courses: list[tuple[Course, _Mark]] = attrs.Factory(list)
    conceded: bool = False
    has_unknown_course: bool = False

    def transcript(self, department: Department) -> Transcript:
        grades: dict[_Mark, list[Grade]] = {mark: [] for mark in _Mark}
        for course, mark in self.courses:
            grades[mark].append(grade_of(course, department.name, retaken=mark is _Mark.RETAKEN))
        passed = grades[_Mark.PASSED] + grades[_Mark.RETAKEN]
        result = Result(self.name, passed, grades[_Mark.HELPED], self.conceded)
        return Transcript(result, self.start.line, tuple(course for course, _ in self.courses))


class _Reader:
    def __init__(self, cards: CardSet) -> None:
        self.faults = Faults()
        self._cards = cards
        named = [*cards.courses, *cards.departments]
        self._named = {_key(n): card for card in named for n in (card.name_ja, card.name) if n}
        self._speller = Speller(self._named)
        self._players: dict[str, _Player] = {}
        self._player: _Player | None = None
        self._mark = _Mark.PASSED
        self._word_count = 0

    def is_department(self, text: str) -> bool:
        return isinstance(self._named.get(_key(text)), Department)

    def read_line(self, line: Cell) -> None:
        """Read a title, a comment, a player, or more courses of the last player."""
        if line.text.startswith(("#", "//")):
            return
        words = list(self._words(re.sub(r"^(?:[-*・•]|\d+[.)] )", "", line.text)))
        if not words or not (self._player or any(map(self._is_near_a_name, words))):
            return
        first = words[0]
        if isinstance(first.card, Course) or first.mark or (len(words) == 1 and not first.card):
            self._mark = self._add(words, self._mark, line)
        else:
            self._read_player(words, line)

    def read_player(self, line: Cell) -> None:
        """Read a name if there is one, a department, and courses."""
        self._read_player(list(self._words(line.text)) or [_NO_WORD], line)

    def _read_player(self, words: Sequence[_Word], line: Cell) -> None:
        # A family name and a given name may be two words.
        at = next((n for n, w in enumerate(words[:3]) if isinstance(w.card, Department)), None)
        if at is None or any(word.card for word in words[:at]):
            at = 1 if len(words) > 1 and not (words[1].card or words[1].mark) else 0
        self._start(" ".join(word.text for word in words[:at]), words[at].text, line, line)
        self._mark = self._add(words[at + 1 :], _Mark.PASSED, line)

    def read_row(self, row: Row) -> None:
        """Read a row of a table. One with no player and no department goes on from the last."""
        _LAYOUT.refuse_others(row, self.faults)
        department = row.cells["department"][0]
        name = " ".join(cell.text for cell in row.cells.get("player", ())).strip()
        if name or department.text:
            self._start(name, department.text, department, Cell("", department.line))
        for mark in _Mark:
            for cell in (c for c in row.cells.get(mark.name, ()) if fold(c.text) not in _NO):
                if mark is not _Mark.CONCEDED:
                    self._add(list(self._words(cell.text)), mark, cell)
                elif fold(cell.text) in _YES:
                    self._add([_Word(mark.value[0], None, False)], mark, cell)
                else:
                    self.faults.add(cell, msg("write yes, or leave this empty"))

    def transcripts(self) -> list[Transcript]:
        found = []
        for player in self._players.values():
            try:
                if player.department and not player.has_unknown_course:
                    found.append(player.transcript(player.department))
            except PassedTwiceError as error:
                course = self._cards.course(error.name)
                self.faults.add(player.start, PassedTwiceError(course).reason)
            except FieldError as error:
                self.faults.add(player.start, error.reason)
        self.faults.check()
        if not found:
            raise InputError.bad_file(
                msg("there is no player; write a line such as 'Mechanical: English, Law'")
            )
        return found

    def _is_near_a_name(self, word: _Word) -> bool:
        key = _key(word.text)
        return any(name in key for name in self._named) or bool(self._speller.corrected(key))

    def _start(self, name: str, department: str, cell: Cell, start: Cell) -> None:
        """Turn to a player, who may have had an earlier line."""
        name = name or department
        player = self._players.setdefault(fold(name), _Player(name, None, start))
        self._player = player
        if len(self._players) > PLAYERS[-1]:
            self.faults.add(start, msg("a game has at most {limit} players", limit=PLAYERS[-1]))
            self.faults.check()
        if player.department and not department:
            return
        try:
            found = self._cards.department(department)
        except UnknownCardError as error:
            self.faults.add(cell, error.wording)
            return
        if player.department not in (None, found):
            self.faults.add(
                cell, msg("{player} already has another department", player=quoted(name))
            )
        player.department = found

    def _add(self, words: Sequence[_Word], mark: _Mark, cell: Cell) -> _Mark:
        """Add courses, and return the mark that holds for any more.

        A mark in brackets is about the course before it, and any other about those after it.
        """
        if (player := self._player) is None:
            self.faults.add(cell, msg("name a department before its player's courses"))
            return mark
        for word, following in zip(words, [*words[1:], None], strict=False):
            if word.mark is _Mark.CONCEDED:
                player.conceded = True
            elif word.mark:
                if not word.in_brackets:
                    mark = word.mark
            elif word.card or fold(word.text) not in _NO:
                own = following.mark if following and following.in_brackets else None
                self._add_course(player, word, own if own and own in _OF_COURSES else mark, cell)
        self._check_marks(words, cell)
        return mark

    def _check_marks(self, words: Sequence[_Word], cell: Cell) -> None:
        """Refuse a mark that has no course on the side that it is about."""
        ends_with_colon = fold(cell.text).endswith(":")
        for before, word in pairwise([_NO_WORD, *words]):
            if word.in_brackets:
                is_unclear = before is _NO_WORD or before.mark is not None
            else:
                is_unclear = word is words[-1] and before.card is not None and not ends_with_colon
            if is_unclear and word.mark in _OF_COURSES:
                reason = msg(
                    "it is unclear which course {mark} is about; put it in brackets after one",
                    mark=quoted(word.text),
                )
                self.faults.add(cell, reason)

    def _add_course(self, player: _Player, word: _Word, mark: _Mark, cell: Cell) -> None:
        try:
            player.courses.append(
                (self._cards.course(word.card.name if word.card else word.text), mark)
            )
        except UnknownCardError as error:
            player.has_unknown_course = True
            self.faults.add(cell, error.wording)

    def _words(self, text: str) -> Iterator[_Word]:
        """Cut a text at its separators, except those within a card's name."""
        parts: list[tuple[str, bool]] = []
        between = ""
        for piece in _SEPARATOR.split(text):
            if _key(piece):
                # A comma before a bracket parts it from the course.
                is_attached = bool(parts) and fold(between) in ("(", ")(")
                parts.append((piece.strip(), is_attached))
                between = ""
            else:
                between += piece
        self._word_count += len(parts)
        if self._word_count > _MOST_WORDS:
            raise InputError.bad_file(msg("there are over {limit:,} names", limit=_MOST_WORDS))
        start = 0
        while start < len(parts):
            texts = [part for part, _ in parts[start : start + _MOST_PARTS]]
            while len(texts) > 1 and _key("".join(texts)) not in self._named:
                texts.pop()
            yield _Word(" ".join(texts), self._named.get(_key("".join(texts))), parts[start][1])
            start += len(texts)


def _key(name: str) -> str:
    return re.sub(f"[{_SIGNS}*]", "", fold(name))
