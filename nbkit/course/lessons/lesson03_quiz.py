"""Lesson 03's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "whole-people",
        "Of 1,000 payments, 20 are frauds. A flag goes up for 15 of the frauds, and for 45 of the "
        "honest payments. What is P(fraud | flag)?",
        Option("15/60", "The flag goes up for 15 + 45 payments, and 15 of them are frauds."),
        Option(
            "15/20", "That starts from the frauds: it is P(flag | fraud).", "condition-reversed"
        ),
        Option(
            "15/45",
            "That sets the hits against the false alarms. Both belong below the line.",
            "odds-for-probability",
        ),
        Option(
            "15/1,000",
            "That is the score of fraud. Divide it by the share of payments that are flagged.",
            "not-normalised",
        ),
    ),
    question(
        "rarer",
        "A good test moves from a clinic, where many are ill, to a town where few are. Its hit "
        "rate and its false-alarm rate stay the same. What happens to P(ill | positive)?",
        Option(
            "It falls, as there are fewer hits",
            "There are fewer ill people to find, and more healthy ones to give false alarms.",
        ),
        Option(
            "It stays, as the test is the same",
            "The likelihoods stay the same. The posterior depends on the prior too.",
            "base-rate-ignored",
        ),
        Option(
            "It rises, as a positive is now rarer",
            "Positives are rarer because the hits have gone. The false alarms are still there.",
            "false-alarms-left-out",
        ),
        Option(
            "It becomes the town's base rate",
            "That is the chance before the test. A positive still raises it.",
            "likelihood-left-out",
        ),
    ),
    question(
        "likelihood",
        'A filter must decide whether a message is spam. The message has the word "prize". '
        "Which of these is a likelihood?",
        Option("P(prize | spam)", "A likelihood says how common the clue is within one class."),
        Option(
            "P(spam | prize)",
            "That is the posterior: what the filter wants to find out.",
            "condition-reversed",
        ),
        Option(
            "P(spam and prize)",
            "That is the score: the prior times the likelihood.",
            "joint-for-conditional",
        ),
        Option("P(prize)", "That is the evidence. It takes in both classes.", "names-mixed-up"),
    ),
    question(
        "normalise",
        "There are two classes. Prior times likelihood is 0.06 for the first and 0.18 for the "
        "second. What is the posterior of the first?",
        Option("0.25", "The evidence is 0.06 + 0.18, and 0.06 is a quarter of that."),
        Option("0.06", "That is its score. The posteriors must add up to 1.", "not-normalised"),
        Option(
            "0.33",
            "That divides by the other score. Divide by the total of both.",
            "odds-for-probability",
        ),
        Option("0.24", "That is the evidence, the total of the scores.", "names-mixed-up"),
    ),
    question(
        "useless-clue",
        "One person in ten is ill. A test is positive for 70% of the ill, and for 70% of the "
        "healthy. What is P(ill | positive)?",
        Option("10%", "Both scores are multiplied by the same number, so the prior is unchanged."),
        Option("70%", "That is P(positive | ill), the likelihood.", "condition-reversed"),
        Option(
            "50%",
            "The likelihoods are equal, but there are nine healthy people for each ill one.",
            "base-rate-ignored",
        ),
        Option("7%", "That is the score. Divide it by the evidence, 70%.", "not-normalised"),
    ),
)
