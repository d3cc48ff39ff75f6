"""Every public call of `cardkit.rso` and `cardkit`, with the natural forms of its arguments."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy

import cardkit
from cardkit import rso
from tests.natural import Call, Forms, Fresh
from tests.rso import POOL, SPARKS, changed

EXEMPT = {
    cardkit: [
        # Protocols, and a dict, which raises what a dict does.
        *("Agent.*", "Game.*", "Prompt.*", "View.*", "Localized.*", "Named.*", "FrozenMap.*"),
        # Its calls are those of cattrs, and the tests of JSON try them.
        "JsonConverter.*",
        # Only the library makes these.
        *("Failure.*", "Outcome", "Problem", "Rate", "RecordText", "Report"),
        # It is the floor of every measure of speed, and reads neither argument.
        "RandomAgent.__call__",
        # These run at every decision of a simulation, on values that a game gave.
        *("LoopGuard.*", "forced_action"),
    ],
    rso: [
        # Only the library makes these.
        *("Abilities.*", "Accuracy", "Attached", "Battle", "CardResult", "Diff", "Entry"),
        *("EntryResult", "Forecast", "Hint", "InPlay", "Line", "Refused"),
        *("Matchup", "Metagame", "Odds", "Player", "Prompt", "Repair", "Search", "Share"),
        *("SearchWord", "Suggestion"),
        *("Simulation", "Stats", "Tuning", "View"),
        # These only word a key that a card holds.
        *("character_name", "designation_name", "tag_name"),
        # These are bases, whose constructors and methods are tried on each kind of card.
        *("Card.*", "DeckCard.*"),
    ],
}

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
SPARK, DODGING, MARISA, ALICE = (POOL[id] for id in ("0206", "0005", "0200", "0600"))
FAN = rso.Event(id="F001", name="Tea Break", cost=1, phases="battle")
OTHER = changed(SPARKS, {"0011": 2, "0001": 2})
ILLEGAL = changed(SPARKS, {"0011": 0, "0101": 1})
"""It is legal under the casual rules alone."""


def file(name):
    return Forms(str(EXAMPLES / name), EXAMPLES / name)


def whole(number):
    """A whole number, also as a type that is no `int`, such as NumPy's."""
    return Forms(number, numpy.int64(number))


CARD = Forms(SPARK, "0206", "206", 206, "Master Spark", " master spark ", SPARK.name_ja, "０２０６")
REPRINT = Forms(DODGING, "P002", "p002", 5, "Pattern Dodging")
CHARACTER = Forms(MARISA, "marisa", "Marisa", "魔理沙", "Marisa Kirisame", "0200", 200)
LINEUP = Forms(
    "Marisa 2, Alice 2",
    (MARISA, MARISA, ALICE, ALICE),
    ["Marisa", 200, "0600", "アリス"],
    ["Marisa 2", "Alice 2"],
    {"Marisa": 2, "Alice": 2},
    {MARISA: 2, 600: 2, "Reimu": 0},
    Counter(["marisa", "marisa", "alice", "alice"]),
    Fresh(lambda: iter([MARISA, MARISA, ALICE, ALICE])),
)
COPIES = Forms(
    {SPARK: 2, DODGING: 1},
    {"Master Spark": 2, "P002": 1},
    {206: 1, "0206": 1, 5: 1},
    ["Master Spark", SPARK, 5],
    Counter([206, 206, 5]),
    Fresh(lambda: iter([SPARK, SPARK, DODGING])),
)
OWNED = Forms(SPARKS, SPARKS.copies(), [card.id for card in SPARKS.copies().elements()])
RULES = Forms(rso.CASUAL, "casual", "Casual")
OPTIONS = Forms(rso.JAPANESE, "japanese", "Japanese")
SEAT = Forms(1, "B", "b", numpy.int64(1))
AGENTS = Forms(("random", "random"), "random", "Random", ["random", "random"])
MULLIGAN = Forms("forced", "Forced")
RANGE = {"value": whole(3), "at_least": whole(1), "at_most": whole(5)}
RULE = rso.LineupRule("marisa", leads=True, min_level=3)
CUP = rso.Ruleset(banned=["0206"], limited={"0005": 1}, last_set=1)
SIDE = rso.Side(lineup="Marisa", active=["0206"])
FIGHTER = rso.Fighter(ev=3, bv=1)
PASS = rso.Action(rso.Verb.PASS)


