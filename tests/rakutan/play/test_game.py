"""What holds in every game."""

import functools
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import cardkit
from cardkit import rakutan
from cardkit.rakutan import Action, Game, Verb, events
from cardkit.testing.rakutan import games
from tests.rakutan.long_runs import heuristic_games, random_games, wins_against_random
from tests.rakutan.scenes import CARDS, cards_in_play, scene

WITH_CARD = [Verb.TAKE, Verb.ATTEMPT, Verb.PLAY, Verb.RETAKE, Verb.DISCARD, Verb.GIVE]


@functools.lru_cache(maxsize=1)
def every_action(cards):
    return [*map(Action, Verb), *(Action(v, card.name) for v in WITH_CARD for card in cards)]


def state(game):
    return game.position(), game.legal_actions(), game.outcome


def everything(game):
    seats = [*range(len(game.departments)), None]
    return state(game), game.record(), [(game.view(s), game.events(s)) for s in seats]


def played_out(game):
    game = game.copy()
    while not game.over:
        game.apply(game.legal_actions()[0])
    return game.position(), game.events(0)


def with_secrets_changed(position, seat, cards, rng):
    """The same table to this seat's eyes, with every card that it cannot see dealt again."""
    others = [player for other, player in enumerate(position.players) if other != seat]
    zones = [position.effort_deck, *(p.hand for p in others), *(p.face_down for p in others)]
    efforts = set(map(str, cards.efforts))
    places = [(zone, i) for zone in zones for i, name in enumerate(zone) if name in efforts]
    names = rng.sample([zone[i] for zone, i in places], len(places))
    for (zone, i), name in zip(places, names, strict=True):
        zone[i] = name
    rng.shuffle(position.effort_deck)
    rng.shuffle(position.course_deck)
    return position


