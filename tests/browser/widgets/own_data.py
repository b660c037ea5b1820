from playwright.sync_api import expect

CODE = "nbkit.widgets.own_data()"
TITLE = "Your own data"


def work(widget):
    widget.get_by_label("Target", exact=True).press("ArrowUp")
    expect(widget).to_contain_text("Naive Bayes predicts 'thal'")
