#import "../theme/slide.typ": *
#let blank = box(width: 110pt, height: 0.8em, stroke: (bottom: 1pt + grey))
#let classes = (named(0)[early bird], named(1)[night owl])

#activity([Count the room: we are the table], seconds: 360,
  say: [You are going to predict something about me. First we need a table, and you are its rows. Do
  you prefer early mornings or late nights? Tell us that, and three clues. The table has no names, and
  anyone may sit this out.],
  expect: [On the live room's page, choose this activity, wait for the rows, and close the table with your
  own answers. By a show of hands: send early birds to one side and night owls to the other, count each
  side's hands for each clue, and copy the table to the board.],
)[
  #sheet(3, inset: (x: 0.7em, y: 0.6em),
    [], classes,
    ..([How many people?], [Ate breakfast today], [Drank coffee today], [Has a pet]).map(
      clue => (clue, blank, blank),
    ),
  )
]

#activity([Is your instructor an early bird or a night owl?], seconds: 420,
  say: [Here are my three clues, but not my class. With your neighbour, work out the score of each
  class. Then divide by the total of the two scores, and make your prediction. After that I will tell
  you the truth.],
  expect: [The live room shows the counts, and the code that loads the table. By hands, a "no" counts
  those who kept their hand down. If a count is zero, let it wipe out that score: lesson 05 mends it. End by asking which two
  clues might go together within a class.],
)[
  #sheet(3, rules: (5,),
    [], classes,
    ..(
      [prior], [× P(breakfast answer | class)], [× P(coffee answer | class)],
      [× P(pet answer | class)], [\= score], [*posterior*],
    ).map(step => (step, blank, blank)),
  )
]
