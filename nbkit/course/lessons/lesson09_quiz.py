"""The quiz that closes lesson 09."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "copied-clue",
        "Two classes are equally common. One clue is three times as likely in spam as in ham, so "
        "P(spam | clue) is 0.75. Its column is copied once. What does naive Bayes say now?",
        Option("0.90", "The factor comes in twice: 3 × 3 to 1, which is 9 out of 10."),
        Option(
            "0.75",
            "That is what it ought to say. But it cannot see that the column is a copy.",
            "dependence-ignored",
        ),
        Option(
            "0.86",
            "That is 3 + 3 to 1. Factors multiply.",
            "added-for-multiplied",
        ),
        Option(
            "0.56",
            "That is 0.75 × 0.75. Ham's score shrinks too, so divide by the new total.",
            "not-normalised",
        ),
    ),
    question(
        "answer-survives",
        "Some clues repeat each other within a class. What can that do to the model's answers?",
        Option(
            "It can change some, though often few",
            "A repeated clue gains weight. That flips a row only if it outweighs the rest.",
        ),
        Option(
            "It changes only how sure the model is",
            "That is common, but one copy of country flipped the barista to class 1.",
            "model-overrated",
        ),
        Option(
            "It makes them no better than guessing",
            "The votes repeat each other heavily, and most answers were still right.",
            "independence-misread",
        ),
        Option(
            "Nothing, once there are enough rows",
            "More rows sharpen each likelihood. The model still multiplies it in twice.",
            "dependence-ignored",
        ),
    ),
    question(
        "calibrated",
        "Which of these shows that a model's probabilities are calibrated, at least near 0.8?",
        Option(
            "Of new rows given 0.8 for spam, 80% are spam",
            "What it said matches what happened, on rows that it had not seen.",
        ),
        Option(
            "Of all its answers on new rows, 80% are right",
            "That is accuracy. It could be right that often while saying 0.999 every time.",
            "ranking-for-calibration",
        ),
        Option(
            "Every new spam scores above 0.8, and no ham does",
            "That is a perfect ranking. It does not show that 0.8 means 8 times in 10.",
            "ranking-for-calibration",
        ),
        Option(
            "Of new spam, 80% is given a high probability",
            "That starts from the spam, as recall does. Calibration starts from what was said.",
            "condition-reversed",
        ),
    ),
    question(
        "new-base-rate",
        "A model learned from a clinic where half the patients were ill. It will now screen a town "
        "where 1 in 100 is. The symptoms of ill and well people are as before. What should you do?",
        Option("Keep the likelihoods, change the prior", "Only the mix of classes has changed."),
        Option(
            "Keep the prior, change the likelihoods",
            "The likelihoods describe each class by itself, and those are as before.",
            "names-mixed-up",
        ),
        Option(
            "Keep both, as it passed a held-out test",
            "That test was on clinic patients. In the town it would raise far too many alarms.",
            "change-ignored",
        ),
        Option(
            "Keep both, and divide P(ill) by 50",
            "The well class's prior changes too, and the scores must be divided by a new total.",
            "not-normalised",
        ),
    ),
)
