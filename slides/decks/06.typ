#import "../theme/slide.typ": *
#let (messages, win, free-money) = data.emails
#let names = (named(0)[ham], named(1)[spam])
#let tint(class) = colour(class).lighten(85%)
#let uses(word, class) = messages.at(class).flatten().filter(used => used == word).len()
#let signed(x) = (if x > 0 { "+" }) + fixed(x)

#let inbox(marked) = row(gap: 16pt, ..messages.enumerate().map(((class, texts)) => card(
  fill: tint(class), height: 270pt, inset: 12pt,
  align(left + top)[
    *#names.at(class): #texts.len() messages*
    #set text(20pt)
    #grid(
      columns: calc.ceil(texts.len() / 6), column-gutter: 14pt, row-gutter: 22pt,
      ..texts.map(words => words.map(w => if w in marked { lit(strong(w)) } else { w }).join(" ")),
    )
  ],
)))

#let bag(class, width, body) = card(fill: tint(class), width: width)[
  *#names.at(class): #messages.at(class).flatten().len() words*

  #set par(leading: 0.85em)
  #body
  #v(5pt)
]

#let tally(class) = {
  let words = messages.at(class).flatten().dedup().sorted(key: word => -uses(word, class))
  text(20pt, words.map(word => chip(fill: white)[#word *#uses(word, class)*]).join[ ])
}

#let pulls(why) = canvas(720, 250, {
  let (middle, unit) = (390, 105)
  let steps = why.pulls.pairs() + (([*total*], why.pulls.values().sum()),)
  at(middle - 16, 12, side: right)[← towards #names.at(0)]
  at(middle + 16, 12, side: left)[towards #names.at(1) →]
  for (i, (name, pull)) in steps.enumerate() {
    let (y, end) = (62 + 52 * i, middle + unit * pull)
    at(20, y, side: left, name)
    area(calc.min(middle, end), y - 17, calc.abs(unit * pull), 34, fill: colour(int(pull > 0)))
    if pull > 0 { at(end + 8, y, side: left, signed(pull)) } else {
      at(end - 8, y, side: right, signed(pull))
    }
  }
  trace((middle, 0), (middle, 245))
  trace((20, 192), (700, 192), stroke: 1pt + hairline)
})

#opening("06", seconds: 20,
  say: [The method in one line: the prior times the likelihoods, smoothed, and in logs. There is no
  new mathematics in this lesson. The clues are words.],
)

#question([Is "free money" spam? How could a program know?], seconds: 60,
  say: [These made-up messages are all that the program has ever seen. Ham is a message that you
  want. It does not know what any word means. What could it count? Take half a minute with your
  neighbour.],
  expect: [Expect "Look for that exact message", which fails as the matching rows did. Then "count the words".],
  inbox(()),
)

#answer([Treat each word as a clue], seconds: 40,
  say: ["free" is used #uses("free", 1) times in spam, and "money" #uses("money", 1) times. Each turns
  up in ham too, so neither settles it. We have several uncertain clues, and we know how to combine
  those.],
  inbox(("free", "money")),
)

#slide([First, cut the message into words], seconds: 35,
  say: [Splitting at the spaces would make three different words of "win". So lower the case, and drop
  the punctuation. The pieces are tokens. The rule may be rough, so long as it is the same for every
  message.],
)[
  #set text(32pt)
  #card(stroke: 2pt + ink, fill: white, radius: 14pt)[WIN! Win, win a prize]
  ↓

  #("win", "win", "win", "a", "prize").map(chip).join(h(0.4em))
  #v(6pt)
  #text(24pt)[The pieces are *tokens*.]
]

#slide([Training is counting: one bag of words a class], seconds: 50,
  say: [Tip all the words of each class into one bag. The order is lost, and the repeats are kept.
  That is all the training there is. The different words of both bags together make the vocabulary.],
)[
  #grid(columns: 2, gutter: 16pt, align: top, bag(0, 420pt, tally(0)), bag(1, 284pt, tally(1)))

  Together they hold #win.levels different words: the *vocabulary*.
]

