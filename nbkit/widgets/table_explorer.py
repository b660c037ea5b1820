"""The table explorer: see which rows make the numerator, and which the denominator."""

from dataclasses import dataclass, replace
from itertools import product

from markupsafe import Markup

from nbkit.bayes.frequencies import Probability, frequency_table
from nbkit.data.datasets import load
from nbkit.views import theme
from nbkit.views.markup import headline, join, line, side_by_side, svg, tag
from nbkit.widgets.panel import Panel

VALUES = {"review": ("High", "Low"), "purchase": ("No", "Yes")}
CELLS = tuple(product(*VALUES.values()))
KINDS = {  # The columns before the bar, and those after it.
    "joint": (("review", "purchase"), ()),
    "marginal, of the review": (("review",), ()),
    "marginal, of the purchase": (("purchase",), ()),
    "conditional, given the review": (("purchase",), ("review",)),
    "conditional, given the purchase": (("review",), ("purchase",)),
}
LOOKS = theme.looks(VALUES["purchase"])
ACROSS, MOST = 6, 18  # Shapes in a line, and in a cell.
LEFT, TOP, CELL_WIDTH, CELL_HEIGHT = 104, 28, 134, 68

Square = tuple[str, ...]


@dataclass(frozen=True)
class Selection:
    counts: tuple[int, ...]  # One for each of CELLS.
    review: str = "High"
    purchase: str = "Yes"
    kind: str = "joint"

    @property
    def place(self) -> int:
        return CELLS.index((self.review, self.purchase))

    def matching(self, columns: tuple[str, ...]) -> list[Square]:
        """List the cells that agree with the chosen one in these columns."""
        return list(product(*([getattr(self, c)] if c in columns else VALUES[c] for c in VALUES)))

    def count(self, cells: list[Square]) -> int:
        return sum(n for cell, n in zip(CELLS, self.counts, strict=True) if cell in cells)

    def describe(self, columns: tuple[str, ...]) -> str:
        return " and ".join(f"{column} = {getattr(self, column)}" for column in columns)


def add_rows(state: Selection, rows: int) -> Selection:
    """Add rows to the chosen cell, or take them away, as far as it can go."""
    counts = list(state.counts)
    counts[state.place] = min(max(counts[state.place] + rows, 0), MOST)
    return replace(state, counts=tuple(counts))


def draw(state: Selection) -> Markup:
    event, given = KINDS[state.kind]
    above, below = state.matching(event + given), state.matching(given)
    count, total = state.count(above), state.count(below)
    name = f"P({state.describe(event)}{' | ' if given else ''}{state.describe(given)})"
    finding = str(Probability(count, total, name)) if total else f"{name} has no value"
    # Two pictures, so that on a narrow screen the fraction can stand under the table.
    counts = svg(
        *(_cell(state, cell, cell in above) for cell in CELLS),
        _frame(below),
        _margins(state),
        alt=f"A table of counts, review by purchase. {finding}.",
        height=TOP + 2 * CELL_HEIGHT + 32,
        width=LEFT + 2 * CELL_WIDTH + 52,
    )
    picture = side_by_side(counts, _fraction(count, total))
    return join([headline(finding), picture, *map(line, _remarks(state, total))])


def _remarks(state: Selection, total: int) -> list[str]:
    event, given = KINDS[state.kind]
    if not total:
        cause = f"No visit has {state.describe(given)}" if given else "There are no visits"
        return [
            f"{cause}, so there is nothing to take a share of. 0 out of 0 is not 0: "
            "the table cannot answer this question. Add a visit."
        ]
    kept = f"the visits with {state.describe(given)}" if given else "every visit"
    remarks = [
        f"Each shape is one visit: a row of the data. The frame holds {kept}.",
        f"Shaded, inside the frame: those with {state.describe(event)}.",
    ]
    limits = {
        0: "is empty, so there is no visit to remove",
        MOST: f"is full: it holds {MOST} visits",
    }
    if limit := limits.get(state.counts[state.place]):
        remarks.append(f"The chosen cell {limit}.")
    return remarks


def _corner(cell: Square) -> tuple[int, int]:
    row, column = divmod(CELLS.index(cell), len(VALUES["purchase"]))
    return LEFT + column * CELL_WIDTH, TOP + row * CELL_HEIGHT


