"""Effects that act once, in English."""

from collections.abc import Hashable

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Place, TurnChange
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Measure,
    Ref,
    Selector,
    Whose,
    Zone,
    is_negative,
)
from cardkit.rso.text.english.cards import cards_words, has_clause, subject_words
from cardkit.rso.text.english.choosing import pick_words
from cardkit.rso.text.english.grammar import Predicate, listed, spaced
from cardkit.rso.text.english.moves import discard_from_hand, move_words
from cardkit.rso.text.english.nouns import (
    Article,
    is_aimed,
    is_out_of_play,
    is_plural,
    marked,
    pile_words,
)
from cardkit.rso.text.english.numbers import card_count, for_each, number_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import LEADERS, is_chosen

_TURN_CHANGES = {
    TurnChange.END_TURN: "end the turn",
    TurnChange.END_PHASE: "end the phase",
    TurnChange.EXTRA_BATTLE: "this turn has two Battle Phases",
    TurnChange.SKIP_BATTLE: "skip this turn's Battle Phase",
}


def act_words(effect: do.OneOff | do.GainSp | do.ChangeTurn, scope: Scope) -> str:
    """An effect that acts once. In the third person, a choice needs the player who makes it."""
    words, cards = _act(effect, scope), effect.subject if isinstance(effect, do.Aimed) else None
    you_choose = is_chosen(cards) and cards.chooser is Whose.YOU
    if scope.is_third_person and (you_choose or isinstance(effect, do.Look)) and is_order(effect):
        return f"{scope.player(Whose.YOU)} must {words}"
    return words


def is_order(effect: do.Effect) -> bool:
    """Whether its words are in the imperative."""
    match effect:
        case do.Draw(player=player):
            return player is Whose.YOU
        case do.Aimed(subject=Cards(chooser=Whose.OPPONENT)):
            return False
        case do.Move(Cards(zone=(Zone.HAND,), whose=Whose.OPPONENT, at_random=True), Place.DISCARD):
            return False
    return isinstance(effect, do.OneOff) and not isinstance(effect, do.Heal | do.Substitute)


def other_mood_words(effect: do.Effect, scope: Scope) -> str:
    """An order as a statement, or a statement as an order, to suit the steps beside it."""
    match effect:
        case do.Damage(points):
            leader = subject_words(effect.to, scope, aimed=is_aimed(effect, scope))
            damage = Predicate("take", f"{number_words(points, scope)} damage")
            return f"{leader} {damage.said(is_plural(effect.to, scope))}"
        case do.Move(Cards(whose=Whose.OPPONENT) as cards) if discard := discard_from_hand(
            effect, cards, scope
        ):
            return f"have {scope.player(Whose.OPPONENT)} {discard.said(plural=True)}"
        case do.Heal(points):
            leader = cards_words(effect.to, scope, aimed=is_aimed(effect, scope))
            return f"restore {number_words(points, scope)} HP to {leader}"
        case do.GainSp(points) if scope.is_you(effect.player) and not is_negative(points):
            return f"gain {number_words(points, scope)} SP"
    return ""


