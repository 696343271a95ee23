"""Volený on the paper sheet."""

from functools import partial

from marias.analysis.games.czech import paper
from marias.analysis.games.czech.paper import COLUMNS, FACTS, OPTIONS, Entry, cells, result, settlement
from marias.analysis.paper import Line
from marias.rules import Text, seat_after, text
from marias.rules.games.voleny.game import BETL, DURCH, WITH_TRUMP, Voleny

__all__ = ["COLUMNS", "FACTS", "OPTIONS", "Entry", "cells", "objection", "questions", "result", "settlement"]

sums_to_zero = paper.sums_to_zero
questions = partial(paper.questions, [" ".join(contract.parts) for contract in (*WITH_TRUMP, BETL, DURCH)])


def objection(rules: Voleny, line: Line) -> Text | None:
    assert line.dealer is not None
    if paper.has_trump(line.entry) and line.declarer != seat_after(line.dealer):
        return text("paper_error.only_forehand")
    return paper.objection(rules, line)
