"""The quiz of lesson 12."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "changed-units",
        "You change one column from kilometres to millimetres, and GaussianNB's guesses change. "
        "What is the likely cause?",
        Option(
            "It adds a share of the largest variance to all",
            "That column's variance is now huge, and even a billionth of it blurs the others.",
        ),
        Option(
            "Bell curves always favour the larger numbers",
            "New units scale every class's density alike, so the textbook posterior is unchanged.",
            "density-as-probability",
        ),
        Option(
            "It starts each fit from new random weights",
            "Naive Bayes has no random start. The same rows always give the same model.",
            "defaults-assumed",
        ),
        Option(
            "Finer units give the column more information",
            "The measurements are the same. Only the way of writing them has changed.",
            "spread-ignored",
        ),
    ),
    question(
        "fair-race",
        "A report tries 30 settings of its new model, and one of naive Bayes. It gives the best "
        "test score of each. What should it have done?",
        Option(
            "Tune both, and choose on validation rows",
            "Each model gets a like effort, and the test rows play no part in the choice.",
        ),
        Option(
            "Tune both, and choose on the test rows",
            "The best of many test scores is partly luck, so both would be flattered.",
            "tuned-on-test",
        ),
        Option(
            "Tune both, and choose on the training rows",
            "That rewards whichever setting memorises the training rows best.",
            "scored-on-training",
        ),
        Option(
            "Nothing, as a baseline is meant to be untuned",
            "Then the gap may measure the effort spent, and not the models.",
            "weak-baseline",
        ),
    ),
    question(
        "close-call",
        "On 1,000 test rows, only model A is right on 9, and only model B on 7. What follows?",
        Option(
            "This test cannot tell them apart",
            "Sixteen tosses of a fair coin often split 9 to 7, or less evenly.",
        ),
        Option(
            "A is better, as it wins more rows",
            "A gap of 2 is well inside 2√16 = 8, which luck alone can give.",
            "sample-size-ignored",
        ),
        Option(
            "A is better, as the test set is large",
            "Only the 16 rows on which they differ say anything about the gap.",
            "sample-size-ignored",
        ),
        Option(
            "The two are proved equally good",
            "A small real gap would look just like this. Not finding one does not rule it out.",
            "likely-as-certain",
        ),
    ),
    question(
        "zero-weight",
        "Multinomial naive Bayes is written as one neuron. A word has a weight of 0. What does "
        "that say about the word?",
        Option(
            "It is as likely in spam as in ham",
            "Its two log likelihoods are equal, so it pulls neither way.",
        ),
        Option(
            "It never appears in any spam",
            "A word that is seen often, but only in ham, gets a negative weight.",
            "logs-as-scores",
        ),
        Option(
            "It rules out spam altogether",
            "A zero vetoes a product. Weights are added, and adding 0 changes nothing.",
            "logs-multiplied",
        ),
        Option(
            "Half the messages with it are spam",
            "That is P(spam | word), which depends on the prior too. The prior is in the bias.",
            "condition-reversed",
        ),
    ),
    question(
        "same-neuron",
        "How does logistic regression differ from multinomial naive Bayes, on the same counts?",
        Option(
            "It fits all of its weights together",
            "So words that repeat each other share the credit. Naive Bayes weighs each alone.",
        ),
        Option(
            "It can draw a curved boundary",
            "Both decide by a weighted sum of the counts, so both boundaries are flat.",
            "model-overrated",
        ),
        Option(
            "It takes the order of words into account",
            "The counts hold no order, so no model that is given only the counts can use it.",
            "word-order-assumed",
        ),
        Option(
            "It counts a repeated clue twice",
            "That is what naive Bayes does. Logistic regression splits the weight between them.",
            "dependence-ignored",
        ),
    ),
)
