"""Noun phrases for cards: where they are, what they are like, and how many."""

import attrs

from cardkit.rso.abilities.terms import Cards, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.amounts import figure, whole_piles
from cardkit.rso.text.japanese.grammar import aside, chained, either
from cardkit.rso.text.japanese.happenings import one_player
from cardkit.rso.text.japanese.scope import HOSTING, Scope, is_in_piles, noun_of
from cardkit.rso.text.japanese.traits import Trait, all_traits, names, pause, tag, traits
from cardkit.rso.text.japanese.words import ALL_PLAYERS, KINDS, PLAYERS, STATUSES, ZONES

ANY_NUMBER = 99
"""The `up_to` that sets no limit."""

_EVERYWHERE = {Zone.PLAY, Zone.HAND, Zone.DECK, Zone.DISCARD}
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
    if every and _is_list_of_picks(cards):
        if len(cards.either) == scope.picked > 1 and (cards.among or scope.numbers_picks):
            return "指定したカードすべて"
        return "と".join(phrase(scope, picked) for picked in cards.either)
    if cards.among:
        return _among(scope, cards, cards.among, every=every, aims=aims)
    if cards.top is not None or cards.bottom is not None:
        return _part_of(scope, _end_of_deck(scope, cards, aims), cards, every=every)
    if not _is_out_of_play(cards):
        words = _in_play(scope, cards) + _quantity(scope, cards, every=every)
        return target(words, aims and Zone.ANYWHERE not in cards.zone)
    if cards.zone == (Zone.LINEUP,):
        owner = PLAYERS[cards.whose or Whose.YOU]
        return _described(scope, cards, f"{owner}の") + _quantity(scope, cards, every=every)
    if every and (piles := whole_piles(cards)):
        return f"{target(piles, aims)}のカードすべて"
    joint = "にある" if cards.choose is None else "から"
    joint += "、" if traits(scope, cards) else ""
    place = target(_piles(cards, every=every), aims)
    return place + joint + _described(scope, cards) + _quantity(scope, cards, every=every)


def located(scope: Scope, cards: Selector) -> str:
    """Where cards are and then the cards, to stand before がある: `自分の手札にスペルカード`."""
    if isinstance(cards, str) or cards.among or cards.top or cards.bottom:
        return phrase(scope, cards)
    if is_in_piles(cards):
        return f"{_piles(cards, every=False)}に{pause(cards)}{_described(scope, cards)}"
    if cards.zone or cards.on or cards.status or cards.support_type == (SupportType.SCENE,):
        return phrase(scope, cards)
    return f"{one_player(cards.whose, 'の')}場に{pause(cards)}{_described(scope, cards)}"


def _is_out_of_play(cards: Cards) -> bool:
    return not (set(cards.zone) <= {Zone.PLAY, Zone.ANYWHERE} or set(cards.zone) >= _EVERYWHERE)


def _is_list_of_picks(cards: Cards) -> bool:
    """Whether the table only gathers cards that the ability has picked."""
    are_picks = all(isinstance(part, str) and part not in set(Ref) for part in cards.either)
    bare = Cards(among=cards.among, zone=cards.zone, either=cards.either)
    return bool(cards.either) and are_picks and cards == bare


def _piles(cards: Cards, *, every: bool) -> str:
    takes_all = every and cards.choose is None
    owner = (ALL_PLAYERS if takes_all else PLAYERS)[cards.whose or Whose.YOU]
    zones = [ZONES[zone] for zone in cards.zone]
    return f"{owner}の{'と'.join(zones) if takes_all else either(zones)}"


def _end_of_deck(scope: Scope, cards: Cards, aims: bool) -> str:
    end, many = ("上", cards.top) if cards.bottom is None else ("下", cards.bottom)
    deck = target(f"{ALL_PLAYERS[cards.whose or Whose.YOU]}のデッキ", aims)
    if many == 1:
        return f"{deck}の一番{end}のカード"
    unit = "枚ずつ" if cards.whose is Whose.EITHER else "枚"
    return f"{deck}の{end}から{figure(scope, many or 0)}{unit}"


def _among(scope: Scope, cards: Cards, word: str, *, every: bool, aims: bool) -> str:
    mention, is_target = scope.mention(word), aims and word in _ON_THE_TABLE
    place = f"{either(ZONES[zone] for zone in cards.zone)}にある" if cards.zone else ""
    if not mention.is_one or cards.choose is not None:
        group = target(place + mention.words, is_target)
        return _part_of(scope, group, cards, one_player(cards.whose, "の"), every=every)
    # The status stands next to the noun, as it does for other cards.
    status = f"{STATUSES[cards.status]}の" if cards.status else ""
    modifiers = _modifiers(all_traits(scope, attrs.evolve(cards, status=None))) + status
    # In front of the usual words for a host, the traits would seem to be the support's.
    if word == Ref.HOST and modifiers:
        return target(f"{HOSTING}、{modifiers}{place}{noun_of(mention.kind)}", is_target)
    return target(modifiers + place + mention.words, is_target)


