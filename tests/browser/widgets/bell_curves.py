from playwright.sync_api import expect

CODE = "nbkit.widgets.bell_curves()"
TITLE = "Bell curves"


def work(widget):
    picture, (penguin, prior) = widget.locator(".nbkit-picture"), widget.get_by_role("slider").all()
    penguin.press("ArrowRight")
    expect(picture).to_contain_text("A flipper length of 186 mm")
    prior.press("ArrowLeft")
    expect(picture).to_contain_text("With the priors as counted")
    widget.get_by_role("combobox").select_option("body mass")
    expect(picture).to_contain_text("A body mass of 3800 g")
    expect(widget.locator(".widget-readout").first).to_have_text("3800 g")
