from ..czech.grades import UNLUCKY, overlooked, share_of_work, thresholds, unit

__all__ = ["UNLUCKY", "overlooked", "share_of_work", "thresholds", "unit"]
