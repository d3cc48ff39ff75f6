"""What happens to cards, in English."""

import attrs

from cardkit.rso.abilities.terms import (
    Cards,
    Condition,
    Exists,
    KindFilter,
    Occasion,
    Ref,
    Source,
    Span,
    Status,
    When,
    Whose,
    Zone,
)
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.grammar import Predicate, Tense, spaced
from cardkit.rso.text.english.nouns import Article, noun_of, supports, zone_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sources import one_use, source_words
from cardkit.rso.text.selectors import LEADERS, ONE_PLAYER, USES
from cardkit.rso.text.timing import STRIKES

_OCCASIONS = {
    Occasion.PHASE_START: Predicate("start"),
    Occasion.PHASE_END: Predicate("end"),
    Occasion.PLACED: Predicate("be", "put into play"),
    Occasion.ACTIVATED: Predicate("be", "activated"),
    Occasion.LEFT: Predicate("leave", "play"),
    Occasion.DISCARDED: Predicate("be", "put into a discard pile"),
    Occasion.USED: Predicate("be", "used"),
    Occasion.TARGETED: Predicate("be", "targeted"),
    Occasion.BATTLED: Predicate("battle"),
    Occasion.HIT: Predicate("hit"),
    Occasion.MISSED: Predicate("miss"),
    Occasion.DAMAGED: Predicate("take", "damage"),
    Occasion.SPARED: Predicate("have", "a spell's damage to it prevented"),
    Occasion.FETCHED: Predicate("have", "cards put into its player's hand from a pile"),
}
_OF_SPELLS = (Occasion.ACTIVATED, *STRIKES)


def when_words(
    when: When, scope: Scope, within: Span | None = None, *, negated: bool = False, often: str = ""
) -> str:
    """A clause to follow `when`; or, `within` a span, to say that it has happened."""
    subject, predicate = _happening_parts(when, scope)
    predicate = attrs.evolve(predicate, rest=spaced(predicate.rest, often))
    if within is Span.PHASE and scope.is_phase_over:
        span = "" if is_in_battle(when) else "this phase"
        predicate = Predicate(predicate.verb, spaced(predicate.rest, span), tense=Tense.PAST)
    elif within:
        predicate = _past(predicate, within)
    if isinstance(subject, Cards):
        article = Article.NO if negated else Article.A
        return f"{cards_words(subject, scope, article)} {predicate.said()}"
    predicate = predicate.opposite() if negated else predicate
    if isinstance(subject, Whose):
        return scope.does(subject, predicate)
    return f"{subject} {predicate.said()}"


def is_in_battle(when: When) -> bool:
    """Whether it is a part of the battle, and so happens to a card at most once a phase."""
    is_struck = when.event is Occasion.DAMAGED and when.through == (Source.SPELL,)
    return is_struck or when.event in STRIKES


def against_words(when: When, test: Condition, scope: Scope) -> str:
    """`against the host spell`, if the opposing spell strikes and yours must be battling."""
    if when.of != Ref.THEIR_SPELL or when.event not in (Occasion.HIT, Occasion.MISSED):
        return ""
    if test == Exists(Ref.YOUR_SPELL):
        return f"against one of {scope.owner(Whose.YOU)} spells"
    is_host = test == Exists(Cards(Ref.HOST, status=Status.BATTLING))
    return f"against {scope[Ref.HOST].words}" if is_host else ""


def own_act(when: When, scope: Scope) -> str:
    """`uses an event`, if a player is the subject of the happening."""
    subject, predicate = _happening_parts(when, scope)
    return predicate.said() if isinstance(subject, Whose) else ""


def past_happening(when: When, within: Span, scope: Scope) -> Predicate:
    """`has battled this turn`."""
    return _past(_happening(when, scope), within)


