"""Licitovaný on the paper sheet."""

from functools import partial

from marias.analysis.games.czech import paper
from marias.analysis.games.czech.paper import (
    COLUMNS,
    FACTS,
    OPTIONS,
    Entry,
    cells,
    objection,
    result,
    settlement,
)
from marias.rules.games.czech.parts import LADDER

__all__ = ["COLUMNS", "FACTS", "OPTIONS", "Entry", "cells", "objection", "questions", "result", "settlement"]

sums_to_zero = paper.sums_to_zero
questions = partial(
    paper.questions, [*(" ".join(parts) for parts, hearts in LADDER if not hearts), paper.FOLD]
)
