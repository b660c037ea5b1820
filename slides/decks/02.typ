#import "../theme/slide.typ": *
#let (rows, counts) = data.purchases
#let (five, visits) = (counts.High.at(1), rows.len())
#let reviews = share-table.with(
  (named(0)[No], named(1)[Yes]), ([High], [Low]), (counts.High, counts.Low).map(r => r.slice(0, 2)),
)
#let with-totals = share-table.with(
  (named(0)[No], named(1)[Yes], [Total]), ([High], [Low], [Total]), counts.values(),
)

#opening("02", seconds: 15,
  say: [So far each new clue meant filtering the rows again. Now we count just once.],
)

#slide([#visits visits to a shop, each with a review], seconds: 30,
  say: [Each card is one visit to an imaginary shop. The clue is the product's review, high or low.
  The class is whether the visitor bought it. Two reviews and two classes make only four kinds of
  card, so sort them into four heaps.],
)[
  #icons(columns: 7, gap: 12pt, rows.map(visit => card(width: 90pt)[
    #mark(int(visit.purchase == "Yes"), size: 34pt) \ #visit.review
  ]))

  #key[no purchase][purchase]
]

#slide([Count once: each visit lands in one cell], seconds: 35,
  say: [The clue runs down the side and the class across the top. Count each heap, and add the totals
  round the edge. We never need the cards again.],
)[
  #let heaps(review) = range(2).map(c => marks((c,) * counts.at(review).at(c), size: 22pt, columns: 3))
  #row(gap: 24pt,
    share-table(([No], [Yes]), ([High], [Low]), (heaps("High"), heaps("Low"))),
    text(36pt)[→], with-totals(),
  )
  #v(10pt)
  This is a *frequency table*.
]

#question([#five out of how many?], seconds: 45,
  say: [#five visits had a high review and ended in a purchase. Turn that into a share. Tell your
  neighbour what you would put below the line.],
  expect: [Expect #visits, #counts.High.last() and #counts.Total.at(1). Collect all three before you turn the
  page: each is right, for its own question.],
)[
  #text(32pt, with-totals(part: (1, 0)))
]

#answer([It depends on which visits you start from], seconds: 60,
  say: [The thick line shows where each question starts. Out of everything, the share is a joint
  probability. Out of its own row or column, it is conditional, as in lesson 01. One count has given
  three different probabilities.],
)[
  #let view(start, among, name, below, kind) = [
    #start
    #reviews(part: (1, 0), among: among)
    #row([#name =], over(five, below))
    *#kind*
  ]
  #set text(22pt)
  #row(gap: 36pt,
    view([all visits], ((0, 0), (0, 1), (1, 0), (1, 1)), [P(High and Yes)], visits)[joint],
    view([the high reviews], ((0, 0), (1, 0)), [P(Yes | High)], counts.High.last())[conditional],
    view([the purchases], ((1, 0), (1, 1)), [P(High | Yes)], counts.Total.at(1))[conditional],
  )
]

#slide([A total can go above the line too], seconds: 25,
  say: [How many visits end in a purchase, whatever the review? You read that from the margin of the
  table, and that is where its name comes from.],
)[
  #row(gap: 60pt, text(28pt, with-totals(part: (1, 2), among: ((2, 2),))), [
    #row([P(Yes) =], over(counts.Total.at(1), visits))

    a *marginal probability*
  ])
]

#let printed = ((19, 1), (5, 5))
#let report(label) = text(28pt, share-table(
  ([purchase = Yes], [purchase = No]), (label[discount = Yes],) * 2, printed,
))

#question([What is wrong with this table?], seconds: 40,
  say: [A textbook prints this as a summary of the same #visits visits. You can reject it without
  seeing a single one. Find two reasons.],
  expect: [The labels come quickly. The total takes longer: ask how many visits there were.],
)[
  #report(text)
  #v(10pt)
  It claims to count our #visits visits.
]

#answer([One label twice, and too many visits], seconds: 25,
  say: [Each visit belongs in exactly one cell, so the labels must differ and the cells must add up
  to #visits. The notebook has two more tables from that book for you to audit.],
)[
  #report(lit)
  #v(10pt)
  #printed.flatten().map(str).join(" + ") = #lit[#printed.flatten().sum()], and there were #visits visits.
]

#slide([The table to keep: P(clue | class)], seconds: 45,
  say: [Back to the #people.total people. Start from one class, and ask where its people are from.
  Each class shares out its own people, so its bars add up to 1. A naive Bayes classifier stores one
  such table for each clue.],
)[
  #let share(country, c) = row(
    rect(width: 150pt * people.counts.at(country).at(c) / people.sizes.at(c), height: 42pt, fill: colour(c)),
    [#people.counts.at(country).at(c)/#people.sizes.at(c)],
  )
  #grid(
    columns: (auto, 200pt, 170pt, 200pt), gutter: 16pt, align: left + horizon,
    [], ..class-names,
    ..for country in people.values.country { (country, ..range(3).map(c => share(country, c))) },
  )
  #v(14pt)
  The shares of each *class* add up to 1.
]

#to-notebook("02", seconds: 20,
  say: [Build these tables with pandas, then audit the textbook. If time runs short, make sure that
  you reach the last exercise: the next lessons use its table.],
  expect: [Expect division along the wrong axis. Ask: "Which shares should add up to 1? Do they?"],
)[Before you divide, ask: what stands below the line?]

#afterwards([Three questions to ask of any table], seconds: 35,
  say: [The textbook failed all three. The last is the one to remember. Its 24 was the number of
  purchases, so its share started from the purchases. It had turned the condition round. Next we see
  how to do that properly.],
)[
  #block(align(left, enum(spacing: 1em,
    [Do the counts add up to the totals?], [Do the shares of one group add up to 1?],
    [*What stands below the line?*],
  )))
  #v(10pt)
  #card(row(over([7 low reviews], lit[24 purchases]), [would be P(Low | Yes), not P(Yes | Low).]))
]
