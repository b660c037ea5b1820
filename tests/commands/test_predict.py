"""`nbkit report --save` and `nbkit predict`, through the command line."""

import shlex
from pathlib import Path

import pytest

import nbkit
from nbkit.commands.main import main

ROWS = "".join(f"{i % 2 * 50 + i},5;{'ab'[i % 2]}\n" for i in range(60))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(line):
        return main(shlex.split(line)), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    Path("old.csv").write_text(f"Kg;Fruit\n-999;a\n{ROWS}", encoding="utf-8")
    Path("new.csv").write_text("No.;Kg\n007;1,250\n008;-999\n009;much\n", encoding="utf-8")
    assert (
        "Saved the model as m.json"
        in run("report old.csv --target fruit --missing=-999 --save m.json")[1]
    )
    return run


def test_from_a_report_to_predictions(run):
    status, out, err = run("predict m.json new.csv --output out.csv")
    assert (status, err) == (0, "")
    assert out.startswith("Predicted 2 rows") and "no prediction for line 4" in out
    rows = [line.split(";") for line in Path("out.csv").read_text(encoding="utf-8").splitlines()]
    assert rows[1][:3] == ["007", "1,250", "a"] and rows[1][-1] == "kg = 1.25"
    nbkit.predict_file("m.json", "new.csv", "same.csv")
    assert Path("same.csv").read_bytes() == Path("out.csv").read_bytes()


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("predict m.json new.csv --output new.csv", "new.csv exists"),
        ("predict m.json new.csv --output out.pdf", ".csv or .xlsx"),
        ("predict m.json new.csv --output no/out.csv", "a folder that exists"),
        ("predict new.csv m.json --output out.csv", "not a saved model"),
        ("predict none.json new.csv --output out.csv", "no file 'none.json'"),
        ("predict m.json new.csv --output out.csv --header 9", "--header=9 names no line"),
        ("report old.csv --target fruit --save m.json", "add --overwrite"),
        ("report old.csv --target fruit --save old.csv --overwrite", "the table itself"),
        ("report old.csv --target fruit --save new.csv --overwrite", "no saved model"),
        ("report old.csv --target fruit --save a --html a", "the same file"),
    ],
)
def test_bad_input_gets_one_line_and_changes_no_file(run, line, problem):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, _, err = run(line)
    assert status == 1 and problem in err and err.count("\n") == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
