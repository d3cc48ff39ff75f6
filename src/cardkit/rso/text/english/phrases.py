"""English phrases for cards, amounts, conditions and happenings.

Each of the four can hold any other, so they share a module.
"""

from collections.abc import Iterable, Iterator, Sequence

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Condition,
    Keyword,
    KindFilter,
    Measure,
    Occasion,
    Ref,
    Selector,
    Source,
    Span,
    Status,
    When,
    Whose,
    Zone,
)
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.grammar import (
    Predicate,
    either,
    having,
    indefinite,
    listed,
    serial,
    spaced,
)
from cardkit.rso.text.english.nouns import (
    KEYWORDS,
    LEADERS,
    OWNERS,
    PLAYERS,
    Article,
    head_noun,
    is_in_pile,
    is_plural,
    marked,
    noun_of,
    pile_words,
    player_does,
    supports,
    zone_words,
)
from cardkit.rso.text.english.scope import ALONE, Scope
from cardkit.rso.text.patterns import doubled

EVERY_CARD = Cards(zone=(Zone.ANYWHERE,), whose=Whose.EITHER)
ANY_NUMBER = 99

_BATTLERS: dict[Selector | None, Whose] = {
    Ref.YOUR_SPELL: Whose.YOU,
    Ref.THEIR_SPELL: Whose.OPPONENT,
}
_ALWAYS_THERE = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT, Ref.EACH)
_ONE_PLAYER = (Whose.YOU, Whose.OPPONENT)
_MEASURES = {
    Measure.COST: "SP cost",
    Measure.LEVEL: "level",
    Measure.CHARACTERS: "number of required characters",
    Measure.UNFOCUSED: "Unfocused Movement",
}
_OCCASIONS = {
    Occasion.PHASE_START: Predicate("start"),
    Occasion.PHASE_END: Predicate("end"),
    Occasion.PLACED: Predicate("be", "put into play"),
    Occasion.ACTIVATED: Predicate("be", "activated"),
    Occasion.LEFT: Predicate("leave", "play"),
    Occasion.DISCARDED: Predicate("be", "discarded"),
    Occasion.USED: Predicate("be", "used"),
    Occasion.TARGETED: Predicate("be", "targeted"),
    Occasion.BATTLED: Predicate("battle"),
    Occasion.HIT: Predicate("hit"),
    Occasion.MISSED: Predicate("miss"),
    Occasion.DAMAGED: Predicate("take", "damage"),
    Occasion.SPARED: Predicate("have", "a spell's damage to it prevented"),
    Occasion.FETCHED: Predicate("have", "cards put into its player's hand from a pile"),
}
_OF_SPELLS = (Occasion.ACTIVATED, Occasion.BATTLED, Occasion.HIT, Occasion.MISSED)
# Every ability of a card in play can target or deal damage, but only a special can be used.
_SOURCES = {
    Source.SPELL: ("spell", "spells"),
    Source.EVENT: ("event", "events"),
    Source.SPECIAL: ("card ability", "card abilities"),
}
_USES = {**_SOURCES, Source.SPECIAL: ("special", "specials")}
EFFECTS = (Source.EVENT, Source.SPECIAL)


def cards_words(
    cards: Selector,
    scope: Scope,
    article: Article = Article.ALL,
    *,
    aimed: bool = False,
    at: str = "in",
    in_play: bool = False,
) -> str:
    """A noun phrase. `aimed` marks its target, and `in_play` says so if nothing else says where.

    With `at` empty, the pile that the cards lie in is left out.
    """
    if isinstance(cards, str):
        pronoun = "them" if scope[cards].is_plural else "it"
        words = pronoun if cards == scope.topic else scope[cards].words
        return marked(words, scope[cards].is_picked or (aimed and scope[cards].is_target))
    if alternatives := _alternatives(cards):
        cases = (cards_words(c, scope, article, aimed=aimed, in_play=in_play) for c in alternatives)
        is_all = cards.choose is None and article in (Article.ALL, Article.BARE)
        return listed(cases, "and" if is_all else "or")
    if cards.among and cards.choose is None and not scope[cards.among].is_plural:
        tests = [test.said() for test in all_tests(cards, scope)]
        place = f"{at} the {zone_words(cards.zone)}" if cards.zone else ""
        words = cards_words(cards.among, scope, aimed=aimed and not cards.zone)
        return spaced(words, place, f"(if it {listed(tests)})" if tests else "")
    if cards.top is not None or cards.bottom is not None or cards.among:
        return _part_of_group(cards, scope, article, aimed)
    place = f"{at} {pile_words(cards, article, aimed)}" if at and is_in_pile(cards) else ""
    if in_play and not (cards.zone or cards.on or cards.status or cards.did):
        place = "in play"
    return marked(
        _described(cards, scope, article, place), aimed and set(cards.zone) <= {Zone.PLAY}
    )


