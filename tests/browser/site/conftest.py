"""The web edition, built once for the whole run, and tabs that read it from disk."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tools.site.pages import ROOT

BROKEN_FRACTIONS = "[...document.querySelectorAll('mfrac')].some(f => f.children.length != 2)"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Give the site's folder: the one that NBKIT_SITE names, or a new build."""
    if built := os.environ.get("NBKIT_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            draft = shared / "site-draft"
            subprocess.run([sys.executable, "-m", "tools.site", draft], check=True, cwd=ROOT)
            draft.rename(shared / "site")
    return shared / "site"


@pytest.fixture(params=["browser", "firefox"], ids=["chromium", "firefox"])
def either_browser(request):
    """Run a test in Chromium, and again in Firefox."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(site):
    """Give `visit(browser, "03")`, which opens a page in a new tab with nothing stored.

    The test fails if a script of the page does, or if the page asks for anything from outside.
    """
    tabs, faults = [], []

    def open_page(browser, name, width=390):
        (path,) = [*site.glob(f"{name}.html"), *site.glob(f"notebooks/{name}-*.html")]
        tab = browser.new_page(viewport={"width": width, "height": 844})
        tabs.append(tab)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        tab.goto(path.as_uri())
        return tab

    yield open_page
    for tab in tabs:
        assert not tab.evaluate(BROKEN_FRACTIONS)
        tab.close()
    # Firefox may draw a fraction before it has read the whole of it, and then complains.
    assert not [fault for fault in faults if "Incorrect number of children" not in str(fault)]
