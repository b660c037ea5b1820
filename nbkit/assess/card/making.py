"""Make a model card: choose the columns, deal the folds, cross-validate and fit."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from nbkit.advice import Advice, Argument
from nbkit.assess.card import findings, luck
from nbkit.assess.card.card import ModelCard
from nbkit.assess.card.clues import (
    Usages,
    choose_all,
    columns_with,
    giveaways,
    kinds_in_use,
    one_sided,
    wishes,
    without,
)
from nbkit.assess.card.contest import PLAIN, WEIGHTED, hold_contest
from nbkit.assess.card.fitting import Rows
from nbkit.assess.card.giveaways import Alone, suspicions
from nbkit.assess.card.screening import DATES, FIGURES, GROUPS, is_detailed, is_text, spoiler
from nbkit.assess.card.target import find_column, read_classes
from nbkit.assess.card.twins import Twins, deal_folds, find_twins, join_groups, leaders
from nbkit.assess.validation import labelled_rows
from nbkit.bayes.arrays import Positions
from nbkit.bayes.classifier import NaiveBayes
from nbkit.bayes.inputs.labels import Labels
from nbkit.bayes.inputs.storage import without_views
from nbkit.bayes.weighted.classifier import WeightedNaiveBayes
from nbkit.wording import ShowProgress, listing

MODELS = ("auto", PLAIN, WEIGHTED)
DUPLICATES = ("auto", "together", "split")
MANY_GROUPS = 50  # With this many, one row of each is enough to try a column on.


def model_card(
    table: pd.DataFrame,
    target: Hashable,
    *,
    model: str = "auto",
    kinds: Mapping[Hashable, Any] | None = None,
    leave_out: Hashable | Iterable[Hashable] = (),
    keep: Hashable | Iterable[Hashable] = (),
    groups: Hashable = None,
    duplicates: str = "auto",
    folds: int = 5,
    seed: int = 0,
    alpha: float | None = None,
    priors: Any = None,
    progress: ShowProgress = lambda step: None,
) -> ModelCard:
    """Fit naive Bayes to predict `target` from the other columns, and say how good it is.

    Identifiers, dates, constants and columns that give the target away are left out. To overrule:

    - `model`: "plain" or "weighted". Otherwise it is plain, unless weighted is clearly better.
    - `alpha`: the plain model's smoothing. To give it is to ask for that model.
    - `kinds`: a kind for some columns, such as `{"rooms": "gaussian"}`.
    - `leave_out`, `keep`: columns to leave out, and columns to use whatever the checks say.
    - `groups`: a column, such as a patient's number, whose rows must stay in one fold.
    - `duplicates`: "together" or "split", to keep identical rows in one fold or not.

    >>> import nbkit
    >>> model_card(nbkit.load("votes"), "party").beats_guessing
    True
    """
    _check(table, duplicates, folds)
    wanted = _model_wanted(model, alpha)
    target, notes = find_column(table, target), tuple(table.attrs.get("notes", ()))
    rows = without_views(table).reset_index(drop=True)
    rows.attrs = {}  # pandas would copy the notes at every step.
    y = read_classes(rows[target])
    rows = rows if len(y) == len(rows) else rows.loc[y.index]
    _, labels = labelled_rows(len(y), y)

    progress("Choosing the columns")
    asked = wishes(table, kinds or {}, leave_out, keep, groups)
    choices = choose_all(rows, target, asked)
    clues = kinds_in_use(choices)
    twins, together, first = _ties(rows, labels, choices, duplicates)
    _possible_folds(folds, labels[leaders(first)], target)  # Refuse a tiny table before more work.

    progress("Looking for columns that give the target away")
    distinct = np.arange(len(rows)) if twins.are_natural else leaders(twins.first)
    separate = distinct[first[distinct] == distinct]
    suspects = _suspects(
        rows, labels, separate if len(separate) >= MANY_GROUPS else distinct, clues
    )
    choices = without(choices, one_sided(rows, labels, choices) | giveaways(suspects), asked)

    used = kinds_in_use(choices)
    if used != clues:  # Rows that differed only in a giveaway are twins now.
        twins, together, first = _ties(rows, labels, choices, duplicates)
    folds = _possible_folds(folds, labels[leaders(first)], target)
    X = rows[list(used)].set_axis(table.index[y.index])
    X.attrs = {"styles": table.attrs.get("styles", {})}
    if "reading" in table.attrs:
        X.attrs["reading"] = {**table.attrs["reading"], "target": target}
    dealt = deal_folds(first, labels.codes, folds, seed)
    blanks = {
        PLAIN: NaiveBayes(used, 1 if alpha is None else alpha, priors),
        WEIGHTED: WeightedNaiveBayes(used, priors),
    }
    data = Rows(X, labels, first)
    contest, fitted, result = hold_contest(clone(blanks), wanted, data, dealt, seed, progress)

    unread = [name for name in choices if name not in asked and choices[name] != FIGURES]
    found = [
        *findings.about_giveaways(suspects, list(used)),
        *(() if used.keys() & suspects else findings.about_perfection(result)),
        *findings.about_twins(twins, together),
        *findings.about_rows(len(table) - len(rows), len(distinct)),
        *findings.about_classes(result),
        *findings.about_spoilers({name: spoiler(rows[name]) for name in unread}),
        *findings.about_dates(columns_with(choices, DATES)),
    ]
    return ModelCard(
        target,
        choices,
        fitted,
        contest,
        result,
        luck.answers_better(result, first),
        luck.well_ranked(result, first),
        tuple(sorted(found, key=lambda finding: not finding.is_alarm)),
        notes,
    )


def _check(table: Any, duplicates: str, folds: int) -> None:
    if not isinstance(table, pd.DataFrame):
        raise TypeError(
            f"model_card takes a DataFrame, not {type(table).__name__}. "
            "To get one from a file, use nbkit.read_table."
        )
    if table.columns.nlevels > 1:
        raise ValueError("The columns have several levels of names. Give each column one name.")
    if not table.columns.is_unique:
        twice = listing(table.columns[table.columns.duplicated()].unique())
        raise ValueError(f"More than one column is named {twice}. Rename or drop one.")
    if duplicates not in DUPLICATES:
        raise ValueError(f"duplicates is one of {listing(DUPLICATES)}, not {duplicates!r}.")
    if not isinstance(folds, int | np.integer) or folds < 2:
        raise ValueError(f"folds must be a whole number, 2 or more, and not {folds!r}.")


def _model_wanted(model: str, alpha: float | None) -> str:
    if model not in MODELS:
        raise ValueError(f"model is one of {listing(MODELS)}, not {model!r}.")
    if alpha is not None and model == WEIGHTED:
        reason = "The weighted model chooses its own smoothing. Leave out "
        raise ValueError(Advice(reason, Argument("alpha", alpha), ", or ask for the plain model."))
    return model if alpha is None else PLAIN


def _ties(
    rows: pd.DataFrame, labels: Labels, choices: Usages, duplicates: str
) -> tuple[Twins, bool, Positions]:
    """Find the twins, whether they stay together, and the row whose fold each row follows."""
    clues = kinds_in_use(choices)
    has_detail = any(is_detailed(rows[name], kind) for name, kind in clues.items())
    twins = find_twins(rows[list(clues)], labels.codes, has_detail)
    together = duplicates == "together" or (duplicates == "auto" and not twins.are_natural)
    first = twins.first if together else np.arange(len(rows))
    for name in columns_with(choices, GROUPS):
        first = join_groups(first, rows[name])
    return twins, together, first


def _possible_folds(folds: int, separate: Labels, target: Hashable) -> int:
    """Use fewer folds if no class could fill them. Every fold must leave two classes to learn."""
    *_, second, largest = np.sort(separate.sizes())
    if second < 2:
        raise ValueError(
            f"There are too few rows to test a model of {target!r}: two classes each need two "
            "rows that are not copies of each other or in one group. Add more rows."
        )
    return min(folds, int(largest))


def _suspects(
    rows: pd.DataFrame, labels: Labels, distinct: Positions, kinds: dict[Hashable, Any]
) -> dict[Hashable, Alone]:
    if len(distinct) < len(rows):  # A row would vouch for its twin, or for others of its group.
        rows, labels = rows.iloc[distinct], labels[distinct]
    texts = [name for name, kind in kinds.items() if is_text(rows[name], kind)]
    return suspicions(rows[list(kinds)], labels, texts)
