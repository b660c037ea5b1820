"""A column keeps the meaning that it had in training, however a later row is written."""

import datetime
import warnings

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbkit import NaiveBayes, SimpleLikelihood, WeightedNaiveBayes, evaluate, model_card, read_table
from nbkit.bayes.inputs.meanings import as_numbers, spelling, spellings
from nbkit.bayes.model import UnknownColumnWarning

pytestmark = pytest.mark.filterwarnings("error")

DAYS = pd.date_range("2020-01-01", periods=20, freq="MS")
HALVES = ["a"] * 10 + ["b"] * 10


def fitted(text, **parameters):
    table = read_table(text.encode())
    return NaiveBayes(**parameters).fit(table.iloc[:, :-1], table.iloc[:, -1])


def same(model, one, other):
    return model.explain(one).log_scores == model.explain(other).log_scores


def test_a_second_file_may_have_another_commonest_spelling():
    model = fitted("plan,left\n" + "Basic,yes\n" * 12 + "basic,yes\n" * 6 + "Gold,no\n" * 30)
    new = read_table(b"n,plan\n1,basic\n2,basic\n3,BASIC\n4,Gold\n")
    assert model.predict(new).tolist() == ["yes", "yes", "yes", "no"]


@pytest.mark.parametrize("kind", ["categorical", "bernoulli"])
@pytest.mark.parametrize(
    ("learned", "others"),
    [
        (["Gold", "Tin"], ["GOLD", " gold\xa0", "Gold."]),
        (["true", "false"], [True, np.True_, "TRUE", 1]),
        ([True, False], ["TRUE", "true "]),
        (["02134", "94110"], [2134, 2134.0, "2134"]),
        ([5, 10], ["5", "5.0", "$5", "05"]),
        (list(DAYS[:2]), ["2020-01-01", datetime.date(2020, 1, 1)]),
    ],
)
def test_a_value_is_found_however_it_is_written(learned, others, kind):
    model = NaiveBayes(kind).fit({"x": learned * 5}, ["a", "b"] * 5)
    assert model.predict({"x": learned[0]}) == "a"
    assert all(same(model, {"x": each}, {"x": learned[0]}) for each in others)


def test_values_that_training_kept_apart_stay_apart():
    model = NaiveBayes().fit({"x": ["AA", "Aa", "01", "001", "$5"] * 2}, list("abcde") * 2)
    assert model.predict({"x": ["AA", "Aa", "01", "001", "$5.00"]}).tolist() == list("abcde")
    for value in ("aa", 1, "€5"):
        assert model.explain({"x": value}).unknown == (value,)


@pytest.mark.parametrize("style", [{}, {"decimal": ",", "unit": "EUR"}])
def test_an_obvious_value_is_read_alone_as_it_is_among_others(style):
    values = ["007", "12", "many", "inf", "NaN", "True", "false", "EUR", "EUR 5", "５", "12\n"]
    alone = [as_numbers([value], style)[0] for value in values]
    np.testing.assert_array_equal(alone, as_numbers(values, style))


def test_long_codes_are_not_taken_for_their_neighbours():
    model = NaiveBayes().fit({"x": ["12345678901234567890", "b"] * 2}, list("abab"))
    assert model.explain({"x": "12345678901234567891"}).unknown


def test_names_are_matched_exactly_and_then_by_spelling():
    X = pd.DataFrame({"Home Town": list("xxyy"), "a": list("xxyy"), "A": list("yyyx")})
    model = NaiveBayes({"home town": "categorical"}).fit(X, list("ppqq"))
    row = {"A": "y", "a": "x", " HOME  TOWN": "x"}
    assert same(model, row, X.head(1)) and same(model, pd.Series(row), X.head(1))
    with pytest.raises(ValueError, match="'A', which X lacks"):
        model.predict(X.drop(columns="A"))


@pytest.mark.parametrize(
    ("form", "typed", "number"),
    [
        ('"${}.00"', "$85.00", 85),
        ('"1,0{}.50"', "1,085", 1085),
        ('"1.0{},50"', "1.085", 1085),
        ("{} mm", "85 mm", 85),
        ("{}%", "85 %", 85),
    ],
)
def test_a_new_row_may_be_written_as_the_file_writes_it(form, typed, number):
    rows = "".join(f"{form.format(20 + i)},no\n{form.format(80 + i)},yes\n" for i in range(15))
    table = read_table(f"Monthly Spend,Left\n{rows}".encode())
    card = model_card(table, "Left", keep="Monthly Spend")
    for model in (card.model, NaiveBayes().fit(table[["monthly spend"]], table["left"])):
        assert same(model, {"Monthly Spend": typed}, {"monthly spend": number})
        assert model.explain({"Monthly Spend": "n/a"}).skipped[0].reason == "missing"


