"""Getting a seat back without its keys: the others agree, and a stand-in finishes the deal in play."""

from marias.rules import Chair
from marias.tables.absence import come_back
from marias.tables.errors import TableError
from marias.tables.keys import Keys
from marias.tables.play import all_set, hand_over, next_version
from marias.tables.seating import refuse_second_seat
from marias.tables.table import Request, Table


def ask_for_seat(table: Table, chair: Chair, keys: Keys) -> Table:
    sitter = table.sitters[chair]
    table.refuse_if_planned()
    refuse_second_seat(table, keys)
    if table.rematch is not None:
        raise TableError("evening_over")
    if not sitter.person or sitter.servers:
        raise TableError("seat_not_lost")
    # With nobody to agree, any spectator could take a lone player's seat.
    if table.people == 1:
        raise TableError("nobody_to_agree")
    if sitter.request:
        raise TableError("already_asked")
    return table.with_sitter(chair, request=Request(table.revision + 1, keys))


def yet_to_agree(table: Table, request: Request) -> list[Chair]:
    """Everybody who is at the table has a say. Whoever is away is not waited for."""
    present = (chair for chair, s in enumerate(table.sitters) if s.plays_in_person and s.servers)
    return [] if request.granted else [chair for chair in present if chair not in request.agreed]


def agree(table: Table, by: Chair, chair: Chair, request_id: int, now: float) -> Table:
    request = table.sitters[chair].request
    if request is None or request.id != request_id:
        raise TableError("no_such_request")
    if by == chair:
        raise TableError("seat_not_lost")
    # Whoever agrees takes their own chair back, so that at least one person keeps playing.
    table = come_back(table, by, now)
    request = request._replace(agreed=tuple(sorted({*request.agreed, by})))
    if yet_to_agree(table, request):
        return table.with_sitter(chair, request=request)
    table = table.with_sitter(chair, request=request._replace(granted=True), stand_in=True)
    if not table.hides_cards:
        return hand_over(table, now)
    return next_version(table, now) if all_set(table) else table


def drop_request(table: Table, keys: Keys, chair: Chair) -> Table:
    """Anybody seated may say no, and whoever asked may withdraw."""
    if table.asked_for(keys) != chair:
        table.chair_of(keys)
    return table.with_sitter(chair, request=None)
