import asyncio
from types import SimpleNamespace

import pytest

from marias.analysis.review import decisions_of
from marias.analysis.verdicts import Grade, Verdict
from marias.hosting import analyses, jobs
from marias.hosting.analyses import Analyses
from marias.hosting.settings import Limits
from marias.hosting.workers import Urgency
from marias.tables.errors import TableError
from tests.support.rounds import random_states

ROUNDS = [state for seed in range(4) if (state := random_states(seed)[-1]).result][:2]


class Parts:
    """Workers that answer at once and note each job's urgency, and a database that keeps reviews."""

    count = 1

    def __init__(self, failing=False):
        self.urgencies, self.running, self.most, self.kept, self.failing = [], 0, 0, {}, failing
        study = SimpleNamespace(
            review=lambda *key: self.kept.get(key),
            keep_review=lambda key, seat, review: self.kept.update({(key, seat): review}),
        )
        self.analyses = Analyses(self, self, study, Limits(reviews_at_once=1, reviews_an_hour=1))

    async def read(self, call, *arguments):
        return call(*arguments)

    write = read

    async def run(self, urgency, job, argument):
        self.urgencies.append(urgency)
        self.running += 1
        self.most = max(self.most, self.running)
        await asyncio.sleep(0)
        self.running -= 1
        if self.failing:
            raise TableError("bots_unavailable")
        if job is jobs.judge:
            return Verdict(argument.action, 0, 0, Grade.BEST, 0.5, 0.5, None)
        return [None] * 50 if job is jobs.open_values else job(argument)


def test_reviews_for_statistics_are_made_one_job_at_a_time_behind_other_work_and_only_once():
    parts = Parts()

    async def review():
        return await asyncio.gather(*(parts.analyses.reviewed(state, 0) for state in ROUNDS * 2))

    reviews = asyncio.run(review())
    assert reviews == [*parts.kept.values()] * 2
    assert all(review["done"] for review in reviews)
    assert parts.urgencies == [Urgency.BACKGROUND] * sum(1 + len(decisions_of(state, 0)) for state in ROUNDS)
    assert parts.most == 1


def test_a_review_in_the_background_goes_on_urgently_once_its_player_opens_it():
    parts = Parts()

    async def review():
        background = asyncio.create_task(parts.analyses.reviewed(ROUNDS[0], 0))
        while not parts.urgencies:
            await asyncio.sleep(0)
        assert not (await parts.analyses.review(ROUNDS[0], 0, "a client"))["done"]
        assert await background == await parts.analyses.review(ROUNDS[0], 0, "a client")

    asyncio.run(review())
    assert (parts.urgencies[0], parts.urgencies[-1]) == (Urgency.BACKGROUND, Urgency.REVIEW)
    assert len(parts.urgencies) == 1 + len(decisions_of(ROUNDS[0], 0))


def test_a_review_in_the_background_that_fails_says_why_and_can_be_made_again():
    parts = Parts(failing=True)

    async def review():
        with pytest.raises(TableError, match="bots_unavailable"):
            await parts.analyses.reviewed(ROUNDS[0], 0)
        parts.failing = False
        return await parts.analyses.reviewed(ROUNDS[0], 0)

    assert asyncio.run(review())["done"]


def test_equal_jobs_share_one_run_and_a_long_queue_refuses_further_ones(monkeypatch):
    monkeypatch.setattr(analyses, "_MOST_HINTS", 2)
    parts = Parts()

    async def run():
        asked = (parts.analyses.run(abs, number, client="a client") for number in (-1, -2, -1, -3))
        return await asyncio.gather(*asked, return_exceptions=True)

    *answers, refusal = asyncio.run(run())
    assert (answers, refusal.reason) == ([1, 2, 1], "too_many_requests")
    assert parts.urgencies == [Urgency.HINT] * 2
