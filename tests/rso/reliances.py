"""What each card's whole benefit rests on, worked out from its abilities.

`python -m tests.rso.reliances` prints the `relies_on` lines of `card_db`. The analysis errs towards
a card being of use: an effect that it cannot judge relies on nothing. A value of the type "ways" is
a list of sets of demands. One set must be met in full, so `ALWAYS` holds the empty set.
"""

from functools import cache
from itertools import product

import attrs

from cardkit import rso
from cardkit.rso.abilities import effects as e, terms as t
from cardkit.rso.abilities.model import Trigger, Usable, parts
from cardkit.rso.cards.reliances import CardFilter, Reliance

POOL = rso.standard_pool()
ALWAYS, NEVER = [frozenset()], []
OWN_SPELLS = ("your-battling-spell", "host")
NUMBERS = ("av", "iv", "hv", "ev", "protection", "faith", "unfocused", "focused")
PARTS = {card: [part for _, part in parts(rso.abilities_of(card))] for card in POOL}


def demand(field, value):
    return [frozenset([(field, value)])]


def both(*all_ways):
    return [frozenset().union(*ways) for ways in product(*all_ways)]


def either(all_ways):
    return [way for ways in all_ways for way in ways]


@cache
def treating(field, value):
    """The ids of the cards that make other cards count as having this."""
    return tuple(
        card.id
        for card, own in PARTS.items()
        if any(isinstance(part, e.Treat) and getattr(part, field) == value for part in own)
    )


def counting(card):
    """The ids of the other cards that gain by this one being in play, whatever it does."""

    def counts(part):
        match part:
            case t.Count(t.Cards(zone=()) as cards) | t.Exists(t.Cards(zone=()) as cards):
                return card.id in cards.id or not set(cards.tag).isdisjoint(card.tags)
        return False

    def needs(other):
        needs = getattr(other, "needs", None)
        return needs and (card.id in needs.partners or needs.tag in card.tags)

    return tuple(c.id for c in POOL if c != card and (needs(c) or any(map(counts, PARTS[c]))))


