"""Whether a deck can meet what a card needs: a leader, a designation, a host or a partner."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from operator import attrgetter

from cardkit.core.messages import all_of, msg, plural, term
from cardkit.core.text import Text
from cardkit.rso.cards.card import Card, Character, DeckCard, Needs, Spell, Support
from cardkit.rso.cards.pool import name_of
from cardkit.rso.cards.reliances import CardFilter, Reliance
from cardkit.rso.cards.terms import character_name, designation_name, tag_name
from cardkit.rso.decks import reliance_words
from cardkit.rso.decks.lineup import borrowable, leader_level, levels_of, unplayable
from cardkit.rso.kinds import SupportType

Characters = Sequence[Character]
Copies = Mapping[DeckCard, int]

_copies_designations: Callable[[Card], bool] = attrgetter("copies_designations")


class Prerequisite:
    """One of the things that a card needs."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        """Whether a deck can give this to the card."""
        raise NotImplementedError

    def may_be_lent(self, characters: Characters, cards: Copies) -> bool:
        """Whether the opposing leader could give it instead."""
        return False


class Partner(Prerequisite):
    """A prerequisite that other cards meet, so adding them to the deck is enough."""

    def __init__(self, text: Text, fits: Callable[[DeckCard], bool], copies: int = 1) -> None:
        super().__init__(text)
        self.fits = fits
        self.copies = copies

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        missing = self.copies
        for other in filter(self.fits, cards):
            if other.id != card.id and _is_usable(other, characters):
                missing -= cards[other] if missing > 1 and _stacks(other, characters) else 1
                if missing <= 0:
                    return True
        return False


class _OpposingTag(Partner):
    """Supports with a tag on the opponent's field, where another support may grant the tag."""

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        tag = card.needs and card.needs.tag
        supports = [c for c in cards if isinstance(c, Support) and _is_usable(c, characters)]
        return super().is_met(card, characters, cards) or (
            any(support.grants_tag == tag for support in supports)
            and any(support.support_type is SupportType.SPELL for support in supports)
        )


class _Leader(Prerequisite):
    def __init__(self, text: Text, fits: Callable[[Character], bool]) -> None:
        super().__init__(text)
        self.fits = fits

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        return _may_lead(characters, self.fits)


class _Designation(_Leader):
    def may_be_lent(self, characters: Characters, cards: Copies) -> bool:
        return any(map(_copies_designations, cards)) or _may_lead(characters, _copies_designations)


class _LeaderLevel(Prerequisite):
    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        return leader_level(characters) == (card.needs and card.needs.leader_level)


class _Level(Prerequisite):
    """The leader, or else another character of the lineup, has one of some levels."""

    def __init__(self, levels: tuple[int, ...], *, of_leader: bool) -> None:
        super().__init__(reliance_words.level_words(levels, of_leader=of_leader))
        self.levels = levels
        self.of_leader = of_leader

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        return any(
            level in self.levels and (who == characters[0].character) == self.of_leader
            for who, level in levels_of(characters).items()
        )


class _Filtered(Partner):
    """Another card that passes a filter. The filter may name the leader, or ask for her cards."""

    def __init__(self, wanted: CardFilter) -> None:
        super().__init__(reliance_words.filter_words(wanted), _test_of(wanted))
        self.wanted = wanted

    def is_met(self, card: DeckCard, characters: Characters, cards: Copies) -> bool:
        if self.wanted.of_leader:
            who = characters[0].character if characters else None
            cards = {c: n for c, n in cards.items() if who in c.requires and self.fits(c)}
        ids = self.wanted.ids
        is_the_leader = bool(ids) and _may_lead(characters, lambda leader: leader.id in ids)
        return is_the_leader or super().is_met(card, characters, cards)


def unmet_prerequisites(
    card: DeckCard, characters: Characters, cards: Copies
) -> list[Prerequisite]:
    """The prerequisites of a card that a deck does not meet. One that may be lent comes last."""
    ways = _unmet_ways(card, characters, cards)
    return ways[0] if ways else []


