"""A new file is read as the training file was, and each of its rows is read alone."""

import io
from datetime import date

import pandas as pd
import pytest
import xlsxwriter

import nbkit


def trained(tmp_path, content, target="y", kind="auto", **options):
    table = nbkit.read_table(content.encode() if isinstance(content, str) else content, **options)
    nbkit.NaiveBayes(kind).fit(table.drop(columns=target), table[target]).save(tmp_path / "m.json")
    return nbkit.load_model(tmp_path / "m.json")


def two_classes(name, low, high, separator=";"):
    lines = [(name, "y"), *((value, "low") for value in low), *((value, "high") for value in high)]
    return "".join(separator.join(map(str, line)) + "\n" for line in lines)


def workbook(rows, formats=(), sheets=("Sheet1",)):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        for sheet in map(book.add_worksheet, sheets):
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    look = book.add_format({"num_format": formats[c]}) if formats and r else None
                    sheet.write(r, c, cell, look)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "low", "high", "cell", "why", "options"),
    [
        ("kg", ["1,5", "2,5"], ["1.100,5", "1.300"], "1.250", "kg = 1250", {}),
        ("kg", ["1,5", "1,1"], ["1.100,5", "1.300"], "1,250", "kg = 1.25", {}),
        ("kg", [1, 2], [1100, 1300], "1.250", "kg = 1250", {"decimal": ","}),
        ("fee", ["$1.50", "$2"], ["$90.50", "$70"], "$80.00", "fee = 80", {}),
        (
            "at",
            ["31/01/2024", "03/02/2024"],
            ["01/06/2024", "09/01/2025"],
            "01/02/2024",
            "at = 2024-02-01 00:00:00",
            {},
        ),
        (
            "at",
            ["01/31/2024", "01/03/2024"],
            ["06/01/2024", "09/01/2025"],
            "01/02/2024",
            "at = 2024-01-02 00:00:00",
            {},
        ),
        (
            "born",
            ["31/01/44", "31/01/47"],
            ["31/01/90", "31/01/95"],
            "02/03/45",
            "born = 1945-03-02 00:00:00",
            {},
        ),
        ("date", [45000, 45010], [46000, 46010], "45001", "date = 2023-03-16 00:00:00", {}),
        ("zip", ["02134", "02134"], ["90210", "90210"], "90210", "zip = 90210", {}),
        ("v", ["1", "1"], ["+1", "+1"], "+1", "v = +1", {"as_text": "v"}),
        ("town", ["New York", "new york"], ["Rome", "Rome"], " NEW\xa0YORK", "town = NEW YORK", {}),
        ("rooms", [1, 1], [2, 2], "2.0", "rooms = 2", {}),
        ("kg", [1.5, 2.5, -999], [80.5, 90], "-999.0", None, {"missing": "-999"}),
        ("kg", [1.5, 2.5], [80.5, 90], "n/a", None, {}),
    ],
)
def test_one_row_means_what_it_would_have_meant(tmp_path, name, low, high, cell, why, options):
    model = trained(tmp_path, two_classes(name, low, high), **options)
    new = f"Note;When;{name.upper()};Empty\nabout 40;01/02/2024;{cell};\n"
    [row] = nbkit.predict_file(model, new.encode()).to_numpy().tolist()
    assert row[:4] == ["about 40", "01/02/2024", cell, ""]
    assert row[-1] == (why or "nothing in this row points to it")


@pytest.fixture
def model(tmp_path):
    return trained(tmp_path, "Kg,Town,y\n1.5,Oslo,low\n2.5,Oslo,low\n80,Rome,high\n90,Rome,high\n")


def test_the_training_file_gets_the_models_own_predictions():
    path = nbkit.sample_file("penguins-field-sheet.csv")
    table = nbkit.read_table(path)
    model = nbkit.model_card(table, "species").model
    found = nbkit.predict_file(model, path).dropna().head(len(table))
    assert found["probability"].tolist() == pytest.approx(model.predict_proba(table).max(axis=1))


