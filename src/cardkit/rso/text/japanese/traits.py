"""What a table of cards asks of each card."""

from collections.abc import Iterable, Iterator

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import (
    Cards,
    Condition,
    Keyword,
    KindFilter,
    Measure,
    Ref,
    Selector,
    Whose,
    Zone,
)
from cardkit.rso.cards.terms import DESIGNATIONS_JA, TAGS_JA
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.amounts import (
    Bounds,
    figure,
    is_fixed,
    is_plain,
    measure,
    unit_of,
    within,
)
from cardkit.rso.text.japanese.grammar import (
    ADJECTIVE,
    ARU,
    COPULA,
    TE_IRU,
    TSU,
    Clause,
    either,
    named,
)
from cardkit.rso.text.japanese.happenings import has_happened, one_player
from cardkit.rso.text.japanese.scope import Mention, Scope, noun_of
from cardkit.rso.text.japanese.words import (
    KEYWORDS,
    KINDS,
    PLAYERS,
    SPELL_TYPES,
    STATUSES,
    SUPPORT_TYPES,
)


@attrs.frozen
class Trait:
    """One test of a card, to stand before its noun or to be said of it."""

    clause: Clause
    particle: str = "が"
    """What joins a card to the clause."""
    is_identity: bool = False
    """Whether it says what the card is. Before a noun, its opposite is then `以外の`."""

    def of(self, card: str) -> Clause:
        """The test as a statement about a card."""
        return self.clause.after(card + self.particle)

    def opposite(self) -> "Trait":
        """Its negation."""
        return attrs.evolve(self, clause=self.clause.opposite())

    @property
    def modifier(self) -> Clause:
        """The form to stand before a noun."""
        if not self.is_identity:
            return self.clause
        stem = self.clause.stem
        return Clause(f"{stem}以外", COPULA) if self.clause.negated else Clause(f"{stem}で", ARU)


def designation(word: str) -> str:
    """A designation in its brackets. A fan-made one stays as it was written."""
    return named(DESIGNATIONS_JA.get(word, word))


def tag(word: str) -> str:
    """A tag in its brackets. A fan-made one stays as it was written."""
    return named(TAGS_JA.get(word, word))


def names(scope: Scope, words: Iterable[str]) -> str:
    """Any of some cards or characters."""
    return either(map(scope.name, words))


def _being(words: str) -> Trait:
    return Trait(Clause(words, COPULA), is_identity=True)


def _having(words: str) -> Trait:
    return Trait(Clause(f"{words}を持", TSU))


def _including(field: str, *options: str) -> Trait:
    # Under negation, `aまたはb` could be read as `not both`.
    neither = f"{field}に{'も'.join(options)}も含まれ" if len(options) > 1 else None
    return Trait(Clause(f"{field}に{either(options)}が含まれ", TE_IRU, negative_stem=neither), "の")


def all_traits(scope: Scope, cards: Cards) -> list[Trait]:
    """The traits, with those that a noun phrase says by its noun, its owner and its place."""
    found = [_being(names(scope, words)) for words in (cards.id, cards.character) if words]
    if cards.kind:
        found.append(_being(either(KINDS[kind] for kind in cards.kind)))
    if cards.status:
        found.append(Trait(Clause(STATUSES[cards.status], COPULA)))
    if owner := one_player(cards.whose, f"の{noun_of(scope.kind_of(cards))}"):
        found.append(_being(owner))
    if cards.on:
        found.append(Trait(Clause(f"{scope.cards(cards.on)}に配置され", TE_IRU)))
    return [*found, *traits(scope, cards)]


def traits(scope: Scope, cards: Cards) -> list[Trait]:
    """The tests that stand before the noun."""
    standing, printed = list(_standing(scope, cards)), list(_printed(scope, cards))
    # A bound runs on into `使用条件を満たしている`, which saves a pause before the noun.
    is_bound_first = cards.playable_by and printed and printed[-1].clause.ending is COPULA
    found = [
        *(printed + standing if is_bound_first else standing + printed),
        *_likenesses(scope, cards),
        *_situation(scope, cards),
    ]
    if cards.owner:
        found.append(Trait(Clause(f"{PLAYERS[cards.owner]}が持ち主", COPULA), "について、"))
    return found


def _printed(scope: Scope, c: Cards) -> Iterator[Trait]:
    if c.requires:
        yield _including("使用条件", *map(scope.name, c.requires))
    if c.designation:
        yield _including("属性", *map(designation, c.designation))
    for stat, bounds in ((Measure.LEVEL, c.level), (Measure.COST, c.cost)):
        if bounds:
            yield _measuring(scope, c, terms.Stat(stat, Ref.EACH), bounds)
    if c.spell_type:
        yield _having(either(SPELL_TYPES[each] for each in c.spell_type))
    if set(c.support_type) == {SupportType.LEADER, SupportType.SPELL}:
        yield _having(SUPPORT_TYPES[SupportType.SCENE]).opposite()
    elif c.support_type:
        yield _having(either(SUPPORT_TYPES[each] for each in c.support_type))
    if c.tag:
        yield _having(either(map(tag, c.tag)))
    if c.tagged:
        yield _having("サポート属性")
    if set(c.keyword) == set(Keyword):
        yield _having("基本能力")
    elif c.keyword:
        yield _having(either(f"「{KEYWORDS[word]}」" for word in c.keyword))