class Analysis:
    def __init__(self, card):
        self.card = card
        self.chosen = {}

    def ways(self):
        own = rso.abilities_of(self.card)
        abilities = [*filter(None, [own.event]), *own.special, *own.passive, *own.trigger]
        if not abilities:
            return ALWAYS
        found = either(map(self.ability, abilities))
        return found + (
            demand("cards", CardFilter(ids=ids)) if (ids := counting(self.card)) else []
        )

    def ability(self, ability):
        self.chosen = {}
        gate = self.condition(ability.only_if)
        of = ability.when.of if isinstance(ability, Trigger) else None
        # The card's own arrival may be what sets it off.
        if isinstance(of, t.Cards) and of != t.Cards(kind=("support",), whose="you"):
            gate = both(gate, self.cards(of, "you" in (ability.when.by, of.owner)))
        if isinstance(ability, Usable):
            gate = both(gate, *map(self.target, ability.do))
        return both(gate, self.effects(ability.do))

    def target(self, effect):
        """An event or a special cannot be used unless each target in play is there."""
        cards = effect.subject if isinstance(effect, e.Aimed) and not effect.untargeted else None
        is_chosen = isinstance(cards, t.Cards) and cards.choose == 1 and not cards.zone
        return self.cards(cards, False) if is_chosen else ALWAYS

    def effects(self, effects):
        return either(map(self.effect, effects))

    def effect(self, effect):
        match effect:
            case e.If():
                then = both(self.condition(effect.only_if), self.effects(effect.then))
                return then + self.effects(effect.otherwise)
            case e.Modes():
                return either(self.effects(option.do) for option in effect.options)
            case e.Later() | e.Whenever():
                return self.effects(effect.do)
            case e.Move(move="this" | t.Cards(among="this")) | e.Shuffle():
                return NEVER
            case e.Draw(draw=t.Count("it")):  # Another copy of the card will do for this.
                return ALWAYS
            case e.GainSp(sp=amount, player="you") | e.Draw(draw=amount) | e.Heal(heal=amount):
                return self.amount(amount)
            case e.Pick() | e.Move():
                ways = self.cards(effect.subject, False)
                self.chosen |= {"it": ways, getattr(effect, "name", None) or "it": ways}
                return NEVER if isinstance(effect, e.Pick) else ways
            case e.Boost():
                amounts = [amount for name in NUMBERS if (amount := getattr(effect, name))]
                if effect.level or effect.bv or any(map(t.is_negative, amounts)):
                    return self.harm(effect)
                ways = self.chosen["it"] = self.cards(effect.boost, True)
                is_flat = effect.guided or effect.penetration
                return both(ways, ALWAYS if is_flat else either(map(self.amount, amounts)))
            case e.Activate() | e.Forbid(to="target", by="opponent"):
                return self.cards(effect.subject, True)
            case e.Aimed():
                return self.harm(effect)
        return ALWAYS

    def harm(self, effect):
        """A support's `you` may be the opponent, so what harms `you` relies on nothing."""
        is_theirs = getattr(effect.subject, "whose", None) == "opponent"
        if isinstance(self.card, rso.Support) and not is_theirs:
            return ALWAYS
        ways = self.chosen["it"] = self.cards(effect.subject, False)
        return ways

    def amount(self, amount):
        match amount:
            case t.Count(cards):
                return self.cards(cards, False)
            case t.Sum(add=(t.Stat("level", name),), subtract=()) if name in self.chosen.keys() - {
                "it"
            }:
                return self.chosen[name]
            case t.Sum(add=(t.Stat("level", "you"),), subtract=(), divide=level) if level > 1:
                return demand("leader_levels", tuple(range(level, 5)))
        return ALWAYS

    def condition(self, test):
        match test:
            case t.Exists(cards):
                return self.cards(cards, False)
            case t.Compare(t.Count(t.Cards(id=(self.card.id,), on="you")), at_least=int()):
                tags = self.card.tags
                return demand("leaders", tuple(c.id for c in POOL.characters if c.stacks in tags))
            case t.Compare(t.Count(cards), at_least=int()):
                return self.cards(cards, False)
            case t.Compare(t.Stat("level", "you"), exactly=int(level)):
                return demand("leader_levels", (level,))
            case t.AllOf(tests):
                return both(*map(self.condition, tests))
            case t.AnyOf(tests):
                return either(map(self.condition, tests))
        return ALWAYS

    def cards(self, cards, is_gift):
        """The ways for such cards to exist. Only a gift is sure to go to the player's own."""
        if isinstance(cards, str):
            return self.chosen.get(cards, ALWAYS)
        if cards.among == "you":
            return both(
                self.designated(cards.designation) if cards.designation else ALWAYS,
                demand("leaders", cards.character) if cards.character else ALWAYS,
            )
        if cards.zone == ("lineup",):
            if cards.unless != t.Cards(named_like="you"):
                return ALWAYS
            levels = (cards.level.exactly,) if cards.level else (1, 2, 3)
            return demand("teammate_levels", levels)
        if cards.tag == ("Ghost",):  # A player puts Ghosts on the opponent's spells.
            makers = treating("tag", "Ghost") + treating("carrying", t.Cards(tag=cards.tag))
            return demand("cards", CardFilter(tags=cards.tag)) + self.any_of(makers)
        if cards.carrying and cards.carrying.tag == ("Ghost",):
            return self.cards(cards.carrying, is_gift)
        is_ours = (
            "you" in (cards.whose, cards.on)
            or cards.among == "your-battling-spell"
            or (cards.whose is None and (is_gift or cards.zone))
        )
        if not is_ours or cards.among not in (None, *OWN_SPELLS):
            return self.chosen.get(cards.among, ALWAYS)
        return both(self.own_cards(cards), self.carried(cards.carrying))

    def designated(self, designations):
        makers = either(treating("designation", word) for word in designations)
        return demand("designations", designations) + self.any_of(makers)

    def own_cards(self, cards):
        if self.card.id in cards.id:
            return ALWAYS
        level = cards.level or t.Range()
        low, high = (
            next((n for n in (level.exactly, bound) if isinstance(n, int)), None)
            for bound in (level.at_least, level.at_most)
        )
        kinds = ("spell",) if cards.among else tuple(map(str, cards.kind))
        is_team = cards.where == t.Compare(t.Stat("characters", "each"), at_least=2)
        wanted = CardFilter(
            kinds=kinds,
            ids=cards.id,
            tags=cards.tag,
            requires=cards.requires,
            of_leader=cards.requires_like == "you",
            team=is_team,
            spell_types=cards.spell_type,
            support_types=cards.support_type,
            min_level=low or 0,
            max_level=high,
        )
        # Every deck that can play at all has a spell.
        is_any = wanted == CardFilter(kinds=kinds)
        if "leader" in kinds or (is_any and (not kinds or "spell" in kinds)):
            return ALWAYS
        # The opponent puts supports on the player's field too.
        is_any_support = attrs.evolve(wanted, kinds=(), support_types=()) == CardFilter()
        if is_any_support and not cards.zone:
            return ALWAYS
        makers = [treating("spell_type", kind) for kind in cards.spell_type]
        if kinds == ("spell",) and high is not None:
            makers += [treating("level", n) for n in range(low or 0, high + 1)]
        return demand("cards", wanted) + self.any_of(either(makers))

    def carried(self, support):
        if support is None:
            return ALWAYS
        wanted = CardFilter(
            ids=support.id, tags=support.tag, requires=support.requires, support_types="spell"
        )
        makers = treating("carrying", support)
        if not (support.id or support.tag or support.requires):
            makers += treating("carrying", t.Cards(tag=("Shikigami",)))
        return demand("cards", wanted) + self.any_of(makers)

    def any_of(self, ids):
        if self.card.id in ids:
            return ALWAYS
        return demand("cards", CardFilter(ids=sorted(ids))) if ids else NEVER


def reliances(card):
    """The `relies_on` that a card should have. A spell can always battle, so it has none."""
    if isinstance(card, rso.Spell):
        return ()
    ways = list(dict.fromkeys(Analysis(card).ways()))
    least = [way for way in ways if not any(other < way for other in ways)]
    return () if least == ALWAYS else tuple(map(_reliance, least))


def _reliance(way):
    filters = sorted((value for field, value in way if field == "cards"), key=repr)
    return Reliance(
        **{field: value for field, value in way if field != "cards"}, cards=tuple(filters)
    )


def as_toml(value):
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_toml, value))}]"
    if attrs.has(type(value)):
        given = [f.name for f in attrs.fields(type(value)) if getattr(value, f.name) != f.default]
        return f"{{ {', '.join(f'{name} = {as_toml(getattr(value, name))}' for name in given)} }}"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


if __name__ == "__main__":
    for card in POOL.deck_cards:
        if found := reliances(card):
            print(card.id, "relies_on =", as_toml(found))
