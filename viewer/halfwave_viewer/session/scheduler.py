"""The process-wide scheduler: clicks have priority over the short, cancellable steps of other jobs."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from halfwave.progress import Watcher, checkpoint, watch

Result = TypeVar("Result")
PostCallback: TypeAlias = Callable[[Callable[[], object]], object]
"""Schedules a callback. A session's callbacks run in order and never concurrently."""

PROGRESS_INTERVAL_SECONDS = 0.25  # Each progress report redraws the page.
POLL_INTERVAL_SECONDS = 0.05  # maximum delay before a waiting job detects cancellation
CLICK_RESERVATION_SECONDS = 0.6  # expected time from mouse-down to the click's request
POST_TIMEOUT_SECONDS = 1.0  # After this, a posted action that has not started stops blocking other tabs.
MAX_THREAD_COUNT = 1000  # created on demand, so that no job queues behind a paused one
MAX_LONG_JOB_COUNT = 4  # concurrent long jobs per priority; more would only increase memory use


class Priority(IntEnum):
    CLICK = 0
    """Interactive work that the user is waiting for."""
    VIEW = 1
    """A plot or a download. It pauses for clicks."""
    SWEEP = 2
    """Long jobs, whose steps share one thread round-robin. They pause for all other jobs."""


class Cancelled(BaseException):
    """Derives from BaseException, so that the engine's `except Exception` handlers do not catch it."""


class RunningJob(NamedTuple):
    priority: Priority
    start_time: float


class Scheduler:
    def __init__(self, short_job_seconds: float = 1.0, priority_timeout: float = 3.0) -> None:
        self.short_job_seconds = short_job_seconds
        """A click job that has run for longer counts as long, and pauses for newer click jobs."""
        self.priority_timeout = priority_timeout
        """Seconds for which one step may pause lower priorities, so that a long job cannot starve them."""
        self._job_executor = ThreadPoolExecutor(MAX_THREAD_COUNT, "job")
        self._sweep_executor = ThreadPoolExecutor(1, "sweep")
        self._running_jobs: dict[int, RunningJob] = {}
        self._progress_by_thread: dict[int, tuple[str, float | None]] = {}
        self._reservation_deadline = 0.0
        self._post_lock = threading.Lock()
        self._jobs_changed = threading.Condition()

    def submit(self, priority: Priority, step: Callable[[], object]) -> None:
        def run_step() -> None:
            with self._register_job(RunningJob(priority, time.monotonic())):
                step()
            self._progress_by_thread.pop(threading.get_ident(), None)

        (self._sweep_executor if priority is Priority.SWEEP else self._job_executor).submit(run_step)

    def expect_click(self, seconds: float = CLICK_RESERVATION_SECONDS) -> None:
        """Pause background jobs for `seconds` in advance of a browser request, e.g. on mouse-down."""
        self._reservation_deadline = time.monotonic() + seconds

    def yield_priority(self, is_active: Callable[[], bool]) -> None:
        """Block this thread while other jobs have priority and `is_active()` is true."""
        with self._jobs_changed:
            while is_active() and self._should_pause(self._running_jobs.get(threading.get_ident())):
                self._jobs_changed.wait(POLL_INTERVAL_SECONDS)

    def record_progress(self, stage: str, fraction: float | None) -> None:
        """Record this thread's progress for the jobs that wait for it."""
        self._progress_by_thread[threading.get_ident()] = stage, fraction

    def wait_for_thread(self, finished: threading.Event, thread_id: int) -> None:
        """Wait for `finished`, forwarding the progress of `thread_id` and never pausing that thread."""
        with self._register_job(None):
            while not finished.wait(POLL_INTERVAL_SECONDS):
                checkpoint(*self._progress_by_thread.get(thread_id, ("Computing", None)))

    def post_exclusively(self, post: PostCallback, action: Callable[[], object]) -> None:
        """Post a slow `action`, such as a plot update, one at a time. Other jobs pause while it runs.

        All tabs share one interpreter, so a click would otherwise wait for every tab's queued action.
        """
        started, finished = threading.Event(), threading.Event()

        def run_action() -> None:
            started.set()
            try:
                with self._register_job(RunningJob(Priority.CLICK, time.monotonic())):
                    action()
            finally:
                finished.set()

        with (
            self._register_job(None),
            self._post_lock,
            self._register_job(RunningJob(Priority.VIEW, time.monotonic())),
        ):
            checkpoint("")
            post(run_action)
            if started.wait(POST_TIMEOUT_SECONDS):
                finished.wait()

    def _should_pause(self, job: RunningJob | None) -> bool:
        now, running_jobs = time.monotonic(), self._running_jobs.values()
        if job is None or (job.priority is Priority.CLICK and now - job.start_time < self.short_job_seconds):
            return False
        earlier_job_count = sum(
            priority == job.priority and start_time < job.start_time for priority, start_time in running_jobs
        )
        return (
            now < self._reservation_deadline
            or (earlier_job_count >= MAX_LONG_JOB_COUNT and now - job.start_time > self.short_job_seconds)
            or any(
                priority is Priority.CLICK and now - start_time < self.short_job_seconds
                for priority, start_time in running_jobs
            )
            or any(
                priority < job.priority and now - start_time < self.priority_timeout
                for priority, start_time in running_jobs
            )
        )

    @contextmanager
    def _register_job(self, job: RunningJob | None) -> Iterator[None]:
        previous_job = self._replace_job(job)
        try:
            yield
        finally:
            self._replace_job(previous_job)

    def _replace_job(self, job: RunningJob | None) -> RunningJob | None:
        with self._jobs_changed:
            previous_job = self._running_jobs.pop(threading.get_ident(), None)
            if job:
                self._running_jobs[threading.get_ident()] = job
            self._jobs_changed.notify_all()
        return previous_job


