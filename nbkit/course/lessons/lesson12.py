"""Lesson 12: a strong baseline."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from nbkit.course.exercise import core, stretch
from nbkit.course.lessons.quiz12 import QUIZ as QUIZ
from nbkit.course.tasks import Function, Mistake, Number, Task
from nbkit.data.datasets import load


@core("sklearn-pipeline", "A filter in two lines")
def sklearn_pipeline() -> Task:
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.naive_bayes import BernoulliNB, MultinomialNB
    from sklearn.pipeline import make_pipeline

    def posterior(
        pick: Any, counter: Any = CountVectorizer, model: Any = MultinomialNB
    ) -> Callable[..., Any]:
        def spam_probability(texts: list[str], labels: list[str], message: str) -> Any:
            fitted = make_pipeline(counter(), model()).fit(texts, labels)
            return fitted.predict_proba([message])[pick]

        return spam_probability

    def fitted(texts: list[str], labels: list[str]) -> Any:
        return make_pipeline(CountVectorizer(), MultinomialNB()).fit(texts, labels)

    def bare_string(texts: list[str], labels: list[str], message: str) -> Any:
        return fitted(texts, labels).predict_proba(message)

    three = ["win cash now", "lunch now", "lunch soon"], ["spam", "ham", "ham"]
    four = ["see you", "free cash", "free prize", "cash cash prize"], ["ham", *["spam"] * 3]
    train = load("sms").drop_duplicates("text").sample(frac=1, random_state=0)[1400:]
    from_lesson = fitted(train["text"].tolist(), train["label"].tolist())
    spam = (0, 1)
    return Function(
        right=posterior(spam),
        cases=[(*three, "win cash"), (*three, "lunch lunch today"), (*four, "see free cash")],
        mistakes=[
            Mistake(
                "wrong-class",
                posterior((0, 0)),
                "Yours gives P(ham | message). The columns follow `classes_`, which is sorted.",
            ),
            *(
                Mistake("wrong-form", posterior(pick), "Yours gives both classes. Pick out spam.")
                for pick in (0, slice(None))
            ),
            Mistake(
                "hard-coded",
                lambda texts, labels, text: from_lesson.predict_proba([text])[spam],
                "Yours has learned from the lesson's messages. Fit on `texts` and `labels`.",
            ),
            Mistake(
                "rounding",
                lambda *case: posterior(spam)(*case).round(2),
                "The method is right. Return the probability as it is, and round only to show it.",
            ),
            Mistake(
                "position-for-label",
                posterior(1),
                "The first index picks a row, and one message makes only row 0. "
                "The class is the second index.",
            ),
            Mistake(
                "raises",
                bare_string,
                "Yours raises a ValueError. The usual cause is a bare string: `predict_proba` "
                "wants a list of messages, even for one.",
            ),
            *(
                Mistake(
                    "likely-as-certain",
                    lambda texts, labels, text, at=at: fitted(texts, labels).predict([text])[at],
                    "Yours gives the guess. `predict_proba` gives the probabilities behind it.",
                )
                for at in (0, slice(None))
            ),
            Mistake(
                "defaults-assumed",
                posterior(spam, counter=TfidfVectorizer),
                "Yours rescales the counts with tf-idf. Use the plain `CountVectorizer`.",
            ),
            Mistake(
                "defaults-assumed",
                posterior(spam, model=BernoulliNB),
                "Yours is the Bernoulli model, where absent words count. Use `MultinomialNB`.",
            ),
        ],
        hints=[
            "Make the pipeline inside the function, and call `.fit(texts, labels)` on it.",
            "`predict_proba([message])` has one row and two columns. Which column is spam?",
        ],
        nudge="Fit a new pipeline on `texts` and `labels`, then pick one cell of `predict_proba`.",
        insight="Tokenise, count, smooth, score and normalise: all of lesson 06 is in there.",
    )


@core("phantom-shops", "Shops that do not exist")
def phantom_shops() -> Task:
    returned, orders, from_shop, largest_code = 3, 10, 4, 202
    levels = largest_code + 1
    return Number(
        right=(returned + 1) / (returned + levels),
        mistakes=[
            Mistake(
                "defaults-assumed",
                (returned + 1) / (returned + 2),
                "That is our answer, with two shops. How many does scikit-learn think there are?",
            ),
            Mistake(
                "wrong-number-below",
                (returned + 1) / (returned + largest_code),
                f"You added {largest_code} below the line. The codes start at 0: count them again.",
            ),
            *(
                Mistake(
                    "wrong-number-below",
                    (returned + 1) / (returned + counted),
                    f"You added {counted} below the line. The categories run from 0 to the "
                    "largest code in the whole column.",
                )
                for counted in (101, 102)
            ),
            Mistake(
                "not-smoothed",
                returned / (returned + levels),
                "The bottom is right. Shop 101 gets its imagined order above the line too.",
            ),
            Mistake("not-smoothed", 1, f"That is {returned}/{returned}, with no smoothing."),
            Mistake(
                "joint-for-conditional",
                (returned + 1) / (orders + levels),
                f"You started from all {orders} orders. Only the returned ones go below the line.",
            ),
            Mistake(
                "condition-reversed",
                (returned + 1) / (from_shop + levels),
                f"You started from the {from_shop} orders of shop 101. Start from the returned.",
            ),
            Mistake(
                "wrong-number-below",
                (returned + 1) / levels,
                f"You have only the imagined orders below the line. Add the {returned} real ones.",
            ),
        ],
        hints=[
            "The formula is (count + alpha) / (rows in the class + alpha × categories).",
            f"Only the number of categories changes. How many are 0, 1, 2, …, {largest_code}?",
        ],
        nudge="Keep the formula, and change the number of categories.",
        insight="Nearly all of the probability has gone to shops that do not exist.",
    )


@core("sparse-share", "How empty is it?")
def sparse_share() -> Task:
    from sklearn.feature_extraction.text import CountVectorizer

    from nbkit.bayes.tokens import tokenize

    counter = CountVectorizer(tokenizer=tokenize, token_pattern=None, ngram_range=(1, 2))
    wide = counter.fit_transform(load("sms")["text"].drop_duplicates())
    rows, columns = wide.shape
    return Number(
        right=wide.nnz / (rows * columns),
        mistakes=[
            Mistake(
                "percent-as-number",
                100 * wide.nnz / (rows * columns),
                "That is the percentage. Give a share of 1, or write it in quotes with a % sign.",
            ),
            Mistake("count-for-share", wide.nnz, "That is the number of cells. Out of how many?"),
            Mistake(
                "count-for-share",
                wide.nnz / rows,
                "That is the number of filled cells in an average row. A row has "
                f"{columns:,} cells.",
            ),
            Mistake(
                "count-for-share",
                wide.nnz / columns,
                "That is the number of filled cells in an average column. A column has "
                f"{rows:,} cells.",
            ),
            Mistake(
                "defaults-assumed",
                1,
                "The `.size` of a sparse matrix counts only the stored cells. Use `.shape`.",
            ),
            Mistake(
                "count-for-share",
                wide.sum() / (rows * columns),
                "You added up the counts, so a cell that holds 2 went in twice. Count the cells.",
            ),
            Mistake(
                "count-for-share",
                wide.nnz / rows * columns,
                "You divided by the rows, then multiplied by the columns. Put brackets round "
                "what goes below the line.",
            ),
        ],
        hints=[
            "`wide.shape` gives the number of rows and the number of columns.",
            "A table has rows × columns cells. Divide `wide.nnz` by that.",
        ],
        nudge="Divide the cells that are not zero by all the cells.",
        insight=f"About one cell in {round(rows * columns / wide.nnz, -2):,.0f} is filled. "
        "A model that skips the zeros hardly notices the width.",
    )


@core("head-to-head", "Head to head")
def head_to_head() -> Task:
    def right(truth: pd.Series, first: pd.Series, second: pd.Series) -> tuple[int, int]:
        a, b = first == truth, second == truth
        return (a & ~b).sum(), (b & ~a).sum()

    def from_hits(count: Callable[[pd.Series, pd.Series], Any]) -> Callable[..., Any]:
        return lambda truth, first, second: count(first == truth, second == truth)

    def case(*columns: str) -> tuple[pd.Series, ...]:
        return tuple(pd.Series(column.split()) for column in columns)

    return Function(
        right=right,
        cases=[
            case("ham ham spam", "ham ham spam", "ham spam ham"),
            case("ham ham spam ham", "spam ham ham spam", "ham ham ham spam"),
            case("ham spam ham ham spam", "ham ham spam ham ham", "ham spam ham spam spam"),
        ],
        convert=lambda counts: tuple(map(int, counts)),
        mistakes=[
            Mistake(
                "clue-dropped",
                from_hits(lambda a, b: (a.sum(), b.sum())),
                "Yours counts every row that a model gets right. Leave out those that both do.",
            ),
            Mistake(
                "clue-dropped",
                from_hits(lambda a, b: ((~a).sum(), (~b).sum())),
                "Yours counts each model's errors. Count where it is right and the other wrong.",
            ),
            Mistake(
                "wrong-form",
                lambda truth, first, second: right(truth, second, first),
                "The two counts are the wrong way round. The wins of `first` come first.",
            ),
            Mistake(
                "count-for-share",
                from_hits(lambda a, b: ((a & ~b).mean(), (b & ~a).mean())),
                "Yours gives shares. Luck depends on how many rows there are, so give counts.",
            ),
            Mistake(
                "wrong-form",
                from_hits(lambda a, b: (a & ~b, b & ~a)),
                "Yours marks the right rows. Now count them, with `.sum()`.",
            ),
            Mistake(
                "wrong-form",
                from_hits(lambda a, b: (len(a), len(b))),
                "`len` counts every row, True or False. `.sum()` counts the True ones.",
            ),
            Mistake(
                "wrong-form",
                from_hits(lambda a, b: (a != b).sum()),
                "Yours counts the rows where they disagree. Split them by who is right.",
            ),
        ],
        hints=[
            "`first == truth` marks the rows that the first model gets right.",
            "Join that with `second != truth`, using `&`, and take `.sum()`. Then swap the two.",
        ],
        nudge="Mark where one model is right and the other wrong. Use `&`, not `and`.",
        insight="Two models that sit the same test are best compared row by row.",
    )


@core("neuron-weights", "From counts to weights")
def neuron_weights() -> Task:
    def right(log_priors: Any, log_likelihoods: Any) -> tuple[Any, float]:
        return log_likelihoods[1] - log_likelihoods[0], log_priors[1] - log_priors[0]

    def joined(join: Callable[[Any, Any], Any]) -> Callable[..., Any]:
        return lambda priors, words: (join(words[1], words[0]), join(priors[1], priors[0]))

    def case(spam_prior: float, ham: list[float], spam: list[float]) -> tuple[Any, Any]:
        return np.log([1 - spam_prior, spam_prior]).round(1), np.log([ham, spam]).round(1)

    return Function(
        right=right,
        cases=[
            case(0.25, [0.8, 0.2], [0.4, 0.6]),
            case(0.6, [0.5, 0.3, 0.2], [0.1, 0.2, 0.7]),
            case(0.1, [0.1, 0.6, 0.3], [0.5, 0.4, 0.1]),
        ],
        convert=lambda pair: (np.asarray(pair[0], dtype=float), float(pair[1])),
        mistakes=[
            Mistake(
                "wrong-class",
                joined(lambda spam, ham: ham - spam),
                "Every sign is turned round, so a positive sum means ham. Spam is row 1.",
            ),
            Mistake(
                "logs-as-scores",
                joined(lambda spam, ham: spam / ham),
                "You divided one log by the other. The log of a ratio is a difference of logs.",
            ),
            Mistake(
                "logs-as-scores",
                joined(lambda spam, ham: np.log(spam) - np.log(ham)),
                "These are logs already. A second log, of a negative number, gives nan.",
            ),
            Mistake(
                "logs-as-scores",
                joined(lambda spam, ham: np.exp(spam - ham)),
                "Yours gives ratios, which multiply. A neuron adds, so stay in logs.",
            ),
            Mistake(
                "wrong-class",
                joined(lambda spam, ham: spam),
                "Yours gives spam's own logs. A weight compares spam with ham.",
            ),
            Mistake(
                "prior-left-out",
                lambda priors, words: (right(priors, words)[0], priors[1]),
                "The weights are right. The bias needs ham's prior as well as spam's.",
            ),
            Mistake(
                "prior-left-out",
                lambda priors, words: right(priors, words)[0],
                "Those are the weights. Return the bias too: `return weights, bias`.",
            ),
            Mistake(
                "wrong-axis",
                lambda priors, words: right(priors, words.T),
                "You subtracted one word's column from another's. The classes are the rows.",
            ),
            Mistake(
                "wrong-form",
                lambda priors, words: right(priors, words)[::-1],
                "Both parts are right. Return the weights first and the bias second.",
            ),
        ],
        hints=[
            "`log_likelihoods[1]` holds ln P(word | spam) for every word at once.",
            "Take ham's row from spam's for the weights. Do the same with `log_priors`.",
        ],
        nudge="Each part is spam's log less ham's log. Return `weights, bias`.",
        insight="No search was needed: each weight comes straight from the counts.",
    )


@stretch("one-neuron", "Fire the neuron")
def one_neuron() -> Task:
    def sigmoid(z: Any) -> Any:
        return 1 / (1 + np.exp(-z))

    def right(x: Any, weights: Any, bias: float) -> float:
        return sigmoid(x @ weights + bias)

    return Function(
        right=right,
        cases=[
            (np.array([2, 1]), np.array([1.5, -1.0]), -0.5),
            (np.array([0, 1, 1]), np.array([2.0, -1.5, 0.5]), -1.0),
            (np.array([3, 0, 1]), np.array([0.5, 2.0, -2.0]), 1.0),
        ],
        convert=lambda output: float(np.ravel(output)[0]),
        mistakes=[
            Mistake(
                "logs-as-scores",
                lambda x, w, b: x @ w + b,
                "That is the sum z, which can be any number. Pass it through the sigmoid.",
            ),
            Mistake(
                "not-normalised",
                lambda x, w, b: np.exp(x @ w + b),
                "That is e to the z: the odds of spam. Turn the odds into a probability.",
            ),
            Mistake(
                "complement",
                lambda x, w, b: 1 - right(x, w, b),
                "Yours gives P(ham | message). Look at the sign of z in the sigmoid.",
            ),
            Mistake(
                "prior-left-out",
                lambda x, w, b: right(x, w, 0),
                "You left out the bias, which is where the prior lives.",
            ),
            Mistake(
                "prior-repeated",
                lambda x, w, b: right(x, w, b * len(x)),
                "You added the bias once for each word. Sum first, then add it once.",
            ),
            Mistake(
                "complement",
                lambda x, w, b: right(x, w, -b),
                "The bias has the wrong sign. The minus applies to all of z: use brackets.",
            ),
            Mistake(
                "wrong-form",
                lambda x, w, b: sigmoid(x * w + b),
                "Yours gives a number for each word. Add up the products before the sigmoid.",
            ),
            Mistake(
                "clue-dropped",
                lambda x, w, b: sigmoid(w.sum() + b),
                "You added every weight once. Multiply each by its word's count in `x`.",
            ),
            Mistake(
                "not-normalised",
                lambda x, w, b: 1 + np.exp(-(x @ w + b)),
                "Python read `1 / 1 + ...`. Put brackets round all that is below the line.",
            ),
        ],
        hints=[
            "`(x * weights).sum()` multiplies each count by its weight, and adds them up.",
            "Add the bias to get z. Then write the sigmoid, with brackets below the line.",
        ],
        nudge="Find z, the bias plus the sum of count × weight. Return its sigmoid.",
        insight="That is all that a fitted two-class multinomial model does with a message.",
    )
