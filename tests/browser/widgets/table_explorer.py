from playwright.sync_api import expect

CODE = "nbkit.widgets.table_explorer()"
TITLE = "Table explorer"


def work(widget):
    widget.get_by_label("Probability").select_option(label="conditional, given the review")
    expect(widget).to_contain_text("P(purchase = Yes | review = High) = 5/7")
    widget.get_by_role("button", name="Add a visit").press("Enter")
    expect(widget).to_contain_text("P(purchase = Yes | review = High) = 6/8")
