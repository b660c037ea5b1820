from playwright.sync_api import expect

CODE = 'nbkit.practice("one-clue", seed=1)'
TITLE = "Practice"


def work(widget):
    widget.get_by_label("Answer").press_sequentially("<b>x</b>")
    widget.get_by_label("Answer").press("Enter")
    expect(widget).to_contain_text("<b>x</b>")
    widget.get_by_role("button", name="Next problem").press("Enter")
    expect(widget).to_contain_text("problem 2")
