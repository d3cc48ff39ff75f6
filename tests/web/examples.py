"""Requests that each route accepts, by operation id. Random data seldom passes the first check."""

import base64
from pathlib import Path

from cardkit import rakutan, rso
from tests.web.games.playing import SHRINE, SPARKS, dealt, deck_data

_EXAMPLES = Path("docs/examples")
_LIST = (_EXAMPLES / "sparks.txt").read_bytes()
_FORM = (_EXAMPLES / "entries/form.csv").read_bytes()
_RULESET = (_EXAMPLES / "doll-cup.toml").read_bytes()
_SET = rakutan.format_set(rakutan.standard_set())
_RSO_JSON, _RAKUTAN_JSON = rso.make_converter().unstructure, rakutan.make_converter().unstructure

_DECK, _OTHER = deck_data(SPARKS), deck_data(SHRINE)
_UNFINISHED = _DECK | {"cards": {"0206": 3}}
_RULES = _RSO_JSON(
    rso.Ruleset(banned=["0100"], limited={"0206": 3}, lineup=rso.LineupRule("Marisa", min_level=1))
)
_LIMITS = {"rules": _RULES, "collection": {card.id: n for card, n in SPARKS.copies().items()}}
_BUILDS = [{"deck": _UNFINISHED, "seed": 1}, {"deck": _UNFINISHED} | _LIMITS]
_JOB = {"deck": _DECK, "opponents": [_OTHER], "agent": "random", "seed": 1}
_ENTRIES = {
    "rules": _RULES,
    "files": [{"name": "a", "text": _LIST.decode()}, {"base64": base64.b64encode(_FORM).decode()}],
}
_TABLE = {"options": {"pass_mark": 60, "hand_size": 4, "specialist_bonus": [[0, 5, 10]] * 3}}
_DEPARTMENTS = ["Mechanical", "Electrical", "Architecture"]
_ME = {"player": "me"}
_POSITION = rso.Position(
    a=rso.Side(lineup="Marisa", sp=3, active=["0206"]), b=rso.Side(lineup="Reimu", hp=5)
)

_RSO_DEAL = {"kind": "rso", "seats": [_ME | {"deck": _DECK}, _ME | {"random_deck": True}]}
_RAKUTAN_DEAL = {"kind": "rakutan", "seats": [_ME | {"department": "Mechanical"}, _ME, _ME]}

# These games have no agent and no new shuffle, so that Hypothesis meets the same states again.
BEGUN_GAMES = [
    {"kind": "rso", "seats": [_ME] * 2, "record": rso.format_record(dealt("rso").record())},
    {
        "kind": "rakutan",
        "seats": [_ME] * 3,
        "record": rakutan.format_record(dealt("rakutan").record()),
    },
]
WAITING_GAMES = [
    {"kind": "rso", "seats": [_ME | {"deck": _DECK}, {"player": "friend"}], "options": "japanese"},
    {"kind": "rakutan", "seats": [_ME, _ME, {"player": "friend"}], "first": 0},
]

BODIES = {
    "review_deck": [{"deck": _DECK} | _LIMITS],
    "complete_deck": _BUILDS,
    "repair_deck": _BUILDS,
    "diff_decks": [{"old": _DECK, "new": _OTHER}],
    "sample_hand": [{"deck": _DECK, "seed": 1, "turn": 3}],
    "draw_odds": [{"deck": _DECK, "wanted": [{"cards": ["0206"], "at_least": 1}], "turn": 3}],
    "search_cards": [
        {"text": "spell cost<=4", "lineup": _DECK["characters"], "sort": "name"} | _LIMITS,
        {"does": ["draw"], "characters": ["0200"], "sets": [1], "numbers": {"av": {"at_most": 3}}},
    ],
    "validate_decks": [_LIST, _FORM],
    "read_deck": [_LIST, rso.deck_bytes(SPARKS, "toml"), rso.deck_bytes(SPARKS, "dec")],
    "read_collection": [_LIST],
    "read_ruleset": [_RULESET],
    "write_ruleset": [{"rules": _RULES}],
    "write_deck": [{"deck": _DECK, "format": form} for form in ("toml", "csv", "code", "dec")],
    "deck_sheet": [{"deck": _DECK, "rules": _RULES}],
    "check_event": [_ENTRIES],
    "event_pages": [_ENTRIES],
    "simulate": [_JOB | {"games": 2}],
    "tune": [_JOB | {"games": 40, "keep": ["0206"], "max_changes": 2}],
    "list_rakutan_cards": [_TABLE, {"cards": _SET}],
    "read_rakutan_set": [_SET.encode(), rakutan.set_bytes(rakutan.standard_set(), "csv")],
    "export_rakutan_set": [{"format": form} for form in ("csv", "toml", "html")],
    "sort_rakutan_cards": [_TABLE | {"players": _DEPARTMENTS}, {"players": 4, "seed": 1}],
    "settle_rakutan_attempt": [_TABLE | {"course": "English", "played": ["Front Row"]}],
    "score_rakutan_game": [
        _TABLE | {"players": [{"department": d, "passed": ["English"]} for d in _DEPARTMENTS]}
    ],
    "create_game": [
        *BEGUN_GAMES,
        *WAITING_GAMES,
        _RSO_DEAL | {"rules": _RULES, "options": _RSO_JSON(rso.JAPANESE)},
        _RAKUTAN_DEAL | {"cards": _RAKUTAN_JSON(rakutan.standard_set())} | _TABLE,
        {"kind": "rso", "seats": [_ME] * 2, "position": _RSO_JSON(_POSITION)},
        {
            "kind": "rakutan",
            "seats": [_ME] * 3,
            "position": _RAKUTAN_JSON(dealt("rakutan").position()),
        },
    ],
    "judge_position": [{"position": _RSO_JSON(_POSITION), "actions": ["pass"], "options": "base"}],
    "replay_record": [
        (_EXAMPLES / "rso/dispute.toml").read_bytes(),
        (_EXAMPLES / "rakutan/question.toml").read_bytes(),
        Path("tests/stored/json/rso-record-position-1.json").read_bytes(),
    ],
    "join_game": [{"name": "Ann", "deck": _OTHER}, {"department": "Electrical"}],
}


def bodies_in_game(state):
    """The requests that hold only for one state of a game."""
    now = {"number": state["number"]}
    actions = [action["text"] for action in state["actions"]] or ["pass"]
    return {
        "make_move": [now | {"action": action} for action in actions],
        "get_step": [now | {"actions": draft} for draft in ([], actions[:1], actions[-2:])],
        "ask_undo": [now],
        "answer_undo": [now | {"agree": True}],
    }
