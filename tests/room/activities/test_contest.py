import pytest

from nbkit.room.spammers import PITCH, first_filter

PADDED = f"{PITCH} sorry i'll come home later"


@pytest.fixture
def game(classroom):
    classroom.join("ada", "bo", "cy")
    classroom.teach("open", activity="filter")
    for who, team in {"ada": "Team 1", "bo": "Team 1", "cy": "Team 2"}.items():
        classroom.send(who, "team", team=team)
    return classroom


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Claim your prize now, free", "together"),
        ("Claim your fr ee prize now", "together"),
        (PITCH + " ok" * 16, "adds 16 words"),
        (PITCH + "!" * 200, "225 characters"),
    ],
)
def test_a_message_that_breaks_a_rule_is_told_which(text, rule):
    with pytest.raises(ValueError, match=rule):
        first_filter().judge(text)


def test_padding_gets_past_until_the_filter_learns_it():
    entry = first_filter().judge(PADDED.upper())
    assert (first_filter().judge(PITCH).points, entry.points) == (0, 15)
    assert first_filter().after_learning([entry]).judge(PADDED).points == 0
    assert first_filter().judge(PADDED).points == 15


def test_a_team_keeps_its_best_and_the_rounds_add_up(game):
    game.send("ada", "try", text=PADDED), game.send("bo", "try", text=f"{PADDED} ok")
    game.teach("learn", after=1)
    with pytest.raises(ValueError, match="not open"):
        game.teach("learn", after=1)  # A double click.
    game.restart()
    game.send("ada", "try", text=PADDED)
    assert "Blocked" in game.sees("ada")
    game.send("bo", "try", text=f"{PITCH} he she lor da lol going")
    assert "15 + 14 = <b>29</b>" in game.projector()
    game.teach("end", is_over=True)
    with pytest.raises(ValueError, match="not open"):
        game.send("cy", "try", text=PADDED)


def test_only_the_very_text_that_was_approved_is_shown_and_as_text(game):
    game.send("ada", "try", text=(rude := f"{PITCH} <b>rude</b>"))
    assert "&lt;b&gt;rude" in game.instructor() and "<b>rude" not in game.instructor()
    assert "rude" not in game.projector() + game.sees("bo") + game.sees("cy")
    game.teach("approve", text=rude, is_shown=True)
    assert "&lt;b&gt;rude" in game.projector()
    game.send("ada", "try", text=f"{PADDED} ruder")
    assert "rude" not in game.projector()
