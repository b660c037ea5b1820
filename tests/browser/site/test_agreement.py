"""One table of typed answers, on which the page and the notebook must say the same."""

import json
import math
from decimal import ROUND_DOWN, Context
from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest

import nbkit
from nbkit.judging.answers import cells, is_table
from nbkit.judging.arithmetic import UNITS, read_number
from nbkit.judging.tasks import Choice, Number
from nbkit.lessons.outline import LESSONS
from nbkit.tutor.practice.choosing import practice_item
from nbkit.tutor.practice.topics import TOPICS, word_problem
from tools.site.tutor.keys import chosen, fields
from tools.site.tutor.practice import STOCK

NONSENSE = ["most", "it's 3 12", "<img src=x onerror=alert(1)>", "{0} $& \\", "1/0", "9**9**9"]
STRAYS = ["0", "1", "100", "0.123", "5/32", "37.5", "-0.3", "123456.7", "2e-7", "..."]
SPELLINGS = [
    *("3/(3+9)", "1 - 9/12", "0.5^2", "½ × ½", "3 ÷ 12", "0.5 x 0.5", "2.5e-1", "03/12", "−2**2"),
    *("a quarter", "One quarter.", "one in four", "3 out of 3+9", "three of the twelve eggs"),
    *("25 per cent", "50% of 0.5", "half of a half", "about 0.25", "P = 3/12 = 0.25", "≈0,25"),
    *("exp(log(0.25))", "np.sqrt(1/16)", "three twelfths", "twenty-five percent", "1/4th", "e^-1"),
    *(
        "1,234",
        "1,234.5",
        "1,23",
        "0,250",
        "٠.٢٥",
        "０.２５",
        "2**-1**2",
        "1/50%",
        "8/2/2",
        "8-2-2",
    ),
    *("7.1 mm", "0.71 cm", "7.1 kg", "(-8)**0.5", "log(0)", "(" * 150, "1+" * 500 + "1", "", "."),
    *(
        "constructor(1)",
        "[1]*9",
        "2j",
        "True",
        "3 12",
        "1:3",
        "0.25 or 0.75",
        "25 thousand",
        "2(3)",
    ),
    *("not 0.25", "x != 0.25", "p >= 0.25", "7//2", "(1/4", "0.5²", "1/(1/0)", "x**0", "exp 1"),
]
ASK = """async ([item, answers]) => {
  const [key, { words }] = await Promise.all([Tutor.load(item), Tutor.load("course")]);
  return JSON.stringify(JSON.parse(answers).map((texts) => Key.verdict(key, texts, words)));
}"""


def forms(value):
    """Type a number in full, rounded, cut short, as a percentage and with a decimal comma."""
    cut = Context(prec=4, rounding=ROUND_DOWN).create_decimal(value)
    return [
        *(repr(value), f"{value:.2g}", f"{value:.3g}", f"{value:.4g}", f"{value:.6g}", str(cut)),
        *(f"{100 * value:.3g}%", f"{value:.4f}".replace(".", ","), f"1 - (1 - {value!r})"),
    ]


def sample(accounts, dice, most):
    """Draw results that can be typed. To the page, 0.99999995 is 1."""
    results = [account.result for account in accounts]
    usable = [r for r in results if is_table(r) or (math.isfinite(r) and not 0 < abs(1 - r) < 1e-6)]
    return dice.sample(usable, min(most, len(usable)))


def typed_numbers(task, dice, depth):
    (_, *slips), pairs = task.accounts()
    right = task.expected
    part, whole = Fraction(right).limit_denominator(100_000).as_integer_ratio()
    texts = [*forms(right), f"{right:.1g}", f"{100 * right:.3g}", f"{right:.3g} {task.unit}"]
    texts += [f"{9 * part}/{9 * part}+{9 * (whole - part)}", f"{part} out of {whole}"]
    texts += [repr(right * (1 + off)) for off in (-0.02, -0.004, 0.00002, 0.008, 0.03)]
    for value in [*sample(slips, dice, 99), *sample(pairs, dice, 4 * depth)]:
        others = [*forms(value)[1:], f"{100 * value:.2g}"]
        texts += [repr(value), *dice.sample(others, min(depth, len(others)))]
    return [[text] for text in [*texts, *STRAYS, *NONSENSE]]


