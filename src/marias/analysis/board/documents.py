"""A board as it is sent and stored."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from marias.analysis.board.nodes import tree_of
from marias.analysis.board.positions import Position, position_at
from marias.analysis.board.sources import Line, Source, read_line, read_source, write_source
from marias.records import texts
from marias.records.company import company


class Place(BaseModel):
    """One position of a board."""

    model_config = ConfigDict(extra="forbid", strict=True)

    source: dict[str, Any] = Field(description="A round record, in which cards may be missing")
    line: list[str] = Field([], description="The moves from the deal to the position")

    def position(self) -> Position:
        source = read_source(self.source)
        return position_at(source, read_line(self.line, source.rules))


class Tree(Place):
    variations: list[list[str]] = Field([], max_length=100, description="Each from the deal")

    def lines(self, source: Source) -> list[Line]:
        return [read_line(line, source.rules) for line in (*self.variations, self.line)]


class Document(Tree):
    title: str = Field("", max_length=80, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")
    seat: int = Field(0, ge=0, le=2, description="From which the board is looked at")
    comments: dict[str, Annotated[str, Field(max_length=500)]] = Field(
        {}, description="By the moves up to each, joined by commas"
    )

    def checked(self) -> "Document":
        """With nothing but a possible round and its possible variations. Raises `RecordError`."""
        source = self.position().source
        tree = tree_of(source, self.lines(source))
        keys = {",".join(texts(line)) for line in tree}
        changes = {
            "source": write_source(source) | company(self.source),
            "variations": write_variations(source, tree),
            "comments": {key: comment for key, comment in self.comments.items() if key in keys},
        }
        return self.model_copy(update=changes)


def write_variations(source: Source, tree: dict[Line, Position]) -> list[list[str]]:
    continued = {source.moves, *(line[:-1] for line in tree)}
    return [texts(line) for line in tree if line not in continued]
