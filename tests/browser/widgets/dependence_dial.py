from playwright.sync_api import expect

CODE = "nbkit.widgets.dependence_dial()"
TITLE = "Dependence dial"


def work(widget):
    picture = widget.locator(".nbkit-picture")
    widget.get_by_role("slider").press("ArrowRight")
    expect(picture).to_contain_text("With 1 copy of job the guess stays class 0")
    widget.get_by_role("combobox").select_option("country")
    expect(picture).to_contain_text("flips to class 1")
