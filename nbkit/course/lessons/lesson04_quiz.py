"""Lesson 04's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "no-matching-row",
        "A new patient has a mix of ten symptoms that no row in your table has. Each symptom alone "
        "is common in every class. What does naive Bayes do?",
        Option(
            "It multiplies ten separate likelihoods",
            "Each symptom is counted by itself, so no row needs to have all ten.",
        ),
        Option(
            "It gives every class a score of zero",
            "Counting whole rows would find none. Naive Bayes counts one symptom at a time.",
            "unseen-as-impossible",
        ),
        Option(
            "It falls back on the prior of each class",
            "That would waste ten clues, each of which has rows to count.",
            "marginal-for-conditional",
        ),
        Option(
            "It picks the class that most symptoms favour",
            "That is a vote, in which a faint clue counts as much as a strong one.",
            "vote-for-product",
        ),
    ),
    question(
        "assumption",
        "Naive Bayes uses fever and cough to tell the ill from the well. What does it assume?",
        Option(
            "Within each class, fever says nothing about cough",
            "That is independence given the class. It lets the likelihoods multiply.",
        ),
        Option(
            "Among all patients, fever says nothing about cough",
            "Over everyone they may well go together, because the illness brings both.",
            "independent-overall",
        ),
        Option(
            "Fever and cough each say nothing about the class",
            "Then they would be useless. The assumption is about what one clue says of another.",
            "independence-misread",
        ),
        Option(
            "Fever and cough say equally much about the class",
            "A vote treats them so. In naive Bayes, each has the strength that its counts give it.",
            "vote-for-product",
        ),
    ),
    question(
        "build-a-score",
        "P(wet) is 0.2, P(cloud | wet) is 0.9 and P(wind | wet) is 0.5. A day has cloud and wind. "
        "What is the score of the wet class?",
        Option("0.2 × 0.9 × 0.5", "The prior goes in once, then one likelihood for each clue."),
        Option("0.9 × 0.5", "That leaves out how rare wet days are.", "prior-left-out"),
        Option(
            "0.2 × 0.9 × 0.2 × 0.5",
            "That uses the prior twice. There are two clues, but only one day.",
            "prior-repeated",
        ),
        Option(
            "0.2 × (0.9 + 0.5)",
            "Cloud and wind together cannot be commoner than either alone. Multiply.",
            "added-for-multiplied",
        ),
    ),
    question(
        "scores-to-posterior",
        "There are two classes. Wet scores 0.02 and dry scores 0.08. What is the posterior of wet?",
        Option("0.20", "The scores add up to 0.10, and wet holds a fifth of that."),
        Option("0.02", "That is its score. Divide by the total of the scores.", "not-normalised"),
        Option(
            "0.25",
            "That is wet against dry: the odds. The total below the line includes wet too.",
            "odds-for-probability",
        ),
        Option("0.80", "That is the posterior of dry.", "wrong-class"),
    ),
    question(
        "weak-and-strong",
        "Classes A and B are equally common. Two clues are each twice as likely in A as in B. A "
        "third is ten times as likely in B as in A. What does naive Bayes say?",
        Option(
            "B, by 10 to 4",
            "The two clues for A multiply to 4. One strong clue outweighs them.",
        ),
        Option(
            "A, by 2 to 1",
            "That counts the clues, and ignores how strong each is.",
            "vote-for-product",
        ),
        Option(
            "B, by 12 to 5",
            "That adds 1 + 1 + 10 for B, and 2 + 2 + 1 for A. Likelihoods multiply.",
            "added-for-multiplied",
        ),
        Option(
            "B, by 10 to 1",
            "That is the strongest clue alone. The other two still count.",
            "clue-dropped",
        ),
    ),
)