def _alternatives(cards: Cards) -> list[Selector]:
    """The cases of `either` as phrases of their own, if the rest adds little to them."""
    shared = Cards(whose=cards.whose, choose=cards.choose)
    kind = tuple(k for c in cards.either if isinstance(c, Cards) for k in c.kind)
    is_plain = attrs.evolve(cards, either=(), kind=()) == shared and cards.kind in ((), kind)
    if not is_plain or cards.choose not in (None, 1):
        return []
    if not all(isinstance(case, Cards) for case in cards.either):
        return list(cards.either) if shared == Cards() else []
    return [
        attrs.evolve(
            c, choose=cards.choose, whose=c.whose or (None if c.on in LEADERS else cards.whose)
        )
        for c in cards.either
        if isinstance(c, Cards)
    ]


def _part_of_group(cards: Cards, scope: Scope, article: Article, aimed: bool) -> str:
    """Some or all of the end of a deck, or of cards that a word refers to."""
    if cards.among:
        place = f"in the {zone_words(cards.zone)}" if cards.zone else ""
        group = spaced(cards_words(cards.among, scope), place)
        if cards.choose is None and article is Article.ALL and group == "those cards":
            return spaced("all those", _described(cards, scope, Article.BARE, ""))
    else:
        end, many = ("top", cards.top) if cards.bottom is None else ("bottom", cards.bottom)
        whose = "each player's" if cards.whose is Whose.EITHER else OWNERS[cards.whose or Whose.YOU]
        number = "card" if many == 1 else card_count(many or 0, scope)
        group = f"the {end} {number} of {marked(f'{whose} deck', aimed)}"
        cards = attrs.evolve(cards, whose=None)
    if all_tests(cards, scope):
        some = attrs.evolve(cards, zone=(), top=None, bottom=None)
        return _described(some, scope, article, f"among {group}")
    is_whole = article is Article.ALL and cards.choose is None
    return group if is_whole else spaced(share_words(cards, scope, article), group)


def share_words(cards: Cards, scope: Scope, article: Article) -> str:
    """`one of`, `all`, `any number of`: what stands before `your spells`."""
    if cards.choose == 0 and cards.up_to == ANY_NUMBER:
        return "any number of"
    if cards.choose is not None:
        return f"{_quantity(cards, scope)} of"
    return {Article.A: "one of", Article.NO: "none of"}.get(article, article.value)


def _quantity(cards: Cards, scope: Scope) -> str:
    least = "one" if cards.choose == 1 else number_words(cards.choose or 0, scope)
    if cards.up_to is None:
        return least
    if cards.up_to == ANY_NUMBER:
        return f"{least} or more" if cards.choose else "any number of"
    most = number_words(cards.up_to, scope)
    if not cards.choose:
        return f"up to {most}"
    link = "or" if isinstance(cards.choose, int) and cards.up_to == cards.choose + 1 else "to"
    return f"{number_words(cards.choose, scope)} {link} {most}"


