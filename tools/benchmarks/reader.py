"""`read_table`, told nothing, against `pandas.read_csv`, told the separator and the rest."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd

import nbkit
from tools.benchmarks.inputs import strings
from tools.benchmarks.timing import Race, race

TARGET = 1 / 3


def run() -> Iterator[Race]:
    rng = np.random.default_rng(0)
    table = mixed(100_000)
    european: dict[str, Any] = {"sep": ";", "decimal": ",", "encoding": "cp1252"}
    floats = pd.DataFrame(rng.normal(size=(100_000, 20))).add_prefix("x")
    gaps = floats.astype(object).mask(floats > 2, "NA")
    names = pd.DataFrame(rng.integers(16**8, size=(100_000, 10))).map("u{:x}".format)
    yield against_pandas("Penguins", nbkit.load("penguins"), target=None)
    yield against_pandas("5,574 SMS", nbkit.load("sms"), target=None)
    yield against_pandas("100,000 × 20, mixed", table)
    yield against_pandas("100,000 × 20, semicolons and decimal commas", table, **european)
    yield against_pandas("100,000 × 20, all quoted", table, quoting=1)
    yield against_pandas("100,000 × 20, floats", floats)
    yield against_pandas("100,000 × 20, floats and NA", gaps)
    yield against_pandas("100,000 × 10 strings, all different", names.add_prefix("id "))
    yield against_pandas("900,000 × 20, mixed", mixed(900_000))
    yield against_pandas("1M × 10 strings", strings()[0])


def mixed(rows: int) -> pd.DataFrame:
    """Ten columns of categories and ten of measurements."""
    rng = np.random.default_rng(0)
    towns = {f"town {i}": rng.choice(["Rome", "Köln", "Oslo", "Bath"], rows) for i in range(10)}
    sizes = {f"size {i}": rng.normal(50, 10, rows).round(1) for i in range(10)}
    return pd.DataFrame(towns | sizes)


def against_pandas(
    name: str, table: pd.DataFrame, target: float | None = TARGET, **form: Any
) -> Race:
    """Save the table in a form, and race the two readers on its bytes."""
    file = BytesIO()
    table.to_csv(file, index=False, **form)
    data = file.getvalue()
    return race(
        name, lambda: nbkit.read_table(data), lambda: pd.read_csv(BytesIO(data), **form), target
    )
