"""What one keystroke in a widget costs: new settings, then `explain` on the SMS model."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from nbkit import NaiveBayes
from nbkit.views.explanation import explanation_html
from tools.benchmarks.inputs import sms
from tools.benchmarks.timing import best_time, duration

MESSAGE = "Free entry! Text WIN to 80086 now to claim your £100 prize, or call me at home later"


def run() -> Iterator[str]:
    yield "| Job | Time |\n|---|--:|"
    for kind in ("multinomial", "bernoulli"):
        model = NaiveBayes(kind=kind).fit(*sms())
        seconds = best_time(partial(keystroke, model, count()))
        yield f"| A new alpha, explain and its HTML: {kind} | {duration(seconds)} |"


def keystroke(model: NaiveBayes, alphas: Iterator[int]) -> str:
    return explanation_html(model.set_params(alpha=next(alphas) / 10).explain(MESSAGE))
