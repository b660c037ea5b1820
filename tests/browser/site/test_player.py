"""Play each widget on a phone, in both browsers, beside the real widget in Python."""

import html
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
import pytest
from playwright.sync_api import expect

import nbkit
from nbkit.lessons.outline import LESSONS, find_lesson
from tools.lessons.source import NOTEBOOKS
from tools.site.reading import in_web_words
from tools.site.widgets import CALL

REMOVE = ("Remove a visit", None)

# The moves that each lesson asks for, as (control, option), and what they must show.
PREDICTIONS = {
    "01": ([("Clue", "eyes = green"), ("Clue", "job = chemist")], "P(0 | chemist) = 0"),
    "02": (
        [
            *[REMOVE] * 5,
            ("Purchase", "No"),
            *[REMOVE] * 2,
            ("Probability", "conditional, given the review"),
        ],
        "0 out of 0 is not 0",
    ),
    "03": ([("Base rate", "2%"), ("False alarms", "2%")], "16/35.6 = 0.45"),
    "04": ([("Eyes", "green"), ("Country", "japan")], "The vote says class 0"),
    "05": ([("Alpha", "1"), ("Alpha", "1000")], "agree: class 0"),
    "06": ([("lunch", None), ("Learn from", "5,574 real messages")], "Ham: P(spam | message)"),
    "07": ([("Threshold", "0.99")], "1 false alarm, 26 spam missed"),
    "08": ([("P(Chinstrap)", "0.05"), ("Measurement", "body mass")], "With the priors as counted"),
    "09": ([("Column to copy", "eyes"), ("Copies", "2")], "flips to class 2"),
    "15": ([("salvador", "0.5"), ("nicaragua", "0.0"), ("fuel", "1.5")], "log loss is 0.116"),
}

SMALLEST_LETTERS = """widget => Math.min(...[...widget.querySelectorAll("text, td")]
    .filter(text => /\\w/.test(text.textContent))
    .map(text => {
        const {a, b} = text.getScreenCTM?.() ?? {a: 1, b: 0};
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    }))"""


def widget_call(lesson):
    cells = in_web_words(nbformat.read(NOTEBOOKS / lesson.notebook, as_version=4).cells)
    return CALL.search("\n".join(cell.source for cell in cells))


def words(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def make_move(widget, panel, name, option):
    """Work one control in Python and in the page, and wait until the two pictures agree."""
    real, control = panel.controls[name], widget.get_by_label(name, exact=True)
    if option is None:
        real.click()
        widget.get_by_role("button", name=name, exact=True).click()
    elif control.get_attribute("type") != "range":
        real.label = option
        control.select_option(label=option)
    else:
        before, real.label = real.index, option
        while (text := control.get_attribute("aria-valuetext")) != option:
            control.press("ArrowRight" if real.index > before else "ArrowLeft")
            expect(control).not_to_have_attribute("aria-valuetext", text)
    expect(widget.locator(".nbkit-picture")).to_have_text(words(panel.picture.value))


def test_every_lesson_with_a_widget_is_played():
    assert list(PREDICTIONS) == [lesson.number for lesson in LESSONS if widget_call(lesson)]


@pytest.mark.parametrize(
    "either_browser",
    ["browser", pytest.param("firefox", marks=pytest.mark.thorough)],
    ids=["chromium", "firefox"],
    indirect=True,
)
@pytest.mark.parametrize("number", PREDICTIONS)
def test_a_widget_answers_its_question_as_in_the_notebook(visit, either_browser, number):
    widget = visit(either_browser, number).locator(".nbkit-widget")
    panel = eval(widget_call(find_lesson(number))[0], {"nbkit": nbkit})
    moves, answer = PREDICTIONS[number]
    expect(widget).not_to_contain_text(answer)
    for move in moves:
        make_move(widget, panel, *move)
    expect(widget).to_contain_text(answer)
    assert widget.evaluate("widget => widget.scrollWidth - widget.clientWidth") <= 2
    assert widget.evaluate(SMALLEST_LETTERS) >= 9


def test_the_front_page_builds_a_message_by_keyboard(visit, either_browser):
    page = visit(either_browser, "index")
    lunch, chips = page.get_by_role("button", name="lunch", exact=True), page.locator(".nbkit-chip")
    expect(page.get_by_role("status")).to_be_in_viewport()
    lunch.evaluate("word => [1, 2, 3, 4, 5].forEach(() => word.click())")  # Faster than any thumb.
    expect(chips).to_have_text(["free ×", "money ×", *["lunch ×"] * 3])
    expect(lunch).to_be_disabled()
    chips.last.press("Enter")
    expect(chips).to_have_count(4)
    expect(chips.last).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Ham")


@pytest.fixture
def hosted(site, tmp_path):
    """Serve a copy of the front page from a folder below a host's root, as GitHub Pages does."""
    course = tmp_path / "course"
    shutil.copytree(site / "_static", course / "_static")
    shutil.copy(site / "index.html", course)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/course/", course / "_static" / "widgets"
        server.shutdown()


def test_on_a_host_a_lost_connection_is_named_and_the_widget_recovers(browser, hosted):
    address, packs = hosted
    hidden = packs.rename(packs.with_name("away"))
    with browser.new_page() as page:
        page.goto(address)
        corpus = page.get_by_label("Learn from")
        corpus.select_option(label="5,574 real messages")
        expect(page.get_by_role("alert")).to_contain_text("Check your connection")
        expect(corpus).to_have_value("16 made-up emails")
        hidden.rename(packs)
        corpus.select_option(label="5,574 real messages")
        expect(page.get_by_role("status")).to_contain_text("Ham")
        expect(page.get_by_role("alert")).to_be_empty()
