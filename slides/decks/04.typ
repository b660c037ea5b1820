#import "../theme/slide.typ": *
#let (counts, sizes, total, matching, values, actuary, stranger) = people
#let empty = matching.values().filter(found => found == ()).len()

#opening("04", seconds: 15,
  say: [This is the centre of the day. We try three ways to combine clues, and the third is naive
  Bayes.],
)

#question([How many of the #total match all three clues?], seconds: 30,
  say: [The stranger from lesson 01 is back. With one clue we kept the matching rows and took a share.
  Do the same with three. How many rows would you expect to keep?],
  expect: [Expect guesses of one or two.],
)[
  #row(gap: 20pt, ..stranger.clues.keys().map(clue => card(fill: white, stroke: hairline, width: 200pt)[
    #text(40pt, strong(clue))

    #counts.at(clue).sum() of the #total
  ]))
  #v(14pt)
  First try: count the matching rows.
]

#answer([Nobody, and 0 out of 0 is no answer], seconds: 40,
  say: [Each box is one combination of job, eyes and country. Hers is empty, and so are #(empty - 1)
  others. Twenty yes-or-no clues would make over a million boxes. With many clues, most strangers
  match nobody.],
)[
  #set text(20pt)
  #let cell(clues) = grid.cell(
    stroke: 1pt + hairline, fill: if clues == stranger.clues.keys() { glow },
    if clues == stranger.clues.keys() [*?*] else {
      let found = matching.at(clues.join(" "))
      marks(found, size: 15pt, columns: calc.clamp(found.len(), 1, 5))
    },
  )
  #grid(
    columns: (80pt,) + (104pt,) * 6, rows: (24pt, 28pt) + (54pt,) * 4, align: center + horizon,
    grid.vline(x: 1 + values.country.len(), stroke: 2pt + ink),
    [], ..values.eyes.map(eyes => grid.cell(colspan: 3)[*#eyes eyes*]),
    [], ..values.country * 2,
    ..for job in values.job {
      (job,)
      for eyes in values.eyes { values.country.map(country => cell((job, eyes, country))) }
    },
  )
  #v(-4pt)
  #empty of the #matching.len() combinations are empty.
]

#question([Let the clues vote. Would you trust the result?], seconds: 50,
  say: [Second try, on someone whom we can check: a green-eyed actuary from Japan. Each clue votes
  for its commonest class. Class 0 wins by two to one. Look at the bars. Is that a fair election?],
  expect: [Someone sees that green is nearly a tie, while actuary is a landslide.],
)[
  #row(gap: 40pt, ..actuary.clues.keys().map(clue => [
    #text(28pt, strong(clue))
    #class-bars(counts.at(clue), write: str, unit: 8pt, thick: 42pt, names: range(3).map(mark))
    votes for #class-name(largest(counts.at(clue)))
  ]))
  #small[People with each clue, in #h(0.4em) #class-names.join(h(1em))]
]

#let found = matching.at(actuary.clues.keys().join(" "))
#answer([The vote says 0, and the matching rows say 1], seconds: 40,
  say: [So few rows are no proof, but the vote has two real faults. A near tie counts as much as a
  landslide. And class 0 is the largest, so even a clue that says nothing tends to vote for it.],
)[
  #marks(found, size: 54pt)

  #found.filter(c => c == 1).len() of the #found.len() green-eyed actuaries from Japan are in class 1.
  #v(10pt)
  #row(gap: 20pt,
    card(width: 320pt)[A vote ignores \ *how strong* each clue is.],
    card(width: 320pt)[A vote counts the *prior* \ again and again.],
  )
]

