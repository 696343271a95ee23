from ..czech.reasons import reasons

__all__ = ["reasons"]
