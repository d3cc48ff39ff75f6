"""Steps that fall under one condition or moment, joined in English."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from cardkit.rso.abilities.terms import Whose
from cardkit.rso.text.english.grammar import serial
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.steps import Step


def joined(steps: Sequence[Step], scope: Scope, *, closed: bool = False) -> str:
    """With `closed`, more of the sentence follows."""
    match steps:
        case []:
            return "nothing happens"
        case [only]:
            is_apart = only.has_else or (closed and only.is_open)
            return f"({only.inline})" if is_apart else only.inline
        case [*earlier, Step(has_else=True) as last] if not closed:
            return f"{joined(earlier, scope, closed=True)}. Then, {last.inline}"
    # A rule is a state and no step, so neither the imperative nor `then` suits it.
    has_rule = any(step.is_rule for step in steps[:2])
    in_orders = any(step.is_order for step in steps) and not has_rule
    words = [_in_mood(step, in_orders) for step in steps]
    for number, step in enumerate(steps):
        if step.is_open and (closed or number < len(steps) - 1):
            words[number] = f"({words[number]})"
    if has_rule:
        return serial(words)
    for subject in (f"{scope.player(whose)} " for whose in (Whose.OPPONENT, Whose.YOU)):
        words[1:] = [
            each.removeprefix(subject) if before.startswith(subject) else each
            for before, each in pairwise(words)
        ]
    if len(words) > 2 and not any(step.is_long or step.is_open for step in steps):
        return serial(words, "and then")
    return ", then ".join(words)


def _in_mood(step: Step, as_order: bool) -> str:
    if step.is_order == as_order:
        return step.inline
    return step.other_mood or (f"you must {step.inline}" if step.is_order else step.inline)


def in_sentences(steps: Iterable[Step], scope: Scope) -> Iterator[Step]:
    """The steps, with two or three short ones of the same player made one."""

    def actor(step: Step) -> Whose | None:
        if not step.is_plain or " and " in step.words or step.words.endswith(")"):
            return None
        is_theirs = step.words.startswith(f"{scope.player(Whose.OPPONENT)} ")
        return Whose.YOU if step.is_order else Whose.OPPONENT if is_theirs else None

    for player, group in groupby(steps, actor):
        run = list(group)
        yield from [Step(joined(run, scope))] if player and len(run) in (2, 3) else run
