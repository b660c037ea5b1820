#import "../theme/handout.typ": *
#show: handout.with("Glossary", size: 11.5pt)
#let (counts, sizes, total) = people
#let dentists = counts.dentist

// Each entry is (term, the lesson that brings it in, meaning).
#let entries = (
  ("accuracy", "07", [The share of guesses that are right. Read it beside the majority baseline.]),
  ("alpha", "05", [The amount that smoothing adds to each count.]),
  ("bag of words", "06", [Words with their repeats kept and their order lost.]),
  ("base rate", "03", [How common a class is to begin with. Another name for the prior.]),
  ("Bayes' theorem", "03", [P(class | clue) = P(class) × P(clue | class) ÷ P(clue). It turns a condition round.]),
  ("Bernoulli", "08", [The kind of likelihood that asks of each flag or word, "Is it there?" Absence is a clue too.]),
  ("calibrated", "09", [Of a model: things happen about as often as it says that they will.]),
  ("categorical", "08", [The kind of likelihood for one of a few labels: the label's share of the class's rows.]),
  ("class", "01", [What is to be guessed, such as spam or ham. Books also say _label_.]),
  ("clue", "01", [Something known about a row, such as a job or a word. Books say _feature_.]),
  ("conditional probability", "01", [A share of the rows that match what is given. Of #dentists.sum() dentists, #dentists.at(0) are in class 0, so P(0 | dentist) = #dentists.at(0)/#dentists.sum(). Read the bar as "given".]),
  ("confidence", "09", [The probability that a model gives to its own answer.]),
  ("confusion matrix", "07", [A frequency table of what the rows really are, against what the model said.]),
  ("cross-validation", "07", [Cutting the rows into _folds_, and testing each fold on a model trained on the others.]),
  ("decision boundary", "08", [A value of the clues at which the best guess changes.]),
  ("density", "08", [The height of a curve whose areas are probabilities. It depends on the unit, and can be above 1.]),
  ("evidence", "03", [P(clue): how common the clue is over all classes. It is the total of the scores.]),
  ("false alarm", "03", [A healthy person who tests positive, or ham that is blocked. Books say _false positive_.]),
  ("frequency table", "02", [The count of rows for every pair of values of two columns.]),
  ("Gaussian", "08", [The kind of likelihood for an amount: a bell curve, fixed by each class's mean and standard deviation.]),
  ("ham", "06", [A message that you want.]),
  ("held out", "07", [Kept from a model while it learns, so as to test it fairly.]),
  ("hit rate", "03", [The share of the ill who test positive. It is the test's recall.]),
  ("independent given the class", "04", [Once you know the class, one clue tells you nothing about another. Books say _conditionally independent_.]),
  ("joint probability", "02", [The share of all rows that have two things at once: P(dentist and 0) = #dentists.at(0)/#total.]),
  ("leak", "07, 10", [A back door to the answer: a test row with a twin in training, or a clue that is made from the class.]),
  ("likelihood", "03", [P(clue | class): how common a clue is within one class. P(dentist | 0) = #dentists.at(0)/#sizes.at(0).]),
  ("log", "05", [The power to which a base must be raised to give a number. It turns products into sums. The _natural_ log has the base e.]),
  ("log loss", "09", [The mean, over rows, of minus the log of the probability given to the true class. Lower is better.]),
  ("log score", "05", [The natural log of a score: the log prior plus the log likelihoods. It is not the log of the posterior.]),
  ("majority baseline", "07", [The accuracy of always answering with the commonest class.]),
  ("marginal probability", "02", [A row's or column's total, out of everything: P(dentist) = #dentists.sum()/#total.]),
  ("mean", "08", [The ordinary average.]),
  ("miss", "07", [A real case that is not caught, such as spam that is let through. Books say _false negative_.]),
  ("model card", "10", [A report on a model: what it uses, how well it does, and what could make that false.]),
  ("multinomial", "06", [The kind of likelihood for counts that share out a total. It has one factor for each use of a word.]),
  ("naive Bayes", "04", [Bayes' theorem, with the assumption that the clues are independent given the class.]),
  ("normalising", "03", [Dividing scores by their total, so that they add up to 1.]),
  ("posterior", "03", [P(class | clues): a class's score, divided by the total of the scores.]),
  ("precision", "07", [P(spam | blocked): of what was blocked, the share that is spam.]),
  ("prior", "03", [P(class): how common a class is before any clue. P(0) = #sizes.at(0)/#total.]),
  ("probability", "01", [A share: so many out of so many. It runs from 0, never, to 1, always.]),
  ("pull", "06", [A word's log likelihood in spam, minus that in ham.]),
  ("ranking", "09", [The order of the classes, or of the rows, by probability. It can be good when the probabilities are not.]),
  ("recall", "07", [P(blocked | spam): of the real spam, the share that was blocked.]),
  ("score", "03", [A class's prior, times the likelihood of each clue.]),
  ("smoothing", "05", [Adding alpha to every count, so that never seen does not mean impossible. With alpha 1, books say _Laplace smoothing_.]),
  ("standard deviation", "08", [A typical distance from the mean: the square root of the variance. For short, sd.]),
  ("target", "10", [The column that holds the class.]),
  ("threshold", "07", [The probability above which you act, such as by blocking a message.]),
  ("token", "06", [One of the pieces, mostly words, that a text is cut into.]),
  ("train, validation, test", "07", [Three piles of rows: to learn from, to choose settings on, and to report on.]),
  ("twin", "07", [An exact copy of a row.]),
  ("underflow", "05", [A number too small for the computer to hold is rounded to 0.]),
  ("unknown word", "06", [A word outside the vocabulary. It is skipped.]),
  ("variance", "08", [The mean of the squared distances from the mean.]),
  ("vocabulary", "06", [All the different words of the training messages, from every class.]),
)

Beside each term is the lesson that brings it in. The fractions come from the #total people.
#v(6pt)

#columns(2, gutter: 22pt, for (term, lesson, meaning) in entries.sorted(key: entry => lower(entry.first())) {
  block(breakable: false, below: 1.15em)[*#term* #h(0.3em) #small(lesson) \ #meaning]
})