def _described(cards: Cards, scope: Scope, article: Article, place: str) -> str:
    """In the order: `one of your`, `active spells`, `of level 1`, `in play`, `that carry…`."""
    plural = article in (Article.ALL, Article.BARE)
    plural = plural if cards.choose is None else is_plural(cards, scope)
    if cards.whose in _ONE_PLAYER and not is_in_pile(cards):
        owner = scope.your if cards.whose is Whose.YOU else OWNERS[Whose.OPPONENT]
        head = spaced(share_words(cards, scope, article), owner, head_noun(cards, scope, True))
    elif cards.choose is not None:
        head = f"{_quantity(cards, scope)} {head_noun(cards, scope, plural)}"
    else:
        noun = head_noun(cards, scope, plural)
        head = indefinite(noun) if article is Article.A else spaced(article.value, noun)
    tests = list(_tests(attrs.evolve(cards, tag=(), tagged=False, unless=None, on=None), scope))
    briefs = [test.brief for test in tests if test.brief]
    briefs += ["with different names"] if cards.different else []
    host = f"on {cards_words(cards.on, scope, Article.A)}" if cards.on else ""
    exception = _sole_test(cards.unless, scope).opposite() if cards.unless else None
    clauses = [t.relative(plural) for t in (*tests, exception) if t and not t.brief]
    # After the host, an exception would seem to be the host's.
    excepted = exception.brief if exception else ""
    where = (excepted, host, place) if host else (place, excepted)
    return spaced(head, *briefs, *where, " and ".join(clauses))


def has_clause(cards: Cards, scope: Scope) -> bool:
    """Whether the phrase for some cards ends in a relative clause."""
    return not all(test.brief for test in _tests(attrs.evolve(cards, tag=()), scope))


def all_tests(cards: Cards, scope: Scope) -> list[Predicate]:
    """The tests, with those that a noun phrase puts into its noun."""
    owners = {Whose.YOU: "yours", Whose.OPPONENT: "your opponent's"}
    tests = [Predicate("be", owners[cards.whose])] if cards.whose in owners else []
    tests += _tests(cards, scope)
    if cards.kind or cards.spell_type or cards.support_type:
        noun = head_noun(attrs.evolve(cards, tag=(), tagged=False), scope, False)
        return [Predicate("be", indefinite(noun)), *tests]
    if cards.status:
        status = "in reserve" if cards.status is Status.RESERVE else cards.status
        return [Predicate("be", status), *tests]
    return tests


def _tests(c: Cards, scope: Scope) -> Iterator[Predicate]:
    """What is asked of one card."""

    def one(cards: Selector) -> str:
        return cards_words(cards, scope.about(None), Article.A)

    if c.id:
        names = either(map(scope.name_of, c.id))
        yield Predicate("be", f"named {names}", f"named {names}", f"other than {names}")
    if c.character:
        names = either(map(scope.name_of, c.character))
        yield Predicate("be", names, f"named {names}", f"other than {names}")
    if c.level:
        yield _measuring("level", c.level, scope)
    if c.cost:
        yield _measuring("SP cost", c.cost, scope)
    if c.keyword:
        is_any = set(c.keyword) == set(Keyword)
        yield having("a basic ability" if is_any else either(KEYWORDS[k] for k in c.keyword))
    if c.designation:
        yield having(f"the designation {either(c.designation)}")
    if c.tag:
        yield having(f"the tag {either(c.tag)}")
    if c.tagged:
        yield having("a tag")
    if c.requires:
        yield Predicate("require", either(map(scope.name_of, c.requires)))
    if c.requires_like:
        yield _requiring(c.requires_like, one(c.requires_like))
    if c.named_like:
        model = "a spell you have battled with this turn" if _has_battled(c.named_like) else ""
        model = model or one(c.named_like)
        brief = f"other than {model}" if Zone.LINEUP in c.zone or c.named_like in LEADERS else ""
        yield Predicate("have", f"the same name as {model}", negated_brief=brief)
    if c.designation_like:
        yield Predicate("share", f"a designation with {one(c.designation_like)}")
    if c.on:
        yield Predicate("be", f"on {one(c.on)}")
    if c.carrying:
        yield Predicate("carry", one(supports(c.carrying)))
    if c.owner:
        is_named = c.owner is c.whose is Whose.OPPONENT
        clause = "they own" if is_named else player_does(c.owner, Predicate("own"))
        yield Predicate("be", f"owned by {PLAYERS[c.owner]}", whose=f"that {clause}")
    if c.timely:
        yield Predicate("be", "usable in this phase")
    if c.either:
        yield Predicate("be", f"either {either(map(one, c.either))}")
    if c.did:
        yield _past(_happening(c.did, scope), c.within)
    if c.where:
        yield _such_that(c.where, scope)
    if c.playable_by:
        clause = f"whose requirements {player_does(c.playable_by, Predicate('meet'))}"
        yield Predicate("be", f"playable at {OWNERS[c.playable_by]} levels", whose=clause)
    if c.unless:
        yield _sole_test(c.unless, scope).opposite()


