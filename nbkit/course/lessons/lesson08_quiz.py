"""The quiz that closes lesson 08."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "absent-word",
        'In a Bernoulli model, P("prize" is there | spam) is 0.3. A message lacks "prize". '
        "What does that word multiply its spam score by?",
        Option("0.7", "Seven in ten spam messages lack the word, as this one does."),
        Option(
            "1.0",
            "That skips the word, as the multinomial does. Bernoulli asks about every word.",
            "absent-words-ignored",
        ),
        Option("0.3", "That is the factor for a message that holds the word.", "complement"),
        Option(
            "0.0",
            "A zero would rule spam out, yet most spam lacks the word.",
            "unseen-as-impossible",
        ),
    ),
    question(
        "spread",
        "Some eggs have a mean mass of 60 g and a variance of 16 g², and follow a bell curve. "
        "Where do about two thirds of them lie?",
        Option("From 56 to 64 g", "The standard deviation is the root of 16, which is 4 g."),
        Option(
            "From 44 to 76 g",
            "That goes one variance each way. The variance is in g², so take its root.",
            "variance-for-sd",
        ),
        Option(
            "From 52 to 68 g",
            "That goes half the variance each way. The standard deviation is its root.",
            "variance-for-sd",
        ),
        Option(
            "From 40 to 80 g",
            "That comes from the mean alone. The width of a bell comes from the spread.",
            "spread-ignored",
        ),
    ),
    question(
        "density",
        "A class's bell curve for height in metres has the value 4 at 1.70 m. What does that mean?",
        Option(
            "About 4% lie in a 1 cm range there",
            "A probability is height times width: 4 per metre, times 0.01 m.",
        ),
        Option(
            "Exactly 4% are exactly 1.70 m tall",
            "A density gives a probability only over a range. One exact value has no width.",
            "density-as-probability",
        ),
        Option(
            "It is a bug, as it cannot be above 1",
            "A probability cannot. A density can, when the curve is narrow in its unit.",
            "density-as-probability",
        ),
        Option(
            "The odds on this class are 4 to 1",
            "The curve describes heights within one class. It says nothing of the other classes.",
            "condition-reversed",
        ),
    ),
    question(
        "boundary",
        "Two classes have equally wide bell curves, with means 10 and 20. The first class becomes "
        "much commoner. What happens to the decision boundary at 15?",
        Option("It moves up, towards 20", "The commoner class wins more of the doubtful values."),
        Option(
            "It moves down, towards 10",
            "That would give the commoner class less room. Its scores have all gone up.",
            "wrong-class",
        ),
        Option(
            "It stays, as the means do",
            "The likelihoods stay. The boundary is where prior times likelihood is equal.",
            "prior-left-out",
        ),
        Option(
            "It goes, as one class always wins",
            "Far enough to the right, the second curve is higher by enough to beat any prior.",
            "likelihood-left-out",
        ),
    ),
    question(
        "lone-count",
        "Which of these needs the multinomial kind?",
        Option(
            "How many of each fruit a basket holds",
            "Several counts share out one total, as words do in a message.",
        ),
        Option(
            "How many rooms there are in each house",
            "A lone count is the whole total in every class, so its factor is always 1.",
            "count-as-multinomial",
        ),
        Option(
            "Which of twelve districts a house is in",
            "One label from several is categorical: there is nothing to count within a row.",
            "wrong-kind",
        ),
        Option(
            "How many kilograms each basket weighs",
            "That is an amount, so try a bell curve.",
            "wrong-kind",
        ),
    ),
)
