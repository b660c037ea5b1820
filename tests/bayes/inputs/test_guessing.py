"""A guess holds whichever way the data arrived."""

import io

import numpy as np
import pandas as pd
import pytest

import nbkit
from nbkit import NaiveBayes, evaluate, guess_kinds, read_table


def kind(values):
    [guess] = guess_kinds(values).values()
    return guess.kind


@pytest.mark.parametrize("times", [1, 2, 50])
def test_repeating_rows_never_turns_text_into_categories(times):
    assert kind(["win cash", "see you"] * times) == "multinomial"
    table = pd.DataFrame({"body": ["win cash now", "lunch at noon"] * times})
    model = NaiveBayes().fit(table, ["spam", "ham"] * times)
    assert model.predict({"body": "cash prize"}) == "spam"


@pytest.mark.parametrize("messages", [20, 300])
def test_nor_does_drawing_rows_again_and_again(messages):
    drawn = nbkit.load("sms").head(messages).sample(5000, replace=True, random_state=0)
    assert kind(drawn["text"].rename("body")) == "multinomial"


def test_long_messages_are_text_whether_or_not_they_open_alike():
    messages, header = nbkit.load("sms")["text"].head(100), "Please do not reply to this. " * 20
    assert kind(messages + header) == kind(header + messages) == "multinomial"
    assert kind(pd.Series([f"{i:0200}" for i in range(100)], name="key")) == "categorical"


def test_long_labels_in_equal_numbers_are_still_categories():
    answers = ["not at all sure", "neither sure nor unsure", "very sure indeed"] * 20
    assert guess_kinds({"answer": answers, "age": range(60)})["answer"].kind == "categorical"
    assert kind(pd.Series(["New York City", "Los Angeles"] * 5, name="town")) == "categorical"


@pytest.mark.parametrize(
    ("form", "gap"), [("{:.2f}", "?"), ("{:.0f}", "unknown"), ("${:,.2f}", " "), ("{:.1f}%", "-")]
)
def test_numbers_as_text_are_read_as_they_are_from_a_file(form, gap):
    numbers = np.random.default_rng(0).normal(np.repeat([900, 1100], 100), 30)
    table = pd.DataFrame(
        {"x": [gap, *map(form.format, numbers[1:])], "y": np.repeat(["a", "b"], 100)}
    )
    file = table.to_csv(index=False)
    ours, theirs = (
        NaiveBayes().fit(each[["x"]], each["y"])
        for each in (read_table(file.encode()), pd.read_csv(io.StringIO(file)))
    )
    pd.testing.assert_frame_equal(ours.means_, theirs.means_)
    assert evaluate(NaiveBayes(), table[["x"]], table["y"]).accuracy > 0.9


def test_one_column_shows_its_decimal_mark_to_all_its_cells():
    model = NaiveBayes().fit({"x": ["1.200", "1.400,5", "2.000", "?", "2.200"]}, list("aabbb"))
    assert model.means_["x"].tolist() == [1300.25, 2100]


def test_a_stray_word_among_measurements_is_refused_by_name():
    cells = ["about 40", *(f"{i / 7:.2f}" for i in range(1, 30))]
    with pytest.raises(ValueError, match="'age' holds 'about 40' in row 0"):
        NaiveBayes().fit({"age": cells}, list("ab") * 15)


def test_digits_that_were_made_text_on_purpose_are_codes():
    assert kind(pd.Series(np.arange(60).astype(str), name="ward")) == "categorical"
    assert kind(pd.Series(["?", *(f"{i:05}" for i in range(60))], name="zip")) == "categorical"


def test_dates_as_text_are_dates():
    days = pd.Series(pd.date_range("2024-01-01", periods=40), name="day")
    y = np.repeat(["a", "b"], 20)
    means = [NaiveBayes().fit(each, y).means_ for each in (days, days.dt.strftime("%d/%m/%Y"))]
    pd.testing.assert_frame_equal(*means)