def _has_battled(cards: Selector) -> bool:
    """Whether they are your spells that have battled this turn, wherever they are now."""
    return cards == Cards(
        zone=(Zone.PLAY, Zone.DISCARD, Zone.HAND, Zone.DECK),
        whose=Whose.YOU,
        kind=(KindFilter.SPELL,),
        did=When(Occasion.BATTLED),
        within=Span.TURN,
    )


def _requiring(like: Selector, words: str) -> Predicate:
    if like in LEADERS:
        return Predicate("require", f"{words}'s character")
    if like in _BATTLERS:
        return Predicate("share", f"a required character with {words}")
    is_lineup = isinstance(like, Cards) and like.zone == (Zone.LINEUP,)
    return Predicate("require", words if is_lineup else f"a character of {words}")


def _sole_test(cards: Selector, scope: Scope) -> Predicate:
    """Being one of some cards, as a single test."""
    if isinstance(cards, Cards) and not (cards.among or cards.zone):
        tests = all_tests(cards, scope)
        if len(tests) == 1 and not tests[0].negated:
            return tests[0]
    words = cards_words(cards, scope.about(None), Article.A)
    return Predicate("be", words, negated_brief=f"other than {words}")


def _measuring(title: str, bounds: terms.Range | terms.Compare, scope: Scope) -> Predicate:
    words = range_words(bounds, scope)
    if title == "level":
        return Predicate("be", f"level {words}", f"of level {words}")
    value = f"{indefinite(title)} of {words}"
    return Predicate("have", value, f"with {value}")


def _such_that(test: Condition, scope: Scope) -> Predicate:
    match test:
        case terms.Compare(value=terms.Stat(Measure.CHARACTERS, Ref.EACH)):
            noun = "character" if 1 in (test.exactly, test.at_most) else "characters"
            return Predicate("require", f"{_how_many(test, scope)} {noun}")
        case terms.Compare(value=terms.Stat(of=Ref.EACH) as stat):
            return _measuring(_title(stat), test, scope)
        case terms.Compare(
            terms.Sum((terms.Stat(of=Ref.EACH) as more,), (terms.Stat(of=Ref.EACH) as less,), 1),
            1, None, None,
        ):  # fmt: skip
            return having(f"more {_title(more)} than {_title(less)}")
    return Predicate("be", f"such that {condition_words(test, scope)}")


def range_words(bounds: terms.Range | terms.Compare, scope: Scope, less: str = "less") -> str:
    """`3 or more`, `X or less`."""
    if bounds.exactly is not None:
        return number_words(bounds.exactly, scope)
    least = number_words(bounds.at_least or 0, scope)
    if bounds.at_most is None:
        return f"{least} or more"
    most = number_words(bounds.at_most, scope)
    return f"{most} or {less}" if bounds.at_least is None else f"{least} to {most}"


def _how_many(bounds: terms.Compare, scope: Scope) -> str:
    if (bounds.at_least, bounds.at_most) == (None, 1):
        return "at most 1"
    return spaced("" if bounds.exactly is None else "exactly", range_words(bounds, scope, "fewer"))


def card_count(amount: Amount, scope: Scope) -> str:
    """`1 card`, `X cards`."""
    return f"{number_words(amount, scope)} {'card' if amount == 1 else 'cards'}"


def number_words(amount: Amount, scope: Scope) -> str:
    """A numeral, or a letter that the description explains at the end of the ability."""
    if isinstance(amount, terms.Negative):
        return f"-{number_words(amount.minus, scope)}"
    if isinstance(amount, int | str) or scope.letters is None:
        return _term(amount, scope)
    if half := doubled(amount):
        return f"2{number_words(half, scope)}"
    return scope.letters.letter(amount_words(amount, scope.about(None)))


def for_each(amounts: Iterable[Amount], scope: Scope) -> str:
    """`for each card discarded this way`, if every amount is that count or its negative."""
    counts = {each.minus if isinstance(each, terms.Negative) else each for each in amounts}
    if counts != {terms.Count(Ref.IT)}:
        return ""
    return f"for each {scope[Ref.IT].noun} {scope[Ref.IT].deed} this way"


