"""A live room of 300: how soon a check shows on the instructor's page, and what a kill costs."""

import asyncio
import json
import multiprocessing
import random
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPClientError

import nbkit
from nbkit.room.gathering import read_room
from nbkit.tutor import journal
from nbkit.tutor.sharing.membership import Membership
from nbkit.tutor.standing import items, worth
from tools.benchmarks.timing import duration
from tools.browser import chromium
from tools.live_room import RunningRoom, live_room

SECONDS, BETWEEN_CHECKS, BETWEEN_LOOKS = 60, 10, 1.5
EARLIER = 60  # Items that each learner has already done, each with a slip and then put right.

# Note when each learner's row first shows each amount of XP.
WATCH = """() => {
  window.shown = {};
  new MutationObserver(() => {
    const title = [...document.querySelectorAll("h2")].find(h => /^Everyone/.test(h.textContent));
    for (const { cells } of title.nextElementSibling.rows)
      shown[`${cells[0].textContent} ${cells[2].textContent}`] ??= Date.now() / 1000;
  }).observe(document.querySelector("#parts"), { childList: true });
}"""


def run() -> Iterator[str]:
    yield "| Learners | Checks | Median | 95th percentile | Memory | Restart | Lost | Doubled |"
    yield "|--:|--:|--:|--:|--:|--:|--:|--:|"
    for learners in (30, 300):
        with TemporaryDirectory() as scratch, live_room(Path(scratch, "room")) as room:
            yield f"| {learners} | {' | '.join(rehearse(room, Path(scratch, 'class'), learners))} |"


def rehearse(room: RunningRoom, folder: Path, learners: int) -> list[str]:
    homes = [folder / f"learner-{n}" for n in range(learners)]
    room.teach("open", activity="filter")
    with (
        chromium() as browser,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart,
    ):
        page = browser.new_page()
        page.goto(room.instructor)
        page.evaluate(WATCH)
        apart.submit(arrive, room.join, homes).result()
        working = apart.submit(work_together, homes)
        peak = watch_memory(room, SECONDS / 2)
        room.kill()
        killed = time.time()
        room.start()
        back = time.time()
        peak = max(peak, watch_memory(room, SECONDS / 2))
        checks, shown = working.result(), page.evaluate("shown")

    # A check that was made while the room was down counts under lost and doubled only.
    waits = [shown.get(key, np.inf) - at for key, at in checks if not killed - 1 < at < back]
    sent, held = (
        Counter(r for one in read_room(each).learners.values() for r in one.records)
        for each in (folder, room.folder)
    )
    return [
        f"{len(waits):,}",
        *map(duration, np.percentile(waits, [50, 95], method="higher")),
        f"{peak:.0f} MB",
        duration(back - killed),
        *(str(difference.total()) for difference in (sent - held, held - sent)),
    ]


def watch_memory(room: RunningRoom, seconds: float) -> float:
    server, peak, end = psutil.Process(room.process.pid), 0, time.time() + seconds
    while time.time() < end:
        peak = max(peak, server.memory_info().rss)
        time.sleep(0.1)
    return peak / 1e6


def arrive(address: str, homes: list[Path]) -> None:
    for home in homes:
        home.mkdir(parents=True)
        for item in list(items())[:EARLIER]:
            solve(home, item)
        nbkit.join(address, home.name, home)
    time.sleep(3)


def work_together(homes: list[Path]) -> list[tuple[str, float]]:
    """Have every learner make checks, and keep the room's page open. List when each was made."""
    end, checks = time.time() + SECONDS, []

    async def work(home: Path) -> None:
        dice, earned = random.Random(home.name), accumulate(map(worth, items()))
        for item, xp in list(zip(items(), earned, strict=True))[EARLIER:]:
            if (pause := dice.uniform(0.5, 1.5) * BETWEEN_CHECKS) > end - time.time():
                break
            await asyncio.sleep(pause)
            checks.append((f"{home.name} {xp}", time.time()))
            solve(home, item)

    async def everyone() -> None:
        await asyncio.gather(*map(work, homes), *(keep_looking(home, end) for home in homes))

    asyncio.run(everyone())
    time.sleep(10)  # For the couriers' last tries.
    return checks


def solve(home: Path, item: str) -> None:
    """Record a slip and a right answer, and have the real courier send them."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    with (home / journal.FILE_NAME).open("ab") as file:
        for outcome, mistake in (("incorrect", "condition-reversed"), ("correct", None)):
            file.write(journal.Record(home.name, now, item, outcome, mistake).line)
    journal.share(home)


async def keep_looking(home: Path, end: float) -> None:
    member, has = Membership.of(home), list[str]()
    client, token = AsyncHTTPClient(max_clients=1000), {"Authorization": member.token}
    await asyncio.sleep(random.Random(home.name).uniform(0, BETWEEN_LOOKS))
    while time.time() < end:
        with suppress(OSError, HTTPClientError):
            look = json.dumps({"do": "look", "has": has})
            reply = await client.fetch(member.address, method="POST", headers=token, body=look)
            has = [key for key, _ in json.loads(reply.body)["parts"]]
        await asyncio.sleep(BETWEEN_LOOKS)
