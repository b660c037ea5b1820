"""The quiz of lesson 11."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "word-order",
        'A model counts single words. How does it score "good, not bad" and "bad, not good"?',
        Option(
            "The two exactly the same",
            "The two hold the same words, and the counts are all it sees.",
        ),
        Option(
            "The first as more positive",
            'You read "not" with the word after it. The model does not know which that is.',
            "word-order-assumed",
        ),
        Option(
            "The second as more positive",
            "The last word has no special weight. A product is the same in any order.",
            "word-order-assumed",
        ),
        Option(
            "Both at exactly one half",
            'The words need not cancel. "Bad" may pull harder than "good", and "not" pulls too.',
            "vote-for-product",
        ),
    ),
    question(
        "leak",
        "You predict, on the day that an order is placed, whether it will be returned. Which "
        "column is a leak?",
        Option(
            "Whether a refund was paid on this order",
            "A refund comes after the return, so it is not known on the day.",
        ),
        Option(
            "Whether the buyer has returned before",
            "That may be a strong clue, but it is known on the day. Strong is not leaky.",
            "leak-missed",
        ),
        Option(
            "The price both before and after tax",
            "Those repeat each other, which makes the model too sure. Both are known in time.",
            "leak-missed",
        ),
        Option(
            "The month in which it was ordered",
            "A date calls for care with the split, but the month is known on the day.",
            "leak-missed",
        ),
    ),
    question(
        "forecast-test",
        "You have five years of daily data, and want to know how well a model will forecast "
        "next year. Which test is fairest?",
        Option(
            "Learn from years 1 to 4, test on year 5",
            "That is how the model will be used: all that it knows lies before the test.",
        ),
        Option(
            "Shuffle the days, test on a fifth of them",
            "The model would learn from the days around each test day, the later ones included.",
            "leak-missed",
        ),
        Option(
            "Learn from all five years, test on year 5",
            "The test days would be among the training days.",
            "scored-on-training",
        ),
        Option(
            "Test on each year, and report the best one",
            "The best of five scores is partly luck, which next year will not repeat.",
            "tuned-on-test",
        ),
    ),
    question(
        "fair-baseline",
        "A machine is running on 60% of days. A model predicts tomorrow's state with 85% accuracy. "
        "The state changes on only one day in ten. Does the model beat a fair baseline?",
        Option(
            'No: "same as today" scores 90%',
            "That rule is wrong only when the state changes, and it needs no model.",
        ),
        Option(
            'Yes: "always running" scores 60%',
            "That is one baseline. The model has to beat the best simple rule.",
            "weak-baseline",
        ),
        Option(
            "Yes: a tossed coin scores 50%",
            "Nobody would forecast with a coin when they can look at the machine today.",
            "weak-baseline",
        ),
        Option(
            'Yes: "same as today" scores 10%',
            "One day in ten is how often that rule is wrong.",
            "complement",
        ),
    ),
    question(
        "costly-errors",
        "You set a threshold from the costs of the two errors. On held-out rows, the costly error "
        "happens far more often than the probabilities promised. What is the likely cause?",
        Option(
            "Overlapping clues made the model too sure",
            "The formula trusts the probabilities. Calibrate them, or tune on validation rows.",
        ),
        Option(
            "The threshold should have stayed at one half",
            "One half suits equal costs. It would let even more of the costly errors through.",
            "costs-ignored",
        ),
        Option(
            "The model's accuracy must be below its baseline",
            "Accuracy can be high while the smallest probabilities are far too small.",
            "accuracy-misread",
        ),
        Option(
            "Held-out rows make any model look worse than it is",
            "Held-out rows show the model as it is. The training rows flatter it.",
            "scored-on-training",
        ),
    ),
)
