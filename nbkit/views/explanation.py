"""An explanation as HTML: the verdict, the working and the posterior."""

from collections.abc import Sequence

from markupsafe import Markup

from nbkit.bayes.explanation import Explanation
from nbkit.views import theme
from nbkit.views.markup import badge, bar, block, headline, line, table, tag


def explanation_html(why: Explanation) -> Markup:
    """Show one prediction, worked out."""
    return block(headline(why.verdict), working_table(why), *map(line, why.notes))


def working_table(why: Explanation) -> Markup:
    """Lay out prior × factors = score for each class, and end with the posterior."""
    looks = theme.looks(why.classes)
    prior, *factors, score, log_score, posterior = why.working()
    shares = [
        tag("div", tag("b", text), line(bar(float(why.posterior.get(c, 0)), looks[c].colour, 80)))
        for c, text in zip(why.classes, posterior[1:], strict=True)
    ]
    rows: list[Sequence[object]] = [
        prior,
        *([f"× {name}", *cells] for name, *cells in factors),
        [tag("b", cell) for cell in [f"= {score[0]}", *score[1:]]],
        log_score,
        [tag("b", posterior[0]), *shares],
    ]
    header = ["class", *(badge(c, looks[c]) for c in why.classes)]
    return tag("div", table(header, rows, "l" + "r" * len(looks)), style="overflow-x:auto")
