"""`fit_dask` on Parquet files several times larger than the memory of its two workers."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import nbkit
from tools.benchmarks.inputs import floats, strings

WORKERS, WORKER_BYTES = 2, 600_000_000
FILES, ROWS = 400, 56_000


def run() -> Iterator[str]:
    import dask.dataframe as dd
    from distributed import Client

    with (
        TemporaryDirectory() as folder,
        Client(
            n_workers=WORKERS,
            threads_per_worker=1,
            memory_limit=WORKER_BYTES,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
        ) as client,
    ):
        size = write_files(Path(folder))
        start = time.perf_counter()
        model = nbkit.fit_dask(nbkit.NaiveBayes(), dd.read_parquet(folder), "label")
        seconds = time.perf_counter() - start
        peak = max(client.run(peak_bytes).values())
    rows, limit = model.class_count_.sum(), WORKERS * WORKER_BYTES
    yield "| Measure | Result |\n|---|---|"
    yield f"| Input | {rows:,.0f} rows × {model.n_features_in_} columns in {FILES} files |"
    yield f"| On disk | {size / 1e9:.1f} GB, {size / limit:.1f}× both workers' limits together |"
    yield f"| Time | {seconds:.1f} s |"
    yield f"| Throughput | {rows / seconds:,.0f} rows/s, {size / seconds / 1e6:.0f} MB/s |"
    yield f"| A worker's peak memory | {peak / 1e6:.0f} MB of {WORKER_BYTES / 1e6:.0f} MB |"


def write_files(folder: Path) -> int:
    """Write twenty columns of floats, ten of strings and a label, and give their size in bytes."""
    (categories, labels), (numbers, _) = strings(ROWS), floats(ROWS)
    rng = np.random.default_rng(0)
    for i in range(FILES):
        moved = pd.DataFrame(numbers + rng.normal(size=20)).add_prefix("x")
        table = pd.concat([moved, categories, labels.rename("label")], axis=1)
        table.to_parquet(folder / f"{i}.parquet", use_dictionary=list(categories))
    return sum(path.stat().st_size for path in folder.iterdir())


def peak_bytes(dask_worker: object) -> int:
    """Give the most resident memory that a worker's monitor saw; it looks twice a second."""
    return max(dask_worker.monitor.quantities["memory"])  # type: ignore[attr-defined]
