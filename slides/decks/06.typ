#import "../theme/slide.typ": *
#import "../pictures/06.typ": *
#let (messages, meeting) = data.emails

#let inbox(marked) = row(gap: 16pt, ..messages.enumerate().map(((class, texts)) => card(
  fill: tint(class), height: 270pt, inset: 12pt,
  align(left + top)[
    *#ham-and-spam.at(class): #texts.len() messages*
    #set text(20pt)
    #grid(
      columns: calc.ceil(texts.len() / 6), column-gutter: 14pt, row-gutter: 22pt,
      ..texts.map(words => words.map(w => if w in marked { lit(strong(w)) } else { w }).join(" ")),
    )
  ],
)))

#opening("06", seconds: 15,
  say: [We use the same method again, the prior and one likelihood for each clue. This time the clues
  are words.],
)

#section("Opening")

#question([Is "free money" spam? How could a program know?], seconds: 50,
  poll: ("How could a program know whether “free money” is spam?",
    "Look for that exact message", "Count each word in each class", "Count the message's letters"),
  say: [These made-up emails are all that the program has ever seen. Ham is a message that you want.
  The program does not know what any word means. What could it count? Ask your neighbour.],
  expect: [Expect "Look for that exact message", which is not there. Then "Count the words".],
  inbox(()),
)

#answer([Each word is a clue], seconds: 30,
  say: ["free" is used #uses("free", 1) times in spam, and "money" #uses("money", 1) times. Both appear in
  ham too, so neither is a proof. We have several uncertain clues, and we know how to combine those.],
  inbox(("free", "money")),
)

#section("Two bags of words")

#slide([Training is counting: one bag of words for each class], seconds: 45,
  say: [Cut every message into words, and put them in the bag of their class. A bag remembers how often
  each word was used, and forgets the order. All the different words make the vocabulary.],
  bags-of-words,
)

#section("The likelihood of a word")

#question([Take one word. How likely is "meeting"?], seconds: 40,
  poll: ("Take one word from the ham bag. How likely is “meeting”?", ..(
    (meeting.count, messages.at(0).len()), (1, meeting.total), (meeting.count, meeting.total),
  ).map(ratio-in-words)),
  say: [Close your eyes and take out one word. Give me a fraction. Then tell me what would go wrong with
  the spam bag, which has no "meeting".],
  expect: [Expect #meeting.count out of #meeting.total. Anyone who divides by #messages.at(0).len() has
  counted messages. Spam would get a zero, and one zero is a veto.],
  bag(0, 720pt, words-of(0).sorted().map(
    word => if word == "meeting" { chip(fill: glow, strong(word)) } else { chip(fill: white, word) },
  ).join[ ]),
)

#answer([#meeting.count out of #meeting.total words, and then we smooth], seconds: 45,
  say: [We count words, not messages. Then we smooth. Each bag gains one copy of every word in the
  vocabulary, so the denominator grows by #meeting.levels.],
  expect: [The spam bag also holds #words-of(1).len() words. Say that this is only chance.],
)[
  #row([P(word | class) =], over([count + alpha], [words in the bag + alpha × vocabulary size]))
  #v(20pt)
  #card(text(30pt, row([P(meeting | ham) =],
    over([#meeting.count + #meeting.alpha], [#meeting.total + #meeting.levels]))))
]

#section("Score a message")

#slide([Add up the logs. The higher log score wins], seconds: 55,
  say: [The prior is the class's share of the messages, and it goes in once. Each word adds one log
  likelihood. We skip a word that is outside the vocabulary. Ham starts ahead, but both words favour spam.],
  expect: [Ask which is higher before you say it. The higher one is nearer to 0.],
  message-log-scores,
)

#section("Each word changes the odds")

#let (fractions, pulls) = data.emails.free-money
#let ratio(name) = fixed(calc.exp(pulls.at(name)))
#let odds = calc.exp(pulls.values().sum())

#slide([Each word multiplies the odds of spam], seconds: 55,
  say: [A word's likelihood is its share of a bag. To avoid zeros, each bag first gains one copy of every
  word, which is smoothing. "free" is #ratio("free") times as likely in spam as in ham, and that is its
  likelihood ratio. The odds say how many spam there are for each ham. Start with the prior odds, and
  multiply by each ratio.],
)[
  #sheet(4,
    [], ham-and-spam.rev(), [*likelihood ratio*],
    ("free", "money").map(word => ([P(#word | class)], fractions.at(word).rev(), ratio(word))),
  )
  #text(20pt, fill: muted)[Smoothing has added one copy of every word to each bag.]

  The prior *odds* are #messages.at(1).len() spam to #messages.at(0).len() ham, or #ratio("prior") to 1.

  #card[#pulls.keys().map(ratio).join[ × ] gives #fixed(odds, digits: 1) to 1, so P(spam) = #fixed(odds / (odds + 1))]
]

#section("Watch each word pull")

#slide([A word's pull is the log of its likelihood ratio], seconds: 40,
  say: [A log turns multiplying into adding. A ratio above 1 has a positive log, and pulls towards spam.
  A ratio below 1 pulls towards ham. Spam wins when the pulls add up to more than 0. The builder draws
  this for any message.],
)[
  #word-pulls

  A *log* turns multiplying into adding: log(a × b) = log(a) + log(b).
]

#to-notebook("06", seconds: 20,
  say: [If a function is too hard, go on, because the notebook will use ours. When you reach the builder,
  make both predictions before you try them.],
  expect: [Expect dividing by the number of messages, or smoothing over the words of only one class. The
  builder shows where a wrong `log_score` leaves the formula.],
)[Count words, not messages. Smooth over the whole vocabulary.]

#afterwards([In real messages, "free money" is ham], seconds: 45,
  say: [Who predicted this? "free" still pulls towards spam. But friends talk about money, and most
  messages are ham. The filter knows only its counts, and not what words mean.],
  expect: [The total is taken before rounding. With a learner's own functions, the builder cuts words in
  a simpler way, so its last digits may differ.],
)[
  #pull-bars(data.sms.free-money)

  Learned from #whole(data.sms.total) real messages: P(spam | free money) = #fixed(data.sms.free-money.spam)
]
