from ..czech.evaluator import Evaluator

__all__ = ["Evaluator"]
