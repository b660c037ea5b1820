"""The quiz of lesson 14: the questions that follow a good first answer."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "correlated-overall",
        '"These two features are correlated across my whole table. Does that break the '
        'assumption?"',
        Option(
            "Not by itself: look within each class",
            "Two features that both follow the class can go together overall, and be independent "
            "given it.",
        ),
        Option(
            "Yes: features must be independent overall",
            "The assumption is about each class alone. Useful features often go together overall.",
            "independent-overall",
        ),
        Option(
            "No: the model learns the correlation",
            "It counts each feature alone, and never sees a pair.",
            "dependence-ignored",
        ),
        Option(
            "Only if they also depend on the class",
            "Features are meant to depend on the class. That is what makes them useful.",
            "independence-misread",
        ),
    ),
    question(
        "more-rows",
        '"My model is too sure, because several features repeat each other. Will a hundred times '
        'as many rows mend that?"',
        Option(
            "No: it will still count the evidence twice",
            "More rows sharpen each likelihood. They are still multiplied as if independent.",
        ),
        Option(
            "Yes: the errors will cancel in the long run",
            "Noise in the counts shrinks. Double counting is built into the model.",
            "model-overrated",
        ),
        Option(
            "Yes: it will learn which features repeat",
            "It keeps no count of pairs, so no number of rows can show it that.",
            "dependence-ignored",
        ),
        Option(
            "No, but working in logs would mend it",
            "Logs give the same posteriors. They only keep the arithmetic from underflowing.",
            "underflow",
        ),
    ),
    question(
        "minus-infinity",
        '"I moved to logs, and now one class sometimes scores minus infinity. What is wrong?"',
        Option(
            "A likelihood is 0, and needs smoothing",
            "The log of 0 is minus infinity. The veto was there before the logs.",
        ),
        Option(
            "The sum of the logs has underflowed",
            "Even a million logs add up to a number that a float holds with ease.",
            "underflow",
        ),
        Option(
            "The scores have not been normalised",
            "Dividing by the total would only turn it into a posterior of 0.",
            "not-normalised",
        ),
        Option(
            "Nothing: that class is truly impossible",
            "The sample never had that value in that class. The next row might.",
            "unseen-as-impossible",
        ),
    ),
    question(
        "equal-priors",
        '"I have two classes, and one is rare. What changes if I set equal priors?"',
        Option(
            "The rare class is guessed more readily",
            "Every row's log odds move by the same amount, just as with a lower threshold.",
        ),
        Option(
            "The rare rows move up in the ranking",
            "Every row moves by the same amount in log odds, so their order stays as it was.",
            "ranking-for-calibration",
        ),
        Option(
            "The rare class gets better likelihoods",
            "The likelihoods come from the same few rows as before.",
            "names-mixed-up",
        ),
        Option(
            "The probabilities lose a harmful bias",
            "If the class is really rare, its small prior was right. Now it is overstated.",
            "base-rate-ignored",
        ),
    ),
    question(
        "generative",
        '"What does naive Bayes model that logistic regression does not?"',
        Option(
            "How the features vary within each class",
            "That is P(features | class). With the prior, it makes the model generative.",
        ),
        Option(
            "How likely each class is, given the features",
            "Both give that. Logistic regression fits it directly.",
            "condition-reversed",
        ),
        Option(
            "How the features of a class affect each other",
            "Naive Bayes assumes that they do not.",
            "dependence-ignored",
        ),
        Option(
            "How unsure it is of its own estimates",
            "Despite its name, it treats its estimated likelihoods as exact.",
            "model-overrated",
        ),
    ),
)