def builder():
    return rso.DeckBuilder(changed(SPARKS, {"0011": 0}))


def tournament():
    made = rso.Tournament()
    made.add(entry())
    return made


def game():
    """B is asked whether to intercept."""
    game = rso.Game.from_position(rso.Position(a=SIDE, b=SIDE))
    game.play("attack 0206")
    return game


@cache
def simulation():
    return rso.simulate(SPARKS, OTHER, games=2, agents="random", workers=1)


@cache
def entry():
    return rso.load_entries(EXAMPLES / "entry.txt")[0]


def match():
    return rso.Match(SPARKS, OTHER, agents="random", max_turns=2)


def built(result, _):
    return result.deck, result.report


def played(result, game):
    game = game or result
    return game.record(), game.log()


def listed(result, _):
    return list(result)


def saved(name):
    return lambda *_: Path(name).read_bytes()


def dealt(side, _):
    return rso.Game.from_position(rso.Position(a=side, b=SIDE)).view(0)


call = partial(Call, rso)
on_pool = partial(call, on=rso.standard_pool)
on_deck = partial(call, on=lambda: SPARKS)
on_builder = partial(call, on=builder, seen=built)
on_search = partial(call, on=lambda: rso.search().in_set(1))
on_game = partial(call, on=game)
VIEW = game().view(1)
NAMED = {"id": "F001", "name": "Tea", "other_names": Forms(("Cha",), "Cha", ["Cha"])}
PRICED = {**NAMED, "cost": 1, "tags": Forms(("Doll",), "Doll"), "requires": {"marisa": 1}}
TEXT = Forms(None, takes=(str,))
NUMBER = Forms(None, takes=(int,))
OPTIONAL = {"name_ja": TEXT, "reading": TEXT, "ffo_name": TEXT, "ffo_id": NUMBER}
TEXTS = Forms(("a",), "a", ["a"])

CARDS = [
    call(
        "Character",
        **NAMED,
        **OPTIONAL,
        **dict.fromkeys(["hp", "ev", "bv"], 3),
        **dict.fromkeys(["designations", "short_names", "group_names"], TEXTS),
        **dict.fromkeys(["counts_as", "stacks"], TEXT),
        character="yuuka",
    ),
    call(
        "Spell",
        **PRICED,
        **OPTIONAL,
        **dict.fromkeys(["av", "iv", "hv"], 3),
        spell_type=Forms(rso.SpellType.SPREAD, "spread", "Spread"),
    ),
    call(
        "Support",
        **PRICED,
        **OPTIONAL,
        support_type=Forms(rso.SupportType.SCENE, "scene", "SCENE"),
        grants_tag=TEXT,
    ),
    call("Event", **PRICED, **OPTIONAL, phases=Forms((rso.Phase.BATTLE,), "Battle", ["battle"])),
    *(
        call(f"{type(card).__name__}.name_in", on=lambda card=card: card, lang="ja")
        for card in (MARISA, SPARK, DODGING, rso.search().supports()[0])
    ),
    call(
        "Needs",
        **dict.fromkeys(["leader", "no_designation", "host", "tag", "spell_of"], TEXT),
        **dict.fromkeys(["leader_level", "host_level"], NUMBER),
        **dict.fromkeys(["designations", "partners"], TEXTS),
    ),
    call("Pool", cards=Forms([SPARK], SPARK, {SPARK}), seen=listed),
    on_pool("Pool.__getitem__", name=CARD),
    on_pool("Pool.resolve", card=REPRINT),
    on_pool("Pool.character", name=CHARACTER),
    on_pool("Pool.suggest", name="Mastr Spark", limit=whole(2)),
    on_pool("Pool.extend", cards=Forms([FAN], FAN, Fresh(lambda: iter([FAN]))), seen=listed),
    on_pool("Pool.extend", cards=file("fan-cards.toml"), seen=listed),
    call("abilities_of", card=CARD),
    call("describe", card=CARD),
]

