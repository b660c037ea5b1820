import re
import time
from datetime import UTC, datetime

import pytest

from nbkit.lessons.outline import find_exercise, find_quiz
from nbkit.room.live.seats import Caller
from nbkit.tutor.journal import Record
from nbkit.tutor.sharing.courier import numbered
from nbkit.tutor.standing import quiz_items

REVERSED = ("barista", "incorrect", "condition-reversed")


@pytest.fixture
def did(classroom):
    """Report what someone did so many minutes ago, by a clock that may be wrong."""

    def report(who, minutes, *records, skew=0):
        classroom.join(who)
        clock = time.time() + skew
        when = datetime.fromtimestamp(clock - 60 * minutes - 2, UTC).isoformat(timespec="seconds")
        lines = (Record(who, when, *record).line.decode() for record in records)
        classroom.room.take_report(Caller.of(who), list(map(list, numbered(lines))), clock)

    return report


def section(classroom, title, later=0):
    page = classroom.instructor(time.time() + 60 * later)
    text = next(part for part in page.split("<h2>") if part.startswith(title))
    return " ".join(re.sub("<[^>]+>", " ", text).replace("&#39;", "'").split())


def test_it_says_who_is_stuck_on_what_and_for_how_long_whatever_their_clock(classroom, did):
    did("Ada", 3, REVERSED), did("Ada", 1, ("barista", "hint"))
    did("Bo", 7, REVERSED, skew=-5 * 3600)
    did("Cy", 9, REVERSED, ("barista", "correct"))
    classroom.restart()
    stuck = section(classroom, "Stuck")
    assert re.search(r"^Stuck: 2 .* Bo 1\.1 .* 7 minutes .* Ada 1\.1 .* 3 minutes", stuck)
    assert "1 wrong answer and 1 hint turned the condition round" in stuck


@pytest.mark.parametrize(
    ("then", "is_stuck"),
    [
        ([("hazel", "correct")], False),  # They skipped it.
        ([("rare-disease", "blank")], False),  # They opened the next lesson.
        (
            [("italy", "correct"), ("barista-given-0", "blank")],
            True,
        ),  # They ran the notebook again.
    ],
)
def test_moving_on_ends_being_stuck(classroom, did, then, is_stuck):
    did("Ada", 5, ("italy", "correct"), REVERSED), did("Ada", 0, *then)
    assert ("Ada" in section(classroom, "Stuck")) == is_stuck


def test_someone_goes_quiet_after_ten_minutes_unless_on_a_phone_or_gone(classroom, did):
    did("Ada", 0, REVERSED), classroom.join("Bo", "Cy")
    classroom.send("Cy", "leave"), classroom.send("Di", "join", name="Di")
    assert section(classroom, "Gone quiet", later=9) == "Gone quiet: 0"
    assert re.findall(r"(\w+) \(11 min", section(classroom, "Gone quiet", later=11)) == [
        "Ada",
        "Bo",
    ]


def test_the_commonest_slip_counts_people_lately_and_says_what_to_say(classroom, did):
    for who in ("Ada", "Bo"):
        did(who, 2, REVERSED)
    did("Cy", 1, *5 * [("hazel", "incorrect", "upside-down")])
    did("Di", 30, ("hazel", "incorrect", "upside-down"))
    slip = section(classroom, "The commonest slip")
    assert "2 of 4 turned the condition round" in slip and "Say: You have 4/19" in slip
    assert find_exercise("barista")[1].task.hints[0] in slip


def test_a_quiz_shows_first_tries(classroom, did):
    item, asked = quiz_items("opening")[0], find_quiz("opening")[1][0]
    did("Ada", 1, (item, "incorrect", asked.wrong[0].mistake), (item, "correct"))
    did("Bo", 1, (item, "correct")), did("Cy", 1, (item, "correct"))
    assert f"✓ {asked.right.text} 2 {asked.wrong[0].text} 1" in section(classroom, "First tries")


def test_a_hand_stays_up_until_either_side_lowers_it(classroom):
    classroom.join("Ada", "Bo")
    classroom.send("Ada", "hand", item="barista"), classroom.send("Bo", "hand")
    assert re.search(r"Ada 1\.1 .* 4 minutes .* Bo", section(classroom, "Raised hands", later=4))
    classroom.send("Bo", "lower", seat=Caller.of("Ada").seat)
    assert "Lower my hand" in classroom.sees("Ada") and "I need help" in classroom.sees("Bo")
    classroom.teach("lower", seat=Caller.of("Ada").seat)
    assert section(classroom, "Raised hands") == "Raised hands: 0"


def test_the_projector_names_nobody_and_a_name_stays_text(classroom, did):
    did("<i>Zelda", 1, REVERSED), classroom.send("<i>Zelda", "hand")
    projector = classroom.projector(time.time())
    assert "1 of 1 turned" in projector and "Zelda" not in projector and "4/19" not in projector
    assert "&lt;i&gt;Zelda" in classroom.instructor() and "<i>Zelda" not in classroom.instructor()


def test_records_from_another_release_or_a_broken_clock_do_no_harm(classroom):
    classroom.join("Ada")
    odd = [
        Record("a", "soon", item, "incorrect", "new-slip") for item in ("new", "quiz/x", "hazel")
    ]
    sent = [[record.line.decode(), 1] for record in odd]
    classroom.room.take_report(Caller.of("Ada"), sent, time.time())
    assert "Ada 1.2" in section(classroom, "Stuck") and "Learners: 1" in classroom.pages.report()
