"""Lesson 07: is it any good?"""

from collections.abc import Callable
from fractions import Fraction

import pandas as pd

from nbkit.course.exercise import core, stretch
from nbkit.course.lessons.lesson07_quiz import QUIZ as QUIZ
from nbkit.course.tasks import Function, Mistake, Number, Table, Task

FALSE_ALARM_COST = 9


def _piles() -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    from nbkit.course.held_out import piles  # It needs scikit-learn, which is slow to import.

    return piles()


def _errors(rows: pd.DataFrame, learned_from: pd.DataFrame | None = None) -> int:
    from nbkit.bayes.classifier import NaiveBayes

    guesses = rows["guess"]
    if learned_from is not None:
        guesses = (
            NaiveBayes().fit(learned_from["text"], learned_from["label"]).predict(rows["text"])
        )
    return int((rows["label"] != guesses).sum())


@core("held-out-errors", "A fair test")
def held_out_errors() -> Task:
    train, validation, test = _piles()
    errors, everything = _errors(test), pd.concat([train, validation, test])
    peeked = "That model has learned from the test messages. Fit on `train` alone."
    on_train = "That scores the rows that the model learned from. Predict `test`."
    share = "That is a share. The question asks how many messages, so use `.sum()`."
    return Number(
        right=errors,
        is_probability=False,
        mistakes=[
            Mistake("scored-on-training", _errors(train), on_train),
            Mistake("scored-on-training", len(train) - _errors(train), on_train),
            Mistake("scored-on-training", 1 - _errors(train) / len(train), on_train),
            Mistake("scored-on-training", _errors(test, everything), peeked),
            Mistake("scored-on-training", _errors(test, test), peeked),
            Mistake(
                "scored-on-training",
                _errors(everything, everything),
                "That fits and scores on all the messages. Fit on `train`, and predict `test`.",
            ),
            Mistake(
                "wrong-rows",
                _errors(validation),
                "That is the count for `validation`. The question asks about `test`.",
            ),
            Mistake(
                "complement",
                len(test) - errors,
                "That is how many it gets right. Count where guess and label differ, with `!=`.",
            ),
            Mistake(
                "wrong-total",
                len(test),
                "That is all of `test`. Compare with the labels, and use `.sum()`, not `len`.",
            ),
            Mistake(
                "wrong-rows",
                (test["guess"] == "spam").sum(),
                "That is how many it calls spam. Compare each guess with its label.",
            ),
            Mistake("share-for-count", errors / len(test), share),
            Mistake("share-for-count", 1 - errors / len(test), f"{share} Count the wrong ones."),
        ],
        hints=[
            'Fit as in the first cell, but on `train["text"]` and `train["label"]`.',
            'Predict `test["text"]`, compare with `test["label"]` by `!=`, and `.sum()`.',
        ],
        nudge="Learn from `train`, predict `test`, and count the wrong guesses.",
        insight=f"{errors} in {len(test):,}. On its own training rows it makes "
        f"{_errors(train) / len(train) * len(test):.1f} errors in {len(test):,}.",
    )


@core("precision-recall", "Two questions, two shares")
def precision_recall() -> Task:
    test = _piles()[2]
    (delivered, false_alarms), (misses, caught) = (
        pd.crosstab(test["label"], test["guess"]).to_numpy().tolist()
    )
    blocked, spam = caught + false_alarms, caught + misses
    precision, recall = caught / blocked, caught / spam

    def both(precision: float, recall: float) -> dict[str, float]:
        return {"precision": precision, "recall": recall}

    def slips(id: str, wrong: tuple[float, float], message: str) -> list[Mistake]:
        """Expect a slip in both numbers, or in either."""
        answers = [both(*wrong), both(wrong[0], recall), both(precision, wrong[1])]
        return [Mistake(id, answer, message) for answer in answers]

    of_ham = delivered / (delivered + misses), delivered / (delivered + false_alarms)
    ham_above = (
        f"You used the {delivered} ham messages that got through. Both shares are about the spam "
        "that was caught."
    )
    return Table(
        right=both(precision, recall),
        mistakes=[
            *slips(
                "precision-for-recall",
                (recall, precision),
                "You have one in place of the other. Precision starts from the messages that were "
                "blocked: a column. Recall starts from those that really are spam: a row.",
            ),
            *slips(
                "joint-for-conditional",
                (caught / len(test), caught / len(test)),
                f"You divided by all {len(test):,} messages. Each share starts from one row or one "
                "column of the table.",
            ),
            *slips("wrong-class", of_ham, ham_above),
            *slips("wrong-class", of_ham[::-1], ham_above),
            *slips(
                "wrong-total",
                (spam / blocked, blocked / spam),
                "You divided one total by another. Above the line goes one cell: spam that was "
                "blocked.",
            ),
            *slips(
                "complement",
                (1 - precision, 1 - recall),
                "You have the errors above the line. Both shares count the spam that was caught.",
            ),
            *slips(
                "odds-for-probability",
                (caught / false_alarms, caught / misses),
                f"You set the {caught} caught against the errors. They belong below the line too.",
            ),
            *slips(
                "accuracy-misread",
                ((caught + delivered) / len(test),) * 2,
                "You have the accuracy, which counts the ham too. Start from a row or a column.",
            ),
        ],
        hints=[
            "Both have the same number above the line: the spam that was blocked.",
            "Below it, precision has the spam column's total, and recall the spam row's.",
        ],
        nudge="Divide the spam that was caught by all that was blocked, and by all real spam.",
        insight=f"The same {caught} messages, out of {blocked} blocked and out of {spam} spam. "
        "The filter is seldom wrong when it blocks, but it lets some spam through.",
    )


