"""Runs cases: a stated position, lines of play, and what must then hold.

    [[case]]
    card = "0206"        # the card under test
    phase = "battle"     # the default; or "turn", "replenishing", "preparation"
    a = { lineup = "Marisa", sp = 1, active = ["0206"] }
    b = { lineup = "Reimu" }
    play = [
        "A: attack 0206", "A: special 0206",
        "!A: special 0206 [limit]",                # must be refused, by this rule
        { a.spell.0206 = { av = 5, hv = 3 } },     # must hold at this point
        "until preparation", { a.sp = 0, b.hp = 19 },
    ]

A refused step must name its rule, as `IllegalActionError.rule` gives it. The rule is
`not-an-option` when the action is legal, but a choice that follows it is not.

`python -m tests.rso.cases FILE...` reports on files of cases, and `--log ID` shows a card's logs.
"""

import argparse
import re
import tomllib
from pathlib import Path

import attrs

from cardkit import CardkitError, IllegalActionError, rso
from cardkit.rso.abilities.model import Abilities, Keywords
from cardkit.rso.engine.prompts import CHOICES
from cardkit.rso.play.players import player
from cardkit.rso.play.records import record_format
from cardkit.rso.play.shorthand import Shorthand
from tests.rso import POOL

FOLDER = Path(__file__).parent / "cards"
FORMAT = record_format()


def load(path):
    return tomllib.loads(Path(path).read_text(encoding="utf-8"))["case"]


def ids(cards):
    return [card.id for card in cards]


def side_facts(state, seat):
    side, other = player(state, seat, None), player(state, 1 - seat, seat)
    spells = {}
    for spell in side.spells:
        name = spell.card.id + f"#{spell.copy}" * (spell.copy > 1)
        spells[name] = dict.fromkeys(attrs.fields_dict(Keywords), 0) | dict(spell.keywords)
        spells[name] |= {"av": spell.av, "iv": spell.iv, "hv": spell.hv, "type": spell.spell_type}
        spells[name]["supports"] = ids(support.card for support in spell.supports)
    own_deck = player(state, seat, seat).deck
    return {
        "leader": side.leader.id,
        "hp": side.hp,
        "sp": side.sp,
        "ev": side.ev,
        "bv": "none" if side.bv is None else side.bv,
        "supports": ids(support.card for support in side.supports),
        "active": ids(spell.card for spell in side.spells if spell.active),
        "reserve": ids(spell.card for spell in side.spells if not spell.active),
        "spell": spells,
        "hand": ids(side.hand),
        "discard": ids(side.discard),
        "deck": ids(side.deck),
        "top": ids(side.deck),
        "bottom": ids(side.deck),
        "knows": ids(filter(None, (*other.hand, *other.deck, *own_deck))),
    }


def facts(state):
    return {
        "a": side_facts(state, 0),
        "b": side_facts(state, 1),
        "scene": state.scene.card.id if state.scene else "none",
        "winner": "ab"[state.outcome.winners[0]] if state.outcome else "none",
        "phase": state.phase or "turn",
        "attacker": "ab"[state.attacker],
    }


def compare(wanted, found, path=""):
    """A list is a set of cards in any order, but for `top` and `bottom`. A number counts one."""
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            assert key in found, f"{path}{key} is not there; there is {', '.join(found)}"
            compare(value, found[key], f"{path}{key}.")
        return
    if isinstance(found, list):
        if isinstance(wanted, int):
            found = len(found)
        elif path.endswith("top."):
            found = found[: len(wanted)]
        elif path.endswith("bottom."):
            found = found[-len(wanted) :]
        else:
            found, wanted = sorted(found), sorted(wanted)
    found = bool(found) if isinstance(wanted, bool) else found
    assert found == wanted, f"{path[:-1]} is {found}, not {wanted}"


def start(case, pool=None):
    table = {key: case[key] for key in ("a", "b", "phase", "seed", "options") if key in case}
    return rso.Game.from_position(FORMAT.converter.structure(table, rso.Position), pool=pool)


