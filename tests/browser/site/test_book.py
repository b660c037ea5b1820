"""Build the web edition, and read it from disk as someone with no network would."""

from pathlib import Path
from urllib.parse import urldefrag, urlsplit
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nbkit.lessons.outline import LESSONS, find_lesson

AXE = {"resultTypes": ["violations"], "preload": False}  # It cannot fetch styles from a disk.


def test_every_lesson_has_a_page_with_its_solutions(site):
    for lesson in LESSONS:
        page = (site / "notebooks" / f"{lesson.name}.html").read_text(encoding="utf-8")
        assert page.count("<summary>Solution</summary>") == len(lesson.exercises)


def test_no_page_has_a_broken_link_or_an_outside_request(site, browser):
    page = browser.new_page()
    faults, links, anchors = [], set(), set()
    page.route("http*://**", lambda route: (faults.append(route.request.url), route.abort()))
    page.on("requestfailed", lambda request: faults.append(request.url))
    for path in sorted(site.rglob("*.html")):
        page.goto(path.as_uri())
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


def test_a_reader_can_search_unfold_and_see_formulas_and_widgets(visit, either_browser):
    page = visit(either_browser, "search", width=1280)
    page.goto(f"{page.url}?q=barista")
    page.locator("#search-results").get_by_role("link", name=find_lesson(1).title).first.click()
    expect(page.get_by_role("img", name="One card for each person")).to_be_visible()
    working = page.get_by_text("The clue keeps five rows")
    expect(working).to_be_hidden()
    page.get_by_text("Solution", exact=True).first.click()
    expect(working).to_be_visible()
    page.locator(f".sidebar-tree a[href*={find_lesson(3).name!r}]").click()
    expect(page.locator("math mfrac").first).to_be_visible()
