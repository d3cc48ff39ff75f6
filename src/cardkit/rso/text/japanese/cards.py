"""Noun phrases for cards: where they are, what they are like, and how many."""

from itertools import pairwise

import attrs

from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import (
    Cards,
    KindFilter,
    Occasion,
    Ref,
    Selector,
    When,
    Whose,
    Zone,
)
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.amounts import figure, whole_piles
from cardkit.rso.text.japanese.grammar import COPULA, aside, either
from cardkit.rso.text.japanese.happenings import one_player
from cardkit.rso.text.japanese.scope import HOSTING, PRONOUN, Scope, noun_of
from cardkit.rso.text.japanese.traits import Trait, all_traits, names, pause, tag, traits
from cardkit.rso.text.japanese.words import ALL_PLAYERS, KINDS, PLAYERS, STATUSES, ZONES
from cardkit.rso.text.selectors import ANY_NUMBER, BATTLERS, SINGLE_CARDS, is_in_piles

_EVERYWHERE = {Zone.PLAY, Zone.HAND, Zone.DECK, Zone.DISCARD}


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
        said = target(scope.mention(cards).words, aims and cards in SINGLE_CARDS)
        return scope.unsaid.pop(cards, said)
    if every and _is_list_of_picks(cards):
        if len(cards.either) == scope.picked > 1:
            return "両方のカード" if scope.picked == 2 else "指定したカードすべて"
        return "と".join(phrase(scope, picked) for picked in cards.either)
    if cards.among:
        return _among(scope, cards, cards.among, every=every, aims=aims)
    if cards.top is not None or cards.bottom is not None:
        return _part_of(scope, _end_of_deck(scope, cards, aims), cards, every=every)
    if not _is_out_of_play(cards):
        many = quantity(scope, cards, every=every)
        joint = "すべてと、" if many == "すべて" else f"{many if many == '1枚' else ''}、または"
        words = joint.join(_in_play(scope, each) for each in _alternatives(cards) or [cards]) + many
        return target(words, aims and Zone.ANYWHERE not in cards.zone)
    if cards.zone == (Zone.LINEUP,):
        owner = PLAYERS[cards.whose or Whose.YOU]
        return _described(scope, cards, f"{owner}の") + quantity(scope, cards, every=every)
    if every and (piles := whole_piles(cards)):
        return f"{target(piles, aims)}のカードすべて"
    joint = "にある" if cards.choose is None else "から"
    if cards.choose is not None and (cards.zone, cards.whose) == ((Zone.DECK,), Whose.OPPONENT):
        joint = joint if chooser(cards) else "を見て、その中から"
    joint += "、" if traits(scope, cards) else ""
    place = target(_piles(cards, every=True), aims)
    return place + joint + _described(scope, cards) + quantity(scope, cards, every=every)


def located(scope: Scope, cards: Selector) -> str:
    """Cards and where they are, to stand before `ある`: `自分の手札にスペルカードが`."""
    if isinstance(cards, str) or cards.among or cards.top or cards.bottom:
        return f"{phrase(scope, cards)}が"
    if is_in_piles(cards):
        return f"{_piles(cards, every=False)}に{pause(cards)}{_described(scope, cards)}が"
    if cards.zone == (Zone.LINEUP,) and cards.unless and len(traits(scope, cards)) > 1:
        others = phrase(scope, Cards(zone=cards.zone, whose=cards.whose, unless=cards.unless))
        return f"{others}の中に、{_described(scope, attrs.evolve(cards, unless=None))}が"
    if cards.zone or cards.on or cards.status:
        return f"{phrase(scope, cards)}が"
    if cards.support_type == (SupportType.SCENE,):
        return f"{phrase(scope, cards)}が場に"
    field, described = f"{one_player(cards.whose, 'の')}場に", _described(scope, cards)
    return f"{described}が{field}" if cards.named_like else f"{field}{pause(cards)}{described}が"


def _alternatives(cards: Cards) -> list[Cards]:
    """The options, each with the owner, if the table says nothing else of its cards."""
    options = [option for option in cards.either if isinstance(option, Cards)]
    bare = Cards(whose=cards.whose, kind=cards.kind, either=tuple(options))
    is_bare = cards == attrs.evolve(bare, choose=cards.choose, up_to=cards.up_to)
    if not is_bare or not _options_give_the_kinds(cards):
        return []
    if cards.whose and any(option.whose for option in options):
        return []
    # What is on your leader is plainly yours.
    return [
        option if option.on == Ref.YOU else attrs.evolve(option, whose=option.whose or cards.whose)
        for option in options
    ]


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
    mention, is_target = scope.mention(word), aims and word in SINGLE_CARDS
    place = f"{either(ZONES[zone] for zone in cards.zone)}にある" if cards.zone else ""
    match scope.ability:
        # The trigger has just said where the card went.
        case Trigger(when=When(Occasion.LEFT, of, to=zones)) if (of, zones) == (word, cards.zone):
            place = ""
    if word == Ref.PAID and cards == Cards(word, kind=cards.kind):
        return mention.words.removesuffix("カード") + _noun(scope, cards)
    if not mention.is_one or cards.choose is not None:
        group = target(place + mention.words, is_target)
        return _part_of(scope, group, cards, one_player(cards.whose, "の"), every=every)
    # The status stands next to the noun, as it does for other cards.
    status = f"{STATUSES[cards.status]}の" if cards.status else ""
    modifiers = _modifiers(all_traits(scope, attrs.evolve(cards, status=None)))
    if word in BATTLERS:
        modifiers += "、" if modifiers.endswith(("の", "ない")) else ""
    modifiers += status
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
    of_them = "その" if group == PRONOUN else f"{group}の"
    joint = "うち、" if cards.choose is None else "中から"
    return of_them + joint + noun + quantity(scope, cards, every=every)


