"""One line that says what long work is doing, and goes away when it is done."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from shutil import get_terminal_size
from threading import Event, RLock, Thread

from tqdm import tqdm

from nbkit.wording import ShowProgress

DELAY, TICK = 1.0, 0.2  # Seconds.


class Line(tqdm):
    """A bar that needs none of tqdm's threads, nor a lock between processes."""

    monitor_interval = 0


Line.set_lock(RLock())


@contextmanager
def status_line(in_notebooks: bool = False) -> Iterator[ShowProgress]:
    """Yield a function that names the current step. After a second, a terminal shows the line.

    A pipe or a file gets nothing. A notebook saves what is printed, so it gets the line only if
    `in_notebooks` is true: a lesson's output must not depend on the speed of the machine.
    """
    is_notebook = "ipykernel" in sys.modules  # It would paint the error stream red.
    stream = sys.stdout if is_notebook else sys.stderr
    if not (in_notebooks if is_notebook else stream and stream.isatty()):
        yield lambda step: None
        return
    columns, rows = get_terminal_size()  # tqdm would draw nothing if a terminal gave no size.
    line = Line(
        desc="Starting",
        bar_format="{elapsed} {desc}...",
        file=stream,
        delay=DELAY,
        mininterval=0,
        miniters=0,
        leave=False,
        ncols=columns - 1,
        nrows=rows,
    )
    is_done = Event()

    def show(step: str) -> None:
        line.set_description_str(step, refresh=False)
        line.update(0)  # Unlike a refresh, this waits for the delay.

    def keep_time() -> None:  # The clock moves even while one step takes long.
        while not is_done.wait(TICK):
            line.update(0)

    clock = Thread(target=keep_time, daemon=True)
    clock.start()
    try:
        yield show
    finally:
        is_done.set()
        clock.join()
        line.close()
