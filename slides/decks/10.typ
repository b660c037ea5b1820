#import "../theme/slide.typ": *
#let own = data.own

#opening("10", seconds: 15,
  say: [Every table so far came to you clean. This one does not, and neither will yours.],
)

#let file(marked) = card(fill: white, stroke: hairline, width: 100%, align(left, {
  show raw: set text(17pt)
  show regex("Penguin.*2009|39,1|39,5|n/a|Total|\d\d\.11\.2007"): it => if marked { lit(it) } else { it }
  let clip(line) = if line.len() > 62 { line.slice(0, 62) + "…" } else { line }
  set par(leading: 0.6em)
  own.lines.map(line => raw(clip(line))).join(linebreak())
}))

#question([What in this file will trip a program up?], seconds: 50,
  say: [These are the penguins of lesson 08, in a sheet that we made untidy in the usual ways. Find
  three things that would go wrong if you read it as a plain CSV file.],
  expect: [Expect the title and the semicolons first. The decimal commas and the total come later.],
  file(false),
)

#answer([Every repair is a decision: read the list], seconds: 45,
  say: [There is a title above and a total below. Semicolons divide the cells, commas mark decimals,
  the day comes before the month, and "n/a" is not a number. `nbkit.read_table` deals with these.
  Each repair is a decision made for you, so it lists them.],
)[
  #file(true)

  `nbkit.read_table` lists each repair in `.attrs["notes"]`.
]

#let clinic(marked) = text(26pt, sheet(5, marked: marked,
  [fever], [cough], [age], [given flu medicine], [*class*],
  [yes], [yes], 34, [yes], named(1)[ill],
  [yes], [no], 61, [no], named(0)[healthy],
  [no], [yes], 47, [yes], named(1)[ill],
  [no], [yes], 29, [no], named(0)[healthy],
))

#question([This model is never wrong. Would you use it?], seconds: 55,
  say: [A made-up clinic wants to spot flu as patients walk in. Its model is perfect, even on held-out
  rows. Talk to your neighbour: where does such a score come from?],
  expect: [They find the column quickly. Ask why holding rows out did not catch it.],
)[
  #clinic(())

  The task: spot flu as a patient walks in.
]

#answer([No: one clue is made from the answer], seconds: 45,
  say: [The medicine is given after the diagnosis, so a new patient has none. That is a leak. The
  held-out rows have the leak too, so they cannot catch it. Only someone who knows what the columns
  mean can be sure.],
)[
  #clinic(range(5).map(y => (3, y)))

  That is a *leak*. Ask: *would I know this before I know the class?*
]

#slide([Read a model card from the top], seconds: 60,
  say: [`nbkit.model_card` tests a model on any table, and writes down what a careful reader would
  want to know. The column to predict is called the target. You have met every part today. The card
  sees only numbers, so you may overrule any of its choices.],
)[
  #labelled(160pt, gap: 8pt,
    ([Verdict], [Does it beat the baseline?]),
    ([Findings], [What could make that number false?]),
    ([Columns], [Which kinds, and what was left out?]),
    ([Confusion], [Which class pays for the errors?]),
    ([Calibration], [May I quote the probabilities?]),
    ([Evidence], [Do the strongest clues make sense?]),
  )
]

#let (missed, found) = own.confusion.yes
#slide([Say what it does, how well, and why to doubt it], seconds: 60,
  say: [Here is the card of a real table of heart patients, in three sentences. The gap between the
  bars is what the clues are worth. At the end of the lesson you will tell a neighbour these three
  things about your own model.],
)[
  #bars(unit: 480pt, (
    ([naive Bayes], own.accuracy, percent(own.accuracy), ink),
    ([baseline], own.baseline, percent(own.baseline), hairline),
  ))
  #v(14pt)
  #block(align(left, enum(spacing: 1em,
    [It predicts heart disease, from #own.patients patients' records.],
    [It is right #percent(own.accuracy) of the time, against #percent(own.baseline) with no clue.],
    [It misses #missed of the #(missed + found) who have the disease.],
  )))
]

#to-notebook("10", seconds: 35,
  say: [Do the penguins first, then bring your own file. If you have none, pick `mushrooms` or
  `reviews`. On a shared server, upload nothing private. Leave time for the closing quiz.],
  expect: [Expect files with no column that can be the class, or with too few rows. Call the closing quiz ten
  minutes before the end.],
)[Then try a table of your own, and take the closing quiz.]

#afterwards([The whole day, on one page], seconds: 60,
  say: [Ask one or two people for their three sentences. Then walk down this list. The first three
  lines are the method, and it is little more than counting. The last two are what makes it safe to
  use.],
)[
  #labelled(140pt,
    ([Count], [each clue within each class, and smooth.]),
    ([Multiply], [the prior by the likelihoods, in logs.]),
    ([Divide], [each score by the total.]),
    ([Test], [on new rows, against a baseline.]),
    ([Doubt], [a very sure answer, and a perfect score.]),
  )
]

#afterwards([Where to go next], seconds: 30,
  say: [The course folder is yours, and it works offline. There are more lessons to take on your own.
  Try a few practice problems next week, when you have begun to forget.],
)[
  #grid(
    columns: 2, gutter: 18pt, align: left,
    ..data.further.pairs().map(((number, title)) => (strong(number), title)).flatten(),
  )
  #v(10pt)
  #card(grid(
    columns: 2, gutter: 18pt, align: left + horizon,
    `nbkit.progress()`, [what to review], `nbkit.practice()`, [fresh problems],
  ))
]
