import asyncio
import time
from functools import partial
from operator import attrgetter
from random import Random

import pytest

from marias.hosting import kernels
from marias.hosting.live_table import LiveTable
from marias.hosting.workers import Urgency, Workers
from marias.rules import DEFAULT_RULES, GAMES, new_round
from marias.tables.absence import Patience
from tests.tables.company import full_table


def compile_by_a_file(path):
    """Runs in the worker. A game is compiled once the file says how that ends."""
    ready = {DEFAULT_RULES.game}

    def prepare_levels(rules):
        while not (path.exists() and (ending := path.read_text())):
            time.sleep(0.01)
        path.unlink()
        if ending == "badly":
            raise ImportError
        ready.add(rules.game)

    kernels.prepare_levels, kernels.is_ready = prepare_levels, lambda _, rules: rules.game in ready


def test_while_a_game_is_compiled_its_tables_say_so_and_other_games_play_on(tmp_path):
    def ask(pool, game):
        state = new_round(Random(0), GAMES[game])
        return asyncio.create_task(pool.run(Urgency.MOVE, attrgetter("rules.game"), state))

    def told(pool):
        tables = [full_table(("human", "club", "club"), rules=GAMES[game]) for game in ("rulebook", "voleny")]
        return [b'"bots":"preparing"' in LiveTable(table, Patience(), pool).snapshot(0) for table in tables]

    async def main():
        pool = Workers(1, partial(compile_by_a_file, path := tmp_path / "ending"))
        try:
            waiting = ask(pool, "voleny")
            assert await ask(pool, "rulebook") == "rulebook"
            assert (waiting.done(), told(pool)) == (False, [False, True])
            path.write_text("badly")
            with pytest.raises(ImportError):
                await waiting
            path.write_text("well")
            assert (await ask(pool, "voleny"), told(pool)) == ("voleny", [False, False])
        finally:
            await pool.tasks.cancel()

    asyncio.run(main())
