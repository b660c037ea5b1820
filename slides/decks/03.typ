#import "../theme/slide.typ": *
#let town = data.common
#let (alarms, hits) = town.positives
#let (healthy, ill) = town.sizes

// As in the widget, the ill are solid and the healthy are hollow.
#let person(class, size: 0.7em, ..style) = mark(class, size: size, hollow: class == 0, ..style)
#let tree(case) = canvas(720, 226, {
  at(360, 16)[*#whole(case.crowd)* people]
  for (class, x, name) in ((1, 180, [ill]), (0, 540, [healthy])) {
    let (size, positive) = (case.sizes.at(class), case.positives.at(class))
    trace((360, 34), (x, 78))
    at((360 + x) / 2 + (x - 360) / 4, 44, small(percent(case.priors.at(class))))
    at(x, 96)[#person(class) *#whole(size)* #name]
    for end in (x - 85, x + 85) { trace((x, 114), (end, 160)) }
    at(x - 75, 130, small(percent(case.likelihoods.at(class))))
    at(x - 85, 196, card(fill: glow, inset: 10pt)[*#positive* \ positive])
    at(x + 85, 196, text(fill: muted)[#whole(size - positive) \ negative])
  }
})
#let result(case) = row(
  [P(ill | positive) =], over(case.positives.at(1), [#case.positives.at(1) + #case.positives.at(0)]),
  [\= #fixed(case.posterior.at(1), digits: if case.posterior.at(1) < 0.1 { 3 } else { 2 })],
)

#opening("03", seconds: 15,
  say: [We can count P(clue | class). What we want is P(class | clue). Doctors face this every day.],
)

#question([She tests positive. How likely is it that she is ill?], seconds: 55,
  say: [Read the three facts aloud. One of these people tests positive. Do not work it out: write down
  a guess. Hands up for above three quarters, and for below.],
  expect: [Many say #percent(town.likelihoods.at(1)) or more. Do not correct them yet.],
)[
  #let rate(share, words) = (
    text(44pt, strong(percent(share))),
    stack(spacing: 12pt, text(28pt, words), rect(
      width: 520pt, height: 22pt, inset: 0pt, stroke: 1pt + ink, fill: white,
      rect(width: share * 100%, height: 100%, fill: ink),
    )),
  )
  #grid(
    columns: 2, column-gutter: 22pt, row-gutter: 34pt, align: (right + horizon, left + horizon),
    ..rate(town.priors.at(1))[of #whole(town.crowd) people are *ill*.],
    ..rate(town.likelihoods.at(1))[of the *ill* test positive.],
    ..rate(town.likelihoods.at(0))[of the *healthy* test positive too.],
  )
]

#answer([Of #(hits + alarms) who test positive, #hits are ill], seconds: 55,
  say: [Here is everyone, sorted by their result. The test is the clue, so keep only the top group.
  It holds #hits ill people, and #alarms healthy ones. Her chance is #fixed(town.posterior.at(1)). The
  #percent(town.likelihoods.at(1)) was the other question, P(positive | ill).],
)[
  #let tested(ill, healthy, name, frame) = frame(inset: 9pt, align(left)[
    #text(22pt)[*#name:* #h(0.5em) #person(1) #ill ill #h(0.8em) #person(0) #healthy healthy]
    #v(-12pt)
    #icons(((1,) * ill + (0,) * healthy).map(person.with(size: 8pt)), columns: 63, gap: 3pt)
  ])
  #tested(hits, alarms, [Positive], outlined)
  #v(-12pt)
  #tested(ill - hits, healthy - alarms, [Negative], card)
]

#slide([When rates confuse you, count whole people], seconds: 55,
  say: [Split the crowd by class first, and then test each class. An ill person who tests positive
  is a hit. A healthy one is a false alarm. Then it is lesson 01 again: keep the people who match the
  clue, and take a share of them.],
  expect: [Ask what the #percent(town.likelihoods.at(0)) is a share of: the #healthy, not the crowd.],
)[
  #tree(town)
  #v(-8pt)
  #result(town)
]

#slide([The same count, as Bayes' theorem], seconds: 70,
  say: [Divide both counts by the size of the crowd. Above the line, the #hits hits become the share
  who are ill, times the share of those who test positive. Below it, the #(hits + alarms) become the
  share of everyone who tests positive. Point to each of the four names.],
  expect: [In everyday speech "likelihood" means any chance. Today it means only P(clue | class).],
)[
  #let part(name, symbol, value) = card(inset: 14pt)[*#name* \ #text(32pt, symbol) \ #value]
  #row(
    part([posterior], [P(class | clue)], [#town.posterior.at(1)]), text(32pt)[=],
    over(
      row(part([prior], [P(class)], [#town.priors.at(1)]), text(32pt)[×],
        part([likelihood], [P(clue | class)], [#town.likelihoods.at(1)])),
      part([evidence], [P(clue)], [#town.evidence]),
    ),
  )
  #v(-6pt)
  #small[Here the class is "ill", and the clue is "positive".]
]

#slide([Multiply, add up, divide], seconds: 55,
  say: [This is the form that we use for the rest of the day. Prior times likelihood is the class's
  score. The scores are our #hits and #alarms again, as shares of #whole(town.crowd). Their total is
  the evidence. Dividing by it is called normalising.],
  expect: [Expect "Why do the likelihoods not add up to 1?" They are shares of different groups.],
)[
  #let line(c, name) = (
    [#person(c) #name], town.priors.at(c), town.likelihoods.at(c),
    fixed(town.scores.at(c), digits: 3), strong(fixed(town.posterior.at(c))),
  )
  #text(28pt, sheet(5, rules: (3,), marked: ((3, 3),),
    [], [prior], [× likelihood], [\= *score*], [posterior],
    line(1, [ill]), line(0, [healthy]),
    [total], town.priors.sum(), [], town.evidence, fixed(town.posterior.sum(), digits: 0),
  ))
  #v(10pt)
  posterior = score ÷ #lit[the total of the scores]
]

#to-notebook("03", seconds: 20,
  say: [The notebook opens with a rarer disease and another test. Write down your guess before you
  work it out.],
  expect: [Expect the hit rate given as the answer, or the false alarms alone below the line. Have them draw
  the tree on paper.],
)[Imagine a crowd, and count whole people.]

#afterwards([A small share of many beats a large share of few], seconds: 50,
  say: [Who guessed more than a half? The test finds most of the ill, but there are so few of them
  that the false alarms swamp the hits. What a clue means depends on the base rate, which is the
  prior.],
  expect: [Expect "So the test is useless?" No: it took her from #percent(data.rare.priors.at(1)) to
  #percent(data.rare.posterior.at(1)), which is a reason for a second test.],
)[
  #tree(data.rare)
  #v(-8pt)
  #result(data.rare)
]
