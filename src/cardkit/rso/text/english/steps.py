"""Neighbouring effects that English says in one step."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect, Place, Power
from cardkit.rso.abilities.model import parts
from cardkit.rso.abilities.terms import Cards, Ref, Whose, Zone
from cardkit.rso.text.english.cards import ANY_NUMBER, cards_words
from cardkit.rso.text.english.clauses import is_aimed, pile_of
from cardkit.rso.text.english.grammar import either, listed
from cardkit.rso.text.english.happenings import own_act
from cardkit.rso.text.english.nouns import OWNERS
from cardkit.rso.text.english.rules import is_rider, rules_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.patterns import unaddressed


@attrs.frozen
class Step:
    """The words for an effect or a few, without a capital and a full stop."""

    words: str
    is_open: bool = False
    """Whether words that came next in its sentence would seem to belong to it."""
    is_long: bool = False
    """Whether it has commas of its own."""
    is_comparison: bool = False
    """Whether it compares two letters, which the reader must know beforehand."""
    options: tuple[str, ...] = ()
    """The sentences of each option, if it is a choice that is best read as a list."""

    @property
    def inline(self) -> str:
        """The words with any options after them."""
        options = " ".join(f"({number}) {text}" for number, text in enumerate(self.options, 1))
        return f"{self.words}: {options}" if options else self.words


def shared_step(effects: Sequence[Effect], scope: Scope) -> tuple[Step, int] | None:
    """One step for the first moves, picks or rules, and how many effects it covers."""
    first = effects[0]
    if count := _arranging(effects, scope):
        return Step(_top_or_bottom(scope)), count
    if len(picks := list(_plain_picks(effects))) > 1:
        words = (cards_words(pick.pick, scope, aimed=is_aimed(pick, scope)) for pick in picks)
        return Step(f"choose {listed(words)}"), len(picks)
    if both := _two_top_cards(effects, scope):
        return Step(both), 2
    if isinstance(first, do.Lasting):
        run = [first, *_continuing(first, effects[1:])]
        return lasting_step(run, scope), len(run)
    return None


def _two_top_cards(effects: Sequence[Effect], scope: Scope) -> str:
    """The first two effects as one, if they do the same to a card from each player's deck."""
    yours = Cards(zone=(Zone.DECK,), top=1)
    match effects:
        case [
            do.Pick(one, reveal=True, untargeted=True),
            do.Pick(other, reveal=True, untargeted=True),
            *_,
        ] if (one, other) == (yours, attrs.evolve(yours, whose=Whose.OPPONENT)):
            return "reveal the top card of each player's deck"
        case [do.Move(str(one), Place.BOTTOM), do.Move(str(other), Place.BOTTOM), *_] if {
            (scope[word].pile, scope[word].is_plural) for word in (one, other)
        } == {(Whose.YOU, False), (Whose.OPPONENT, False)}:
            return "put both cards on the bottom of their owners' decks"
    return ""


def _arranging(effects: Sequence[Effect], scope: Scope) -> int:
    """How many of the first effects do no more than put viewed cards on the top or the bottom."""
    is_one = not scope[Ref.SEEN].is_plural
    some = [
        Cards(Ref.SEEN, choose=0, up_to=most) for most in (ANY_NUMBER, 1 if is_one else ANY_NUMBER)
    ]
    match effects:
        case [do.Move(cards, Place.BOTTOM), do.Move(Ref.SEEN, Place.TOP), *_] if cards in some:
            return 2
        case [do.Move(cards, Place.BOTTOM), *_] if cards in some and is_one:
            return 1
    return 0


def _plain_picks(effects: Sequence[Effect]) -> Iterator[do.Pick]:
    """The first effects, while each just has you choose one card."""
    for effect in effects:
        match effect:
            case do.Pick(
                Cards(choose=1, zone=(), chooser=Whose.YOU, at_random=False), reveal=False
            ):
                yield effect
            case _:
                return


def _top_or_bottom(scope: Scope) -> str:
    pile = pile_of(Ref.SEEN, scope)
    ends = f"on the top or the bottom of {OWNERS[pile] if pile else 'the'} deck"
    if scope[Ref.SEEN].is_plural:
        return f"put each of {cards_words(Ref.SEEN, scope)} back {ends}, in any order"
    return f"put {cards_words(Ref.SEEN, scope)} back {ends}"


def _continuing(first: do.Lasting, effects: Sequence[Effect]) -> Iterator[do.Lasting]:
    """The next rules, while they have the same span, and the same subject or the same words."""
    cards = first.subject
    same = Ref.IT if isinstance(cards, Cards) and cards.choose is not None else cards
    for rule in effects:
        if not isinstance(rule, do.Lasting) or rule.until != first.until:
            return
        is_twin = isinstance(cards, str) and unaddressed(first) == unaddressed(rule)
        if not (rule.subject == same or is_twin):
            return
        yield rule


def lasting_step(rules: Sequence[do.Lasting], scope: Scope) -> Step:
    """Rules that share a span, with that span."""
    words, span = rules_words(rules, scope), f"until the {rules[0].until} ends"
    if len(rules) == 1 and is_rider(rules[0], scope):
        return Step(words)
    # After a longer rule, the span could seem to belong to its last clause alone.
    if len(rules) == 1 and _is_simple(rules[0]):
        return Step(f"{words} {span}")
    return Step(f"{span}, {words}", is_long=True)


def _is_simple(rule: do.Lasting) -> bool:
    match rule:
        case do.Forbid():
            return rule.to in (Act.BATTLE, Act.ACTIVATE, Act.RESERVE) and not rule.using
        case do.Boost():
            return all(part != terms.Count(Ref.IT) for _, part in parts(rule))
        case do.Negate():
            return Power.SPECIALS not in rule.abilities
        case do.Alter():
            return not (rule.using or rule.prevent)
    return isinstance(rule, do.Treat | do.Lock)


def either_players_reward(triggers: Sequence[do.Whenever], scope: Scope) -> str:
    """One clause, if each player gains the same SP for doing any of the same things."""
    match triggers[0].do:
        case (do.GainSp(int(sp)),) if sp > 0:
            deeds = [each.whenever for each in triggers if each.whenever.by is Whose.YOU]
            mirrored = [
                do.Whenever(
                    attrs.evolve(deed, by=player),
                    (do.GainSp(sp, player=player),),
                    until=triggers[0].until,
                )
                for player in (Whose.YOU, Whose.OPPONENT)
                for deed in deeds
            ]
            acts = [own_act(deed, scope) for deed in deeds]
            if list(triggers) == mirrored and all(acts):
                return f"whenever a player {either(acts)}, that player gains {sp} SP"
    return ""
