"""English noun phrases for cards: where they are, what they are like, and how many."""

from collections.abc import Iterator

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Cards,
    Condition,
    Keyword,
    KindFilter,
    Measure,
    Occasion,
    Ref,
    Selector,
    Span,
    Status,
    When,
    Whose,
    Zone,
)
from cardkit.rso.text.english.grammar import (
    Predicate,
    Tense,
    either,
    having,
    indefinite,
    listed,
    spaced,
)
from cardkit.rso.text.english.nouns import (
    KEYWORDS,
    Article,
    head_noun,
    is_out_of_play,
    is_plural,
    marked,
    noun_of,
    pile_words,
    pronoun,
    supports,
    zone_words,
)
from cardkit.rso.text.english.numbers import (
    card_count,
    how_many,
    number_words,
    range_words,
    stat_name,
)
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import ANY_NUMBER, BATTLERS, LEADERS, ONE_PLAYER

_SHARES = {Article.A: "one of", Article.NO: "none of", Article.EACH: "each of"}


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
        words = pronoun(cards, scope) if cards == scope.topic else scope[cards].words
        return marked(words, _is_marked(cards, scope, aimed))
    if cards == scope.topic and article is Article.ALL:
        return marked("them all", aimed)
    if cards.among == Ref.SEEN and isinstance(pile := scope.topic, Cards) and is_out_of_play(pile):
        cards, aimed = attrs.evolve(cards, among=None, zone=pile.zone, whose=pile.whose), False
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
    place = (
        f"{at} {pile_words(cards, scope, article, aimed)}" if at and is_out_of_play(cards) else ""
    )
    if in_play and not (cards.zone or cards.on or cards.status or cards.did):
        place = "in play"
    return marked(
        _described(cards, scope, article, place), aimed and set(cards.zone) <= {Zone.PLAY}
    )


def subject_words(
    cards: Selector, scope: Scope, article: Article = Article.ALL, *, aimed: bool = False
) -> str:
    """A noun phrase to stand before a verb."""
    if cards == scope.topic:
        return marked(pronoun(cards, scope, as_subject=True), _is_marked(cards, scope, aimed))
    return cards_words(cards, scope.about(None), article, aimed=aimed)


def _is_marked(cards: Selector, scope: Scope, aimed: bool) -> bool:
    if isinstance(cards, Cards):
        return aimed
    return scope[cards].is_picked or (aimed and scope[cards].is_target)


