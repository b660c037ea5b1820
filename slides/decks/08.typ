#import "../theme/slide.typ": *
#let (messages, there) = data.emails
#let birds = data.penguins
#let species = key(..birds.species)
#let with-now = messages.map(texts => texts.filter(words => "now" in words).len())

#let now(marked) = grid(
  columns: 3, gutter: 18pt, align: left + horizon,
  ..for (class, name) in ((0, [ham]), (1, [spam])) {
    let (has, total) = (with-now.at(class), messages.at(class).len())
    let tile(i) = card(
      fill: if (i < has) == marked { glow } else { wash }, inset: (y: 14pt), width: 52pt,
      align(center)[#mark(class, size: 30pt) \ #text(20pt, if i < has [now] else [–])],
    )
    (name, icons(range(total).map(tile), gap: 5pt), [#(if marked { has } else { total - has })/#total])
  },
)

// Flipper lengths run across each plot, and its floor is at `floor`.
#let (x, floor) = (mm => 30 + (mm - 165) * 660 / 70, 205)
#let plot(body) = canvas(720, 262, {
  body
  axis(x, floor, range(165, 236, step: 10))
  at(360, floor + 46, small[flipper length (mm)])
})
#let bell(class, unit) = trace(
  stroke: 3.5pt + colour(class),
  ..birds.curves.pairs().map(((mm, heights)) => (x(int(mm)), floor - unit * heights.at(class))),
)
#let bells(mm, weights, unit) = plot({
  trace((x(mm), 22), (x(mm), floor), stroke: (thickness: 1.5pt, paint: ink, dash: "dashed"))
  at(x(mm), 10)[*#mm mm*]
  for (class, mean) in birds.means.enumerate() {
    let y(mm) = floor - unit * weights.at(class) * birds.curves.at(str(calc.round(mm))).at(class)
    bell(class, unit * weights.at(class))
    at(x(mean), y(mean) + 22, mark(class, size: 18pt))
    at(x(mm), y(mm), circle(radius: 5pt, fill: colour(class), stroke: 1pt + white))
  }
})

#opening("08", seconds: 15,
  say: [The recipe stays the same all through this lesson: prior times likelihoods, then divide by the
  total. Only the way to get a likelihood changes.],
)

#question([A message does not say "now". Is that a clue?], seconds: 35,
  say: [Here are the made-up emails, and the highlighted ones hold the word "now". A new message lacks
  it. Does that tell you anything? Would your filter notice?],
  expect: [Most say that it is a clue. Fewer see that their filter loops only over the words that
  are there.],
)[
  Messages with "now"
  #now(true)
]

#answer([Yes: its absence is commoner in ham], seconds: 30,
  say: [Count the other messages. Lacking "now" is a likelihood like any other, and it favours ham.
  Notice that we are counting messages here, and not words.],
)[
  Messages without "now"
  #now(false)
]

#slide([Bernoulli asks of every word: is it there?], seconds: 50,
  say: [Pretend that the vocabulary has just these three words. Each has a smoothed share of the spam
  messages that hold it. A word that is there gives its share, and an absent word gives 1 minus its
  share. Your own filter, the multinomial kind, has a factor only for each word that is used.],
)[
  The likelihood of "you win" in #named(1)[spam]
  #text(26pt, sheet(4, rules: (3,), marked: ((1, 2), (1, 3)),
    [], there.keys().map(strong),
    [P(there | spam)], there.values(),
    [in the message?], there.keys().map(word => if word == "now" [no] else [yes]),
    [factor], there.pairs().map(((word, p)) => if word == "now" [(1 − #p)] else [× #p]),
  ))

  *Bernoulli* has one factor for each word of the vocabulary.
]

#question([Her flipper is 204 mm long. Can we count matches?], seconds: 35,
  say: [These are #birds.total real penguins, one shape each. We meet another. Keep the rows that match
  the clue: what do we get? What would you do in its place?],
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

  #species
]

#answer([No. Describe each species by a bell curve], seconds: 50,
  say: [Nobody has that length, but near lengths should count for something. So keep two numbers for
  each species. The mean says where its lengths lie. The standard deviation, or sd, is a typical
  distance from the mean. Those two fix one bell curve.],
)[
  #plot({
    let (mean, sd, unit) = (birds.means.at(0), birds.sds.at(0), 2300)
    let adelies = birds.counts.values().map(array.first).sum()
    for start in range(170, 214, step: 4) {
      let count = range(start, start + 4).map(mm => birds.counts.at(str(mm), default: (0,)).first()).sum()
      let height = unit * count / adelies / 4
      area(x(start - 0.5), floor - height, x(4) - x(0) - 1, height, fill: colour(0).lighten(75%))
    }
    bell(0, unit)
    trace((x(mean), 22), (x(mean), floor))
    at(x(mean), 10)[*mean* #fixed(mean, digits: 0) mm]
    let y = floor - unit * birds.height-at-sd
    arrow((x(mean), y), (x(mean + sd), y))
    at(x(mean + sd) + 16, y - 4, side: left)[*sd* #fixed(sd, digits: 1) mm]
  })

  The #named(0, birds.species.at(0)) penguins, and their *Gaussian* curve
]

#slide([The height of the curve is the likelihood], seconds: 50,
  say: [For a flipper of 200 mm, read the height of each curve. Multiply by the prior, and go on as
  ever. The height is a share per millimetre, called a density. It is not a probability: in other
  units it could be far above 1. The unit cancels when you divide by the total.],
)[
  #bells(200, (1, 1, 1), 2700)

  *Density:* #h(0.5em) #key(..birds.species.zip(birds.curves.at("200")).map(
    ((name, height)) => [#name #fixed(height, digits: 3)],
  ))
]

#slide([Each column can have its own kind], seconds: 40,
  say: [Each column gives its own factor, so one model can mix them. Choose by what the values mean,
  and not by whether they are written in digits. `nbkit` guesses a kind, and you should check it.],
)[
  #let example(words) = text(fill: muted, emph(words))
  #labelled(170pt,
    ([categorical], [one of a few labels], example[a penguin's island]),
    ([Bernoulli], [there or not], example["now" in a message]),
    ([multinomial], [counts that share out a total], example[a message's words]),
    ([Gaussian], [an amount], example[a flipper's length]),
  )
]

#to-notebook("08", seconds: 20,
  say: [Your penguin has a flipper of 205 mm. The bell curve's formula is written for you.],
  expect: [Expect a loop over the message in place of the vocabulary, the variance given for the sd, or a
  density given as the answer.],
)[As ever: prior times likelihoods, then divide by the total.]

#afterwards([Prior × curve: Chinstrap wins, but only just], seconds: 45,
  say: [These curves are scores: each bell times its prior. Chinstrap is highest at 205 mm, but holds
  less than half of the total. The guess changes where the two highest curves cross. That is a
  decision boundary, and a new prior moves it.],
)[
  #bells(205, birds.priors, 6400)

  *Posterior:* #h(0.5em) #key(..birds.species.zip(birds.visitor.posterior).map(
    ((name, p)) => [#name #fixed(p)],
  ))
]
