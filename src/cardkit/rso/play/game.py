"""A game of RSO, on the protocol that both games share."""

from functools import cached_property
from typing import Any, Self

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.game import IllegalActionError, Outcome
from cardkit.core.records import Record, replay
from cardkit.core.text import listed
from cardkit.rso.abilities.effects import Lasting
from cardkit.rso.cards.card import Card, Support
from cardkit.rso.cards.pool import Pool, or_standard, standard_pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.engine import loop
from cardkit.rso.engine.actions import Action, meant, read_action
from cardkit.rso.engine.refusals import broken_rule, refusal
from cardkit.rso.engine.state import BASE, EndlessChainError, Options, State
from cardkit.rso.engine.strikes import Strike
from cardkit.rso.kinds import Phase
from cardkit.rso.play import masking, shorthand, starts
from cardkit.rso.play.players import Player, player
from cardkit.rso.play.positions import Position
from cardkit.rso.play.starts import Deal
from cardkit.rso.text.english.clauses import rule_words


class Game:
    """Two decks at play. Seat 0 is A and seat 1 is B.

    Raises `IllegalDeckError`, with the validator's report, for a deck that breaks the `rules`.
    """

    def __init__(
        self,
        deck_a: Deck,
        deck_b: Deck,
        *,
        seed: int | None = None,
        first: int | None = None,
        rules: Ruleset = STANDARD,
        options: Options = BASE,
        pool: Pool | None = None,
    ) -> None:
        seed = Chance.of(seed).seed
        deal = Deal(a=deck_a, b=deck_b, seed=seed, first=first, rules=rules, options=options)
        self._begin(deal, pool)

    def _begin(self, start: Deal | Position, pool: Pool | None) -> None:
        self._start: Deal | Position | None = start
        self._pool = _with_fan_cards(start, pool)
        self._taken: list[Action] = []
        self._raw = starts.begin(start, or_standard(self._pool))
        loop.run(self._raw)

    @classmethod
    def from_position(cls, position: Position | Deal, *, pool: Pool | None = None) -> Self:
        """A game from a stated position, or from the start of a record."""
        game = cls.__new__(cls)
        game._begin(position, pool)
        return game

    @classmethod
    def from_record(cls, record: Record[Deal | Position], *, pool: Pool | None = None) -> Self:
        """Replay a record. `ReplayError` names the first action that is illegal, and its rule."""
        game = cls.from_position(record.start, pool=pool)
        replay(game, record)
        return game

    @property
    def _state(self) -> State:
        # Formalities are seen to only when someone looks, so that `play` can stop at one.
        state = self._raw
        if state.question and state.question.is_formality:
            loop.settle(state)
        elif state.fault:
            raise EndlessChainError(state.fault)
        return state

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        """The winner, and the reason: `hp` or `deck-out`."""
        return self._state.outcome

    @property
    def to_act(self) -> int:
        """The seat that must decide."""
        state = self._state
        return state.question.seat if state.question else state.attacker

    @property
    def turn(self) -> int:
        """From 1, counting both players' turns. It is 0 during mulligans."""
        return self._state.turn

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that `apply` takes now."""
        question = self._state.question
        return tuple(question.options) if question else ()

    def apply(self, action: Action) -> None:
        """Play on to the next decision, or raise `IllegalActionError` and change nothing."""
        state = self._state
        if not isinstance(action, Action):
            raise IllegalActionError("not-an-action", "pass text through parse_action, or to play")
        if state.question is None or action not in state.question.options:
            raise refusal(broken_rule(state, action), action)
        self._taken.append(action)
        loop.answer(state, action)
        loop.settle(state)

    def parse_action(self, text: str) -> Action:
        """The action that text names, legal or not. Cards go by id or by any name."""
        said = read_action(text, or_standard(self._pool))
        return meant(said, self.legal_actions()) or said

    def play(self, line: str) -> None:
        """Play a line of a record: an action, or shorthand that leaves the passes out.

        `B: use 0110, their 0101` passes until B can use an event, uses it and makes the choices
        after the commas. `until preparation` passes until that phase.
        """
        match = shorthand.LINE.fullmatch(line)
        if match is None:
            self.apply(self.parse_action(line))
            return
        player = shorthand.Shorthand(self._raw.copy(), or_standard(self._pool))
        player.play(*match.groups())
        self._raw = player.state
        self._taken += player.taken

    def view(self, seat: int) -> "View":
        """What this player may know."""
        return View.of(self._state, _checked(seat), self._pool)

    def log(self, seat: int | None = None) -> list[str]:
        """What has happened, as this player saw it, or as an onlooker did."""
        reader = None if seat is None else _checked(seat)
        return [
            template.format(*map(_words, private if reader in seats else public))
            for template, public, seats, private in self._state.log
        ]

    def copy(self) -> Self:
        """An independent game in the same state."""
        twin = object.__new__(type(self))
        twin._start, twin._pool = self._start, self._pool
        twin._taken, twin._raw = self._taken[:], self._raw.copy()
        return twin

    __copy__ = copy

    def table(self) -> State:
        """The engine's own state, hidden cards and all, for cardkit's agents and statistics."""
        return self._state

    def record(self) -> Record[Deal | Position]:
        """The start and every action since."""
        if self._start is None:
            raise CardkitError("a game sampled from a view has no start to record")
        return Record(self._start, tuple(map(str, self._taken)))

    def __repr__(self) -> str:
        leaders = " against ".join(map(str, self._raw.leader))
        return f"<Game of {leaders}, turn {self._raw.turn}>" if self._raw.turn else "<Game, dealt>"


@attrs.frozen(repr=False, eq=False)
class View:
    """The table from one seat."""

    seat: int
    turn: int
    phase: Phase | None
    attacker: int | None
    """`None` during mulligans."""
    to_act: int | None
    """`None` once the game is over."""
    scene: Support | None
    resolving: Card | None
    """The card whose effect is being carried out."""
    _masked: masking.Masked
    _pool: Pool | None

    @classmethod
    def of(cls, state: State, seat: int, pool: Pool | None) -> "View":
        """Use `Game.view`."""
        masked = masking.mask(state, seat)
        sources = (frame.source for frame in reversed(state.frames) if frame.through)
        return cls(
            seat,
            state.turn,
            state.phase,
            state.attacker if state.turn else None,
            state.question.seat if state.question else None,
            state.scene.card if state.scene else None,
            next((source.card for source in sources), None),
            masked,
            pool,
        )

    @cached_property
    def players(self) -> tuple[Player, Player]:
        """Both sides, by seat."""
        state = self._masked.state
        return player(state, 0, self.seat), player(state, 1, self.seat)

    @property
    def me(self) -> Player:
        """The viewer's side."""
        return self.players[self.seat]

    @property
    def opponent(self) -> Player:
        """The other side."""
        return self.players[1 - self.seat]

    def sample(self, seed: int, opposing: Deck | None = None) -> Game:
        """A game that fits this view, with the hidden cards dealt afresh.

        `opposing` is the deck to assume. By default it is a sensible one for their lineup.
        """
        game = object.__new__(Game)
        game._start, game._pool, game._taken = None, self._pool, []
        deck = opposing or self._guess(seed)
        game._raw = masking.unmask(self._masked, seed, deck, exact=opposing is not None)
        return game

    def _guess(self, seed: int) -> Deck:
        from cardkit.rso.building.builder import DeckBuilder  # only a guess needs the builder

        builder = DeckBuilder(pool=self._pool)
        levels = self._masked.state.levels[1 - self.seat]
        for card in {card.character: card for card in self.opponent.characters}.values():
            builder.add(card, levels[card.character])
        lineup = builder.deck.characters
        rules = Ruleset(characters=len(lineup) or STANDARD.characters)
        first = sorted(lineup, key=lambda card: not card.can_lead)
        return DeckBuilder(first, rules=rules, pool=self._pool).complete(seed).deck

    def table(self) -> State:
        """A copy of the engine's state with the unseen cards blanked, for cardkit's own agents."""
        return self._masked.state.copy()

    def _shown(self) -> tuple[object, ...]:
        moment = (self.seat, self.turn, self.phase, self.attacker, self.to_act)
        return (*moment, self.scene, self.resolving, self.players)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._shown() == other._shown()

    def __hash__(self) -> int:
        return hash(self._shown())

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}, turn {self.turn}>"


def _checked(seat: int) -> int:
    if seat not in (0, 1):
        raise CardkitError(f"there is no seat {seat}; A is 0 and B is 1")
    return seat


def _with_fan_cards(start: Deal | Position, pool: Pool | None) -> Pool | None:
    """The pool that actions name cards from: `None` for the standard one, to keep pickles small."""
    pool = or_standard(pool)
    if isinstance(start, Deal):
        cards = {*start.a.characters, *start.a.cards, *start.b.characters, *start.b.cards}
        if missing := [card for card in cards if card.id not in pool.names.ids]:
            pool = Pool([*pool, *missing])
    return None if pool is standard_pool() else pool


def _words(value: Any) -> str:
    if isinstance(value, list):
        return listed([str(piece) for piece in value] or ["nothing"])
    if isinstance(value, Strike):
        return " ".join(value.steps)
    return rule_words(value) if isinstance(value, Lasting) else str(value)