DECKS = [
    call("Deck", characters=Forms((MARISA,), [MARISA], MARISA), cards={SPARK: 1}),
    call("Deck.of", lineup=LINEUP, cards=COPIES),
    on_deck("Deck.can_play", card=CARD),
    on_deck("Deck.with_leader", leader=Forms(ALICE, "Alice", "アリス", 600)),
    call("Labels", **dict.fromkeys(["aliases", "tags", "passed_over", "left_out"], TEXTS)),
    call(
        "Ruleset",
        banned=Forms(("0206",), *CARD.others, SPARK, [SPARK], {206}, rso.search().named("0206")),
        limited=Forms({"0005": 1}, {DODGING: 1}, {"P002": 1}, {5: 1, "Pattern Dodging": 1}),
        unmet_levels=Forms(cardkit.Severity.WARNING, "warning", "Warning"),
        lineup=Forms((RULE,), RULE, [RULE]),
    ),
    *(call(f"Ruleset.{n}", on=lambda: CUP, card=CARD) for n in ("has_set", "limit", "most_copies")),
    call("LineupRule", character=CHARACTER, leads=True, max_level=3),
    call(
        "LineupRule",
        character=Forms("prismriver", "Prismriver", "Merlin"),
        card=Forms("1700-2", "Merlin", POOL["Merlin"]),
        leads=True,
        max_level=3,
    ),
    call("LineupRule.covers", on=lambda: RULE, card=CHARACTER),
    call("LineupRule.unmet", on=lambda: RULE, characters=LINEUP),
    call("parse_ruleset", data=Forms("deck_size = 9", b"deck_size = 9")),
    call("format_ruleset", rules=RULES),
    call("load_ruleset", path=file("doll-cup.toml")),
    call("validate", deck=ILLEGAL, rules=RULES),
]

RECORD = rso.format_record(game().record())
FILES = [
    call("parse_deck", data=Forms("2 Marisa\n3 0206", b"2 Marisa\n3 0206")),
    call("parse_entries", data=Forms("2 Marisa\n3 0206", b"2 Marisa\n3 0206")),
    call("load_deck", path=file("sparks.txt")),
    call("load_entries", path=file("sparks.txt")),
    call("deck_bytes", deck=SPARKS, format=Forms("dec", "DEC")),
    call("sample_hand", deck=SPARKS, seed=whole(1), turn=whole(2)),
    call("validate_entries", data=Forms("Marisa 4", b"Marisa 4"), rules=RULES),
    call("format_deck", deck=SPARKS, format=Forms("csv", "CSV")),
    call(
        "save_deck",
        deck=SPARKS,
        path=Forms("a.txt", Path("a.txt")),
        format=Forms("ids", "IDs"),
        seen=saved("a.txt"),
    ),
    call("Entry.validate", on=entry, rules=RULES),
    call("Line.cards_text", on=lambda: entry().lines[0]),
    call("format_record", record=game().record()),
    call("parse_record", data=Forms(RECORD, RECORD.encode())),
    call("make_converter", seen=lambda converter, _: converter.dumps(SPARKS)),
    call("load_record", path=file("rso/dispute.toml")),
    call("save_record", record=game().record(), path=Forms("a", Path("a")), seen=saved("a")),
]

