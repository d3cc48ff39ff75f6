"""The verbs of the vocabulary in English: one effect, rule or cost at a time."""

from collections.abc import Iterator
from typing import Any, TypeVar, cast, get_args

import attrs

from cardkit.core.text import listed
from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Cost, Permission, Place, Power, Quota, TurnChange
from cardkit.rso.abilities.model import Keywords
from cardkit.rso.abilities.terms import (
    Amount,
    Attribute,
    Cards,
    Keyword,
    KindFilter,
    Negative,
    Ref,
    Selector,
    Source,
    Whose,
    Zone,
)
from cardkit.rso.text.english.grammar import Predicate, joined, noted, spaced
from cardkit.rso.text.english.phrases import (
    KEYWORDS,
    LEADERS,
    OWNERS,
    PLAYERS,
    amount_words,
    card_count,
    cards_words,
    damage_words,
    is_several,
    source_words,
    uses_words,
    zone_words,
)

T = TypeVar("T")

ACTS = {
    Act.BATTLE: "battle",
    Act.ACTIVATE: "be activated",
    Act.RESERVE: "go to reserve",
    Act.USE: "be used",
    Act.PLACE: "be placed",
    Act.CARRY: "be given supports",
    Act.TARGET: "be targeted",
    Act.HEAL: "recover HP",
    Act.GAIN_SP: "gain SP",
    Act.LOSE_SP: "lose SP",
}
_PERMISSIONS = {
    Permission.IGNORE_REQUIREMENTS: "has its requirement ignored",
    Permission.CARRY_ANY_NUMBER: "can carry any number of supports",
    Permission.PLACE_IN_WINDOW: "lets its player place supports whenever they could use an event",
    Permission.DODGE_FREE: "dodges for 0 SP",
    Permission.FIXED_DAMAGE: "deals damage that events and specials cannot change",
}
_QUOTAS = {
    Quota.HAND: "lets its player keep {cards} in hand",
    Quota.SPELLS_PLACED: "lets its player place {spells} a turn",
    Quota.HEALING: "recovers {hp} whenever it recovers HP",
}
_PLACES = {
    Place.HAND: "put {} into {} hand",
    Place.DISCARD: "discard {}",
    Place.TOP: "put {} on top of {} deck",
    Place.BOTTOM: "put {} on the bottom of {} deck",
    Place.DECK: "shuffle {} into {} deck",
    Place.RESERVE: "put {} into play in reserve",
    Place.ACTIVE: "put {} into play active",
    Place.PLAY: "place {}",
}
_ONE_OFFS = {
    do.Activate: "activate {}",
    do.Reserve: "send {} to reserve",
    do.Damage: "deal {1} damage to {0}",
    do.Heal: "{} recovers {} HP",
    do.SetHp: "set the HP of {} to {}",
    do.Lead: "{} becomes your leader",
    do.Use: "without paying its costs, use {}",
    do.Substitute: "{} becomes your battling spell",
}
_TURN_CHANGES = {
    TurnChange.END_TURN: "end the turn",
    TurnChange.END_PHASE: "end the phase",
    TurnChange.EXTRA_BATTLE: "this turn has two Battle Phases",
    TurnChange.SKIP_BATTLE: "this turn has no Battle Phase",
}
_NUMBERS = {"av": "AV", "iv": "IV", "hv": "HV", "ev": "EV", "bv": "BV", "level": "level"}
_LETTERS = "NMKJHGFEDCBA"
_SPELL_PLACES = (Place.RESERVE, Place.ACTIVE)
_PILES = {Zone.HAND, Zone.DECK, Zone.DISCARD}


@attrs.frozen
class Viewed:
    """What an ability last looked at."""

    cards: Selector = Ref.SEEN
    is_thinned: bool = False
    """Whether some may have been moved since."""

    @property
    def is_one(self) -> bool:
        """Whether it is a single card."""
        cards = self.cards
        return isinstance(cards, Cards) and 1 in (cards.top, cards.bottom) and _owner(cards) != ""

    @property
    def words(self) -> str:
        """Those that are left."""
        if self.is_one:
            return "the viewed card" + " (if it was not moved)" * self.is_thinned
        return "the rest" if self.is_thinned else cards_words(Ref.SEEN)


