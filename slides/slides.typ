// The cover, a deck for each lesson of the day, and the timetables of the shorter routes.

#import "theme/slide.typ": *
#show: talk

#dark(
  "cover", course, section: course,
  say: [Find a seat, open your laptop, and start the course now. Put your hand up if it will not start.],
  expect: [Leave this up while people arrive. On a shared server, give its address in place of the
  command.],
)[
  #crowd(size: 24pt)
  #v(14pt)
  #text(56pt, strong(course))

  From one clue to a spam filter and your own data

  #text(fill: yellow)[To begin: `uv run nbkit start`]
]

#if with-notes [
  #v(16pt)
  #set text(12pt)
  *How to use these notes*

  - *Say* is a script. Put it in your own words.
  - *In the room* is for you: what to expect, and what to do about it.
  - A yellow page is a question. Wait for answers before you turn it.
  - A dark page that says "Open" stays up while the room works.
  - A page marked "After the exercises" holds answers. Keep it for the end of the slot.
  - The seconds include the waiting. They are estimates, as is all that these notes expect of a room.
  - A slide's number is its page in `slides.pdf`.
]

#for number in data.lessons.keys() { include "decks/" + number + ".typ" }

#current.update(none)
#pagebreak(weak: true)
#for (route, section) in ((data.routes.half, "Shorter routes"), (data.routes.short, none)) {
  slide(
    route.name, section: section, timetable(route),
    say: [Here is our plan. The times are estimates, so I may move them.],
    expect: [Show this in place of lesson 00's timetable. `docs/teaching.md` says which exercises to
    leave out.],
  )
}
