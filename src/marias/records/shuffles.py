"""A shuffle that anybody can repeat from its seed, and so check. docs/formats.md states it."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from marias.records.errors import RecordError
from marias.rules import PACK, Deal, Round

SHUFFLE_FORMAT = "marias-shuffle/1"


class Proof(TypedDict):
    format: str
    commitment: str
    seed: str
    cuts: list[str]


class Shuffle(NamedTuple):
    seed: str
    """The server's randomness."""
    cuts: tuple[str, ...] = ()
    """The players' randomness."""

    def deal(self, sizes: Sequence[int]) -> Deal:
        key = " ".join((self.seed, *self.cuts))
        return Deal.from_pack(sorted(PACK, key=lambda card: sha256(f"{key} {card}")), sizes)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def write_proof(shuffle: Shuffle) -> Proof:
    seed, cuts = shuffle
    return {"format": SHUFFLE_FORMAT, "commitment": sha256(seed), "seed": seed, "cuts": list(cuts)}


def check_shuffle(record: object, state: Round) -> Proof | None:
    """The record's proof, if it has one. Raises `RecordError` unless that gives the cards of `state`."""
    proof = record.get("shuffle") if isinstance(record, dict) else None
    if not isinstance(proof, dict) or proof.get("format") != SHUFFLE_FORMAT:
        return None  # another program may use that name for a field of its own
    seed, cuts = proof.get("seed"), proof.get("cuts")
    if not (isinstance(seed, str) and isinstance(cuts, list) and all(isinstance(cut, str) for cut in cuts)):
        raise RecordError("bad_proof")
    if sha256(seed) != proof.get("commitment"):
        raise RecordError("wrong_seed")
    shuffle = Shuffle(seed, tuple(cuts))
    if shuffle.deal(state.rules.hand_sizes(state.dealer)) != state.deal:
        raise RecordError("wrong_deal")
    return write_proof(shuffle)
