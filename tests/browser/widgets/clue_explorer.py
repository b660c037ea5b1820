from playwright.sync_api import expect

CODE = "nbkit.widgets.clue_explorer()"
TITLE = "Clue explorer"


def work(widget):
    widget.get_by_label("Clue", exact=True).press("ArrowDown")
    expect(widget).to_contain_text("9 of the 40 people have job = actuary")
