"""Noun phrases for cards: where they are, what they are like, and how many."""

import attrs

from cardkit.rso.abilities.terms import Cards, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.amounts import figure, whole_piles
from cardkit.rso.text.japanese.grammar import aside, chained, either
from cardkit.rso.text.japanese.happenings import one_player
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.traits import Trait, all_traits, names, tag, traits
from cardkit.rso.text.japanese.words import ALL_PLAYERS, KINDS, PLAYERS, STATUSES, ZONES

_ANY_NUMBER = 99
_ON_THE_TABLE = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT, Ref.YOUR_SPELL, Ref.THEIR_SPELL)


def target(words: str, is_target: bool) -> str:
    """Words in the brackets that stand for the red print of a target."""
    return f"【{words}】" if is_target else words


def is_one(scope: Scope, cards: Selector) -> bool:
    """Whether there is one card at most."""
    if isinstance(cards, str):
        return scope.mention(cards).is_one
    if cards.choose is not None:
        return (cards.choose if cards.up_to is None else cards.up_to) == 1
    if cards.among:
        return is_one(scope, cards.among)
    return 1 in (cards.top, cards.bottom) and cards.whose is not Whose.EITHER


def phrase(scope: Scope, cards: Selector, *, every: bool = False, aims: bool = False) -> str:
    """Any of some cards or, with `every`, all of them. With `aims`, the target is marked."""
    if isinstance(cards, str):
        return target(scope.mention(cards).words, aims and cards in _ON_THE_TABLE)
    if cards.among:
        return _among(scope, cards, cards.among, every=every, aims=aims)
    if cards.top is not None or cards.bottom is not None:
        return _part_of(scope, _end_of_deck(scope, cards, aims), cards, every=every)
    if set(cards.zone) <= {Zone.PLAY, Zone.ANYWHERE}:
        words = _in_play(scope, cards) + _quantity(scope, cards, every=every)
        if Zone.ANYWHERE in cards.zone:
            return f"{words}（場にないものを含む）"
        return target(words, aims)
    if cards.zone == (Zone.LINEUP,):
        owner = PLAYERS[cards.whose or Whose.YOU]
        return _described(scope, cards, f"{owner}の") + _quantity(scope, cards, every=every)
    if every and (piles := whole_piles(cards)):
        return f"{target(piles, aims)}のカードすべて"
    joint = "にある" if cards.choose is None else "から"
    joint += "、" if traits(scope, attrs.evolve(cards, tag=())) else ""
    place = target(_piles(cards, every=every), aims)
    return place + joint + _described(scope, cards) + _quantity(scope, cards, every=every)


def _piles(cards: Cards, *, every: bool) -> str:
    takes_all = every and cards.choose is None
    owner = (ALL_PLAYERS if takes_all else PLAYERS)[cards.whose or Whose.YOU]
    zones = [ZONES[zone] for zone in cards.zone]
    return f"{owner}の{'と'.join(zones) if takes_all else either(zones)}"


def _end_of_deck(scope: Scope, cards: Cards, aims: bool) -> str:
    end, many = ("上", cards.top) if cards.bottom is None else ("下", cards.bottom)
    deck = target(f"{ALL_PLAYERS[cards.whose or Whose.YOU]}のデッキ", aims)
    return (
        f"{deck}の一番{end}のカード"
        if many == 1
        else f"{deck}の{end}から{figure(scope, many or 0)}枚"
    )


def _among(scope: Scope, cards: Cards, word: str, *, every: bool, aims: bool) -> str:
    mention = scope.mention(word)
    group = mention.words
    if cards.zone:
        group = f"{either(ZONES[zone] for zone in cards.zone)}にある{group}"
    if mention.is_one and cards.choose is None:
        return target(_modifiers(all_traits(scope, cards)) + group, aims and word in _ON_THE_TABLE)
    group = target(group, aims and word in _ON_THE_TABLE)
    return _part_of(scope, group, cards, one_player(cards.whose, "の"), every=every)


def _part_of(scope: Scope, group: str, cards: Cards, owner: str = "", *, every: bool) -> str:
    """Some or all of a group of cards."""
    is_tested = owner or all_traits(scope, attrs.evolve(cards, whose=None))
    if not is_tested and cards.choose is None:
        return group
    noun = _described(scope, cards, owner) if is_tested else ""
    joint = "のうち、" if cards.choose is None else "の中から"
    return group + joint + noun + _quantity(scope, cards, every=every)


def _in_play(scope: Scope, cards: Cards) -> str:
    owner = one_player(cards.whose, "の")
    if cards.on:
        owner += f"{phrase(scope, cards.on)}に配置されている"
    elif owner and cards.support_type == (SupportType.SCENE,):
        owner = one_player(cards.whose, "が配置した")
    elif owner and Zone.ANYWHERE not in cards.zone:
        is_piece = scope.kind_of(cards) in (KindFilter.SPELL, KindFilter.LEADER, KindFilter.EVENT)
        owner += "" if is_piece else "場の"
    return _described(scope, cards, owner)


def _described(scope: Scope, cards: Cards, owner: str = "") -> str:
    """In the order: traits, owner, status, noun."""
    status = f"{STATUSES[cards.status]}の" if cards.status else ""
    if cards.either and not (cards.kind or cards.id or cards.character):
        options = "、または".join(map(scope.cards, cards.either))
        noun, cards = f"〔{options}〕", attrs.evolve(cards, either=())
    elif cards.id or cards.character:
        noun = names(scope, (*cards.id, *cards.character))
    elif cards.tag and scope.kind_of(cards) in (None, KindFilter.SUPPORT):
        noun = either(map(tag, cards.tag)) + (f"の{_noun(scope, cards)}" if cards.kind else "")
        cards = attrs.evolve(cards, tag=())
    else:
        noun = _noun(scope, cards)
    modifiers = _modifiers(traits(scope, cards))
    # After a verb, a long owner would seem to be what the traits are said of.
    pause = "、" if modifiers and cards.on else ""
    return modifiers + pause + owner + status + noun


def _noun(scope: Scope, cards: Cards) -> str:
    if cards.zone == (Zone.LINEUP,):
        return "キャラ"
    kind = scope.kind_of(attrs.evolve(cards, among=None))
    is_in_pile = not set(cards.zone) <= {Zone.PLAY, Zone.ANYWHERE} or cards.among == Ref.SEEN
    suffix = "カード" if is_in_pile else ""
    return either(KINDS[each] + suffix for each in cards.kind or filter(None, [kind])) or "カード"


def _modifiers(found: list[Trait]) -> str:
    return chained([trait.modifier for trait in found]).plain if found else ""


def _quantity(scope: Scope, cards: Cards, *, every: bool) -> str:
    if cards.choose is None:
        return "すべて" if every else ""
    unit = "人" if scope.kind_of(cards) is KindFilter.LEADER else "枚"
    least = figure(scope, cards.choose) + unit
    if cards.up_to is None:
        words = least
    elif cards.up_to == _ANY_NUMBER:
        words = f"{least}以上の好きな数" if cards.choose else f"0{unit}以上の好きな数"
    else:
        most = figure(scope, cards.up_to) + unit
        words = f"{least}以上{most}以下" if cards.choose else f"{most}まで"
    manner = ["ランダムに選ぶ"] if cards.at_random else []
    if cards.chooser is Whose.OPPONENT and not cards.at_random:
        manner.append("相手が選ぶ")
    if cards.different:
        manner.append("同名のカードは1枚まで")
    return words + aside("。".join(manner))
