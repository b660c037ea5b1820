"""Drive the course in real JupyterLab, for the browser tests, the benchmarks and screenshots."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

import nbformat
from playwright.sync_api import Browser, Locator, Page, Playwright, Route, sync_playwright

from tools.lessons.source import KERNEL

PATIENCE = 120_000  # Milliseconds: a lesson's longest wait on a busy machine.
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


def find_browser() -> str | None:
    """Find Chromium or Chrome: the one that NBKIT_BROWSER names, or one on the PATH."""
    names = [os.environ.get("NBKIT_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def find_firefox() -> str | None:
    """Find Firefox: the one that NBKIT_FIREFOX names, or one on the PATH."""
    names = [os.environ.get("NBKIT_FIREFOX"), "firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright: Playwright, name: str) -> Browser:
    """Start the machine's own "chromium" or "firefox", so that no browser is downloaded."""
    if name == "firefox":  # This channel speaks WebDriver BiDi, which an unpatched Firefox knows.
        return playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=find_firefox(),
            # Playwright switches this off. For a reader, each file on a disk is a site of its own.
            firefox_user_prefs={"security.fileuri.strict_origin_policy": True},
        )
    return playwright.chromium.launch(executable_path=find_browser())


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright, "chromium")


@dataclass
class Lab:
    """A running `nbkit start`, and one browser tab on it."""

    folder: Path
    address: str
    page: Page
    stop: Callable[[], None]  # Stops the server, and leaves the folder and the tab.
    outside_requests: list[str] = field(default_factory=list)

    def open(self, notebook: str) -> None:
        """Open a notebook of the course folder, and stop the kernel of the one before."""
        self.page.evaluate(f"{NOTEBOOK}?.sessionContext?.shutdown()")
        url = urlsplit(self.address)
        self.page.goto(f"http://{url.netloc}/lab/tree/{quote(notebook)}?reset&{url.query}")
        self.page.wait_for_function(
            f"""{NOTEBOOK}?.context?.path == {notebook!r} && {NOTEBOOK}.context.isReady
            && {NOTEBOOK}.sessionContext.session?.kernel?.connectionStatus == 'connected'"""
        )
        # JupyterLab says "Idle" too early, but a kernel that answers is really there.
        self.page.evaluate(f"{NOTEBOOK}.sessionContext.session.kernel.info.then(() => null)")
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")

    def command(self, name: str, **arguments: object) -> None:
        script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")
        self.page.wait_for_function(
            f"""{NOTEBOOK}.content.widgets.every(({{model}}) => model.type != 'code'
            || model.executionCount || [...Array(model.outputs.length).keys()]
                .some(i => model.outputs.get(i).type == 'error'))
            || document.querySelector('[data-mime-type="application/vnd.jupyter.stderr"]')"""
        )

    def run(self, *cells: str) -> None:
        """Run some code in a new notebook."""
        name = f"scratch-{len(list(self.folder.glob('scratch-*')))}.ipynb"
        code = [nbformat.v4.new_code_cell(cell) for cell in cells]
        scratch = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": KERNEL})
        nbformat.write(scratch, self.folder / name)
        self.open(name)
        self.run_all()

    def widget(self, title: str) -> Locator:
        """Find the first widget with this title, and bring it into view."""
        found = self.page.locator(".nbkit-panel").filter(
            has=self.page.get_by_text(title, exact=True)
        )
        found.first.scroll_into_view_if_needed()
        return found.first

    def use_dark_theme(self) -> None:
        self.command("apputils:change-theme", theme="JupyterLab Dark")
        self.page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


@contextmanager
def start_course(folder: Path, *options: str) -> Iterator[str]:
    """Run `nbkit start` away from the user's own Jupyter settings, and yield its address."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        config = Path(home, "jupyter_lab_config.py")
        config.write_text("c.LabApp.expose_app_in_browser = True\n", encoding="utf-8")
        settings = Path(home, "lab/user-settings/@jupyterlab/notebook-extension")
        settings.mkdir(parents=True)
        # Keep every cell in the page, also the ones that are scrolled out of sight.
        tracker = settings / "tracker.jupyterlab-settings"
        tracker.write_text('{"windowingMode": "none"}', encoding="utf-8")
        command = [sys.executable, "-m", "nbkit", "start", str(folder), "--no-browser", *options]
        environment = {**os.environ, "JUPYTER_CONFIG_DIR": home}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                addresses = (re.search(r"http://\S+", line) for line in server.stdout or ())
                yield next(filter(None, addresses))[0]
            finally:
                server.terminate()


@contextmanager
def jupyterlab(browser: Browser, width: int = 900) -> Iterator[Lab]:
    """Start the course in a new folder. At the default width, outputs get about 700 pixels."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as server:
        address = server.enter_context(start_course(Path(folder)))
        page = browser.new_page(viewport={"width": width, "height": 1200})
        page.set_default_timeout(PATIENCE)
        lab = Lab(Path(folder), address, page, server.close)

        def refuse(route: Route) -> None:
            lab.outside_requests.append(route.request.url)
            route.abort()

        page.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), refuse)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave without saving?"
        try:
            yield lab
        finally:
            page.close()
