from ..czech.shown import shown

__all__ = ["shown"]
