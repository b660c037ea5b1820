#import "../theme/slide.typ": *
#import "../pictures/04.typ": *
#let (counts, sizes, total, actuary, stranger) = people

#opening("04", seconds: 10,
  say: [So far we have used one clue at a time. Now we combine them, and that is naive Bayes.],
)

#section("Opening")

#question([How many of the #total match all three clues?], seconds: 20,
  poll: ("How many of the " + str(total) + " people match all three clues?", "None", "1", "2 or 3", "4 or more"),
  say: [A stranger gives us three clues. With one clue, we kept the matching rows and took a share.
  How many rows do you expect to keep now?],
  expect: [Expect guesses of one or two.],
  row(gap: 20pt, ..stranger.clues.keys().map(clue => card(fill: white, stroke: hairline, width: 200pt)[
    #text(40pt, strong(clue))

    #counts.at(clue).sum() of the #total
  ])),
)

#answer([Nobody matches, so there is nothing to count], seconds: 25,
  say: [Each box is one combination of job, eyes and country, and hers is empty. With more clues,
  nearly every box is empty. But each clue alone does have rows, so we will use those.],
  empty-boxes,
)

#section("A share of a share")

#slide([A share of a share is a product], seconds: 45,
  say: [The square is class 0, the quiet people. The tall strip is the dentists. Suppose that Japan
  has the same share of the dentists as of the whole class. Then the dark rectangle is width times height.
  Clues like this are independent given the class.],
  expect: [Stress "suppose". This predicts #fixed(people.pair.expected, digits: 1) people, and the real
  count is #people.pair.counted.],
  share-of-a-share,
)

#section("Why it is called naive")

#slide([Naive Bayes trusts its witnesses], seconds: 40,
  say: [When three witnesses tell it the same story, it counts three good reasons to believe. It never
  asks whether they planned the story together. Fever and cough may go together, it thinks, but only because
  flu causes both.],
  expect: [Expect "So the clues are independent?" Only given the class. Repeat those three words.],
)[
  #only-link

  Once you know the class, one clue tells you nothing about another.

  We _assume_ that the clues are *independent given the class*.
]

#section("The posterior table")

#slide([Multiply down each column, then divide by the total], seconds: 65,
  say: [This is a green-eyed actuary from Japan. Read down class 1. It has #sizes.at(1) of the #total
  people: that is its prior. Of those #sizes.at(1), #counts.actuary.at(1) are actuaries: that is a
  likelihood, and each clue has one. Multiply them all to get the score. Divide by the total of the
  scores to get the posterior.],
  expect: [Anyone who objects to the zero in class 2 has found the subject of lesson 05.],
)[
  A green-eyed actuary from Japan. Each P(clue | class) is a *likelihood*.
  #posterior-table
]

#section("Will the visitor buy?")

#slide([A discount, but a low review: will the visitor buy?], seconds: 35,
  say: [With two classes, odds are quicker. Start with the prior odds, and multiply by one likelihood
  ratio for each clue. The discount helps, and the low review takes most of that away.],
  shop-odds,
)

#to-notebook("04", seconds: 15,
  say: [Now it is your turn with the stranger. Work out her posterior by hand.],
  expect: [Expect the prior left out or used three times, or a score given as the answer. Ask: "What is
  the denominator of each fraction?"],
)[Use the prior once, and one likelihood for each clue.]

#section("The posterior table")

#afterwards([The stranger is probably in class 0, but it is close], seconds: 30,
  say: [We have an answer for a person who matches no row. Now look at class 1. Most people from Italy
  are in it, and yet it gets exactly 0. Should that worry us?],
  named-working(stranger, digits: 6, marked: ((2, 2), (2, 6))),
)