def _act(effect: do.OneOff | do.GainSp | do.ChangeTurn, scope: Scope) -> str:
    match effect:
        case do.ChangeTurn():
            return _TURN_CHANGES[effect.course]
        case do.GainSp():
            return _sp_change(effect, scope)
        case do.Draw():
            return _draw(effect, scope)
        case do.Move():
            return move_words(effect, scope)
        case do.Pick():
            return pick_words(effect, scope)
        case do.OnLeader():
            return _on_leader(effect, scope)
    cards, aimed = effect.subject, is_aimed(effect, scope)
    words = cards_words(cards, scope, aimed=aimed)
    match effect:
        case do.Activate():
            return f"activate {words}"
        # After a relative clause, `to reserve` would seem to belong to it.
        case do.Reserve(Cards() as spells) if has_clause(spells, scope) and not aimed:
            return f"send to reserve {words}"
        case do.Reserve():
            return f"send {words} to reserve"
        case do.Look():
            if (
                isinstance(cards, Cards)
                and cards.zone
                and cards == Cards(None, cards.zone, cards.whose)
            ):
                words = pile_words(cards, scope, Article.ALL, aimed)
            return f"{'reveal' if effect.reveal else 'look at'} {words}"
        case do.Shuffle(whose):
            owner = "each player's" if whose is Whose.EITHER else scope.owner(whose)
            return f"shuffle {marked(f'{owner} deck', aimed)}"
        case do.Lead():
            if isinstance(cards, Cards) and cards == Cards(
                zone=(Zone.LINEUP,), character=cards.character[:1], choose=1
            ):
                name = spaced(*map(scope.name_of, cards.character), "character")
                words = f"any {name} in {scope.owner(Whose.YOU)} lineup"
            scope.remind("Supports and HP carry over, up to the new maximum HP.")
            return f"change {cards_words(Ref.YOU, scope.about(None))} to {words}"
        case do.Use():
            if isinstance(cards, Cards) and is_out_of_play(cards) and not cards.among:
                pile, event = (
                    pile_words(cards, scope, aimed=aimed),
                    cards_words(cards, scope, at=""),
                )
                return f"from {pile}, use {event}, without paying its costs"
            return f"use {words} without paying its costs"
    return f"{subject_words(cards, scope, aimed=aimed)} becomes {scope[Ref.YOUR_SPELL].words}"


def _further(amount: Amount, key: tuple[Selector, Hashable], scope: Scope) -> str:
    return spaced("a further" if key in scope.given else "", number_words(amount, scope))


def sp_increment(effect: do.GainSp) -> tuple[Selector, Hashable]:
    """The entry in `Scope.given` for a gain or a loss of SP."""
    return effect.player, (do.GainSp, is_negative(effect.sp))


def _sp_change(effect: do.GainSp, scope: Scope) -> str:
    match effect.sp:
        case terms.Negative(terms.Stat(Measure.SP, str(leader))) if (
            leader == Ref.EACH or LEADERS.get(leader) is effect.player
        ):
            theirs = "your" if scope.is_you(effect.player) else "their"
            return scope.does(effect.player, Predicate("lose", f"all {theirs} SP"))
        case terms.Negative(amount):
            verb = "lose"
        case int(number):
            verb, amount = "lose" if number < 0 else "gain", abs(number)
        case amount:
            verb = "gain"
    points = _further(amount, sp_increment(effect), scope)
    return scope.does(effect.player, Predicate(verb, f"{points} SP"))


def _draw(effect: do.Draw, scope: Scope) -> str:
    is_yours = scope.is_you(effect.player)
    deck = marked("your deck" if is_yours else "their deck", True)
    count = for_each([effect.draw], scope)
    source = f"from {deck}" if is_aimed(effect, scope) else ""
    cards = spaced(card_count(1 if count else effect.draw, scope), source, count)
    steps = [Predicate("draw", cards)]
    if effect.reveal:
        steps.append(Predicate("reveal", "it" if effect.draw == 1 else "them"))
    words = listed(step.said(is_yours) for step in steps)
    return words if is_yours else f"{scope.player(effect.player)} {words}"


def _on_leader(effect: do.Damage | do.Heal | do.SetHp, scope: Scope) -> str:
    leader = cards_words(effect.to, scope, aimed=is_aimed(effect, scope))
    key = (effect.to, do.verb_of(type(effect)))
    match effect:
        case do.Damage():
            return f"deal {_further(effect.damage, key, scope)} damage to {leader}"
        case do.Heal():
            recovery = Predicate("recover", f"{_further(effect.heal, key, scope)} HP")
            leader = subject_words(effect.to, scope, aimed=is_aimed(effect, scope))
            return f"{leader} {recovery.said(is_plural(effect.to, scope))}"
    leader = cards_words(effect.to, scope.about(None), aimed=is_aimed(effect, scope))
    points = f"{leader}'s HP" if effect.to in LEADERS else f"the HP of {leader}"
    return f"set {points} to {number_words(effect.set_hp, scope)}"
