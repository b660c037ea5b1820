from playwright.sync_api import expect

CODE = "nbkit.widgets.base_rates()"
TITLE = "Base rates"


def work(widget):
    widget.get_by_role("slider").first.press("ArrowRight")
    expect(widget).to_contain_text("Of 200 who test positive, 160 are ill")
