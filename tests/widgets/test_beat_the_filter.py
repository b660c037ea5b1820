from nbkit.room.spammers import PITCH
from nbkit.widgets import beat_the_filter

PADDINGS = ["sorry i'll come home later", "he she lor da lol", "gt lt said ask doing morning"]


def test_three_rounds_add_up_and_only_what_gets_past_can_be_sent():
    panel = beat_the_filter()
    send = panel.controls["Send it, and let the filter learn"]
    for sent, padding in enumerate(PADDINGS):
        send.click()
        assert len(panel.state.sent) == sent and send.layout.display == "none"
        panel.controls["Message"].value = f"{PITCH} {padding}"
        send.click()
    assert "Your score is 44" in panel.still()
    panel.controls["Start again"].click()
    assert "Round 1" in panel.still()


def test_a_broken_rule_is_named():
    panel = beat_the_filter()
    panel.controls["Message"].value = "hello"
    assert "Keep the words" in panel.picture.value
