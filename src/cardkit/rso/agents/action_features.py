"""A question and each of its actions as small whole numbers, for the screen."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents import summaries
from cardkit.rso.agents.duels import Duel, Spells, duel, likely_duel
from cardkit.rso.agents.features import Features, side_of
from cardkit.rso.agents.profiles import Profile, printed_profile
from cardkit.rso.agents.traits import NO_TRAITS
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.pieces import Piece, SpellPiece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

SCREENED = (PromptKind.WINDOW, PromptKind.ATTACK, PromptKind.INTERCEPT, PromptKind.PREPARATION)
_VERBS = (
    *(Verb.PASS, Verb.USE, Verb.SPECIAL, Verb.ATTACK),
    *(Verb.INTERCEPT, Verb.PLACE, Verb.ACTIVATE, Verb.PLAY),
)
_PAID_FOR = (Verb.USE, Verb.PLACE, Verb.ACTIVATE, Verb.PLAY)
"""A spell that is placed counts as paid for, since it is often activated at once."""
_NO_BATTLE = bytes(summaries.BATTLE_COUNT)
_NO_CARD = bytes(summaries.CARD_COUNT + 2 * summaries.BATTLE_COUNT + 2)


def action_features(
    state: State, actions: Sequence[Action], features: Features
) -> tuple[bytes, list[bytes]]:
    """The table as the player who is asked sees it, and each action."""
    decision = _Decision(state, features.in_play(state))
    return decision.table(actions), [decision.row(action) for action in actions]


class _Decision:
    """The question of a state, with the two sides and the battles that they are likely to have."""

    def __init__(self, state: State, profiles: Mapping[Piece, Profile]) -> None:
        assert state.question is not None
        self._state, self._question, self._profiles = state, state.question, profiles
        self._seat = seat = state.question.seat
        self._own, self._other = (side_of(state, each, seat, profiles) for each in (seat, 1 - seat))
        self._turn = Turn.ATTACK if seat == state.attacker else Turn.INTERCEPT
        self._mine, self._theirs = self._likely_duels(self._own.active)
        self._present = self._present_duel()

    def _likely_duels(self, spells: Spells) -> tuple[Duel, Duel]:
        """The battles that these spells would have, as attackers and as interceptors."""
        leader, other = self._own.leader, self._other
        return (
            likely_duel(spells, leader, other.active, other.leader),
            likely_duel(other.active, other.leader, spells, leader),
        )

    def _present_duel(self) -> Duel:
        """This turn's battle, as it stands or as it is likely to be."""
        state, attacks = self._state, self._turn is Turn.ATTACK
        attack, intercept = state.battling[state.attacker], state.battling[1 - state.attacker]
        if attack is None:
            return self._mine if attacks else self._theirs
        leaders = (self._own.leader, self._other.leader)
        one, two = leaders if attacks else reversed(leaders)
        return duel(self._profile(attack), one, self._profile(intercept) if intercept else two, two)

    def _profile(self, piece: Piece) -> Profile:
        return self._profiles.get(piece) or printed_profile(piece.facts)

    def table(self, actions: Sequence[Action]) -> bytes:
        state, seat, own, other = self._state, self._seat, self._own, self._other
        moment = (self._question.kind, state.phase is Phase.BATTLE, self._turn, min(state.turn, 8))
        parts = [
            _situation(*moment, state.scene is not None),
            _choice(tuple([action.verb for action in actions])),
            *map(summaries.battle, (self._present, self._mine, self._theirs)),
            summaries.tricks(self._present, self._turn, own.leader, own.events, min(own.sp, 6)),
            summaries.hand(tuple([piece.facts for piece in state.hand[seat]]), other.leader)[
                : summaries.HAND_NUMBERS
            ],
        ]
        for each, side, leader in ((seat, own, other.leader), (1 - seat, other, own.leader)):
            parts += (
                summaries.health(state.hp[each], state.leader[each].card.hp, len(state.deck[each])),
                summaries.means(side.sp, side.budget, len(side.reserve), len(state.hand[each])),
                summaries.leader(side.leader, False)[: summaries.LEADER_NUMBERS],
                summaries.active(side.active, leader, NO_TRAITS)[: summaries.ACTIVE_NUMBERS],
                summaries.reserve(side.reserve, leader, min(side.budget, 12))[
                    : summaries.RESERVE_NUMBERS
                ],
            )
        return b"".join(parts)

    def row(self, action: Action) -> bytes:
        meaning, verb = self._question.options[action], action.verb
        if meaning is None:
            return _act(verb, -1, 0, 0) + _NO_CARD
        piece: Piece = meaning if isinstance(meaning, Piece) else meaning.frame.source
        profile, own, other = self._profile(piece), self._own, self._other
        if verb is Verb.INTERCEPT:
            met = duel(self._present.attack, other.leader, profile, own.leader)
            battles = _NO_BATTLE + summaries.battle(met)
        elif isinstance(meaning, SpellPiece):
            battles = b"".join(map(summaries.battle, self._likely_duels((profile,))))
        else:
            battles = 2 * _NO_BATTLE
        copies = sum([spell.facts is piece.facts for spell in self._state.spells[self._seat]])
        sp_left = own.sp - profile.cost if verb in _PAID_FOR else own.sp
        return (
            _act(verb, min(sp_left, 8), copies, profile.supports_cost)
            + summaries.card(profile, other.leader)
            + battles
            + _turnabouts(profile, self._present, self._turn)
        )


@lru_cache(1024)
def _situation(
    kind: PromptKind | None, is_battle: bool, turn: Turn, turns: int, has_scene: bool
) -> bytes:
    kinds = [kind is each for each in SCREENED]
    return summaries.packed([*kinds, is_battle, turn is Turn.ATTACK, has_scene, turns])


@lru_cache(4096)
def _choice(verbs: tuple[Verb, ...]) -> bytes:
    return summaries.packed(min(verbs.count(verb), most) for verb in _VERBS for most in (1, 4))


@lru_cache(4096)
def _act(verb: Verb, sp_left: int, copies: int, supports: int) -> bytes:
    verbs = [verb is each for each in _VERBS]
    left = [min(sp_left + 1, most) for most in (1, 3, 9)]
    return summaries.packed([*verbs, *left, copies, supports])


@lru_cache(1024)
def _turnabouts(card: Profile, present: Duel, turn: Turn) -> bytes:
    """The most damage that a card's tricks would add to a battle, and the most they would save."""
    blows = (present.dealt, present.taken)
    mine, theirs = blows if turn is Turn.ATTACK else reversed(blows)
    tricks = [trick for trick in card.tricks if trick.turn is turn]
    added, saved = map(mine.added_by, tricks), map(theirs.saved_by, tricks)
    return summaries.packed([max(added, default=0), max(saved, default=0)])