BUILDING = [
    call("DeckBuilder", start=LINEUP, rules=RULES, collection=OWNED, seen=built),
    on_builder("DeckBuilder.add", card=CARD, copies=whole(2)),
    on_builder("DeckBuilder.remove", card=REPRINT, copies=whole(2)),
    on_builder("DeckBuilder.set_lineup", lineup=LINEUP),
    on_builder("DeckBuilder.set_leader", leader=Forms(ALICE, "Alice", 600)),
    call("DeckBuilder.best_to_add", on=lambda: rso.DeckBuilder(SPARKS), count=whole(2)),
    call("DeckBuilder.best_to_cut", on=lambda: rso.DeckBuilder(SPARKS), count=whole(2)),
    on_builder("DeckBuilder.complete", seed=whole(1)),
    call("build_deck", lineup=LINEUP, seed=whole(1), keep=COPIES, rules=RULES),
    call("repair", deck=ILLEGAL, rules=RULES, collection=OWNED, seed=whole(1)),
    call("diff", old=SPARKS, new=OTHER),
    call("Diff.lines", on=lambda: rso.diff(SPARKS, OTHER)),
    call("Diff.text_in", on=lambda: rso.diff(SPARKS, OTHER), lang=Forms("ja")),
    call("Stats.charts", on=lambda: rso.deck_stats(SPARKS), lang=Forms("ja")),
    call("Odds.text_in", on=lambda: rso.deck_stats(SPARKS).opening[0], lang=Forms("ja")),
    call("Character.facts", on=lambda: MARISA, lang=Forms("ja")),
    call("Spell.facts", on=lambda: SPARK, lang=Forms("ja")),
    call("Support.facts", on=lambda: rso.search().supports()[0], lang=Forms("ja")),
    call("Event.facts", on=lambda: FAN, lang=Forms("ja")),
    call("required_levels", cards=COPIES),
    call("lineups_for", cards=COPIES, rules=RULES, seen=lambda lineups, _: next(lineups)),
    call("search"),
    on_search("Search.where", test=bool),
    on_search("Search.named", text=Forms("0206", 206, SPARK, "206")),
    on_search("Search.kind", kinds=Forms((rso.Kind.SPELL, "event"), (["Spell", "EVENT"],))),
    on_search("Search.spells", types=Forms((rso.SpellType.SPREAD,), ("Spread",), (["spread"],))),
    on_search("Search.supports", types=Forms((rso.SupportType.SCENE,), ("Scene",))),
    on_search("Search.character", names=Forms((MARISA, ALICE), (200, "Alice"), ([200, 600],))),
    on_search("Search.in_set", sets=Forms((1, 2), ([1, 2],), (range(1, 3),))),
    on_search("Search.tag", tag=Forms("Doll", "doll")),
    *(on_search(f"Search.{name}", **RANGE) for name in ("cost", "level", "av", "iv", "hv")),
    on_search(
        "Search.does",
        verbs=Forms(("draw", "heal"), (["draw", "heal"],), ("ドロー", "回復")),
        whose=Forms("mine", "自分"),
        of=Forms("leader", "Leaders"),
        as_cost=False,
    ),
    call("Search.descriptions", on=lambda: rso.search().named(206), lang="ja"),
    on_search("Search.sorted_by", field=Forms("cost", "COST"), reverse=True, lang="ja"),
    call("search_words", lang="ja"),
    call("Search.described", on=lambda: rso.search().named(206), text="Damage"),
    on_search("Search.matching", text="spark"),
    on_search("Search.owned", collection=COPIES),
    on_search("Search.playable_by", lineup=LINEUP, rules=RULES),
    on_search("Search.count", value=CARD),
    on_search("Search.index", value=CARD),
    on_search("Search.__getitem__", index=whole(2)),
]