SCHEDULER = Scheduler()


class JobSlot:
    """Runs one job at a time. A new job cancels the previous one and discards its pending results."""

    def __init__(
        self,
        priority: Priority,
        post: PostCallback,
        on_error: Callable[[Exception], object],
        on_progress: Watcher | None = None,
        scheduler: Scheduler = SCHEDULER,
    ) -> None:
        self._priority, self._scheduler = priority, scheduler
        self._on_error, self._on_progress = on_error, on_progress
        # asyncio gives a callback its caller's context, in which checkpoints would pause or cancel it.
        self._post: PostCallback = lambda action: Context().run(post, action)
        self._job_token: object = None
        self._last_report_time = 0.0

    @property
    def is_busy(self) -> bool:
        return self._job_token is not None

    def run_job(self, compute: Callable[[], Result], on_result: Callable[[Result], object]) -> None:
        """Call `compute` in the background, then post `on_result` with its return value."""
        results: list[tuple[Result]] = []  # wrapped, as it may be None
        self.stream_job(((step(),) for step in [compute]), results.append, lambda: on_result(*results[0]))

    def stream_job(
        self,
        steps: Iterable[Result | None],
        on_result: Callable[[Result], object],
        on_done: Callable[[], object] | None = None,
    ) -> None:
        """Iterate `steps` in the background, and post `on_result` for each item and `on_done` at the end.

        An item of None precedes a long step, and requeues the job at `Priority.SWEEP`.
        """
        self._job_token = token = object()
        self._last_report_time, step_iterator = time.monotonic(), iter(steps)

        def run_steps() -> None:
            try:
                with watch(partial(self._handle_checkpoint, token)):
                    checkpoint("")
                    for result in step_iterator:
                        if result is None:
                            self._scheduler.submit(Priority.SWEEP, run_steps)
                            return
                        self._post_action(
                            token, partial(on_result, result), is_slow=self._priority > Priority.CLICK
                        )
                        checkpoint("")
                self._post_action(token, on_done, is_final=True)
            except Cancelled:
                pass
            except Exception as error:
                self._post_action(token, partial(self._on_error, error), is_final=True)

        self._scheduler.submit(self._priority, run_steps)

    def cancel(self) -> None:
        self._job_token = None

    def _handle_checkpoint(self, token: object, stage: str, fraction: float | None) -> None:
        def is_active() -> bool:
            return token is self._job_token and threading.main_thread().is_alive()

        if stage:
            self._scheduler.record_progress(stage, fraction)
        self._scheduler.yield_priority(is_active)
        if not is_active():
            raise Cancelled
        if (
            self._on_progress
            and stage
            and time.monotonic() - self._last_report_time > PROGRESS_INTERVAL_SECONDS
        ):
            self._last_report_time = time.monotonic()
            self._post_action(token, partial(self._on_progress, stage, fraction))

    def _post_action(
        self,
        token: object,
        action: Callable[[], Any] | None,
        *,
        is_final: bool = False,
        is_slow: bool = False,
    ) -> None:
        def run_action() -> None:
            if token is self._job_token:
                if is_final:
                    self._job_token = None
                if action:
                    action()

        if is_slow:
            self._scheduler.post_exclusively(self._post, run_action)
        elif token is self._job_token:
            self._post(run_action)
