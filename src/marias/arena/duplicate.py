"""One duplicate deal: the same cards three times, with the bot in each seat against two of the field."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from marias import bots
from marias.arena.errors import ArenaError
from marias.arena.outside import PREFIX, check_bot, outside_bot
from marias.rules import DEFAULT_RULES, SEATS, Action, Game, Round, Seat, View, apply, new_round, view

REDEALS = 100


@dataclass(frozen=True)
class Match:
    """`bot` and `field` are each a level or `cmd:COMMAND`."""

    bot: str
    field: str
    seed: int = 0
    rules: Game = DEFAULT_RULES
    timeout: float = 30
    """Seconds that an outside bot has for an answer."""

    def __post_init__(self) -> None:
        for name in (self.bot, self.field):
            check_bot(name, self.rules, self.timeout)


class PlayedDeal(NamedTuple):
    number: int
    rounds: tuple[Round, ...]
    """By the bot's seat."""
    seconds: tuple[tuple[float, ...], ...]
    """By the bot's seat: what each of its moves took, where it had a choice."""


def play_deal(match: Match, number: int) -> PlayedDeal:
    """The result depends on the match and the number alone, so any worker may play it, and again."""
    with ExitStack() as stack:
        players = {
            (name, seat): stack.enter_context(_player(name, match.rules, match.timeout, seat))
            for name in {match.bot, match.field}
            for seat in SEATS
        }
        deal = _DuplicateDeal(match, number, players)
        rounds, seconds = zip(*map(deal.play, SEATS), strict=True)
    return PlayedDeal(number, rounds, seconds)


@contextmanager
def _player(name: str, rules: Game, timeout: float, seat: Seat) -> Iterator[bots.Bot]:
    if name.startswith(PREFIX):
        with outside_bot(name, timeout, seat) as outside:
            yield outside
    else:
        bots.prepare(name, rules)
        yield bots.bot(name)


class _DuplicateDeal:
    def __init__(self, match: Match, number: int, players: dict[tuple[str, Seat], bots.Bot]) -> None:
        self._match, self._number, self._players = match, number, players
        self._answers: dict[tuple[str, View], tuple[Action, float]] = {}

    def play(self, bot_seat: Seat) -> tuple[Round, tuple[float, ...]]:
        match, seconds = self._match, []
        shuffle = Random(f"shuffle {match.seed} {self._number}")
        # A deal that all pass is no round. As at a table, the same dealer deals again.
        for attempt in range(REDEALS):
            state = new_round(shuffle, match.rules)
            while state.turn is not None:
                seen = view(state, state.turn)
                name = match.bot if state.turn == bot_seat else match.field
                action, took = self._answer(name, seen, attempt)
                if state.turn == bot_seat and len(seen.legal) > 1:
                    seconds.append(round(took, 4))
                state = apply(state, action)
            if state.result:
                return state, tuple(seconds)
        raise ArenaError(f"Neither {match.bot} nor {match.field} took a game in {REDEALS} deals in a row.")

    def _answer(self, name: str, seen: View, attempt: int) -> tuple[Action, float]:
        """Two rounds of a deal give the field the same views until the play differs, so it is asked once."""
        assert seen.seat is not None
        if (name, seen) not in self._answers:
            rng = Random(f"move {self._match.seed} {self._number} {attempt} {len(seen.board.actions)}")
            began = time.perf_counter()
            action = self._players[name, seen.seat](seen, rng)
            self._answers[name, seen] = action, time.perf_counter() - began
        return self._answers[name, seen]
