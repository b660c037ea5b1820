// The cover, and the slides of each slot of `data.plan`.

#import "theme/slide.typ": *
#show: talk

#dark(
  "cover", course, bookmark: course,
  say: [Find a seat, open your laptop, and start the course now. Put your hand up if it will not start.],
  expect: [Leave this up while people arrive. On a shared server, give its address in place of the
  command.],
)[
  #crowd(size: 24pt)
  #v(14pt)
  #text(56pt, strong(course))

  #data.plan.name

  #text(fill: yellow)[To begin: `uv run nbkit start`]
]

#if with-notes [
  #v(16pt)
  #set text(12pt)
  *How to use these notes*

  - *Say* is a script. Put it in your own words.
  - *In the room* is for you: what to expect, and what to do about it.
  - A yellow page is a question. Wait for answers before you turn it.
  - In a live room, you can put any yellow page to a vote. That takes 2 to 5 minutes more.
  - A dark page that says "Open" stays up while the room works.
  - A page marked "After the exercises" holds answers. Keep it for the end of the slot.
  - The seconds include the waiting. They are estimates, as is all that these notes expect of a room.
  - A slide's number is its page in `slides.pdf`.
]

#slide(
  [Our plan], timetable(data.plan),
  say: [Here is our plan. The times are estimates, so I may move them.],
  expect: [Show this as the last people sit down.],
)

#for slot in data.plan.slots {
  current.update(slot)
  section(none)
  if slot.activity != none {
    include "activities/" + slot.activity + ".typ"
  } else if slot.at("has-deck", default: false) {
    include "decks/" + slot.number + ".typ"
  } else if slot.number != none {
    opening(slot.number, say: [This lesson has no talk. The notebook explains each step itself.])
    to-notebook(slot.number, say: [Work with a neighbour, and call me if you are both stuck.])[
      Read each check's message before you ask for a hint.
    ]
  }
}
