"""Raise the threshold by keyboard."""

from playwright.sync_api import expect

CODE = "nbkit.widgets.threshold_explorer()"
TITLE = "Threshold explorer"


def work(widget):
    picture = widget.locator(".nbkit-picture")
    expect(picture).to_contain_text("Block above 0.1:")
    widget.get_by_role("slider").first.press("ArrowRight")
    expect(picture).to_contain_text("Block above 0.2:")