def test_another_unit_or_a_doubtful_comma_is_refused():
    model = fitted("price,y\n" + "".join(f"${i},{'ab'[i > 9]}\n" for i in range(20)))
    for new in ({"price": "€5"}, read_table("price,n\n€5,1\n€6,2\n".encode()), {"price": "1,234"}):
        with pytest.raises(ValueError, match="Column 'price'"):
            model.predict(new)


def test_counts_and_your_own_kind_read_numbers_as_text_too():
    class Poisson(SimpleLikelihood):
        def count(self, values):
            return {"rows": 1, "events": values}

        def log_probability(self, values, sums):
            rate = sums["events"] / sums["rows"]
            return values * np.log(rate) - rate

    X = pd.DataFrame({"u": [0, 1, 5, 7], "v": [3, 2, 0, 1]})
    for kind in (Poisson(), "multinomial", "bernoulli"):
        model = NaiveBayes(kind).fit(X, list("aabb"))
        assert same(model, {"u": "5", "v": "?"}, {"u": 5, "v": None})


def test_dates_stay_dates():
    model = NaiveBayes().fit({"day": DAYS}, HALVES)
    for day in ("2021-08-01", "1 Aug 2021", datetime.date(2021, 8, 1)):
        assert same(model, {"day": day}, {"day": pd.Timestamp("2021-08-01")})
    for other in (20210801, "01/08/2021", pd.Timedelta(days=1)):
        with pytest.raises(ValueError, match=r"'day' holds .* a column of dates"):
            model.predict({"day": other})
    with pytest.raises(ValueError, match="a column of dates"):
        model.partial_fit({"day": [20210801]}, ["a"])


def test_the_file_says_whether_the_day_comes_first():
    rows = "".join(
        f"{day:%d/%m/%Y},{y}\n" for day, y in zip(DAYS.shift(14, "D"), HALVES, strict=True)
    )
    assert same(fitted(f"day,y\n{rows}"), {"day": "01/08/2021"}, {"day": "2021-08-01"})


def test_numbers_and_durations_stay_what_they_were():
    numbers = NaiveBayes().fit({"x": np.arange(20.0)}, HALVES)
    durations = NaiveBayes().fit({"x": DAYS - DAYS[0]}, HALVES)
    assert same(durations, {"x": "01:30:00"}, {"x": pd.Timedelta(minutes=90)})
    for model, value in [(numbers, DAYS[0]), (durations, 90), (durations, DAYS[0])]:
        with pytest.raises(ValueError, match="Column 'x' holds"):
            model.predict({"x": value})
    with pytest.raises(ValueError, match="'x' mixes dates, durations or plain numbers"):
        numbers.merge(durations)


CELLS = {
    "plan": ["Gold", "gold", "TIN", "lead", None],
    "zip": ["02134", "2134", 2134, 94110.0, "x", None],
    "price": ["$5", "7.5", 1.25, "1,5", "n/a", None],
    "text": ["win 7", 7, 7.5, None],
}


@settings(max_examples=25)
@given(
    st.lists(st.fixed_dictionaries({k: st.sampled_from(v) for k, v in CELLS.items()}), min_size=2)
)
def test_a_prediction_never_depends_on_the_other_rows(rows):
    X = {"plan": ["Gold", "Tin"] * 2, "zip": ["02134", "94110"] * 2, "price": [1.5, 6, 2, 8]}
    model = NaiveBayes().fit({**X, "text": ["win 7 now", "0 to 5", "win it", "at 0"]}, list("abab"))
    with warnings.catch_warnings(action="ignore", category=UnknownColumnWarning):
        alone = [model.predict_proba(row)[0] for row in rows]
        np.testing.assert_allclose(model.predict_proba(rows), alone)