def amount_words(amount: Amount, scope: Scope) -> str:
    """An amount spelt out."""
    match amount:
        case int() | str():
            return str(amount).upper()
        case terms.Negative():
            return f"minus {_term(amount.minus, scope)}"
        case terms.Count(count=Ref.IT):
            return f"the number of {scope[Ref.IT].noun}s {scope[Ref.IT].deed} this way"
        case terms.Count(count=cards):
            return f"the number of {_counted(cards, scope)}"
        case terms.Stat(stat=Measure.SP, of=str(leader)) if leader in LEADERS:
            return f"{OWNERS[LEADERS[leader]]} SP"
        case terms.Stat(of=str(word)) if not scope[word].is_plural:
            return f"{scope[word].words}'s {_title(amount)}"
        case terms.Stat(of=Cards(among=str(word), playable_by=Whose() as player) as cards) if (
            cards == Cards(word, playable_by=player) and not scope[word].is_plural
        ):
            unmet = player_does(player, Predicate("meet", "its requirements").opposite())
            return f"the {_title(amount)} of {scope[word].words}, or 0 if {unmet}"
        case terms.Stat(of=Cards(among=str(word)) as cards) if not scope[word].is_plural:
            failing = _sole_test(attrs.evolve(cards, among=None), scope).opposite()
            return f"the {_title(amount)} of {scope[word].words}, or 0 if it {failing.said()}"
        case terms.Stat():
            return f"the total {_title(amount)} of {cards_words(amount.of, scope, Article.BARE)}"
        case terms.Level():
            return f"your {scope.name_of(amount.level)} level"
        case terms.Times():
            return f"the number of times {when_words(amount.times, scope, amount.within)}"
    bounds = (("at least", amount.at_least), ("at most", amount.at_most))
    limits = [f"{title} {_term(bound, scope)}" for title, bound in bounds if bound is not None]
    total = _quotient(amount, scope)
    return f"{total}, but {listed(limits)}" if limits else total


def _quotient(amount: terms.Sum, scope: Scope) -> str:
    match amount:
        case terms.Sum((whole, 1), (), 2):
            return f"half {_term(whole, scope)}, rounded up"
        case terms.Sum((whole,), (), 2):
            return f"half {_term(whole, scope)}, rounded down"
        case terms.Sum((first, second), (), 1) if first == second:
            return f"twice {_term(first, scope)}"
    # A numeral goes first, as at the end it would seem to belong to the last noun phrase.
    added = sorted(amount.add, key=lambda term: not isinstance(term, int))
    total = " plus ".join(_term(term, scope) for term in added)
    total = " minus ".join([total, *(_term(term, scope) for term in amount.subtract)])
    if amount.divide == 1:
        return total
    dividend = total if len(amount.add + amount.subtract) == 1 else f"({total})"
    return f"{dividend} divided by {amount.divide}, rounded down"


def _term(amount: Amount, scope: Scope) -> str:
    """An amount inside another, or in a comparison."""
    is_long = isinstance(amount, terms.Sum) or (
        isinstance(amount, terms.Stat) and isinstance(amount.of, Cards)
    )
    if is_long and scope.letters is not None:
        return number_words(amount, scope)
    return f"({amount_words(amount, scope)})" if is_long else amount_words(amount, scope)


def _title(stat: terms.Stat) -> str:
    return spaced("printed" if stat.printed else "", _MEASURES.get(stat.stat, stat.stat.upper()))


def _counted(cards: Selector, scope: Scope) -> str:
    is_lineup = isinstance(cards, Cards) and Zone.LINEUP in cards.zone
    return spaced(
        "different" if is_lineup else "", cards_words(cards, scope, Article.BARE, in_play=True)
    )


