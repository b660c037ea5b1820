"""The clue explorer: choose a clue, and the people who match it light up."""

from dataclasses import dataclass
from functools import cache

import pandas as pd
from markupsafe import Markup

from nbkit.bayes.frequencies import decimal
from nbkit.data.datasets import load
from nbkit.judging.people import TARGET, class_title
from nbkit.views import theme
from nbkit.views.markup import badge, bar, headline, join, line, side_by_side, svg, table, tag
from nbkit.widgets.panel import Panel

ACROSS, DOWN = 5, 4  # Two sheets of cards, each as wide as a phone.
CARD_WIDTH, CARD_HEIGHT = 65, 58


@dataclass(frozen=True)
class Clue:
    known: tuple[str, ...] = ()  # A column and its value, or nothing yet.


@cache
def _people() -> pd.DataFrame:
    return load("people").sort_values([TARGET, "job", "eyes", "country"], ignore_index=True)


def draw(state: Clue) -> Markup:
    people = _people()
    if state.known:
        column, value = state.known
        matches, condition = (people[column] == value).tolist(), f" | {value}"
        finding = f"{sum(matches)} of the {len(people)} people have {column} = {value}"
    else:
        matches, condition = [True] * len(people), ""
        finding = f"With no clue, all {len(people)} people count"
    classes, total = people[TARGET].tolist(), sum(matches)
    kept = [label for label, is_match in zip(classes, matches, strict=True) if is_match]
    looks = theme.looks(classes)
    cards = [
        _card(place % (ACROSS * DOWN), clues, looks[label], matches[place])
        for place, (*clues, label) in enumerate(people.to_numpy().tolist())
    ]
    shares = [
        [
            badge(class_title(label), look),
            f"{kept.count(label)} out of {total}",
            bar(kept.count(label) / total, look.colour),
            f"P({label}{condition}) = {decimal(kept.count(label) / total)}",
        ]
        for label, look in looks.items()
    ]
    size = {"width": CARD_WIDTH * ACROSS, "height": CARD_HEIGHT * DOWN}
    sheets = [
        svg(*cards[: ACROSS * DOWN], alt=f"One card for each person. {finding}.", **size),
        svg(*cards[ACROSS * DOWN :], alt="The rest of the cards.", **size),
    ]
    return join(
        [
            headline(finding),
            side_by_side(*sheets, gap=0),
            line("A framed card matches the clue. Its shape is the person's class."),
            table(["Class", "Matching people", "Share", "Probability"], shares),
        ]
    )


def _card(place: int, clues: list[str], look: theme.Look, is_match: bool) -> Markup:
    row, column = divmod(place, ACROSS)
    frame = tag(
        "rect",
        x=2,
        y=2,
        width=CARD_WIDTH - 4,
        height=CARD_HEIGHT - 4,
        rx=4,
        fill=theme.WASH if is_match else "none",
        stroke=look.colour if is_match else "none",
        stroke_width=2,
    )
    words = (tag("text", clue, x=6, y=18 + 15 * i, font_size=12) for i, clue in enumerate(clues))
    shape = tag(
        "text", look.symbol, x=CARD_WIDTH - 12, y=48, fill=look.colour, text_anchor="middle"
    )
    position = f"translate({column * CARD_WIDTH} {row * CARD_HEIGHT})"
    return tag("g", frame, *words, shape, transform=position, opacity=1 if is_match else 0.55)


def clue_explorer() -> Panel[Clue]:
    """See how one clue shrinks the table of people."""
    people = _people()
    clues: dict[str, tuple[str, ...]] = {"no clue": ()}
    for column in people.columns.drop(TARGET):
        clues |= {f"{column} = {value}": (column, value) for value in sorted(set(people[column]))}
    panel = Panel("Clue explorer", Clue(), draw)
    return panel.arrange([panel.menu("Clue", "known", clues)], panel.picture)
