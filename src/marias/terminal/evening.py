"""An evening at one screen."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from random import Random

from marias import bots
from marias.rules import PACK, Action, Chair, Evening, Game, Pass, Round, View, apply, new_round, text, view
from marias.rules.claims import claim, claimed_actions
from marias.terminal.menus import Claim
from marias.terminal.narration import show_sheet, tell, tell_points, tell_settlement
from marias.terminal.prompts import Decision, has_hints, read_line
from marias.terminal.replay import show_tricks
from marias.terminal.screen import Screen
from marias.terminal.table import show_table


@dataclass(frozen=True)
class Opponent:
    level: str
    """Or the command of an outside bot."""
    choose: bots.Bot
    rng: Random
    seconds: float
    """Every move takes this long, so that a quick answer does not give away a forced card. 0 in a pipe."""

    def action(self, seen: View, screen: Screen) -> Action:
        if self.seconds and not bots.is_ready(self.level, seen.rules):
            screen.say(screen.words("terminal.preparing"), "dim")
            bots.prepare(self.level, seen.rules)
        due = time.monotonic() + self.seconds
        action = self.choose(seen, self.rng)
        time.sleep(max(0, due - time.monotonic()))
        return action


@dataclass
class Sitting:
    screen: Screen
    evening: Evening
    rules: Game
    names: Sequence[str]
    """By chair."""
    opponents: Mapping[Chair, Opponent]
    shuffler: Random
    keep: Callable[[Round], None]
    hints: bool
    _at_screen: Chair | None = None
    """Who made the last move at this screen, and need not be handed it again."""

    def play(self) -> None:
        """Play to the end or until the people leave or a bot fails, and show the sheet in any case."""
        words = self.screen.words
        self.screen.say(words("terminal.welcome"))
        if self.hints:
            self.screen.say(words("review_text.keys" if has_hints(self.rules) else "terminal.memory_key"))
        try:
            while not self.evening.finished:
                self._round()
        except (EOFError, KeyboardInterrupt):
            self._hide_hand()
            self.screen.say(f"\n{words('terminal.left')}")
        finally:
            if self.evening.sheet:
                self._name(range(self.evening.chairs))
                show_sheet(self.screen, self.evening)

    def _round(self) -> None:
        screen, evening = self.screen, self.evening
        screen.heading(self._title)
        if evening.chairs > 3:
            self._name([evening.dealer])
            screen.say(screen.about(0, text("terminal.sits_out")))
            screen.sitting_out = self.names[evening.dealer]
        chairs = evening.seating(evening.dealer)
        self._name(chairs)
        self._at_screen = None
        state = new_round(self.shuffler, self.rules, evening.dealing_seat)
        while (seat := state.turn) is not None:
            seen, opponent = view(state, seat), self.opponents.get(chairs[seat])
            action = opponent.action(seen, screen) if opponent else self._ask(seen, chairs)
            if opponent:
                self._at_screen = None
            actions = claimed_actions(state) if isinstance(action, Claim) else [action]
            before, state = state, reduce(apply, actions, state)
            if state.result:
                self.keep(state)
                self.evening = evening.after(state.result)
            if isinstance(action, Claim):
                screen.say(screen.about(seat, text("terminal.says", words=claim(seen))), "bold")
                show_tricks(screen, before, actions)
            else:
                tell(screen, before.board, action, state.board)
        if state.result:
            tell_settlement(screen, state)
            tell_points(screen, zip(self.names, self.evening.sheet[-1].points, strict=True))

    def _ask(self, seen: View, chairs: Sequence[Chair]) -> Action:
        screen, seat = self.screen, seen.seat
        assert seat is not None
        # Others at the screen see who is skipped. So there a seat is skipped only if no hand could do more.
        if seen.legal == (Pass(),) and (not self._shared or replace(seen, hand=PACK).legal == seen.legal):
            screen.say(screen.about(seat, text("terminal.only_pass")), "dim")
            self._at_screen = None
            return Pass()
        if self._shared and chairs[seat] != self._at_screen:
            screen.say(screen.words("terminal.hand_over", name=screen.names[seat]), "bold")
            read_line(screen)
        self._at_screen = chairs[seat]
        show_table(screen, seen, self._title, [self.evening.totals[chair] for chair in chairs])
        action = Decision(screen, seen, self.hints).action()
        self._hide_hand()
        return action

    @property
    def _title(self) -> str:
        return self.screen.words(
            "game.round_of", number=len(self.evening.sheet) + 1, rounds=self.evening.rounds
        )

    @property
    def _shared(self) -> bool:
        return len(self.names) - len(self.opponents) > 1

    def _name(self, chairs: Sequence[Chair]) -> None:
        """Call the screen's seats after these chairs. A person alone has chair 0, and is called "you"."""
        self.screen.names = [self.names[chair] for chair in chairs]
        self.screen.you = chairs.index(0) if 0 in chairs and not self._shared else None

    def _hide_hand(self) -> None:
        if self._shared:
            self.screen.wipe()
