"""Adding mentions up to a deck. Every reader ends here, with the rules on counts and leaders."""

from collections.abc import Iterable, Sequence
from unicodedata import normalize

import attrs

from cardkit.core.errors import PROBLEM_LIMIT, SUGGESTION_LIMIT
from cardkit.core.messages import joined, msg, one_of
from cardkit.core.report import Problem
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Names, is_group_name, is_vague, name_error
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import (
    NOWHERE,
    Fault,
    Mention,
    Section,
    SourceLine,
    Statement,
    bad_line,
)

MAX_COPIES = 999
WHOLE_LINEUP = 4
WHOLE_DECK = 40


def mention_of(
    card: Card | str, copies: int, names: Names, line: SourceLine = NOWHERE
) -> Statement:
    """A mention of a card, or of whatever a name or an id means."""
    if isinstance(card, Card):
        return Mention(line, (card,), copies, card.id)
    text = normalize("NFKC", card).strip()
    try:
        return Mention(line, names.find(text), copies, text)
    except CardNameError as error:
        return Fault(line, error.problem())


def collect(
    statements: Iterable[Statement], names: Names, suggestions: int = SUGGESTION_LIMIT
) -> tuple[list[Character], dict[DeckCard, int], list[Fault]]:
    """The characters with the leader first, the other cards, and every fault.

    An unknown name gets suggestions only while there are fewer faults than `suggestions`.
    """
    lineup: list[Mention] = []
    cards: dict[DeckCard, int] = {}
    faults: list[Fault] = []
    for item in statements:
        if not isinstance(item, Mention):
            if isinstance(item, Fault):
                faults.append(item)
        elif len(item.found) != 1:
            error = name_error(item.name, item.found, names if len(faults) < suggestions else None)
            problem = error.problem()
            if item.advice:
                advised = msg("{message} ({note})", message=error.wording, note=item.advice)
                problem = attrs.evolve(problem, message=advised)
            faults.append(Fault(item.line, problem))
        elif not 0 < (copies := item.copies) <= MAX_COPIES:
            faults.append(_bad_count(item, copies))
        elif not isinstance(card := item.found[0], DeckCard):
            lineup.append(item)
        elif item.section is Section.LEADER:
            message = msg("{card} cannot lead: it is not a character", card=card)
            faults.append(bad_line(item.line, message, card))
        else:
            cards[card] = total = cards.get(card, 0) + copies
            if total - copies <= MAX_COPIES < total:
                faults.append(_bad_count(item, total))
    characters, lineup_faults = _characters(without_repeated_leader(lineup), names)
    return characters, cards, faults + lineup_faults


def collect_or_raise(
    statements: Iterable[Statement], names: Names
) -> tuple[list[Character], dict[DeckCard, int]]:
    """The characters and the cards, or `DecklistError` with every cause."""
    characters, cards, faults = collect(statements, names)
    if faults:
        raise DecklistError(problems_of(faults))
    return characters, cards


def problems_of(faults: Iterable[Fault]) -> list[Problem]:
    """The problems by line, up to the limit. One that several lines share has the first of them."""
    firsts: dict[int, Fault] = {}
    for fault in sorted(faults, key=lambda fault: fault.line.number or 0):
        firsts.setdefault(id(fault.problem), fault)
    kept = list(firsts.values())[:PROBLEM_LIMIT]
    problems = [attrs.evolve(fault.problem, line=fault.line.number) for fault in kept]
    if len(problems) == PROBLEM_LIMIT:
        message = msg("reading stopped here, after {limit:,} problems", limit=PROBLEM_LIMIT)
        problems.append(Problem("bad-file", message, line=problems[-1].line))
    return problems


def is_whole(lineup: Sequence[Mention]) -> bool:
    """Whether these characters make a lineup of the usual size."""
    return copies_in(without_repeated_leader(lineup)) == WHOLE_LINEUP


def without_repeated_leader(lineup: Sequence[Mention]) -> Sequence[Mention]:
    """`Leader: Alice` beside a whole lineup chooses the leader, and adds no level."""
    extra = copies_in(lineup) - WHOLE_LINEUP
    leader = leader_of(lineup) if extra > 0 else None
    if not (leader and leader.found and (leader.section, leader.copies) == (Section.LEADER, extra)):
        return lineup
    others = [mention for mention in lineup if mention is not leader]
    for index, mention in enumerate(others):
        is_hers = mention.found == leader.found or is_group_name(leader.found[0], mention.name)
        is_same = mention.section is not Section.SUPPORT and leader.count in (None, mention.copies)
        if is_hers and is_same:
            others[index] = attrs.evolve(mention, count=mention.copies - leader.copies)
            return [leader, *others]
    return lineup


def copies_in(mentions: Iterable[Mention]) -> int:
    """The copies or the levels of some mentions, added up."""
    return sum([mention.copies for mention in mentions])


def leader_of(lineup: Sequence[Mention]) -> Mention | None:
    """The character who is marked as the leader, or else the first not marked as support."""
    able = [mention for mention in lineup if mention.section is Section.LEADER]
    able = able or [mention for mention in lineup if mention.section is not Section.SUPPORT]
    return able[0] if able else None


def _characters(lineup: Sequence[Mention], names: Names) -> tuple[list[Character], list[Fault]]:
    """A card for each level, with the leader's first."""
    if (leader := leader_of(lineup)) is None:
        message = msg("every character is marked as support; mark one as the leader")
        return [], [bad_line(mention.line, message) for mention in lineup[:1]]
    faults = [_vague_leader(leader, names)] if is_vague(leader.found[0], leader.name) else []
    characters: list[Character] = []
    for mention in [leader, *[mention for mention in lineup if mention is not leader]]:
        card = mention.found[0]
        assert isinstance(card, Character)
        characters += [card] * mention.copies
        if mention.section is Section.LEADER and mention.found != leader.found:
            message = msg(
                "a second leader: {card} is already marked; keep one mark", card=leader.found[0]
            )
            faults.append(bad_line(mention.line, message, *leader.found, card))
        if len(characters) > MAX_COPIES:
            message = msg(
                "there are over {limit} character cards; a deck has {whole}",
                limit=MAX_COPIES,
                whole=WHOLE_LINEUP,
            )
            return [], [*faults, bad_line(mention.line, message, card)]
    return characters, faults


def _vague_leader(leader: Mention, names: Names) -> Fault:
    group = names.group(leader.name) or leader.found
    choices = one_of(joined([card.id, card], " ") for card in group)
    message = msg(
        "{name} does not say who leads; name {cards}", name=quoted(leader.name), cards=choices
    )
    return Fault(leader.line, Problem("ambiguous-card", message, tuple(c.id for c in group)))


def _bad_count(mention: Mention, copies: int) -> Fault:
    message = msg(
        "{copies} of {card} is not a count; use 1 to {most}",
        copies=copies,
        card=mention.found[0],
        most=MAX_COPIES,
    )
    return bad_line(mention.line, message, *mention.found)
