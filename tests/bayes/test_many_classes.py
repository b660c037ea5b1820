"""With many classes the rows are scored a block at a time, and nothing shows it."""

import numpy as np
import pandas as pd
import pytest

from nbkit import NaiveBayes
from nbkit.bayes import model as scoring

ROWS = np.arange(120)
X = pd.DataFrame(
    {"size": np.sqrt(ROWS), "town": [f"t{i % 9}" for i in ROWS], "text": [f"a w{i}" for i in ROWS]},
    index=ROWS + 500,
)
Y = ROWS % 40


@pytest.mark.parametrize(
    "method", ["predict", "predict_proba", "predict_log_proba", "predict_joint_log_proba"]
)
def test_blocks_give_the_same_results(method, monkeypatch):
    predict = getattr(NaiveBayes().fit(X, Y), method)
    whole = predict(X)
    monkeypatch.setattr(scoring, "MOST_SCORES", 1)
    np.testing.assert_allclose(predict(X), whole)


@pytest.mark.filterwarnings("error")
def test_warnings_and_errors_speak_of_the_whole_table(monkeypatch):
    monkeypatch.setattr(scoring, "MOST_SCORES", 1)
    model = NaiveBayes().fit(X, Y)
    model.predict(X.assign(town=X["town"].where(ROWS == 60, "elsewhere")))
    with pytest.warns(scoring.UnknownColumnWarning, match="'town'") as caught:
        model.predict(X.assign(town="elsewhere"))
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(ValueError, match="in row 619"):
        model.predict(X.assign(size=X["size"].where(ROWS < 119, np.inf)))
