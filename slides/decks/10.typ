#import "../theme/slide.typ": *
#import "../pictures/10.typ": *

#opening("10", seconds: 10,
  say: [Now you use the model on a table of your own. Find your file while I show you a few things.],
)

#section("Your own file")

#slide([The model guesses one column from the others], seconds: 25,
  say: [You need a table with one row for each thing. One column holds the class, and we call it the
  target. At the end, your model will fill in the target for new rows.],
  clues-and-target,
)

#slide([The card tests two models, and keeps one], seconds: 30,
  say: [You will get a report, called a model card. It keeps the plain model, unless the weighted one is
  clearly better. Now suppose that you can check only one patient in ten, and the model picks them. That
  is the top tenth. Of those who have the disease, you find about twice as many as by chance.],
)[
  #let models = ("plain", "weighted", "no clue")
  #let line(measure) = models.map(name => percent(heart.models.at(name).at(measure)))
  #sheet(4,
    [], models.map(name => if name == heart.kept [*#name (kept)*] else [#name]),
    [accuracy], line("accuracy"),
    [top tenth], line("top-tenth"),
  )
  #v(10pt)
  Check only the *top tenth* of the patients. \ How many of those with the disease do you find?
]

#let (missed, found) = heart.confusion.yes
#slide([Say what it does, how well, and why to doubt it], seconds: 35,
  say: [Read the card's first line, and then its findings. Then
  tell a neighbour three things, as I do here for the heart patients.],
)[
  #bars(unit: 480pt, (
    ([naive Bayes], heart.accuracy, percent(heart.accuracy), ink),
    ([baseline], heart.baseline, percent(heart.baseline), hairline),
  ))
  #v(14pt)
  #block(align(left, enum(spacing: 1em,
    [It predicts heart disease, from #heart.patients patients' records.],
    [Its accuracy is #percent(heart.accuracy), against a baseline of #percent(heart.baseline).],
    [It misses #missed of the #(missed + found) who have the disease.],
  )))
]

#section("Too good to be true")

#question([This model is never wrong. Would you use it?], seconds: 35,
  poll: ("This model is never wrong. Would you use it?", "Yes", "No"),
  say: [A made-up clinic wants to recognise flu as each patient arrives. Its model is perfect, even on
  held-out rows. Where does that accuracy come from?],
  expect: [They find the column quickly. Ask why the held-out rows did not reveal it.],
)[
  #text(26pt, sheet(4,
    [fever], [cough], [given flu medicine], [*class*],
    [yes], [yes], [yes], named(1)[flu],
    [yes], [no], [no], named(0)[no flu],
    [no], [yes], [yes], named(1)[flu],
    [no], [yes], [no], named(0)[no flu],
  ))

  The task: recognise flu as a patient arrives.
]

#answer([No. The medicine comes too late to be a clue], seconds: 30,
  say: [The medicine is given after the class is known, so a new patient has none. That is a leak. The
  held-out rows have the column too, so they cannot reveal it.],
)[
  #known-in-time

  That is a *leak*. Ask: *would I know this before I know the class?*
]

#to-notebook("10", seconds: 20,
  say: [Upload your file in the first cell. If you have none, use `heart`, `mushrooms` or `reviews`. On a
  shared server, upload nothing private.],
  expect: [Expect files with no column that can be the target, or with too few rows. Start the closing
  quiz ten minutes before the end.],
)[Start with your own file, and finish with the closing quiz.]

#section("Recap")

#afterwards([The whole day, on one page], seconds: 50,
  say: [Ask one or two people for their three sentences. Then walk down this list. The first three
  lines are the method, and it is little more than counting. The last two make it safe to use.],
)[
  #labelled(140pt,
    ([Count], [each clue within each class, and smooth.]),
    ([Multiply], [the prior by the likelihoods, in logs.]),
    ([Divide], [each score by the total.]),
    ([Test], [on new rows, against a baseline.]),
    ([Doubt], [a very sure guess, and a perfect accuracy.]),
  )
]

#afterwards([Where to go next], seconds: 30,
  say: [The course folder is yours, and it works offline. There are more lessons to take on your own.
  Try a few practice problems next week, when you have begun to forget.],
)[
  #grid(
    columns: 4, gutter: 18pt, align: left,
    ..data.further.pairs().map(((number, title)) => (strong(number), title)).flatten(),
  )
  #v(10pt)
  #card(grid(
    columns: 2, gutter: 18pt, align: left + horizon,
    `nbkit.progress()`, [what to review], `nbkit.practice()`, [fresh problems],
  ))
]
