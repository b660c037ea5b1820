"""The opening and closing quizzes: the same eight questions, with other stories and numbers.

None uses a term that the course teaches, so a newcomer can reason about each.
"""

from nbkit.course.questions import Option, Question, question


def one_clue(rows: str, clue: str, outcome: str, counts: tuple[int, int, int, int]) -> Question:
    total, with_clue, with_outcome, both = counts
    return question(
        "one-clue",
        f"Of {total} {rows}, {with_clue} were {clue}, {with_outcome} were {outcome}, and {both} "
        f"were both. You pick one that was {clue}. What is the chance that it was {outcome}?",
        Option(
            f"{both} in {with_clue}", f"Only the {with_clue} that were {clue} count (lesson 01)."
        ),
        Option(
            f"{both} in {with_outcome}",
            f"That starts from those that were {outcome}. You know that yours was {clue}.",
            "condition-reversed",
        ),
        Option(
            f"{both} in {total}",
            f"That is a share of all {total}, but what you know rules most of them out.",
            "joint-for-conditional",
        ),
        Option(
            f"{with_outcome} in {total}",
            f"That would be the chance if you did not know that it was {clue}.",
            "marginal-for-conditional",
        ),
    )


def base_rate(things: str, bad: str, rare: int, caught: int, false_alarms: int) -> Question:
    hits, misfires = rare * caught // 100, (1000 - rare) * false_alarms // 100
    return question(
        "base-rate",
        f"Of 1,000 {things}, {rare} are {bad}. An alarm goes off for {caught}% of those, and for "
        f"{false_alarms}% of the others. You pick one at random, and it sets off the alarm. How "
        f"likely is it to be {bad}?",
        Option(
            f"About {hits / (hits + misfires):.0%}",
            f"Of {hits + misfires} alarms, {hits} are true and {misfires} are false (lesson 03).",
        ),
        Option(
            f"About {caught}%",
            f"That is how often the alarm goes off for {bad} {things}. You were asked the reverse.",
            "condition-reversed",
        ),
        Option(
            f"About {100 - false_alarms}%",
            f"{false_alarms}% sounds small, but it is {false_alarms}% of nearly all the {things}.",
            "base-rate-ignored",
        ),
        Option(
            f"About {rare / 1000:.0%}",
            "That was the chance before the alarm. The alarm is news, and raises it.",
            "marginal-for-conditional",
        ),
    )


def two_clues(kinds: tuple[str, str], things: str, first: int, second: int) -> Question:
    one, other = kinds
    return question(
        "two-clues",
        f"Half of some {things} are {one}, and half are {other}. One sign is {first} times as "
        f"common among the {one} as among the {other}, and a second sign is {second} times as "
        "common. Within each half, one sign says nothing about the other. You pick one at random, "
        f"and it has both. What are the odds that it is {one}?",
        Option(
            f"{first * second} to 1",
            f"Each sign multiplies the odds: {first} × {second} (lesson 04).",
        ),
        Option(
            f"{first + second} to 1",
            "The second sign narrows down what the first one left, so the two do not add.",
            "added-for-multiplied",
        ),
        Option(
            "2 to 0",
            "That counts the signs as votes, and forgets how strong each is.",
            "vote-for-product",
        ),
        Option(
            f"{max(first, second)} to 1",
            "That uses the stronger sign alone. The weaker one is news too.",
            "clue-dropped",
        ),
    )


def unseen(word: str, seen_in: int) -> Question:
    return question(
        "unseen",
        f'A filter has learned from {seen_in} spam messages, and none has the word "{word}". '
        "What chance should it give to that word turning up in a new spam message?",
        Option("Small, but above zero", "Not seen yet is not the same as impossible (lesson 05)."),
        Option(
            "Zero, as it never happened",
            "Then that one word would clear any message, whatever else it said.",
            "not-smoothed",
        ),
        Option(
            "A half, as it may or may not",
            f"{seen_in} messages without it are good evidence that it is rare.",
            "sample-size-ignored",
        ),
        Option(
            "The share of spam in all mail",
            "That is the chance of spam, not the chance of the word within spam.",
            "marginal-for-conditional",
        ),
    )


