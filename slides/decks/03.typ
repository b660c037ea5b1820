#import "../theme/slide.typ": *
#import "../pictures/03.typ": *

#opening("03", seconds: 10,
  say: [We can count P(clue | class), but we want P(class | clue). Doctors meet this problem every day.],
)

#section("Count whole people")

#question([She tests positive. How likely is it that she is ill?], seconds: 50,
  poll: ("She tests positive. How likely is it that she is ill?",
    "More than 80%", "50% to 80%", "20% to 50%", "Less than 20%"),
  say: [Read the three facts aloud. One of these people tests positive. Do not work it out yet, but
  write down a guess. Hands up for more than a half, and for less.],
  expect: [Many say about #percent(rare.likelihoods.at(1)). Do not correct them yet.],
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
    ..rate(rare.priors.at(1))[of #whole(rare.crowd) people are *ill*.],
    ..rate(rare.likelihoods.at(1))[of the *ill* test positive.],
    ..rate(rare.likelihoods.at(0))[of the *healthy* test positive too.],
  )
]

#answer([Most of the people who test positive are healthy], seconds: 30,
  say: [Here is everyone who tests positive. Only the solid ones are ill, so she is probably healthy.
  The #percent(rare.likelihoods.at(1)) answers the other question, P(positive | ill).],
  expect: [Let the surprise last. They will find the exact share in the notebook.],
)[#the-positives]

#slide([Positive results come from both classes], seconds: 45,
  say: [To see why, count whole people in a frequency tree. Split the crowd by class, and then by test
  result. A positive result is a hit if the person is ill, and a false alarm if the person is healthy.
  You will find these two numbers.],
  expect: [Ask what the #percent(rare.likelihoods.at(0)) is a share of. It is the
  #whole(rare.sizes.at(0)) healthy people, and not the whole crowd.],
)[#frequency-tree]

#section("Bayes' theorem")

#slide([Bayes' theorem has four parts], seconds: 55,
  say: [The same steps work for any class and any clue. The numerator follows one branch of the tree.
  The denominator covers everyone who tests positive. Prior means before the clue, and posterior means
  after it.],
  expect: [In everyday speech, "likelihood" means any chance. Today it means only P(clue | class).],
)[
  #let piece(name, symbol, meaning) = card(inset: 13pt)[
    *#name* \ #text(28pt, symbol) \ #text(20pt, meaning)
  ]
  #row(
    piece([posterior], [P(class | clue)])[ill people, out of \ the positive tests], text(32pt)[=],
    over(
      row(piece([prior], [P(class)])[ill people, \ out of everyone], text(32pt)[×],
        piece([likelihood], [P(clue | class)])[positive tests, \ out of the ill people]),
      piece([evidence], [P(clue)])[positive tests, out of everyone],
    ),
  )
]

#to-notebook("03", seconds: 15,
  say: [Finish the tree, and find out exactly how likely it is that she is ill. The notebook then shows
  you two quicker ways.],
  expect: [Expect #percent(rare.likelihoods.at(1)) as the answer, or a denominator with only the false
  alarms in it. Have them draw the tree on paper.],
)[Draw a tree, and count whole people.]

#section("Count whole people")

#afterwards([The false alarms far outnumber the hits], seconds: 30,
  say: [The test finds most of the ill, but there are very few of them. What a positive result means
  depends on how common the disease is, which is called its base rate.],
  expect: [Expect "So is the test useless?" No: it took her from #percent(rare.priors.at(1)) to
  #percent(rare.posterior.at(1)), which is a good reason for a second test.],
)[
  #tree(solved: true)
  #v(-8pt)
  #row([P(ill | positive) =], over(hits, [#hits + #alarms]),
    [\= #fixed(rare.posterior.at(1), digits: 3)])
]

#section("Multiply, add up, divide")

#afterwards([Multiply, add up, divide], seconds: 35,
  say: [We will use these steps for the rest of the day. A class's prior times its likelihood is its
  score. The total of the scores is the evidence. Dividing by that total is called normalising.],
  expect: [Expect "Why do the likelihoods not add up to 1?" They are shares of different groups.],
)[
  #let line(c, name) = (
    [#person(c) #name], rare.priors.at(c), fixed(rare.likelihoods.at(c)),
    fixed(rare.scores.at(c), digits: 4), strong(fixed(rare.posterior.at(c), digits: 3)),
  )
  #text(28pt, sheet(5, rules: (3,), marked: ((3, 3),),
    [], [prior], [× likelihood], [\= *score*], [posterior],
    line(1, [ill]), line(0, [healthy]),
    [total], rare.priors.sum(), [], rare.evidence, fixed(rare.posterior.sum(), digits: 0),
  ))
  #v(10pt)
  posterior = score ÷ #lit[evidence]
]

#section("Odds")

#afterwards([Prior odds × likelihood ratio = posterior odds], seconds: 45,
  say: [Before the test, the odds are 1 to #healthy-per-ill. A positive result is #ratio times as common
  among the ill as among the healthy. That is the likelihood ratio, and it multiplies the odds.],
  expect: [Ask for the probability. It is #ratio out of #(ratio + healthy-per-ill), and not #ratio out
  of #healthy-per-ill.],
)[#odds]
