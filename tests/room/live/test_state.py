import errno
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbkit.room.gathering import read_room
from nbkit.room.live import limits, seats, state
from nbkit.room.live.seats import Caller
from nbkit.tutor.journal import Record
from nbkit.tutor.sharing.courier import numbered

TIME = "2027-01-04T09:00:00+00:00"


def report(classroom, who, *items, learner=None):
    lines = (Record(learner or who, TIME, item, "correct").line.decode() for item in items)
    classroom.room.take_report(Caller.of(who), list(map(list, numbered(lines))), time.time())


def held(classroom):
    room = read_room(classroom.folder)
    return {room.name(p): [r.item for r in one.records] for p, one in room.learners.items()}


def test_whatever_comes_twice_counts_once_and_equal_tries_count_each(classroom):
    classroom.join("ada")
    report(classroom, "ada", "eggs", "eggs")
    classroom.restart()
    report(classroom, "ada", "eggs"), report(classroom, "ada", "eggs", "eggs", "hazel", "eggs")
    assert sorted(held(classroom)["ada"]) == ["eggs", "eggs", "eggs", "hazel"]


def test_a_line_that_a_kill_tore_is_mended_by_the_next_report(classroom):
    classroom.join("ada")
    report(classroom, "ada", "eggs", "hazel")
    for file in (classroom.room.seat(Caller.of("ada")).file, classroom.room.log):
        file.write_bytes(file.read_bytes()[:-20])
    classroom.restart()
    classroom.join("ada")
    report(classroom, "ada", "eggs", "hazel")
    classroom.restart()
    assert held(classroom) == {"ada": ["eggs", "hazel"]} and "ada" in classroom.instructor()


def test_nobody_can_write_under_the_id_of_another(classroom):
    classroom.join("ada", "eve", "mal")
    report(classroom, "ada", "eggs")
    report(classroom, "eve", "hazel", learner="ada")
    report(classroom, "mal", "italy"), report(classroom, "mal", "barista", learner="ada")
    assert held(classroom) == {"ada": ["eggs"], "eve": ["hazel"], "mal": ["italy", "barista"]}
    assert "ada" not in classroom.sees("eve")


@pytest.mark.parametrize("sent", ["import os", ["import os", 1], [5, 1], ["x" * 401, 1]])
def test_a_report_holds_nothing_but_records(classroom, sent):
    classroom.join("ada")
    with pytest.raises(ValueError, match="not a progress record"):
        classroom.room.take_report(Caller.of("ada"), [sent], time.time())


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("MOST_SEATS", "is full"),
        ("MOST_RECORDS", "for each learner"),
        ("MOST_ROOM_RECORDS", "in all"),
        ("MOST_MESSAGES", "from each seat"),
        ("LONGEST_NAME", "Shorten"),
        ("LONGEST_MESSAGE", "A message may have"),
    ],
)
def test_each_limit_is_kept(classroom, monkeypatch, limit, reason):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(ValueError, match=reason):
        classroom.join("a")
        report(classroom, "a", "eggs", "hazel")
        classroom.join("a", "bo")


def test_an_allowance_comes_back_slowly():
    now = [100.0]
    allowance = limits.Allowance(burst=3, rate=0.5, clock=lambda: now[0])
    for _ in range(3):
        assert not allowance.is_spent("a")
        allowance.spend("a")
    assert allowance.is_spent("a") and not allowance.is_spent("b")
    now[0] += 1.9
    assert allowance.is_spent("a")
    now[0] += 0.2
    assert not allowance.is_spent("a")


def test_a_closed_room_lets_back_only_those_who_were_in_it(classroom):
    classroom.join("ada"), classroom.send("ada", "leave")
    classroom.teach("lock", is_locked=True)
    classroom.join("ada")
    with pytest.raises(ValueError, match="closed to new people"):
        classroom.join("bo")


def test_a_full_disk_is_reported_and_nothing_unsaved_is_shown(classroom, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    classroom.join("ada")
    with monkeypatch.context() as full:
        full.setattr(state, "append_lines", fail), full.setattr(seats, "append_lines", fail)
        for attempt in (
            lambda: classroom.send("ada", "hand"),
            lambda: report(classroom, "ada", "eggs"),
        ):
            with pytest.raises(OSError):
                attempt()
    assert "Raised hands: 0" in classroom.instructor()
    report(classroom, "ada", "eggs")
    assert held(classroom) == {"ada": ["eggs"]}


WORDS = (
    "join hand lower leave clock vote answer guess team try ask step close reveal approve learn end"
)
FIELDS = "name item skew ballot option pet label team text question to after is_shown is_over seat"
VALUES = st.sampled_from(
    [None, True, 1, float("nan"), "", "\ud800<x>", "Team 1", [], ["a"], {"a": 1}]
)


@pytest.mark.parametrize("activity", ["", "vote", "dataset", "filter"])
def test_any_message_is_taken_or_refused_and_the_pages_still_draw(classroom, activity):
    classroom.teach("open", activity=activity)

    @settings(max_examples=40)
    @given(st.sampled_from(WORDS.split()) | VALUES, VALUES)
    def attempt(do, value):
        classroom.join("ada")
        for send in (classroom.teach, lambda do, **details: classroom.send("ada", do, **details)):
            try:
                send(do, **dict.fromkeys(FIELDS.split(), value))
            except ValueError as refusal:
                assert str(refusal).endswith(".") or "?" in str(refusal)
        pages = classroom.instructor() + classroom.projector() + classroom.sees("ada")
        assert b"<x>" not in pages.encode()

    attempt()
