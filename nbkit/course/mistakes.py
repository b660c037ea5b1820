"""The mistakes that the tutor knows by name.

Progress files store these ids, so an id never changes. Each phrase follows "you" or "11 of 30".
"""

MISTAKES = {
    # The form of an answer
    "wrong-form": "gave the answer in a form that could not be checked",
    "percent-as-number": "wrote a percentage where a share of 1 belongs",
    "rounding": "rounded too far or too early",
    "upside-down": "put the fraction upside down",
    "complement": "gave the chance of the opposite",
    "wrong-labels": "built a table with other rows or columns",
    # Functions
    "raises": "wrote a function that raises an error",
    "returns-none": "wrote a function that returns nothing",
    "changes-input": "wrote a function that changes its input",
    "hard-coded": "wrote a function that ignores its input",
    # Counting
    "condition-reversed": "turned the condition round",
    "joint-for-conditional": "gave the joint probability for a conditional one",
    "marginal-for-conditional": "gave a marginal probability for a conditional one",
    "conditional-for-joint": "gave a conditional probability for a joint one",
    "count-for-share": "gave a count for a share",
    "odds-for-probability": "gave the odds for a probability",
    "wrong-class": "answered for another class",
    "count-for-class": "gave a count or a score where a class was asked for",
    "position-for-label": "gave a position where a label was asked for",
    "groups-unweighted": "averaged groups of different sizes as if they were equal",
    "likely-as-certain": "read a likely guess as a certain one",
    "sample-size-ignored": "trusted a share without asking how many rows stood behind it",
    # Bayes' theorem and several clues
    "base-rate-ignored": "ignored the base rate",
    "prior-left-out": "left out the prior",
    "prior-repeated": "used the prior once for each clue",
    "posteriors-multiplied": "multiplied P(class | clue) in place of P(clue | class)",
    "not-normalised": "did not divide the scores by their total",
    "clue-dropped": "left a clue unused",
    "vote-for-product": "let the clues vote",
    "added-for-multiplied": "added probabilities that should be multiplied",
    "smoothed-unasked": "smoothed where the question did not",
    # Smoothing and logs
    "not-smoothed": "did not smooth",
    "added-above-only": "added alpha above the line only",
    "wrong-number-below": "added the wrong number below the line",
    "logs-multiplied": "multiplied logs in place of adding them",
    "wrong-log-base": "took logs in the wrong base",
    "logs-as-scores": "divided log scores without undoing the logs",
    # Text and the variants
    "messages-for-words": "counted messages in place of words",
    "absent-words-ignored": "ignored absent words under Bernoulli",
    "variance-for-sd": "mixed up the variance and the standard deviation",
    "spread-ignored": "compared means and ignored the spread",
    "density-as-probability": "read a density as a probability",
    # Evaluation
    "precision-for-recall": "mixed up precision and recall",
    "accuracy-misread": "read accuracy as if it measured the rare class",
    "dependence-ignored": "expected naive Bayes to notice that clues repeat each other",
    "scored-on-training": "scored a model on its training rows",
}
