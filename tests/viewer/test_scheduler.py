import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from halfwave.progress import checkpoint
from halfwave_viewer.session.scheduler import JobSlot, Priority, Scheduler
from halfwave_viewer.session.shared_cache import SharedCache


def lanes(callback_queue, *priorities, prompt=60, patience=60):
    scheduler, errors = Scheduler(prompt, patience), []
    return [
        JobSlot(priority, callback_queue.put, errors.append, scheduler=scheduler) for priority in priorities
    ], errors


def test_a_new_job_stops_the_last_at_its_next_checkpoint(callback_queue):
    (lane,), errors = lanes(callback_queue, Priority.CLICK)
    began, stopped, results = threading.Event(), threading.Event(), []

    def endless():
        try:
            while True:
                began.set()
                checkpoint("Working")
        finally:
            stopped.set()

    lane.run_job(endless, results.append)
    assert began.wait(30)
    lane.run_job(lambda: "new", results.append)
    callback_queue.run_until(lambda: not lane.is_busy)
    assert stopped.wait(30)
    assert (results, errors) == (["new"], [])


def test_a_result_that_is_stale_by_the_time_it_arrives_is_dropped(callback_queue):
    (lane,), _ = lanes(callback_queue, Priority.CLICK)
    results = []
    lane.run_job(lambda: "old", results.append)
    late = callback_queue.get(timeout=30)
    lane.run_job(lambda: "new", results.append)
    late()
    callback_queue.run_until(lambda: not lane.is_busy)
    assert results == ["new"]


def test_a_sweep_waits_at_its_checkpoint_while_a_click_runs(callback_queue):
    (click, sweep), _ = lanes(callback_queue, Priority.CLICK, Priority.SWEEP)
    sweeping, clicking, passed, order = threading.Event(), threading.Event(), threading.Event(), []

    def cell():
        sweeping.set()
        clicking.wait(30)
        checkpoint("Sweeping")
        order.append("sweep")
        passed.set()

    def answer():
        clicking.set()
        passed.wait(0.2)
        order.append("click")

    sweep.run_job(cell, print)
    sweeping.wait(30)
    click.run_job(answer, print)
    callback_queue.run_until(lambda: not click.is_busy and not sweep.is_busy)
    assert order == ["click", "sweep"]


def test_one_heavy_click_does_not_stall_other_work_for_ever(callback_queue):
    (click, sweep), _ = lanes(callback_queue, Priority.CLICK, Priority.SWEEP, prompt=0.05, patience=0.05)
    swept, results = threading.Event(), []
    click.run_job(lambda: swept.wait(30), results.append)
    sweep.run_job(swept.set, print)
    callback_queue.run_until(lambda: results)
    assert results == [True]


def test_a_checkpoint_in_a_delivery_is_not_that_of_the_finished_job():
    async def run_job():
        loop = asyncio.get_running_loop()
        delivered = loop.create_future()

        def deliver(result):
            checkpoint("Delivering")
            delivered.set_result(result)

        JobSlot(Priority.CLICK, loop.call_soon_threadsafe, print).run_job(lambda: "result", deliver)
        return await asyncio.wait_for(delivered, 30)

    with ThreadPoolExecutor() as executor:  # Playwright may be running a loop on this thread.
        assert executor.submit(asyncio.run, run_job()).result() == "result"


def test_sweeps_take_turns(callback_queue):
    (first, second), _ = lanes(callback_queue, Priority.SWEEP, Priority.SWEEP)
    both, results = threading.Event(), []

    def steps(name):
        both.wait(30)
        yield from (name, None) * 3

    first.stream_job(steps("a"), results.append)
    second.stream_job(steps("b"), results.append)
    both.set()
    callback_queue.run_until(lambda: len(results) == 6)
    assert "".join(results) == "ababab"


def test_a_failure_reaches_the_page_and_frees_the_lane(callback_queue):
    (lane,), errors = lanes(callback_queue, Priority.VIEW)
    lane.run_job(lambda: 1 / 0, print)
    callback_queue.run_until(lambda: errors)
    assert isinstance(errors[0], ZeroDivisionError)
    assert not lane.is_busy


def test_no_two_tabs_plots_queue_together_on_the_pages_thread_however_slow(callback_queue, monkeypatch):
    monkeypatch.setattr("halfwave_viewer.session.scheduler.POST_TIMEOUT_SECONDS", 0.25)
    tabs, _ = lanes(callback_queue, *[Priority.VIEW] * 4)
    queued, drawn = [], threading.Event()

    def plots():
        yield "plot"
        drawn.wait(30)

    def draw(_):
        drawn.wait(0.02 if queued else 0.6)
        queued.append(callback_queue.qsize())

    for lane in tabs:
        lane.stream_job(plots(), draw)
    callback_queue.run_until(lambda: len(queued) == 4)
    drawn.set()
    assert queued == [0] * 4


def test_a_heavy_click_pauses_for_a_new_one(callback_queue):
    (heavy, light), _ = lanes(callback_queue, Priority.CLICK, Priority.CLICK, prompt=0.5)
    aged, clicking, passed, order = threading.Event(), threading.Event(), threading.Event(), []

    def long_work():
        clicking.wait(0.6)
        aged.set()
        clicking.wait(30)
        checkpoint("Working")
        order.append("heavy")
        passed.set()

    def answer():
        clicking.set()
        passed.wait(0.1)
        order.append("light")

    heavy.run_job(long_work, print)
    aged.wait(30)
    light.run_job(answer, print)
    callback_queue.run_until(lambda: not heavy.is_busy and not light.is_busy)
    assert order == ["light", "heavy"]


def test_tabs_waiting_for_one_result_compute_it_once_and_hold_up_no_other(callback_queue):
    *waiting, other = (JobSlot(Priority.CLICK, callback_queue.put, print) for _ in range(21))
    store, answered, computed, results = SharedCache({}), threading.Event(), [], []

    def shape():
        computed.append(answered.wait(30))
        return "shape"

    for lane in waiting:
        lane.run_job(lambda: store("key", shape), results.append)
    other.run_job(answered.set, print)
    callback_queue.run_until(lambda: len(results) == 20)
    assert (computed, set(results)) == ([True], {"shape"})


def test_a_waiting_tab_hears_the_progress_of_the_one_that_computes(callback_queue):
    store, began, finish, heard = SharedCache({}), threading.Event(), threading.Event(), []
    computing = JobSlot(Priority.CLICK, callback_queue.put, print)
    waiting = JobSlot(Priority.CLICK, callback_queue.put, print, lambda *progress: heard.append(progress))

    def survey():
        checkpoint("Surveying", 0.4)
        began.set()
        return finish.wait(30)

    computing.run_job(lambda: store("key", survey), print)
    began.wait(30)
    waiting.run_job(lambda: store("key", survey), print)
    callback_queue.run_until(lambda: heard)
    finish.set()
    assert heard == [("Surveying", 0.4)]


def test_a_waiting_tab_takes_over_from_one_that_leaves(callback_queue):
    leaving, staying = (JobSlot(Priority.CLICK, callback_queue.put, print) for _ in range(2))
    store, began, results = SharedCache({}), threading.Event(), []

    def endless():
        while True:
            began.set()
            checkpoint("Working")

    leaving.run_job(lambda: store("key", endless), results.append)
    began.wait(30)
    staying.run_job(lambda: store("key", lambda: "done"), results.append)
    leaving.cancel()
    callback_queue.run_until(lambda: results)
    assert results == ["done"]
