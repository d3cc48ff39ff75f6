"""A game of RSO and its views, on the protocol that both games share."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Self
from unicodedata import normalize

import attrs

from cardkit.core.arguments import as_text, as_tuple, as_whole, unexpected
from cardkit.core.catalogues import check_language
from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.game import IllegalActionError, Outcome, Record
from cardkit.core.messages import msg, term
from cardkit.core.records import replay
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.abilities.terms import Keyword, Zone
from cardkit.rso.cards.card import Card, Support
from cardkit.rso.cards.pool import Pool, or_standard, standard_pool, with_cards
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.decks.rulesets import STANDARD, RulesLike
from cardkit.rso.engine import loop, points
from cardkit.rso.engine.actions import Action, meant
from cardkit.rso.engine.diagnosis import broken_rule
from cardkit.rso.engine.errors import EndlessChainError
from cardkit.rso.engine.events import GameEvent
from cardkit.rso.engine.options import BASE, OptionsLike
from cardkit.rso.engine.prompts import Prompt
from cardkit.rso.engine.refusals import Refusal
from cardkit.rso.engine.state import ONLOOKER, SEATS, State
from cardkit.rso.kinds import Phase
from cardkit.rso.play import guessing, masking, shorthand, starts
from cardkit.rso.play.action_parser import read_action
from cardkit.rso.play.japanese_moves import english_line
from cardkit.rso.play.players import Player, player
from cardkit.rso.play.positions import Position
from cardkit.rso.play.starts import Deal, SeatLike, as_seat, as_start, check_record
from cardkit.rso.text import labels
from cardkit.rso.text.log import log_line
from cardkit.rso.text.refusals import as_typed, refusal_error
from cardkit.rso.words import KEYWORDS, PHASES, ZONES

Labelled = Action | Prompt | Phase | Zone | Keyword
"""What `Game.label` words."""

_WORDS: dict[str, Text] = {**ZONES, **KEYWORDS, **{str(p): name for p, name in PHASES.items()}}
_CONCESSION = re.compile(r"\s*(?:concede\s+([AB01])|([AB])\s*:\s*concede)\s*", re.IGNORECASE)


@attrs.frozen
class _Concession:
    seat: int

    def __str__(self) -> str:
        return f"concede {SEATS[self.seat]}"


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
        first: SeatLike | None = None,
        rules: RulesLike = STANDARD,
        options: OptionsLike = BASE,
        pool: Pool | None = None,
    ) -> None:
        seed = Chance.of(seed).seed
        deck_a, deck_b = as_deck(deck_a, "deck_a"), as_deck(deck_b, "deck_b")
        deal = Deal(a=deck_a, b=deck_b, seed=seed, first=first, rules=rules, options=options)
        self._begin(deal, pool)

    def _begin(self, start: Deal | Position | State, pool: Pool | None) -> None:
        """A sampled game starts from a state, which is never changed."""
        self._start = start
        self._pool = None if pool is standard_pool() else pool  # which keeps pickles small
        self._taken: list[Action | _Concession] = []
        state = start.copy() if isinstance(start, State) else starts.begin(start, or_standard(pool))
        if not state.outcome:
            loop.run(state, stop_if_forced=True)
        self._go_on(state, turn_is_over=True)

    def _go_on(self, state: State, *, turn_is_over: bool) -> None:
        """Play on from where shorthand stopped to the next decision, and keep both places."""
        pause = None
        if state.question and loop.is_forced(state.question):
            pause = shorthand.Pause(state.copy(), turn_is_over)
            loop.run(state)
        self._state, self._pause = state, pause

    @classmethod
    def from_position(cls, position: Position | Deal, *, pool: Pool | None = None) -> Self:
        """A game from a stated position, or from the start of a record."""
        game = cls.__new__(cls)
        game._begin(as_start(position, "position"), pool)
        return game

    @classmethod
    def from_record(cls, record: Record[Deal | Position], *, pool: Pool | None = None) -> Self:
        """Replay a record. `ReplayError` names the first action that is illegal, and its rule."""
        check_record(record)
        game = cls.from_position(record.start, pool=pool)
        replay(game, record)
        return game

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        """The winner, and the reason: `hp`, `deck-out` or `conceded`."""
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
        if question := self._state.question:
            return tuple(question.options)
        self._check_not_endless()
        return ()

    def _check_not_endless(self) -> None:
        if self._state.endless is not None:
            raise EndlessChainError(self._state.endless)

    def apply(self, action: Action) -> None:
        """Play on to the next decision, or raise `IllegalActionError` and change nothing."""
        state = self._state
        if not isinstance(action, Action):
            raise IllegalActionError(
                "not-an-action", msg("pass text through parse_action, or to play")
            )
        if state.question is None or action not in state.question.options:
            self._check_not_endless()
            raise refusal_error(broken_rule(state, action), as_typed(action, self._known_pool()))
        self._taken.append(action)
        self._pause = None
        loop.answer(state, action)

    def concede(self, seat: SeatLike) -> None:
        """Give the game up, at any time. A record keeps it as `concede A` or `concede B`."""
        concession = _Concession(as_seat(seat))
        self._check_not_endless()
        if self.over:
            move = term("action", "concede {who}", who=SEATS[concession.seat])
            raise refusal_error(Refusal("game-over"), move)
        self._taken.append(concession)
        self._pause = None
        points.lose(self._state, concession.seat, "conceded")

    def undo(self) -> None:
        """Take back the last action or concession. The game is played again from its start."""
        if not self._taken:
            raise CardkitError(msg("there is no action to take back"))
        actions = [action for action in self._taken[:-1] if isinstance(action, Action)]
        self._begin(self._start, self._pool)
        for action in actions:
            self.apply(action)

    def parse_action(self, text: str) -> Action:
        """The action that text names, legal or not. Cards go by id or by any name."""
        said = read_action(as_text(text, "text"), self._known_pool())
        return meant(said, self.legal_actions()) or said

    def _known_pool(self) -> Pool:
        """The pool, with any further cards of the game that the seat to act knows."""
        pool = or_standard(self._pool)
        if with_cards(pool, masking.cards_in(self._state)) is pool:
            return pool
        masked = masking.mask(self._state, self.to_act)
        return with_cards(pool, masking.cards_in(masked.state).union(masked.own_unseen))

    def play(self, line: str | Action) -> None:
        """Play a line of a record: an action, a concession, or shorthand that leaves passes out.

        `B: use 0110, their 0101` passes until B can use an event, uses it and makes the choices
        after the commas. `until preparation` passes until that phase.
        """
        if isinstance(line, Action):
            self.apply(line)
            return
        line = english_line(normalize("NFKC", as_text(line, "line")))
        if match := _CONCESSION.fullmatch(line):
            self.concede(0 if (match[1] or match[2]) in "Aa0" else 1)
        elif match := shorthand.LINE.fullmatch(line):
            self._check_not_endless()
            pause = self._pause or shorthand.Pause(self._state, turn_is_over=False)
            pool = with_cards(or_standard(self._pool), masking.cards_in(pause.state))
            player = shorthand.Shorthand(pause.state.copy(), pool, pause.turn_is_over)
            player.play(*match.groups())
            self._go_on(player.state, turn_is_over=player.turn_is_over)
            self._taken += player.taken
        else:
            self.apply(self.parse_action(line))

    def view(self, seat: SeatLike | None) -> "View":
        """What this player may know, or an onlooker for `None`."""
        self._check_not_endless()
        state, viewer = self._state, _viewer(seat)
        question, seat = state.question, None if seat is None else viewer
        sources = (frame.source for frame in reversed(state.frames) if frame.through)
        return View(
            seat,
            state.turn,
            state.phase,
            state.attacker if state.turn else None,
            question.seat if question else None,
            state.scene.card if state.scene else None,
            next((source.card for source in sources), None),
            question.prompt() if question and question.seat == seat else None,
            masking.mask(state, viewer),
        )

    def events(self, seat: SeatLike | None = None, *, since: int = 0) -> tuple[GameEvent, ...]:
        """What has happened as this player or an onlooker saw it, but for the first `since`."""
        viewer = _viewer(seat)
        return tuple(
            entry if isinstance(entry, GameEvent) else entry.seen_by(viewer)
            for entry in self._state.events[as_whole(since, "since", 0) :]
        )

    def log(self, seat: SeatLike | None = None, lang: Lang = "en", *, since: int = 0) -> list[str]:
        """The events in words, a line for each."""
        lang = check_language(lang)
        return [self.log_line(event, lang) for event in self.events(seat, since=since)]

    def log_line(self, event: GameEvent, lang: Lang = "en") -> str:
        """One of `events` in words."""
        if not isinstance(event, GameEvent):
            raise unexpected(event, "event", "rso.events.GameEvent")
        return translate(log_line(event, or_standard(self._pool)), check_language(lang))

    def label(self, action: Labelled, lang: Lang = "en") -> str:
        """Text for an action's button, a prompt's question, a phase, a zone or a keyword."""
        return translate(self._wording(action), check_language(lang))

    def _wording(self, subject: Labelled) -> Text:
        pool = or_standard(self._pool)
        match subject:
            case Action():
                card = labels.card_of(subject, self._known_pool()) if subject.card else None
                return labels.action_label(self._state, subject, card, pool)
            case Prompt():
                return labels.prompt_label(subject)
            case str() if subject in _WORDS:
                return _WORDS[subject]
        raise CardkitError(msg("label takes an action or a prompt; pass text through parse_action"))

    def copy(self) -> Self:
        """An independent game in the same state."""
        twin = object.__new__(type(self))
        twin._start, twin._pool, twin._pause = self._start, self._pool, self._pause
        twin._taken, twin._state = self._taken[:], self._state.copy()
        return twin

    __copy__ = copy

    def record(self) -> Record[Deal | Position]:
        """The start and every action since."""
        if isinstance(self._start, State):
            raise CardkitError(msg("a game sampled from a view has no start to record"))
        return Record(self._start, tuple(map(str, self._taken)))

    def __repr__(self) -> str:
        leaders = " against ".join(leader.card.name for leader in self._state.leader)
        return f"<Game of {leaders}, turn {self.turn}>" if self.turn else "<Game, dealt>"


@attrs.frozen(repr=False, eq=False)
class View:
    """The table from one seat, or an onlooker's. It holds nothing that the viewer may not know."""

    seat: int | None
    """`None` for an onlooker."""
    turn: int
    phase: Phase | None
    attacker: int | None
    """`None` during mulligans."""
    to_act: int | None
    """`None` once the game is over."""
    scene: Support | None
    resolving: Card | None
    """The card whose effect is being carried out."""
    prompt: Prompt | None
    """What the viewer must decide now, if anything."""
    _masked: masking.Masked

    @cached_property
    def players(self) -> tuple[Player, Player]:
        """Both sides, by seat."""
        state, viewer = self._masked.state, self._masked.viewer
        return player(state, 0, viewer), player(state, 1, viewer)

    @property
    def me(self) -> Player:
        """The viewer's side."""
        return self.players[self._own_seat()]

    @property
    def opponent(self) -> Player:
        """The other side."""
        return self.players[1 - self._own_seat()]

    def _own_seat(self) -> int:
        if self.seat is None:
            raise CardkitError(msg("an onlooker has no side; use players"))
        return self.seat

    def sample(
        self,
        seed: int,
        opposing: Deck | Sequence[Deck] | None = None,
        *,
        pool: Pool | None = None,
    ) -> Game:
        """A game that fits this view, with the hidden cards dealt afresh.

        `opposing` is the deck to assume, or for an onlooker both decks by seat. By default it is a
        sensible one for that lineup, built from `pool`.
        """
        masked, seed, known = self._masked, as_whole(seed, "seed"), or_standard(pool)
        if isinstance(opposing, Deck):
            decks = {1 - self._own_seat(): opposing}
        elif opposing is not None:
            if len(both := [as_deck(deck, "opposing") for deck in as_tuple(opposing)]) != 2:
                raise unexpected(opposing, "opposing", msg("a deck, or a deck for each seat"))
            decks = {seat: both[seat] for seat in masked.other_seats}
        else:
            known = with_cards(known, masking.cards_in(masked.state))
            seats = masked.other_seats
            decks = {seat: guessing.deck_for(masked.state, seat, seed, known) for seat in seats}
        return game_in(masking.unmask(masked, seed, decks, exact=opposing is not None), pool)

    def _shown(self) -> tuple[object, ...]:
        moment = (self.seat, self.turn, self.phase, self.attacker, self.to_act)
        return (*moment, self.scene, self.resolving, self.prompt, self.players)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._shown() == other._shown()

    def __hash__(self) -> int:
        return hash(self._shown())

    def __repr__(self) -> str:
        viewer = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"<View of {viewer}, turn {self.turn}>"


def game_in(state: State, pool: Pool | None) -> Game:
    """A game that goes on from a copy of a state. It has no record."""
    game = Game.__new__(Game)
    game._begin(state, pool)
    return game


def state_of(game: Game) -> State:
    """The engine's own state, hidden cards and all, for cardkit's agents and statistics."""
    return game._state


def masked_of(view: View) -> masking.Masked:
    """The engine's state with the unseen cards blanked, for cardkit's agents to read and copy."""
    return view._masked


def _viewer(seat: SeatLike | None) -> int:
    return ONLOOKER if seat is None else as_seat(seat)