def _cell(state: Selection, cell: Square, is_above: bool) -> Markup:
    (x, y), count, look = _corner(cell), state.count([cell]), LOOKS[cell[1]]
    fill, is_chosen = theme.HIGHLIGHT if is_above else "none", cell == CELLS[state.place]
    first_line = y + 39 - 8 * ((count - 1) // ACROSS)
    shapes = (
        tag("text", look.symbol, x=x + 48 + 13 * (i % ACROSS), y=first_line + 16 * (i // ACROSS))
        for i in range(count)
    )
    number = tag("text", count, x=x + 10, y=y + 42, font_size=22, font_weight="bold")
    return tag(
        "g",
        tag("rect", x=x, y=y, width=CELL_WIDTH, height=CELL_HEIGHT, fill=fill, stroke=theme.RULE),
        tag("g", number, text_decoration="underline" if is_above else None),
        tag("text", "chosen" if is_chosen else "", x=x + 7, y=y + 60, font_size=12),
        tag("g", *shapes, fill=look.colour, font_size=16),
    )


def _frame(cells: list[Square]) -> Markup:
    (left, top), (x, y) = _corner(cells[0]), _corner(cells[-1])
    return _outline(left, top, x + CELL_WIDTH - left, y + CELL_HEIGHT - top)


def _outline(x: int, y: int, width: int, height: int) -> Markup:
    edge = {"fill": "none", "stroke": "currentColor", "stroke_width": 3}
    return tag("rect", x=x, y=y, width=width, height=height, rx=3, **edge)


def _margins(state: Selection) -> Markup:
    right, bottom = LEFT + 2 * CELL_WIDTH + 28, TOP + 2 * CELL_HEIGHT + 22
    texts = [("Total", right, 18), ("Total", 48, bottom), (sum(state.counts), right, bottom)]
    for i, (review, purchase) in enumerate(zip(*VALUES.values(), strict=True)):
        x, y = LEFT + CELL_WIDTH * i + CELL_WIDTH // 2, TOP + CELL_HEIGHT * i + 40
        in_row = state.count([cell for cell in CELLS if cell[0] == review])
        in_column = state.count([cell for cell in CELLS if cell[1] == purchase])
        texts += [(f"review = {review}", 48, y), (in_row, right, y)]
        texts += [(f"purchase = {purchase}", x, 18), (in_column, x, bottom)]
    return tag("g", *(tag("text", text, x=x, y=y) for text, x, y in texts), text_anchor="middle")


def _fraction(count: int, total: int) -> Markup:
    x, y = 6, 54
    large = {"x": x + 32, "font_size": 28, "font_weight": "bold", "text_anchor": "middle"}
    return svg(
        tag("rect", x=x + 4, y=y - 52, width=56, height=42, fill=theme.HIGHLIGHT),
        tag("text", count, y=y - 21, text_decoration="underline", **large),
        tag("text", "shaded visits", x=x + 76, y=y - 26),
        tag("rect", x=x - 4, y=y - 1, width=72, height=2),
        _outline(x + 4, y + 10, 56, 42),
        tag("text", total, y=y + 41, **large),
        tag("text", "framed visits", x=x + 76, y=y + 36),
        alt=f"{count} shaded out of {total} framed.",
        height=2 * y + 2,
        width=180,
    )


def table_explorer() -> Panel[Selection]:
    """Pick a cell and a kind of probability, and see its numerator and its denominator."""
    table = frequency_table(load("purchases"), "review", "purchase")
    counts = tuple(int(table.loc[cell]) for cell in CELLS)
    panel = Panel("Table explorer", Selection(counts), draw)
    return panel.arrange(
        [
            panel.menu("Review", "review", VALUES["review"]),
            panel.menu("Purchase", "purchase", VALUES["purchase"]),
            panel.menu("Probability", "kind", list(KINDS)),
        ],
        [
            panel.button("Add a visit to this cell", lambda state: add_rows(state, 1)),
            panel.button("Remove a visit", lambda state: add_rows(state, -1)),
            panel.button("Restore the data", lambda state: replace(state, counts=counts)),
        ],
        panel.picture,
    )
