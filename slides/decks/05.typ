#import "../theme/slide.typ": *
#import "../pictures/05.typ": *
#let (sizes, values, korean) = people
#let long = data.long
#let size = sizes.at(2)

#let ladder(last) = text(26pt, sheet(2, marked: ((1, long.ladder.len()),),
  [words], [their product],
  long.ladder.map(step => (step.words, if step == long.ladder.last() { last } else { raw(step.product) })),
))

#opening("05", seconds: 10,
  say: [Multiplying can give a false zero in two ways, and each has a simple repair.],
)

#section("One zero is a veto")

#slide([One zero is a veto], seconds: 35,
  say: [Here is the score of class 2, the outgoing people, for a green-eyed dentist from Korea. None of
  its #size people is from Korea, and anything times 0 is 0. No other clue can bring the class back.
  But #size people are very few.],
)[
  #let factor(name, value) = card(fill: if value.starts-with("0/") { glow } else { wash }, width: 115pt)[
    #name #text(34pt, over(..value.split("/")))
  ]
  The score of #characters.at(2)
  #row(
    ..(("prior", str(size) + "/" + str(people.total)), ..korean.clues.pairs().map(
      ((clue, likelihoods)) => (clue, likelihoods.at(2)),
    )).map(pair => factor(..pair)).intersperse(text(34pt)[×]),
    text(40pt)[\= *#fixed(korean.scores.at(2))*],
  )

  Something that we have never seen may still be possible.
]

#section("Add some made-up people")

#question([Add one to each count. What is the denominator?], seconds: 35,
  poll: ("Add one to each country's count. What is the denominator now?",
    ..(0, 1, values.country.len(), size).map(more => str(size + more))),
  say: [These are the people of class 2, by country. Pretend that we saw one more from each country.
  Those are the hollow squares. What do we divide by now?],
  expect: [The usual slips are #size and #(size + 1). Ask whether the three shares would add up to 1.],
  made-up-people(divided: false),
)

#answer([The made-up people count in the denominator too], seconds: 40,
  say: [We made up one person for each country, so the class has grown by #values.country.len(). This is
  smoothing, and the amount that we add is alpha. We smooth every likelihood, and we leave the prior as
  it is.],
)[
  #made-up-people()
  #card(row([*Smoothing:* P(value | class) =],
    over([count + alpha], [class size + alpha × number of values])))
]

#section("When a product gets too small")

#question([What does Python give for #long.ladder.last().words words?], seconds: 25,
  poll: ("What does Python give when it multiplies all those likelihoods?",
    "A very small number", "0", "An error"),
  say: [In the next lesson, each word of a message is a clue. Suppose that each has a likelihood of
  #long.likelihood, and multiply. `1e-06` means a 1 in the sixth decimal place. What is the last line?],
  expect: [Expect `1e-600`, which is right on paper.],
)[
  #ladder[*?*]

  Each word has a likelihood of #long.likelihood.
]

#answer([It gives 0], seconds: 20,
  say: [The number is too small for the computer to store, so it becomes 0, with no warning. A long
  email would score 0 in every class.],
)[
  #ladder(raw(long.ladder.last().product))

  This is *underflow*.
]

#section("Add logs instead")

#slide([Each halving lowers the log by the same amount], seconds: 40,
  say: [The log turns a tiny probability into a negative number of ordinary size. Start at 1, on the
  right, where the log is 0. Each time we multiply by a half, we add the same negative step. So
  multiplying has become adding.],
  expect: [Negative numbers can confuse. Point along the curve: a larger probability has a higher log.],
  log-curve,
)

#slide([Add the logs. The highest log score wins], seconds: 25,
  say: [So we can add instead. Add the log of the prior and the log of each likelihood. Zero has
  no log, so we still need smoothing.],
)[
  #card[*log score* = \ log P(class) + log P(clue 1 | class) + log P(clue 2 | class) + …]

  The logs of our #long.ladder.last().words words add up to #fixed(long.ladder.last().logs, digits: 0),
  which is easy to store.
]

#to-notebook("05", seconds: 15,
  say: [First give class 1 a chance with the stranger. Then write the function that adds the logs.],
  expect: [Expect 1 added only to the numerator. Ask: "How many people did you make up?" Later, expect
  logs that are multiplied.],
)[Smooth every count, and add the logs.]

#section("Add some made-up people")

#afterwards([With alpha 1, class 1 (in between) is possible again], seconds: 30,
  say: [P(barista | 1) went from 0 to #people.stranger-smoothed.clues.barista.at(1). The best guess is
  the same, but the other clues count again. That is all the mathematics that a spam filter needs.],
)[
  The hazel-eyed barista from Italy
  #v(6pt)
  #compared(([alpha 0], people.stranger), ([alpha 1], people.stranger-smoothed))
]