@core("threshold-cost", "What a threshold costs")
def threshold_cost() -> Task:
    def costing(
        total: Callable[[int, int, float], float] = lambda alarms, misses, cost: (
            cost * alarms + misses
        ),
        blocks: Callable[[pd.Series, float], pd.Series] = pd.Series.gt,
    ) -> Callable[..., float]:
        def total_cost(rows: pd.DataFrame, threshold: float, false_alarm_cost: float) -> float:
            is_blocked, is_spam = blocks(rows["p_spam"], threshold), rows["label"] == "spam"
            false_alarms, misses = is_blocked & ~is_spam, ~is_blocked & is_spam
            return total(int(false_alarms.sum()), int(misses.sum()), false_alarm_cost)

        return total_cost

    def rows(labels: str, p_spam: list[float]) -> pd.DataFrame:
        return pd.DataFrame({"label": labels.split(), "p_spam": p_spam})

    six = rows("ham ham ham spam spam spam", [0.1, 0.6, 0.95, 0.3, 0.7, 0.8])
    totals: list[tuple[str, Callable[[int, int, float], float], str]] = [
        (
            "errors-swapped",
            lambda alarms, misses, cost: alarms + cost * misses,
            "Yours charges the high price for a miss. A false alarm is ham that is blocked.",
        ),
        (
            "costs-ignored",
            lambda alarms, misses, cost: alarms + misses,
            "Yours counts the errors. Each false alarm costs `false_alarm_cost`, not 1.",
        ),
        (
            "costs-ignored",
            lambda alarms, misses, cost: cost * (alarms + misses),
            "Yours charges `false_alarm_cost` for both kinds of error. A miss costs 1.",
        ),
        (
            "costs-ignored",
            lambda alarms, misses, cost: cost * alarms,
            "Yours leaves out the misses: spam that is not blocked. Each costs 1.",
        ),
        (
            "hard-coded",
            lambda alarms, misses, cost: FALSE_ALARM_COST * alarms + misses,
            f"Yours always charges {FALSE_ALARM_COST} for a false alarm. Use `false_alarm_cost`.",
        ),
    ]
    return Function(
        right=costing(),
        cases=[
            (rows("ham ham spam", [0.1, 0.7, 0.9]), 0.5, 5),
            (rows("ham spam spam", [0.7, 0.6, 0.2]), 0.8, 5),
            (six, 0.5, 10),
            (six, 0.9, 4),
        ],
        convert=float,
        mistakes=[
            *(Mistake(id, costing(total), message) for id, total, message in totals),
            Mistake(
                "threshold-reversed",
                costing(blocks=pd.Series.lt),
                "Yours charges for the right decisions. A message is blocked when `p_spam` is "
                "above the threshold, and that is an error if it is ham.",
            ),
            Mistake(
                "hard-coded",
                costing(blocks=lambda p_spam, threshold: p_spam > 0.5),
                "Yours always blocks above 0.5. Use `threshold`.",
            ),
            Mistake(
                "hard-coded",
                lambda rows, *policy: costing()(_piles()[1], *policy),
                "Yours counts in `validation_scored`, whatever it is given. Use `rows` throughout.",
            ),
            Mistake(
                "errors-swapped",
                lambda rows, threshold, cost: (
                    costing()(rows, threshold, 0) + cost * (rows["p_spam"] > threshold).sum()
                ),
                "Yours charges for every blocked message. Only blocked ham is a false alarm.",
            ),
            Mistake(
                "wrong-total",
                lambda rows, threshold, cost: (cost + 1) * len(rows),
                "Yours charges for every row. `len` counts them all, and `.sum()` only the True.",
            ),
            Mistake(
                "wrong-form",
                lambda rows, *policy: costing()(rows, *policy) / len(rows),
                "Yours gives the cost per message. Give the total: `.sum()`, not `.mean()`.",
            ),
            Mistake(
                "brackets-missing",
                lambda rows, *policy: 0,
                "Yours always gives 0. Does a comparison beside `&` lack its brackets? Or do you "
                'compare `label` with something other than `"ham"` or `"spam"`?',
            ),
        ],
        hints=[
            'Make two columns of True and False: `blocked = rows["p_spam"] > threshold`, and '
            '`is_spam = rows["label"] == "spam"`.',
            "`(blocked & ~is_spam).sum()` counts the false alarms. Count the misses likewise.",
        ],
        nudge="Count the ham that is blocked and the spam that is not, then price them. Put "
        "brackets round any comparison that stands beside `&`.",
        insight="Two kinds of error have become one number, so thresholds can be compared.",
    )


