"""Lesson 05's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "veto",
        "Fifty clues were each seen often in spam, and seldom in ham. One more was seen in ham, "
        "but never in spam. With no smoothing, what is the posterior of spam?",
        Option("Exactly 0", "One likelihood is 0, so the whole product is. Smoothing prevents it."),
        Option(
            "About 50/51",
            "That counts the clues. They multiply, and one of them is 0.",
            "vote-for-product",
        ),
        Option(
            "Just below 1",
            "That would need the zero to be skipped. It is multiplied in like any other factor.",
            "clue-dropped",
        ),
        Option(
            "Its prior",
            "The prior is only the first factor of the score, and the zero wipes it out too.",
            "marginal-for-conditional",
        ),
    ),
    question(
        "below-the-line",
        "There are two classes, and a column has five colours. Of the 20 rows in class A, 3 are "
        "red. With alpha 1, what is P(red | A)?",
        Option("4/25", "Each of the five colours gains 1, so the total gains 5."),
        Option(
            "4/20",
            "Then the shares of the five colours would add up to more than 1.",
            "added-above-only",
        ),
        Option("4/21", "The other four colours gain 1 each as well.", "wrong-number-below"),
        Option(
            "4/22",
            "That adds 1 for each class. It is the colours whose counts grew.",
            "wrong-number-below",
        ),
    ),
    question(
        "large-alpha",
        "You smooth the likelihoods with a huge alpha. What happens to the posterior?",
        Option(
            "It moves towards the prior",
            "Each likelihood becomes nearly the same in every class, so only the prior is left.",
        ),
        Option(
            "It moves towards equal shares",
            "The likelihoods even out, but the prior is not smoothed, and it still counts.",
            "prior-left-out",
        ),
        Option(
            "It moves towards 0 or 1",
            "Made-up counts are the same in every class. They weaken the clues.",
            "smoothing-misread",
        ),
        Option(
            "It stays put, unless a count was 0",
            "Alpha is added to every count, not only to the zeros.",
            "smoothing-misread",
        ),
    ),
    question(
        "add-the-logs",
        "The log of a class's prior is −1. The logs of its two likelihoods are −2 and −4. What is "
        "its log score?",
        Option("−7", "The log of a product is the sum of the logs."),
        Option("−8", "That multiplies the logs. Add them.", "logs-multiplied"),
        Option("−6", "That leaves out the log of the prior.", "prior-left-out"),
        Option("−3", "That stops after one clue. Add the logs of both.", "clue-dropped"),
    ),
    question(
        "read-log-scores",
        "A long email has log scores of −900 for spam and −910 for ham. What does the filter say?",
        Option(
            "It is almost surely spam",
            "Only the gap matters. A gap of 10 makes spam exp(10) times as likely: over 20,000.",
        ),
        Option(
            "It is almost surely ham",
            "−910 is lower than −900, and a lower log means a smaller score.",
            "lowest-score",
        ),
        Option(
            "It is close to a toss-up",
            "The logs look alike, but each step of 1 multiplies a score by about 2.7.",
            "logs-as-scores",
        ),
        Option(
            "It is unlikely to be either",
            "Any long email has tiny scores. Divided by their total, they add up to 1.",
            "not-normalised",
        ),
    ),
)
