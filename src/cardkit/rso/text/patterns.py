"""Patterns in an encoding that every language says in fewer words than it takes to encode them."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Amount, Cards, Keyword, Ref, Whose
from cardkit.rso.kinds import SpellType


def doubled(amount: Amount) -> Amount | None:
    """The amount that is added to itself, if a single letter can stand for it."""
    match amount:
        case terms.Sum((first, second), (), 1, None, None) if first == second:
            is_letter = not isinstance(first, int | terms.Negative) and doubled(first) is None
            return first if is_letter else None
    return None


def unaddressed(rule: do.Lasting) -> do.Lasting:
    """The rule without its subject, to compare with others."""
    return do.with_subject(rule, Ref.THIS)


def with_target_in_place(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A target that is picked just to come before a condition is named where it is used."""
    match effects:
        case [
            do.Pick(
                Cards(zone=(), among=None, choose=int(), chooser=Whose.YOU) as cards,
                name,
                reveal=False,
                untargeted=False,
            ),
            do.If(test, then, ()),
        ]:
            word = name or Ref.IT
            mentions = [each for part in (test, *then) for _, each in references(part)]
            if mentions.count(word) == 1 and all(each != Ref.IT for _, each in references(test)):
                return _first_use(do.If(test, then), word, cards) or effects
    return effects


def _first_use(branch: do.If, word: str, cards: Cards) -> list[Effect]:
    """The branch with the cards in place of the word, if nothing before can add to them."""
    match branch.then:
        case (do.Aimed() as use, *later) if use.subject == word:
            return [attrs.evolve(branch, then=(do.with_subject(use, cards), *later))]
        case (do.Aimed(subject=Ref.THIS | Cards(Ref.THIS)) as first, do.Boost() as use) if (
            use.subject == word
        ):
            return [attrs.evolve(branch, then=(first, do.with_subject(use, cards)))]
    return []


def swapped_types(branches: do.If) -> tuple[do.Treat, SpellType, SpellType] | None:
    """The first rule and the two spell types, if a spell of either type becomes the other."""
    match branches:
        case do.If(
            terms.Exists(Cards(among=str(word), spell_type=(old,))),
            (do.Treat(spell_type=SpellType() as new) as rule,),
        ):

            def change(before: SpellType, after: SpellType) -> do.If:
                becomes = do.Treat(word, spell_type=after, until=rule.until)
                return do.If(terms.Exists(Cards(word, spell_type=(before,))), (becomes,))

            if branches == attrs.evolve(change(old, new), otherwise=(change(new, old),)):
                return rule, old, new
    return None


def one_basic_ability(modes: do.Modes) -> do.Negate | None:
    """The first rule of a choice that negates any one basic ability that a card has."""
    options = [option.do for option in modes.options]
    match options:
        case [(do.If(then=(do.Negate(str(word)) as rule,)),), *_] if modes.choose == 1:
            cases = (
                do.If(
                    terms.Exists(Cards(word, keyword=(each,))),
                    (attrs.evolve(rule, abilities=(each,)),),
                )
                for each in Keyword
            )
            return rule if options == [(case,) for case in cases] else None
    return None