@core("break-even", "The threshold that the costs ask for")
def break_even() -> Task:
    cost = FALSE_ALARM_COST
    equation = f"Find the p at which p equals {cost} × (1 − p)."
    return Number(
        right=Fraction(cost, cost + 1),
        mistakes=[
            Mistake(
                "threshold-reversed",
                Fraction(1, cost + 1),
                "So low a threshold blocks more, which suits costly misses. Here the false alarms "
                "are costly, so you need to be surer before you block.",
            ),
            Mistake(
                "odds-for-probability",
                Fraction(1, cost),
                f"1/{cost} is the ratio of the two costs, and not yet a threshold. {equation}",
            ),
            Mistake(
                "odds-for-probability",
                Fraction(cost - 1, cost),
                f"That balances {cost - 1} spam against 1 ham, but that ham costs {cost}.",
            ),
            Mistake(
                "odds-for-probability",
                cost,
                f"{cost} to 1 are the odds at which it is even. Turn them into a probability.",
            ),
            Mistake(
                "costs-ignored",
                Fraction(3, 4),
                f"That is the example's threshold, where a false alarm cost 3. {equation}",
            ),
            Mistake(
                "wrong-total",
                Fraction(cost, 4),
                f"The example's 4 was its two costs added, 3 + 1, so that changes too. {equation}",
            ),
            Mistake(
                "costs-ignored",
                Fraction(1, 2),
                f"One half is the threshold for errors that cost the same. {equation}",
            ),
        ],
        hints=[
            f"On average, letting it through costs p × 1, and blocking it costs (1 − p) × {cost}.",
            f"{equation} Multiply out the bracket, and gather the p's on one side.",
        ],
        nudge=equation,
        insight="In general it is a false alarm's cost, over the two costs added together.",
    )


@stretch("memoriser", "A filter that only remembers")
def memoriser() -> Task:
    train, _, test = _piles()
    remembered = test["text"].map(dict(zip(train["text"], train["label"], strict=True)))
    is_right = remembered.fillna("ham") == test["label"]
    return Number(
        right=is_right.mean(),
        mistakes=[
            Mistake(
                "scored-on-training",
                1,
                "It is perfect only on messages that it has seen. Remember `train`, and score all "
                "of `test`.",
            ),
            Mistake(
                "clue-dropped",
                (test["label"] == "ham").mean(),
                "That is the baseline: no text was found. Look each up in a dict from text to "
                'label. (`text in train["text"]` searches the row numbers, not the texts.)',
            ),
            Mistake(
                "wrong-class",
                (remembered == test["label"]).mean(),
                'That counts only the twins. For every other message, guess `"ham"`.',
            ),
            Mistake(
                "wrong-class",
                (remembered.fillna("spam") == test["label"]).mean(),
                "You guess spam for a new message. Guess the commoner class, ham.",
            ),
            Mistake("complement", 1 - is_right.mean(), "That is the share that it gets wrong."),
            Mistake(
                "count-for-share",
                is_right.sum(),
                "That is the number of right guesses. Out of how many?",
            ),
        ],
        hints=[
            '`dict(zip(train["text"], train["label"]))` remembers the label of each text.',
            'A dict\'s `.get(text, "ham")` gives `"ham"` for a text that it does not hold.',
        ],
        nudge="Guess the label of each test message, and take the share that are right.",
        insight="Perfect on its training rows, and on new ones it beats the baseline only through "
        "the twins. A score on training rows cannot tell this from learning.",
    )