def baseline(things: str, bad: str, percent: int) -> Question:
    right = 100 - percent
    return question(
        "baseline",
        f"Of every 100 {things}, {percent} are {bad}. A program that sorts them is right {right}% "
        "of the time. What does that tell you?",
        Option(
            "It may be catching none of them",
            f"Passing everything is right {right}% of the time too (lesson 07).",
        ),
        Option(
            f"It catches {right}% of the {bad} ones",
            f"The {right}% is a share of all the {things}, and most of those are fine.",
            "accuracy-misread",
        ),
        Option(
            f"Its alarms are {right}% trustworthy",
            "The figure counts every right answer, also the many with no alarm.",
            "accuracy-misread",
        ),
        Option(
            "It is far better than any guess",
            "It beats a coin. But so does anyone who knows how rare they are.",
            "base-rate-ignored",
        ),
    )


def fair_test(things: str, count: int) -> Question:
    return question(
        "fair-test",
        f"You have {count} {things} with known answers, to teach a program and to test it. Which "
        "test best shows how it will do on new ones?",
        Option(
            "Teach on most, and test on the rest",
            "Only unseen ones stand in for new ones (lesson 07).",
        ),
        Option(
            "Teach on all, and test on all of them",
            "A program that merely remembered them would get full marks.",
            "scored-on-training",
        ),
        Option(
            "Teach on all, and test on a random fifth",
            "That fifth was taught too, so memory can still pass for skill.",
            "scored-on-training",
        ),
        Option(
            "Teach on all but one, and test on that one",
            "It is unseen, but one result is either 0% or 100%. That says very little.",
            "sample-size-ignored",
        ),
    )


def measurement(what: str, unit: str, typical: int) -> Question:
    return question(
        "measurement",
        f"Two kinds of {what} are equally common, and both cluster round an average of {typical} "
        f"{unit}. The first varies very little, and the second a lot. You find one of just about "
        f"{typical} {unit}. Which kind is it more likely to be?",
        Option(
            "The first, which varies little",
            "More of its members lie close to the average (lesson 08).",
        ),
        Option(
            "The second, which varies a lot",
            "It covers more values, so it is spread more thinly over each.",
            "spread-ignored",
        ),
        Option(
            "Neither: the averages are equal",
            "The averages match, but the two kinds do not crowd round them equally.",
            "spread-ignored",
        ),
        Option(
            "The first, and that is certain",
            "Some of the second kind lie near the average too.",
            "likely-as-certain",
        ),
    )


def repeated(fact: str, twin: str) -> Question:
    return question(
        "repeated",
        f"A program guesses from a table, and treats each column as separate news. It has {fact}, "
        f"and you add {twin}. What happens?",
        Option(
            "It gives that fact too much weight",
            "It hears one fact twice, and takes it for two (lesson 09).",
        ),
        Option(
            "It gets better, as it has more data",
            "There is one more column, but nothing new is in it.",
            "dependence-ignored",
        ),
        Option(
            "Nothing, as the column says nothing new",
            "That is what should happen. This program cannot see that the two are the same.",
            "dependence-ignored",
        ),
        Option(
            "It gives each of the two half the weight",
            "Some programs learn to. This one gives each column its full weight.",
            "dependence-ignored",
        ),
    )


OPENING = (
    one_clue("trains", "full", "late", (200, 50, 40, 30)),
    base_rate("parts", "faulty", 20, 80, 10),
    two_clues(("ripe", "unripe"), "melons", 2, 4),
    unseen("lottery", 30),
    baseline("payments", "fraudulent", 2),
    fair_test("photographs", 500),
    measurement("apple", "grams", 150),
    repeated("height in centimetres", "height in inches"),
)

CLOSING = (
    one_clue("parcels", "heavy", "damaged", (300, 60, 25, 15)),
    base_rate("bags", "overweight", 40, 75, 5),
    two_clues(("forged", "genuine"), "banknotes", 3, 5),
    unseen("voucher", 40),
    baseline("bottles", "cracked", 3),
    fair_test("recordings", 800),
    measurement("fish", "centimetres", 30),
    repeated("temperature in Celsius", "temperature in Fahrenheit"),
)
