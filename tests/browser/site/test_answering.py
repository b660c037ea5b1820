"""Answer exercises, quizzes and practice problems in the web edition, as a reader on a phone."""

import re

import pytest
from playwright.sync_api import expect

from nbkit.judging.arithmetic import read_number
from nbkit.lessons.outline import DAY, find_exercise, find_quiz
from nbkit.tutor import journal
from nbkit.tutor.practice.topics import word_problem
from nbkit.tutor.standing import Standing
from tools.site.tutor.by_hand import GIVEN, NEEDS_NOTEBOOK, written

KEPT = "Tutor.journal().then((journal) => journal.refresh().then(() => journal.kept))"


def exercise(page, id):
    return page.locator(f"[data-item={id!r}]")


def answer(place, label, text):
    box = place.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")
    return place.get_by_role("status")


def go(page, name):
    page.goto(page.url.rpartition("/")[0] + f"/{name}.html")


def records(page, folder):
    """Read what the browser keeps, as the kit does."""
    (folder / "nbkit-progress-web.jsonl").write_text(page.evaluate(KEPT), encoding="utf-8")
    saved = journal.own_journal(folder)
    assert not saved.unreadable
    return saved.records


def test_one_exercise_of_each_kind_and_progress_from_page_to_page(visit, either_browser, tmp_path):
    page = visit(either_browser, "03")
    number = exercise(page, "rare-disease")
    expect(answer(number, "Exercise 3.2", "")).to_contain_text("Not attempted")
    expect(answer(number, "Exercise 3.2", "<b>90</b>")).to_contain_text("'<b>90</b>' is not one")
    expect(answer(number, "Exercise 3.2", "90/90+891")).to_contain_text("divides before it adds")
    number.get_by_role("button", name="Show a hint").press("Enter")
    expect(number.get_by_text("Hint 1 of")).to_be_visible()
    expect(number.get_by_text("Hint 2 of")).to_be_hidden()
    expect(answer(number, "Exercise 3.2", "9,2 %")).to_contain_text("Correct. +10 XP")

    table = exercise(page, "positive-counts")
    table.get_by_label("Exercise 3.1, ill").fill("90")
    expect(answer(table, "Exercise 3.1, healthy", "9% of 9900")).to_contain_text("Correct.")

    choice = exercise(page, "four-names")
    for share, name in find_exercise("four-names")[1].task.right.items():
        choice.get_by_role("group", name=share).get_by_label(name).check()
    choice.get_by_role("button", name="Check").click()
    expect(choice.get_by_role("status")).to_contain_text("Correct.")

    expect(page.get_by_text(re.compile("for the notebook.*at exercise 3.5", re.S))).to_be_visible()
    page.locator("[data-solution=bayes-update] summary").click()
    expect(page.locator("[data-solution=bayes-update] pre")).to_contain_text("return")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    go(page, "10-your-own-data")
    several = exercise(page, "sheet-leave-out")
    for name in ("id", "station", "tag"):
        several.get_by_label(f"Exercise 10.1, {name}").check()
    several.get_by_role("button", name="Check").click()
    expect(several.get_by_role("status")).to_contain_text("Correct.")

    done = records(page, tmp_path)
    assert [(r.item, r.outcome, r.mistake) for r in done] == [
        ("rare-disease", "blank", None),
        ("rare-disease", "incorrect", "wrong-form"),
        ("rare-disease", "incorrect", "brackets-missing"),
        ("rare-disease", "hint", None),
        *((id, "correct", None) for id in ("rare-disease", "positive-counts", "four-names")),
        ("bayes-update", "solution", None),
        ("sheet-leave-out", "correct", None),
    ]
    assert len({record.learner for record in done}) == 1
    expect(page.locator(".tutor-xp").first).to_have_text(f"You have {Standing(done).xp} XP.")
    expect(page.get_by_role("row", name="03 Bayes")).to_contain_text("3/3")


