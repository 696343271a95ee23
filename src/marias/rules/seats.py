"""Seats are numbered in the direction of play: to the right."""

from typing import TypeAlias

Seat: TypeAlias = int

SEATS = (0, 1, 2)


def seat_after(seat: Seat, steps: int = 1) -> Seat:
    return (seat + steps) % 3
