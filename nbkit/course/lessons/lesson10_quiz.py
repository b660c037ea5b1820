"""The quiz of lesson 10."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "leak",
        "A model predicts which customers will leave. It is 99.8% right on held-out rows, and its "
        "strongest clue is `exit_survey_sent`. What do you do?",
        Option(
            "Ask when that column gets filled in",
            "If the survey goes to those who have left, it is the answer in disguise.",
        ),
        Option(
            "Trust it, as the rows were held out",
            "The held-out rows hold the leak too. Only a truly new customer lacks it.",
            "leak-missed",
        ),
        Option(
            "Test it again with ten folds, not five",
            "Every fold has the same column, so every fold gives the same false score.",
            "leak-missed",
        ),
        Option(
            "Raise alpha, to make it less sure",
            "Smoothing softens rare values. It cannot make a clue available in time.",
            "smoothing-misread",
        ),
    ),
    question(
        "baseline",
        "A card says: 94% right, against 95% with no clue. What has the model shown?",
        Option(
            "That it is no more accurate than a fixed guess",
            "Always naming the commonest class is right more often.",
        ),
        Option(
            "That it is far better than a coin's 50%",
            "A coin is too easy to beat. Naming the commonest class gets 95% here.",
            "weak-baseline",
        ),
        Option(
            "That it finds 94% of the rows in the rare class",
            "Accuracy counts all rows together. It may find none of the rare class.",
            "accuracy-misread",
        ),
        Option(
            "That it is 94% sure of each answer",
            "How sure it is and how often it is right are two different numbers.",
            "confidence-trusted",
        ),
    ),
    question(
        "identifier",
        "Each row has its own order number. Guessing the class from that number gets every row of "
        "the table right. What will it do for a new order?",
        Option(
            "Nothing, as its number is a new one",
            "Each row was guessed from itself. A value that was never seen gives no evidence.",
        ),
        Option(
            "Get it right, as it did all the others",
            "That score came from looking up the very rows that it had learned from.",
            "scored-on-training",
        ),
        Option(
            "Help a little, as every column does",
            "A column helps only if its values come again, in a different mix for each class.",
            "identifier-as-clue",
        ),
        Option(
            "Rule out every class, with a zero",
            "A value that no class has seen is skipped. It counts against none of them.",
            "unseen-as-impossible",
        ),
    ),
    question(
        "copies",
        "By accident, each review in a table was pasted in twice. What gives an honest score?",
        Option(
            "Keeping both copies in the same fold",
            "Then no review is tested on a model that has read it. Removing the copies works too.",
        ),
        Option(
            "Shuffling the rows well before the split",
            "Shuffling sends most copies to different folds, so the model has seen the test.",
            "scored-on-training",
        ),
        Option(
            "Giving each row an id of its own",
            "An id hides the copies from you. The model still reads the same words twice.",
            "identifier-as-clue",
        ),
        Option(
            "Doing nothing, as the counts just double",
            "The counts do double, but a held-out review then has its twin among them.",
            "scored-on-training",
        ),
    ),
    question(
        "kind",
        "A column holds 40 shop codes, such as 101, 205 and 317. The card calls it gaussian. "
        "What do you do?",
        Option(
            "Make it categorical: the codes are names",
            "Shop 205 is not halfway between the other two. Only you could know that.",
        ),
        Option(
            "Keep it gaussian: the codes are numbers",
            "A bell curve treats near numbers as alike, and near codes need not be.",
            "wrong-kind",
        ),
        Option(
            "Make it multinomial: the codes are whole",
            "The multinomial is for counts, and shop 205 is not 205 of anything.",
            "count-as-multinomial",
        ),
        Option(
            "Leave it out: the codes are identifiers",
            "Each code comes again in many rows, new ones too, so it can be a good clue.",
            "clue-dropped",
        ),
    ),
)
