import re

import pytest

from nbkit.plans.plan import ACTIVITIES

QUESTION = "Is P(actuary | 1) the same as P(1 | actuary)?"


@pytest.fixture
def voting(classroom):
    classroom.join("ada", "bo", "cy")
    classroom.teach("open", activity="vote")
    classroom.teach("ask", question=QUESTION)
    return classroom


def vote(room, who, option, step="First vote"):
    room.send(who, "vote", ballot=[QUESTION, step], option=option)


def bars(page):
    return [int(count) for count in re.findall(r"<b>(\d+)</b></div></td>", page)]


def test_the_activities_are_those_of_the_timetable(classroom):
    assert {name: each.title for name, each in classroom.room.activities.items()} == ACTIVITIES


def test_both_histograms_show_at_the_end_and_outlast_a_restart(voting):
    for who in ("ada", "bo", "cy"):
        vote(voting, who, "Yes")
    voting.teach("step", to="Second vote")
    vote(voting, "ada", "No", "Second vote"), vote(voting, "bo", "No", "Second vote")
    voting.teach("step", to="Results")
    voting.restart()
    assert bars(voting.projector()) == bars(voting.sees("cy")) == [3, 0, 0, 2]


def test_a_second_vote_under_one_id_replaces_the_first_even_after_leaving(voting):
    vote(voting, "ada", "Yes"), vote(voting, "ada", "Yes")
    voting.send("ada", "leave"), voting.join("ada")
    vote(voting, "ada", "No")
    assert bars(voting.instructor())[:2] == [0, 1]


@pytest.mark.parametrize("step", ["First vote", "Discuss", "Second vote"])
def test_only_the_instructor_sees_the_votes_early(voting, step):
    vote(voting, "ada", "Yes")
    voting.teach("step", to=step)
    assert bars(voting.instructor())[:2] == [1, 0]
    assert bars(voting.projector()) == bars(voting.sees("bo")) == []


def test_a_late_or_made_up_vote_is_refused(voting):
    with pytest.raises(ValueError, match="not one of the options"):
        vote(voting, "ada", ["Yes"])
    with pytest.raises(ValueError, match="not in this room"):
        vote(voting, "stranger", "Yes")
    voting.teach("step", to="Second vote")
    with pytest.raises(ValueError, match="has closed"):
        vote(voting, "ada", "Yes")


def test_a_learner_cannot_steer(voting):
    for do, details in {"step": {"to": "Results"}, "open": {"activity": ""}}.items():
        with pytest.raises(ValueError):
            voting.send("ada", do, **details)
    assert "Vote by yourself" in voting.sees("ada")
