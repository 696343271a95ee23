import json

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.server.guests import open_table, play, three

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def test_no_request_that_schemathesis_thinks_of_gives_a_500_or_leaves_the_schema(server, http):
    http.post("/api/player")
    cookie = dict(http.cookies)
    waiting, finished = open_table(http), open_table(http, ["human", "random", "random"])
    four, czech = ["human", "beginner", "random", "beginner"], {"game": "voleny"}
    czech_finished = open_table(http, four, rules=czech)
    czech_live = [open_table(http, seats, rules={"game": "licitovany"}) for seats in (four, ["human"] * 4)]
    play([finished])
    play([czech_finished])
    records = [*finished.records(), *czech_finished.records()]
    http.cookies.clear()
    # Made-up ids and tokens would all be refused at once.
    guests = st.sampled_from([waiting, finished, three(http)[0], czech_finished, *czech_live, None])
    schema = schemathesis.openapi.from_dict(json.loads(http.get("/api/openapi.json").text))
    operations, statuses = [found.ok() for found in schema.get_all_operations()], set()

    def probe(case, guest, record):
        if isinstance(case.body, dict) and "record" in case.body and record:
            case.body["record"] = record
        if guest and "table" in (case.path_parameters or {}):
            case.path_parameters["table"] = guest.table
        answer = case.call(
            base_url=server.url, headers=guest and guest.headers, cookies=cookie, allow_redirects=False
        )
        statuses.add(answer.status_code)
        case.validate_response(answer, checks=CHECKS)

    thorough = settings(max_examples=25, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    # Deleting the player deletes their tables, so it comes last.
    for operation in sorted(operations, key=lambda operation: operation.label == "DELETE /api/player"):
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])
        thorough(given(cases, guests, st.sampled_from([None, *records]))(probe))()
    assert len(operations) >= 17
    assert {200, 201, 204, 404, 409, 422} <= statuses
