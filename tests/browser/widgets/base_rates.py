from playwright.sync_api import expect

CODE = "nbkit.widgets.base_rates()"
TITLE = "Base rates"


def work(widget):
    widget.get_by_role("slider").first.press("ArrowRight")
    expect(widget).to_contain_text("160 of the 200 who test positive")