def _there_is(cards: Cards, scope: Scope, many: terms.Compare | None, negated: bool) -> str:
    """`there are 3 or more cards in your hand`, `you have no support in play`."""
    is_one = many is None or 1 in (many.exactly, many.at_most)
    opening = "there is" if is_one else "there are"
    if not cards.zone and cards.whose in _ONE_PLAYER:
        player, cards = cards.whose or Whose.YOU, attrs.evolve(cards, whose=None)
        if many is None and cards.support_type == (SupportType.SCENE,):
            placed = f"{PLAYERS[player]} placed"
            scene = cards_words(cards, scope, Article.NO if negated else Article.A)
            return f"{scene} that {placed} is in play"
        opening = player_does(player, Predicate("have"))
    if many is None:
        article = Article.NO if negated else Article.A
        return f"{opening} {cards_words(cards, scope, article, in_play=True)}"
    if is_one:
        one = cards_words(attrs.evolve(cards, choose=1), scope, in_play=True)
        return spaced(opening, "at most" if many.exactly is None else "exactly", one)
    total = "a total of" if is_in_pile(cards) and cards.whose is Whose.EITHER else ""
    number = "no" if negated else spaced(total, _how_many(many, scope))
    return spaced(opening, number, _counted(cards, scope))


def _two_places(more: Cards, less: Cards, scope: Scope) -> str:
    """`cards in your hand than in your opponent's hand`, if only the place differs."""
    if is_in_pile(less) and less == attrs.evolve(more, whose=less.whose):
        return f"{_counted(more, scope)} than in {pile_words(less)}"
    if less.on and less == attrs.evolve(more, on=less.on):
        return f"{_counted(more, scope)} than on {cards_words(less.on, scope, Article.A)}"
    return ""


