#import "../theme/slide.typ": *
#import "../pictures/08.typ": *

#opening("08", seconds: 10,
  say: [We still multiply the prior by the likelihoods, and divide by the total. Only the way to get a
  likelihood changes.],
)

#section("From a histogram to a bell curve")

#question([A flipper is 204 mm long. Can we count matches?], seconds: 35,
  poll: ("No penguin has a flipper of exactly 204 mm. What would you do?",
    "Give every species a zero", "Ignore the flipper", "Use the lengths nearby"),
  say: [These are #birds.total real penguins, one shape each. We meet another. If we keep the rows that
  match its flipper, what do we get? What would you do instead?],
  expect: [No penguin has that length. "Use the lengths nearby" is the idea that we want.],
)[
  #plot({
    for (mm, counts) in birds.counts {
      for (i, class) in members(counts).enumerate() {
        put(x(int(mm)) - 4, floor - 9 - 8.7 * i, mark(class, size: 8pt))
      }
    }
    arrow((x(204), 75), (x(204), 150))
    at(x(204), 58)[*204 mm*]
  })

  #key(..birds.species)
]

#answer([No. Group the lengths that are close together], seconds: 25,
  say: [Similar lengths tell us similar things. So we take one species, the Adelies, and
  count them in ranges. The bars make a hill.],
)[
  #histogram

  This is a *histogram*.
]

#slide([Two numbers give the middle and the width], seconds: 30,
  say: [The mean is the ordinary average, and it says where the middle is. The standard deviation is a
  typical distance from the mean, and it says how wide the hill is.],
  mean-and-sd,
)

#slide([A bell curve follows the bars], seconds: 25,
  say: [From those two numbers we can draw a smooth hill. It has a height even at lengths that we never
  saw. Every bell curve has the same area, so a narrower one is taller.],
)[
  #bell-curve

  A bell curve is also called a *Gaussian*.
]

#section("The height is the likelihood")

#slide([The height of the curve is the likelihood], seconds: 40,
  say: [Each species has its own curve. For a flipper of 200 mm, read the height of each. That height
  is called a density. Multiply it by the prior to get a score, and go on as before.],
  expect: [If someone asks: a density is a share per millimetre. The unit cancels when you divide by
  the total.],
  three-heights,
)

#section("A kind for each column")

#slide([Each column can have its own kind], seconds: 45,
  say: [Each column gives its own likelihood, so one model can mix the kinds. Your spam filter was
  multinomial. Bernoulli also takes a missing thing as a clue. Choose by what the values mean, even
  if they are written in digits.],
)[
  #let example(words) = text(fill: muted, emph(words))
  #labelled(170pt,
    ([categorical], [one of a few labels], example[a job]),
    ([Gaussian], [an amount], example[a length]),
    ([multinomial], [counts that belong together], example[a message's words]),
    ([Bernoulli], [things that are there or not], example[ticked boxes]),
  )
]

#to-notebook("08", seconds: 15,
  say: [Your penguin has a flipper of 205 mm. The formula of the bell curve is written for you.],
  expect: [Expect a density or a score given as the posterior, and "multinomial" for a number of pages.],
)[Multiply the prior by the likelihood, then divide by the total.]

#section("Where the guess changes")

#afterwards([Prior × curve: Chinstrap wins, but only just], seconds: 40,
  say: [These curves are scores: each bell curve times its prior. Chinstrap is highest at 205 mm, but it
  has less than half of the total. The guess changes where the two highest curves cross. That is a
  decision boundary, and a new prior moves it.],
)[
  #bells(205, birds.priors, 6400)

  *Posterior:* #h(0.5em) #key(..birds.species.zip(birds.visitor.posterior).map(
    ((name, p)) => [#name #fixed(p)],
  ))
]
