"""Persistence of finished jobs, so that an interrupted sweep or study can resume."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeAlias, TypeVar

Result: TypeAlias = Mapping[str, Any]
"""A job's JSON-serialisable result."""


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


Job = TypeVar("Job", bound=Keyed)


@dataclass(frozen=True)
class Journal:
    """An append-only file with one JSON line for each finished job. If `path` is None, nothing is stored."""

    path: str | Path | None
    cloud: str | None = None
    """The fingerprint of the jobs' point cloud, or None if their keys identify it."""

    def resume_jobs(
        self, jobs: Iterable[Job], compute: Callable[[list[Job]], Iterable[tuple[Job, Result]]]
    ) -> Iterator[tuple[Job, Result]]:
        """Yield the stored results of `jobs`, then `compute` the others, appending each as it finishes."""
        if self.path is None:
            yield from compute(list(jobs))
            return
        path, pending_jobs = Path(self.path), []
        stored_results = dict(self._read_results(path))
        for job in jobs:
            if job.key in stored_results:
                yield job, stored_results[job.key]
            else:
                pending_jobs.append(job)
        for job, result in compute(pending_jobs):
            with path.open("a") as file:
                file.write("\n" + json.dumps({"cloud": self.cloud, "cell": job.key, "score": result}))
            yield job, result

    def _read_results(self, path: Path) -> Iterator[tuple[str, Result]]:
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(ValueError):  # an interruption may have truncated the last line
                entry = json.loads(line)
                if entry["cloud"] == self.cloud:
                    yield entry["cell"], entry["score"]