def missing_partners(card: DeckCard, characters: Characters, cards: Copies) -> list[Partner]:
    """The partners that a deck lacks for a card, in each way that asks no more of the lineup."""
    found: list[Partner] = []
    for way in _unmet_ways(card, characters, cards):
        partners = [each for each in way if isinstance(each, Partner)]
        found += partners if partners == way else []
    return found


def _unmet_ways(card: DeckCard, characters: Characters, cards: Copies) -> list[list[Prerequisite]]:
    """What the deck lacks, for each way to make the card useful. If it is useful, there is none."""
    if card.needs and (unmet := _unmet(_prerequisites(card.needs), card, characters, cards)):
        return [unmet]
    ways = []
    for reliance in card.relies_on:
        if not (unmet := _unmet(_relied_on(reliance), card, characters, cards)):
            return []
        ways.append(unmet)
    return ways


def _unmet(
    needed: Sequence[Prerequisite], card: DeckCard, characters: Characters, cards: Copies
) -> list[Prerequisite]:
    return [p for p in needed if not p.is_met(card, characters, cards)]


def has_leader(card: DeckCard, characters: Characters) -> bool:
    """Whether the lineup gives the card all that it needs of its leader."""
    needed = _prerequisites(card.needs) if card.needs else ()
    return all(isinstance(p, Partner) or p.is_met(card, characters, {}) for p in needed)


def describe_needs(needs: Needs) -> Text:
    """All that a card needs, in words."""
    parts = [prerequisite.text for prerequisite in _of_the_leader(needs)]
    if needs.no_designation:
        designation = designation_name(needs.no_designation)
        parts.append(msg("a leader who is not {designation}", designation=designation))
    parts += [partner.text for partner in _partners(needs)]
    return all_of(parts or [term("needs", "nothing")])


def is_leader(needs: Needs, leader: Character) -> bool:
    """Whether this is the leader whom the card names, if it names one."""
    return needs.leader in (None, leader.character, leader.id)


def is_host(needs: Needs, spell: DeckCard, level: int) -> bool:
    """Whether a support may go on a spell of this required level."""
    return (needs.host is None or needs.host in spell.requires) and level >= (needs.host_level or 0)


@lru_cache(1024)
def _prerequisites(needs: Needs) -> tuple[Prerequisite, ...]:
    """Compile a card's needs into tests, with the designation last."""
    found = (*_of_the_leader(needs), *_partners(needs))
    return tuple(sorted(found, key=lambda prerequisite: isinstance(prerequisite, _Designation)))


@lru_cache(1024)
def _relied_on(reliance: Reliance) -> tuple[Prerequisite, ...]:
    """Compile one of a card's reliances into tests, those of the lineup first."""
    found: list[Prerequisite] = []
    if names := set(reliance.leaders):
        text = reliance_words.leader_words(reliance.leaders)
        found.append(_Leader(text, lambda card: card.character in names or card.id in names))
    if reliance.leader_levels:
        found.append(_Level(reliance.leader_levels, of_leader=True))
    if reliance.teammate_levels:
        found.append(_Level(reliance.teammate_levels, of_leader=False))
    if reliance.designations:
        found.append(_designation(reliance.designations))
    return (*found, *map(_Filtered, reliance.cards))


def _designation(wanted: tuple[str, ...]) -> _Designation:
    text = reliance_words.designation_words(wanted)
    words = set(wanted)
    return _Designation(text, lambda card: not words.isdisjoint(card.designations))


