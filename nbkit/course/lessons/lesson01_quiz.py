"""Lesson 01's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "denominator",
        "Of 100 days, 20 were cloudy. It rained on 15 days, and 12 of those were cloudy. "
        "What is P(rain | cloudy)?",
        Option("12/20", "The clue keeps the 20 cloudy days, and it rained on 12 of them."),
        Option(
            "12/15",
            "That starts from the rainy days: it is P(cloudy | rain).",
            "condition-reversed",
        ),
        Option(
            "12/100",
            "That is the share of all days that were both. The clue rules out the clear days.",
            "joint-for-conditional",
        ),
        Option("15/100", "That is P(rain), with the clue unused.", "marginal-for-conditional"),
    ),
    question(
        "notation",
        '"Nine in ten pilots have good eyesight." Which probability is that?',
        Option(
            "P(good eyesight | pilot)",
            "The sentence starts from the pilots, so they go after the bar.",
        ),
        Option(
            "P(pilot | good eyesight)",
            "That starts from everyone with good eyesight, and very few of them fly planes.",
            "condition-reversed",
        ),
        Option(
            "P(pilot and good eyesight)",
            "That is a share of everyone. The sentence speaks only of the pilots.",
            "joint-for-conditional",
        ),
        Option(
            "P(good eyesight)",
            "That is a share of everyone, pilot or not.",
            "marginal-for-conditional",
        ),
    ),
    question(
        "best-guess",
        "Given a clue, three classes have probabilities 0.40, 0.35 and 0.25. You guess the first. "
        "What should you expect?",
        Option(
            "To be wrong more often than right",
            "It is right 40 times in 100. No other guess does as well, so it is still the best.",
        ),
        Option(
            "To be right more often than wrong",
            "It beats each other class, but those two together have 0.60.",
            "likely-as-certain",
        ),
        Option(
            "To be right one time in three",
            "That would be so if the classes were equally likely. The clue says that they are not.",
            "marginal-for-conditional",
        ),
        Option(
            "To be right 40 times for every 35 wrong",
            "That sets the first class against the second only. The third makes you wrong too.",
            "odds-for-probability",
        ),
    ),
    question(
        "small-counts",
        "A table holds two pilots, and both are in class 2. What can you say about the next pilot?",
        Option(
            "Class 2 is a fair guess, on thin evidence",
            "The share is 2 out of 2, and one more pilot could bring it down to 2 out of 3.",
        ),
        Option(
            "Class 2 is certain, because the share is 1",
            "The share describes two people. It rules out nothing for a third.",
            "likely-as-certain",
        ),
        Option(
            "Class 2 is as safe as with 200 out of 200",
            "The shares are equal, but 2 out of 2 happens by luck far more easily.",
            "sample-size-ignored",
        ),
        Option(
            "Class 2 is unlikely, as few in it are pilots",
            "That is P(pilot | 2). It can be small while P(2 | pilot) is large.",
            "condition-reversed",
        ),
    ),
)
