"""The expert's own try at a challenge: the person's chair, the same deals, and the same bots."""

import asyncio
from functools import partial
from itertools import count

from marias.bots import levels_for
from marias.hosting.bot_moves import BotMoves
from marias.hosting.coordinator import Coordinator, attempt
from marias.hosting.workers import Workers
from marias.records import read_record, write_record
from marias.rules import Evening, Round, apply, start, view
from marias.storage.challenges import add_expert_record, expert_records
from marias.tables.challenges import Challenge
from marias.tables.dealing import planned_deal

EXPERT = "expert"
_RETRY_SECONDS = 5


class ExpertTries:
    def __init__(self, tables: Coordinator, workers: Workers) -> None:
        self._tasks, self._db, self._database = tables.tasks, tables.db, tables.store.database
        self._bots = BotMoves(workers, pacing=False)
        self._under_way: set[str] = set()
        # However many challenges wait, only one job at a time competes with the tables' bots.
        self._turn = asyncio.Lock()

    async def rounds(self, challenge: Challenge) -> list[Round] | None:
        """Those played so far; the rest are started. None in a game that has no expert."""
        if EXPERT not in levels_for(challenge.rules):
            return None
        records = await self._db.read(expert_records, self._database, challenge.id)
        if len(records) < challenge.rounds and challenge.id not in self._under_way:
            self._under_way.add(challenge.id)
            self._tasks.start(self._work(challenge))
        return list(map(read_record, records))

    async def _work(self, challenge: Challenge) -> None:
        await attempt(partial(self._play_on, challenge), "The expert's try")
        await asyncio.sleep(_RETRY_SECONDS)  # or after a failure each poll would start it again
        self._under_way.remove(challenge.id)

    async def _play_on(self, challenge: Challenge) -> None:
        db, evening = self._db, challenge.evening
        for index in range(challenge.rounds):
            records = await db.read(expert_records, self._database, challenge.id)
            if index < len(records):
                state = read_record(records[index])
            else:
                state = await self._round(challenge, evening)
                await db.write(add_expert_record, self._database, challenge.id, records, write_record(state))
            evening = evening.after(state.result)

    async def _round(self, challenge: Challenge, evening: Evening) -> Round:
        rules, dealer = challenge.rules, evening.dealing_seat
        levels = [challenge.bots[chair] or EXPERT for chair in evening.seating(evening.dealer)]
        for redeals in count():
            deal = planned_deal(challenge.deals, rules, dealer, len(evening.sheet), redeals)
            state = start(deal, rules, dealer)
            while (seat := state.turn) is not None:
                async with self._turn:
                    action = await self._bots.move(levels[seat], view(state, seat), challenge.deals)
                state = apply(state, action)
            if state.result:
                break
        return state
