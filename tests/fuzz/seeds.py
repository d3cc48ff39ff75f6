"""Good inputs for each target to start from. Each generator gives a few telling ones first."""

import random
from pathlib import Path

import tomli
import tomli_w

from cardkit import rakutan, rso
from cardkit.core.io.toml import shipped
from cardkit.rakutan.files.records import FORMAT
from cardkit.rso.formats import ffo
from tests import dressing
from tests.fuzz.targets import mid_games
from tests.samples import TOURNAMENT_LINEUPS, random_deck

ROOT = Path(__file__).parents[2]


def files(*patterns):
    for pattern in patterns:
        for folder in ("tests/stored", "docs/examples"):
            yield from (path.read_bytes() for path in sorted((ROOT / folder).glob(pattern)))


def written(*formats):
    for seed, lang in enumerate(["en", "ja"] * 2):
        for format in formats:
            yield rso.format_deck(random_deck(seed, last_set=8), format, lang=lang).encode()


def toml(**data):
    return tomli_w.dumps(data).encode()


def lists():
    yield from files("rso-deck-1.t*", "entry.txt", "s*.txt", "rso-*.txt")
    yield from written("text", "toml", "ids", "ffo")
    yield from (lineup.encode() for lineup in TOURNAMENT_LINEUPS[:10])
    yield "魔2ア1パ1\nマスタースパーク×３\n".encode("cp932")


def entries():
    for seed in range(60):
        decks = [random_deck(seed + other) for other in range(1 + seed % 2)]
        yield dressing.dressed(decks, random.Random(seed))[1]


def tables():
    yield from files("[!r]*.csv", "rso-*.csv")
    for data in written("csv"):
        yield from (data, data.replace(b",", b"\t"), data.replace(b",", b";"))
        yield data.partition(b"\n")[2].decode().encode("utf-16")


def dec():
    for seed, labels in enumerate([rso.Labels(), rso.Labels(["別名"], ["a tag"])]):
        deck = random_deck(seed, last_set=8)
        yield ffo.write_dec(rso.Deck(deck.characters, deck.cards, "名前" * seed, labels))


def codes():
    yield from files("*code*")
    yield from written("code")


def actions():
    for number, game in enumerate(mid_games()):
        yield from (bytes([number]) + str(action).encode() for action in game.legal_actions()[:3])
        for line in ("A: use 0110, their 0101#2 in hand for top", "until preparation"):
            yield bytes([number]) + line.encode()


def records():
    yield from files("*-record-*", "*-position-*", "rso/dispute.toml", "rakutan/question.toml")
    for game in mid_games():
        if isinstance(game, rakutan.Game):
            stated = rakutan.Game.from_position(game.position(), 0)
            yield FORMAT.write(stated.record()).encode()
    own = tomli.loads(next(files("rakutan-set-1.toml")).decode())
    del own["version"]
    start = {"seed": 1, "departments": ["Mechanical", "Electrical", "Chemistry"], "cards": own}
    options = {"pass_mark": 61, "retake_all": True, "absent_specialists": True}
    yield toml(game="rakutan", start=start | {"options": options})
    a, b, *_ = (code.decode() for code in written("code"))
    options = {"place_any_spell": True, "optional_mulligan": True, "free_preparation": True}
    rules = {"deck_size": 40, "characters": 4, "unmet_levels": "warning"}
    start = {"a": a, "b": b, "seed": 1, "first": 0, "rules": rules, "options": options}
    yield toml(game="rso", start=start)
    paths = sorted((ROOT / "tests/rso/cards").glob("*.toml"))
    cases = [case for path in paths for case in tomli.loads(path.read_text("utf-8"))["case"]]
    for case in random.Random(0).sample(cases, 150):
        lines = [line for line in case["play"] if isinstance(line, str) and line[0] != "!"]
        start = {key: case[key] for key in ("a", "b", "phase", "seed", "options") if key in case}
        yield toml(game="rso", actions=lines, start=start)


def rulesets():
    yield from files("rso-ruleset-*", "doll-cup.toml")
    lineup = [{"character": "Reimu", "max_level": 1}, {"character": "Marisa", "leads": False}]
    yield toml(characters=3, deck_size=30, max_copies=2, unmet_levels="warning", lineup=lineup)


def cards():
    yield from files("*cards*", "rso/garden.toml", "rakutan-[sr]e[ts]*.toml", "rakutan/[dr]*.toml")
    # The printed cards as fan-made ones, so that every word of the vocabulary is there.
    abilities = {id: own for file in shipped("rso/abilities") for id, own in file.data.items()}
    for file in shipped("rso/cards"):
        kinds = [kind for kind in rso.Kind if kind in file.data]
        printed = [(kind, card) for kind in kinds for card in file.data[kind]]
        for start in range(0, len(printed), 4):
            data = {}
            for kind, card in printed[start : start + 4]:
                fan = {"id": f"F{card['id']}", "name": f"Fan {card['id']}", "other_ids": []}
                fan["abilities"] = abilities.get(card["id"], {})
                data.setdefault(kind, []).append(card | fan)
            yield toml(**data)


def box():
    yield from files("rakutan-*.csv", "rakutan-*.txt", "rakutan-*.xlsx", "rakutan/*.txt")


SEEDS = {
    seeds.__name__: seeds
    for seeds in (lists, entries, tables, dec, codes, actions, records, rulesets, cards, box)
}
