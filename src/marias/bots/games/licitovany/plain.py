from ..czech.plain import choose

__all__ = ["choose"]
