"""An event's results as JSON. All that an entrant wrote goes through `without_addresses`."""

from collections.abc import Callable, Mapping
from typing import Self, TypeVar

from cardkit import Lang, rso
from cardkit.messages import translate, without_addresses
from cardkit.web.features.organiser.entries import Entries
from cardkit.web.models import DeckData, Model, ProblemData, ReportData

T = TypeVar("T")


class LineData(Model):
    """What one line of an entry was taken as."""

    number: int | None
    text: str
    kind: rso.LineKind
    kind_name: str
    cards: dict[str, int]

    @classmethod
    def of(cls, line: rso.Line, lang: Lang) -> Self:
        return cls(
            number=line.number,
            text=without_addresses(line.text),
            kind=line.kind,
            kind_name=translate(line.kind.wording, lang),
            cards={card.id: copies for card, copies in line.cards.items()},
        )


class EntryVerdict(Model):
    """One entry and its verdict."""

    number: int
    title: str
    """The player, or else the file."""
    player: str
    file: str
    result: str
    """`legal`, `illegal` or `unreadable`."""
    name: str
    lineup: str
    deck: DeckData | None
    problems: list[ProblemData]
    lines: list[LineData]
    same_player_as: list[int]


class ShareData(Model):
    """How much a leader, a lineup or a card is played."""

    cards: list[str]
    decks: int
    share: float
    copies: int


class MetagameData(Model):
    """Each list has the most played first. A player's deck counts once, legal or not."""

    decks: int
    leaders: list[ShareData]
    lineups: list[ShareData]
    cards: list[ShareData]

    @classmethod
    def of(cls, metagame: rso.Metagame) -> Self:
        return cls(
            decks=metagame.decks,
            leaders=_shares(metagame.leaders, lambda card: [card.id]),
            lineups=_shares(metagame.lineups, lambda lineup: [card.id for card in lineup]),
            cards=_shares(metagame.cards, lambda card: [card.id]),
        )


class EventResults(Model):
    """All that the organiser's desk shows."""

    summary: str
    entered_twice: list[str]
    entries: list[EntryVerdict]
    metagame: MetagameData


def results_of(entries: Entries, pool: rso.Pool, lang: Lang) -> EventResults:
    """Check every entry."""
    tournament = rso.Tournament(entries.load_rules(pool), lang=lang, pool=pool)
    added = list(entries.add_to(tournament, pool))
    same_player = tournament.same_player()
    return EventResults(
        summary=translate(tournament.summary, lang),
        entered_twice=[translate(line, lang) for line in tournament.entered_twice()],
        entries=[_verdict(e, row, same_player.get(row.number, []), lang) for e, row in added],
        metagame=MetagameData.of(tournament.metagame()),
    )


def _verdict(entry: rso.Entry, row: rso.EntryResult, same: list[int], lang: Lang) -> EntryVerdict:
    problems = ReportData.of(row.report, lang).problems
    for problem in problems:
        problem.message = without_addresses(problem.message)
    deck = DeckData.of(entry.deck) if entry.deck else None
    return EntryVerdict(
        number=row.number,
        title=row.title,
        player=row.player,
        file=row.file,
        result=row.result,
        name=row.name,
        lineup=row.lineup,
        deck=deck and deck.model_copy(update={"name": row.name[:500]}),
        problems=problems,
        lines=[LineData.of(line, lang) for line in entry.lines],
        same_player_as=same,
    )


def _shares(shares: Mapping[T, rso.Share], ids: Callable[[T], list[str]]) -> list[ShareData]:
    return [
        ShareData(cards=ids(key), decks=one.decks, share=float(one.share), copies=one.copies)
        for key, one in shares.items()
    ]
