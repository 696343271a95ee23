"""Every failure as the one error object."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from marias.clubs.errors import ClubError
from marias.hosting.settings import Limits
from marias.i18n import Catalogue, entries
from marias.records import RecordError, write_error
from marias.storage import UnavailableError
from marias.tables.errors import TableError

REASONS = {
    "no_credentials": (401, "denied", "Send this seat's token as 'Authorization: Bearer TOKEN'."),
    "host_only": (403, "denied", "Only the host can do that."),
    "bad_code": (403, "denied", "This code is wrong, used or too old."),
    "unknown_code": (403, "denied", "This code is wrong, used or too old."),
    "bad_host": (403, "denied", "This server does not go by that name. Start it with --public-url."),
    "bad_origin": (403, "denied", "Another site's page cannot use this server."),
    "no_watchers": (403, "denied", "Nobody may watch this table, since others play the same deals."),
    "arranged_table": (403, "denied", "An arranged table has no rematch, and its seats do not move."),
    "no_take_back": (422, "illegal", "Only a choice in this round, alone and with hints, can be taken back."),
    "try_not_finished": (403, "denied", "Finish these deals first."),
    "no_such_challenge": (404, "missing", "There is no such challenge."),
    "no_such_deal": (404, "missing", "There is no such deal."),
    "no_such_device": (404, "missing", "You have no such device."),
    "no_such_table": (404, "missing", "There is no such table."),
    "not_found": (404, "missing", "There is nothing at this address."),
    "bad_method": (405, "malformed", "This address does not take that method."),
    "stale_version": (409, "conflict", "The table is at version {version}."),
    "already_seated": (409, "conflict", "You have seat {seat} at this table already."),
    "seat_taken": (409, "conflict", "That seat is taken."),
    "seat_stays": (409, "conflict", "Only a guest's or a bot's seat can be freed, and only before the deal."),
    "seat_not_lost": (409, "conflict", "Only the seat of a person who is not connected can be asked for."),
    "nobody_to_agree": (409, "conflict", "No other person sits here who could agree."),
    "same_name": (409, "conflict", "Somebody here is called {name} already."),
    "not_replaceable": (409, "conflict", "The table has not waited long enough for that seat."),
    "same_table": (409, "conflict", "The two players sit at one table that is being played at."),
    "last_device": (409, "conflict", "A player's only device cannot be removed."),
    "deals_known": (409, "conflict", "You have played these deals from another seat."),
    "body_too_large": (413, "limit", "A request may have at most {limit} bytes."),
    "not_started": (422, "illegal", "Play starts when no seat is empty."),
    "round_not_over": (422, "illegal", "Say ready once the round is over."),
    "no_claim": (422, "illegal", "Only the seat on turn can claim, and only when its view offers a claim."),
    "no_analysis": (422, "illegal", "There are no hints or reviews for the game {game}."),
    "no_challenge": (422, "illegal", "A challenge needs an evening whose rounds lie open, and no practice."),
    "profile_full": (422, "limit", "Settings and paper sheets are limited to {limit} bytes. Delete a sheet."),
    "too_many_entries": (422, "limit", "A player may have at most {limit} entries under {section}."),
    "no_player_file": (422, "malformed", "This is not a player's file."),
    "damaged_player_file": (422, "malformed", "The file is cut short or damaged."),
    "newer_player_file": (422, "malformed", "The file comes from a newer release."),
    "bad_player_entry": (422, "malformed", "Entry {number} under {section}: {cause}"),
    "bad_request": (422, "malformed", "{field}: {cause}"),
    "bad_name": (422, "malformed", "A name has 1 to {limit} characters, and no control characters."),
    "unknown_level": (422, "malformed", "A seat is human or one of these bots: {levels}."),
    "rounds_with_four": (422, "malformed", "With four seats, this game needs a multiple of four rounds."),
    "no_person": (422, "malformed", "At least one seat must be human."),
    "practice_alone": (422, "malformed", "A table that starts from a record has one person and two bots."),
    "too_many_tables": (429, "limit", "Too many new tables. Try again in {seconds} s."),
    "no_such_board": (404, "missing", "There is no such board."),
    "too_many_own_boards": (422, "limit", "A player may keep {limit} boards. Delete one."),
    "too_many_boards": (429, "limit", "Too many kept boards. Try again later."),
    "too_many_deals": (429, "limit", "Too many shared deals. Try again later."),
    "too_many_phrases": (429, "limit", "Too many phrases. Try again in {seconds} s."),
    "too_many_requests": (429, "limit", "Too many requests. Try again in {seconds} s."),
    "too_many_sockets": (429, "limit", "Too many open sockets."),
    "too_many_messages": (429, "limit", "Too many messages."),
    "too_slow": (429, "limit", "This socket fell too far behind."),
    "server_fault": (500, "fault", "The server failed. Its log says where."),
    "bots_unavailable": (503, "unavailable", "The bots cannot be started. The server's log says why."),
    "database_unavailable": (503, "unavailable", "The database is full or away. Send the request again."),
}
# Their messages are the English texts that people see.
_IN_THE_CATALOGUE = {
    (403, "denied"): (
        "not_seated hints_off organiser_only not_your_table handed_in bad_invitation joining_closed"
    ),
    (404, "missing"): (
        "no_such_lesson no_such_puzzle no_such_request no_such_tournament no_such_entrant no_such_sitting"
    ),
    (409, "conflict"): (
        "name_claimed already_entered has_played rules_fixed too_few_sittings not_next_sitting cannot_seat "
        "cannot_seat_online draw_outdated not_joined not_running results_missing still_playing stale_sheet "
        "table_full already_asked not_finished"
    ),
    (422, "illegal"): "not_zero bad_line already_ready evening_over live_round",
    (422, "malformed"): (
        "totals_missing list_not_utf8 list_empty list_no_header list_bad_line list_bad_name list_same_name "
        "no_records level_lacks_game"
    ),
    (422, "limit"): "too_many_entrants too_many_corrections tournament_full too_many_records",
}
REASONS |= {
    reason: (status, kind, str(entries("en")[f"reason.{reason}"]))
    for (status, kind), reasons in _IN_THE_CATALOGUE.items()
    for reason in reasons.split()
}


def refusal(reason: str, /, **details: object) -> JSONResponse:
    status, kind, message = REASONS[reason]
    error = {**details, "kind": kind, "reason": reason, "action": None, "message": message.format(**details)}
    response = JSONResponse({"error": error}, status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(details.get("seconds", 1))
    return response


def answer_errors(app: FastAPI, limits: Limits) -> None:
    @app.exception_handler(TableError)
    @app.exception_handler(ClubError)
    async def table_error(_: Request, error: TableError | ClubError) -> JSONResponse:
        return refusal(error.reason, **error.details)

    @app.exception_handler(RecordError)
    async def record_error(_: Request, error: RecordError) -> JSONResponse:
        words = Catalogue("en")
        # Only in a record does the action at fault need naming.
        message = words.error(error) if error.action_text else words.reason(error.reason, error.details)
        return JSONResponse({"error": error.details | write_error(error, message)}, 422)

    @app.exception_handler(UnavailableError)
    async def unavailable(_: Request, __: UnavailableError) -> JSONResponse:
        return refusal("database_unavailable")

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        place, cause = first["loc"][1:] or first["loc"], first["msg"]
        if first["type"] == "json_invalid" or place == ("body",):
            place, cause = ("body",), _NOT_JSON
        field = ".".join(map(str, place))[:60].encode(errors="replace").decode()
        return refusal("bad_request", field=field, cause=cause)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> JSONResponse:
        match error.status_code:
            case 400:
                too_deep = isinstance(error.__cause__, RecursionError)
                return refusal("bad_request", field="body", cause=_TOO_DEEP if too_deep else _NOT_JSON)
            case 413:
                return refusal("body_too_large", limit=limits.bytes_for(request.url.path))
        response = refusal("bad_method" if error.status_code == 405 else "not_found")
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def fault(_: Request, __: Exception) -> JSONResponse:
        return refusal("server_fault")


_NOT_JSON = "Send a JSON object, as Content-Type: application/json"
_TOO_DEEP = "The JSON is nested too deeply"
