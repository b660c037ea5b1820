"""Progress from the web edition joins a course folder's own, and overwrites nothing."""

import shutil

import nbkit
from nbkit.commands.main import main
from nbkit.room.gathering import read_room
from nbkit.tutor import journal
from nbkit.tutor.journal import Record
from nbkit.tutor.standing import Standing

MISSED = Record("phone", "2020-01-01T09:00:00+00:00", "barista", "incorrect", "complement")
SOLVED = Record("phone", "2020-01-01T09:05:00+00:00", "hazel", "correct")


def download(folder, name, *records):
    path = folder / f"nbkit-progress-web-{name}.jsonl"
    path.write_bytes(b"".join(record.line for record in records))
    return path


def test_downloads_count_once_and_in_the_order_of_time(learner_folder):
    nbkit.check("barista", 4 / 5)
    own = (learner_folder / journal.FILE_NAME).read_bytes()
    download(learner_folder, "phone", MISSED, MISSED)
    download(learner_folder, "phone (1)", MISSED, MISSED, SOLVED)
    standing = Standing(journal.history())
    assert standing.records[:3] == (MISSED, MISSED, SOLVED)
    assert (len(standing.records), standing.xp) == (4, 20)
    assert standing.first_tries == {"barista": False, "hazel": True}
    assert (learner_folder / journal.FILE_NAME).read_bytes() == own


def test_the_command_reads_a_folder_that_holds_only_a_download(tmp_path, capsys):
    download(tmp_path, "phone", SOLVED)
    main(["progress", str(tmp_path)])
    assert "10 XP" in capsys.readouterr().out


def test_the_room_sees_one_learner_in_a_course_folder(course, learner_folder):
    nbkit.check("barista", 4 / 5)
    shutil.copy(download(course, "phone", SOLVED), learner_folder / "handed-in.jsonl")
    assert [standing.xp for standing in read_room(learner_folder).learners.values()] == [20]


def test_collected_downloads_stay_apart(learner_folder):
    nbkit.check("barista", 4 / 5)
    download(learner_folder, "phone", SOLVED)
    download(learner_folder, "tablet", Record("tablet", SOLVED.time, "eggs", "correct"))
    assert len(read_room(learner_folder).learners) == 3
