import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from halfwave.numerics.parallel import map_parallel, run_parallel
from halfwave.progress import checkpoint, watch

LARGE_OPERATION_COUNT = 1e12


def test_nested_parallel_loops_run_on_the_calling_thread():
    def get_thread_ids(start, stop):
        return {threading.get_ident()}

    def run_nested_loop(start, stop):
        return threading.get_ident(), set.union(*run_parallel(get_thread_ids, 8, LARGE_OPERATION_COUNT))

    with ThreadPoolExecutor(8) as executor:
        for results in executor.map(
            lambda _: run_parallel(run_nested_loop, 8, LARGE_OPERATION_COUNT), range(8), timeout=60
        ):
            assert all(thread_ids == {thread_id} for thread_id, thread_ids in results[1:])


def test_parallel_jobs_run_once_each_and_stop_on_cancellation():
    assert sorted(map_parallel(abs, range(-9, 0), "")) == [(item, -item) for item in range(-9, 0)]
    started_jobs = []

    def run_until_cancelled(index):
        started_jobs.append(index)
        while True:
            checkpoint("")

    def cancel_jobs(stage, fraction):
        raise TimeoutError

    with watch(cancel_jobs), pytest.raises(TimeoutError):
        next(map_parallel(run_until_cancelled, range(1000), ""))
    assert 0 < len(started_jobs) < 1000
