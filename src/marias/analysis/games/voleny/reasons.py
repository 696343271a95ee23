from ..czech.reasons import reasons, rules_of_thumb

__all__ = ["reasons", "rules_of_thumb"]
