"""Click to paint in real JupyterLab, against `interact` with matplotlib drawing a like chart.

The peer only draws: it has its numbers ready, while ours works them out. The exception is the model
card, where the peer cross-validates too.
"""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator

from tools.benchmarks.timing import Race
from tools.browser import chromium, jupyterlab

CLICKS, WARM_UP = 40, 4
SLIDER, MENU, CHART = ".noUi-handle", "select", ".jp-RenderedImage img"

SET_UP = """\
import matplotlib.pyplot as plt, numpy as np, nbkit
from ipywidgets import interact
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import confusion_matrix
heart = nbkit.load("heart").dropna()
X, y, x = heart.select_dtypes("number"), heart["disease"], np.linspace(-4, 4, 200)"""

PEER = """\
@interact(n=(1, 9))
def draw(n=5):
    _, axes = plt.subplots(figsize=(6.6, 3.5))
    {}
    axes.set_title(f"Step {{n}}")
    plt.show()"""

# Work the control, wait for the picture to change, and then for the browser to paint it.
CLICK = """async (area, [selector, shown, turn]) => {
    const control = [...area.querySelectorAll(selector)].find(each => each.offsetParent);
    const picture = () => [...area.querySelectorAll(shown)].map(each => each.outerHTML).join();
    const before = picture();
    const changed = new Promise(resolve => new MutationObserver((_, observer) => {
        if (picture() && picture() != before) { observer.disconnect(); resolve(); }
    }).observe(area, {subtree: true, childList: true, attributes: true}));
    const key = turn % 2 ? 'ArrowLeft' : 'ArrowRight';
    const start = performance.now();
    if (control.tagName == 'SELECT') {
        control.selectedIndex = (control.selectedIndex + 1) % control.length;
        control.dispatchEvent(new Event('change', {bubbles: true}));
    } else if (control.tagName == 'BUTTON') control.click();
    else control.dispatchEvent(new KeyboardEvent('keydown', {key}));
    await changed;
    await area.querySelector('.jp-RenderedImage img')?.decode();
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - start) / 1000;
}"""


class Contest(NamedTuple):
    name: str
    code: str
    control: str  # A selector, in which {} stands for 1 and 2 by turns.
    chart: str
    shown: str = ".nbkit-picture"  # What must change before the clock stops.


BARS = "axes.barh(list('abcdef'), np.arange(6) + n)"
GROUPED_BARS = (  # Three classes at each of four steps, with their values.
    "[axes.bar_label(axes.barh(np.arange(4) + c / 4, np.arange(4) + n, 0.25)) for c in range(3)]"
)
CURVES = "[axes.plot(x, np.exp(-(x - m - n / 9) ** 2)) for m in range(3)]"
CARD = "axes.imshow(confusion_matrix(y, cross_val_predict(GaussianNB(), X, y)))"
SPAM = """\
builder = nbkit.widgets.spam_builder()
builder.controls["Learn from"].index = 1
builder.controls["lunch"].add_class("timed")
builder"""
OWN_DATA = """\
mine = nbkit.widgets.own_data()
mine.controls["Target"].add_class("timed")
mine"""
# Both read the progress file at each click, so it is filled to a day's length, and to ten days'.
PROGRESS = """\
from nbkit.tutor import journal
for seed in range({} - len(journal.history())):
    journal.record(f"practice/one-clue/{{seed}}", "incorrect", "condition-reversed")
"""
QUIZ, OPTION = 'nbkit.quiz("opening")', ".nbkit-wide:nth-of-type({})"
PRACTICE = """\
practice = nbkit.practice(seed=1)
practice.controls["Next problem"].add_class("timed")
practice"""


def dots(count: int) -> str:
    return f"axes.scatter(*np.divmod(np.arange({count}), 20), c=np.arange({count}) < 4 * n)"


CONTESTS = (
    Contest("Clue explorer", "nbkit.widgets.clue_explorer()", MENU, dots(40)),
    Contest("Table explorer", "nbkit.widgets.table_explorer()", MENU, dots(14)),
    Contest("Base rates", "nbkit.widgets.base_rates()", SLIDER, dots(1000)),
    Contest(
        "Posterior builder", "nbkit.widgets.posterior_builder(smoothing=True)", SLIDER, GROUPED_BARS
    ),
    Contest("Spam builder, real messages", SPAM, ".timed", BARS),
    Contest("Threshold explorer", "nbkit.widgets.threshold_explorer()", SLIDER, BARS),
    Contest("Bell curves", "nbkit.widgets.bell_curves()", SLIDER, CURVES),
    Contest("Dependence dial", "nbkit.widgets.dependence_dial()", SLIDER, CURVES),
    Contest("Weight mixer", "nbkit.widgets.weight_mixer()", SLIDER, dots(60)),
    Contest("Your own data, a new target", OWN_DATA, ".timed select", CARD),
    *(
        Contest(f"{job}, after {n:,} tries", PROGRESS.format(n) + code, click, BARS, ".widget-html")
        for n in (300, 3000)
        for job, code, click in [("Quiz", QUIZ, OPTION), ("A new problem", PRACTICE, ".timed")]
    ),
)


def run() -> Iterator[Race]:
    with chromium() as browser, jupyterlab(browser) as lab:
        for contest in CONTESTS:
            lab.run(SET_UP, contest.code, PEER.format(contest.chart))
            ours, peer = lab.page.locator(".nbkit-panel"), lab.page.locator(".widget-interact")
            peer.locator("img").wait_for()
            times = [
                (
                    _click(ours, contest.control, contest.shown, turn),
                    _click(peer, SLIDER, CHART, turn),
                )
                for turn in range(WARM_UP + CLICKS)
            ]
            ours_time, peer_time = map(median, zip(*times[WARM_UP:], strict=True))
            yield Race(contest.name, ours_time, peer_time, target=3)


def _click(area: Locator, control: str, shown: str, turn: int) -> float:
    area.scroll_into_view_if_needed()
    area.page.wait_for_timeout(100 + turn % 17)  # Let the kernel rest, and vary the frame's phase.
    return area.evaluate(CLICK, [control.format(1 + turn % 2), shown, turn])