def counted_words(cards: Selector, scope: Scope) -> str:
    """The plural that follows `the number of` or a numeral."""
    is_lineup = isinstance(cards, Cards) and Zone.LINEUP in cards.zone
    return spaced(
        "different" if is_lineup else "", cards_words(cards, scope, Article.BARE, in_play=True)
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
    else:
        end, many = ("top", cards.top) if cards.bottom is None else ("bottom", cards.bottom)
        whose = "each player's" if cards.whose is Whose.EITHER else scope.owner(cards.whose)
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
    return _SHARES.get(article, article.value)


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
    """In the order: `one of your`, `active spells`, `with Faith`, `in play`, `that carry…`."""
    plural = article in (Article.ALL, Article.BARE)
    plural = plural if cards.choose is None else is_plural(cards, scope)
    adjectives, cards = _adjectives(cards, scope)
    is_owned = cards.whose in ONE_PLAYER and not is_out_of_play(cards)
    if is_owned and is_on_a_side(cards, scope):
        is_owned, place = False, f"on {scope.owner(cards.whose)} side"
    is_share = article in (Article.A, Article.NO)
    if is_owned and scope.is_third_person and cards.choose is None and not is_share:
        head = spaced(scope.owner(cards.whose), *adjectives, head_noun(cards, scope, plural))
    elif is_owned:
        share, owner = share_words(cards, scope, article), scope.owner(cards.whose)
        head = spaced(share, owner, *adjectives, head_noun(cards, scope, True))
    else:
        noun = spaced(*adjectives, head_noun(cards, scope, plural))
        if cards.choose is not None:
            head = f"{_quantity(cards, scope)} {noun}"
        else:
            head = indefinite(noun) if article is Article.A else spaced(article.value, noun)
    tests = list(_tests(attrs.evolve(cards, unless=None, on=None), scope))
    names = [test.brief for test in tests if test.brief and (cards.id or cards.character)]
    briefs = [test.brief for test in tests if test.brief and test.brief not in names]
    briefs += ["with different names"] if cards.different else []
    host = f"on {cards_words(cards.on, scope, Article.A)}" if cards.on else ""
    exception = sole_test(cards.unless, scope).opposite() if cards.unless else None
    clauses = " and ".join(t.relative(plural) for t in (*tests, exception) if t and not t.brief)
    excepted = exception.brief if exception else ""
    # A pile that cards are taken from stands last, next to where they go.
    if place.startswith(("from", "at random")):
        return spaced(head, *names, *briefs, host, excepted, clauses, place)
    return spaced(head, *names, host, place, *briefs, excepted, clauses)


def _adjectives(cards: Cards, scope: Scope) -> tuple[list[str], Cards]:
    """`other`, `level 1`, `non-Incident`, and the cards without the tests that these say."""
    words = []
    match cards.unless:
        case Ref.THIS | Ref.IT:
            words, cards = ["other"], attrs.evolve(cards, unless=None)
        case Cards(tag=(tag,)) as barred if barred == Cards(tag=(tag,)):
            words = ["tagged"] if cards.tagged else []
            words, cards = [*words, f"non-{tag}"], attrs.evolve(cards, unless=None, tagged=False)
        case barred if barred == Cards(tagged=True):
            words, cards = ["untagged"], attrs.evolve(cards, unless=None)
    if cards.level and isinstance(cards.level.exactly, int):
        words.append(f"level {cards.level.exactly}")
        cards = attrs.evolve(cards, level=None)
    return words, cards


def is_on_a_side(cards: Cards, scope: Scope) -> bool:
    """Whether they may be supports, of which `your` would seem to mean those that you own."""
    return not cards.zone and noun_of(cards, scope) in ("support", "card")


def has_clause(cards: Cards, scope: Scope) -> bool:
    """Whether the phrase for some cards ends in a relative clause."""
    return not all(test.brief for test in _tests(cards, scope))


def all_tests(cards: Cards, scope: Scope) -> list[Predicate]:
    """The tests, with those that a noun phrase puts into its noun."""
    owner = "yours" if scope.is_you(cards.whose) else scope.owner(cards.whose)
    tests = [Predicate("be", owner)] if cards.whose in ONE_PLAYER else []
    tests += _tests(cards, scope)
    if cards.kind or cards.spell_type or cards.support_type or cards.tag:
        noun = head_noun(cards, scope, False)
        return [Predicate("be", indefinite(noun)), *tests]
    if cards.status:
        if cards.status is Status.BATTLING and scope.is_phase_over:
            return [Predicate("battle", tense=Tense.PAST), *tests]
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
        name = "the same name" if c.named_like == scope.topic else f"the same name as {model}"
        yield Predicate("have", name, f"with {name}", brief)
    if c.designation_like:
        yield Predicate("share", f"a designation with {one(c.designation_like)}")
    if c.on:
        yield Predicate("be", f"on {one(c.on)}")
    if c.carrying:
        yield Predicate("carry", one(supports(c.carrying)))
    if c.owner:
        is_named = c.owner is c.whose is Whose.OPPONENT
        clause = "they own" if is_named else scope.does(c.owner, Predicate("own"))
        owned = f"owned by {scope.player(c.owner)}"
        brief = clause if scope.is_you(c.owner) else ""
        yield Predicate("be", owned, brief, whose=f"that {clause}")
    if c.timely:
        yield Predicate("be", "usable in this phase")
    if c.either:
        yield Predicate("be", f"either {either(map(one, c.either))}")
    if c.did:
        yield scope.describers.past_happening(c.did, c.within, scope)
    if c.where:
        yield _such_that(c.where, scope)
    if c.playable_by:
        is_named = c.playable_by is Whose.YOU and scope.is_third_person
        meets = "they meet" if is_named else scope.does(c.playable_by, Predicate("meet"))
        clause = f"whose requirements {meets}"
        yield Predicate("be", f"playable at {scope.owner(c.playable_by)} levels", whose=clause)
    if c.unless:
        yield sole_test(c.unless, scope).opposite()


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
        return Predicate("require", words)
    if like in BATTLERS:
        return Predicate("share", f"a required character with {words}")
    is_lineup = isinstance(like, Cards) and like.zone == (Zone.LINEUP,)
    return Predicate("require", words if is_lineup else f"a character of {words}")


def sole_test(cards: Selector, scope: Scope) -> Predicate:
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
            return Predicate("require", f"{how_many(test, scope)} {noun}")
        case terms.Compare(value=terms.Stat(of=Ref.EACH) as stat):
            return _measuring(stat_name(stat), test, scope)
        case terms.Compare(
            terms.Sum((terms.Stat(of=Ref.EACH) as more,), (terms.Stat(of=Ref.EACH) as less,), 1),
            1, None, None,
        ):  # fmt: skip
            return having(f"more {stat_name(more)} than {stat_name(less)}")
    return Predicate("be", f"such that {scope.describers.condition(test, scope)}")
