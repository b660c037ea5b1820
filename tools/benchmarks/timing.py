"""Time our code against a peer, and print the result as a row of a Markdown table."""

import time
from collections.abc import Callable
from typing import NamedTuple

Job = Callable[[], object]

HEADER = "| Job | nbkit | Peer | Ratio | Target |\n|---|--:|--:|--:|--:|"


class Race(NamedTuple):
    """Two times in seconds, and how many times faster ours should be."""

    name: str
    ours: float
    peer: float
    target: float | None = None

    def __str__(self) -> str:
        ratio, target = self.peer / self.ours, ""
        if self.target is not None:
            target = f"{self.target:.2g}×" + ("" if ratio >= self.target else " missed")
        cells = (
            self.name,
            duration(self.ours),
            duration(self.peer),
            f"{ratio:.{1 if ratio >= 1 else 2}f}×",
            target,
        )
        return f"| {' | '.join(cells)} |"


def race(name: str, ours: Job, peer: Job, target: float | None = None, rounds: int = 3) -> Race:
    """Take the best time of each job. They take turns, so a busy spell slows both."""
    times = [(best_time(ours), best_time(peer)) for _ in range(rounds)]
    return Race(name, min(t for t, _ in times), min(t for _, t in times), target)


def best_time(job: Job, seconds: float = 0.2) -> float:
    """Run a job over and over for about this long, at least once, and give its shortest time."""
    times: list[float] = []
    while sum(times) < seconds:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def duration(seconds: float) -> str:
    """Write a time to three figures."""
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"
