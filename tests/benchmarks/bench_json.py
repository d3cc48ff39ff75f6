"""JSON, beside cattrs on plain classes that hold the same data."""

import json

import attrs
from cattrs.preconf.json import make_converter

import cardkit
from cardkit import rakutan, rso
from tests.benchmarks.harness import each, versus
from tests.samples import random_deck

WITHIN_TWICE = 0.5


def rows():
    decks = [random_deck(seed) for seed in range(2000, 2100)]
    games = [midway(rso.build_deck(deck.characters)) for deck in decks[:20]]
    converter = rso.make_converter()
    yield from compare("a deck", converter, decks, rso.Deck)
    yield from compare("a record", converter, [game.record() for game in games], cardkit.Record)
    yield from compare("a view", converter, [game.view(0) for game in games])
    tables = [rakutan.setup(3 + seed % 3, seed) for seed in range(30)]
    yield from compare("a Rakutan table", rakutan.make_converter(), tables, rakutan.Table)


def midway(deck):
    game, agent = rso.Game(deck, deck, seed=1), cardkit.RandomAgent(1)
    for _ in range(60):
        if not game.over:
            game.apply(agent(None, game.legal_actions()))
    return game


def compare(name, ours, values, cls=None):
    texts = [ours.dumps(value) for value in values]
    peer, kind = make_converter(), plain_type([json.loads(text) for text in texts])
    plain = [peer.loads(text, kind) for text in texts]
    dumps = each(ours.dumps, values), "cattrs", each(peer.dumps, plain)
    yield versus(f"Dump {name} as JSON", *dumps, WITHIN_TWICE)
    if cls:
        theirs = each(lambda text: peer.loads(text, kind), texts)
        loads = each(lambda text: ours.loads(text, cls), texts), "cattrs", theirs
        yield versus(f"Load {name} from JSON", *loads, WITHIN_TWICE)


def plain_type(samples):
    """The plain class, or other type, that holds each of these pieces of data."""
    present = [sample for sample in samples if sample is not None]
    if not present:
        return str | None
    kind = type(present[0])
    if kind is list:
        kind = list[plain_type([item for sample in present for item in sample])]
    elif kind is dict and len({tuple(sample) for sample in present}) > 1:
        kind = dict[str, plain_type([item for sample in present for item in sample.values()])]
    elif kind is dict:
        fields = {
            key: attrs.field(type=plain_type([s[key] for s in present])) for key in present[0]
        }
        kind = attrs.make_class("Plain", fields, frozen=True, slots=True)
    return kind if len(present) == len(samples) else kind | None
