"""Lesson 07's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "baseline",
        "One payment in 100 is fraud. A fraud detector is right on 98% of held-out payments. "
        "What does that show?",
        Option(
            "It errs more often than never raising an alarm",
            "That baseline is right 99 times in 100. The detector may still be worth having, but "
            "only its confusion matrix and the costs can say.",
        ),
        Option(
            "It catches about 98 of every 100 frauds",
            "That is recall. A detector can have this accuracy and catch no fraud at all.",
            "accuracy-misread",
        ),
        Option(
            "About 98 of every 100 of its alarms are real",
            "That is precision. Accuracy is mostly about the honest payments.",
            "accuracy-misread",
        ),
        Option(
            "It is far ahead of a baseline, which gets 50%",
            "A fair baseline knows the base rate, and always says honest.",
            "base-rate-ignored",
        ),
    ),
    question(
        "recall",
        "Of 200 messages, 40 are spam. A filter blocks 32, and 30 of those are spam. "
        "What is its recall?",
        Option("30/40", "Recall starts from the real spam: P(blocked | spam)."),
        Option(
            "30/32",
            "That starts from the blocked messages: it is the precision.",
            "precision-for-recall",
        ),
        Option(
            "30/200",
            "That is the share of all messages that are spam and blocked.",
            "joint-for-conditional",
        ),
        Option("188/200", "That is the accuracy, which counts the ham too.", "accuracy-misread"),
    ),
    question(
        "threshold",
        "A filter blocks when P(spam) is above 0.5. You raise that to 0.99. What can happen?",
        Option(
            "Fewer false alarms, and more misses",
            "It blocks less, so less ham is lost and less spam is caught.",
        ),
        Option(
            "More false alarms, and fewer misses",
            "That is what a lower threshold does. A higher one blocks less.",
            "threshold-reversed",
        ),
        Option(
            "Fewer false alarms, and fewer misses",
            "Spam that got through at 0.5 still gets through. The misses cannot fall.",
            "errors-swapped",
        ),
        Option(
            "Recall rises, since it is now surer",
            "Being surer may raise precision. Recall cannot rise when less is blocked.",
            "precision-for-recall",
        ),
    ),
    question(
        "choosing",
        "You try 50 thresholds on the test rows, and report the lowest cost among them. "
        "What should you expect on new messages?",
        Option(
            "A higher cost: the winner was partly lucky",
            "The choice has learned from those rows. Choose on one pile, and report on another.",
        ),
        Option(
            "The same cost: the model never saw those rows",
            "The model did not, but the choice of threshold did.",
            "tuned-on-test",
        ),
        Option(
            "A lower cost: the best threshold is now known",
            "It was the best for those rows, with their accidents. New rows have others.",
            "tuned-on-test",
        ),
        Option(
            "The same cost as on the training rows",
            "Training rows flatter a model even more.",
            "scored-on-training",
        ),
    ),
    question(
        "twins",
        "Many test messages have an exact copy in the training rows. You want to know how the "
        "filter does on spam that it has never met. What do you do?",
        Option(
            "Keep all copies of a message in one pile",
            "Then no test message has a twin in training.",
        ),
        Option(
            "Shuffle the rows well, then split again",
            "Shuffling is what scatters the copies over both piles.",
            "scored-on-training",
        ),
        Option(
            "Report the accuracy in place of the recall",
            "That hides the leak among the ham, and says even less about spam.",
            "accuracy-misread",
        ),
        Option(
            "Nothing: each copy is a row of its own",
            "To the model, a copy of a training message is that training message.",
            "scored-on-training",
        ),
    ),
)
