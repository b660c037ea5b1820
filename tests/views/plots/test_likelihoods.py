import io

import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats

import nbkit
from nbkit.views.plots import likelihood


class Poisson(nbkit.SimpleLikelihood):
    def count(self, values):
        return {"rows": 1, "total": values}

    def log_probability(self, values, sums):
        return stats.poisson.logpmf(values, sums["total"] / sums["rows"])


class Exponential(Poisson):
    is_density = True

    def log_probability(self, values, sums):
        return stats.expon.logpdf(values, scale=sums["total"] / sums["rows"])


def fitted(name, target, **settings):
    table = nbkit.load(name)
    return nbkit.NaiveBayes(**settings).fit(table.drop(columns=target), table[target])


def small(values, kind="auto"):
    return nbkit.NaiveBayes(kind).fit(pd.DataFrame({"x": values}), ["a", "a", "b", "b"])


def bars(figure):
    """Each value's bars, class by class."""
    [axes] = figure.axes
    lengths = np.array([bars.datavalues for bars in axes.containers]).T.tolist()
    return dict(zip((text.get_text() for text in axes.get_yticklabels()), lengths, strict=True))


def test_categories_show_the_smoothed_shares():
    shown = bars(likelihood(fitted("people", "extraversion"), "job"))
    assert list(shown) == ["actuary", "barista", "chemist", "dentist"]
    assert shown["barista"] == pytest.approx([5 / 23, 1 / 18, 2 / 11])


def test_the_axis_says_when_categories_are_left_off():
    figure = likelihood(fitted("people", "extraversion"), "job", n=2)
    assert list(bars(figure)) == ["actuary", "dentist"]
    assert figure.axes[0].get_ylabel() == "job (2 of 4)"


def test_alpha_0_shows_an_exact_zero():
    shown = bars(likelihood(fitted("people", "extraversion", alpha=0), "job", "barista"))
    assert shown == {"barista": pytest.approx([4 / 19, 0, 1 / 7])}


@pytest.mark.parametrize("kind", ["auto", "bernoulli"])
def test_true_and_false_are_values_and_not_a_mask(kind):
    model = small([True, True, True, False], kind)
    assert bars(likelihood(model)) == {"False": [0.25, 0.5], "True": [0.75, 0.5]}
    assert bars(likelihood(model, values=False)) == {"False": [0.25, 0.5]}


def test_values_of_mixed_types_are_drawn():
    assert list(bars(likelihood(small([1, "one", 1, "one"])))) == ["1", "one"]


@pytest.mark.parametrize(
    ("kind", "now"), [("multinomial", [2 / 74, 5 / 54]), ("bernoulli", [2 / 12, 5 / 8])]
)
def test_text_shows_the_words_asked_for_or_else_the_widest_gaps(kind, now):
    model = fitted("emails", "label", kind=kind)
    assert bars(likelihood(model, "text", ["now"])) == {"now": pytest.approx(now)}
    widest = bars(likelihood(model, n=3))
    assert len(widest) == 3
    gaps = [round(abs(ham - spam), 9) for ham, spam in widest.values()]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] >= round(now[1] - now[0], 9)


@pytest.mark.parametrize(
    ("kind", "expected"), [("multinomial", [2 / 7, 5 / 7]), ("bernoulli", [2 / 4, 3 / 4])]
)
def test_a_column_of_a_count_matrix_is_one_word(kind, expected):
    counts = sparse.csr_array([[3, 0], [1, 1], [0, 2], [1, 2]])
    model = nbkit.NaiveBayes(kind).fit(counts, ["a", "a", "b", "b"])
    assert bars(likelihood(model, 1)) == {"1": pytest.approx(expected)}


@pytest.mark.parametrize("ddof", [0, 1])
def test_a_measurement_shows_each_class_its_normal_density(ddof):
    figure = likelihood(fitted("penguins", "species", ddof=ddof), "body_mass_g")
    masses = nbkit.load("penguins").groupby("species")["body_mass_g"]
    for line, (_, mass) in zip(figure.axes[0].lines, masses, strict=True):
        x, y = line.get_data()
        assert y == pytest.approx(stats.norm.pdf(x, mass.mean(), mass.std(ddof=ddof)))
    assert "largest in Gentoo" in figure.alt


def test_a_marked_measurement_is_the_finding():
    figure = likelihood(fitted("penguins", "species"), "flipper_length_mm", 205)
    assert "highest density in Chinstrap: 0.024" in figure.alt


def test_a_narrow_bell_keeps_its_peak():
    narrow = likelihood(small([0.499, 0.501, -500, 700])).axes[0].lines[0]
    assert max(narrow.get_ydata()) == pytest.approx(stats.norm.pdf(0, 0, 0.001))


def test_a_likelihood_of_your_own_gets_bars_or_curves():
    model = small([1, 3, 4, 8], Poisson())
    assert list(bars(likelihood(model))) == ["1", "3", "4", "8"]
    assert bars(likelihood(model, values=[0]))["0"] == pytest.approx(np.exp([-2, -6]))
    x, y = likelihood(small([1, 3, 4, 8], Exponential())).axes[0].lines[0].get_data()
    assert y == pytest.approx(np.exp(-x / 2) / 2)


@pytest.mark.parametrize("values", [["$\\bad$", "<b>", "<b>", "<b>"], [1.5, 2.5, 3.5, 5.5]])
def test_names_stay_text(values):
    table = pd.DataFrame({"$\\odd$": values})
    figure = likelihood(nbkit.NaiveBayes().fit(table, ["$\\x$", "$\\x$", "_y", "_y"]))
    figure.savefig(io.BytesIO(), dpi=20)  # Matplotlib would refuse these as formulas.
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["$\\x$", "_y"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "Name a column"),
        ({"column": "iland"}, "Did you mean 'island'"),
        ({"column": "island", "values": "dream"}, "Did you mean 'Dream'"),
        ({"column": "body_mass_g", "values": "heavy"}, "Mark a number"),
        ({"column": "island", "n": 0}, "cannot be 0"),
    ],
)
def test_a_bad_request_says_what_is_wrong(arguments, message):
    with pytest.raises(ValueError, match=message):
        likelihood(fitted("penguins", "species"), **arguments)


@pytest.mark.parametrize("value", ["same", 1.5])
def test_a_column_that_was_left_out_says_why(value):
    with pytest.raises(ValueError, match="never varies"):
        likelihood(small([value] * 4))


def test_too_many_bars_are_refused():
    with pytest.raises(ValueError, match="too many"):
        likelihood(fitted("reviews", "sentiment"), "text", n=500)


@pytest.mark.parametrize("zone", [None, "Asia/Tokyo"])
def test_dates_are_drawn_and_marked_as_dates(zone):
    days = pd.date_range("2024-03-01", periods=6, tz=zone)
    model = nbkit.NaiveBayes().fit(pd.DataFrame({"day": days}), list("aaabbb"))
    figure = likelihood(model, values=days[1])
    assert figure.get_suptitle().startswith("“2024-03-02 00:00:00")
    assert "Peaks: 2024-03-02" in figure.alt
