import re

import pytest

import nbkit
from nbkit.data.datasets import dataset_names


@pytest.mark.parametrize("name", dataset_names())
def test_card_agrees_with_its_dataset_from_any_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table, card = nbkit.load(name), repr(nbkit.about(name))
    assert f"{len(table):,} rows" in card
    assert all(f"**{part}:**" in card for part in ("Columns", "Origin", "Licence", "Quirks"))
    missing = re.search(r"([\d,]+) cells are missing", card)
    assert table.isna().sum().sum() == (int(missing[1].replace(",", "")) if missing else 0)


def test_people_have_the_published_counts():
    people = nbkit.load("people")
    counts = [nbkit.frequency_table(people, "extraversion", c) for c in ("job", "eyes", "country")]
    assert [[n for table in counts for n in table.loc[label]] for label in (0, 1, 2)] == [
        [2, 4, 0, 13, 14, 5, 1, 14, 4],
        [7, 0, 3, 4, 12, 2, 5, 7, 2],
        [0, 1, 3, 3, 5, 2, 1, 6, 0],
    ]
    assert people.query("job == 'barista' and eyes == 'hazel' and country == 'italy'").empty
    against_the_vote = people.query("job == 'actuary' and eyes == 'green' and country == 'japan'")
    assert (against_the_vote["extraversion"] == 1).mean() > 0.5


def test_sms_has_the_duplicates_that_its_card_counts():
    assert f"{nbkit.load('sms').duplicated().sum()} rows repeat" in repr(nbkit.about("sms"))


def test_each_load_is_a_fresh_copy():
    del nbkit.load("people")["job"]
    assert "job" in nbkit.load("people")


@pytest.mark.parametrize("find", [nbkit.load, nbkit.about])
def test_a_misspelt_name_gets_the_nearest(find):
    with pytest.raises(ValueError, match="Did you mean 'penguins'"):
        find("Penguin")
