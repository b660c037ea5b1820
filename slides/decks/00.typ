#import "../theme/slide.typ": *
#import "../pictures/00.typ": *

#opening("00", seconds: 15,
  say: [Welcome. You need a little Python today: lists, dicts, loops and functions. You need no
  probability and no pandas. I will talk for a few minutes in each lesson, and the rest is yours.],
)

#slide([Three questions, and one method], seconds: 30,
  say: [Each question starts from some clues, and ends in a guess. One method answers all three,
  mostly by counting. It is called naive Bayes. You will do it by hand, write it in Python, and find
  out where it fails.],
)[
  #three-questions

  *Naive Bayes* answers all three, mostly by counting.
]

#slide([A wrong answer costs nothing], seconds: 35,
  say: [Three dots mark a blank. Fill it in and run the cell. If you are wrong, the check will often
  tell you why, and it offers hints by a click. You can skip any exercise, and the cells after it
  will still run.],
  expect: [Anyone new to Jupyter needs to see Shift + Enter once.],
)[
  #labelled(335pt,
    (`share = ...`, [Fill in the blank, then *Shift + Enter*]),
    (`nbkit.check("eggs", share)`, [It tells you what went wrong]),
    ([Show a hint], [Click for one step at a time]),
    ([Show the solution], [It comes after the last hint]),
  )
]

#section("Join the room")

#slide([Let me see where you are, if you like], seconds: 35,
  say: [If you join our room, I can see who is stuck, and come over. You also get a button that raises
  your hand. It is your choice, and you can leave at any time. The box is in your first notebook.],
  expect: [Skip this if you run no live room. Otherwise show the projector's view next, which has the
  address and its QR code. Write the address on the board too.],
)[
  #labelled(230pt,
    ([I will see], [Your name, which exercises you tried, and the kind of each mistake]),
    ([I will not see], [Your code, your answers or your files]),
    ([The projector], [Never shows a name]),
    (`nbkit.leave()`, [Ends it]),
  )
]

#to-notebook("00", seconds: 20,
  say: [Run the first cell, which checks your set-up. Try a wrong answer for the eggs. Then take the
  opening quiz. Nothing has been taught yet, so guess freely.],
  expect: [Go first to anyone whose set-up fails. If two minutes do not mend it, seat them with a
  neighbour, or hand them the pencil worksheet.],
)[End with the opening quiz. If the first cell fails, put your hand up.]
