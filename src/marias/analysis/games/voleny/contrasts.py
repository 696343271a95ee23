from ..czech.contrasts import contrasts

__all__ = ["contrasts"]
