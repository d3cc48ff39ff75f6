"""The kinds of line, in the order in which they are tried."""

import re
from collections.abc import Sequence

from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.lineup_parser import UnclearMarkError
from cardkit.rso.decks.mentions import Fault, Mention, Section, SourceLine, Statement, bad_line
from cardkit.rso.formats.code import CODE
from cardkit.rso.formats.lines import counts
from cardkit.rso.formats.lines.cards import (
    MANY_IDS,
    counted_card,
    id_list,
    known_cards,
    other_cards,
)
from cardkit.rso.formats.lines.cells import read_cell
from cardkit.rso.formats.lines.headings import SPARE_WORDS, is_subheading, read_heading
from cardkit.rso.formats.lines.labels import read_label, read_mail_header
from cardkit.rso.formats.lines.lineups import lineup_within
from cardkit.rso.formats.lines.notes import LEADER_WORD, with_notes
from cardkit.rso.formats.lines.sentences import TIME, is_sentence
from cardkit.rso.formats.lines.typography import is_decoration, plain, split_comment, unmarked
from cardkit.rso.formats.statements import Blank, Comment, FreeText, Heading, mentions_in

_COUNT_CELL = re.compile(r"(?:^|[,;\t|]) *+[x×]?\d{1,3}+[x×枚]? *+(?:[,;\t|]|$)")
_UNSURE = r"(?i)\W*(?:backup|extra)"  # cards that are called so may be in the deck
_NOTHING = r"(?i)none|nothing|n/?a|なし|無し|特になし|ありません"


def read_line(typed: str, line: SourceLine, names: Names) -> Sequence[Statement]:
    """What a line or a cell says. It says at least one thing."""
    text = plain(typed)
    try:
        # As it stands first, since a name may hold signs that look like markup.
        if mention := counted_card(text, line, names):
            return (mention,)
        if is_decoration(text):
            return [Blank(line)]
        body, comment = split_comment(unmarked(text))
        if not body and (numbered := _numbered_with_hash(text, names)):
            body, comment = split_comment(numbered)
        if not body:
            return _comment(comment, line, typed)
        return _marked_by(comment, _body(body, line, typed, names), names)
    except CardNameError as error:
        return [Fault(line, error.problem())]
    except UnclearMarkError as error:
        return [bad_line(line, error.wording)]


def _numbered_with_hash(text: str, names: Names) -> str:
    """`#1 Kedama x3` as `1. Kedama x3`. With one number, `#3 Kedama` is a comment."""
    match = re.fullmatch(r"#(\d{1,3})[.:)]? +(.+)", text)
    if match and (counts.has_count(match[2]) or counts.counted_names(match[2], names)):
        return f"{match[1]}. {match[2]}"
    return ""


def _body(text: str, line: SourceLine, typed: str, names: Names) -> Sequence[Statement]:
    has_code = CODE.search(text)
    if not has_code and (header := read_mail_header(text, line)):
        return [header]
    # Codes and rows may go on over the next lines, so a later step reads them.
    if has_code or _COUNT_CELL.search(text):
        ids = id_list(text, line, names) if text.count(",") >= MANY_IDS - 1 else ()
        return ids or [read_label(text, line, typed) or FreeText(line, text)]
    if is_subheading(text, names) and not read_heading(text):
        return [Heading(line)]
    if cards := known_cards(text, line, names):
        return cards
    label = read_label(text, line, typed)
    if re.search(f"{TIME}$", text):  # a chat's line above a message, whoever it names
        return [label or FreeText(line, text)]
    read = _heading(text, line, names, is_label=label is not None)
    read = read or ([label] if label else other_cards(text, line, names))
    # In a sentence, the words before a character's name are no printed title.
    unsure = (not s.found or (s.has_printed_title and is_sentence(text)) for s in mentions_in(read))
    if read and not any(unsure):
        return read
    lineup = lineup_within(text, line, names)
    return read if read and not lineup else [FreeText(line, text, lineup)]


def _comment(text: str, line: SourceLine, typed: str) -> Sequence[Statement]:
    """A comment may be a heading, as in Markdown."""
    text = unmarked(text)
    section, rest = read_heading(text) or (None, "")
    if section and not rest:
        return [Heading(line, section, is_unsure=bool(re.match(_UNSURE, text)))]
    label = read_label(text, line, typed)
    if label and (label.is_player or typed.lstrip().startswith("##")):
        return [label]
    return [Comment(line, text)]


def _marked_by(comment: str, item: Sequence[Statement], names: Names) -> Sequence[Statement]:
    """Apply a comment that is a mark: `Alice # leader` or `Kedama # sideboard`."""
    *others, last = item
    if not (comment and isinstance(last, Mention)):
        return item
    note = read_cell(comment, names)
    if last.is_character:
        is_mark = note.section is Section.SUPPORT or bool(re.search(LEADER_WORD, comment))
    else:
        is_mark = note.section is Section.SPARE and bool(re.search(SPARE_WORDS, comment, re.I))
    return [*others, with_notes(last, [note], names)] if is_mark else item


def _heading(text: str, line: SourceLine, names: Names, *, is_label: bool) -> Sequence[Statement]:
    """A heading, with any cards that follow it on its line."""
    heading = read_heading(text)
    if heading is None:
        return ()
    section, rest = heading
    if not rest or re.fullmatch(_NOTHING, rest):
        return [Heading(line, None if rest else section, bool(re.match(_UNSURE, text)))]
    rest = rest.strip(" \t,;:")
    cards = known_cards(rest, line, names) or other_cards(rest, line, names)
    mentions = mentions_in(cards)
    if section is Section.MAIN and is_label:
        # `Deck: Master Spark` gives the deck's name.
        is_list = len(mentions) > 1 and all(item.count is not None for item in mentions)
        if not (is_list or is_whole(mentions) or counts.starts_with_count(rest)):
            return ()
    is_remark = section is not Section.SPARE and is_sentence(rest)
    if not cards and (is_remark or section in (None, Section.MAIN, Section.EVENT)):
        return [FreeText(line, rest)]  # `Event: Winter Cup`
    if re.match("(?i)main|メイン", text) and [item.is_character for item in mentions] == [True]:
        return [mentions[0].under(Section.LEADER)]
    cards = cards or [Mention(line, (), 1, counts.split_count(rest)[1])]
    if section is Section.SPARE and text[:2].lower() == "sb":  # it marks its own line only
        return [s.under(section) if isinstance(s, Mention) else s for s in cards]
    return [Heading(line, section, is_unsure=True), *cards]
