"""What the search refuses. This module does not load Numba."""


class ImpossibleViewError(ValueError):
    def __str__(self) -> str:
        return "no deal fits this view: another seat broke a duty or used a card that it cannot hold"
