"""Base rates: a thousand people take a test, and those who test positive step forward."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from markupsafe import Markup

from nbkit.bayes.frequencies import decimal
from nbkit.judging.problems.base_rate import Crowd, in_full, percent
from nbkit.views import theme
from nbkit.views.markup import headline, join, line, svg, table, tag
from nbkit.widgets.panel import Panel

PEOPLE, ACROSS, ICON_WIDTH, ICON_HEIGHT, LABEL_HEIGHT = 1000, 50, 13, 11, 22
LOOKS = theme.looks(["ill", "healthy"])
PERSON = "a2 2 0 1 1 .1 0zm-4 5v-1a4 3 0 0 1 8 0v1z"  # A head and shoulders, from the neck.
NEXT_NECK = f"m{ICON_WIDTH + 4} -5"  # From where PERSON ends. A step that repeats compresses well.


@dataclass(frozen=True)
class Rates:
    prevalence: Fraction = Fraction("0.10")
    hit_rate: Fraction = Fraction("0.80")
    false_alarm_rate: Fraction = Fraction("0.05")


def draw(state: Rates) -> Markup:
    crowd = Crowd(PEOPLE, state.prevalence, state.hit_rate, state.false_alarm_rate)
    cases, hits, positives = map(_whole, (crowd.cases, crowd.hits, crowd.positives))
    false_alarms = positives - hits  # Rounded by itself, it could add one to the total.
    are = "is" if hits == 1 else "are"
    finding = f"Of {_about(crowd.positives)} who test positive, {_about(crowd.hits)} {are} ill"
    split = LABEL_HEIGHT + ICON_HEIGHT * ceil(positives / ACROSS) + 4
    picture = svg(
        tag("rect", width=theme.WIDTH, height=split, rx=4, fill=theme.WASH, stroke=theme.RULE),
        _group("Test positive", hits, false_alarms, top=0),
        _group("Test negative", cases - hits, PEOPLE - cases - false_alarms, top=split),
        alt=f"{PEOPLE:,} people, sorted by their test result. {finding}.",
        height=2 * LABEL_HEIGHT + ICON_HEIGHT * (PEOPLE // ACROSS + 1) + 4,
    )
    share = f"{in_full(crowd.hits)}/{in_full(crowd.positives)} = {decimal(crowd.posterior)}"
    if crowd.hits != hits or crowd.positives != positives:
        share += ". These are averages, which the picture rounds."
    return join([headline(finding), line(f"P(ill | positive) = {share}"), picture, _working(crowd)])


def _whole(count: Fraction) -> int:
    return floor(count + Fraction(1, 2))


def _about(count: Fraction) -> str:
    return str(count) if count == _whole(count) else f"about {_whole(count)}"


def _group(result: str, ill: int, healthy: int, top: int) -> Markup:
    """Line up the people with one result, the ill first."""
    label = tag("text", f"{result}: {ill} ill, {healthy} healthy", x=6, y=16, font_weight="bold")
    icons = [_icons("ill", range(ill)), _icons("healthy", range(ill, ill + healthy))]
    return tag("g", label, *icons, transform=f"translate(0 {top})")


def _icons(health: str, places: range) -> Markup:
    """Draw many people as one path, which a browser paints far faster than many shapes."""
    necks = (
        f"M{11 + ICON_WIDTH * (i % ACROSS)} {LABEL_HEIGHT + 4 + ICON_HEIGHT * (i // ACROSS)}"
        if i == places.start or i % ACROSS == 0
        else NEXT_NECK
        for i in places
    )
    return _paint(health, "".join(neck + PERSON for neck in necks))


def _paint(health: str, outline: str) -> Markup:
    """Fill in the ill and leave the healthy hollow, so that colour is not the only sign."""
    colour = LOOKS[health].colour
    fill = colour if health == "ill" else "none"
    return tag("path", d=outline, stroke=colour, stroke_width=1.4, fill=fill)


def _key(health: str) -> Markup:
    alt = "A solid figure" if health == "ill" else "A hollow figure"
    icon = svg(_paint(health, f"M6 5{PERSON}"), alt=alt, height=ICON_HEIGHT, width=ICON_WIDTH)
    return join([icon, health], " ")


def _working(crowd: Crowd) -> Markup:
    groups = [
        ("ill", crowd.cases, crowd.hit_rate, crowd.hits),
        ("healthy", crowd.others, crowd.false_alarm_rate, crowd.false_alarms),
    ]
    rows = [
        [_key(health), in_full(size), percent(rate), in_full(positives)]
        for health, size, rate, positives in groups
    ]
    return table(["Group", "People", "Share positive", "Positives"], rows, align="lrrr")


def _stops(percentages: str) -> dict[str, Fraction]:
    return {f"{number}%": Fraction(number) / 100 for number in percentages.split()}


def base_rates() -> Panel[Rates]:
    """See how the meaning of a positive test depends on how common the illness is."""
    panel = Panel("Base rates", Rates(), draw)
    return panel.arrange(
        [panel.slider("Base rate", "prevalence", _stops("0.1 0.5 1 2 5 10 20 30 50 70 90"))],
        [
            panel.slider("Hit rate", "hit_rate", _stops("50 60 70 80 90 95 99 100")),
            panel.slider("False alarms", "false_alarm_rate", _stops("0 1 2 5 9 10 20 30 50")),
        ],
        panel.picture,
    )
