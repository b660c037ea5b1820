from playwright.sync_api import expect

CODE = "nbkit.widgets.room()"
TITLE = "The live room"


def work(widget):
    widget.get_by_label("Join address").fill("<b>room")
    widget.get_by_label("Join address").press("Enter")
    expect(widget).to_contain_text("'<b>room' is not a join address")
