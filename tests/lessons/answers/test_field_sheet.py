"""Lesson 10 takes the answers that its own advice leads to."""

import pytest

import nbkit
from nbkit.lessons.l10_your_own_data.field_sheet import read_sheet


@pytest.mark.parametrize("also", [[], ["tag"], ["id", "station", "tag"]])
def test_lesson10_takes_a_card_that_also_names_the_useless_columns(also):
    sheet = nbkit.read_table(nbkit.sample_file("penguins-field-sheet.csv"))
    card = nbkit.model_card(sheet, "species", leave_out=["bill_length_mm", "bill_depth_mm", *also])
    assert nbkit.check("sheet-no-bills", card.evaluation.accuracy)


@pytest.mark.parametrize(
    ("dropped", "mistake"), [(["id"], "wrong-form"), ([], "identifier-as-clue")]
)
def test_marks_that_were_not_added_up_hide_no_earlier_slip(dropped, mistake):
    verdict = nbkit.check("sheet-repeats", read_sheet().drop(columns=dropped).duplicated())
    assert verdict.mistake == mistake and "Finish with `.sum()`" in verdict.message


def test_a_whole_card_hides_no_earlier_slip():
    card = nbkit.model_card(read_sheet(), "species", leave_out=["bill_length_mm"])
    for whole, path in [(card, "`.evaluation.accuracy`"), (card.evaluation, "`.accuracy`")]:
        verdict = nbkit.check("sheet-no-bills", whole)
        assert verdict.mistake == "column-kept" and path in verdict.message
