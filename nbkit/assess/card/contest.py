"""The plain model against the weighted one. No fold has a say in the choice that it scores."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

import numpy as np

from nbkit.assess.card.fitting import Rows, add_up_each, fit_each
from nbkit.assess.card.luck import standard_errors
from nbkit.assess.card.twins import deal_folds, first_alike, leaders
from nbkit.assess.evaluation import Evaluation, HeldOut
from nbkit.bayes.arrays import Positions
from nbkit.bayes.model import Model
from nbkit.wording import ShowProgress

PLAIN, WEIGHTED = "plain", "weighted"
CLEAR_LEAD = 2.5  # In standard errors. A lead gets several looks, so the usual 2 is too little.
WORTHWHILE = 0.02  # As a share of the plain model's log loss.
FEWEST_ROWS = 30  # Fewer may hold none of the rare errors that cost the most.
PARTS, PART_ROWS = 3, 3_000  # A choice is made on three parts, which are a sample of a large table.


class Contest(NamedTuple):
    """Each model's held-out results, and the model that each fold was given."""

    evaluations: Mapping[str, Evaluation]
    picks: tuple[str, ...]
    reason: str = ""  # Why there was no choice to make, if there was none.

    @property
    def winner(self) -> str:
        """The model that most folds were given. A tie goes to the plain one."""
        return max((PLAIN, WEIGHTED), key=self.picks.count)

    @property
    def is_split(self) -> bool:
        """Whether the folds were given different models."""
        return len(set(self.picks)) > 1


def hold_contest(
    blanks: Mapping[str, Model],
    wanted: str,
    data: Rows,
    folds: Sequence[Positions],
    seed: int,
    say: ShowProgress,
) -> tuple[Contest, Model, Evaluation]:
    """Give the contest, its winner fitted to every row, and each fold's results with its pick."""
    plain = add_up_each(blanks[PLAIN], data, folds)
    weighted = fit_each(blanks[WEIGHTED], data, folds)
    reason = f"You asked for the {wanted} model." if wanted in blanks else ""
    held_out = {PLAIN: _test(PLAIN, plain, data, folds, say)}
    [whole] = plain  # Adding up every fold now frees their counts.
    try:
        if wanted != PLAIN:
            held_out[WEIGHTED] = _test(WEIGHTED, weighted, data, folds, say)
    except ValueError as refusal:  # A kind that you chose may not suit every fold by itself.
        if wanted == WEIGHTED:
            raise
        wanted, reason = PLAIN, f"Only the plain model could be tested. {refusal}"
    say("Choosing the model")
    picks = tuple(wanted if reason else pick(blanks, data, data.without(f), seed) for f in folds)
    contest = Contest({name: data.gather(each) for name, each in held_out.items()}, picks, reason)
    result = contest.evaluations[contest.winner]
    if contest.is_split:
        result = data.gather([held_out[name][k] for k, name in enumerate(picks)])
    say("Fitting every row")
    return contest, whole if contest.winner == PLAIN else next(weighted), result


def pick(blanks: Mapping[str, Model], data: Rows, rows: Positions, seed: int) -> str:
    """Choose a model from these rows alone: hold out a part at a time, until a lead is clear."""
    # The priors are the user's wish, and no merit of either model.
    rivals = [copy(blanks[name]).set_params(priors=None) for name in (PLAIN, WEIGHTED)]
    parts = _parts(data, rows, seed)
    tried: list[list[HeldOut]] = []
    for k, part in enumerate(parts):
        known, unseen = data.take(np.concatenate(parts[:k] + parts[k + 1 :])), data.take(part)
        with suppress(ValueError):  # Parts that are too small to learn from settle nothing.
            tried.append([data.test(data.fit(rival, known), unseen) for rival in rivals])
        if tried:
            plain, weighted = map(data.gather, zip(*tried, strict=True))
            scored = np.sort(np.concatenate([each.rows for each, _ in tried]))
            if is_clearly_better(weighted, plain, data.first[scored]):
                return WEIGHTED
    return PLAIN


def is_clearly_better(rival: Evaluation, holder: Evaluation, first: Positions) -> bool:
    """Ask for a clearly lower log loss, and for an accuracy that is not clearly lower."""
    saved = holder.losses.to_numpy() - rival.losses.to_numpy()
    spoilt = holder.is_right.to_numpy(float) - rival.is_right.to_numpy(float)
    return (
        len(np.unique(first)) >= FEWEST_ROWS
        and saved.mean() > WORTHWHILE * holder.log_loss
        and standard_errors(saved, first) > CLEAR_LEAD > standard_errors(spoilt, first)
    )


def _test(
    name: str, models: Iterator[Model], data: Rows, folds: Sequence[Positions], say: ShowProgress
) -> list[HeldOut]:
    """Test one model on each fold, and leave the last, which learns from every row."""
    held_out = []
    for number, rows in enumerate(folds, 1):
        say(f"Testing fold {number} of {len(folds)} with the {name} model")
        held_out.append(data.test(next(models), data.take(rows)))
    return held_out


def _parts(data: Rows, rows: Positions, seed: int) -> list[Positions]:
    """Deal these rows anew, with twins and groups together. Too few rows give no parts."""
    first, classes = first_alike([data.first[rows]], len(rows)), data.labels.codes[rows]
    most = np.bincount(classes[leaders(first)]).max()
    if most < PARTS:
        return []
    dealt = deal_folds(first, classes, np.clip(len(rows) // PART_ROWS, PARTS, most), seed)
    return [rows[part] for part in dealt[:PARTS]]
