"""Why one action is better than another."""

from marias.analysis.reasons import reason
from marias.rules import Action, Text
from marias.search.evaluator import Evaluation


def explain(found: Evaluation, best: Action, over: Action | None = None) -> tuple[Text | None, Text | None]:
    return reason(found.evaluator.seen, best, over), None