def _part_of(scope: Scope, group: str, cards: Cards, owner: str = "", *, every: bool) -> str:
    """Some or all of a group of cards."""
    is_tested = owner or all_traits(scope, attrs.evolve(cards, whose=None))
    if not is_tested and cards.choose is None:
        return group
    noun = _described(scope, cards, owner) if is_tested or cards.up_to == ANY_NUMBER else ""
    joint = "のうち、" if cards.choose is None else "の中から"
    return group + joint + noun + _quantity(scope, cards, every=every)


def _in_play(scope: Scope, cards: Cards) -> str:
    owner = one_player(cards.whose, "の")
    if (cards.on, cards.unless) == (Ref.HOST, Ref.THIS):
        place = f"このサポートと同じ{noun_of(scope.kind_of(Ref.HOST))}に配置されている他の"
        return _described(scope, attrs.evolve(cards, unless=None), owner + place)
    if cards.on:
        return _described(scope, cards, f"{owner}{phrase(scope, cards.on)}に配置されている")
    if not owner or cards.zone not in ((), (Zone.PLAY,)):
        return _described(scope, cards, owner)
    if cards.support_type == (SupportType.SCENE,):
        return one_player(cards.whose, "が配置した、") + _described(scope, cards)
    is_plain = scope.kind_of(cards) in (KindFilter.SPELL, KindFilter.LEADER, KindFilter.EVENT)
    return _described(scope, cards, owner if cards.status or is_plain else f"{owner}場の")


def _described(scope: Scope, cards: Cards, owner: str = "") -> str:
    """In the order: traits, owner, status, noun."""
    status = f"{STATUSES[cards.status]}の" if cards.status else ""
    is_support = scope.kind_of(cards) in (None, KindFilter.SUPPORT) and len(cards.kind) < 2
    if cards.id or cards.character:
        noun = names(scope, (*cards.id, *cards.character))
    elif cards.either and _options_give_the_kinds(cards):
        options = "、または".join(map(scope.cards, cards.either))
        cards = attrs.evolve(cards, either=())
        is_alone = not (owner or status or traits(scope, cards)) and cards.choose is None
        noun = options if is_alone else f"〔{options}〕"
    elif cards.tag and is_support and not _is_out_of_play(cards):
        noun, cards = either(map(tag, cards.tag)), attrs.evolve(cards, tag=())
    else:
        noun = _noun(scope, cards)
    modifiers = _modifiers(traits(scope, cards))
    # Without a pause, the traits would seem to be the host's.
    comma = "、" if modifiers and cards.on else ""
    return modifiers + comma + owner + status + noun


def _options_give_the_kinds(cards: Cards) -> bool:
    return not cards.kind or all(
        isinstance(option, Cards) and option.kind and set(option.kind) <= set(cards.kind)
        for option in cards.either
    )


def _noun(scope: Scope, cards: Cards) -> str:
    if cards.zone == (Zone.LINEUP,):
        return "キャラ"
    kind = scope.kind_of(attrs.evolve(cards, among=None))
    suffix = "カード" if _is_out_of_play(cards) or cards.among in (Ref.SEEN, Ref.PAID) else ""
    return either(KINDS[each] + suffix for each in cards.kind or filter(None, [kind])) or "カード"


def _modifiers(found: list[Trait]) -> str:
    match found:
        # An exception is no further quality, so it is not chained to the others.
        case [_, *_, Trait(is_identity=True) as last] if last.clause.negated:
            return f"{_modifiers(found[:-1])}、{last.modifier.plain}"
    return chained([trait.modifier for trait in found]).plain if found else ""


def _quantity(scope: Scope, cards: Cards, *, every: bool) -> str:
    if cards.choose is None:
        return "すべて" if every else ""
    unit = "人" if scope.kind_of(cards) is KindFilter.LEADER else "枚"
    least = figure(scope, cards.choose)
    if cards.different:
        scope.remark("同名のカードは1枚しか選べない")
    if cards.up_to is None:
        words = least + unit
    elif cards.up_to == ANY_NUMBER:
        words = f"{least}{unit}以上" if cards.choose else aside(f"好きな{unit}数")
    else:
        most = figure(scope, cards.up_to) + unit
        words = f"{least}～{most}" if cards.choose else f"{most}まで"
    return words + aside(chooser(cards) and f"{chooser(cards)}選ぶ")


def chooser(cards: Cards) -> str:
    """`ランダムに`, `相手が`. It is empty if you choose."""
    if cards.at_random:
        return "ランダムに"
    return "相手が" if cards.chooser is Whose.OPPONENT and cards.choose is not None else ""