def condition_words(test: Condition, scope: Scope = ALONE) -> str:
    """A clause to follow `if`."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, scope, times.within)
        case terms.Compare(terms.Times() as times, int(least), None, None):
            return f"{when_words(times.times, scope, times.within)} at least {least} times"
        case terms.Compare(terms.Count(Cards() as cards), 1, None, None):
            return _there_is(cards, scope, None, False)
        case terms.Compare(value=terms.Count(Cards() as cards)):
            return _there_is(cards, scope, test, test.exactly == 0)
        case terms.Compare(
            terms.Sum(
                (terms.Count(Cards(whose=Whose.YOU | Whose.OPPONENT as ahead, zone=()) as more),),
                (terms.Count(Cards(whose=Whose.YOU | Whose.OPPONENT as behind) as less),),
                1, None, None,
            ),
            1, None, None,
        ) if less == attrs.evolve(more, whose=behind):  # fmt: skip
            cards_ahead = _counted(attrs.evolve(more, whose=None), scope)
            return player_does(
                ahead, Predicate("have", f"more {cards_ahead} than {PLAYERS[behind]}")
            )
        case terms.Compare(
            terms.Sum(
                (terms.Count(Cards() as more),), (terms.Count(Cards() as less),), 1, None, None
            ),
            int(gap), None, None,
        ) if gap > 0 and (places := _two_places(more, less, scope)):  # fmt: skip
            return spaced("there are", f"at least {gap}" if gap > 1 else "", "more", places)
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), int(gap), None, None) if (
            gap > 0
        ):
            margin = "greater" if gap == 1 else f"at least {gap} more"
            return f"{_term(more, scope)} is {margin} than {_term(less, scope)}"
        case terms.Compare():
            verb = "is" if isinstance(test.exactly, int | None) else "equals"
            return f"{_term(test.value, scope)} {verb} {range_words(test, scope)}"
        case terms.Exists(str(word)):
            return _existing(word, scope, "a")
        case terms.Exists(Cards(among=str(word), owner=Whose() as owner) as cards) if (
            cards == Cards(word, owner=owner) and not scope[word].is_plural
        ):
            return player_does(owner, Predicate("own", cards_words(word, scope)))
        case terms.Exists(
            Cards(among=Ref.THIS, status=Status(), playable_by=Whose() as player) as cards
        ):
            rest = condition_words(terms.Exists(attrs.evolve(cards, playable_by=None)), scope)
            return f"{rest} and {player_does(player, Predicate('meet', 'its requirements'))}"
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if not scope[word].is_plural:
            tests = [test.said() for test in all_tests(cards, scope)]
            subject = cards_words(word, scope)
            return f"{subject} {listed(tests)}" if tests else _existing(word, scope, "a")
        case terms.Exists(Cards() as cards):
            return _there_is(cards, scope, None, False)
        case terms.Not(inner):
            return denial(inner, scope) or f"it is not true that {_operand(inner, scope)}"
        case terms.AllOf(
            (terms.Exists(Ref.YOUR_SPELL) as own, terms.Exists(Cards(Ref.THEIR_SPELL) as foe))
        ):
            spell = attrs.evolve(foe, among=None, kind=(KindFilter.SPELL,))
            return f"{condition_words(own, scope)} {cards_words(spell, scope, Article.A)}"
        case terms.AnyOf(
            (terms.Exists(Cards(str(word)) as one), terms.Exists(Cards(same) as other))
        ) if word == same and _is_single_test(one, scope) and _is_single_test(other, scope):
            tests = [test.said() for each in (one, other) for test in all_tests(each, scope)]
            return f"{cards_words(word, scope)} {either(tests)}"
        case terms.AnyOf(
            (
                terms.Compare(terms.Level(first), int(least), None, None),
                terms.Compare(terms.Level(second), same_least, None, None),
            )
        ) if least == same_least:
            names = either(map(scope.name_of, (first, second)))
            return f"your {names} level is {least} or more"
        case terms.AllOf():
            return listed([_operand(part, scope) for part in test.all_of] or ["anything"])
        case terms.AnyOf():
            first, *others = [_operand(part, scope) for part in test.any_of] or ["nothing"]
            if len(others) == 1 and isinstance(last := test.any_of[-1], terms.AllOf):
                others = [f"if {condition_words(last, scope)}"]
            return serial([first, *others], "or")
        case terms.During():
            return f"it is your turn to {test.turn}"
        case terms.NeedsMet(is_met) if scope.needs:
            return condition_words(scope.needs if is_met else terms.Not(scope.needs), scope)
    return "this card's needs are " + ("met" if test == terms.NeedsMet(True) else "not met")


def _is_single_test(cards: Cards, scope: Scope) -> bool:
    """Whether one thing is asked of one card."""
    return not (cards.zone or is_plural(cards, scope)) and len(all_tests(cards, scope)) == 1


def _operand(test: Condition, scope: Scope) -> str:
    words = condition_words(test, scope)
    return f"({words})" if isinstance(test, terms.AllOf | terms.AnyOf) else words


def _existing(word: str, scope: Scope, article: str) -> str:
    if word in _BATTLERS:
        many = "one" if article == "a" else "none"
        return f"{many} of {OWNERS[_BATTLERS[word]]} spells is battling"
    such = "such a card" if article == "a" else "no such card"
    return f"there is {such}" if word == Ref.IT else f"there is {such} as {scope[word].words}"


def denial(test: Condition, scope: Scope) -> str:
    """The opposite of a condition, if a `not` or a `no` says just that."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, scope, times.within, negated=True)
        case terms.Compare(terms.Count(Cards() as cards), 1, None, None):
            return _there_is(cards, scope, None, True)
        case terms.Compare(terms.Count(Cards() as cards), int(least), None, None) if least > 1:
            return condition_words(terms.Compare(test.value, at_most=least - 1), scope)
        case terms.Exists(str(word)):
            return _existing(word, scope, "no")
        case terms.Exists(Cards(among=None) as cards):
            return _there_is(cards, scope, None, True)
        # `It does not have Faith` would leave out the case that there is no such card.
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if word in _ALWAYS_THERE:
            failing = _sole_test(attrs.evolve(cards, among=None), scope).opposite()
            return f"{cards_words(word, scope)} {failing.said()}"
    return ""


def source_words(
    by: Whose | None,
    through: Sequence[Source],
    using: Selector | None,
    scope: Scope,
    article: Article = Article.BARE,
    *,
    are_uses: bool = False,
) -> str:
    """Whose doing, by what means: `your opponent's events or card abilities`."""
    by = by if by in _ONE_PLAYER else None
    if tuple(through) == (Source.SPELL,) and using and not by:
        spells = (
            attrs.evolve(using, kind=(KindFilter.SPELL,)) if isinstance(using, Cards) else using
        )
        return cards_words(spells, scope, article)
    text = PLAYERS[by] if by else ""
    if through:
        plural = bool(by) or article is Article.BARE
        kinds = either((_USES if are_uses else _SOURCES)[source][plural] for source in through)
        text = spaced(by and OWNERS[by], kinds) if plural else indefinite(kinds)
    card = cards_words(using, scope, Article.A) if using else ""
    return f"{text} ({card})" if text and card else text or card


