"""A real server on loopback, and the learner's real calls."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pandas as pd
import psutil
import pytest

import nbkit
from nbkit.commands.main import main
from nbkit.room.gathering import read_room
from nbkit.room.live import limits
from nbkit.tutor import journal
from nbkit.tutor.sharing import courier
from nbkit.tutor.sharing.membership import Membership, Unreachable
from tools.live_room import live_room, page


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with live_room(tmp_path_factory.mktemp("live") / "room") as running:
        yield running


@pytest.fixture
def home(learner_folder):
    yield learner_folder
    nbkit.leave(learner_folder)


def held(room, name):
    found = read_room(room.folder)
    return [r for p, one in found.learners.items() if found.name(p) == name for r in one.records]


def delivered(folder):
    courier.couriers[folder].wait(30)


def ask(address, method="GET", body=None, token="0" * 64):
    url = urlsplit(address)
    connection = HTTPConnection(url.netloc, timeout=30)
    connection.request(method, url.path, body, {"Authorization": token})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_it_listens_on_loopback_alone_and_keeps_its_secrets_from_other_accounts(room):
    listening = [c for c in psutil.Process(room.process.pid).net_connections() if not c.raddr]
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    assert len(room.instructor.rpartition("/")[2]) >= 40 and len(room.join) < 32
    if os.name != "nt":
        assert {path.stat().st_mode & 0o077 for path in room.folder.iterdir()} == {0}


def test_nothing_is_sent_before_joining_or_after_leaving(room, home):
    nbkit.check("barista", 4 / 19)
    assert home not in courier.couriers
    said = repr(nbkit.join(room.join.removeprefix("http://").upper(), "Ada"))
    assert "'Ada'" in said and "never sent" in said
    nbkit.check("hazel", "a secret answer"), nbkit.hint("hazel")
    assert room.join in repr(nbkit.progress())
    delivered(home)
    assert held(room, "Ada") == list(journal.own_journal().records)
    nbkit.leave()
    nbkit.check("hazel", 5 / 9)
    delivered(home)
    assert len(held(room, "Ada")) == 3 and "has left" in page(room.teach("look"))
    assert not any(
        b"secret answer" in p.read_bytes() for p in room.folder.rglob("*.*") if p.is_file()
    )
    nbkit.join(room.join)
    delivered(home)
    assert len(held(room, "Ada")) == 4


def test_joining_holds_for_the_next_process(room, home):
    nbkit.join(room.join, "Bo")
    subprocess.run([sys.executable, "-c", "import nbkit; nbkit.check('eggs', 0.25)"], check=True)
    assert [record.item for record in held(room, "Bo")] == ["eggs"]


def test_a_check_does_not_wait_for_a_room_that_hangs(room, home, monkeypatch):
    nbkit.join(room.join, "Cy")
    delivered(home)
    entered, released, callers = threading.Event(), threading.Event(), []

    def hang(*_, **__):
        callers.append(threading.current_thread())
        entered.set(), released.wait(30)
        raise Unreachable

    with monkeypatch.context() as patch:
        patch.setattr(Membership, "call", hang)
        assert nbkit.check("eggs", 0.25) and entered.wait(30) and nbkit.check("barista", 0.8)
        released.set()
        delivered(home)
    assert threading.current_thread() not in callers
    nbkit.hint("hazel")
    delivered(home)
    assert len(held(room, "Cy")) == 3


def test_a_kill_keeps_the_addresses_and_loses_and_doubles_nothing(room, home):
    addresses = room.join, room.instructor
    nbkit.join(room.join, "Di")
    for turn in range(500):
        journal.record("eggs", "incorrect")
        if turn == 250:
            room.kill()
    room.start()
    journal.record("eggs", "correct")
    delivered(home)
    assert (room.join, room.instructor) == addresses
    assert held(room, "Di") == list(journal.own_journal().records)


def test_a_copy_on_a_shared_drive_is_seen_live_and_counted_once(room, home):
    nbkit.join(room.join, "Eve"), nbkit.check("eggs", 0.25)
    delivered(home)
    mine = (home / journal.FILE_NAME).read_bytes()
    (room.folder / "a-copy.jsonl").write_bytes(mine)
    (room.folder / "unjoined.jsonl").write_bytes(re.sub(rb"[0-9a-f]{32}", b"other", mine))
    for _ in range(100):
        if "unjoined.jsonl" in (seen := page(room.teach("look"))):
            break
        time.sleep(0.2)
    assert "unjoined.jsonl" in seen and "a-copy" not in seen and len(held(room, "Eve")) == 1


def test_the_gradebook_is_text_and_is_never_written_over(room, home, capsys):
    nbkit.join(room.join, '=HYPERLINK("x"), Zoë'), nbkit.check("eggs", 0.25)
    delivered(home)
    assert main(["room", str(room.folder), "--csv", "marks.csv"]) == 0
    row = pd.read_csv("marks.csv").set_index("learner").loc['\'=HYPERLINK("x"), Zoë']
    assert (row["source"], row["00-welcome %"], row["01-one-clue %"]) == ("self-reported", 11, 0)
    assert main(["room", str(room.folder), "--csv", "marks.csv"]) == 1
    assert "exists" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("lesson 00", "not a join address"),
        ("{host}", "not a join address"),
        ("{instructor}", "not a join address"),
        ("{host}/aaaaaa", "no room at this address"),
        ("127.0.0.1:{closed}/aaaaaa", "No room answers"),
    ],
)
def test_a_wrong_address_joins_nothing(room, home, address, reason):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        parts = {"host": urlsplit(room.join).netloc, "closed": silent.getsockname()[1]}
        with pytest.raises(ValueError, match=reason):
            nbkit.join(address.format(instructor=room.instructor, **parts))
    assert "not in a room" in repr(nbkit.leave())


@pytest.mark.parametrize("body", ["", "[]", "1", "{", '{"has": 1}', '{"do": "lock"}', "[" * 9999])
def test_a_message_that_makes_no_sense_is_refused(room, body):
    status, reply = ask(room.join, "POST", body, room.guest().token)
    assert status == 400 and json.loads(reply)["refusal"].endswith(".")


def test_a_large_request_or_one_with_no_token_is_refused(room):
    assert ask(room.join, "POST", "{}", token="")[0] == 401
    with socket.create_connection(urlsplit(room.join).netloc.split(":")) as connection:
        head = f"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: {limits.LONGEST_REQUEST + 1}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_the_join_address_and_the_projector_lead_to_nothing_private(room):
    room.guest("Zelda")
    host, code = room.join.rsplit("/", 1)
    projector = host + re.search(r"/screen/[\w-]+", ask(room.instructor)[1])[0]
    for path in (f"teach/{code}", f"screen/{code}", "teach/", "static/keys.py", f"{code}/teach"):
        assert ask(f"{host}/{path}")[0] == 404
    assert ask(projector.replace("screen", "teach"))[0] == 404
    assert ask(projector, "POST", '{"do": "lock", "is_locked": true}')[0] == 400
    public = ask(projector)[1] + ask(room.join)[1] + page(room.guest().call("look"))
    assert "Zelda" not in public and room.instructor.rpartition("/")[2] not in public


def test_a_seat_that_floods_is_slowed_and_others_are_not(room):
    flood = room.guest()
    with pytest.raises(Unreachable, match="too fast"):
        for _ in range(5000):
            flood.call("look")
    assert room.guest().call("look")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--live"], "already running"),
        (["--lan"], "Add --live"),
        (["--live", "--csv", "a.csv"], "without --live"),
        (["--live", "--port", "0"], "1 to 65535"),
    ],
)
def test_the_command_says_what_is_wrong(room, capsys, options, reason):
    assert main(["room", str(room.folder), *options]) == 1
    assert reason in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(room, tmp_path, capsys):
    port = urlsplit(room.join).port
    assert main(["room", str(tmp_path), "--live", "--port", str(port)]) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_start_joins_and_a_room_that_is_down_does_not_stop_the_course(
    room, tmp_path, monkeypatch, capsys
):
    served = []
    monkeypatch.setattr("nbkit.commands.common.server.serve", lambda *given: served.append(given))
    assert main(["start", str(tmp_path), "--join", "lesson 00"]) == 0
    assert "You have not joined" in capsys.readouterr().out
    assert main(["start", str(tmp_path), "--join", room.join, "--name", "Fay"]) == 0
    assert "never sent" in capsys.readouterr().out and "Fay" in page(room.teach("look"))
    assert main(["start", str(tmp_path)]) == 0
    assert room.join in capsys.readouterr().out and len(served) == 3
    nbkit.leave(tmp_path)


def test_guessing_is_slowed_but_those_who_are_in_go_on(room):
    """This comes last, since it uses up this computer's guesses."""
    member, wrong = room.guest(), f"{room.join.rpartition('/')[0]}/aaaaaa"
    turns = [(ask(wrong)[0], ask(room.join)[0]) for _ in range(2 * limits.guesses().burst)]
    assert (429, 429) in turns
    assert member.call("look") and room.teach("look")
