"""The memory that a room needs: thirty learners on a real hub, all running the spam lesson."""

import os
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from hub.rehearsal import HOW, SWITCH, Hub, Learner, rehearse

LEARNERS = 30
LESSON = "solutions/06-spam-filter.ipynb"


def run() -> Iterator[str]:
    if not os.environ.get(SWITCH) or os.geteuid() != 0:
        yield f"Skipped. {HOW} It needs root, to read the memory of other accounts' processes."
        return
    with rehearse(LEARNERS) as hub, ThreadPoolExecutor(LEARNERS) as pool:
        top = psutil.Process(hub.pid)
        alone = shared_out([top, *top.children()])
        start = time.perf_counter()
        learners = list(pool.map(lambda name: arrive(hub, name), hub.passwords))
        arrived = time.perf_counter()

        lessons, peak = [pool.submit(work, learner) for learner in learners], 0.0
        while not all(lesson.done() for lesson in lessons):
            wait(lessons, timeout=3)
            peak = max(peak, shared_out([top, *top.children(recursive=True)]))
        finished = time.perf_counter()
        kernels = [lesson.result() for lesson in lessons]
        servers = [kernel.parent() for kernel in kernels]

        yield "| Process | Peak resident: median | Largest | Mean share at the end |"
        yield "|---|--:|--:|--:|"
        for name, processes in (("A kernel", kernels), ("A learner's server", servers)):
            peaks = [peak_resident(process) for process in processes]
            figures = median(peaks), max(peaks), shared_out(processes) / LEARNERS
            yield f"| {name} | {' | '.join(f'{figure:.0f} MB' for figure in figures)} |"
        yield f"\nThe hub and its proxy, alone: {alone:.0f} MB."
        yield f"The room at its peak: {peak:.0f} MB, or {peak / LEARNERS:.0f} MB a learner."
        yield f"Logging in took {arrived - start:.0f} s, and the lesson {finished - arrived:.0f} s."


def arrive(hub: Hub, name: str) -> Learner:
    learner = Learner(hub.address, name)
    learner.log_in(hub.passwords[name]).raise_for_status()
    return learner


def work(learner: Learner) -> psutil.Process:
    """Run every cell of the lesson, and find the kernel that did so. An error stops the run."""
    cells = learner.ask("GET", f"contents/{LESSON}")["content"]["cells"]
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    printed = learner.run(LESSON, *code, "import os; print('', os.getpid())")
    return psutil.Process(int(printed.split()[-1]))


def peak_resident(process: psutil.Process) -> float:
    """Give the most megabytes that a process ever held, with shared libraries counted in full."""
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def shared_out(processes: list[psutil.Process]) -> float:
    """Add up megabytes, with each shared page split among the processes that use it."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6
