"""P(outcome | clue) from three rates, by counting whole people."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from nbkit.bayes.frequencies import decimal
from nbkit.judging.problems.problem import Problem
from nbkit.judging.tasks import Slip


class Crowd(NamedTuple):
    """A crowd, and the counts to expect when all of it takes a test.

    >>> crowd = Crowd(1000, Fraction("0.1"), Fraction("0.8"), Fraction("0.05"))
    >>> print(crowd.hits, crowd.false_alarms, crowd.posterior)
    80 45 16/25
    """

    people: int
    prevalence: Fraction
    hit_rate: Fraction
    false_alarm_rate: Fraction

    @property
    def cases(self) -> Fraction:
        return self.people * self.prevalence

    @property
    def others(self) -> Fraction:
        return self.people - self.cases

    @property
    def hits(self) -> Fraction:
        return self.cases * self.hit_rate

    @property
    def false_alarms(self) -> Fraction:
        return self.others * self.false_alarm_rate

    @property
    def positives(self) -> Fraction:
        return self.hits + self.false_alarms

    @property
    def posterior(self) -> Fraction:
        return self.hits / self.positives


def in_full(count: Fraction | int) -> str:
    """Write a number with all its digits. An expected count need not be whole.

    >>> in_full(9900), in_full(Fraction(891, 10))
    ('9,900', '89.1')
    """
    return f"{float(count):,.12g}"


def percent(rate: Fraction) -> str:
    """Write a rate as a percentage.

    >>> percent(Fraction(9, 100)), percent(Fraction(1, 1000))
    ('9%', '0.1%')
    """
    return f"{in_full(100 * rate)}%"


def base_rate(
    people: int,
    prevalence: Fraction,
    hit_rate: Fraction,
    false_alarm_rate: Fraction,
    *,
    rows: str = "people who",
    outcome: str = "are ill",
    opposite: str = "are healthy",
    clue: str = "test positive",
) -> Problem:
    """Ask what share of those with the clue have the outcome.

    The words fit the pattern "the {rows} {clue}": rows="parts that", outcome="are faulty",
    opposite="are sound", clue="set off the alarm".
    """
    if people < 1 or not (0 < prevalence < 1 and 0 < hit_rate <= 1 and 0 < false_alarm_rate <= 1):
        raise ValueError(
            "A base-rate problem needs both groups, with the clue found in each. Give at least one "
            "person, a prevalence between 0 and 1, and two rates above 0 and at most 1."
        )
    crowd = Crowd(people, prevalence, hit_rate, false_alarm_rate)
    hits, false_alarms, positives = map(in_full, (crowd.hits, crowd.false_alarms, crowd.positives))
    share = f"{hits}/{positives} = {decimal(crowd.posterior)}"
    return Problem(
        method=partial(bayes_theorem, crowd=crowd),
        wording=_wording(crowd, rows, outcome, opposite, clue),
        hints=[
            f"Split the {people:,} into the {rows} {outcome} and the {rows} {opposite}. "
            f"In each group, how many {clue}?",
            f"Take {percent(hit_rate)} of {in_full(crowd.cases)}, and {percent(false_alarm_rate)} "
            f"of {in_full(crowd.others)}. Together, those are all the {rows} {clue}.",
            f"The denominator counts all the {rows} {clue}. The numerator counts those of them "
            f"that {outcome}.",
        ],
        nudge=f"Count the {rows} {clue}, in both groups. What share of them {outcome}?",
        insight=f"The {rows} {clue} come from both groups: {hits} from those that {outcome}, and "
        f"{false_alarms} from those that {opposite}. That gives {share}, from "
        f"a base rate of {percent(prevalence)}.",
        working=f"Split the {people:,} in two. The {rows} {outcome} number {in_full(crowd.cases)}, "
        f"and {percent(hit_rate)} of them {clue}: {hits}. The {rows} {opposite} number "
        f"{in_full(crowd.others)}, and {percent(false_alarm_rate)} of them {clue}: {false_alarms}. "
        f"That makes {positives} in all, so the answer is {share}.",
    )


def bayes_theorem(slip: Slip, crowd: Crowd) -> Fraction:
    """Count the hits and the false alarms, and find the share of the hits among them."""
    people, prevalence, hit_rate, false_alarm_rate = crowd
    read_off = {
        "condition-reversed: the hit rate": hit_rate,
        "condition-reversed: the false alarm rate": false_alarm_rate,
        "base-rate-ignored: no false alarm": 1 - false_alarm_rate,
        "marginal-for-conditional: the outcome": prevalence,
        "marginal-for-conditional: what is given": crowd.positives / people,
    }
    if crowd.hits == 100 * hit_rate:  # Then a bare 90 may be 90% without its sign, or the count.
        read_off["condition-reversed: the hit rate, in per cent"] = crowd.hits
    if rate := slip.pick(None, read_off):
        return rate
    cases = Fraction(people, 2) if slip("base-rate-ignored") else crowd.cases
    others = people if slip("rate-on-wrong-group: the whole crowd") else people - cases
    hits = cases if slip("likelihood-left-out") else cases * hit_rate
    rate = (
        1 - false_alarm_rate
        if slip("opposite-counted: the cases with no false alarm")
        else false_alarm_rate
    )
    false_alarms = others * rate
    part = cases if slip("likelihood-left-out: in the numerator") else hits
    if slip("brackets-missing"):
        return part / hits + false_alarms
    wrong_wholes = {
        "count-for-share": Fraction(1),
        "joint-for-conditional": Fraction(people),
        "false-alarms-left-out": hits,
        "odds-for-probability": false_alarms,
        "wrong-total: the size of the other group": people - cases,
        "rate-on-wrong-group: the whole crowd, for the denominator": people * false_alarm_rate,
        "likelihood-left-out: in the denominator": cases + false_alarms,
    }
    return part / slip.pick(hits + false_alarms, wrong_wholes)


def _wording(crowd: Crowd, rows: str, outcome: str, opposite: str, clue: str) -> dict[str, str]:
    hits, others, positives = map(in_full, (crowd.hits, crowd.others, crowd.positives))
    hit_rate, false_alarm_rate = percent(crowd.hit_rate), percent(crowd.false_alarm_rate)
    people, everyone = f"{crowd.people:,}", f"all {crowd.people:,} {rows.rsplit(maxsplit=1)[0]}"
    start = f"The question starts from the {rows} {clue}."
    sizes = f"The groups differ in size: {in_full(crowd.cases)} against {others}."
    return {
        "condition-reversed": f"That starts from the {rows} {outcome}: {hit_rate} of them {clue}. "
        f"{start} Some of those {opposite}.",
        "condition-reversed: the false alarm rate": f"That starts from the {rows} {opposite}: "
        f"{false_alarm_rate} of them {clue}. {start}",
        "base-rate-ignored": f"You set {hit_rate} against {false_alarm_rate}, as if as many "
        f"{outcome} as {opposite}. {sizes} Turn each rate into a count first.",
        "base-rate-ignored: no false alarm": f"{percent(1 - crowd.false_alarm_rate)} is how often "
        f"there is no false alarm among the {rows} {opposite}. It takes no account of the base "
        f"rate. {sizes} {start}",
        "joint-for-conditional": f"You have {hits}/{people}: the share of {everyone} that "
        f"{outcome} and {clue}. {start} The rest no longer count.",
        "marginal-for-conditional: the outcome": f"{percent(crowd.prevalence)} is the share of "
        f"{everyone} that {outcome}. That leaves the clue unused. {start}",
        "marginal-for-conditional: what is given": f"You have {positives}/{people}: the share of "
        f"{everyone} that {clue}. Now look only at those. What share of them {outcome}?",
        "false-alarms-left-out": f"You have 1, as if all the {rows} {clue} {outcome}. But "
        f"{false_alarm_rate} of those that {opposite} {clue} too.",
        "odds-for-probability": f"You have {hits}/{in_full(crowd.false_alarms)}, with the false "
        f"alarms alone in the denominator. Those are odds. A probability has all the {rows} "
        f"{clue} there.",
        "rate-on-wrong-group": f"You took {false_alarm_rate} of {everyone}, which is "
        f"{in_full(crowd.people * crowd.false_alarm_rate)}. That rate holds only for the {rows} "
        f"{opposite}.",
        "rate-on-wrong-group: the whole crowd, for the denominator": f"You took {false_alarm_rate} "
        f"of {everyone}, but it holds only for the {rows} {opposite}. And the {hits} that "
        f"{outcome} belong in the denominator too.",
        "opposite-counted": f"You counted the {rows} {opposite} and raise no false alarm. Count "
        f"those that {clue}.",
        "wrong-total: the size of the other group": f"You have {hits}/{others}, with the {rows} "
        f"{opposite} in the denominator. {start}",
        "count-for-share": f"{hits} is the count of {rows} {outcome} and {clue}. A probability is "
        f"a share: {hits} out of how many?",
        "likelihood-left-out": f"You counted all the {rows} {outcome}, but only {hit_rate} of "
        f"them {clue}.",
    }
