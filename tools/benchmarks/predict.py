"""`predict_file` and `nbkit predict`, against the script that a scikit-learn user would write."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import nbkit
from tools.benchmarks.reader import mixed
from tools.benchmarks.timing import Race, race

ROWS = 2_000
MODELS = {"plain": nbkit.NaiveBayes, "weighted": nbkit.WeightedNaiveBayes}
# It does less than ours: it gives no reasons, rewrites the cells, and lets formulas through.
PEER = """
import pickle
import pandas as pd

model, rows = pickle.loads((folder / "peer.pickle").read_bytes()), pd.read_csv(folder / "new.csv")
chances = model.predict_proba(rows)
rows = rows.assign(prediction=model.classes_[chances.argmax(1)], probability=chances.max(1))
if output.suffix == ".csv":
    rows.to_csv(output, index=False)
else:
    rows.to_excel(output, index=False, engine="xlsxwriter")
"""


def run() -> Iterator[Race]:
    for name, (X, y, peer) in {"rows × 20": _table(), "SMS": _messages()}.items():
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "peer.pickle").write_bytes(pickle.dumps(peer.fit(X[:ROWS], y[:ROWS])))
            for kind, model in MODELS.items():
                model().fit(X[:ROWS], y[:ROWS]).save(folder / f"{kind}.json")
            for rows in (ROWS, 10 * ROWS):
                X[-rows:].to_csv(folder / "new.csv", index=False)
                yield from _races(f"{rows:,} {name}", folder)


def _races(name: str, folder: Path) -> Iterator[Race]:
    for kind, suffix in product(MODELS, ("csv", "xlsx")):
        output = folder / f"out.{suffix}"
        ours = partial(_in_python, folder / f"{kind}.json", output)
        peer = partial(exec, PEER, {"folder": folder, "output": output})
        yield race(f"{name}, {kind}, to {suffix}", ours, peer, rounds=2)
    places = "from pathlib import Path; folder, output = Path(), Path('out.csv')"
    command = ["-m", "nbkit", "predict", "weighted.json", "new.csv", "--output", "out.csv"]
    ours, peer = (
        partial(_in_a_process, folder, *each) for each in (command, ["-c", places + PEER])
    )
    yield race(f"{name}, weighted, to csv, as a command", ours, peer, rounds=2)


def _in_python(model: Path, output: Path) -> None:
    output.unlink(missing_ok=True)
    nbkit.predict_file(model, model.with_name("new.csv"), output)


def _in_a_process(folder: Path, *arguments: str) -> None:
    (folder / "out.csv").unlink(missing_ok=True)
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)


def _table() -> tuple[pd.DataFrame, pd.Series, Pipeline]:
    """Ten categories and ten measurements. scikit-learn has no naive Bayes for both together."""
    X = mixed(11 * ROWS)
    score = X["size 0"] + X["size 1"] + 10 * (X["town 0"] == "Rome")
    y = pd.Series(np.where(score + np.random.default_rng(1).normal(0, 10, len(X)) > 100, "a", "b"))
    columns = make_column_transformer(
        (OneHotEncoder(), X.columns[:10]), (StandardScaler(), X.columns[10:])
    )
    return X, y, make_pipeline(columns, LogisticRegression())


def _messages() -> tuple[pd.DataFrame, pd.Series, Pipeline]:
    """The SMS messages, each with a number of its own so that none is a copy."""
    table = nbkit.load("sms").sample(11 * ROWS, replace=True, random_state=0, ignore_index=True)
    X = pd.DataFrame({"text": table["text"] + " " + table.index.astype("str")})
    columns = make_column_transformer((CountVectorizer(), "text"))
    return X, table["label"], make_pipeline(columns, MultinomialNB())
