import pytest

from tools.browser import jupyterlab


@pytest.fixture(scope="module")
def lab(browser):
    with jupyterlab(browser) as running:
        yield running
        assert running.outside_requests == []