ANALYSIS = [
    call(
        "draw_odds",
        deck=SPARKS,
        wanted=Forms(
            {SPARK: 2, rso.Kind.EVENT: 1},
            {"Master Spark": 2, "event": 1},
            {(206,): 2, ("Events",): 1},
            ["Master Spark", 206, "event"],
        ),
        turn=whole(2),
        mulligan=MULLIGAN,
    ),
    call("odds_assumptions", turn=whole(2), mulligan=MULLIGAN),
    call("deck_stats", deck=SPARKS),
    call("deck_sheet", deck=ILLEGAL, rules=RULES),
    call("metagame", decks=Forms([SPARKS], SPARKS, Fresh(lambda: iter([SPARKS])))),
    call("metagame_page", metagame=rso.metagame([SPARKS])),
    call("entry_page", entry=rso.parse_entries(rso.format_deck(ILLEGAL))[0], rules=RULES),
    call("Tournament", rules=RULES, seen=lambda made, _: made.add(entry())),
    call("Tournament.add", on=tournament, entries=Forms([entry()], entry())),
    call("Tournament.page", on=tournament, entry=entry(), number=whole(1)),
    call("Tournament.files", on=tournament, notes=Forms(["late"], "late")),
]

START = {"seed": 1, "first": SEAT, "rules": RULES, "options": OPTIONS}
PLAY = [
    call("Options"),
    call("Deal", a=SPARKS, b=ILLEGAL, **START),
    call("Game", deck_a=SPARKS, deck_b=ILLEGAL, **START | {"seed": whole(1)}, seen=played),
    call(
        "Side",
        # A side has no pool, so its names and ids are looked up when a game is made of it.
        lineup=Forms(LINEUP.plain, *LINEUP.others, takes=(int,)),
        hp=10,
        **dict.fromkeys(["active", "reserve"], CARD),
        **dict.fromkeys(
            ["hand", "discard", "deck"], Forms(COPIES.plain, *COPIES.others, takes=(str, int))
        ),
        leader=Forms((), [], {}, takes=(str, int)),
        scene=Forms(None, takes=(str, int)),
        seen=dealt,
    ),
    call(
        "Position",
        a=SIDE,
        b=SIDE,
        phase=Forms(rso.Phase.PREPARATION, "Preparation", takes=(type(None),)),
        options=OPTIONS,
    ),
    call("Game.from_position", position=rso.Position(a=SIDE, b=SIDE), seen=played),
    call("Game.from_record", record=game().record(), seen=played),
    call("Action", verb=Forms(rso.Verb.USE, "Use"), card=TEXT, number=NUMBER, word=TEXT),
    on_game("Game.apply", action=PASS, seen=played),
    on_game("Game.play", line=Forms("pass", PASS), seen=played),
    on_game("Game.parse_action", text="pass"),
    on_game("Game.label", action=PASS),
    on_game("Game.concede", seat=SEAT, seen=played),
    on_game("Game.view", seat=Forms(1, *SEAT.others, takes=(type(None),))),
    on_game("Game.events", seat=SEAT, since=1),
    on_game("Game.log", seat=SEAT, lang="ja", since=1),
    on_game("Game.log_line", event=rso.events.DeckShuffled(0), lang="ja"),
    call(
        "View.sample",
        on=lambda: rso.Game(SPARKS, OTHER, seed=1).view(0),
        seed=whole(1),
        opposing=Forms(OTHER, (SPARKS, OTHER), [SPARKS, OTHER]),
        seen=lambda game, _: game.view(1),
    ),
    call("battle", attacker=LINEUP, defender=CHARACTER, attack=CARD, intercept=CARD),
    call(
        "Fighter",
        ev=3,
        bv=Forms(None, takes=(int,)),
        spell_type=Forms(rso.SpellType.SPREAD, "Spread"),
    ),
    call("Strike", striker=FIGHTER, target=FIGHTER),
    call("Strike.steps_in", on=lambda: rso.Strike(FIGHTER, FIGHTER), lang="ja"),
    call("Battle.text_in", on=lambda: rso.battle("Marisa", "Reimu", 206), lang="ja"),
    call("Alteration", prevented_from=3),
    call("Alteration.of", on=lambda: rso.Alteration(plus=1), damage=whole(2)),
    Call(
        cardkit,
        "Record",
        # A record holds the start of any game, and each game's calls check it.
        start=Forms(rso.Position(a=SIDE, b=SIDE), takes=(object,)),
        actions=Forms(("pass",), "pass", [PASS], PASS),
        players=TEXTS,
    ),
]

