"""What the routes share: who is calling, and how a table is changed and answered."""

import re
from collections.abc import Callable
from ipaddress import IPv6Address, ip_network
from typing import Annotated, Any, Self, TypeVar, TypeVarTuple

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from marias.hosting.services import Services
from marias.rules import Chair
from marias.server.api.shapes import Failure
from marias.storage import UnavailableError
from marias.storage.database import Database
from marias.storage.devices import player_of
from marias.tables.errors import TableError
from marias.tables.keys import NO_KEYS, Keys, fingerprint, new_secret
from marias.tables.table import Step, Table

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

COOKIE = "marias_player"
FAILURES: dict[int | str, dict[str, Any]] = {"4XX": {"model": Failure}, "503": {"model": Failure}}

_SECRET = re.compile(r"[\w-]{32}", re.ASCII)


def client_of(connection: HTTPConnection) -> str:
    """Whom a rate limit counts: an IPv4 address, or the IPv6 /64 that one household picks addresses from."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        services: Services = connection.app.state.services
        self.connection, self.services, self.settings = connection, services, services.settings
        self.tables, self.db, self.store = services.tables, services.db, services.db.store
        self._player: str | UnavailableError | None = None

    async def read(self, call: Callable[[Database, *Arguments], T], *arguments: *Arguments) -> T:
        return await self.db.read(call, self.store.database, *arguments)

    async def write(self, call: Callable[[Database, *Arguments], T], *arguments: *Arguments) -> T:
        return await self.db.write(call, self.store.database, *arguments)

    async def identified(self) -> Self:
        """Looks the cookie's player up. If that fails, only a route that needs the player fails."""
        try:
            self._player = self.cookie and await self.read(player_of, self.device())
        except UnavailableError as error:
            self._player = error
        return self

    async def renamed(self) -> bool:
        """Whether the player has a new id by now, after a merge or the removal of a device."""
        known = self._player
        return (await self.identified())._player != known

    @property
    def client(self) -> str:
        return client_of(self.connection)

    @property
    def cookie(self) -> str | None:
        secret = self.connection.cookies.get(COOKIE, "")
        return secret if _SECRET.fullmatch(secret) else None

    @property
    def address(self) -> str:
        """The base of a link for another device."""
        return self.settings.address or str(self.connection.base_url).rstrip("/")

    def device(self) -> str:
        if not (cookie := self.cookie):
            raise TableError("no_credentials")
        return fingerprint(cookie)

    def player(self) -> str:
        if isinstance(self._player, UnavailableError):
            raise self._player
        return self._player or self.device()

    def keys_if_any(self) -> Keys:
        scheme, _, token = self.connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return Keys(token=fingerprint(token.strip()))
        return Keys(player=self.cookie and self.player())

    def keys(self) -> Keys:
        if (keys := self.keys_if_any()) == NO_KEYS:
            raise TableError("no_credentials")
        return keys

    def new_keys(self) -> tuple[str, Keys]:
        """A token to hand out once, and the fingerprints that the table keeps."""
        token = new_secret()
        return token, Keys(fingerprint(token), self.cookie and self.player())

    async def look(self, table_id: str, spectator: bool = False) -> tuple[Table, Chair | None]:
        keys = NO_KEYS if spectator else self.keys()
        table = await self.tables.read(table_id)
        if spectator:
            table.admit_watchers()
        return table, None if spectator else table.chair_of(keys)

    async def change(self, table_id: str, change: Callable[[Table, Chair, float], Table | Step]) -> Response:
        """`change` is given the table, the caller's chair and the time. Answers with the snapshot."""
        keys = self.keys()
        after = await self.tables.change(table_id, lambda t, now: change(t, t.chair_of(keys), now))
        return self.answer(after, after.find(keys))

    def answer(self, table: Table, chair: Chair | None) -> Response:
        return Response(self.tables.snapshot(table, chair), media_type="application/json")


class _Token(HTTPBearer):
    """Puts the token into the OpenAPI schema. Each route checks it by itself."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        return await _anyone(request)


async def _anyone(request: Request) -> Caller:
    return await Caller(request).identified()


Seated = Annotated[Caller, Depends(_Token(scheme_name="token"))]
Anyone = Annotated[Caller, Depends(_anyone)]
ChairNumber = Annotated[int, Path(ge=0, le=3)]
