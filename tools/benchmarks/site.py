"""The web edition, read from disk on a phone's screen: what it weighs, and tap to paint."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser, Locator, sync_playwright

from tools.benchmarks.timing import duration
from tools.browser import launch

PHONE, TAPS = {"width": 390, "height": 844}, 12

# Work the controls in turn, so that the taps reach many packs. Wait for the change, and its paint.
TAP = """async (widget, turn) => {
    const controls = [...widget.querySelectorAll('[data-to]')]
        .filter(control => !/Restore|Set every|Clear/.test(control.textContent));
    const control = controls[turn * 7 % controls.length];
    const changed = new Promise(resolve => new MutationObserver((_, observer) => {
        observer.disconnect(); resolve();
    }).observe(widget.querySelector('form'), {subtree: true, childList: true, attributes: true}));
    const start = performance.now(), options = control.dataset.to.split(' ').length;
    if (control.tagName == 'BUTTON') control.click();
    else {
        const place = control.tagName == 'SELECT' ? 'selectedIndex' : 'valueAsNumber';
        control[place] = (control[place] + 1) % options;
        control.dispatchEvent(new Event('input', {bubbles: true}));
    }
    await changed;
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - start) / 1000;
}"""


def run() -> Iterator[str]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        build = [sys.executable, "-m", "tools.site", folder]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        browsers = [launch(playwright, name) for name in ("chromium", "firefox")]
        yield "| Page | Loads | With every picture | Widget | Tap in Chromium | Tap in Firefox |"
        yield "|---|--:|--:|---|--:|--:|"
        for path in [site / "index.html", *sorted(site.glob("notebooks/*.html"))]:
            sizes = (f"{size / 1000:.0f} KB" for size in weigh(browsers[0], path))
            row = [path.stem, *sizes, *_taps(browsers, path)]
            yield f"| {' | '.join(row)} |"
        whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        yield f"\nThe whole site is {whole / 1e6:.1f} MB."


def weigh(browser: Browser, path: Path) -> tuple[int, int]:
    """Count the bytes that a page loads untouched, and with every picture scrolled into view."""
    asked = set()
    with browser.new_page(viewport=PHONE) as page:  # type: ignore[arg-type]
        page.on("request", lambda request: asked.add(request.url))
        page.goto(path.as_uri())
        pictures = page.evaluate("[...document.images].map(image => image.src)")
    return _bytes(asked), _bytes({*asked, *pictures})


def _bytes(addresses: set[str]) -> int:
    files = {url2pathname(urlsplit(url).path) for url in addresses if url.startswith("file:")}
    return sum(Path(file).stat().st_size for file in files)


def _taps(browsers: list[Browser], path: Path) -> Iterator[str]:
    """Give the widget's name, and its median and slowest tap in each browser."""
    if 'class="nbkit-widget"' not in path.read_text(encoding="utf-8"):
        yield from ("", "", "")
        return
    for browser in browsers:
        with browser.new_page(viewport=PHONE) as page:  # type: ignore[arg-type]
            page.goto(path.as_uri())
            widget = page.locator(".nbkit-widget")
            if browser is browsers[0]:
                yield f"{widget.get_attribute('aria-label')}"
            times = [_tap(widget, turn) for turn in range(TAPS)]
            yield f"{duration(median(times))} ({duration(max(times))})"


def _tap(widget: Locator, turn: int) -> float:
    widget.scroll_into_view_if_needed()
    widget.page.wait_for_timeout(60 + turn % 17)  # Vary the frame's phase.
    return widget.evaluate(TAP, turn)
