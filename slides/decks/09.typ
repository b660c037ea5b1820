#import "../theme/slide.typ": *
#let votes = data.votes
#let (once, twice) = (people.stranger-smoothed, people.stranger-copied)

#opening("09", seconds: 10,
  say: [We assumed that the clues are independent given the class. Now we see what that costs.],
)

#question([We copy a column. What happens to her posterior?], seconds: 40,
  say: [Here is the stranger again. Someone adds a column that is an exact copy of her job. Two
  questions: what ought to happen, and what will the model do?],
  expect: ["Nothing" is right for the first. Push for the second: how many factors are there now?],
)[
  #sheet(4, marked: ((3, 0), (3, 1)),
    [job], [eyes], [country], [occupation], once.clues.keys(), once.clues.keys().first(),
  )
  #v(6pt)
  Before the copy, with alpha 1:
  #class-bars(once.posterior, unit: 500pt)
]

#answer([The model hears it twice, and grows surer], seconds: 35,
  say: [It looks at each column alone, so it cannot see the copy. It multiplies by P(barista | class)
  twice. The order of the classes has held this time. In the notebook you find out whether it always
  does.],
)[
  #compared(([job once], once), ([job twice], twice))
  #v(10pt)
  We have learned nothing new about her.
]

#slide([Real clues are often near copies], seconds: 40,
  say: [These are two votes in the US House of Representatives in 1984. The class is the party, and we
  keep to one party. If the votes were independent given the class, the two pairs of bars would have
  about the same shape. Once you know one vote, the other tells you little that is new.],
)[
  #let mix(counts) = bars(thick: 34pt, unit: 1.7pt, counts.zip(([no], [yes]), (ink, hairline)).map(
    ((n, vote, fill)) => (vote, n, n, fill),
  ))
  #grid(
    columns: (auto, 450pt), column-gutter: 30pt, inset: (y: 16pt), align: left + horizon,
    [*Aid to El Salvador*], [*Aid to the Contras*],
    grid.hline(), [voted no], mix(votes.pair.n),
    grid.hline(stroke: hairline), [voted yes], mix(votes.pair.y),
  )
  #v(-14pt)
  #small[Democrats only, so the class is already known]
]

#slide([A good ranking is not a good probability], seconds: 45,
  say: [Here are six made-up messages, with equal priors. Below, every clue has been counted three times. The order is
  the same, and so is each verdict, but the numbers have fled to the ends. That is the usual pattern.
  Real clues repeat unevenly, so the order is not guaranteed either.],
)[
  #canvas(720, 290, {
    let x = p => 150 + 550 * p
    for ((p, thrice), class) in data.repeated.zip((0, 0, 1, 0, 1, 1)) {
      arrow((x(p), 62), (x(thrice), 160))
      at(x(p), 40, mark(class, size: 26pt))
      at(x(thrice), 184, mark(class, size: 26pt))
    }
    at(0, 40, side: left)[each clue \ once]
    at(0, 184, side: left)[each clue \ three times]
    axis(x, 208, (0, 0.25, 0.5, 0.75, 1))
    at(x(0.5), 266)[P(spam) for #h(0.4em) #key[ham][spam]]
  })
]

#let days(wet) = icons(gap: 8pt, range(10).map(day => card(width: 62pt, inset: (y: 12pt))[
  #text(20pt)[70%]

  #mark(int(day not in wet), size: 26pt)
]))

#question([She forecasts "70% rain". How do you check?], seconds: 35,
  say: [Suppose that it stays dry tomorrow. Was she wrong? What would you need, to find out whether
  her 70% means anything?],
  expect: [Expect "Many days." Ask which days: those on which she said 70%.],
)[
  #card(fill: white, stroke: hairline, inset: 28pt)[Tomorrow #v(-30pt) #text(72pt)[*70%*] #v(-40pt) chance of rain]
  #v(10pt)
  It stays dry. Was she wrong?
]

#answer([Compare what she said with what happened], seconds: 35,
  say: [Keep the days on which she said 70%, and take the share on which it rained. You would want far
  more than ten. Do the same for every other figure. We can test a model in just this way, on
  held-out rows.],
)[
  #days((0, 1, 3, 4, 6, 8, 9))

  #key[rain][dry]
  #v(10pt)
  She is *calibrated* if it rains on about 70% of such days, \ and likewise for every other figure.
]

#slide([The prior can go out of date], seconds: 45,
  say: [A model also assumes that new rows are like the old ones. Train on reviews that are half
  negative, then use the model at a well-liked shop. Complaints sound the same as ever, so the
  likelihoods are still good. Only one factor of each score is wrong.],
  expect: [If the words change too, no new prior can help. You need new labelled rows.],
)[
  #grid(
    columns: 2, gutter: 24pt, align: left + horizon,
    [in training], marks(members((5, 5)), size: 38pt), [at the shop], marks(members((1, 9)), size: 38pt),
  )
  #v(6pt)
  #key[negative review][positive review]
  #v(10pt)
  score = #lit[*prior*] × likelihoods
]

#to-notebook("09", seconds: 20,
  say: [Copy another column, then test the voting model's confidence. A stretch section stands in the
  middle: if time is short, jump to "When the base rate changes".],
  expect: [Expect the new prior multiplied in, with the old one still there.],
)[Ask two questions: is the order right, and are the numbers right?]

#afterwards([Good answers, and far too sure of them], seconds: 35,
  say: [The voting model is right #percent(votes.accuracy) of the time. But of its answers above 0.99,
  fewer than one in a hundred should be wrong, and #percent(votes.sure-and-wrong / votes.sure, digits: 1)
  are. Check calibration before you quote a probability.],
)[
  #let tile(i) = if i < votes.sure-and-wrong {
    box(width: 15pt, height: 15pt, fill: ink, align(center + horizon, text(16pt, fill: white)[×]))
  } else { square(size: 15pt, fill: hairline) }
  #icons(range(votes.sure).map(tile), columns: 36, gap: 4pt)

  #votes.sure answers had a confidence above 0.99, and *#votes.sure-and-wrong were wrong*.
]
