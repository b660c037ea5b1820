"""Make a model card: choose the columns, deal the folds, cross-validate and fit."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like

from nbkit.bayes.arrays import Positions
from nbkit.bayes.card import findings
from nbkit.bayes.card.card import ModelCard
from nbkit.bayes.card.choices import Choice, choose, guessed, is_text
from nbkit.bayes.card.giveaways import Alone, suspicion
from nbkit.bayes.card.target import find_column, read_classes
from nbkit.bayes.card.twins import find_twins, join_groups, leaders, split_together
from nbkit.bayes.classifier import NaiveBayes
from nbkit.bayes.evaluation import evaluate, labelled_rows
from nbkit.bayes.labels import Labels
from nbkit.bayes.wording import listing

DUPLICATES = ("auto", "together", "split")
Choices = dict[Hashable, Choice]


def model_card(
    table: pd.DataFrame,
    target: Hashable,
    *,
    kinds: Mapping[Hashable, Any] | None = None,
    leave_out: Hashable | Iterable[Hashable] = (),
    keep: Hashable | Iterable[Hashable] = (),
    groups: Hashable = None,
    duplicates: str = "auto",
    folds: int = 5,
    seed: int = 0,
    alpha: float = 1,
    priors: Any = None,
    progress: Callable[[str], object] = lambda step: None,
) -> ModelCard:
    """Fit naive Bayes to predict `target` from the other columns, and say how good it is.

    Identifiers, dates, constants and columns that give the target away are left out. To overrule:

    - `kinds`: a kind for some columns, such as `{"rooms": "gaussian"}`.
    - `leave_out`, `keep`: columns to leave out, and columns to use whatever the checks say.
    - `groups`: a column, such as a patient's number, whose rows must stay in one fold.
    - `duplicates`: "together" or "split", to keep identical rows in one fold or not.

    >>> import nbkit
    >>> model_card(nbkit.load("votes"), "party").beats_guessing
    True
    """
    _check(table, duplicates, folds)
    target, notes = find_column(table, target), tuple(table.attrs.get("notes", ()))
    rows = table.reset_index(drop=True)
    rows.attrs = {}  # pandas would copy the notes at every step.
    y = read_classes(rows[target])
    rows = rows.drop(columns=[target]) if len(y) == len(rows) else rows.loc[y.index]
    _, labels = labelled_rows(y.index, y)

    progress("Choosing the columns")
    asked = _overrides(table, target, kinds or {}, leave_out, keep, groups)
    choices = {name: asked.get(name) or choose(rows[name]) for name in rows if name != target}
    clues = _kinds(choices)
    has_text = any(is_text(rows[name], kind) for name, kind in clues.items())
    twins = find_twins(rows[list(clues)], labels.codes, has_text)
    together = duplicates == "together" or (duplicates == "auto" and not twins.are_natural)
    first = twins.first if together else np.arange(len(rows))
    if groups is not None:
        first = join_groups(first, rows[find_column(table, groups)])
    folds = _possible_folds(folds, labels[leaders(first)], target)

    progress("Looking for columns that give the target away")
    distinct = np.arange(len(rows)) if twins.are_natural else leaders(twins.first)
    suspects = _suspects(rows, labels, distinct, clues)
    choices = _without_giveaways(choices, suspects, asked)

    used = _kinds(choices)
    model, X = NaiveBayes(used, alpha, priors), rows[list(used)].set_axis(table.index[y.index])
    y = y.set_axis(X.index)
    splits = split_together(first, labels.codes, folds, seed)
    result = evaluate(model, X, y, splits, progress=progress)

    progress("Fitting the model to every row")
    found = [
        *(findings.about_giveaways(suspects, list(used))),
        *(() if used.keys() & suspects else findings.about_perfection(result)),
        *findings.about_twins(twins, together),
        *findings.about_rows(len(table) - len(rows), len(distinct)),
        *findings.about_classes(result),
    ]
    return ModelCard(
        target,
        MappingProxyType(choices),
        model.fit(X, y),
        result,
        findings.beats_guessing(result, first),
        tuple(sorted(found, key=lambda finding: not finding.is_alarm)),
        notes,
    )


def _check(table: Any, duplicates: str, folds: int) -> None:
    if not isinstance(table, pd.DataFrame):
        raise TypeError(
            f"model_card takes a DataFrame, not {type(table).__name__}. "
            "To get one from a file, use nbkit.read_table."
        )
    if not table.columns.is_unique:
        twice = listing(table.columns[table.columns.duplicated()].unique())
        raise ValueError(f"More than one column is named {twice}. Rename or drop one.")
    if duplicates not in DUPLICATES:
        raise ValueError(f"duplicates is one of {listing(DUPLICATES)}, not {duplicates!r}.")
    if not isinstance(folds, int | np.integer) or folds < 2:
        raise ValueError(f"folds must be a whole number, 2 or more, and not {folds!r}.")


def _overrides(
    table: pd.DataFrame, target: Hashable, kinds: Any, leave_out: Any, keep: Any, groups: Hashable
) -> Choices:
    """Turn the user's wishes into choices."""

    def named(names: Any) -> list[Hashable]:
        return [find_column(table, name) for name in (names if is_list_like(names) else [names])]

    if not isinstance(kinds, Mapping):
        raise ValueError('kinds is a dict by column, such as {"rooms": "gaussian"}.')
    wanted = dict.fromkeys(named(keep), "auto") | dict(
        zip(named(kinds), kinds.values(), strict=True)
    )
    asked = dict.fromkeys(named(leave_out), Choice(None, "You left it out."))
    if both := [name for name in wanted if name in asked]:
        raise ValueError(f"You asked both to use {listing(both)} and to leave it out. Choose one.")
    if groups is not None:
        asked[find_column(table, groups)] = Choice(None, "Rows that share it stay in one fold.")
    for name, kind in wanted.items():
        guess = guessed(table[name]) if kind == "auto" else Choice(kind, "You chose this kind.")
        asked[name] = guess._replace(reason=f"{'You kept it. ' * (kind == 'auto')}{guess.reason}")
    if target in asked:
        raise ValueError(f"{target!r} is the target, so it is not among the clues. Do not name it.")
    return asked


def _kinds(choices: Choices) -> dict[Hashable, Any]:
    """Give the kind of each column in use."""
    if kinds := {name: kind for name, (kind, _) in choices.items() if kind is not None}:
        return kinds
    reasons = [f"{listing([name])}: {why}" for name, (_, why) in choices.items()]
    found = " ".join(reasons[:4]) or "There is only the target."
    raise ValueError(
        f"No column is left to predict from. {found} "
        "Add a column that describes each row, or overrule a choice."
    )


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
    if len(distinct) < len(rows):  # A copy would vouch for its twin.
        rows, labels = rows.iloc[distinct], labels[distinct]
    return {
        name: alone
        for name, kind in kinds.items()
        if (alone := suspicion(rows[name], labels, is_text(rows[name], kind)))
    }


def _without_giveaways(
    choices: Choices, suspects: dict[Hashable, Alone], asked: Choices
) -> Choices:
    """Leave out the giveaways, unless the user wants them or nothing else would be left."""
    changes = {
        name: Choice(None, f"It gives the target away: {alone}.")
        for name, alone in suspects.items()
        if alone.gives_away and name not in asked
    }
    return choices if changes.keys() == _kinds(choices).keys() else choices | changes
