"""The cards that an effect acts on, and what the text calls them afterwards."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Cards, Ref, Selector, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.cards import is_one, phrase
from cardkit.rso.text.japanese.scope import Mention, Scope, noun_of


def aims(scope: Scope, effect: do.Aimed) -> bool:
    """Whether the cards of an effect are its targets."""
    return not effect.untargeted and scope.support_type is not SupportType.SCENE


def subject_of(scope: Scope, effect: do.Aimed) -> str:
    """The cards that an effect acts on."""
    return phrase(scope, effect.subject, every=True, aims=aims(scope, effect))


def remember(scope: Scope, effect: do.Aimed) -> None:
    """Note what the later effects call the cards of this one."""
    cards, mentions = effect.subject, scope.mentions
    match effect:
        case do.Look():
            seen = _mention(scope, cards, "公開した" if effect.reveal else "見た")
            mentions[Ref.IT] = mentions[Ref.SEEN] = seen
        case do.Pick():
            scope.picked += 1
            nth = f"{scope.picked}番目に" if scope.picks > 1 else ""
            picked = _mention(scope, cards, f"{nth}指定した")
            mentions[Ref.IT] = mentions[effect.name or Ref.IT] = picked
        case do.Move():
            moved = _mention(scope, cards)
            is_in_play = effect.to in (Place.RESERVE, Place.ACTIVE, Place.PLAY)
            mentions[Ref.IT] = attrs.evolve(moved, owner=Whose.EITHER) if is_in_play else moved
            if isinstance(cards, Cards) and cards.among == Ref.SEEN:
                seen = mentions[Ref.SEEN]
                rest = "動かさなかった場合はそのカード" if seen.is_one else "残りのカード"
                mentions[Ref.SEEN] = attrs.evolve(seen, words=rest)
        case _ if isinstance(cards, Cards) and (cards.choose is not None or not cards.among):
            mentions[Ref.IT] = _mention(scope, cards)


def _mention(scope: Scope, cards: Selector, modifier: str = "") -> Mention:
    kind, is_single = scope.kind_of(cards), is_one(scope, cards)
    noun = "キャラ" if isinstance(cards, Cards) and cards.zone == (Zone.LINEUP,) else noun_of(kind)
    modifier = modifier or ("その" if is_single else "それらの")
    return Mention(modifier + noun, kind, is_single, scope.owner_of(cards))