def _likenesses(scope: Scope, c: Cards) -> Iterator[Trait]:
    if c.named_like:
        yield Trait(Clause(f"{scope.cards(c.named_like)}と同名", COPULA))
    if c.requires_like:
        like = scope.cards(c.requires_like)
        is_character = scope.kind_of(c.requires_like) is KindFilter.LEADER
        yield _including("使用条件", like if is_character else f"{like}の使用条件と同じキャラ")
    if c.designation_like:
        shared = f"{scope.cards(c.designation_like)}と同じ属性を"
        yield Trait(Clause(f"{shared}持", TSU, negative_stem=f"{shared}1つも持"))


def _standing(scope: Scope, c: Cards) -> Iterator[Trait]:
    """What the card has done, and whether its requirements are met."""
    if c.did:
        yield Trait(has_happened(scope, c.did, c.within, is_trait=True))
    if c.playable_by is Whose.OPPONENT:
        yield Trait(Clause("相手が使用条件を満たし", TE_IRU), "について")
    elif c.playable_by:
        yield Trait(Clause("使用条件を満たし", TE_IRU))


def _situation(scope: Scope, c: Cards) -> Iterator[Trait]:
    if c.timely:
        yield Trait(Clause("使用タイミングを満たし", TE_IRU))
    if c.carrying:
        yield Trait(
            Clause(f"{supports(scope, c.carrying)}が配置され", TE_IRU), f"に{pause(c.carrying)}"
        )
    if c.where:
        yield _such_that(scope, c, c.where)
    if c.either:
        options = "、または".join(map(scope.cards, c.either))
        yield _being(f"〔{options}〕のいずれか")
    if c.zone == (Zone.LINEUP,) and c.unless == Cards(named_like=Ref.YOU):
        yield _being("リーダー").opposite()
    elif c.unless:
        yield _sole_trait(scope, c.unless).opposite()


def pause(cards: Selector) -> str:
    """A comma to stand between a place's に and cards whose words start with `使用条件に`."""
    return "、" if isinstance(cards, Cards) and cards.requires else ""


def supports(scope: Scope, cards: Selector) -> str:
    """Cards that can only be supports, though their table does not say so."""
    if isinstance(cards, Cards) and not cards.kind:
        cards = attrs.evolve(cards, kind=(KindFilter.SUPPORT,))
    return scope.cards(cards)


def _sole_trait(scope: Scope, cards: Selector) -> Trait:
    """Being one of some cards, as a single test."""
    if isinstance(cards, Cards) and not (cards.among or cards.zone):
        found = all_traits(scope, cards)
        if len(found) == 1:
            return found[0]
    words = scope.cards(cards)
    return _being(words if isinstance(cards, str) else f"〔{words}〕")


def _itself(scope: Scope, cards: Cards) -> Mention:
    return Mention("そのカード自身", scope.kind_of(cards))


def _measuring(scope: Scope, cards: Cards, stat: terms.Stat, bounds: Bounds) -> Trait:
    unit = unit_of(stat.stat)
    match bounds:
        # An amount that is spelt out would make the phrase too long to follow.
        case terms.Range(None, most, None) if most and not is_plain(bounds) and is_fixed(most):
            words = f"{figure(scope, most)}{unit}以下"
        case _:
            with scope.about(_itself(scope, cards)):
                words = within(scope, bounds, unit)
    return Trait(Clause(f"{measure(stat, scope.kind_of(cards))}が{words}", COPULA), "の")


def _such_that(scope: Scope, cards: Cards, test: Condition) -> Trait:
    match test:
        case terms.Compare(terms.Stat(Measure.CHARACTERS, Ref.EACH), int(least), None, None):
            return Trait(Clause(f"使用条件にキャラが{least}人以上含まれ", TE_IRU), "の")
        case terms.Compare(terms.Stat(Measure.CHARACTERS, Ref.EACH), None, int(most), None):
            return Trait(Clause(f"使用条件に含まれているキャラが{most}人以下", COPULA), "の")
        case terms.Compare(value=terms.Stat(of=Ref.EACH) as stat):
            return _measuring(scope, cards, stat, test)
        case terms.Compare(
            terms.Sum((terms.Stat() as more,), (terms.Stat() as less,), 1, None, None),
            1,
            None,
            None,
        ) if more.of == less.of == Ref.EACH:
            kind = scope.kind_of(cards)
            return Trait(
                Clause(f"{measure(more, kind)}が{measure(less, kind)}より高", ADJECTIVE), "の"
            )
    with scope.about(_itself(scope, cards)):
        return Trait(scope.condition(test), "について、")
