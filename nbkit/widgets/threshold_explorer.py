"""The threshold explorer: move the line between ham and spam, and trade one error for the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from nbkit.bayes.frequencies import decimal
from nbkit.lessons.l07_is_it_any_good.held_out import piles
from nbkit.views import theme
from nbkit.views.markup import badge, headline, join, line, side_by_side, svg, table, tag
from nbkit.widgets.panel import Panel
from nbkit.wording import plural

THRESHOLDS = (0.001, 0.01, 0.05, 0.1, 0.2, 0.5, 0.8, 0.9, 0.95, 0.99, 0.999)
COSTS = (1, 2, 3, 5, 9, 20, 50)
LOOKS = theme.looks(["ham", "spam"])

LEFT, BAND, LANE = 60, 50, 92  # Pixels: the margin, a band's width, and a class's height.
ACROSS, MOST_SHAPES = 4, 16
TOP = 22
BOTTOM = TOP + 2 * LANE


@dataclass(frozen=True)
class Policy:
    threshold: float = 0.1
    false_alarm_cost: int = 1  # A miss costs 1.


class Outcomes(NamedTuple):
    """The four cells of a confusion matrix."""

    delivered: int
    false_alarms: int
    misses: int
    caught: int

    def cost(self, false_alarm_cost: int) -> int:
        return false_alarm_cost * self.false_alarms + self.misses


@cache
def _bands() -> dict[str, list[int]]:
    """Count each class's validation messages between one threshold and the next."""
    rows = piles().validation
    band = np.searchsorted(THRESHOLDS, rows["p_spam"])
    return {
        c: np.bincount(band[rows["label"] == c], minlength=len(THRESHOLDS) + 1).tolist()
        for c in LOOKS
    }


def outcomes(threshold: float) -> Outcomes:
    """Block every message whose P(spam) is above one of the `THRESHOLDS`."""
    cut, (ham, spam) = THRESHOLDS.index(threshold) + 1, _bands().values()
    return Outcomes(sum(ham[:cut]), sum(ham[cut:]), sum(spam[:cut]), sum(spam[cut:]))


def draw(policy: Policy) -> Markup:
    found = outcomes(policy.threshold)
    delivered, false_alarms, misses, caught = found
    finding = (
        f"Block above {policy.threshold}: {plural(false_alarms, 'false alarm')}, "
        f"{misses} spam missed"
    )
    shapes = [*_error_zones(policy.threshold), *_messages(), *_axis(policy)]
    alt = f"Ham and spam messages, laid out by P(spam). {finding}."
    matrix = [
        [badge("really ham", LOOKS["ham"]), delivered, tag("b", false_alarms)],
        [badge("really spam", LOOKS["spam"]), tag("b", misses), caught],
    ]
    cost = policy.false_alarm_cost
    measures = [
        _share("Precision", caught, caught + false_alarms),
        _share("Recall", caught, caught + misses),
        line(f"Cost: {cost} × {false_alarms} + {misses} = ", tag("b", found.cost(cost))),
    ]
    return join(
        [
            headline(finding),
            svg(*shapes, alt=alt, height=BOTTOM + 46),
            side_by_side(
                table(["", "let through", "blocked"], matrix, "lrr"), tag("div", *measures)
            ),
            line(
                f"Each shape is one of the {sum(found):,} validation messages, and a solid bar "
                f"stands for more than {MOST_SHAPES}. The axis is stretched near 0 and 1."
            ),
        ]
    )


def _share(name: str, part: int, whole: int) -> Markup:
    value = decimal(part / whole) if whole else "undefined"
    return line(f"{name}: {part}/{whole} = ", tag("b", value))


def _x(threshold: float) -> int:
    return LEFT + BAND * (THRESHOLDS.index(threshold) + 1)


def _text(words: object, x: float, y: float, anchor: str = "middle", **more: object) -> Markup:
    return tag("text", words, x=x, y=y, text_anchor=anchor, **more)


def _error_zones(threshold: float) -> Iterator[Markup]:
    """Shade blocked ham and delivered spam, on either side of the threshold's line."""
    x, right = _x(threshold), theme.WIDTH
    yield tag("rect", x=x, y=TOP, width=right - x, height=LANE, fill=theme.WASH)
    yield tag("rect", x=LEFT, y=TOP + LANE, width=x - LEFT, height=LANE, fill=theme.WASH)
    yield tag("path", d=f"M{LEFT} {TOP + LANE}H{right}", stroke=theme.GREY)
    yield tag("path", d=f"M{x} 2V{BOTTOM + 4}", stroke="currentColor", stroke_width=2)
    yield _text("← let through", x - 6, 14, "end")
    yield _text("block →", x + 4, 14, "start", font_size=12 if right - x <= BAND else None)
    # Each name fits in the outermost band, which the line never enters.
    name: dict[str, Any] = {"font_style": "italic", "font_size": 12}
    yield _text("false", right - BAND / 2, TOP + 14, **name)
    yield _text("alarms", right - BAND / 2, TOP + 28, **name)
    yield _text("misses", LEFT + BAND / 2, BOTTOM - 6, **name)


@cache
def _messages() -> tuple[Markup, ...]:
    """Stack ham upwards and spam downwards from the middle line."""
    middle, shapes = TOP + LANE, []
    for (label, counts), way in zip(_bands().items(), (-1, 1), strict=True):
        shapes.append(_text(label, 0, middle + way * LANE // 2, "start", font_weight="bold"))
        for band, count in enumerate(counts):
            shapes += _stack(count, LOOKS[label], LEFT + band * BAND, middle, way)
    return tuple(shapes)


def _stack(count: int, look: theme.Look, x: int, y: int, way: int) -> Iterator[Markup]:
    if count > MOST_SHAPES:
        height = 54
        yield tag("path", d=f"M{x + 4} {y + 2 * way}h42v{height * way}h-42z", fill=look.colour)
    else:
        height = 12 * -(-count // ACROSS)
        for place in range(count):
            row, column = divmod(place, ACROSS)
            at = (x + 8 + 11 * column, y + 4 + way * (8 + 12 * row))
            yield _text(look.symbol, *at, fill=look.colour, font_size=14)
    if count:
        yield _text(count, x + BAND // 2, y + 4 + way * (height + 11), font_size=12)


def _axis(policy: Policy) -> Iterator[Markup]:
    """Write each threshold, and under it what it would cost."""
    yield _text("P(spam)", 0, BOTTOM + 18, "start")
    yield _text("cost", 0, BOTTOM + 38, "start")
    for threshold in THRESHOLDS:
        x, weight = _x(threshold), "bold" if threshold == policy.threshold else None
        cost = outcomes(threshold).cost(policy.false_alarm_cost)
        yield _text(threshold, x, BOTTOM + 18, font_weight=weight)
        yield _text(f"{cost:,}", x, BOTTOM + 38, font_weight=weight)


def threshold_explorer() -> Panel[Policy]:
    """See what a threshold does to a spam filter's two kinds of error, and what they cost."""
    panel = Panel("Threshold explorer", Policy(), draw)
    controls = [
        panel.slider("Threshold", "threshold", THRESHOLDS),
        panel.slider("A false alarm costs", "false_alarm_cost", COSTS),
    ]
    return panel.arrange(controls, panel.picture)
