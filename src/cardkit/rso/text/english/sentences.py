"""Effects in order, as English. A condition or a delay reaches to the end of its sentence."""

from collections.abc import Iterator, Sequence

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect, Moment
from cardkit.rso.abilities.model import Trigger, parts
from cardkit.rso.abilities.terms import Cards, Condition, Measure, Ref, When
from cardkit.rso.text.english.clauses import (
    UNSEEN,
    Viewed,
    act_words,
    lettered,
    rule_parts,
    takes_viewed,
)
from cardkit.rso.text.english.grammar import joined
from cardkit.rso.text.english.phrases import (
    PLAYERS,
    cards_words,
    condition_words,
    denial,
    when_words,
)

MOMENTS = {
    Moment.PHASE_END: "at the end of the phase",
    Moment.BATTLE_START: "at the start of this turn's Battle Phase",
    Moment.BATTLE_END: "at the end of this turn's Battle Phase",
    Moment.PREPARATION_START: "at the start of this turn's Preparation Phase",
    Moment.PREPARATION_END: "at the end of this turn's Preparation Phase",
    Moment.TURN_END: "at the end of the turn",
}


def steps(effects: Sequence[Effect]) -> list[str]:
    """A sentence for each step, without its capital and full stop."""
    return [text for text, _ in _steps(effects, UNSEEN)]


def _steps(effects: Sequence[Effect], viewed: Viewed) -> Iterator[tuple[str, bool]]:
    """The words of each step, and whether they would take in what came next in a sentence."""
    if not effects:
        yield "nothing happens", False
    for run in _runs(effects):
        first = run[0]
        if isinstance(first, do.Lasting):
            yield _lasting([rule for rule in run if isinstance(rule, do.Lasting)])
        else:
            yield _step(first, viewed)
        if isinstance(first, do.Look):
            viewed = Viewed(first.look)
        elif isinstance(first, do.Move) and takes_viewed(first):
            viewed = Viewed(viewed.cards, is_thinned=True)
        elif any(isinstance(part, do.Look) for _, part in parts(first)):
            viewed = UNSEEN


def _runs(effects: Sequence[Effect]) -> list[list[Effect]]:
    """The effects, with neighbours together if they lay rules on one card for one span."""
    runs: list[list[Effect]] = []
    for effect in effects:
        if runs and _continues(runs[-1][0], effect):
            runs[-1].append(effect)
        else:
            runs.append([effect])
    return runs


def _continues(first: Effect, rule: Effect) -> bool:
    if not (isinstance(first, do.Lasting) and isinstance(rule, do.Lasting)):
        return False
    cards = first.subject
    is_one = isinstance(cards, Cards) and cards.choose == 1 and cards.up_to is None
    same = Ref.IT if is_one else cards if isinstance(cards, str) else None
    return (
        (rule.subject, rule.until, rule.untargeted) == (same, first.until, first.untargeted)
        # Some rules are said of a zone or of a card's specials instead.
        and all(
            getattr(r, "to", None) is not Act.USE and not getattr(r, "zones", ())
            for r in (first, rule)
        )
    )


def _lasting(rules: Sequence[do.Lasting]) -> tuple[str, bool]:
    plain, key = lettered(tuple(rules))
    subjects, predicates = zip(*map(rule_parts, plain), strict=True)
    text, span = f"{subjects[0]} {joined(predicates)}", f"until the {rules[0].until} ends"
    # At the end, the span could seem to belong to the last clause alone.
    is_simple = len(rules) == 1 and not any(w in predicates[0] for w in (" that ", " if ", " when"))
    return (f"{text} {span}" if is_simple else f"{span}, {text}") + key, bool(key)


def standing(rules: Sequence[do.Lasting]) -> str:
    """The rules of a passive as one sentence, which names a subject once for all its rules."""
    plain, key = lettered(tuple(rules))
    said: dict[str, list[str]] = {}
    for subject, predicate in map(rule_parts, plain):
        said.setdefault(subject, []).append(predicate)
    clauses = [f"{subject} {joined(predicates)}" for subject, predicates in said.items()]
    return (", and ".join(clauses) or "nothing changes") + key


def _step(effect: Effect, viewed: Viewed) -> tuple[str, bool]:
    match effect:
        case do.GainSp(sp=terms.Negative(terms.Stat(Measure.SP, Ref.EACH))):
            return f"SP becomes 0 for {PLAYERS[effect.player]}", False
        case do.If():
            then = _block(effect.then, viewed, closed=bool(effect.otherwise))
            otherwise = (
                f"; otherwise, {_block(effect.otherwise, viewed)}" if effect.otherwise else ""
            )
            return provided("if", effect.only_if, then) + otherwise, True
        case do.Modes():
            texts = [_block(option.do, viewed) for option in effect.options]
            options = [f"({n}) [{t}]" if ";" in t else f"({n}) {t}" for n, t in enumerate(texts, 1)]
            return f"choose {effect.choose} of these: {'; '.join(options)}", True
        case do.Later():
            return f"{MOMENTS[effect.at]}, {_block(effect.do, viewed)}", True
        case do.Whenever():
            text = provided("if", effect.only_if, _block(effect.do, viewed))
            when = when_words(effect.whenever)
            return f"for the rest of the {effect.until}, whenever {when}, {text}", True
    plain, key = lettered(effect)
    return act_words(plain, viewed) + key, bool(key)


def _block(effects: Sequence[Effect], viewed: Viewed, *, closed: bool = False) -> str:
    """Steps within one sentence. With `closed`, more of the sentence follows."""
    match effects:
        case [do.Later(at, (do.Aimed() | do.GainSp() as only,))] if not isinstance(
            only, do.Lasting
        ):
            text, is_open = _step(only, viewed)
            if not is_open and not any(mark in text for mark in (",", " that ")):
                return f"{text} {MOMENTS[at]}"
    found = list(_steps(effects, viewed))
    last = None if closed else len(found) - 1
    return ", then ".join(
        f"[{text}]" if is_open and n != last else text for n, (text, is_open) in enumerate(found)
    )


def provided(word: str, test: Condition | None, text: str) -> str:
    """`text`, behind its condition if it has one. `word` is `if` or `while`."""
    if test is None:
        return text
    if isinstance(test, terms.Not) and not denial(test.is_false):
        word, test = "unless", test.is_false
    # An `otherwise` must not seem to belong to this condition.
    return _after(
        f"{word} {condition_words(test)}", test, f"[{text}]" if "; otherwise" in text else text
    )


def triggered(trigger: Trigger) -> list[str]:
    """The sentences of a trigger. With a condition there is one, so that it covers every step."""
    first, *others = steps(trigger.do)
    if trigger.only_if or not others:
        first, others = provided("if", trigger.only_if, _block(trigger.do, UNSEEN)), []
    opening = _after(f"when {when_words(trigger.when)}", trigger.when, first)
    return [opening, *(f"then {step}" for step in others)]


def _is_ref(word: str) -> bool:
    """Other enums share some of these words."""
    return type(word) in (str, Ref) and word in set(Ref)


def _after(opening: str, about: Condition | When, text: str) -> str:
    """Join two clauses. The second says `it` if it starts with the first one's only card."""
    values = [value for _, value in parts(about)]
    refs = [value for value in values if isinstance(value, str) and _is_ref(value)]
    if len(refs) == 1 and all(value.among for value in values if isinstance(value, Cards)):
        name = f"{cards_words(refs[0])} "
        is_subject = opening.partition(" ")[2].startswith(name) and text.startswith(name)
        if is_subject and not text.startswith(f"{name}("):
            text = f"it {text.removeprefix(name)}"
    return f"{opening}, {text}"
