"""Build the web edition, and read it from disk as someone with no network would."""

import re
from pathlib import Path
from urllib.parse import urldefrag, urlsplit
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nbkit.lessons.outline import LESSONS, find_lesson
from tools.benchmarks.site import PHONE, weigh

AXE = {"resultTypes": ["violations"], "preload": False}  # It cannot fetch styles from a disk.
FOR_A_NOTEBOOK = re.compile(
    r"\b(run|click)\b[^.]{0,30}\bcell\b|(the next|a new|its) cell\b|(?-i:This cell)"
    r"|cell (above|below)|shift ?\+ ?enter|double-click|restart kernel|this notebook"
    r"|nbkit\.(use|doctor|hint|solution|progress|practice|quiz|widgets)\b|going on with",
    re.I,
)
# The theme lets the text's own column scroll, which drags a page sideways just as much.
OVERHANG = """Math.max(...[...document.querySelectorAll("html, .content")]
    .map(box => box.scrollWidth - box.clientWidth))"""


def lesson_page(site, lesson):
    return site / "notebooks" / f"{lesson.name}.html"


def test_every_lesson_has_a_page_with_its_solutions(site):
    for lesson in LESSONS:
        page = (site / "notebooks" / f"{lesson.name}.html").read_text(encoding="utf-8")
        assert page.count("<summary>Solution</summary>") == len(lesson.exercises)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_a_lesson_asks_for_nothing_that_needs_a_notebook(site, lesson):
    text = re.sub(r"<[^>]*>", "", lesson_page(site, lesson).read_text(encoding="utf-8"))
    assert [found[0] for found in FOR_A_NOTEBOOK.finditer(" ".join(text.split()))] == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_no_result_stands_open_under_a_prediction(site, lesson):
    for after in lesson_page(site, lesson).read_text(encoding="utf-8").split("Predict first.")[1:]:
        first = re.search("nbkit-widget|Predict, then open|cell_output", after)
        assert first[0] != "cell_output"


@pytest.mark.parametrize("name", ["08-*", pytest.param("*", marks=pytest.mark.thorough)])
def test_the_site_and_its_lessons_are_light(site, browser, name):
    assert sum(path.stat().st_size for path in site.rglob("*")) < 40e6
    loads = {path.name: weigh(browser, path)[0] for path in site.glob(f"notebooks/{name}.html")}
    assert 100e3 < max(loads.values()) < 500e3, loads


def test_no_page_has_a_broken_link_an_outside_request_or_an_overhang(site, browser):
    page = browser.new_page(viewport=PHONE)
    faults, links, anchors = [], set(), set()
    page.route("http*://**", lambda route: (faults.append(route.request.url), route.abort()))
    page.on("requestfailed", lambda request: faults.append(request.url))
    for path in sorted(site.rglob("*.html")):
        page.goto(path.as_uri())
        page.eval_on_selector_all("details", "all => all.forEach(fold => fold.open = true)")
        if overhang := page.evaluate(OVERHANG):
            faults.append((path.name, f"{overhang} pixels too wide"))
        links.update(page.eval_on_selector_all("a[href]", "all => all.map(a => a.href)"))
        ids = page.eval_on_selector_all("[id]", "all => all.map(element => element.id)")
        anchors.update((path.as_uri(), id) for id in ids)
    for address, anchor in map(urldefrag, links):
        if address.startswith("file:"):
            exists = Path(url2pathname(urlsplit(address).path)).exists()
            if not exists or (anchor and (address, anchor) not in anchors):
                faults.append((address, anchor))
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(
    "name", ["index", "03-*", "10-*", pytest.param("*", marks=pytest.mark.thorough)]
)
def test_no_page_has_a_serious_barrier(site, browser, name):
    page, axe, faults = browser.new_page(), Axe(), []
    paths = sorted(site.rglob(f"{name}.html"))
    for path in paths:
        page.goto(path.as_uri())
        page.eval_on_selector_all("details", "all => all.forEach(fold => fold.open = true)")
        for finding in axe.run(page, options=AXE).response["violations"]:
            if finding["impact"] in ("serious", "critical"):
                faults.append((path.name, finding["id"], finding["nodes"][0]["html"][:200]))
    assert paths
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(
    "either_browser",
    ["browser", pytest.param("firefox", marks=pytest.mark.thorough)],
    indirect=True,
)
def test_a_reader_can_search_unfold_and_see_formulas_and_widgets(visit, either_browser):
    page = visit(either_browser, "search", width=1280)
    page.goto(f"{page.url}?q=barista")
    expect(page.locator("#search-results .context .highlighted").first).to_have_text("barista")
    page.locator("#search-results").get_by_role("link", name=find_lesson(1).title).first.click()
    expect(page.get_by_role("img", name="One card for each person")).to_be_visible()
    working = page.get_by_text("The clue keeps five rows")
    expect(working).to_be_hidden()
    page.get_by_text("Solution", exact=True).first.click()
    expect(working).to_be_visible()
    page.locator(f".sidebar-tree a[href*={find_lesson(3).name!r}]").click()
    expect(page.locator("math mfrac").first).to_be_visible()


def test_on_a_phone_the_keyboard_opens_the_contents(visit, browser):
    page = visit(browser, "index")
    search = page.get_by_role("textbox", name="Search")
    expect(search).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(search).to_be_in_viewport()