#question([Draw one spam word. How likely is "win"?], seconds: 45,
  say: [Close your eyes and take out one word. Give me so many out of so many. Then tell me what would
  go wrong if we did the same for ham.],
  expect: [Expect #win.count out of #win.total. Anyone with #messages.at(1).len() below the line has counted
  messages. Ham never says "win", so it would get a zero.],
  bag(1, 660pt, text(28pt, messages.at(1).flatten().sorted().map(
    word => if word == "win" { chip(fill: glow, strong(word)) } else { chip(fill: white, word) },
  ).join[ ])),
)

#answer([#win.count out of #win.total words, and then smooth], seconds: 55,
  say: [Count words, not messages. Then smooth, so that one word cannot rule a class out. Every word
  of the vocabulary gets alpha more, so the bag grows by the size of the vocabulary.],
  expect: [The two #str(win.total)s are a coincidence. Say so, or people will think it is a rule.],
)[
  #row([P(word | class) =],
    over([count of the word in the class + alpha], [all words in the class + alpha × vocabulary size]))
  #v(20pt)
  #card(text(30pt, row([P(win | spam) =],
    over([#win.count + #win.alpha], [#win.total + #win.alpha × #win.levels]),
    [\= #fixed(win.probability, digits: 3)])))
]

#slide([Add up the logs. The higher log score wins], seconds: 55,
  say: [The prior comes from counting messages, and goes in once. Each word adds one log likelihood.
  A word that neither class has used is skipped. Ham starts ahead, and both words favour spam.],
  expect: [Ask which is higher before you say it. The higher is the one nearer to 0.],
)[
  #text(28pt, sheet(3, rules: (4,), marked: ((2, 4),),
    ["free money"], names,
    free-money.terms.pairs().map(((name, logs)) => (
      if name == "prior" [log P(class)] else [\+ log P(#name | class)], logs.map(fixed),
    )),
    [\= *log score*], free-money.log-scores.map(score => strong(fixed(score))),
  ))

  P(spam | free money) = #fixed(free-money.spam)
]

#slide([Each word pulls one way or the other], seconds: 45,
  say: [This is the same table, with ham taken from spam in each line. We call that a pull. Spam wins
  when the pulls add up to more than 0. So you can always say which words made a verdict. The spam
  builder draws this for any message.],
)[
  #pulls(free-money)

  A word's *pull* is its log likelihood in spam, minus that in ham.
]

#slide([You will write four functions], seconds: 35,
  say: [Each is a few lines of plain Python. If one beats you, go on: the notebook lends you ours. At
  the end the same four run, unchanged, on #whole(data.sms.total) real messages.],
)[
  #labelled(180pt,
    (`tokenize`, [a message], [→], [its words]),
    (`count_words`, [all the messages], [→], [two bags]),
    (`log_score`, [words and one bag], [→], [a log score]),
    (`predict`, [two log scores], [→], [a verdict]),
  )
]

#to-notebook("06", seconds: 25,
  say: [This is the longest stretch of work today. When you reach the builder, make both predictions
  before you try them. Some of the real messages are crude.],
  expect: [Expect skipping a word that only the other class has used, or smoothing over one class's words.
  Both go wrong in `log_score`.],
)[Count words, not messages. Smooth over the whole vocabulary.]

#afterwards([In real messages, "free money" is ham], seconds: 60,
  say: [Who predicted this? "free" still pulls towards spam. But friends talk about money, and most
  messages are ham. The filter knows its counts, and not what words mean.],
  expect: [This picture uses `nbkit`'s tokeniser, so the last digit may differ from the learners' own. The
  total is taken before rounding.],
)[
  #pulls(data.sms.free-money)

  Learned from #whole(data.sms.total) real messages: P(spam | free money) = #fixed(data.sms.free-money.spam)
]
