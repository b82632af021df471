"""Requests made up from the OpenAPI document, fair and foul, get no 500 and no stray answer.

OMNITABLE_EXAMPLES=200 makes more of them.
"""

from contextlib import closing

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance
from support.examples import examples
from support.furnished import Furnished, bearer

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store


@pytest.fixture(scope="module")
def ours():
    host = Host(Store(), "gm-key")
    with closing(host.store), TestClient(create_app(host), headers=bearer("gm-key")) as gm:
        yield Furnished(gm)


def test_no_request_breaks_the_server(ours, subtests):
    schema = schemathesis.openapi.from_asgi("/api/openapi.json", ours.gm.app)
    for operation in schema.get_all_operations():
        with subtests.test(operation.ok().label):
            try_out(operation.ok(), ours)


def try_out(operation, ours):
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
    @settings(examples(4), suppress_health_check=list(HealthCheck))
    def send(case):
        case.path_parameters = ours.in_place_of(case.path, case.path_parameters or {})
        answer = case.call(headers=bearer("gm-key"))
        case.validate_response(answer, checks=[not_a_server_error, response_schema_conformance])
        if case.method.upper() in ("DELETE", "PATCH") and "{id}" in case.path:
            path = case.path.partition("{id}")[0] + case.path_parameters["id"]
            ours.gm.patch(path, json={"deleted": False})

    send()
