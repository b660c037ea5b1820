"""The quiz of lesson 13."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "two-shops",
        "In one shop, 1 of 2 orders came back. In another, 1 of 8 did. With no smoothing, what is "
        "P(returned) for the two together?",
        Option("2/10", "Add the returns, add the orders, and divide last."),
        Option(
            "5/16",
            "That is the average of 1/2 and 1/8. It gives 2 orders as much say as 8.",
            "merged-by-averaging",
        ),
        Option("5/8", "That is 1/2 + 1/8. Counts add up, and shares do not.", "sum-for-mean"),
        Option(
            "1/16",
            "That is 1/2 × 1/8. The shops are two batches of rows, not two clues about one order.",
            "posteriors-multiplied",
        ),
    ),
    question(
        "sorted-batches",
        "You feed partial_fit all the spam first, and then all the ham. How does the model compare "
        "with one fit on the same rows, with the same kinds?",
        Option("It gives the same posteriors", "The counts are sums, and a sum has no order."),
        Option(
            "It leans to ham, which came last",
            "A model that learns by small steps can do that. A count never fades.",
            "order-assumed",
        ),
        Option(
            "It leans to spam, which came first",
            "The prior comes from the counts of all the batches, not from the first.",
            "order-assumed",
        ),
        Option(
            "It has forgotten all the spam",
            "A second fit would forget. partial_fit adds to the counts that are there.",
            "counts-lost",
        ),
    ),
    question(
        "what-to-send",
        "Ten workers each hold some of the rows. What must each send, for each class, so that you "
        "can build the exact Gaussian model of a column?",
        Option(
            "The count, the sum and the sum of squares",
            "All three add up, and the mean and the variance follow from them.",
        ),
        Option(
            "The mean and the variance, to be averaged",
            "Workers hold different numbers of rows, and gaps between their means add variance.",
            "merged-by-averaging",
        ),
        Option(
            "The count and the sum, and nothing more",
            "Those give the mean. A bell curve needs a spread as well.",
            "spread-ignored",
        ),
        Option(
            "Every value, as a variance needs them all",
            "It needs only sums of them. That is why one pass is enough.",
            "order-assumed",
        ),
    ),
    question(
        "lone-count",
        "Your only count column is the number of calls that a customer made. What would a "
        "multinomial likelihood learn from it?",
        Option(
            "Nothing that tells the classes apart",
            "It learns how a total is shared out. One column is the whole total in every class.",
        ),
        Option(
            "The mean number of calls in each class",
            "That is what Poisson learns. The multinomial takes the total as given.",
            "count-as-multinomial",
        ),
        Option(
            "The share of customers with each count",
            "That is the categorical kind, which treats each count as a label.",
            "wrong-kind",
        ),
        Option(
            "The share who made any call at all",
            "That is a yes-or-no flag, as in the Bernoulli kind.",
            "wrong-kind",
        ),
    ),
    question(
        "overdispersed",
        "Within each class, a count's variance is ten times its mean. What should you expect from "
        "a Poisson likelihood?",
        Option(
            "Posteriors that are too sure of themselves",
            "Poisson's variance equals its mean, so ordinary counts look next to impossible to it.",
        ),
        Option(
            "Posteriors that stay too close to the prior",
            "Its curves are too narrow, not too wide, so it overstates the evidence.",
            "confidence-trusted",
        ),
        Option(
            "A good fit, since it learns the spread too",
            "Poisson learns one number. The rate fixes both the mean and the variance.",
            "spread-ignored",
        ),
        Option(
            "A good fit, once there are enough rows",
            "More rows pin the rate down. They cannot change the shape of the curve.",
            "fit-unchecked",
        ),
    ),
)
