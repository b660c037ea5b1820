#import "../theme/slide.typ": *
#let sms = data.sms
#let (ham, spam) = sms.confusion.at("0.5")
#let (alarms, misses, caught) = (ham.at(1), ..spam)
#let matrix = share-table.with(([let through], [blocked]), (named(0)[ham], named(1)[spam]))

#opening("07", seconds: 10,
  say: [Your filter got #percent(sms.seen-accuracy) right. But it had seen every one of those messages,
  with its label.],
)

#slide([Test on messages that it has never seen], seconds: 40,
  say: [Marking a model on its training rows is like setting an exam from the homework. So shuffle, and
  cut three piles. Choosing a setting is a kind of learning too, so it gets a pile of its own. The
  test pile has no say in anything.],
)[
  #canvas(720, 230, {
    let x = 0
    for ((name, size), use) in sms.piles.pairs().zip(([learn], [choose], [report])) {
      let (width, fill) = (720 * size / sms.total, if name == "train" { wash } else { glow })
      area(x, 60, width - 5, 110, fill: fill, radius: 6pt)
      at(x + width / 2, 115)[#text(22pt, strong(name)) \ #whole(size)]
      at(x + width / 2, 195, emph(use))
      x += width
    }
    let held = 720 * sms.piles.train / sms.total
    trace((held, 52), (held, 42), (715, 42), (715, 52))
    at((held + 715) / 2, 22)[*held out*]
  })
]

#question([A filter is right #percent(sms.baseline) of the time. Is that good?], seconds: 30,
  say: [Someone offers you a filter. It was tested fairly, on held-out messages. Hands up if you would
  take it. If not, what do you want to know?],
  expect: [Wait for "How much of the mail is spam?"],
)[
  #block(text(130pt, strong(percent(sms.baseline))))
  #v(20pt)
  The share of guesses that are right is the *accuracy*.
]

#answer([That filter reads nothing, and always says "ham"], seconds: 35,
  say: [Most messages are ham. So always answering with the commonest class scores well, and catches
  no spam at all. Never quote an accuracy without this baseline beside it.],
)[
  #let hams = int(calc.round(100 * sms.baseline))
  #marks(members((hams, 100 - hams)), columns: 20, size: 26pt)

  Of every 100 messages: #h(0.5em) #key[#hams ham, passed][#(100 - hams) spam, missed]

  This is the *majority baseline*.
]

#slide([There are two ways to be wrong], seconds: 35,
  say: [Here is our filter on the validation pile. What each message really is runs down the side, and
  what the filter did runs across. A false alarm may lose a message from a friend. A miss wastes a
  moment.],
)[
  #let cell(count, name) = box(width: 170pt)[#text(36pt)[#count] \ #name]
  #matrix((
    (cell(ham.at(0), small[right]), cell(strong[#alarms], lit[*false alarms*])),
    (cell(strong[#misses], lit[*misses*]), cell(caught, small[right])),
  ))

  This frequency table is the *confusion matrix*.
]

#question([P(spam | blocked): which cells go below the line?], seconds: 30,
  say: [You open the folder of blocked messages. What share of them are really spam? Draw the group
  with your finger. Then do the same for P(blocked | spam).],
  expect: [Row and column get swapped. Ask what stands after the bar.],
)[
  #text(32pt, matrix((ham, spam), part: (1, 1)))
  #v(10pt)
  And for P(blocked | spam)?
]

#answer([Precision takes the column, and recall the row], seconds: 40,
  say: [Precision: of what it blocked, how much was spam? Recall: of the real spam, how much did it
  block? The same count is above the line both times. It is lesson 01 again.],
)[
  #let view(name, symbol, among, other) = [
    *#name* = #symbol
    #matrix((ham, spam), part: (1, 1), among: among)
    #text(28pt, over(caught, [#caught + #other]))
  ]
  #set text(22pt)
  #row(gap: 50pt,
    view([precision], [P(spam | blocked)], ((1, 0), (1, 1)), alarms),
    view([recall], [P(blocked | spam)], ((0, 1), (1, 1)), misses),
  )
]

#let cost = 3
#slide([Put the threshold where the costs balance], seconds: 55,
  say: [We block above 0.5, but that line is ours to move. Say that a false alarm costs #cost and a miss
  costs 1. Take #(cost + 1) messages, each with P(spam) = #cost/#(cost + 1). Let them through, and you
  expect to pay for #cost misses. Block them, and you pay as much for one false alarm. Above that,
  blocking is cheaper.],
  expect: [The data cannot give the prices. They are a judgement.],
)[
  #row(gap: 24pt, marks(members((1, cost)).rev(), size: 36pt), align(left)[
    Let them through: #cost misses, at 1 each. \ Block them: 1 false alarm, at #cost.
  ])
  #v(6pt)
  #canvas(720, 170, {
    let (x, line) = (p => 40 + 640 * p, cost / (cost + 1))
    area(x(0), 40, 640 * line, 60, fill: colour(0).lighten(80%))
    area(x(line), 40, 640 * (1 - line), 60, fill: colour(1).lighten(65%))
    at(x(line / 2), 70)[let through]
    at(x((1 + line) / 2), 70)[block]
    trace((x(line), 30), (x(line), 100), stroke: 4pt + ink)
    at(x(line), 14)[*threshold*]
    axis(x, 100, (0, 0.25, 0.5, 0.75, 1))
    at(x(0.5), 152)[P(spam)]
  })
]

#to-notebook("07", seconds: 20,
  say: [You will score the test pile, and use other prices. Read on to the twins: some of the test
  messages are not as new as they look.],
  expect: [Expect fitting on every row, or precision and recall swapped.],
)[Learn on `train`. Choose on `validation`. Report on `test`.]

#afterwards([A threshold trades one error for the other], seconds: 35,
  say: [On the validation pile, a higher threshold gives fewer false alarms and more misses. None gets
  rid of both, because some spam looks more innocent than some ham.],
)[
  #let errors(class, pick) = bars(unit: 6pt, thick: 40pt, sms.confusion.pairs().map(((line, table)) => (
    [threshold #line], pick(table), pick(table), colour(class),
  )))
  #row(gap: 36pt,
    [*False alarms:* #named(0)[ham] blocked #errors(0, table => table.ham.at(1))],
    [*Misses:* #named(1)[spam] let through #errors(1, table => table.spam.at(0))],
  )
]
