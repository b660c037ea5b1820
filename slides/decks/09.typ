#import "../theme/slide.typ": *
#import "../pictures/09.typ": *

#opening("09", seconds: 10,
  say: [Naive Bayes makes a very simple assumption. Now we step back, and see what kind of model it
  gives us.],
)

#section("The witness heard twice")

#question([We copy a column. What happens to her posterior?], seconds: 40,
  poll: ("We copy her job into a second column. What does the model do?",
    "It gives the same posterior", "It becomes more sure", "It becomes less sure"),
  say: [A witness tells a judge what he saw. Then he puts on a hat, comes back, and says it again. This
  new column is that witness: it is an exact copy of her job. The numbers are smoothed, so they
  differ from those of lesson 04. What ought to happen, and what will the
  model do?],
  expect: ["Nothing" is right for the first. For the second, ask how many likelihoods there are now.],
)[
  #sheet(4, marked: ((3, 0), (3, 1)),
    [job], [eyes], [country], [occupation], once.clues.keys(), once.clues.keys().first(),
  )
  #v(6pt)
  Before the copy, with 1 added to every count:
  #class-bars(once.posterior, names: characters, unit: 500pt)
]

#answer([A copy makes the model more sure], seconds: 30,
  say: [The model looks at each column alone, so it cannot see the copy. It multiplies by
  P(barista | class) twice. The guess is the same this time. In the notebook you find out whether it
  always is.],
  heard-twice,
)

#section("Too sure")

#slide([Real columns are often near copies], seconds: 35,
  say: [These US Democrats voted on two questions about aid to Central America. If the votes were
  independent given the class, about #votes.if-independent would say yes to one and no to the other. In
  fact #votes.opposite did. One vote nearly tells you the other, but the model counts both.],
  near-copies,
)

#section("A new prior")

#slide([The same words, with a new prior, give a new guess], seconds: 40,
  say: [Half of the training reviews were negative, and this review's words have a likelihood ratio
  of 4. At a popular shop, only one review in ten is negative. We keep the ratio, and change only the prior
  odds. Now the review is probably positive.],
  expect: [If the words change too, a new prior cannot help. You need new labelled rows.],
  new-prior,
)

#section("When the rows are people")

#slide([When the rows are people, errors do harm], seconds: 35,
  say: [Our people are made up. To guess a real person's character from their country is profiling. A
  model also learns any unfairness in its data, and removing a column may not help, because a postcode
  can be a near copy of it.],
)[
  *Profiling* judges one person by their group.
  #v(10pt)
  #labelled(110pt,
    ([Ask], [whom the errors harm.]),
    ([Count], [the errors for each group.]),
    ([Give], [people a way to challenge a decision.]),
  )
]

#section("One neuron")

#slide([The spam filter is one neuron], seconds: 55,
  say: [A neuron multiplies each input by a weight, and adds the results to a bias. Our inputs are the
  counts of the words. A word's weight is its pull, and the bias is the pull of the prior. The total is
  the log odds of spam, and the sigmoid turns it into a probability.],
  expect: [Someone may know this neuron as logistic regression. Only the way to find the weights differs.],
  one-neuron,
)

#to-notebook("09", seconds: 15,
  say: [Copy another column, and then test how sure the voting model is. At the end, you will work out
  the neuron yourself.],
  expect: [Expect the likelihood doubled where it should be used twice, or a share of all the guesses.],
)[Ask two questions: is the guess right, and is the probability right?]

#section("Too sure")

#afterwards([The guesses are good, but the model is too sure], seconds: 30,
  say: [The voting model is right #percent(votes.accuracy) of the time. Of its guesses above 0.99, fewer
  than one in a hundred should be wrong, but #percent(votes.sure-and-wrong / votes.sure, digits: 1)
  are. Its probabilities are not calibrated.],
)[
  #let tile(i) = if i < votes.sure-and-wrong {
    box(width: 15pt, height: 15pt, fill: ink, align(center + horizon, text(16pt, fill: white)[×]))
  } else { square(size: 15pt, fill: hairline) }
  #icons(range(votes.sure).map(tile), columns: 36, gap: 4pt)

  #votes.sure guesses had a confidence above 0.99, and *#votes.sure-and-wrong were wrong*.
]

#afterwards([A weight for each column is the cure], seconds: 20,
  say: [The weighted model learns how much to believe each column. Near copies get small weights, so the
  witness is heard only once. It is sure less often, but its sure guesses deserve more trust.],
)[
  #let line(name, model) = (name, percent(model.accuracy), [#model.sure], [#model.sure-and-wrong])
  #sheet(4,
    [], [*accuracy*], [*sure*], [*sure and wrong*],
    line([plain], votes), line([weighted], votes.weighted),
  )
]

#section("One neuron")

#afterwards([Naive Bayes is still a strong baseline], seconds: 35,
  say: [A network adjusts all its weights together, in many small steps. Naive Bayes
  finds each weight alone, by counting once. So it learns very quickly, needs few rows, and can explain
  every guess. Try it first, and keep a network only if the network does better.],
)[
  #card[log odds = bias + Σ weight × input]
  #v(10pt)
  #sheet(3, inset: (x: 0.7em, y: 0.55em),
    [], [*naive Bayes*], [*a network*],
    [finds its weights], [by counting once], [in many small steps],
    [a copied clue], [counts twice], [shares its weight],
    [needs], [few rows], [more rows],
  )
]
