// The cover, a deck for each lesson of the day, and the timetables of the shorter routes.

#import "theme/slide.typ": *
#show: talk

#dark(
  "cover", course, section: course,
  say: [Leave this up while people arrive, and have them start JupyterLab now.

  In these notes, a yellow page is a question: wait for an answer before you turn it. A dark page
  that says "Open" stays up while the room works. A page marked "After the exercises" holds answers,
  so keep it for the end of the slot. The seconds include the waiting. They are estimates, as is all
  that these notes expect of a room.],
)[
  #crowd(size: 24pt)
  #v(14pt)
  #text(56pt, strong(course))

  From one clue to a spam filter and your own data

  #text(fill: yellow)[To begin: `uv run nbkit start`]
]

#for number in data.lessons.keys() { include "decks/" + number + ".typ" }

#current.update(none)
#for (route, section) in ((data.routes.half, "Shorter routes"), (data.routes.short, none)) {
  slide(
    route.name, section: section, timetable(route),
    say: [On this route, show this page in place of lesson 00's timetable. `docs/teaching.md` says
    which exercises to leave out.],
  )
}