UNSEEN = Viewed()


def lettered(part: T) -> tuple[T, str]:
    """A part with a letter for each amount that takes words, and the clause that explains them."""
    letters: dict[Amount, str] = {}

    def replace(value: Any) -> Any:
        if isinstance(value, terms.Count | terms.Stat | terms.Level | terms.Times | terms.Sum):
            number = len(letters)
            return letters.setdefault(value, _LETTERS[number : number + 1] or f"N{number}")
        if isinstance(value, tuple):
            return tuple(map(replace, value))
        # A test of each card says its amounts in place, as they may differ from card to card.
        if not attrs.has(type(value)) or isinstance(value, terms.Range | terms.Condition):
            return value
        fields = attrs.asdict(value, recurse=False)
        return attrs.evolve(value, **{name: replace(inner) for name, inner in fields.items()})

    plain = cast(T, replace(part))
    meanings = [f"{letter} is {amount_words(amount)}" for amount, letter in letters.items()]
    return plain, f", where {joined(meanings)}" if meanings else ""


def payment_words(cost: Cost) -> str:
    """`pay 1 SP and discard 1 card from your hand`."""
    steps = [f"pay {listed(points)}"] if (points := _points(cost)) else []
    if cost.hand:
        steps.append(f"discard {card_count(cost.hand)} from your hand")
    if cost.deck:
        steps.append(f"discard {cards_words(Cards(zone=(Zone.DECK,), top=cost.deck))}")
    return listed(steps + ([act_words(cost.cards)] if cost.cards else []) or ["pay nothing"])


def _points(cost: Cost) -> list[str]:
    return [f"{amount_words(n)} {unit}" for n, unit in ((cost.sp, "SP"), (cost.hp, "HP")) if n]


def _surcharge(cost: Cost) -> str:
    """As nouns, since either player may be the one who pays."""
    piles = ((cost.hand, "hand"), (cost.deck, "deck"))
    parts = _points(cost) + [f"{card_count(n)} from the {pile}" for n, pile in piles if n]
    parts += [f'payment of "{act_words(cost.cards)}"'] if cost.cards else []
    return f"an extra {listed(parts)}" if parts else "nothing extra"


def _signed(amount: Amount) -> str:
    is_negative = isinstance(amount, Negative) or (isinstance(amount, int) and amount < 0)
    return "+" * (not is_negative) + amount_words(amount)


def gain_words(attribute: Attribute, amount: Amount) -> str:
    """`AV +1`, `Protection (2)`, `Penetration`."""
    if attribute in _NUMBERS:
        return f"{_NUMBERS[attribute]} {_signed(amount)}"
    title = KEYWORDS[Keyword(attribute)]
    return title if amount is True else f"{title} ({amount_words(amount)})"


def gains_words(values: Keywords | do.Boost) -> list[str]:
    """All that a boost gives."""
    amounts = ((name, getattr(values, name, 0)) for name in get_args(Attribute))
    return [gain_words(name, amount) for name, amount in amounts if amount]


def _aside(effect: do.Aimed) -> list[str]:
    return ["not a target"] * effect.untargeted


def rule_parts(rule: do.Lasting) -> tuple[str, str]:
    """The subject of a rule, and what is said of it."""
    cards, aside = rule.subject, _aside(rule)
    if isinstance(rule, do.Forbid | do.Tax) and rule.to is Act.USE and not rule.using:
        uses = uses_words(cards, rule.through, "")
        player = PLAYERS[rule.by] if rule.by in (Whose.YOU, Whose.OPPONENT) else ""
        if isinstance(rule, do.Tax):
            subject = noted(uses.replace("events or specials", "events and specials"), aside)
            return subject, spaced(
                "cost", _surcharge(rule.cost), player and f"for {player}", "to use"
            )
        return player or "players", f"cannot use {noted(uses, aside)}"
    if isinstance(rule, do.Forbid) and rule.zones and cards in LEADERS:
        zones = f"{OWNERS[LEADERS[cards]]} {zone_words(rule.zones, 'and')}"
        return noted(zones, aside), rule_words(attrs.evolve(rule, zones=()))
    # `Each spell cannot` could mean that some can.
    article = "" if isinstance(rule, do.Forbid) else "each"
    return cards_words(cards, article, notes=aside), rule_words(rule)


