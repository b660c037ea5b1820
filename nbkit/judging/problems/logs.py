"""From natural-log scores back to a probability."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from nbkit.bayes.frequencies import decimal
from nbkit.judging.problems.problem import Problem
from nbkit.judging.steps import class_name, posterior
from nbkit.judging.tasks import Slip


def logs(log_scores: Mapping[Any, float], wanted: Any) -> Problem:
    """Ask for the posterior of the class `wanted`, from each class's natural-log score.

    >>> round(logs({"spam": -4.10, "ham": -6.88}, "spam").right, 4)
    0.9416
    """
    if max(log_scores.values()) >= 0:
        raise ValueError("A product of probabilities has a log below 0. Give such log scores.")
    method = partial(from_logs, log_scores=log_scores, wanted=wanted)
    right, name, best = method(Slip()), class_name(wanted), max(log_scores.values())
    own, total = log_scores[wanted], sum(log_scores.values())
    gaps = {label: score - best for label, score in log_scores.items()}
    undone = ", ".join(f"exp({gap:g}) = {math.exp(gap):.4g} for {c}" for c, gap in gaps.items())
    return Problem(
        method=method,
        wording={
            "logs-as-scores": f"You divided with the logs as they stand, but {own:g} is the log "
            "of a score, not a score. Undo each log with `exp` first.",
            "logs-as-scores: the wrong numerator": "You divided with the logs as they stand, and "
            f"your numerator is not that of {name}. Undo each log with `exp` first. Then divide "
            f"the score of {name} by the total.",
            "logs-as-scores: exp of the share": f"You divided {own:g} by {total:g}, and took "
            "`exp` afterwards. Undo each log first, then add and divide.",
            "logs-as-scores: exp of the total": f"You took `exp({total:g})` as the total. Adding "
            "logs multiplies the scores. Undo each log first, then add.",
            "logs-as-scores: the gap": f"{2 * own - total:g} is the gap between the log scores, "
            "so it is still a log. Undo the logs with `exp`, and divide by the total.",
            "logs-as-scores: in the total": f"You divided by {total:g}, the total of the logs. "
            "Undo each log with `exp` before you add.",
            "wrong-log-base": "You undid the logs with powers of {}. A natural log is undone by "
            "`exp`.",
            "not-normalised": f"You have the score of {name}. A log score is not the log of the "
            "posterior. Divide by the total of the scores.",
            "wrong-class": f"That is the posterior of {{}}. The question asks for {name}.",
            "sign-dropped": "Your signs are turned round, so the lowest log score wins. Keep the "
            "minus signs.",
            "underflow": "The scores underflowed to 0. Shift the log scores before you undo the "
            "logs, and then divide by the total.",
        },
        hints=[
            "After `import numpy as np`, `np.exp` turns each log score back into a score.",
            f"Take `exp` of every log score, then divide the result for {name} by the total. If "
            f"the results are too small to hold, first add {-best:g} to every log score.",
        ],
        nudge=f"Undo each log with `exp`. Then divide the score of {name} by the total.",
        insight=f"Of the total of the scores, {name} holds {decimal(right)}. That depends only on "
        "how far apart the log scores are.",
        working=f"Add {-best:g} to every log score, which makes the largest 0 and changes no "
        f"share. Undo the logs: {undone}. The total is {sum(map(math.exp, gaps.values())):.4g}, "
        f"and the share of {name} in it is {decimal(right)}.",
    )


def from_logs(slip: Slip, log_scores: Mapping[Any, float], wanted: Any) -> float:
    """Shift the log scores so that the best is 0, undo the logs, and take one class's share."""
    own, total, best = log_scores[wanted], sum(log_scores.values()), max(log_scores.values())
    rest = total - own
    if slip("logs-as-scores: exp of the total"):
        return math.exp(-rest)
    logs_kept = {
        "logs-as-scores: a share": own / total,
        "logs-as-scores: the wrong numerator": rest / total,
        "logs-as-scores: a ratio": own / rest,
        "logs-as-scores: the other ratio": rest / own,
        "logs-as-scores: exp of the share": math.exp(own / total),
        "logs-as-scores: the gap": own - rest,
        "logs-as-scores: in the total": math.exp(own) / total,
    }
    if (answer := slip.pick(None, logs_kept)) is not None:
        return answer
    base = slip.pick(math.e, {"wrong-log-base: 10": 10.0, "wrong-log-base: 2": 2.0})
    if slip("underflow: 0/0") and math.exp(best) == 0:
        return math.nan
    if slip("underflow: 0") and math.exp(own) == 0:
        return 0
    if slip("not-normalised: after the shift"):
        return base ** (own - best)
    shift = best if best < -100 else 0  # It changes no share, so only the lowest scores need it.
    scores = {label: base ** (each - shift) for label, each in log_scores.items()}
    share = posterior(slip, scores, wanted)
    if slip("sign-dropped"):
        share = posterior(slip, {label: 1 / score for label, score in scores.items()}, wanted)
    return math.log(share) if slip("log-for-probability") else share
