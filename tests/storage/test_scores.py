from dataclasses import replace

import pytest

from marias.records import read_record
from marias.records.shuffles import check_shuffle
from marias.storage import ConflictError, Write
from marias.storage.store import round_row
from marias.tables.plans import release
from tests.tables.company import full_table, planned, steps, until


def test_scores_follow_each_round_and_sealed_rounds_are_no_records_until_released(store):
    heard, table = [], planned(sealed=True)
    store.on_score.append(lambda _, before, after: heard.append((len(after.evening.sheet), after.finished)))
    store.save([Write(None, table)])
    with pytest.raises(ConflictError):
        store.save([Write(None, table)])
    for before, (after, move, _) in steps(table):
        store.save([Write(before, after, move)])
        assert store.progress_of("owner") == {table.id: (len(after.evening.sheet), after.finished)}
    assert (store.load(after.id), store.records(after.id)) == (after, [])
    store.save([Write(after, replace(release(after, 0), revision=after.revision + 1))])
    assert tuple(read_record(record).result for record in store.records(after.id)) == after.evening.sheet
    assert heard == [(0, False), (1, False), (2, True)]


def test_a_kept_round_has_its_proof_and_after_a_take_back_no_outcome(store):
    table = until(full_table(), lambda t: t.round.result)
    store.save([Write(None, table)])
    [record] = store.records(table.id)
    assert check_shuffle(record, read_record(record))["seed"] == table.shuffle.seed
    assert round_row(table)["outcome"]
    assert round_row(replace(table, taken_back=(1,)))["outcome"] is None
