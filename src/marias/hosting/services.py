"""The running parts of one server process, and their start and end."""

import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from marias.hosting.allowances import Allowance
from marias.hosting.analyses import Analyses
from marias.hosting.async_store import AsyncStore
from marias.hosting.bot_moves import BotMoves
from marias.hosting.coordinator import Coordinator
from marias.hosting.expert_tries import ExpertTries
from marias.hosting.follow_up import FollowUp
from marias.hosting.kernels import prepare_levels
from marias.hosting.settings import Settings
from marias.hosting.tournaments import Tournaments
from marias.hosting.upkeep import Upkeep
from marias.hosting.workers import Workers
from marias.storage import Store, UnavailableError
from marias.storage.ratings import note_evening
from marias.storage.study import StudyStore


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        limits = settings.limits
        self.settings, self.db, self.study = settings, AsyncStore(store), StudyStore(store)
        self.workers = Workers(settings.workers, prepare_levels)
        self.tables = Coordinator(self.db, BotMoves(self.workers, settings.pacing), settings)
        self.analyses = Analyses(self.workers, self.db, self.study, limits)
        self.follow_up = FollowUp(self.workers, self.db, self.analyses)
        self.expert_tries = ExpertTries(self.tables, self.workers)
        self.tournaments = Tournaments(self.tables, settings)
        store.on_score.append(note_evening)
        if settings.follow_up:
            self.tables.on_score.append(self.follow_up.after_round)
        self.new_tables = Allowance(limits.tables_an_hour, reason="too_many_tables")
        self.new_codes, self.new_deals = Allowance(limits.codes_an_hour), Allowance(limits.deals_an_hour)
        self.new_profiles = Allowance(limits.profiles_an_hour)
        self.profile_changes = Allowance(limits.profile_changes_a_minute, seconds=60)
        self.imports = Allowance(limits.imports_an_hour)
        self.new_tournaments = Allowance(limits.tournaments_an_hour)
        self.tournament_changes = Allowance(limits.tournament_changes_a_minute, seconds=60)
        self.sockets_by_client: Counter[str] = Counter()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with suppress(UnavailableError):
            await self.db.write(self.db.store.beat, time.time())
        if self.settings.warm_up:
            self.workers.start()
        self.tables.tasks.start(Upkeep(self.tables).run())
        self.tournaments.start()
        try:
            yield
        finally:
            for part in (self.analyses, self.tables, self.workers):
                await part.tasks.cancel()
            await self.db.close()
