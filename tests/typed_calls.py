"""What type checkers must know of the public calls. `tests/manual_types.py` checks this file."""

from typing import assert_type

from cardkit import rso

pool = rso.standard_pool()
assert_type(pool["Master Spark"].cost, int)
assert_type(pool[200].hp, int)
spark: rso.Spell = pool["Master Spark"]

spells = rso.search().spells()
assert_type(spells.cost(at_most=3).level(1).tag("Doll").named("a"), rso.Search[rso.Spell])
assert_type(spells.playable_by({"Marisa": 4}, "casual")[0], rso.Spell)
assert_type(rso.search().cost(1), rso.Search[rso.DeckCard])
assert_type(rso.search().playable_by("Marisa 4"), rso.Search[rso.DeckCard])

levels = {"Marisa": 2, "Alice": 2}
deck = rso.Deck.of(levels, {spark: 3, "Kedama": 1, 5: 2})
rso.Deck.of(deck.characters, deck.cards)
rules = rso.Ruleset(banned=[spark, 5], limited=deck.cards, lineup=rso.LineupRule(200, leads=True))
rso.validate(deck, "casual")
rso.draw_odds(deck, {spells: 1, "event": 1})
game = rso.Game(deck, deck, first="B", rules=rules, options="japanese")
game.play(game.legal_actions()[0])
rso.Side(lineup=levels, hand={spark: 2}, active=206)