def test_no_row_is_taken_for_units_totals_notes_or_a_second_table(model):
    new = (
        b"Report\n\nid,kg,town\nkg,,Oslo\na,1,Oslo\nb,2,Oslo\n\n\nTotal,3,\n# 7,,\n,,\nid,kg,town\n"
    )
    result = nbkit.predict_file(model, new)
    assert result["id"].tolist() == ["kg", "a", "b", "Total", "# 7", "", "id"]
    assert result["prediction"].notna().tolist() == [True] * 5 + [False] * 2
    assert result.attrs["notes"] == ["Left out line 1, above the column names."]


def test_a_row_that_cannot_be_read_is_kept_and_says_why(model):
    result = nbkit.predict_file(model, b"kg,town\nheavy,Rome\n85,Rome\n1,5,Oslo\nheavy,Oslo\n")
    assert result["prediction"].fillna("").tolist() == ["", "high", "", ""]
    assert "Column 'kg' holds 'heavy', which is not a number" in result["why"][0]
    assert "3 cells where the table has 2" in result["why"][2]
    assert "no prediction for lines 2, 4 and 5" in result.attrs["notes"][0]


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        (b"", "empty"),
        (b"kg,town\n", "no rows under"),
        (b"kg,city\n1,Oslo\n", "reads 'town', which the file lacks. It has 'kg' and 'city'"),
        (b"1.5,Oslo\n", "reads 'kg' and 'town', which the file lacks"),
        (b"kg,town\nheavy,Oslo\n", "No row could be predicted. In line 2: Column 'kg' holds"),
        (b"kg,town\n" + b"".join(b"%d lb,Oslo\n" % i for i in range(200)), "different values"),
    ],
    ids=range(6),
)
def test_refusals(model, new, problem):
    with pytest.raises(ValueError, match=problem):
        nbkit.predict_file(model, new)


def test_a_column_that_told_nothing_is_noted(model):
    notes = nbkit.predict_file(model, b"kg,town\n1,OSL\n2,ROM\n").attrs["notes"]
    assert notes[0].startswith("Column 'town' gave no evidence: it holds 'OSL' and 'ROM'")


