"""RSO records as TOML."""

import re
from functools import lru_cache
from typing import Any

import attrs
import cattrs

from cardkit.core.arguments import unexpected
from cardkit.core.errors import CardkitError
from cardkit.core.game import Record
from cardkit.core.io import files
from cardkit.core.io.converter import FaultsError, expect, make_converter, member
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg, one_of
from cardkit.core.records import RecordFormat
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.rulesets import Ruleset, stored_ruleset, with_names_resolved
from cardkit.rso.formats import format_deck, parse_deck
from cardkit.rso.kinds import Phase
from cardkit.rso.play.positions import TURN_START, Position
from cardkit.rso.play.starts import Deal, begin, check_record

VERSION = 1

Start = Deal | Position

_SAVED_DECK = re.compile(r"[\w-]{4,20}(?:(?:, |\n)[\w-]{4,20}){6,1999}", re.ASCII)


@lru_cache(8)
def record_format(pool: Pool | None = None) -> RecordFormat[Start]:
    """The format, for decks from a pool. A deck is a list or a code, as text."""
    converter = make_converter()
    converter.register_structure_hook(Deck, lambda text, _: _deck(expect(text, str), pool))
    converter.register_structure_hook(Ruleset, lambda table, _: stored_ruleset(table))
    converter.register_unstructure_hook(Deck, lambda deck: format_deck(deck, "ids").strip())
    converter.register_structure_hook_func(lambda kind: kind == Phase | None, _phase)
    converter.register_unstructure_hook_func(
        lambda kind: kind == Phase | None, lambda phase: str(phase or TURN_START)
    )

    def read(table: Any) -> Start:
        _drop_empty_rules(expect(table, dict).get("rules"))
        start = read_start(table, converter, or_standard(pool))
        # Release 0.2.2 saved a name in the rules as it was given, and ignored it in play.
        if isinstance(start, Deal) and not all(_SAVED_DECK.fullmatch(table[seat]) for seat in "ab"):
            return _with_rules_resolved(start, or_standard(pool))
        return start

    return RecordFormat(
        "rso", VERSION, converter, read, lambda start: converter.unstructure(as_start(start))
    )


def as_start(start: object) -> Start:
    """The start of a record, unless the record is of another game."""
    if not isinstance(start, Deal | Position):
        raise unexpected(start, "record", msg("a record of RSO"))
    return start


def read_start(table: Any, converter: cattrs.Converter, pool: Pool) -> Start:
    """A deal if the sides are decks, and otherwise a stated position."""
    sides = (expect(table, dict).get(seat) for seat in "ab")
    if not any(isinstance(side, dict) and "characters" not in side for side in sides):
        return converter.structure(table, Deal)
    position = converter.structure(table, Position)
    begin(position, pool)  # to report an unknown card with its place
    return position


def _with_rules_resolved(deal: Deal, pool: Pool) -> Deal:
    """A deal that a person wrote, with ids in place of the names in its rules."""
    try:
        rules = with_names_resolved(deal.rules, pool, keep_absent_ids=True)
    except FaultsError as error:
        raise FaultsError([(("rules", *path), why) for path, why in error.faults]) from None
    return attrs.evolve(deal, rules=rules)


def _drop_empty_rules(rules: Any) -> None:
    """Records of release 0.2.2 may hold lineup rules that ask nothing, which are now refused."""
    if isinstance(rules, dict) and isinstance(lineup := rules.get("lineup"), list):
        lineup[:] = [r for r in lineup if not (isinstance(r, dict) and r.keys() == {"character"})]


def _deck(text: str, pool: Pool | None) -> Deck:
    try:
        return parse_deck(text, pool=pool)
    except DecklistError:
        # In a list, only an id that looks like a printed one is known to be an id.
        ids = dict.fromkeys(re.split(r"[,\s]+", text)) if _SAVED_DECK.fullmatch(text) else ()
        if missing := [id for id in ids if id not in or_standard(pool)]:
            reason = msg(
                "no card has the id {ids}; "
                "give the file of any fan-made cards, with --cards or pool=",
                ids=one_of(missing),
            )
            raise CardkitError(reason) from None
        raise


def _phase(word: Any, _: Any) -> Phase | None:
    try:
        return None if word == TURN_START else member(word, Phase)
    except CardkitError as error:
        reason = msg(
            '{reason}; or "{word}" for the start of the turn', reason=error.wording, word=TURN_START
        )
        raise CardkitError(reason) from None


def load_record(path: StrPath, *, pool: Pool | None = None) -> Record[Start]:
    """Read a record. It opens even if an action is illegal; `Game.from_record` says which."""
    return record_format(or_standard(pool)).read(Document.load(path))


def parse_record(data: str | bytes, *, pool: Pool | None = None) -> Record[Start]:
    """Read a record from the text of its file."""
    return record_format(or_standard(pool)).read(Document.of(data))


def format_record(record: Record[Start]) -> str:
    """A record as the text of its file."""
    check_record(record)
    return record_format().write(record)


def save_record(record: Record[Start], path: StrPath) -> None:
    """Save a record, whole or not at all."""
    files.write_atomically(path, format_record(record).encode())
