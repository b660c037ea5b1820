"""What every test shares, the doctests and the answer keys included."""

import errno
import itertools
import os

import pytest
from hypothesis import HealthCheck, settings

from nbkit.commands.common.copies import fill
from nbkit.lessons.outline import LESSONS
from nbkit.tutor import checking, journal

os.environ[journal.SWITCH] = "off"
for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(threads, "1")  # The tests already run side by side.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Begin with one module that builds the web edition, so that no other has to wait for it."""
    items.sort(key=lambda item: not item.path.match("site/test_agreement.py"))


@pytest.fixture(autouse=True)
def fresh_tutor(monkeypatch):
    monkeypatch.setattr(checking, "sitting", checking.Sitting())


@pytest.fixture
def learner_folder(tmp_path, monkeypatch):
    """Work in an empty folder, with progress recorded as it is for a learner."""
    monkeypatch.delenv(journal.SWITCH)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Work beside a fresh course folder."""
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "naive-bayes-course"
    assert len(fill(folder)) == 2 * len(LESSONS)
    return folder


@pytest.fixture
def fill_disk(monkeypatch):
    """Give a function after which only so many more files fit on the disk."""

    def leave_room(files=0):
        written = itertools.count()

        def fsync(_):
            if next(written) >= files:
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fsync)

    return leave_room


@pytest.fixture(scope="session")
def require():
    """Skip a test whose tool is missing, except in CI, where everything must run."""

    def check(is_present, reason):
        if not is_present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return check


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(require, playwright):
    from tools.browser import find_browser, launch

    require(find_browser(), "No Chromium or Chrome on the PATH. Name one in NBKIT_BROWSER.")
    with launch(playwright, "chromium") as running:
        yield running


@pytest.fixture(scope="module")
def firefox(require, playwright):
    from tools.browser import find_firefox, launch

    require(find_firefox(), "No Firefox on the PATH. Name one in NBKIT_FIREFOX.")
    with launch(playwright, "firefox") as running:
        yield running
