"""What differs between the two games, beyond the `cardkit.Game` protocol."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Protocol

import attrs

from cardkit import CardkitError, Game, JsonConverter, Lang, Record, Text, rakutan, rso
from cardkit.messages import msg
from cardkit.web.features.games.models import KindName, NewGame, ScoreData
from cardkit.web.limits import RULESETS, converter_for
from cardkit.web.rakutan_models import CONVERTER, set_of

AnyGame = Game[Any, Any]


class Kind(Protocol):
    """One of the two games."""

    converter: JsonConverter
    agents: Collection[str]

    def deal(self, new: NewGame) -> AnyGame | None:
        """A game from a deal or a position. With a deck to come, it only checks the rest."""

    def from_record(self, record: Record[Any]) -> AnyGame:
        """The game after a record's actions."""

    def parse_record(self, text: str) -> Record[Any]:
        """The record in a text."""

    def format_record(self, record: Record[Any]) -> str:
        """The text of a record."""

    def titles(self, game: Any, lang: Lang) -> Sequence[str]:
        """What the log calls each seat."""

    def rules_name(self, new: NewGame) -> Text | None:
        """The name of the rules that a friend's deck must meet."""

    def free_departments(self, new: NewGame, lang: Lang) -> dict[str, str]:
        """The departments that no seat has chosen, with their labels."""

    def scores(self, game: Any, lang: Lang) -> list[ScoreData] | None:
        """Each seat's score, in a game that has them."""

    def conceded(self, game: Any) -> Sequence[int]:
        """The seats that have left a game which goes on without them."""


def kinds(pool: rso.Pool) -> dict[KindName, Kind]:
    """Both games, by name."""
    return {"rso": Rso(pool), "rakutan": Rakutan()}


def _seed() -> int:
    return secrets.randbits(63)


def refuse_given(**values: object) -> None:
    """Refuse the keys of a request that would have no effect."""
    for key, value in values.items():
        if value is not None:
            raise CardkitError(msg("{key} does not apply to this game", key=key))


class Rso:
    """Rumbling Spell Orchestra."""

    def __init__(self, pool: rso.Pool) -> None:
        self._pool = pool
        self.converter = converter_for(pool)
        self.agents: Collection[str] = rso.AGENTS

    def deal(self, new: NewGame) -> rso.Game | None:
        refuse_given(cards=new.cards)
        for seat in new.seats:
            refuse_given(department=seat.department)
        if new.position is not None:
            refuse_given(options=new.options)
            position = self.converter.structure({"seed": _seed()} | new.position, rso.Position)
            return rso.Game.from_position(position, pool=self._pool)
        if len(new.seats) != 2 or new.first not in (None, 0, 1):
            raise CardkitError(msg("RSO has two seats, 0 and 1"))
        rules, options = self._rules(new), new.options or "base"
        read = self.converter.structure
        chosen = options if isinstance(options, str) else read(options, rso.Options)
        decks = []
        for title, seat in zip("AB", new.seats, strict=True):
            if seat.deck:
                decks.append(seat.deck.load(self._pool))
                if not (report := rso.validate(decks[-1], rules)).legal:
                    raise rso.IllegalDeckError(title, report)
            elif seat.random_deck:
                decks.append(rso.build_deck(seed=_seed(), rules=rules, pool=self._pool))
            elif seat.player != "friend":
                raise CardkitError(msg("seat {seat} needs a deck", seat=title))
        if len(decks) < 2:
            return None
        a, b = decks
        return rso.Game(
            a, b, seed=_seed(), first=new.first, rules=rules, options=chosen, pool=self._pool
        )

    def _rules(self, new: NewGame) -> rso.Ruleset:
        if isinstance(new.rules, dict):
            rules: rso.Ruleset = self.converter.structure(new.rules, rso.Ruleset)
            return rules
        text = new.rules or "standard"
        if text.isalpha() and text not in RULESETS:
            raise CardkitError(msg("use one of these: {choices}", choices=", ".join(RULESETS)))
        return RULESETS.get(text) or rso.parse_ruleset(text, pool=self._pool)

    def from_record(self, record: Record[Any]) -> rso.Game:
        return rso.Game.from_record(record, pool=self._pool)

    def parse_record(self, text: str) -> Record[Any]:
        return rso.parse_record(text, pool=self._pool)

    def format_record(self, record: Record[Any]) -> str:
        return rso.format_record(record)

    def titles(self, game: rso.Game, lang: Lang) -> Sequence[str]:
        return "AB"

    def rules_name(self, new: NewGame) -> Text:
        return self._rules(new).wording

    def free_departments(self, new: NewGame, lang: Lang) -> dict[str, str]:
        return {}

    def scores(self, game: rso.Game, lang: Lang) -> None:
        return None

    def conceded(self, game: rso.Game) -> Sequence[int]:
        return ()


class Rakutan:
    """Rakutan for Engineers."""

    def __init__(self) -> None:
        self.converter = CONVERTER
        self.agents: Collection[str] = rakutan.AGENTS

    def deal(self, new: NewGame) -> rakutan.Game:
        refuse_given(rules=new.rules)
        for seat in new.seats:
            refuse_given(deck=seat.deck, random_deck=seat.random_deck or None)
        read, cards = self.converter.structure, set_of(new.cards)
        options = None if new.options is None else read(new.options, rakutan.Options)
        if new.position is not None:
            position = read(new.position, rakutan.Position)
            return rakutan.Game.from_position(position, _seed(), cards=cards, options=options)
        first = secrets.randbelow(len(new.seats)) if new.first is None else new.first
        free = list(self.free_departments(new, "en"))
        secrets.SystemRandom().shuffle(free)
        # With a set of too few departments, a number lets the game say so.
        players: list[str] | int = len(new.seats)
        if len(cards.departments) >= len(new.seats):
            players = [seat.department or free.pop() for seat in new.seats]
        return rakutan.Game(players, _seed(), first=first, cards=cards, options=options)

    def from_record(self, record: Record[Any]) -> rakutan.Game:
        return rakutan.Game.from_record(record)

    def parse_record(self, text: str) -> Record[Any]:
        return rakutan.parse_record(text)

    def format_record(self, record: Record[Any]) -> str:
        return rakutan.format_record(record)

    def titles(self, game: rakutan.Game, lang: Lang) -> Sequence[str]:
        cards = game.view(None).cards
        return [cards.department(name).name_in(lang) for name in game.departments]

    def rules_name(self, new: NewGame) -> None:
        return None

    def free_departments(self, new: NewGame, lang: Lang) -> dict[str, str]:
        cards = set_of(new.cards)
        taken = {cards.department(seat.department) for seat in new.seats if seat.department}
        return {card.name: card.name_in(lang) for card in cards.departments if card not in taken}

    def scores(self, game: rakutan.Game, lang: Lang) -> list[ScoreData]:
        return [
            ScoreData(label=score.text_in(lang), fields=attrs.asdict(score))
            for score in game.scores()
        ]

    def conceded(self, game: rakutan.Game) -> Sequence[int]:
        return game.view(None).conceded
