"""What a positive test for a rare disease means."""

from fractions import Fraction
from typing import Any

from nbkit.bayes.frequencies import decimal
from nbkit.judging.exercise import exercise
from nbkit.judging.problems.base_rate import Crowd, base_rate, in_full, percent
from nbkit.judging.steps import posterior
from nbkit.judging.tasks import Number, Slip, Table, Task

RARE = Crowd(10_000, Fraction("0.01"), Fraction("0.90"), Fraction("0.09"))


@exercise("positive-counts", "Who tests positive?")
def positive_counts() -> Task:
    people, _, hit_rate, alarm_rate = RARE
    ill, healthy = RARE.cases, RARE.others
    applied, misread = "rate-on-wrong-group", f"{percent(alarm_rate)} as {float(hit_rate)}"

    def positives(slip: Slip, name: str, size: Any, rate: Fraction, wrong: Any) -> Any:
        """Work out one number. A slip of the same name is made in both."""
        groups: dict[str, Any] = {
            "share-for-count": 1,
            f"{applied}: the whole crowd, in both counts": people,
            f"{applied}: the whole crowd, when you took {percent(rate)}": people,
            f"{applied}: the other group, when you took {percent(rate)}": people - size,
        }
        rates = {
            f"likelihood-left-out: {name}": 1,
            "percent-as-number": 100 * rate,
            f"complement: {name}": 1 - rate,
            "complement: ill and the healthy": 1 - rate,
            "percent-misread": rate / 10,
            "divided-for-multiplied: by the rates": 1 / rate,
        }
        return slip.pick(size, groups) * slip.pick(rate, rates | wrong)

    def method(slip: Slip) -> dict[str, Fraction]:
        for_healthy = {
            f"{applied}: the healthy that is the test's rate of misses": 1 - hit_rate,
            f"{applied}: the healthy that belongs to the ill, or wrote {misread}": hit_rate,
        }
        for_ill = {f"{applied}: the ill that belongs to the healthy": alarm_rate}
        return {
            "ill": positives(slip, "ill", ill, hit_rate, for_ill),
            "healthy": positives(slip, "healthy", healthy, alarm_rate, for_healthy),
        }

    own_groups = (
        f"The {percent(hit_rate)} is a share of the {in_full(ill)} who are ill, and the "
        f"{percent(alarm_rate)} is a share of the {in_full(healthy)} who are healthy."
    )
    return Table(
        method=method,
        wording={
            "rate-on-wrong-group": f"You applied a rate to {{}}. {own_groups}",
            "complement": "You counted the {} people who test negative. Count the others.",
            "divided-for-multiplied": "You divided by the rates. To take a share, multiply.",
            "likelihood-left-out": "You counted all the {} people. Only some test positive.",
            "percent-as-number": "That is more people than there are. To take "
            f"{percent(hit_rate)} of a number, multiply it by {float(hit_rate)}.",
        },
        hints=[own_groups, "To take 25% of the healthy, you would write `healthy * 0.25`."],
        nudge="Multiply the size of each group by the share of that group who test positive.",
        insight="The test is right about most people in each group. Even so, most of its "
        "positives come from the healthy.",
    )


@exercise("rare-disease", "The rare disease")
def rare_disease() -> Task:
    return base_rate(*RARE)


