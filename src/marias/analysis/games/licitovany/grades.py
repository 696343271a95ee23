from ..czech.grades import UNLUCKY, overlooked, thresholds, unit

__all__ = ["UNLUCKY", "overlooked", "thresholds", "unit"]
