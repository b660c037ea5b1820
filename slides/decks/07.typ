#import "../theme/slide.typ": *
#import "../pictures/07.typ": *

#opening("07", seconds: 10,
  say: [Your filter got #percent(sms.seen-accuracy) right. But it had seen every one of those messages,
  with its label.],
)

#section("Keep some messages back")

#slide([Test on messages that it has never seen], seconds: 35,
  say: [A test on the training rows is like an exam made from the homework. So we shuffle, and cut
  three piles. Choosing a setting is a kind of learning too, so it gets a pile of its own.],
  three-piles,
)

#question([A filter is right #percent(sms.baseline) of the time. Is that good?], seconds: 25,
  poll: ("A filter is right " + percent(sms.baseline) + " of the time. Is that good?",
    "Yes", "No", "I need to know more"),
  say: [It was tested fairly, on held-out messages. Hands up if you would use it. If not, what do you
  want to know?],
  expect: [Wait for "How much of the mail is spam?"],
)[
  #block(text(130pt, strong(percent(sms.baseline))))
  #v(20pt)
  The share of right guesses is the *accuracy*.
]

#answer([That filter reads nothing, and always says "ham"], seconds: 25,
  say: [Most messages are ham. So the most common class is usually right, and yet no spam is caught.
  Always give the baseline beside an accuracy.],
)[
  #always-ham

  Its accuracy, here on the `test` pile, is the *baseline*.
]

#section("Two ways to be wrong")

#slide([There are two ways to be wrong], seconds: 30,
  say: [Here is our filter on the validation pile. The rows are the true classes, and the columns are
  what the filter did. A false alarm may lose a message from a friend. A miss wastes a moment.],
)[
  Now we look at the `validation` pile, which has a little more spam.

  #let cell(count, name) = box(width: 170pt)[#text(36pt)[#count] \ #name]
  #matrix((
    (cell(ham.at(0), small[right]), cell(strong[#ham.at(1)], lit[*false alarms*])),
    (cell(strong[#spam.at(0)], lit[*misses*]), cell(spam.at(1), small[right])),
  ))

  This table is the *confusion matrix*.
]

#slide([Precision divides by the column, recall by the row], seconds: 40,
  say: [Of the blocked messages, what share are spam? That is precision. Of the real spam, what share
  is blocked? That is recall. The numerator is the same, and the denominator differs, as in lesson 01.],
  expect: [The row and the column get swapped. Ask what stands after the bar.],
  column-and-row,
)

#section("Choose a threshold")

#slide([At odds of #cost to 1, both choices cost the same], seconds: 45,
  say: [We block above 0.5, but we may change that threshold. Suppose that one false alarm costs as
  much as #cost misses. Here are #(cost + 1) messages, with odds of #cost to 1 for spam. Letting them
  through costs the same as blocking them. At higher odds, blocking is cheaper.],
  expect: [The data cannot give the costs. They are our own judgement.],
  costs-set-the-threshold,
)

#to-notebook("07", seconds: 15,
  say: [You will count the errors on the test pile. Then you will move the threshold, and see
  what it does to each kind of error.],
  expect: [Expect a model fitted on every row, or precision and recall swapped.],
)[Learn on `train`. Choose on `validation`. Report on `test`.]
