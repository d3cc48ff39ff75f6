"""Neighbouring effects that English says in one step."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect, Place, Power
from cardkit.rso.abilities.model import parts
from cardkit.rso.abilities.terms import Cards, Ref, Whose, Zone
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.grammar import either, listed, spaced
from cardkit.rso.text.english.happenings import own_act
from cardkit.rso.text.english.moves import pile_of
from cardkit.rso.text.english.nouns import is_aimed
from cardkit.rso.text.english.rules import rules_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.mirrors import your_half
from cardkit.rso.text.selectors import ANY_NUMBER, refers_to, subject_after


@attrs.frozen
class Step:
    """The words for an effect or a few, without a capital and a full stop."""

    words: str
    is_open: bool = False
    """Whether words that came next in its sentence would seem to belong to it."""
    is_long: bool = False
    """Whether it has commas of its own."""
    has_else: bool = False
    """Whether it has an `otherwise`, which must not seem to belong to an outer condition."""
    is_rule: bool = False
    """Whether it holds for a while."""
    is_order: bool = False
    """Whether it is in the imperative."""
    other_mood: str = ""
    """The same as a statement if it is an order, or the reverse, where English has both."""
    delay: str = ""
    """The moment that it waits for, if that can stand before or after the words."""
    options: tuple[str, ...] = ()
    """The sentences of each option, if it is a choice that is best read as a list."""

    @property
    def inline(self) -> str:
        """The words for the middle of a sentence, with any moment or options after them."""
        options = " ".join(f"({number}) {text}" for number, text in enumerate(self.options, 1))
        return (
            f"{self.words}: {options.removesuffix('.')}"
            if options
            else spaced(self.words, self.delay)
        )

    @property
    def is_plain(self) -> bool:
        """Whether it is a single short act, which can share a sentence with the next."""
        return not (self.is_open or self.is_long or self.is_rule or self.delay)

    @property
    def alone(self) -> str:
        """The words for a sentence of their own, which starts with any moment."""
        return f"{self.delay}, {self.words}" if self.delay else self.words


def shared_step(effects: Sequence[Effect], scope: Scope) -> tuple[Step, int] | None:
    """One step for the first moves, picks or rules, and how many effects it covers."""
    first = effects[0]
    if count := _arranging(effects, scope):
        return Step(_top_or_bottom(scope), is_order=True), count
    if len(picks := list(_plain_picks(effects))) > 1:
        return Step(f"choose {_picked(picks, scope)}", is_order=True), len(picks)
    if both := _two_top_cards(effects, scope):
        return Step(both, is_order=True), 2
    match effects:
        case [do.Move(str(), Place.DISCARD) as one, do.Move(str(), Place.DISCARD) as other, *_]:
            words = (cards_words(m.move, scope, aimed=is_aimed(m, scope)) for m in (one, other))
            return Step(f"discard {listed(words)}", is_order=True), 2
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
    limits = (ANY_NUMBER, 1) if is_one else (ANY_NUMBER,)
    some = [Cards(Ref.SEEN, choose=0, up_to=most) for most in limits]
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


def _picked(picks: Sequence[do.Pick], scope: Scope) -> str:
    """The cards of several picks. A group that they all come from is named once."""
    some = [pick.pick for pick in picks if isinstance(pick.pick, Cards)]
    if len({cards.among for cards in some}) == 1 and (group := some[0].among):
        kinds = (cards_words(attrs.evolve(cards, among=None), scope) for cards in some)
        return f"{listed(kinds)} from among {cards_words(group, scope)}"
    return listed(cards_words(pick.pick, scope, aimed=is_aimed(pick, scope)) for pick in picks)


def _top_or_bottom(scope: Scope) -> str:
    pile = pile_of(Ref.SEEN, scope)
    ends = f"on the top or the bottom of {scope.owner(pile) if pile else 'the'} deck"
    if scope[Ref.SEEN].is_plural:
        return f"put each of {cards_words(Ref.SEEN, scope)} back {ends}, in any order"
    return f"put {cards_words(Ref.SEEN, scope)} back {ends}"


def _continuing(first: do.Lasting, effects: Sequence[Effect]) -> Iterator[do.Lasting]:
    """The next rules, while they have the same span, and the same subject or one that is plain."""
    same = subject_after(first)
    for rule in effects:
        if not isinstance(rule, do.Lasting) or rule.until != first.until:
            return
        is_plain = subject_after(rule) != Ref.IT and not refers_to(rule, Ref.IT)
        if not (rule.subject == same or is_plain):
            return
        yield rule


def lasting_step(rules: Sequence[do.Lasting], scope: Scope) -> Step:
    """Rules that share a span, with that span."""
    words, span = rules_words(rules, scope), f"until the {rules[0].until} ends"
    if scope.is_passive:
        return Step(words, is_rule=True)
    # After a longer rule, the span could seem to belong to its last clause alone.
    if len(rules) == 1 and _is_simple(rules[0]):
        return Step(f"{words} {span}", is_rule=True)
    return Step(f"{span}, {words}", is_long=True, is_rule=True)


def _is_simple(rule: do.Lasting) -> bool:
    match rule:
        case do.Forbid():
            return rule.to in (Act.BATTLE, Act.ACTIVATE) and not rule.using
        case do.Boost():
            return all(part != terms.Count(Ref.IT) for _, part in parts(rule))
        case do.Negate():
            return Power.SPECIALS not in rule.abilities
        case do.Alter():
            return not (rule.using or rule.prevent)
    return isinstance(rule, do.Treat | do.Lock)


def either_players_reward(triggers: Sequence[do.Whenever], scope: Scope) -> str:
    """One clause, if each player gains the same SP for doing any of the same things."""
    yours = triggers[: len(your_half(triggers))]
    acts = [own_act(trigger.whenever, scope) for trigger in yours]
    match list({trigger.do for trigger in yours}):
        case [(do.GainSp(int(sp)),)] if sp > 0 and all(acts):
            return f"whenever a player {either(acts)}, that player gains {sp} SP"
    return ""