@pytest.mark.parametrize("new", ["town\tkg\nRome\t85\n", "sep=|\nkg|y|town\n85||Rome\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_another_separator_order_or_encoding(model, new, encoding):
    assert nbkit.predict_file(model, new.encode(encoding))["prediction"].tolist() == ["high"]


def test_an_old_encoding_is_not_guessed_again(tmp_path):
    text = two_classes("town", ["Łódź"] * 2, ["Rome"] * 2)
    model = trained(tmp_path, text.encode("cp1250"), encoding="cp1250")
    for encoding in ("cp1250", "utf-8"):
        assert nbkit.predict_file(model, "town\nŁódź\n".encode(encoding))["why"][0] == "town = Łódź"


def test_a_lone_column_of_messages_keeps_its_commas():
    model = nbkit.NaiveBayes().fit(["win cash now", "lunch at noon"], ["spam", "ham"])
    result = nbkit.predict_file(model, b'Text\nlunch, at noon\n"win, now"\n')
    assert result["Text"].tolist() == ["lunch, at noon", "win, now"]
    with pytest.raises(ValueError, match="header=0"):
        nbkit.predict_file(model, b"win cash\n")
    assert nbkit.predict_file(model, b"win cash\n", header=0)["prediction"].tolist() == ["spam"]


@pytest.mark.parametrize("new", [b"low,,85\n", b",,85\n", b",85\n", b"column_3,column_2\n85,\n"])
def test_a_file_without_names_with_or_without_its_classes(tmp_path, new):
    rows = "low,1.5,1.5\nlow,2.5,2.5\nhigh,8.5,80\nhigh,9.5,90\n"
    model = trained(tmp_path, rows, "column_1")
    assert nbkit.predict_file(model, new)["why"].tolist() == ["column_3 = 85"]


@pytest.mark.parametrize("new", [b"ham\twin, cash\n", b"\twin, cash\n", b"win, cash\n"])
def test_messages_without_names(tmp_path, new):
    rows = "spam\twin cash now\nham\tlunch at noon\nham\tsee you soon\n"
    model = trained(tmp_path, rows, "column_1", "multinomial", header=0)
    assert nbkit.predict_file(model, new)["why"].tolist() == ["win; cash"]


@pytest.mark.parametrize("units", ["(mm),(kg)\n", ""])
def test_a_row_of_units_is_known_from_training(tmp_path, units):
    model = trained(tmp_path, "a,b,y\n(mm),(kg),\n1.5,1,x\n2.5,2,x\n8.5,8,z\n9.5,9,z\n")
    assert nbkit.predict_file(model, f"a,b\n{units}9,9\n".encode())["prediction"].tolist() == ["z"]


def test_rs_bare_na_is_missing_and_stays_as_written(tmp_path):
    model = trained(tmp_path, '"to","y"\n"NA","a"\n"NA","a"\n"EU","b"\nNA,"b"\n')
    result = nbkit.predict_file(model, b'"id","to"\n1,"NA"\n2,NA\n')
    assert result["to"].tolist() == ["NA", "NA"]
    assert result["why"].tolist() == ["to = NA", "nothing in this row points to it"]


def test_a_workbooks_true_numbers_have_no_mark_and_its_percentages_are_shares(tmp_path):
    rows = "kg;fat;y\n1,5;4%;low\n1,1;6%;low\n1.100,5;40%;high\n1.300;50%;high\n"
    new = workbook([["kg", "fat"], [1.125, 0.05], ["1.125", "45%"]], ["General", "0%"])
    whys = nbkit.predict_file(trained(tmp_path, rows), new)["why"].str.split("; ").map(set)
    assert whys.tolist() == [{"kg = 1.125", "fat = 5"}, {"kg = 1125", "fat = 45"}]


def test_a_workbooks_model_reads_text_as_the_workbook_would_have_held_it(tmp_path):
    rows = [["fat", "y"], [0.04, "low"], [0.06, "low"], [0.4, "high"], [0.5, "high"]]
    model = trained(tmp_path, workbook(rows, ["0%", "General"]))
    share, doubt = nbkit.predict_file(model, b"id;fat\n1;5%\n2;1,250\n")["why"]
    assert share == "fat = 0.05" and "not plainly one" in doubt


def test_the_training_sheet_is_taken_unless_another_is_named(tmp_path):
    rows = [["day", "y"], *([date(2024, m, 1), "ab"[m > 2]] for m in (1, 2, 8, 9))]
    book = workbook(rows, sheets=["old", "new"])
    model = trained(tmp_path, book, sheet="old")
    assert nbkit.predict_file(model, book).attrs["notes"] == [
        "Read the sheet 'old', as in training."
    ]
    assert nbkit.predict_file(model, book, sheet="new")["prediction"].tolist() == list("aabb")


def test_names_from_pandas_keep_their_capitals():
    model = nbkit.NaiveBayes().fit(
        pd.DataFrame({"a": list("xxzz"), "A": list("ppqq")}), [0, 0, 1, 1]
    )
    assert nbkit.predict_file(model, b"A,a\nq,z\n")["why"][0] == "a = z; A = q"


def test_a_line_may_hold_only_a_byte_order_mark_where_two_files_were_joined(tmp_path):
    model = trained(tmp_path, two_classes("kg", [1, 2, 3], [7, 8, 9]))
    table = nbkit.predict_file(model, "no;kg\na;1\nb;2\n\ufeff\nc;9\n".encode())
    assert table.set_index("no")["prediction"][["a", "b", "c"]].tolist() == ["low", "low", "high"]
