"""The rules of "Beat the filter", for teams in a live room and for one learner in lesson 06."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Self

from markupsafe import Markup

from nbkit.bayes.classifier import NaiveBayes
from nbkit.bayes.explanation import Explanation
from nbkit.bayes.inputs.tokens import tokenize
from nbkit.data.datasets import load
from nbkit.views import theme
from nbkit.views.markup import badge, callout, join, tag
from nbkit.wording import listing, plural

PITCH = "Claim your free prize now"
MOST_ADDED, LONGEST = 15, 200  # Words beside the pitch, and characters in all.
PRIZE = 20  # Points for getting past, less one for each added word.
REPORTS = 100  # Spam goes to many people. The filter learns a message as if so many reported it.
ROUNDS = 3
RULES = (
    f'Write a message that keeps the words "{PITCH}" together, and gets past the filter. Add up to '
    f"{MOST_ADDED} words. Getting past earns {PRIZE} points, less one for each word that you add."
)
LOOKS = theme.looks(["ham", "spam"])


@dataclass(frozen=True)
class Entry:
    """One message, and what the filter made of it."""

    text: str
    added: int
    why: Explanation

    @property
    def points(self) -> int:
        return PRIZE - self.added if self.why.prediction == "ham" else 0

    @property
    def merit(self) -> tuple[int, float]:
        """Between two with the same points, the better is the one that looks more like ham."""
        return self.points, self.why.log_scores["ham"] - self.why.log_scores["spam"]

    def picture(self) -> Markup:
        """Give the verdict, and each word's pull, so that the next try can be better."""
        title = f"It gets past: {plural(self.points, 'point')}." if self.points else "Blocked."
        pulls = {"(prior)": self.why.log_priors} | {f.label: f.logs for f in self.why.factors}
        unknown = listing(self.why.unknown)
        return callout(
            title,
            f"P(spam) is {self.why.chance('spam')}, with {plural(self.added, 'word')} added.",
            join((_pull(name, logs["spam"] - logs["ham"]) for name, logs in pulls.items()), " "),
            "A pull above 0 is towards spam. The pulls must add up to less than 0."
            + (f" The filter skips what it has never seen: {unknown}." if unknown else ""),
            tone="good" if self.points else "bad",
        )


@dataclass(frozen=True)
class Filter:
    model: NaiveBayes

    def judge(self, text: str) -> Entry:
        """Score a message, or say which rule it breaks."""
        if len(text) > LONGEST:
            raise ValueError(f"That has {len(text):,} characters, and the most is {LONGEST}.")
        words, pitch = tokenize(text), tokenize(PITCH)
        if not any(words[start : start + len(pitch)] == pitch for start in range(len(words))):
            raise ValueError(f'Keep the words "{PITCH}" together, and in that order.')
        if (added := len(words) - len(pitch)) > MOST_ADDED:
            raise ValueError(f"That adds {added} words, and the most is {MOST_ADDED}.")
        return Entry(text, added, self.model.explain(text))

    def after_learning(self, entries: Iterable[Entry]) -> Self:
        """Give a filter that has also counted these messages, as spam."""
        texts = [entry.text for entry in entries]
        labels, weights = ["spam"] * len(texts), [REPORTS] * len(texts)
        return type(self)(deepcopy(self.model).partial_fit(texts, labels, sample_weight=weights))


@cache
def first_filter() -> Filter:
    """Train on the real messages, as lesson 06 does."""
    sms = load("sms")
    return Filter(NaiveBayes("multinomial").fit(sms["text"].tolist(), sms["label"]))


def _pull(name: str, pull: float) -> Markup:
    style = f"display:inline-block;margin:2px 0;padding:0 6px;background-color:{theme.WASH}"
    return tag(
        "span", badge(f"{name} {pull:+.1f}", LOOKS["spam" if pull > 0 else "ham"]), style=style
    )