RUN = {
    "seed": whole(1),
    "agents": AGENTS,
    "rules": RULES,
    "options": OPTIONS,
    "workers": 1,
    "executor": Forms(None, Fresh(lambda: ThreadPoolExecutor(1))),
}
ASKED = {"view": VIEW, "actions": Forms(game().legal_actions(), list(game().legal_actions()))}
SIMULATING = [
    Call(cardkit, "RecordText.of", data=Forms(b'game = "rso"', 'game = "rso"')),
    Call(cardkit, "RandomAgent", seed=whole(1), seen=lambda agent, _: agent(None, range(99))),
    Call(
        cardkit,
        "play_out",
        game=Fresh(game),
        agents=Fresh(lambda: [cardkit.RandomAgent(1), cardkit.RandomAgent(2)]),
    ),
    call("HeuristicAgent.__call__", on=rso.HeuristicAgent, **ASKED),
    call(
        "SearchAgent",
        seed=whole(1),
        opposing=SPARKS,
        budget=whole(2),
        seconds=Forms(None, takes=(int, float)),
        seen=lambda *_: None,
    ),
    call("forecasts", view=ASKED["view"]),
    call("Refused.reason_in", on=lambda: rso.refusals(ASKED["view"])[0], lang="ja"),
    call("refusals", view=ASKED["view"]),
    call("rehearse", view=ASKED["view"], action=rso.Action("pass"), pool=None),
    call("hints", view=ASKED["view"], opposing=None, seed=whole(1), budget=whole(1)),
    call("SearchAgent.__call__", on=lambda: rso.SearchAgent(1, budget=2), **ASKED),
    call("Match", a=SPARKS, b=ILLEGAL, agents=AGENTS, rules=RULES, options=OPTIONS),
    call("Match.game", on=match, seed=whole(3), seen=lambda game, _: game.record()),
    call("Match.__call__", on=match, seed=whole(3)),
    call("Match.record", on=match, seed=whole(3)),
    call("simulate", decks=Forms((SPARKS, OTHER), ([SPARKS, OTHER],)), games=1, max_turns=2, **RUN),
    call("Simulation.win_rate", on=simulation, deck=Forms(1, OTHER), against=Forms(0, SPARKS)),
    call(
        "Tuning.text_in",
        on=lambda: rso.Tuning(SPARKS, rso.diff(SPARKS, OTHER), *[cardkit.Rate(1, 2)] * 2, 0.1, 4),
        lang="ja",
    ),
    call("Simulation.cards", on=simulation, deck=Forms(1, OTHER)),
    call(
        "tune",
        deck=SPARKS,
        opponents=OTHER,
        keep=Forms(("0206",)),
        max_changes=Forms(1, takes=(int,)),
        games=40,
        seconds=Forms(None, takes=(int, float)),
        **RUN
        | {"seed": 1, "agents": "random", "options": "base", "rules": "standard", "executor": None},
    ),
]

REPORT = rso.validate(ILLEGAL)
REPORTS = [
    Call(cardkit, "Problem.message_in", on=lambda: REPORT.problems[0], lang="ja"),
    Call(cardkit, "Outcome.reason_in", on=lambda: cardkit.Outcome((0,), "hp"), lang="ja"),
    Call(cardkit, "Report.in_language", on=lambda: REPORT, lang="ja"),
]

CALLS = [*CARDS, *DECKS, *FILES, *BUILDING, *ANALYSIS, *PLAY, *SIMULATING, *REPORTS]