def typed_tables(task, dice, depth):
    (_, *slips), pairs = task.accounts()
    keys = cells(task.right)
    right = [float(value) for value in keys.values()]
    answers = [*zip(*map(forms, right), strict=True), [*map(repr, reversed(right))]]
    answers.append([f"{value:.1g}" for value in right])
    for result in [*sample(slips, dice, 99), *sample(pairs, dice, 2 * depth)]:
        if is_table(result) and cells(result).keys() == keys.keys():
            values = [float(cells(result)[key]) for key in keys]
            answers += [[f"{v:.{n}g}" for v in values] for n in (17, 4, 3)[: depth + 1]]
            answers += [[f"{v:.{dice.randint(2, 5)}g}" for v in values] for _ in range(depth // 10)]
    for at, odd in product(range(len(right)), ["0.123", "most", "...", repr(right[0] * 1.004)]):
        answers.append([odd if box == at else repr(value) for box, value in enumerate(right)])
    return [*answers, ["0.123"] * len(right)]


def table_of(task, depth):
    """Give each answer as the page's boxes hold it, and as a notebook would hand it in."""
    dice = Random(0)
    if isinstance(task, Number):
        return [(texts, texts[0]) for texts in typed_numbers(task, dice, depth)]
    if not isinstance(task, Choice):
        answers = typed_tables(task, dice, depth)
        return [(texts, dict(zip(cells(task.right), texts, strict=True))) for texts in answers]
    every = [*product(*(range(len(field.options)) for field in fields(task)))]
    picks = dice.sample(every, min(len(every), 40 * depth))
    picks += [
        places
        for places in every
        if task.matches(task.read(chosen(task, places)), task.right, None)
    ]
    return [([*map(str, places)], misspelt(chosen(task, places))) for places in picks]


def misspelt(answer):
    """On the page an option is tapped. In a notebook it is typed, and not always well."""
    if isinstance(answer, dict):
        return {name: misspelt(option) for name, option in answer.items()}
    return (
        (answer[:2] + answer[1:]).upper() if isinstance(answer, str) and len(answer) > 5 else answer
    )


def disagreements(page, item, task, judge, depth):
    table = table_of(task, depth)
    said = json.loads(page.evaluate(ASK, [item, json.dumps([texts for texts, _ in table])]))
    for (texts, answer), ours in zip(table, said, strict=True):
        verdict = judge(answer)
        theirs = {"status": verdict.status, "mistakes": [*verdict.mistakes]}
        theirs["message"] = verdict.message
        # A page has no cell to run again, and no `~x.sum()` to get wrong.
        if verdict.status == "unattempted" or "negated-total" in verdict.mistakes:
            ours, theirs = ours["status"], theirs["status"]
        if ours != theirs:
            yield f"{item} {texts}\n  page:     {ours}\n  notebook: {theirs}"


@pytest.mark.parametrize("depth", [1, pytest.param(30, marks=pytest.mark.thorough)])
def test_page_and_notebook_agree_on_every_exercise(visit, browser, depth):
    page, faults = visit(browser, "00"), []
    exercises = [each for lesson in LESSONS for each in lesson.exercises if fields(each.task)]
    for each in exercises:
        faults += disagreements(page, each.id, each.task, partial(nbkit.check, each.id), depth)
    for topic, seed in product(TOPICS, STOCK[:depth]):
        problem = word_problem(topic, seed).problem
        faults += disagreements(page, practice_item(topic, seed), problem, problem.judge, depth)
    assert len(exercises) > 40
    assert not faults, "\n".join(faults)


def test_page_and_notebook_read_the_same_number(visit, browser):
    dice, pieces = (
        Random(0),
        [*"0123.,+-*/()%^ex=", " ", " of ", " in ", "half", "two", "log(", "cm"],
    )
    jumbles = ["".join(dice.choices(pieces, k=dice.randint(1, 6))) for _ in range(3000)]
    texts = [*SPELLINGS, *jumbles]
    script = """async ([texts, units]) => {
      const { words } = await Tutor.load("course");
      return JSON.stringify(JSON.parse(texts).map((text) => Typed.read(text, words, units)));
    }"""
    page = visit(browser, "00")
    for unit in ("", "mm"):
        read = json.loads(page.evaluate(script, [json.dumps(texts), UNITS.get(unit)]))
        expected = {text: read_number(text, unit) for text in texts}
        assert dict(zip(texts, read, strict=True)) == pytest.approx(expected)
