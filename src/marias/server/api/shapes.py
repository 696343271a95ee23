"""The bodies of the tables' requests, and the error object."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from marias.bots import LEVELS
from marias.records import write_rules
from marias.rules import GAMES
from marias.tables.phrases import PhraseCode
from marias.tables.seating import HUMAN

MAX_ROUNDS = 99
CLOCK_SECONDS = (5, 600)

Name = Annotated[str, Field(examples=["Anna"])]
Level = Annotated[str, Field(json_schema_extra={"enum": list(LEVELS)})]
Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]
SeatKind = Annotated[str, Field(json_schema_extra={"enum": [HUMAN, *LEVELS]})]


class Body(BaseModel):
    # A misspelt option must not quietly become its default.
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Body):
    name: Name
    seats: list[SeatKind] | None = Field(None, min_length=3, max_length=4)
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS)
    rules: dict[str, Any] | None = Field(None, examples=[write_rules(rules) for rules in GAMES.values()])
    clock: int | None = Field(None, ge=CLOCK_SECONDS[0], le=CLOCK_SECONDS[1])
    hints: bool | None = None
    stake: float | None = Field(None, ge=0.01, le=10_000, multiple_of=0.01)
    start: dict[str, Any] | None = Field(None, description="A round record to play on from", examples=[None])
    link: str | None = Field(
        None, max_length=2000, pattern=r"^/#/[!-~]*$", description="The page to go on to"
    )
    wait_for_cut: bool = Field(
        False, description="Even if no seat is empty, deal only after the caller's cut"
    )


class Guest(Body):
    name: Name
    program: bool = Field(False, description="Marks the seat as a bot's")
    cut: Hex | None = Field(None, description="Randomness for the first shuffle")


class Cut(Body):
    commitment: Hex
    cut: Hex


class ActionCommand(Body):
    command_id: str = Field(min_length=1, max_length=100, pattern=r"^[^\x00]*$")
    expected_version: int
    action: str = Field(examples=["take", "play AH", "ready", "claim", "wait", "undo"])


class BotChoice(Body):
    level: Level | None = None


class Said(Body):
    phrase: PhraseCode


class TransferClaim(Body):
    code: str


class Consent(Body):
    id: int = Field(description="Of the request, as in the snapshot")


class Ticket(BaseModel):
    table: str
    seat: int
    token: str


class TransferOffer(BaseModel):
    code: str
    url: str
    qr: str
    seconds: int


class Problem(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Literal["malformed", "illegal", "denied", "missing", "conflict", "limit", "unavailable", "fault"]
    reason: str
    action: int | None
    message: str


class Failure(BaseModel):
    error: Problem