@pytest.mark.parametrize(
    ("column", "cells"),
    [("plan", ["B", "G"]), ("plan", [None, None]), ("size", [None, "?"]), ("text", ["ja", "nein"])],
)
def test_a_column_with_no_known_value_is_not_dropped_in_silence(column, cells):
    X = pd.DataFrame({"plan": ["Basic", "Gold"], "size": [1.5, 2], "text": ["a b c", "d e f"]})
    with pytest.warns(UnknownColumnWarning, match=f"'{column}' gave no evidence") as caught:
        NaiveBayes().fit(X, ["yes", "no"]).predict(X.assign(**{column: cells}))
    assert [warning.filename for warning in caught] == [__file__]


def test_there_is_no_warning_where_nothing_is_amiss():
    X = pd.DataFrame(
        {"plan": ["Basic", "Gold"] * 10, "lab": "same", "who": list("abcdefghijklmnopqrst")}
    )
    model = NaiveBayes().fit(X, HALVES)
    assert len(model.predict(X.assign(lab="other", plan=["Basic"] + ["new"] * 19))) == 20
    assert len(model.predict({"plan": None, "lab": None, "who": "a"})) == 1
    assert evaluate(model, X, HALVES).accuracy <= 0.5


@given(st.lists(st.text("aB.| \n1ß\u0301\xa0\u200b｜¨", max_size=3) | st.floats(), max_size=4))
def test_values_are_spelt_together_as_they_are_alone(values):
    assert spellings(values) == list(map(spelling, values))


@pytest.mark.parametrize(
    "model", [NaiveBayes(), NaiveBayes("binned"), WeightedNaiveBayes()], ids=repr
)
@pytest.mark.parametrize(
    ("meant", "write"),
    [
        (DAYS + pd.to_timedelta(range(20), "D"), "{:%d/%m/%Y}".format),
        (range(500, 2500, 100), "${:,}".format),
        ([0.5, *range(600, 2500, 100)], lambda n: f"{n:_} €".replace(".", ",").replace("_", ".")),
    ],
)
def test_a_column_of_text_teaches_what_its_numbers_or_dates_would(model, meant, write):
    typed, written = {"x": list(meant)}, {"x": list(map(write, meant))}
    expected = model.fit(typed, HALVES).predict_proba(typed)
    np.testing.assert_allclose(model.fit(written, HALVES).predict_proba(typed), expected)


def test_a_later_batch_may_be_the_first_to_show_the_order_of_a_date():
    days = (DAYS + pd.to_timedelta(range(20), "D")).strftime("%d/%m/%Y")
    model = NaiveBayes().partial_fit({"x": [None] * 20}, HALVES).partial_fit({"x": days}, HALVES)
    assert same(model, {"x": "01/08/2021"}, {"x": "2021-08-01"})


def test_numbers_with_a_doubtful_comma_are_not_read_as_words():
    with pytest.raises(ValueError, match="'x' holds '1,000'"):
        NaiveBayes().fit({"x": [f"{n:,}" for n in range(1000, 3000, 100)]}, HALVES)


def test_two_version_numbers_are_categories_even_if_they_come_equally_often():
    assert NaiveBayes().fit({"x": ["1.1", "1.2"] * 10}, HALVES).kinds_ == {"x": "categorical"}


@pytest.mark.parametrize("gap", ["", " ", "NA"])
@pytest.mark.parametrize(
    "model", [WeightedNaiveBayes(), WeightedNaiveBayes("tickbox"), NaiveBayes("tickbox")], ids=repr
)
def test_a_gap_that_is_a_clue_is_found_however_it_is_written(model, gap):
    model.fit({"x": ["Gold", "Tin"] * 5 + [None] * 10}, HALVES)
    assert model.explain({"x": gap}).prediction == "b"
    assert same(model, {"x": gap}, {"x": None})


def test_a_blank_is_no_third_value_of_a_flag():
    model = NaiveBayes("bernoulli").fit({"x": ["yes", "no"] * 10}, HALVES)
    assert same(model, {"x": " "}, {"x": None})


def test_a_date_that_was_a_category_is_found_once_a_reader_has_made_a_date_of_it():
    model = NaiveBayes().fit({"x": ["2024-01-31", "2024-02-29"] * 10}, ["a", "b"] * 10)
    assert model.predict(read_table(b"x,n\n29/02/2024,1\n31/01/2024,2\n")).tolist() == ["b", "a"]
