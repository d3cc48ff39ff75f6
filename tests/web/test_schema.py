"""Schemathesis on every route of /openapi.json: no server error, and one shape of error."""

import json
from urllib.parse import quote

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, given, settings, strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance

from cardkit.web import create_app
from cardkit.web.errors import ErrorData
from tests.damage import damaged
from tests.web.examples import BEGUN_GAMES, BODIES, WAITING_GAMES, bodies_in_game
from tests.web.games.playing import create

SCHEMA = schemathesis.openapi.from_dict(create_app().openapi())
OPERATIONS = {
    result.ok().definition.raw["operationId"]: result.ok() for result in SCHEMA.get_all_operations()
}
MOST_GAMES = {"simulate": 2, "tune": 40}
STREAMS = {"follow_game"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = create_app(data=tmp_path_factory.mktemp("games"))
    with TestClient(app, base_url="http://localhost") as client:
        yield client


def draw_visitor(draw, client, name):
    """A player, an onlooker or an invited friend of a new game, and the game's state."""
    # A stream ends only with its game, and one that has not begun cannot be conceded.
    games = BEGUN_GAMES if name in STREAMS else BEGUN_GAMES + WAITING_GAMES
    me = create(client, **draw(st.sampled_from(games)))
    state = me.ask()
    tokens = [seat["token"] for seat in state["seats"]]
    if state["actions"] and draw(st.booleans()):
        state = me.move(state["actions"][0]["text"])
    if state["status"] == "playing" and (name in STREAMS or draw(st.integers(0, 3)) == 3):
        for token in tokens[1:]:
            state = me.with_token(token).ask("/concede", {})
    return me.with_token(draw(st.sampled_from([*tokens, state["onlooker_token"]]))), state


@st.composite
def near(draw, example, generated):
    """An example that is whole, damaged, or mixed with a generated body."""
    if isinstance(example, bytes):
        start, length = draw(st.integers(0, len(example))), draw(st.integers(0, 20))
        return example[:start] + draw(st.binary(max_size=8)) + example[start + length :]
    if isinstance(generated, dict) and generated and draw(st.booleans()):
        key = draw(st.sampled_from(list(generated)))
        return example | {key: generated[key]}
    return draw(st.just(example) | damaged(example) | damaged(example).flatmap(damaged))


def made_quick(body, most):
    if not isinstance(body, dict):
        return body
    games = body.get("games", most)
    body = body | {"games": min(games, most) if isinstance(games, int) else games}
    is_slow = body.get("agent", "heuristic") in ("heuristic", "search")
    return body | {"agent": "random"} if is_slow else body


def send(client, operation, body, path=(), query=None, headers=()):
    is_file = isinstance(body, bytes)
    return client.request(
        operation.method,
        operation.path.format_map({key: quote(str(value)) for key, value in dict(path).items()}),
        params=query,
        content=body if is_file else json.dumps(body, default=repr),
        headers={"content-type": "application/octet-stream" if is_file else "application/json"}
        | dict(headers),
    )


def test_every_route_that_takes_a_body_has_examples():
    with_body = {name for name, operation in OPERATIONS.items() if operation.body}
    assert with_body == {*BODIES, *bodies_in_game({"number": 0, "actions": []})}


@pytest.mark.parametrize("name", [name for name in BODIES if "{" not in OPERATIONS[name].path])
def test_the_examples_are_accepted(client, name):
    for body in BODIES[name]:
        response = send(client, OPERATIONS[name], body)
        assert response.is_success, response.text


@pytest.mark.parametrize("name", OPERATIONS)
@settings(max_examples=settings().max_examples // 10, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_causes_a_server_error(client, name, data):
    operation, draw = OPERATIONS[name], data.draw
    case = draw(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]))
    body = getattr(case.body, "data", case.body)  # Schemathesis wraps the bytes of a file.
    path, examples = dict(case.path_parameters), BODIES.get(name)
    headers = {"accept-language": draw(st.sampled_from(["en", "ja"]))}
    if operation.path.startswith("/api/games/{id}"):
        visitor, state = draw_visitor(draw, client, name)
        examples = bodies_in_game(state).get(name, examples)
        headers["authorization"] = f"Bearer {visitor.token}"
        if draw(st.integers(0, 5)) < 5:
            path["id"] = visitor.id
    if examples and draw(st.integers(0, 3)) < 3:
        body = draw(near(draw(st.sampled_from(examples)), body))
    if name in MOST_GAMES:
        body = made_quick(body, MOST_GAMES[name])

    response = send(client, operation, body, path, case.query, headers)

    assert response.status_code < 500
    if response.is_error:
        assert ErrorData.model_validate_json(response.content).message
    elif response.headers.get("content-type") == "application/json":
        case.validate_response(response, checks=[response_schema_conformance])
