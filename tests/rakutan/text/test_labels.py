"""Prompts, labels and the wording of refusals."""

import pytest

from cardkit import CardkitError, IllegalActionError
from cardkit.rakutan import Action, Prompt, Verb
from tests.rakutan.scenes import CARDS, ENOUGH, PUT_DOWN, TWO, on_top, play, scene

HELPED = "attempt Law, ask, offer, decline"


@pytest.mark.parametrize(
    ("top", "script", "seat", "prompt", "label"),
    [
        ([], "", 0, ("turn", None, 1, 1), "Draw or attempt a course"),
        ([], "draw", 0, ("draw", None, 1, 1), "Draw 1 card"),
        (["Caught Cheating"], "draw, draw", 0, ("draw", "Caught Cheating", 2, 2), "draw 2 cards"),
        (
            ["Caught Cheating", "Cancelled Lecture"],
            "draw, draw, draw",
            0,
            ("draw", "Cancelled Lecture", 1, 1),
            "draw 1 card",
        ),
        (["Disk Crash"], "draw", 0, ("discard", "Disk Crash", 2, 2), "discard 2 cards"),
        (["Pop Quiz"], "draw", 1, ("discard", "Pop Quiz", 1, 1), "discard 1 card"),
        (["Group Work"], "draw", 0, ("give", "Group Work", 1, 1), "give the next player 1 card"),
        ([], "attempt Law", 0, ("ask", "Law", 1, 1), "ask for help or go on alone"),
        ([], "attempt Law, ask", 1, ("offer", "Law", 1, 1), "offer help or decline"),
        ([], HELPED, 0, ("answer", "Law", 1, 1), "accept or refuse an offer of help"),
        ([], "attempt Law, alone", 0, ("play", "Law", 1, 4), "play 1 to 4 cards face down"),
        (
            [],
            "attempt Law, alone, play Deep Bow",
            0,
            ("play", "Law", 0, 3),
            "play up to 3 more cards face down",
        ),
        (
            [],
            f"attempt Retake, alone, {PUT_DOWN}",
            0,
            ("retake", "Retake", 1, 1),
            "choose a failed course to turn face up",
        ),
    ],
)
def test_only_the_seat_to_act_has_a_prompt(top, script, seat, prompt, label):
    me = {"hand": [*ENOUGH, "Deep Bow"], "failed": ["Machine Shop", "Circuit Theory"]}
    game = scene(me, TWO, TWO, **on_top(*top))
    if script:
        play(game, script)
    kind, name, at_least, at_most = prompt
    prompts = {viewer: game.view(viewer).prompt for viewer in (0, 1, 2, None)}
    asked = prompts.pop(seat)
    assert asked == Prompt(kind, name and CARDS[name], at_least, at_most)
    assert not any(prompts.values())
    assert game.label(asked) == (f"{name}: {label}" if name else label)


def test_a_prompt_asks_for_no_more_cards_than_are_left():
    game = scene(effort_market=["Caught Cheating", *TWO], effort_deck=[])
    play(game, "take Caught Cheating")
    assert game.view(0).prompt == Prompt("draw", CARDS["Caught Cheating"], 2, 2)


def test_labels_name_cards_in_either_language_and_leave_the_stored_form_alone():
    game = scene(TWO, TWO, TWO)
    action = Action(Verb.ATTEMPT, "English")
    assert (game.label(action), game.label(action, lang="ja")) == (
        "Attempt English",
        "「英語」に挑戦する",
    )
    assert str(action) == "attempt English"
    play(game, HELPED)
    labels = [game.label(action) for action in game.legal_actions()]
    assert labels == ["Accept the help of seat 1", "Refuse the help of seat 1"]
    assert game.label(game.view(0).prompt, "ja").startswith("法学: ")


@pytest.mark.parametrize(
    ("subject", "lang"),
    [(Action(Verb.DRAW), "fr"), ("draw", "en"), (None, "en"), (Action(Verb.TAKE, "x"), "en")],
)
def test_what_cannot_be_labelled_is_refused(subject, lang):
    with pytest.raises(CardkitError):
        scene().label(subject, lang)


@pytest.mark.parametrize(
    ("script", "card", "reason"),
    [
        ("draw", "Pop Quiz", "seat 1 must discard 1 card, because of 'Pop Quiz'"),
        ("attempt Law", "Law", "seat 0 must ask for help or go on alone, because of 'Law'"),
    ],
)
def test_a_refusal_names_the_card_that_forbids(script, card, reason):
    game = scene(TWO, TWO, **on_top("Pop Quiz"))
    play(game, script)
    with pytest.raises(IllegalActionError) as error:
        game.play("draw")
    assert (error.value.reason, error.value.cards) == (reason, (card,))
