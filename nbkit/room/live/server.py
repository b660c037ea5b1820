"""Run a live room until Ctrl-C: on this computer alone, or on its network too."""

import asyncio
import socket
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from nbkit.room.gathering import gather, progress_files
from nbkit.room.live.handlers import Desk, application
from nbkit.room.live.keys import LOOPBACK, Keys, network_hosts
from nbkit.room.live.learner import Learner
from nbkit.room.live.limits import LONGEST_REQUEST
from nbkit.room.live.pages import Pages
from nbkit.room.live.state import JOINED, PRIVATE, LiveRoom

PORTS = range(8765, 8815)
PATIENCE = 5  # Seconds for a request to arrive.
RESCAN = 3  # Seconds between looks at the folder's other progress files.


def serve(folder: Path, *, lan: bool, port: int | None, open_browser: bool) -> None:
    folder = folder.expanduser().resolve()
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder, in which the room keeps its records.")
    hosts = network_hosts() if lan else [LOOPBACK]
    room = LiveRoom(folder)
    try:
        lock = FileLock(folder / PRIVATE / "lock").acquire(blocking=False)
    except Timeout:
        raise ValueError(f"A live room is already running on {folder}.") from None
    with lock, suppress(KeyboardInterrupt):
        keys = Keys.read(saved := folder / PRIVATE / "keys.json")
        sockets = _listen("0.0.0.0" if lan else LOOPBACK, port or keys.port)
        keys = replace(keys, port=sockets[0].getsockname()[1])
        keys.save(saved)

        join, *others = (f"http://{host}:{keys.port}/{keys.code}" for host in hosts)
        instructor = f"http://{LOOPBACK}:{keys.port}/teach/{keys.instructor}"
        print(f"Join: {join}\nInstructor: {instructor}\n")
        if not lan:
            print("Only this computer can join. For the room's laptops and phones, add --lan.")
        for address in others:
            print(f"On another of this computer's networks, people join at {address}")
        print("Keep the instructor's address to yourself. Press Ctrl-C here to stop.", flush=True)
        desk = Desk(Pages(room, join, f"/screen/{keys.projector}"), keys)
        asyncio.run(_run(desk, sockets, instructor if open_browser else None))


def _listen(host: str, port: int | None) -> list[socket.socket]:
    for each in [port] if port else PORTS:
        with suppress(OSError):
            return bind_sockets(each, host, backlog=1024)
    raise ValueError(
        f"Port {port or PORTS[0]} is in use, or not allowed. Stop what uses it, or choose another "
        "with --port. Anyone who has joined will then need the new address."
    )


async def _run(desk: Desk, sockets: list[socket.socket], page: str | None) -> None:
    # No connection is held open, since Windows and macOS allow a program only a few hundred.
    HTTPServer(
        application(desk),
        no_keep_alive=True,
        max_body_size=LONGEST_REQUEST,
        idle_connection_timeout=PATIENCE,
        body_timeout=PATIENCE,
    ).add_sockets(sockets)
    if page:
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, page)
    seen: dict[Path, int] = {}
    while True:
        with suppress(OSError):  # A shared drive can come and go.
            seen = await asyncio.to_thread(_rescan, desk.pages, seen)
        await asyncio.sleep(RESCAN)


def _rescan(pages: Pages, seen: dict[Path, int]) -> dict[Path, int]:
    """Read the files that reached the folder in some other way, if any has changed in size."""
    folder = pages.room.folder
    paths = (path for path in progress_files(folder, {}) if path.parent != folder / JOINED)
    sizes = {path: path.stat().st_size for path in paths}
    if sizes != seen:
        found = gather(folder, sizes, {})
        pages.neighbours = [Learner(found.name(path), one) for path, one in found.learners.items()]
    return sizes
