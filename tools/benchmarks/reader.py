"""`read_table`, told nothing, against `pandas.read_csv`, told the separator and the rest."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd

import nbkit
from tools.benchmarks.timing import Race, race


def run() -> Iterator[Race]:
    table = mixed(100_000)
    european = {"sep": ";", "decimal": ",", "encoding": "cp1252"}
    floats = pd.DataFrame(np.random.default_rng(0).normal(size=(100_000, 20))).add_prefix("x")
    yield against_pandas("Penguins", nbkit.load("penguins"))
    yield against_pandas("5,574 SMS", nbkit.load("sms"))
    yield against_pandas("100,000 × 20, mixed", table)
    yield against_pandas("100,000 × 20, semicolons and decimal commas", table, **european)
    yield against_pandas("100,000 × 20, all quoted", table, quoting=1)
    yield against_pandas("100,000 × 20, floats", floats)
    yield against_pandas("900,000 × 20, mixed", mixed(900_000))


def mixed(rows: int) -> pd.DataFrame:
    """Ten columns of categories and ten of measurements."""
    rng = np.random.default_rng(0)
    towns = {f"town {i}": rng.choice(["Rome", "Köln", "Oslo", "Bath"], rows) for i in range(10)}
    sizes = {f"size {i}": rng.normal(50, 10, rows).round(1) for i in range(10)}
    return pd.DataFrame(towns | sizes)


def against_pandas(name: str, table: pd.DataFrame, **form: Any) -> Race:
    """Save the table in a form, and race the two readers on its bytes."""
    file = BytesIO()
    table.to_csv(file, index=False, **form)
    data = file.getvalue()
    return race(name, lambda: nbkit.read_table(data), lambda: pd.read_csv(BytesIO(data), **form))