#let (dentists, japanese, size) = (counts.dentist.at(0), counts.japan.at(0), sizes.at(0))
#slide([A share of a share is a product], seconds: 70,
  say: [Third try: Bayes' theorem. It needs the likelihood of all the clues together, so estimate that
  from one clue at a time. The square is class 0. Cut off the dentists. Now suppose that Japan takes
  the same share of the dentists as of the whole class. The corner is a share of a share.],
  expect: [Stress "suppose". The estimate is close here, and it is not exact.],
)[
  #row(gap: 30pt,
    canvas(340, 300, {
      let (side, x, y) = (250, 85, 40)
      let (wide, tall) = (side * dentists / size, side * japanese / size)
      for (w, h) in ((wide, side), (side, tall)) {
        area(x, y, w, h, fill: colour(0).transparentize(78%))
      }
      area(x, y, side, side, stroke: 1pt + grey)
      area(x, y, wide, tall, stroke: 3pt + ink)
      at(x + wide / 2, 20)[dentist #dentists/#size]
      at(x - 10, y + tall / 2, side: right)[japan \ #japanese/#size]
      at(x + wide / 2, y + tall / 2)[*both*]
    }),
    [
      Inside #class-name(0), _suppose_ that
      #row([P(dentist, japan | 0) =], over(dentists, size), [×], over(japanese, size))
      #v(10pt)
      That makes *#fixed(people.pair.expected, digits: 1)* of the #size people. \
      The real count is *#people.pair.counted*.
    ],
  )
]

#slide([Naive: the class is the only link between clues], seconds: 55,
  say: [Fever and cough do go together, because flu brings both. We assume only that among people
  with flu, a fever tells you nothing more about a cough, and likewise among the well. Real clues
  seldom obey this exactly. Assuming it anyway is what makes the method naive.],
  expect: [Expect "So the clues are independent?" Only given the class. Insist on those three words.],
)[
  #canvas(720, 180, {
    at(360, 24, card(fill: ink, text(fill: white)[*class:* flu or well]))
    for (x, clue) in ((160, [fever]), (360, [cough]), (560, [aches])) {
      arrow((360 + (x - 360) / 4, 54), (x, 122))
      at(x, 152, card(width: 130pt, clue))
    }
  })

  Once you know the class, one clue tells you nothing about another.

  We _assume_ that the clues are *independent given the class*.
]

#slide([The prior once, then one likelihood for each clue], seconds: 70,
  say: [Here is the green-eyed actuary from Japan. Read down class 1. It holds #sizes.at(1) of the
  #total. Of those #sizes.at(1), #counts.actuary.at(1) are actuaries, #counts.green.at(1) have green
  eyes and #counts.japan.at(1) are from Japan. Multiply. Each likelihood has the size of its class
  below the line.],
  expect: [If anyone objects to the zero in class 2, they have found lesson 05.],
)[
  #text(28pt, worked(actuary, digits: 5, posterior: false, marked: range(6).map(y => (2, y))))
]

#slide([Divide each score by the total], seconds: 35,
  say: [The scores are small, and do not add up to 1. Divide by their total, as in lesson 03. The
  posterior overrules the vote, and sides with the matching rows. It never used those rows, so it also
  works where there are none.],
)[
  #class-bars(actuary.posterior, unit: 360pt, thick: 44pt, names: range(3).map(c => [
    #class-name(c) #h(0.5em) #box(width: 190pt, align(right)[
      #fixed(actuary.scores.at(c), digits: 5) ÷ #fixed(actuary.evidence, digits: 5)
    ])
  ]))
  #v(14pt)
  That is the *posterior*, and the whole of *naive Bayes*.
]

#to-notebook("04", seconds: 20,
  say: [The stranger is yours now. Work her out by hand first, and then write the two functions.],
  expect: [Expect the prior left out or used three times, P(class | clue) multiplied together, or a score
  given as the answer. Ask: "What is below the line in each fraction?"],
)[Use the prior once, and one likelihood for each clue.]

#afterwards([The stranger: class 0, but it is close], seconds: 55,
  say: [The vote chose class 0 too, but could not say how close it was. The runner-up had no vote at
  all. Now look at class 1. Most people from Italy are in it, and it gets exactly 0. Should that
  bother us?],
)[
  #text(26pt, worked(stranger, digits: 6, marked: ((2, 2), (2, 6))))
]
