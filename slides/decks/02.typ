#import "../theme/slide.typ": *
#import "../pictures/02.typ": *
#import "../pictures/01.typ": characters
#let both = shop.High.at(1)

#opening("02", seconds: 10,
  say: [So far, we picked out the rows again for every new clue. Now we will count just once.],
)

#section("Count once")

#slide([Each of the #visits visits belongs in exactly one cell], seconds: 35,
  say: [Each shape is one visit to a made-up shop. The clue is the product's review, and the class is
  whether the visitor bought it. That makes four kinds of visit. Count each kind, and add the totals.],
)[
  #count-once
  #v(10pt)
  This is a *frequency table*.
]

#section("Three kinds of probability")

#question([#both out of how many?], seconds: 35,
  poll: (str(both) + " visits had a high review and a purchase. Which denominator would you use?",
    "All the visits", "The visits with a high review", "The visits with a purchase"),
  say: [#both visits had a high review and ended in a purchase. Turn that into a share. Tell your
  neighbour which denominator you would use.],
  expect: [Expect #visits, #shop.High.last() and #shop.Total.at(1). Collect all three before you turn the
  page: each is right, for its own question.],
)[#text(32pt, with-axes(shop-table(part: (1, 0))))]

#answer([One count gives three different probabilities], seconds: 40,
  say: [The thick frame shows the denominator. A cell out of all the visits is a joint probability. A
  cell out of its own row or column is a conditional probability, as in lesson 01.],
)[#three-denominators]

#slide([A total can be the numerator too], seconds: 15,
  say: [This is the share of all visits that end in a purchase. You read it from the edge of the table,
  which is called the margin.],
)[
  #row(gap: 60pt, text(28pt, with-axes(shop-table(part: (1, 2), among: ((2, 2),)))), [
    #row([P(Yes) =], over(shop.Total.at(1), visits))

    a *marginal probability*
  ])
]

#section("The table to keep")

#slide([Each axis gives a different set of denominators], seconds: 35,
  say: [Here are the #people.total people again, by job and class. You can add across each row, or down
  each column. Naive Bayes needs the right-hand version, which describes each class.],
  expect: [Ask which side gives lesson 01's P(0 | dentist). It is the left.],
)[#two-axes]

#to-notebook("02", seconds: 15,
  say: [Now make these tables with pandas. The second exercise builds the table that the rest of the
  day uses.],
  expect: [If a table looks wrong, ask: "Which shares should add up to 1? Do they?"],
)[Before you divide, ask: what is the denominator?]

#section("The table to keep")

#afterwards([In P(job | class), each class's column adds up to 1], seconds: 25,
  say: [Naive Bayes keeps one table like this for each clue. It starts from the class. But when a
  stranger walks in, we know the clue and want the class. That is the next lesson.],
)[
  #let share(count, c) = row(
    rect(width: 170pt * count / people.sizes.at(c), height: 38pt, fill: colour(c)),
    [#count/#people.sizes.at(c)],
  )
  #set text(22pt)
  #grid(
    columns: 4, column-gutter: 28pt, row-gutter: 16pt, align: left + horizon,
    [], ..characters,
    ..for job in people.values.job {
      (job, ..people.counts.at(job).enumerate().map(((c, count)) => share(count, c)))
    },
  )
]