def rule_words(rule: do.Lasting) -> str:
    """What a rule says of one card."""
    match rule:
        case do.Boost():
            return f"gets {listed(gains_words(rule) or ['nothing'])}"
        case do.Treat():
            return joined(list(_treatments(rule)) or ["is unchanged"])
        case do.Negate(abilities=(Power.DODGE,)):
            return "cannot dodge"
        case do.Negate():
            basics = set(Keyword) <= set(rule.abilities)
            titles = {str(keyword): title for keyword, title in KEYWORDS.items()}
            others = [titles.get(a, a) for a in rule.abilities if not (basics and a in titles)]
            return f"has its {listed(['basic abilities'] * basics + others or ['nothing'])} negated"
        case do.Lock():
            return "keeps its printed AV, IV, HV and EV"
        case do.Forbid():
            zones = f" in its player's {zone_words(rule.zones)}" if rule.zones else ""
            return f"cannot {ACTS[rule.to]}{zones}{_narrowing(rule)}"
        case do.Tax():
            return f"costs {_surcharge(rule.cost)} to {rule.to}{_narrowing(rule)}"
        case do.Alter():
            return _alteration(rule)
        case do.Allow():
            return _PERMISSIONS[rule.to] + _narrowing(rule)
        case do.Raise():
            n, change = abs(rule.plus), "more" if rule.plus >= 0 else "fewer"
            nouns = {
                f"{noun}s": f"{n} {change} {noun}{'s' * (n != 1)}" for noun in ("card", "spell")
            }
            return _QUOTAS[rule.quota].format(hp=f"{n} {change} HP", **nouns)
    return "must battle if it can"


def _narrowing(rule: do.Forbid | do.Tax | do.Allow) -> str:
    """Whose doing, or which cards, a rule is about."""
    price = rule.from_cost if isinstance(rule, do.Forbid) else 0
    through = rule.through or ((Source.EVENT, Source.SPECIAL) if price else ())
    source = source_words(rule.by, through, rule.using)
    if rule.to in (Act.CARRY, Permission.CARRY_ANY_NUMBER) and isinstance(rule.using, Cards):
        supports = cards_words(attrs.evolve(rule.using, kind=(KindFilter.SUPPORT,)), "")
        if supports.startswith("supports") and not (rule.by or through):
            return supports.removeprefix("supports")
    if not source:
        return ""
    if isinstance(rule, do.Forbid) and rule.to is Act.TARGET:
        return f" by {source}" + f" that cost {price} SP or more" * bool(price)
    return f" {'through' if through or rule.using else 'for'} {source}"


def _treatments(rule: do.Treat) -> Iterator[str]:
    plain = (
        ("counts as a {} spell", rule.spell_type),
        ("counts as level {}", rule.level),
        ("has the tag {}", rule.tag),
        ("has the designation {}", rule.designation),
    )
    yield from (form.format(value) for form, value in plain if value is not None)
    selectors = (
        ("counts as carrying {}", rule.carrying),
        ("also has the name of {}", rule.named_like),
        ("also has the designations of {}", rule.designations_of),
        ("also has your choice of one designation of {}", rule.one_designation_of),
    )
    yield from (form.format(cards_words(cards, "a")) for form, cards in selectors if cards)


def _alteration(rule: do.Alter) -> str:
    damage = damage_words(rule.by, rule.through, rule.using)
    if rule.prevent is not None:
        return f"takes no {damage}" + f" if it would be {rule.prevent} or more" * (rule.prevent > 1)
    if rule.halve:
        return f"takes half {damage} (rounded down)"
    return f"takes {abs(rule.plus)} {'more' if rule.plus > 0 else 'less'} {damage}"


