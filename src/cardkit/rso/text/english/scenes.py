"""A scene works once for each player, so English says it in the third person."""

import re

import attrs

from cardkit.rso.abilities.model import Ability, Trigger
from cardkit.rso.abilities.terms import Occasion, Ref, Turn
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.grammar import sentence
from cardkit.rso.text.english.scope import THAT_PLAYER, Scope

_MENTION = re.compile(THAT_PLAYER, re.IGNORECASE)
_PLAYERS = {Turn.ATTACK: "the attacking player", Turn.INTERCEPT: "the intercepting player"}
_WORDS = {
    Ref.YOU: f"{THAT_PLAYER}'s leader",
    Ref.OPPONENT: f"{THAT_PLAYER}'s opponent's leader",
    Ref.YOUR_SPELL: f"{THAT_PLAYER}'s battling spell",
}


def in_third_person(scope: Scope) -> Scope:
    """The scope in which `you` are `that player`."""
    for word, words in _WORDS.items():
        scope = scope.naming(word, attrs.evolve(scope[word], words=words))
    return attrs.evolve(scope, is_third_person=True)


def with_player_introduced(line: str, ability: Ability) -> str:
    """The first `that player` says who is meant. Soon after it, `their` will do."""
    if not (_MENTION.search(line) or ability.turn):
        return f"{line} (This applies once for each player.)"
    text, *parts = _MENTION.split(line)
    for number, rest in enumerate(parts):
        starts_clause = number == 1 and ", " in parts[0] and not rest.startswith("'s opponent")
        if number == 0:
            words = _introduction(ability) + rest
        elif rest.startswith("'s") and not starts_clause:
            words = "their" + rest.removeprefix("'s")
        else:
            words = THAT_PLAYER + rest
        text += sentence(words, "") if text.endswith((". ", ") ")) or text in ("", "(") else words
    return text


def names_a_role(ability: Ability) -> bool:
    """Whether its player is `the attacking player` or the other, which suits only a battle."""
    in_battle = not ability.phases or Phase.BATTLE in ability.phases
    return bool(ability.turn) and in_battle and not _is_at_phase_edge(ability)


def _is_at_phase_edge(ability: Ability) -> bool:
    edges = (Occasion.PHASE_START, Occasion.PHASE_END)
    return isinstance(ability, Trigger) and ability.when.event in edges


def _introduction(ability: Ability) -> str:
    if ability.turn:
        return _PLAYERS[ability.turn] if names_a_role(ability) else "each player"
    is_set_off = isinstance(ability, Trigger) and not _is_at_phase_edge(ability)
    return "a player" if ability.only_if or is_set_off else "each player"
