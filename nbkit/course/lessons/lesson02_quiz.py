"""Lesson 02's quiz."""

from nbkit.course.questions import Option, question

CAFE = (
    "A café sold 50 drinks. In the morning it sold 24 coffees and 6 teas. In the afternoon it sold "
    "8 coffees and 12 teas."
)

QUIZ = (
    question(
        "joint",
        f"{CAFE} What is P(tea and afternoon)?",
        Option("12/50", "A joint probability is one cell out of everything."),
        Option(
            "12/20",
            "That starts from the afternoon's drinks: it is P(tea | afternoon).",
            "conditional-for-joint",
        ),
        Option(
            "12/18", "That starts from the teas: it is P(afternoon | tea).", "conditional-for-joint"
        ),
        Option("18/50", "That is P(tea), at any time of day.", "marginal-for-joint"),
    ),
    question(
        "marginal",
        f"{CAFE} What is P(coffee)?",
        Option("32/50", "Add up both coffee cells, and divide by all the drinks."),
        Option(
            "24/50",
            "That is one cell, P(coffee and morning). The afternoon's coffees count too.",
            "joint-for-marginal",
        ),
        Option(
            "24/30",
            "That is P(coffee | morning). Nothing is given here, so every drink counts.",
            "conditional-for-marginal",
        ),
        Option(
            "18/32",
            "That sets the teas against the coffees. A probability is a share of all the drinks.",
            "odds-for-probability",
        ),
    ),
    question(
        "adds-to-one",
        "A table of P(job | class) has the jobs down the side and the classes across the top. "
        "What must add up to 1?",
        Option("Each class's column", "Everyone in a class has exactly one job."),
        Option(
            "Each job's whole row",
            "That holds for P(class | job). Here each cell of a row is out of a different class.",
            "condition-reversed",
        ),
        Option(
            "All the cells together",
            "That holds for a joint table. This one adds up to the number of classes.",
            "joint-for-conditional",
        ),
        Option(
            "Each row and each column",
            "Only the shares of one group must add up to 1, and a row here mixes groups.",
            "wrong-sum-expected",
        ),
    ),
    question(
        "impossible",
        "Four reports each give two figures about rain and cloud. Which one cannot be right?",
        Option(
            "P(rain and cloud) = 0.4, P(rain) = 0.3",
            "The days with both are among the rainy days. A cell cannot be larger than its total.",
        ),
        Option(
            "P(rain | cloud) = 0.6, P(rain) = 0.3",
            "That can be right. Rain may be commoner on cloudy days than on all days.",
            "marginal-for-conditional",
        ),
        Option(
            "P(rain | cloud) = 0.6, P(cloud | rain) = 0.9",
            "That can be right. They start from different days, so they need not agree.",
            "condition-reversed",
        ),
        Option(
            "P(rain | cloud) = 0.6, P(rain | no cloud) = 0.1",
            "That can be right. They are shares of different groups, so they need not add up to 1.",
            "wrong-sum-expected",
        ),
    ),
    question(
        "empty-condition",
        "Nobody in a table is a pilot. What does counting give for P(class 0 | pilot)?",
        Option("No value at all", "There are no pilots to take a share of: it is 0 out of 0."),
        Option(
            "Exactly zero",
            "P(pilot | class 0) is zero. This question starts from the pilots, and there are none.",
            "empty-as-zero",
        ),
        Option(
            "The same as P(class 0)",
            "That is a fair guess to fall back on, but no pilot was counted to get it.",
            "marginal-for-conditional",
        ),
        Option(
            "One, as no pilot is elsewhere",
            "By that argument every class would get 1. With no rows there is no share.",
            "empty-as-zero",
        ),
    ),
)
