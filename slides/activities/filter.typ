#import "../theme/slide.typ": *
#let (pitch, most, prize, reports) = data.activities.rules
#let (padding, before, after, learned) = data.activities.padded

#activity([Get this sales pitch past the filter], seconds: 660,
  say: [You are the spammers now. Work in teams of two or three. Keep the pitch, and add words until the
  filter lets it through. After five minutes the filter learns each team's best message, as if #reports
  people had reported it. Then you try again.],
  expect: [Give each team a number. On the live room's page, choose this activity, and approve the
  messages that may be projected. By a show of hands: teams play "Beat the filter" in lesson 06, and you ask
  "Who has 12 points? 14? 16?" Read a message yourself before it is read aloud.],
)[
  #card(text(32pt, pitch))
  #v(10pt)
  #labelled(130pt, gap: 18pt,
    ([Rule], [Keep these words together. Add up to #most more.]),
    ([Score], [Getting past earns #prize points, less 1 for each added word.]),
    ([Round 2], [The filter learns from your messages. Try again.]),
  )
]

#answer([Everyday words work, until the filter learns them], seconds: 180,
  say: [Every word pulls, wherever it stands and whatever the sentence means. So a sender can add
  everyday words until the spam gets through. Learning is only counting, so the filter soon catches up. A
  real filter has an opponent, and must keep learning.],
  expect: [Ask what this does to a real friend who writes "sorry, I'll come home later". Lesson 07 puts a
  price on each kind of error.],
)[
  #let verdict(p) = named(if p > 0.5 { 1 } else { 0 })[P(spam) is #(
    if p > 0.99 [above 99%] else if p < 0.01 [below 1%] else { percent(p) }
  )]
  #card[#pitch]
  #verdict(before)
  #v(8pt)
  #card[#pitch #lit(padding)]
  #row(gap: 14pt, verdict(after), [→ it learns →], verdict(learned))
]