class Playing(RuleBasedStateMachine):
    @initialize(game=games(), seed=st.integers(0, 999), skip=st.sampled_from([0, 60, 150, 260]))
    def deal(self, game, seed, skip):
        self.game, self.rng, self.start = game, Random(seed), game.record().start
        self.dealt = cards_in_play(game.position())
        for _ in range(skip):  # so that short runs reach the second term and the end too
            self.act(self.rng.randrange(99))

    @rule(choice=st.integers(0, 99))
    def act(self, choice):
        if actions := self.game.legal_actions():
            self.game.apply(actions[choice % len(actions)])

    def playing(self):
        conceded = self.game.view(None).conceded
        return [seat for seat in range(len(self.game.departments)) if seat not in conceded]

    @precondition(lambda self: not self.game.over)
    @rule(choice=st.integers(0, 99))
    def concede(self, choice):
        playing = self.playing()
        self.game.concede(playing[choice % len(playing)])
        assert self.game.over or len(playing) > 2

    @precondition(lambda self: not self.game.over)
    @rule(choice=st.integers(0, 99), concedes=st.booleans(), seat=st.none() | st.integers(0, 2))
    def a_move_that_is_taken_back_leaves_no_trace(self, choice, concedes, seat):
        for game in (self.game, self.game.copy(), self.game.view(seat).sample(choice)):
            before = everything(game), played_out(game)
            if concedes:
                game.concede(self.playing()[choice % len(self.playing())])
            else:
                game.apply(game.legal_actions()[choice % len(game.legal_actions())])
            game.undo()
            assert (everything(game), played_out(game)) == before

    @invariant()
    def whoever_conceded_takes_no_part_and_cannot_win(self):
        game, playing = self.game, self.playing()
        assert set(game.outcome.winners if game.over else [game.to_act]) <= set(playing)
        gone = set()
        for event in game.events():
            if not isinstance(event, events.Scored | events.AttemptAbandoned):
                assert not {getattr(event, f, None) for f in ("seat", "receiver", "helper")} & gone
            if isinstance(event, events.Conceded):
                gone.add(event.seat)

    @invariant()
    def the_events_add_up_to_the_scores(self):
        happened, totals = self.game.events(), Counter()
        for event in happened:
            if isinstance(event, events.ScoreChanged):
                totals[event.seat] += event.credits + event.specialist_bonus + event.credit_maniac
        scores = self.game.scores()
        assert [totals[seat] for seat in range(len(scores))] == [score.total for score in scores]
        assert len(self.game.log()) == len(happened)
        assert hash(pickle.loads(pickle.dumps(happened[-5:]))) == hash(happened[-5:])

    @invariant()
    def each_card_is_in_one_place(self):
        assert cards_in_play(self.game.position()) == self.dealt

    @invariant()
    def listed_actions_apply_to_a_copy_and_no_other_does(self):
        game, before = self.game, (state(self.game), self.game.log())
        legal = game.legal_actions()
        assert bool(legal) != game.over
        assert len(set(legal)) == len(legal)
        for action in legal:
            game.copy().apply(game.parse_action(str(action)))
        refused, actions = 0, every_action(self.start.cards)
        for action in [*actions, "draw", None]:
            if action not in legal:
                try:
                    game.apply(action)
                except cardkit.IllegalActionError as error:
                    refused += bool(error.rule)
        assert refused == len(actions) + 2 - len(legal)
        assert (state(game), game.log()) == before

    @invariant()
    def a_view_shows_no_secret_and_its_sample_has_that_view(self):
        game, rules = self.game, {"cards": self.start.cards, "options": self.start.options}
        for seat in (game.to_act, self.rng.randrange(len(game.departments)), None):
            view = game.view(seat)
            changed = with_secrets_changed(game.position(), seat, view.cards, self.rng)
            twin = Game.from_position(changed, **rules)
            assert twin.view(seat) == view
            same = Game.from_position(game.position(), **rules)
            assert pickle.dumps(twin.view(seat)) == pickle.dumps(same.view(seat))
            assert bool(view.prompt) == (seat == game.to_act and not game.over)
            if view.prompt:
                subjects = [view.prompt, *game.legal_actions()]
                assert list(map(twin.label, subjects)) == list(map(game.label, subjects))
            sample = view.sample(self.rng.randrange(999))
            assert sample.view(seat) == view
            assert cards_in_play(sample.position()) == self.dealt
            assert (sample.to_act, sample.outcome) == (game.to_act, game.outcome)
            if seat == game.to_act:
                assert sample.legal_actions() == game.legal_actions()

    @invariant()
    def the_record_replays(self):
        again = Game.from_record(self.game.record())
        assert (state(again), again.log(0)) == (state(self.game), self.game.log(0))


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=settings().max_examples // 3, stateful_step_count=25)


def test_a_copy_and_a_pickle_play_on_alike():
    game = Game(4, 5)
    for _ in range(30):
        game.apply(game.legal_actions()[-1])
    games = [game.copy(), pickle.loads(pickle.dumps(game)), game]
    for each in games:
        cardkit.play_out(each, [cardkit.RandomAgent(1)] * 4)
    assert games[0].log() == games[1].log() == games[2].log()


def test_a_view_is_a_value_without_the_seed():
    view = Game(4, 987654321987).view(0)
    assert hash(view) == hash(pickle.loads(pickle.dumps(view)))
    assert b"Chance" not in pickle.dumps(view)
    assert "987654321987" not in repr(view)
    assert view.effort_deck_size == 79 - 16 - 4
    assert view.sample(1).position() != view.sample(2).position()


@pytest.mark.parametrize("seat", [0, 2, None])
def test_the_events_of_a_move_show_no_more_than_the_view_after_it(seat):
    game, agent, compared = Game(4, 7), cardkit.RandomAgent(7), set()
    while not game.over:
        action, before, told = agent(None, game.legal_actions()), game.view(seat), {}
        for sample in map(before.sample, range(3)):
            sample.apply(next(a for a in sample.legal_actions() if a.verb is action.verb))
            after, happened = sample.view(seat), sample.events(seat)
            # A player rightly sees a card that only passes through their hand or is reshuffled.
            gifts = [e for e in happened if isinstance(e, events.Gave) and e.receiver == seat]
            if after.term == before.term and not gifts:
                news = pickle.dumps(happened), sample.log(seat)
                if after in told:
                    compared.add(action.verb)
                assert told.setdefault(after, news) == news
        game.apply(action)
    assert compared >= {Verb.DRAW, Verb.PLAY, Verb.GIVE}


