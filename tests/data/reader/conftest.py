import pytest

from nbkit import read_table


@pytest.fixture
def read():
    """Read text as a file, and give its columns as lists in which None is missing."""

    def columns(source, **options):
        table = read_table(source.encode() if isinstance(source, str) else source, **options)
        return table.astype(object).where(table.notna(), None).to_dict("list")

    return columns


@pytest.fixture
def notes():
    def joined(source, **options):
        data = source.encode() if isinstance(source, str) else source
        return " ".join(read_table(data, **options).attrs["notes"])

    return joined
