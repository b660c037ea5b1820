#import "../theme/slide.typ": *
#let (counts, sizes, values, korean) = people
#let long = data.long
#let (size, countries) = (sizes.at(2), values.country)

#let class-2(made-up) = grid(
  columns: 3, column-gutter: 18pt, row-gutter: 14pt, align: left + horizon,
  ..for (i, country) in countries.enumerate() {
    let count = counts.at(country).at(2)
    let share = people.smoothed-countries.at(i)
    (
      country,
      icons((mark(2, size: 30pt),) * count + (mark(2, size: 28pt, hollow: true),)),
      if made-up [(#count + 1)/(#size + #countries.len()) = #share] else [(#count + 1) / *?*],
    )
  },
)

#opening("05", seconds: 10,
  say: [Multiplying can give a false zero in two ways. Each has a short cure.],
)

#slide([One zero is a veto], seconds: 40,
  say: [Here is the score of class 2 for a green-eyed dentist from Korea. None of its #size people is
  from Korea, and anything times 0 is 0. No other clue can bring the class back. That is a lot to
  conclude from #size people.],
)[
  #let factor(name, value) = card(fill: if value.starts-with("0/") { glow } else { wash }, width: 115pt)[
    #name #text(34pt, over(..value.split("/")))
  ]
  The score of #class-name(2)
  #row(
    ..(("prior", str(size) + "/" + str(people.total)), ..korean.clues.pairs().map(
      ((clue, likelihoods)) => (clue, likelihoods.at(2)),
    )).map(pair => factor(..pair)).intersperse(text(34pt)[×]),
    text(40pt)[\= *#fixed(korean.scores.at(2))*],
  )

  *Never seen is not the same as impossible.*
]

#question([Add one to each count. What goes below the line?], seconds: 40,
  say: [These are the people of class 2, by country. Pretend that we had seen one more from each
  country: those are the hollow squares. What do we divide by now?],
  expect: [The usual slips are #size and #(size + 1). Ask whether the three shares would add up to 1.],
)[
  #text(28pt, class-2(false))
  #v(10pt)
  #mark(2) the #size people of class 2 #h(1.5em) #mark(2, hollow: true) made up
]

#answer([The made-up people count below the line too], seconds: 45,
  say: [We made up one person for each country, so the class has grown by #countries.len(). This is
  smoothing, and the amount added is alpha. Smooth every likelihood, and not only the zeros. Leave the
  prior as it is.],
)[
  #class-2(true)
  #v(6pt)
  #card(row([*Smoothing:* P(value | class) =],
    over([count + alpha], [class size + alpha × number of values])))
]

#let ladder(with-logs) = text(26pt, sheet(
  if with-logs { 3 } else { 2 }, marked: ((1 + int(with-logs), long.ladder.len()),),
  [words], [their product], if with-logs { [sum of their natural logs] } else { () },
  long.ladder.map(step => if with-logs {
    (step.words, raw(step.product), fixed(step.logs, digits: 1))
  } else { (step.words, if step == long.ladder.last() [*?*] else { raw(step.product) }) }),
))

#question([What does Python give for #long.ladder.last().words words?], seconds: 30,
  say: [In the next lesson, each word of a message is a clue. Say that each has a likelihood of
  #long.likelihood, and multiply. `1e-06` means a 1 in the sixth decimal place. Call out the last line.],
  expect: [Expect `1e-600`. That is right on paper.],
)[
  #ladder(false)

  Each word has a likelihood of #long.likelihood.
]

#answer([It gives 0, but the logs add up with ease], seconds: 35,
  say: [A float cannot hold so small a number, and rounds it to 0 with no warning. That is underflow.
  A long email would score 0 in every class. Yet you got the right answer, by adding. The new column
  does the same, with logs.],
)[
  #ladder(true)

  A product that is rounded to 0 is *underflow*.
]

#slide([A log turns multiplying into adding], seconds: 45,
  say: [Start from 1, at the right. To multiply by these in your head, you count decimal places and
  add. The log to base 10 is that
  count, with a minus sign. We use natural logs, which are the same idea on another scale. Logs keep
  the order, so the highest log score still wins.],
  expect: [Negative numbers confuse. Point along the ruler: −2 beats −5.],
)[
  #canvas(720, 200, {
    let x = log => 680 + 108 * log
    for (from, to, factor) in ((0, -2, [× 0.01]), (-2, -5, [× 0.001])) {
      arrow((x(from) - 4, 60), (x(to) + 4, 60))
      at(x((from + to) / 2), 34, text(28pt, strong(factor)))
    }
    trace((x(0), 130), (x(-5), 130))
    for log in range(-5, 1) {
      let write = if log == -5 { lit } else { text }
      trace((x(log), 122), (x(log), 138))
      at(x(log), 102, write(fixed(calc.pow(10.0, log), digits: -log)))
      at(x(log), 160, write[#log])
    }
    at(0, 102, side: left, small[number])
    at(0, 160, side: left, small[log, base 10])
  })

  Natural logs add up in the same way, and they are the ones we use: \
  *log score* = log P(class) + log P(clue 1 | class) + log P(clue 2 | class) + …
]

#slide([From log scores back to probabilities], seconds: 50,
  say: [Spam is junk mail, and ham is mail that you want. Undoing these logs would underflow again.
  But only the gap between them matters, so shift both until the larger is 0. Then undo the logs, and
  divide by the total as ever.],
  expect: [A log score is not the log of the class's probability. The last step cannot be left out.],
)[
  #text(28pt, sheet(3, marked: ((1, 4), (2, 4)),
    [], named(0)[ham], named(1)[spam],
    [log scores], long.log-scores.map(fixed.with(digits: 0)),
    [subtract the largest], long.shifted.map(fixed.with(digits: 0)),
    [undo the logs, with `exp`], long.undone.map(fixed.with(digits: 3)),
    [divide by the total], long.posterior.map(p => strong(fixed(p))),
  ))
]

#to-notebook("05", seconds: 20,
  say: [First rescue class 1 for the stranger. Then write the two functions that keep a long message
  from vanishing.],
  expect: [Expect 1 added above the line only, or the number of classes added below. Ask: "How many people
  did you make up?" Later, logs multiplied, or taken to base 10.],
)[Smooth every count. Add the logs. Divide by the total at the end.]

#afterwards([With alpha 1, class 1 is back], seconds: 35,
  say: [P(barista | 1) went from 0 to #people.stranger-smoothed.clues.barista.at(1). The best guess is
  the same, but the other clues can be heard again. That is all the mathematics that a spam filter
  needs.],
)[
  The hazel-eyed barista from Italy
  #v(6pt)
  #compared(([alpha 0], people.stranger), ([alpha 1], people.stranger-smoothed))
]