def test_a_pickled_view_does_not_show_where_a_card_went():
    # Pickle notes which equal strings are one object, so a caller's own string could mark a card.
    pickles = set()
    for hand, deck in [("Cramming", "Front Row"), ("Front Row", "Cramming")]:
        game = scene([hand], effort_deck=["Back Row", "Back Row", "Rushed Report", deck])
        game.apply(Action(Verb.TAKE, "".join(["Cram", "ming"])))
        pickles.add(pickle.dumps(game.view(1)))
    assert len(pickles) == 1


def test_an_onlooker_has_no_cards_and_no_prompt():
    view = Game(4, 1).view(None)
    assert (view.seat, view.hand, view.face_down, view.prompt, view.to_act) == (
        None,
        (),
        (),
        None,
        0,
    )
    assert (len(view.unseen), view.effort_deck_size) == (79 - 4, 79 - 16 - 4)
    with pytest.raises(cardkit.CardkitError, match="onlooker"):
        rakutan.HeuristicAgent(1)(view, Game(4, 1).legal_actions())


def test_undo_goes_back_to_the_start_and_no_further():
    game, agent = Game(3, 2), cardkit.RandomAgent(2)
    earlier = []
    while not game.over:
        earlier.append((state(game), game.events(0)))
        game.apply(agent(None, game.legal_actions()))
    copy, end = game.copy(), state(game)
    while earlier:
        copy.undo()
        assert (state(copy), copy.events(0)) == earlier.pop()
    assert state(game) == end
    for fresh in (copy, game.view(0).sample(1)):
        with pytest.raises(cardkit.CardkitError, match="nothing to take back"):
            fresh.undo()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_random_games_end(players):
    # A turn uses up a course or a card of the deck, so this is far beyond any game.
    assert random_games(60, players) < 2000


def test_the_shipped_set_is_a_real_game():
    seen = heuristic_games(range(10), 5)
    assert all(seen[course.name] for course in CARDS.courses)
    assert all(seen[what] for what in ("chips", "specialist bonus", "credit maniac"))
    assert seen["second term played"] == 10


def test_the_heuristic_player_beats_random_ones():
    assert wins_against_random(range(12)) >= 0.75


@pytest.mark.parametrize("text", ["", "pass", "take", "draw Cramming", "take English", "play x"])
def test_text_that_is_no_action(text):
    with pytest.raises(cardkit.UnreadableActionError):
        Game(3, 1).parse_action(text)


def test_actions_read_in_any_case_width_and_language():
    assert Game(3, 1).parse_action(" ＡＴＴＥＭＰＴ　英語 ") == Action(Verb.ATTEMPT, "English")


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_from_outside_the_table(seat):
    with pytest.raises(cardkit.CardkitError, match="no seat"):
        rakutan.Game(3, 1).view(seat)


seats = st.integers(0, 2)
tasks = st.lists(st.tuples(st.sampled_from(rakutan.Step), seats), max_size=2)


@given(tasks, st.integers(0, 3), st.lists(seats, max_size=1), st.lists(seats, max_size=1))
def test_a_stated_position_is_refused_or_plays_to_its_end(more, depth, offers, helpers):
    begun = [(rakutan.Step(step), 0) for step in ("reveal", "gather", "answer")][:depth]
    fields = {"pending": begun + more, "offers": offers, "helpers": helpers}
    try:
        game = scene(*[["Back Row", "Front Row"]] * 3, course="Law" if depth else "", **fields)
    except cardkit.CardkitError:
        return
    dealt = cards_in_play(game.position())
    cardkit.play_out(game, [cardkit.RandomAgent(1)] * 3)
    assert cards_in_play(game.view(0).sample(1).position()) == dealt


def test_a_stated_retake_needs_its_card():
    with pytest.raises(cardkit.CardkitError, match="needs Retake"):
        scene({"passed": [rakutan.Pass("Algorithms", retaken=True)]})
