from playwright.sync_api import expect

CODE = "nbkit.widgets.beat_the_filter()"
TITLE = "Beat the filter"


def work(widget):
    widget.get_by_label("Message").fill("Claim your free prize now sorry i'll come home later")
    expect(widget).to_contain_text("It gets past: 15 points")
    widget.get_by_role("button", name="Send it").click()
    expect(widget).to_contain_text("Round 2 of 3")
    expect(widget).to_contain_text("Blocked")