def act_words(effect: do.Aimed | do.GainSp | do.ChangeTurn, viewed: Viewed = UNSEEN) -> str:
    """An effect that acts once."""
    match effect:
        case do.ChangeTurn():
            return _TURN_CHANGES[effect.course]
        case do.GainSp():
            amount = _signed(effect.sp)
            change = Predicate(f"{'gain' if amount[0] == '+' else 'lose'} {amount[1:]} SP")
            return change.of(PLAYERS[effect.player])
    cards = effect.subject
    is_plural = is_several(cards) and not (cards == Ref.SEEN and viewed.is_one)
    shows = isinstance(effect, do.Move | do.Pick | do.Draw) and effect.reveal
    manner = [f"revealing {'them' if is_plural else 'it'}"] * shows
    if isinstance(cards, Cards) and cards.choose is not None and Zone.DECK in cards.zone:
        manner += ["shuffling the rest of the deck"] * (not cards.among)
    return _act(effect, viewed) + (f", {listed(manner)}" if manner else "")


def _act(effect: do.Aimed, viewed: Viewed) -> str:
    cards, aside = effect.subject, _aside(effect)
    match effect:
        case do.Move():
            return _move(effect, viewed)
        case do.Draw():
            draw = Predicate(f"draw {card_count(effect.draw)}")
            text = draw.words if effect.player is Whose.YOU else draw.of(PLAYERS[effect.player])
            return noted(text, ["the deck is not a target"] * effect.untargeted)
        case do.Pick():
            name = [f'call this "the {effect.name}"'] * bool(effect.name)
            return f"choose {cards_words(cards, notes=aside + name)}"
        case do.Look():
            text = cards_words(cards, notes=aside)
            if isinstance(cards, Cards) and cards == Cards(zone=cards.zone, whose=cards.whose):
                text = text.removeprefix("each card in ")
            return f"{'reveal' if effect.reveal else 'look at'} {text}"
        case do.Shuffle():
            return noted(f"shuffle {OWNERS[effect.shuffle].replace('either', 'each')} deck", aside)
    value = attrs.astuple(effect, recurse=False)[-1]
    amount = isinstance(effect, do.OnLeader) and amount_words(value)
    return _ONE_OFFS[type(effect)].format(cards_words(cards, notes=aside), amount)


def _move(move: do.Move, viewed: Viewed) -> str:
    cards, aside = move.move, _aside(move)
    in_play = isinstance(cards, Cards) and cards.status
    form = _ONE_OFFS[do.Reserve] if in_play and move.to is Place.RESERVE else _PLACES[move.to]
    is_optional = viewed.is_one and cards == Cards(among=Ref.SEEN, choose=0, up_to=1)
    if is_optional or cards == Ref.SEEN:
        subject = noted(viewed.words, aside)
    else:
        is_chosen = isinstance(cards, Cards) and cards.choose is not None
        subject = cards_words(cards, notes=aside, at="from" if is_chosen else "in")
    # A spell comes to your side by default, which needs saying only if it is not yours.
    is_taken = isinstance(cards, Cards) and cards.whose is Whose.OPPONENT
    side = move.side or (Whose.YOU if is_taken and move.to in _SPELL_PLACES else None)
    owner = _owner(viewed.cards if takes_viewed(move) else cards)
    return spaced(
        "you may" * is_optional,
        form.format(subject, owner or ("their owner's" if is_several(cards) else "its owner's")),
        side and f"{'onto' if move.to is Place.PLAY else 'on'} {OWNERS[side]} side",
        f"onto {cards_words(move.onto, 'a')}" if move.onto else "",
        "in any order" * move.in_any_order,
    )


def takes_viewed(move: do.Move) -> bool:
    """Whether it moves cards that were looked at."""
    return Ref.SEEN in (move.move, getattr(move.move, "among", None))


def _owner(cards: Selector) -> str:
    """Whose they are, if they lie in one player's hand, deck or discard pile."""
    if isinstance(cards, str) or cards.among or cards.whose is Whose.EITHER:
        return ""
    return OWNERS[cards.whose or Whose.YOU] if cards.zone and set(cards.zone) <= _PILES else ""
