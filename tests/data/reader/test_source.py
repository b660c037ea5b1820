from io import BytesIO, StringIO

import pytest

from nbkit import read_table
from nbkit.data.reader import source

DATA = b"job,age\nbarista,31\n"
TABLE = {"job": ["barista"], "age": [31]}


@pytest.mark.parametrize("wrap", [bytes, bytearray, memoryview, BytesIO])
def test_uploads_can_be_read_twice(read, wrap):
    upload = wrap(DATA)
    assert read(upload) == read(upload) == TABLE


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    (tmp_path / "café.CSV").write_bytes(DATA)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert read_table("~/café.CSV").to_dict("list") == TABLE


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.csv.*current folder"):
        read_table(tmp_path / "absent.csv")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (".", "folder"),
        ("https://example.invalid/a.csv", "web address"),
        (StringIO("a,b"), "opened as text"),
        (42, "path"),
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"job,age\n", "no rows"),
        (b'[{"job": "barista"}]', "JSON"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither text"),
    ],
)
def test_what_is_no_table_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        read_table(given)


@pytest.mark.parametrize(
    "option",
    [
        {"decimal": ";"},
        {"separator": "::"},
        {"encoding": "klingon"},
        {"header": 9},
        {"sheet": "First"},
        {"as_text": "wage"},
        {"dayfirst": "no"},
    ],
)
def test_a_wrong_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        read_table(DATA, **option)


def test_a_large_file_is_refused(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(source.MAX_BYTES + 1)
    with pytest.raises(ValueError, match="100,000,000 bytes"):
        read_table(tmp_path / "large.csv")


def test_too_many_columns_or_rows_are_refused():
    with pytest.raises(ValueError, match="2,000 columns"):
        read_table(DATA + b"x," * 3000)
    with pytest.raises(ValueError, match="2,000,000 rows"):
        read_table(b"x\n" * (source.MAX_ROWS + 1))
