"""The spam builder's picture: the verdict, and a tug of war with one bar for each clue."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from nbkit.bayes.explanation import Explanation
from nbkit.views import theme
from nbkit.views.markup import badge, callout, headline, join, line, prose, table, tag
from nbkit.widgets.spam_builder.departures import agree, departs, signed, two_logs
from nbkit.widgets.spam_builder.filters import CLASSES, MOST_BARS, Judgement, Logs, Term
from nbkit.wording import amount, listing, shorten

HALF_TRACK = 105  # Pixels on each side of the centre line, where there is room.
LEAST_REACH = 3.0  # The pull that fills a side, unless one is larger. Small pulls then stay put.
LOOKS = theme.looks(CLASSES)


def picture(reading: Judgement) -> Markup:
    """Draw one filter's reading of one message."""
    outcome = reading.outcome
    parts = [headline(_finding(reading, outcome)), _gauge(outcome)]
    if reading.departure:
        title, *sentences = reading.departure
        parts.append(callout(title, *map(prose, sentences), tone="bad"))
    return join([*parts, _tug_of_war(reading), *map(line, _notes(reading))])


def _finding(reading: Judgement, outcome: Explanation) -> Markup | str:
    if outcome.is_impossible:
        return "No verdict: both classes are impossible"
    verdict, chance = reading.verdict, outcome.chance("spam")
    posterior = f"P(spam | message) {'' if chance[0] in '<>' else '= '}{chance}"
    if verdict is None:
        return f"The scores give {posterior}"
    if verdict not in outcome.best:
        return f"Your predict says {verdict}, but the scores give {posterior}"
    name = f"a tie, which goes to {verdict}" if outcome.is_tie else verdict
    whose = "your code says " if reading.departure else ""
    return badge(f"{(whose + name).capitalize()}: {posterior}", LOOKS[verdict])


def _gauge(why: Explanation) -> Markup:
    """Split one bar between the two posteriors."""
    shares = [
        tag("div", style=f"width:{float(share):.1%};background-color:{LOOKS[c].colour}")
        for c, share in why.posterior.items()
    ]
    ends = (tag("span", badge(f"{c} {why.chance(c)}", LOOKS[c])) for c in CLASSES)
    return join(
        [
            tag("div", *shares, style=f"display:flex;height:14px;background-color:{theme.WASH}"),
            tag("div", *ends, style="display:flex;justify-content:space-between"),
        ]
    )


def _tug_of_war(reading: Judgement) -> Markup:
    pulls = [_pull(term.logs) for term in reading.terms]
    reach = max([LEAST_REACH, *(abs(pull) for pull in pulls if math.isfinite(pull))])

    def row(name: object, term: Term, behind: Callable[[str], object]) -> list[object]:
        ham, spam = (_log_cell(term.logs[c], term.formula[c], behind(c)) for c in CLASSES)
        return [name, ham, _bar(_pull(term.logs), reach), spam]

    prior, *clues, total = reading.terms
    rows: list[list[object]] = [
        row(tag("i", prior.name), prior, reading.why.prior_text),
        *(row(_name(clue), clue, partial(_fraction, clue)) for clue in clues),
        [tag("b", cell) for cell in row(total.name, total, lambda _: "")],
    ]
    ham, spam = (
        tag("div", badge(f"log for {c}", LOOKS[c]), style="min-width:138px") for c in CLASSES
    )
    header = [tag("div", "Clue", style="min-width:88px"), ham, "← ham · pull · spam →", spam]
    return tag("div", table(header, rows, "lrcl"), style="overflow-x:auto")


def _pull(logs: Logs) -> float:
    return logs["spam"] - logs["ham"]


def _name(clue: Term) -> Markup:
    """Set a word of the message upright, and a row that sums up several in italics."""
    element = "span" if clue.factor and clue.factor.estimates else "i"
    return tag(element, shorten(clue.name, 24), style="overflow-wrap:anywhere")


def _fraction(clue: Term, label: str) -> object:
    """Write the probability that a word's log comes from. A repeated word's has a power."""
    if not (clue.factor and clue.factor.estimates):
        return ""
    once, times = clue.factor.estimates[label], clue.factor.times
    return str(once) if times == 1 else join([f"({once})", tag("sup", amount(times))])


def _log_cell(log: float, formula: float, behind: object) -> Markup:
    """Write a log above its fraction. Where the formula gives another, that stands between them."""
    theirs, ours = two_logs(log, formula)
    number: object = theirs
    if not agree(log, formula):
        marked = tag("b", f"yours {theirs}", style=f"background-color:{theme.HIGHLIGHT}")
        number = join([marked, tag("div", f"formula {ours}")])
    small = tag("div", behind, style="font-size:0.85em;white-space:nowrap") if behind else ""
    return tag("div", number, small, style="line-height:1.2")


def _bar(pull: float, reach: float) -> Markup:
    """Draw a bar out from the centre line, with its size written on the other side."""
    favoured, other = ("spam", "ham") if pull > 0 else ("ham", "spam")
    if math.isnan(pull):
        width, text = 0.0, "both ruled out"
    elif math.isinf(pull):
        width, text = 1.0, f"{other} ruled out"
    else:
        width, text = abs(pull) / reach, signed(pull, "+")
    fill = f"width:{width:.0%};height:16px;background-color:{LOOKS[favoured].colour}"
    sides = {favoured: tag("div", style=fill), other: tag("div", text, style="padding:0 5px")}
    half = f"display:flex;align-items:center;width:{HALF_TRACK}px;white-space:nowrap"
    return tag(
        "div",
        tag("div", sides["ham"], style=f"{half};justify-content:flex-end"),
        tag("div", sides["spam"], style=f"{half};border-left:1px solid {theme.GREY}"),
        style="display:flex",
    )


def _notes(reading: Judgement) -> Iterator[Markup | str]:
    why, is_faithful = reading.why, not any(map(departs, reading.terms))
    if why.unknown:
        fate = "skipped" if is_faithful else "the formula skips"
        yield join([tag("b", f"? Unknown, so {fate}: "), listing(why.unknown)])
    if why.is_impossible:
        yield (
            "Each class has a zero, so both scores are 0, and 0 out of 0 is no probability. "
            "Raise alpha, or remove a word."
        )
    if len(why.factors) > MOST_BARS:
        yield f"The {MOST_BARS - 1} strongest clues have a bar each, and the rest share one."
    if any(factor.role == "absent" for factor in why.factors):
        yield "Bernoulli counts messages, not words, and a word that is absent is a clue too."
    each = "each log" if is_faithful else "each of the formula's logs"
    yield f"Under {each} is the probability that it comes from. A pull is spam's log minus ham's."
