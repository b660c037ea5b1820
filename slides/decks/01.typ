#import "../theme/slide.typ": *
#import "../pictures/01.typ": *
#let (counts, sizes, total) = people
#let dentists = counts.dentist

#opening("01", seconds: 10,
  say: [We start with the smallest question: what can one fact about a person tell us?],
)

#section("With no clue")

#question([A stranger walks in. Which class would you guess?], seconds: 30,
  poll: ("A stranger walks in. Which class would you guess?", "0: quiet", "1: in between", "2: outgoing"),
  say: [These #total people took a personality test, and the result is called their class. They are
  made up: guessing a real person's character from their nationality is profiling, and it does harm.
  Hands up for quiet, for in between, and for outgoing.],
  expect: [Most choose class 0. Ask one of them how often that guess would be right.],
)[#the-crowd]

#answer([With no clue, guess the largest class], seconds: 30,
  say: [Class 0 holds #sizes.at(0) of the #total people. The top number is the numerator, and the
  bottom number is the denominator. A share like this is a probability. It runs from 0, never, to 1,
  always.],
  expect: [Point out that the best guess is still wrong more often than it is right.],
)[
  #grid(
    columns: 2, gutter: 16pt, align: left + horizon,
    ..sizes.enumerate().map(((c, n)) => (
      text(22pt, characters.at(c)), row(marks((c,) * n, size: 19pt), [#n]),
    )).flatten(),
  )
  #v(10pt)
  #row([P(0) =], over([*numerator*], [*denominator*]), [=], over(sizes.at(0), total),
    [\= #fixed(sizes.at(0) / total, digits: 3)])

  A share like this is a *probability*.
]

#section("With one clue")

#question([She is a dentist. How likely is class 0 (quiet) now?], seconds: 35,
  poll: ("She is a dentist. How likely is class 0 (quiet) now?", ..(
    (dentists.at(0), total), (dentists.at(0), sizes.at(0)), (dentists.at(0), dentists.sum()), (sizes.at(0), total),
  ).map(ratio-in-words)),
  say: [What you know about her is a clue. Everyone who is not a dentist has faded. Count with your
  neighbour, and answer in the form "so many out of so many".],
  expect: [If you hear "#dentists.at(0) out of #total", ask whether she could be one of the faded people.],
)[
  #crowd(keep: is-dentist, size: 36pt)

  #legend
]

#answer([A clue shrinks the crowd from #total people to #dentists.sum()], seconds: 25,
  say: [Only the dentists count now, so #dentists.sum() is the denominator. There are always these two
  steps: keep the rows that match the clue, then take a share of them.],
)[#shrinking-crowd]

#slide([Read the bar as "given"], seconds: 25,
  say: [Read it aloud: the probability of class 0, given dentist. Always look after the bar first.
  That chooses the rows, so it gives you the denominator.],
)[
  #canvas(720, 220, {
    at(360, 40, text(60pt)[P(#lit[0] | #underline(offset: 8pt)[dentist]) =
      #dentists.at(0)/#dentists.sum()])
    arrow((135, 135), (168, 78))
    at(120, 175)[*What you count* \ among those rows]
    arrow((390, 135), (340, 84))
    at(420, 175)[*What you know* \ chooses the rows]
  })

  This is a *conditional probability*.
]

#section("The order matters")

#question([Is P(actuary | 1) the same as P(1 | actuary)?], seconds: 25,
  poll: ("Is P(actuary | 1) the same as P(1 | actuary)?", "Yes", "No"),
  say: [Here are the actuaries, and most are in class 1, in between. Now swap the two sides of the
  bar. Is it the same number? Hands up for yes, and for no.],
  expect: [Some say yes. Ask which rows the new question starts from.],
)[
  #block(align(left, from-actuaries))
  #legend
  #v(20pt)
  Where does *P(actuary | 1)* start?
]

#answer([No: the denominator changes], seconds: 25,
  say: [Both numerators count the same #actuaries-in-1.len() people. Each denominator comes from the
  group after the bar. It is very easy to swap the two sides by mistake, so we will watch for it all day.],
)[#order-matters]

#to-notebook("01", seconds: 15,
  say: [Now you do it, first by eye and then with pandas. Make your prediction before you use the
  explorer.],
  expect: [The usual wrong denominators are #total, and the size of the class. Ask: "Which rows do you
  know that she is in?"],
)[Keep the rows that match the clue. Then take a share of them.]

#section("When clues disagree")

#afterwards([Her three clues do not agree], seconds: 25,
  say: [The stranger is a barista from Italy, with hazel eyes. Two clues point to class 0, and one
  points to class 1. We will combine them in lesson 04.],
  expect: [Someone suggests a vote. Thank them, and promise to come back to it.],
)[#clues-disagree(solved: true)]