def test_a_quiz_resumes_and_scores_as_the_kit_does(visit, either_browser, tmp_path):
    page = visit(either_browser, "01")
    quiz = page.get_by_role("group", name="Quiz 01", exact=True)
    first, *others = (asked for asked in find_quiz("01")[1] if not asked.further)

    def pick(option):
        quiz.get_by_role("button", name=option.text).press("Enter")
        expect(quiz.get_by_role("status")).to_contain_text(option.explanation.replace("`", ""))

    pick(first.wrong[0])
    page.reload()
    expect(quiz.get_by_text("Question 2 of")).to_be_visible()
    for asked in others:
        pick(asked.right)
        quiz.locator(".tutor-onward").press("Enter")
    pick(first.right)
    tries = Standing(records(page, tmp_path)).first_tries
    assert [*tries.values()].count(True) == len(others) == len(tries) - 1
    expect(quiz).to_contain_text(f"You had {len(others)} of {len(tries)} right first time.")


def test_practice_goes_on_and_its_download_is_a_progress_file(visit, browser, tmp_path):
    page = visit(browser, "practice")
    page.get_by_label("Topic").select_option(label="smoothing (lesson 05)")
    first, second = (str(word_problem("smoothing", seed).problem.right) for seed in (1, 2))
    expect(page.get_by_text("Smoothing, problem 1.")).to_be_visible()
    expect(answer(page, "Problem 1", first)).to_contain_text("Correct. +2 XP")
    page.get_by_role("button", name="Next problem").click()
    expect(page.get_by_text("Smoothing, problem 2.")).to_be_visible()
    page.get_by_text("Show the working").click()
    expect(answer(page, "Problem 2", second)).to_contain_text("Correct.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download your progress").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert [(record.item, record.outcome) for record in journal.own_journal(tmp_path).records] == [
        ("practice/smoothing/1", "correct"),
        ("practice/smoothing/2", "solution"),
    ]


@pytest.mark.parametrize("broken", ["getItem", "setItem"])
def test_a_try_that_the_browser_will_not_keep_can_be_downloaded(visit, browser, tmp_path, broken):
    page = visit(browser, "00")
    page.add_init_script(
        f"if (parent != window) Storage.prototype.{broken} = () => {{ throw Error() }}"
    )
    page.reload()
    verdict = answer(exercise(page, "eggs"), "Exercise 0.1", "1/4")
    expect(verdict).to_contain_text("did not save")
    with page.expect_download() as download:
        verdict.get_by_role("button").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert Standing(journal.own_journal(tmp_path).records).solved == {"eggs"}


def test_a_key_that_does_not_load_is_asked_for_again(visit, browser):
    page = visit(browser, "00")
    page.evaluate("""void (document.head.append = (script) => {
      script.src += ".lost";
      document.head.appendChild(script);
    })""")
    expect(answer(exercise(page, "eggs"), "Exercise 0.1", "1/4")).to_contain_text("did not load")
    page.evaluate("delete document.head.append")
    expect(answer(exercise(page, "eggs"), "Exercise 0.1", "1/4")).to_contain_text("Correct.")


def test_the_core_of_the_day_needs_no_notebook_for_a_number():
    core = {id for lesson in DAY[:10] for id in lesson.exercise_modules if lesson.is_core(id)}
    assert core.isdisjoint(NEEDS_NOTEBOOK)
    assert all(map(find_exercise, NEEDS_NOTEBOOK))


def posterior(scores, species):
    return scores[species] / scores.sum()


BY_HAND = {
    "hazel": lambda t: t.loc["hazel", "class 0"] / t.loc["hazel"].sum(),
    "italy": lambda t: dict(enumerate(t.loc["italy"] / t.loc["italy"].sum())),
    "job-accuracy": lambda t: t.max(axis="columns").sum() / t.sum().sum(),
    "held-out-errors": lambda t: t.loc["ham", "guessed spam"] + t.loc["spam", "guessed ham"],
    "flipper-posterior": lambda t: posterior(t.prod(axis="columns"), "Chinstrap"),
    "mixed-by-hand": lambda t: posterior(
        t["prior"] * t["density at 205 mm"] * (t["on Biscoe"] + 1) / (t["in all"] + 3), "Gentoo"
    ),
    "copied-country": lambda t: t.prod(axis="columns") / t.prod(axis="columns").sum(),
    "sure-and-wrong": lambda t: t.loc["above 0.99", "wrong"] / t.loc["above 0.99"].sum(),
}


@pytest.mark.parametrize("id", GIVEN)
def test_the_table_beside_an_exercise_leads_to_its_answer(id):
    shown = GIVEN[id]()[1].map(lambda number: read_number(written(number)))
    assert find_exercise(id)[1].task.judge(BY_HAND[id](shown))
