"""Lesson 06's quiz."""

from nbkit.course.questions import Option, question

QUIZ = (
    question(
        "likelihood",
        'Spam has 10 messages, with 80 words in all and 30 different ones. "cash" is used 3 times '
        "in them. The whole vocabulary has 50 words. With alpha 1, what is P(cash | spam)?",
        Option("4/130", "The count gets 1, and the 80 words get 1 for each of the 50."),
        Option(
            "4/110",
            "That adds spam's own 30 words. The words that only ham has used get their 1 too.",
            "wrong-number-below",
        ),
        Option(
            "4/80",
            "That adds above the line only, so the likelihoods would add up to more than 1.",
            "added-above-only",
        ),
        Option(
            "4/60",
            "That starts from the 10 messages. This filter counts words.",
            "messages-for-words",
        ),
    ),
    question(
        "unknown-word",
        "A message holds a word that is in no training message. What does your filter do with it?",
        Option(
            "It adds nothing to either log score",
            "There are no counts to compare, so the word is skipped.",
        ),
        Option(
            "It makes both of the scores zero",
            "Nothing is multiplied by zero: the word is skipped before it is scored.",
            "not-smoothed",
        ),
        Option(
            "It scores it with a count of alpha",
            "That is for a word that another class has used. Here it would favour whichever class "
            "has fewer words, for no good reason.",
            "unknown-words-scored",
        ),
        Option(
            "It uses the prior a second time",
            "The prior goes in once, whatever the words are.",
            "prior-repeated",
        ),
    ),
    question(
        "verdict",
        "A message has log scores of −12 for spam and −15 for ham. What follows?",
        Option(
            "Spam, with a probability near 0.95",
            "Spam leads by 3, so its score is exp(3), about 20, times ham's: 20 out of 21.",
        ),
        Option(
            "Ham, with a probability near 0.95",
            "−12 is higher than −15. The higher log score wins.",
            "lowest-score",
        ),
        Option(
            "Spam, with a probability near 0.56",
            "That is 15/27, a share of the logs. Undo the logs before you take a share.",
            "logs-as-scores",
        ),
        Option(
            "Spam, with a probability near 0.000006",
            "That is exp(−12), spam's score. Divide it by the total of both scores.",
            "not-normalised",
        ),
    ),
    question(
        "bag-of-words",
        'Which of these always gets the same two log scores as "call me now"? '
        "Your filter knows all three words.",
        Option("Now... me, CALL!", "Order, capitals and punctuation are gone before it is scored."),
        Option(
            "call call me now",
            "A word that comes twice adds its log twice.",
            "messages-for-words",
        ),
        Option(
            "callme now",
            '"callme" is one word, and not either of the two.',
            "wrong-tokens",
        ),
        Option(
            "No other message can",
            "The logs are added, and a sum is the same in any order.",
            "word-order-assumed",
        ),
    ),
    question(
        "common-word",
        '"call" is used 300 times in ham and 200 times in spam. Ham has 60,000 words in all, and '
        "spam has 10,000. Leaving smoothing aside, which way does the word pull?",
        Option(
            "To spam: it is a larger share of spam's words",
            "It is 1 word in 50 of spam, and 1 in 200 of ham.",
        ),
        Option(
            "To ham: it is used more times in ham",
            "Ham has six times as many words. Compare shares, not counts.",
            "count-for-share",
        ),
        Option(
            "To ham: most of the messages are ham",
            "That is the prior's pull, and it is counted once, apart from the words.",
            "prior-repeated",
        ),
        Option(
            "Neither way: both of the classes often use it",
            "A word pulls whenever its two likelihoods differ. Here one is four times the other.",
            "clue-dropped",
        ),
    ),
)