def _test_of(wanted: CardFilter) -> Callable[[DeckCard], bool]:
    """Compile a filter into a test that looks only at what the filter asks for."""
    tests: list[Callable[[DeckCard], bool]] = []
    if wanted.ids:
        tests.append(lambda card: card.id in wanted.ids)
    if tags := set(wanted.tags):
        tests.append(lambda card: not tags.isdisjoint(card.tags))
    if required := set(wanted.requires):
        tests.append(lambda card: not required.isdisjoint(card.requires))
    if wanted.team:
        tests.append(lambda card: len(card.requires) > 1)
    if wanted.spell_types:
        tests.append(lambda card: isinstance(card, Spell) and card.spell_type in wanted.spell_types)
    if types := wanted.support_types:
        tests.append(lambda card: isinstance(card, Support) and card.support_type in types)
    if wanted.kinds:
        tests.append(lambda card: card.kind in wanted.kinds)
    if wanted.min_level:
        tests.append(lambda card: card.level >= wanted.min_level)
    if (most := wanted.max_level) is not None:
        tests.append(lambda card: card.level <= most)
    return reduce(_both, tests) if tests else lambda _: True


def _both(
    first: Callable[[DeckCard], bool], second: Callable[[DeckCard], bool]
) -> Callable[[DeckCard], bool]:
    return lambda card: first(card) and second(card)


def _of_the_leader(needs: Needs) -> Iterator[Prerequisite]:
    if needs.leader:
        text = reliance_words.leader_words([needs.leader])
        yield _Leader(text, lambda card: is_leader(needs, card))
    if needs.leader_level:
        yield _LeaderLevel(msg("a leader of level {level} exactly", level=needs.leader_level))
    if needs.designations:
        yield _designation(needs.designations)


def _partners(needs: Needs) -> Iterator[Partner]:
    text: Text
    if needs.host or needs.host_level:
        yield Partner(
            _host_text(needs),
            lambda card: isinstance(card, Spell) and is_host(needs, card, card.level),
        )
    if who := needs.spell_of:
        text = msg("a spell that requires {who}", who=character_name(who))
        yield Partner(text, lambda card: who in card.requires and isinstance(card, Spell))
    for id in needs.partners:
        yield Partner(msg("{card} on the leader", card=name_of(id)), _has_id(id))
    if needs.tag:
        text = _tagged_text(tag_name(needs.tag), needs.tagged, needs.opposing)
        partner = _OpposingTag if needs.opposing else Partner
        yield partner(text, lambda card: needs.tag in card.tags, needs.tagged)
    if needs.scene:
        text = msg("a scene of your own")
        yield Partner(text, lambda card: _is_a(SupportType.SCENE, card))


def _host_text(needs: Needs) -> Text:
    if not needs.host:
        return msg("a spell of level {level} or more to go on", level=needs.host_level or 0)
    who = character_name(needs.host)
    if not needs.host_level:
        return msg("a spell that requires {who} to go on", who=who)
    return msg(
        "a spell of level {level} or more that requires {who} to go on",
        level=needs.host_level,
        who=who,
    )


def _tagged_text(tag: Text, count: int, is_opposing: bool) -> Text:
    if is_opposing:
        return plural(
            "{count} {tag} on the opponent's field",
            "{count} {tag}s on the opponent's field",
            count,
            tag=tag,
        )
    return plural("{count} {tag} on the leader", "{count} {tag}s on the leader", count, tag=tag)


def _may_lead(characters: Characters, fits: Callable[[Character], bool]) -> bool:
    """Whether a character who fits can come to lead this lineup."""
    if not characters:
        return False
    leader = characters[0]
    if leader.changes_leader:
        return any(fits(card) for card in characters if card.character == leader.character)
    return fits(leader)


def _has_id(id: str) -> Callable[[DeckCard], bool]:
    return lambda card: card.id == id


def _is_a(support_type: SupportType, card: DeckCard) -> bool:
    return isinstance(card, Support) and card.support_type is support_type


def _is_usable(card: DeckCard, characters: Characters) -> bool:
    if unplayable(levels_of(characters), (card,)) and not borrowable(characters, (card,)):
        return False
    return not card.needs or card.needs.to_battle or has_leader(card, characters)


def _stacks(card: DeckCard, characters: Characters) -> bool:
    """Whether several copies can be in play together."""
    carried = bool(characters) and characters[0].stacks in card.tags
    return carried or not _is_a(SupportType.LEADER, card)