def _in_play(scope: Scope, cards: Cards) -> str:
    owner = one_player(cards.whose, "の")
    if (cards.on, cards.unless) == (Ref.HOST, Ref.THIS):
        return _placed_on(scope, f"このサポートと同じ{noun_of(scope.kind_of(Ref.HOST))}", cards)
    if cards.on:
        return _placed_on(scope, owner + phrase(scope, cards.on), cards)
    if cards.zone not in ((), (Zone.PLAY,)):
        return _described(scope, cards, owner)
    match cards.support_type:
        case (SupportType.SCENE,):
            return one_player(cards.whose, "が配置した、") + _described(scope, cards)
        case (host,):
            supports = attrs.evolve(cards, kind=(KindFilter.SUPPORT,), support_type=())
            return _placed_on(scope, owner + KINDS[KindFilter(host)], supports)
    if not owner or scope.kind_of(cards) in (KindFilter.SPELL, KindFilter.LEADER, KindFilter.EVENT):
        return _described(scope, cards, owner)
    if scope.kind_of(cards) is KindFilter.SUPPORT:
        return _placed_on(scope, f"{owner}場", cards)
    return _described(scope, cards, f"{owner}場の")


def _placed_on(scope: Scope, place: str, cards: Cards) -> str:
    """The place comes first, because traits in front of it would seem to be its own."""
    other = "他の" if cards.unless == Ref.THIS else ""
    cards = attrs.evolve(cards, unless=None) if other else cards
    described = _described(scope, cards, other)
    tested = attrs.evolve(cards, tag=()) if _is_named_by_tag(scope, cards) else cards
    comma = "、" if traits(scope, tested) else ""
    return f"{place}に配置されている{comma}{described}"


def _described(scope: Scope, cards: Cards, owner: str = "") -> str:
    """In the order: traits, owner, status, noun."""
    status = f"{STATUSES[cards.status]}の" if cards.status else ""
    if cards.id == (scope.card.id,) and scope.card.name_ja is None and not cards.named_like:
        cards = attrs.evolve(cards, id=(), named_like=Ref.THIS)
    if cards.id or cards.character:
        noun = names(scope, (*cards.id, *cards.character))
    elif cards.either and _options_give_the_kinds(cards):
        options = "、または".join(map(scope.cards, cards.either))
        cards = attrs.evolve(cards, either=())
        is_alone = not (owner or status or traits(scope, cards)) and cards.choose is None
        noun = options if is_alone else f"〔{options}〕"
    elif _is_named_by_tag(scope, cards):
        noun, cards = either(map(tag, cards.tag)), attrs.evolve(cards, tag=())
    else:
        noun = _noun(scope, cards)
    modifiers = _modifiers(traits(scope, cards))
    # Without a pause, `1以下の` would run into `自分の` or the status.
    runs_in = modifiers.endswith("の") and (status or (owner and not modifiers.endswith("以外の")))
    return modifiers + ("、" if runs_in else "") + owner + status + noun


def _is_named_by_tag(scope: Scope, cards: Cards) -> bool:
    """Whether a tag can stand for its supports. Alone in a choice, it would look like a name."""
    is_alone = cards.choose is not None and not (cards.on or cards.unless)
    is_support = scope.kind_of(cards) is KindFilter.SUPPORT and not _is_out_of_play(cards)
    return bool(cards.tag) and is_support and not is_alone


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
    """Tests that end alike run on, as do those in a long list. The others end as before a noun."""
    words = []
    for trait, following in pairwise(found):
        is_alike = trait.clause.ending in (COPULA, following.clause.ending)
        is_early = following is not found[-1]
        runs_on = (is_alike or is_early) and not (trait.is_identity or following.is_identity)
        words.append(trait.modifier.linking if runs_on else trait.modifier.plain)
    return "、".join([*words, *(trait.modifier.plain for trait in found[-1:])])


def quantity(scope: Scope, cards: Cards, *, every: bool = False) -> str:
    """`すべて`, `2枚まで`: the words after the noun."""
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