def as_it_stands(game):
    """The state where the last line stopped, once the open choices that need no saying are made."""
    state = (game._pause.state if game._pause else game._state).copy()
    player = Shorthand(state, POOL, turn_is_over=False)
    while (question := state.question) and question.kind in CHOICES:
        player._skip(question, "stop")
    return state


def play(game, steps):
    for step in steps:
        if isinstance(step, dict):
            compare(step, facts(as_it_stands(game)))
        elif step.startswith("!"):
            refused = re.fullmatch(r"!(.+) \[(.+)\]", step)
            if not refused:
                raise ValueError(f"{step} names no rule")
            line, rule = refused.groups()
            try:
                game.play(line)
            except IllegalActionError as error:
                refused_by = error.rule
            else:
                raise AssertionError(f"{line} was allowed")
            assert refused_by == rule, f"{line} was refused by {refused_by}, not {rule}"
        else:
            game.play(step)


def run(case, pool=None):
    game = start(case, pool)
    play(game, case["play"])
    return game


def fails(case, card):
    """Whether the case fails with this card in place of the printed one."""
    named = {POOL[id] for id in re.findall(r"\b(?:V\d{3}|\d{4}(?:-\d)?)\b", str(case))}
    cards = {other.id: other for other in (*POOL.characters, *named, card)}
    try:
        run(case, rso.Pool(cards.values()))
    except (AssertionError, CardkitError):
        return True
    return False


def blanked(card):
    return attrs.evolve(card, abilities=Abilities())


def without_each_ability(card):
    """The card less one of its abilities, for each of them."""
    whole = rso.abilities_of(card)
    for field in attrs.fields(Abilities):
        value = getattr(whole, field.name)
        if field.name in ("special", "passive", "trigger"):
            for n in range(len(value)):
                # A special is made unusable in its place, so that the others keep their numbers.
                stand_in = [attrs.evolve(value[n], per_phase=0)] if field.name == "special" else []
                less = {field.name: (*value[:n], *stand_in, *value[n + 1 :])}
                yield f"{field.name} {n + 1} of {len(value)}", less
        elif field.name == "keywords":
            for name, amount in attrs.asdict(value, recurse=False).items():
                if amount:
                    yield name, {"keywords": attrs.evolve(value, **{name: 0})}
        elif value and field.name != "ruling":
            yield field.name, {field.name: field.default}


def uncovered(card, cases):
    """The abilities of a card that none of its cases would miss."""
    whole = rso.abilities_of(card)
    return [
        title
        for title, less in without_each_ability(card)
        for lesser in [attrs.evolve(card, abilities=attrs.evolve(whole, **less))]
        if not any(fails(case, lesser) for case in cases)
    ]


def cards_in(name):
    """The cards of the file of card_db with this name, if there is one."""
    path = Path(__file__).parents[2] / "card_db/rso/cards" / name
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return [POOL[id] for id in re.findall(r'^id = "(.+)"', text, re.MULTILINE)]


def report(path, logs):
    cases, passed = load(path), []
    for case in cases:
        game = None
        try:
            game = start(case)
            play(game, case["play"])
            passed.append(case)
        except Exception as error:
            print(f"{case['card']} {'DISPUTED' if 'disputed' in case else 'FAILS'}: {error!r}")
        if game and case["card"] in logs:
            print(*game.log(), sep="\n    ")
    for card in cards_in(Path(path).name):
        own = [case for case in cases if case["card"] == card.id]
        if all(case in passed for case in own) and (missed := uncovered(card, own)):
            print(f"{card.id} is not covered: {', '.join(missed)}")
    print(f"{path}: {len(passed)} of {len(cases)} pass")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+")
    parser.add_argument("--log", nargs="+", default=[])
    args = parser.parse_args()
    for file in args.files:
        report(file, args.log)
