"""Schemathesis, on our own OpenAPI: whatever is sent, the answer is a view or a refusal."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

OPERATIONS = [
    ("GET", "/api/health"),
    ("POST", "/api/tables"),
    ("GET", "/api/tables/{code}"),
    ("POST", "/api/tables/{code}/seats"),
    ("POST", "/api/tables/{code}/seats/{player}/token"),
    ("POST", "/api/tables/{code}/moves"),
    ("GET", "/api/tables/{code}/coach/{topic}"),
    ("GET", "/api/tables/{code}/record"),
    ("GET", "/api/tables/{code}/gradebook.csv"),
    ("POST", "/api/names"),
    ("GET", "/api/stats/{game}"),
    ("GET", "/api/stats/{game}/csv"),
]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())


def test_the_public_routes_are_exactly_these(schema):
    paths = schema.raw_schema["paths"]
    assert {(m.upper(), path) for path in paths for m in paths[path]} == set(OPERATIONS)


def test_the_description_lets_spectators_look_but_not_move(schema):
    paths = schema.raw_schema["paths"]
    assert {} in paths["/api/tables/{code}"]["get"]["security"]
    assert {} not in paths["/api/tables/{code}/moves"]["post"]["security"]


@pytest.mark.parametrize(
    ("method", "path", "mode"),
    [(*operation, GenerationMode.POSITIVE) for operation in OPERATIONS[1:]]
    + [(*operation, GenerationMode.NEGATIVE) for operation in OPERATIONS if "POST" in operation],
)
def test_no_request_gets_a_server_error(server, schema, method, path, mode):
    host = server.open("carton")
    seats = [None, server.open("picas"), server.open("flota"), host, host.join("Ana")]
    examples = 150 if path.endswith("moves") and mode is GenerationMode.POSITIVE else 15

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
    @given(schema[path][method].as_strategy(generation_mode=mode), st.sampled_from(seats))
    def send(case, seat):
        if seat and "code" in (case.path_parameters or {}):
            case.path_parameters["code"] = seat.code
        headers = {"Authorization": f"Bearer {seat.token}"} if seat else None
        reply = case.call(base_url=server.address, headers=headers)
        assert reply.status_code < 500
        schema[path][method].validate_response(reply, case=case)
        if reply.status_code >= 400:
            assert set(reply.json()) == {"error", "message"}

    send()