def _happening(when: When, scope: Scope) -> Predicate:
    """What happens, said of the card that it happens to."""
    predicate, is_targeting = _OCCASIONS[when.event], when.event is Occasion.TARGETED
    through = when.through or (USES if is_targeting else ())
    source = source_words(when.by, through, when.using, scope, Article.A, are_uses=is_targeting)
    origin = f"from the {zone_words([when.origin])}" if when.origin and not is_targeting else ""
    destination = f"for the {zone_words(when.to)}" if when.to else ""
    if when.event is Occasion.LEFT and when.to == (Zone.DISCARD,):
        predicate, destination = Predicate("be", "discarded from play"), ""
    elif when.event is Occasion.LEFT and when.to:
        predicate, destination = Predicate("go", "from play"), f"to a {zone_words(when.to)}"
    link = (
        "by" if predicate.verb == "be" else "from" if when.event is Occasion.DAMAGED else "through"
    )
    rest = spaced(predicate.rest, origin, destination, source and f"{link} {source}")
    return Predicate(predicate.verb, rest)


def _past(predicate: Predicate, within: Span) -> Predicate:
    return Predicate(predicate.verb, spaced(predicate.rest, f"this {within}"), tense=Tense.PERFECT)


def _happening_parts(when: When, scope: Scope) -> tuple[Cards | Whose | str, Predicate]:
    """The subject, as cards, a player or words, and what is said of it."""
    cards = when.of or Cards()
    if isinstance(cards, Cards) and when.event in _OF_SPELLS:
        cards = attrs.evolve(cards, kind=(KindFilter.SPELL,))
    player = when.by if when.by in ONE_PLAYER else None
    one = cards_words(cards, scope, Article.A)
    match when:
        case When(Occasion.PHASE_START | Occasion.PHASE_END):
            return "the phase", _OCCASIONS[when.event]
        case When(Occasion.USED, using=None):
            return player or "either player", Predicate(
                "use", one_use(when.of, when.through, scope)
            )
        case When(Occasion.PLACED, through=(), using=None, origin=None) if player:
            return player, Predicate("put", f"{one} into play")
        case When(Occasion.ACTIVATED, through=(), using=None) if player:
            return player, Predicate("activate", one)
        case When(Occasion.PLACED, Cards(on=host) as cards, None, (), None, None) if host:
            placed = f"placed on {cards_words(host, scope, Article.A)}"
            return supports(attrs.evolve(cards, on=None)), Predicate("be", placed)
        case When(Occasion.PLACED, Cards(whose=Whose() as side) as cards, None, (), None, None) if (
            side in ONE_PLAYER and noun_of(cards, scope) == "scene"
        ):
            scene = cards_words(attrs.evolve(cards, whose=None), scope, Article.A)
            return side, Predicate("place", scene)
        # A support is on the side of its host, whoever played it.
        case When(Occasion.PLACED, Cards(whose=side) as cards, None, (), None, None) if (
            side in ONE_PLAYER and noun_of(cards, scope) == "support"
        ):
            placed = f"placed on {scope.owner(side)} side"
            return attrs.evolve(cards, whose=None), Predicate("be", placed)
        case When(Occasion.DAMAGED, by=None, through=(Source.SPELL,), using=str(spell)):
            return scope[spell].words, Predicate("deal", f"damage to {one}")
        case When(Occasion.SPARED, by=None, through=(), using=None):
            return f"a spell's damage to {one}", Predicate("be", "prevented")
        case When(Occasion.FETCHED) if cards in LEADERS:
            source = source_words(when.by, when.through or USES, when.using, scope, Article.A)
            owner = scope.owner(LEADERS[cards])
            piles = zone_words([when.origin] if when.origin else [Zone.DECK, Zone.DISCARD])
            if when.origin is not Zone.DISCARD:
                scope.remind("Drawing through an effect counts.")
            return source, Predicate("put", f"cards from {owner} {piles} into {owner} hand")
        case When(Occasion.TARGETED, origin=None, using=None) if player:
            use = one_use(None, when.through, scope)
            return player, Predicate("target", f"{one} with {use}")
        case When(Occasion.TARGETED, origin=Zone() as zone):
            owner = scope.owner(LEADERS[cards]) if cards in LEADERS else f"{one}'s"
            return f"{owner} {zone_words([zone])}", _happening(when, scope)
    return cards if isinstance(cards, Cards) else one, _happening(when, scope)