def uses_words(
    cards: Selector | None, through: Sequence[Source], scope: Scope, *, aimed: bool = False
) -> str:
    """Some events or specials: `events of level 0`, `your leader's specials`."""
    kinds = listed((_USES[source][1] for source in through or EFFECTS), "or")
    if cards is None or cards == EVERY_CARD:
        return kinds
    if isinstance(cards, str):
        return f"the {kinds} of {cards_words(cards, scope, aimed=aimed)}"
    if tuple(through) == (Source.EVENT,):
        return cards_words(attrs.evolve(cards, kind=(KindFilter.EVENT,)), scope, Article.BARE)
    return f"the {kinds} of {cards_words(cards, scope, Article.BARE)}"


def one_use(cards: Selector | None, through: Sequence[Source], scope: Scope) -> str:
    """`an event of level 0`, `a special of an Instrument card`."""
    kind = indefinite(either(_USES[source][0] for source in through or EFFECTS))
    if cards is None or cards == EVERY_CARD:
        return kind
    if isinstance(cards, Cards) and tuple(through) == (Source.EVENT,):
        return cards_words(attrs.evolve(cards, kind=(KindFilter.EVENT,)), scope, Article.A)
    return f"{kind} of {cards_words(cards, scope, Article.A)}"


def _happening(when: When, scope: Scope) -> Predicate:
    """What happens, said of the card that it happens to."""
    predicate, is_targeting = _OCCASIONS[when.event], when.event is Occasion.TARGETED
    through = when.through or (EFFECTS if is_targeting else ())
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
    return Predicate(predicate.verb, spaced(predicate.rest, f"this {within}"), perfect=True)


def when_words(
    when: When, scope: Scope, within: Span | None = None, *, negated: bool = False
) -> str:
    """A clause to follow `when`; or, `within` a span, to say that it has happened."""
    subject, predicate = _happening_parts(when, scope)
    predicate = _past(predicate, within) if within else predicate
    if isinstance(subject, Cards):
        article = Article.NO if negated else Article.A
        return f"{cards_words(subject, scope, article)} {predicate.said()}"
    predicate = predicate.opposite() if negated else predicate
    if isinstance(subject, Whose):
        return player_does(subject, predicate)
    return f"{subject} {predicate.said()}"


def own_act(when: When, scope: Scope) -> str:
    """`uses an event`, if a player is the subject of the happening."""
    subject, predicate = _happening_parts(when, scope)
    return predicate.said() if isinstance(subject, Whose) else ""


def _happening_parts(when: When, scope: Scope) -> tuple[Cards | Whose | str, Predicate]:
    """The subject, as cards, a player or words, and what is said of it."""
    cards = when.of or Cards()
    if isinstance(cards, Cards) and when.event in _OF_SPELLS:
        cards = attrs.evolve(cards, kind=(KindFilter.SPELL,))
    player = when.by if when.by in _ONE_PLAYER else None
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
        # A support is on the side of its host, whoever played it.
        case When(Occasion.PLACED, Cards(whose=side) as cards, None, (), None, None) if (
            side in _ONE_PLAYER and noun_of(cards, scope) == "support"
        ):
            placed = f"placed on {OWNERS[side]} side"
            return attrs.evolve(cards, whose=None), Predicate("be", placed)
        case When(Occasion.DAMAGED, by=None, through=(Source.SPELL,), using=str(spell)):
            return scope[spell].words, Predicate("deal", f"damage to {one}")
        case When(Occasion.SPARED, by=None, through=(), using=None):
            return f"a spell's damage to {one}", Predicate("be", "prevented")
        case When(Occasion.FETCHED) if cards in LEADERS:
            source = source_words(when.by, when.through or EFFECTS, when.using, scope, Article.A)
            owner = OWNERS[LEADERS[cards]]
            piles = zone_words([when.origin] if when.origin else [Zone.DECK, Zone.DISCARD])
            return source, Predicate("put", f"cards from {owner} {piles} into {owner} hand")
        case When(Occasion.TARGETED, origin=Zone() as zone):
            owner = OWNERS[LEADERS[cards]] if cards in LEADERS else f"{one}'s"
            return f"{owner} {zone_words([zone])}", _happening(when, scope)
    return cards if isinstance(cards, Cards) else one, _happening(when, scope)