@exercise("second-test", "A second test", xp=15)
def second_test() -> Task:
    second = RARE._replace(hit_rate=Fraction("0.80"), false_alarm_rate=Fraction("0.05"))
    ratios = [test.hit_rate / test.false_alarm_rate for test in (RARE, second)]
    shortcuts = {
        "clue-dropped: the second test": RARE.posterior,
        "posteriors-multiplied": RARE.posterior * second.posterior,
        "added-for-multiplied: two posteriors": RARE.posterior + second.posterior,
        "averaged-posteriors": (RARE.posterior + second.posterior) / 2,
        "count-for-share": RARE.hits * second.hit_rate,
        "brackets-missing: counts": 1 + RARE.false_alarms * second.false_alarm_rate,
        "probability-for-odds": RARE.posterior * ratios[1],
        "added-for-multiplied: the two ratios": 1 / (1 + RARE.others / RARE.cases / sum(ratios)),
        "condition-reversed: two positives": RARE.hit_rate * second.hit_rate,
        "condition-reversed: second positive": second.hit_rate,
        "base-rate-ignored: no false alarm": 1 - second.false_alarm_rate,
        "joint-for-conditional": RARE.prevalence * RARE.hit_rate * second.hit_rate,
    }
    wrong_priors = {
        "clue-dropped: the first test": RARE.prevalence,
        "base-rate-ignored: in one test": Fraction(1, 2),
        "base-rate-ignored: in both": RARE._replace(prevalence=Fraction(1, 2)).posterior,
        "wrong-prior: the crowd in which 10% are ill": Fraction("0.1"),
        "odds-for-probability: as the prior": RARE.hits / RARE.false_alarms,
        f"wrong-prior: the {percent(RARE.hit_rate)} of the ill who test positive": RARE.hit_rate,
    }
    wrong_healthy = {
        "wrong-prior: the whole crowd for the healthy": 1 - RARE.prevalence,
        "prior-left-out: of the healthy": Fraction(1),
        "rate-on-wrong-group: all the healthy": RARE.others / RARE.positives,
    }

    def method(slip: Slip) -> Fraction:
        if shortcut := slip.pick(None, shortcuts):
            return shortcut
        ill = slip.pick(RARE.posterior, wrong_priors)
        healthy = slip.pick(1 - ill, wrong_healthy)
        test = RARE if slip("example-kept: the rates of the first test") else second
        wrong_rates = {
            "example-kept: the first test's rate of false alarms": RARE.false_alarm_rate,
            "opposite-counted: the healthy who test negative": 1 - test.false_alarm_rate,
            "percent-misread": 10 * test.false_alarm_rate,
        }
        alarms = slip.pick(test.false_alarm_rate, wrong_rates)
        scores = {"ill": ill * test.hit_rate, "healthy": healthy * alarms}
        if slip("wrong-total: the share of everyone who would test positive"):
            return scores["ill"] / (test.positives / test.people)
        return posterior(slip, scores, "ill")

    carry_on = "The posterior after the first test is the prior for the second."
    return Number(
        method=method,
        entry="ill",
        wording={
            "clue-dropped": f"You left out {{}}, as if she had not taken it. {carry_on}",
            "posteriors-multiplied": "You multiplied two posteriors, so the second positive made "
            f"her safer. {carry_on}",
            "added-for-multiplied": f"You added {{}}. Each clue multiplies the odds. {carry_on}",
            "condition-reversed": "That is P({} | ill). The question starts from her results.",
            "prior-left-out": "Only the ill got a prior. The healthy need theirs too.",
            "base-rate-ignored": "You used only the rates of the tests, which do not say how rare "
            f"the disease is. {carry_on}",
            "joint-for-conditional": "That is the share of everyone who is ill and tests positive "
            "twice. Some healthy people test positive twice too. Divide by the total of the two.",
            "wrong-prior": f"You took a prior from {{}}. {carry_on} That holds for both classes.",
            "rate-on-wrong-group": f"You gave the second test to all {in_full(RARE.others)} "
            "healthy people. Only those who tested positive the first time take it.",
        },
        hints=[
            "Only the people who tested positive take the second test. How many of them are ill, "
            "and how many are healthy?",
            f"{carry_on} Call `update` twice, on Series such as "
            '`pd.Series({"ill": 0.01, "healthy": 0.99})`, and take `["ill"]` from the result.',
        ],
        nudge=carry_on,
        insight=f"The probability rose from {float(RARE.prevalence)} to {decimal(RARE.posterior)}, "
        f"and then to {decimal(method(Slip()))}. Each clue multiplies the scores once more. That "
        "is the idea behind lesson 04.",
    )
