"""Choosing a threshold from what each error costs."""

import operator
from fractions import Fraction
from random import Random

import pandas as pd

from nbkit.judging.dice import random_table
from nbkit.judging.exercise import exercise
from nbkit.judging.tasks import Function, Number, Slip, Task

FALSE_ALARM_COST = 9
EXAMPLE_COST = 3  # What a false alarm costs in the lesson's worked example.


def _total_cost(slip: Slip, rows: pd.DataFrame, threshold: float, false_alarm_cost: float) -> float:
    p_spam, is_spam = rows["p_spam"].to_numpy(), rows["label"].to_numpy() == "spam"
    wrong_sides = {"threshold-reversed": p_spam < threshold, "boundary": p_spam >= threshold}
    blocked = slip.pick(p_spam > threshold, wrong_sides)
    both = operator.or_ if slip("or-for-and") else operator.and_
    charged = blocked if slip("right-as-error: blocked spam") else both(blocked, ~is_spam)
    wrong_misses = {
        "right-as-error: all the spam": is_spam,
        "right-as-error: all that it lets through": ~blocked,
    }
    errors = charged, slip.pick(both(~blocked, is_spam), wrong_misses)
    false_alarms, misses = (len(each) if slip("len-for-sum") else each.sum() for each in errors)
    wrong_prices = {
        "errors-swapped": (1, false_alarm_cost),
        "costs-ignored: 1": (1, 1),
        "costs-ignored: `false_alarm_cost`": (false_alarm_cost, false_alarm_cost),
        "term-dropped": (false_alarm_cost, 0),
    }
    prices = slip.pick((false_alarm_cost, 1), wrong_prices)
    total = float(prices[0] * false_alarms + prices[1] * misses)
    return total / len(rows) if slip("mean-for-sum") else total


@exercise("threshold-cost", "What a threshold costs")
def threshold_cost() -> Task:
    three = pd.DataFrame({"label": ["ham", "ham", "spam"], "p_spam": [0.6, 0.9, 0.6]})

    def draw(dice: Random) -> tuple[pd.DataFrame, float, int]:
        tenths = [n / 10 for n in range(1, 10)]
        table = random_table(dice, dice.randint(4, 9), label=["ham", "spam"], p_spam=tenths)
        return table, dice.choice(tenths), dice.randint(2, 12)

    prices = "A false alarm (blocked ham) costs `false_alarm_cost`, and a miss costs 1."
    return Function(
        method=_total_cost,
        cases=[(three, 0.5, 5), (three, 0.8, 5), (three, 0.6, 4)],
        draw=draw,
        convert=float,
        wording={
            "errors-swapped": f"You charged the high price for a miss. {prices}",
            "costs-ignored": f"You charged {{}} for both kinds of error. {prices}",
            "term-dropped": f"You left out the misses: the spam that is not blocked. {prices}",
            "threshold-reversed": "You charged for the right decisions. A message is blocked when "
            "`p_spam` is above the threshold, and that is an error if it is ham.",
            "boundary": "Look at a message whose `p_spam` equals the threshold. It is not above "
            "the threshold, so it is not blocked. Compare with `>`, not `>=`.",
            "same-result": "Your function always gives {}. Does a comparison beside `&` lack its "
            'brackets? Or do you compare `label` with something other than `"ham"` or `"spam"`?',
        },
        hints=[
            'Make two columns of True and False: `blocked = rows["p_spam"] > threshold`, and '
            '`is_spam = rows["label"] == "spam"`.',
            "`(blocked & ~is_spam).sum()` counts the false alarms. Count the misses likewise.",
        ],
        nudge="Count the ham that is blocked and the spam that is not, then price them. Put "
        "brackets round any comparison that stands beside `&`.",
        insight="Two kinds of error have become one number, so you can compare thresholds.",
    )


@exercise("break-even", "The threshold that the costs ask for")
def break_even() -> Task:
    cost = FALSE_ALARM_COST
    equation = f"Find the p at which p equals {cost} × (1 − p)."
    wrong = {
        "threshold-reversed": Fraction(1, cost + 1),
        "odds-for-probability: of the costs": Fraction(1, cost),
        f"wrong-total: {cost}, the cost of a false alarm alone": Fraction(cost - 1, cost),
        "wrong-total: the two costs of the example": Fraction(cost, EXAMPLE_COST + 1),
        "example-copied": Fraction(EXAMPLE_COST, EXAMPLE_COST + 1),
        "costs-ignored": Fraction(1, 2),
        "wrong-sign: p, as you gathered it on one side": Fraction(cost, cost - 1),
        "product-unbracketed": Fraction(cost, 2),
        "brackets-missing": Fraction(cost, cost) + 1,
        "example-kept: its cost in the numerator": Fraction(EXAMPLE_COST, cost + 1),
    }
    return Number(
        method=lambda slip: slip.pick(Fraction(cost, cost + 1), wrong),
        wording={
            "threshold-reversed": "So low a threshold blocks more, which suits costly misses. Here "
            "the false alarms are costly, so you need to be surer before you block.",
            "odds-for-probability": f"The ratio of the costs gives odds, not p itself. {equation}",
            "wrong-total": f"You divided by {{}}. {equation}",
            "odds-for-probability: of the costs": "The ratio of the costs gives odds, not p "
            f"itself, and yours has the two costs the wrong way round. {equation}",
            "costs-ignored": f"One half is the threshold for errors that cost the same. {equation}",
        },
        hints=[
            f"On average, letting it through costs p × 1, and blocking it costs (1 − p) × {cost}.",
            f"{equation} Multiply out the bracket, and gather every p on one side.",
        ],
        nudge=equation,
        insight="In general, divide the cost of a false alarm by the two costs added together.",
    )
