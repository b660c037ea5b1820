// The kinds of page in a deck. Each is drawn full size for the projector, or small beside its notes.

#import "pictures.typ": *

#let with-notes = edition == "slides-with-notes"
#let (slide-width, slide-height) = (800pt, 450pt)
#let pages = counter("slide")
#let current = state("slot")
#let part = state("section")
#let clock(seconds) = [#calc.quo(seconds, 60):#("0" + str(calc.rem(seconds, 60))).slice(-2)]
#let seconds-of(slides) = slides.map(slide => slide.value.seconds).sum(default: 0)
#let in-slot(slides) = query(slides).filter(slide => slide.value.slot == current.get())
#let slot-name(slot) = (slot.number, slot.title).filter(word => word != none).join(" ")

// A slot shows the slides of its own sections, and those that belong to no section.
#let is-shown() = part.get() == none or part.get() in current.get().sections

#let talk(body) = {
  show: base.with(course + if with-notes { ": slides with notes" } else { ": slides" })
  set page(width: slide-width, height: slide-height, margin: 0pt) if not with-notes
  set page(paper: "a4", margin: (x: 14mm, y: 12mm)) if with-notes
  set text(10.5pt)
  show heading: it => if with-notes and it.level == 1 { block(sticky: true, text(18pt, it.body)) }
  body
}

#let beside-notes(face, seconds, say, expect, poll) = block(breakable: false, above: 14pt, grid(
  columns: (auto, 1fr),
  gutter: 12pt,
  box(stroke: 0.5pt + grey, outset: 0.25pt, scale(29%, reflow: true, face)),
  {
    set par(spacing: 0.8em, leading: 0.5em)
    context small[
      *Slide #pages.display()*
      #if seconds > 0 [
        · #seconds seconds · #clock(seconds-of(in-slot(selector(<slide>).before(here())))) by its end
      ]
    ]
    block[*Say.* #say]
    if expect != none { block[*In the room.* #expect] }
    if poll != none { block[*As a vote.* #poll.first() #poll.slice(1).map(emph).join[ · ]] }
  },
))

// The tests read the record that each page leaves, and the live room takes its polls from there.
// A poll is the question as it stands without the slide, and then its options, all as strings.
#let leaf(
  kind, title, body, face, seconds: 0, say: none, expect: none, poll: none, fill: white, bookmark: none,
) = context if is-shown() {
  if not with-notes or kind == "opening" { pagebreak(weak: true) }
  if bookmark != none { heading(bookmark) }
  pages.step()
  [#metadata((
    slot: current.get(), kind: kind, seconds: seconds, title: title, body: body, say: say, poll: poll,
  )) <slide>]
  let face = block(width: slide-width, height: slide-height, fill: fill, {
    show: large
    if bookmark == none { place(heading(level: 2, title)) }
    face
  })
  if with-notes and kind == "opening" {
    let talk = clock(seconds-of(in-slot(<slide>)))
    [The slides take about #talk of this lesson's #current.get().minutes minutes.]
  }
  if with-notes { beside-notes(face, seconds, say, expect, poll) } else { face }
}

#let fitted(title, body, width: room.width, height: room.height) = context {
  let excess = measure(body, width: width).height - height
  assert(excess <= 0pt, message: "The slide " + repr(title) + " is too tall by " + repr(excess))
  block(width: width, height: height, align(center + horizon, body))
}

#let framed(kind, title, body, label: none, band: none, fill: white, ..notes) = leaf(
  kind, title, body, fill: fill, ..notes,
  {
    if band != none { place(rect(width: 100%, height: 32pt, fill: band)) }
    let paint = if band == ink { white } else { ink }
    if label != none { put(40, 10, text(17pt, fill: paint, tracking: 1pt, strong(upper(label)))) }
    put(40, 50, fitted(title, width: room.width, height: 30pt, align(left, text(30pt, strong(title)))))
    put(40, 98, fitted(title, body))
    set text(13pt, fill: muted)
    context if current.get() != none {
      at(40, 432, slot-name(current.get()), side: left)
    }
    at(760, 432, side: right, context pages.display())
  },
)

#let slide = framed.with("slide")
#let question = framed.with("question", label: "Ask the room", band: yellow, fill: yellow.lighten(90%))
#let answer = framed.with("answer", label: "Answer", band: wash)
#let activity = framed.with("activity", label: "All together", band: yellow)
#let afterwards = framed.with("afterwards", label: "After the exercises", band: ink)

#let dark(kind, title, body, ..notes) = leaf(kind, title, body, fill: ink, ..notes, {
  set text(fill: white)
  put(50, 25, fitted(title, width: 700pt, height: 390pt, align(left, block(width: 100%, body))))
  at(760, 432, side: right, text(13pt, context pages.display()))
})

// The slides after this belong to that `##` section of the lesson, until the next mark.
#let section(title) = part.update(title)

// A notebook has no heading "Opening" to look for.
#let headings(slot) = slot.sections.map(title => if title == "Opening" { "The top of the notebook" } else { title })

// Starts a deck, with the lesson's objectives, or with its sections if the slot has only some.
#let opening(number, ..notes) = context if current.get() != none {
  let slot = current.get()
  dark("opening", slot.title, bookmark: slot-name(slot), ..notes)[
    #text(fill: yellow)[Lesson #number · about #slot.minutes minutes]

    #text(46pt, strong(slot.title))
    #v(14pt)
    #if slot.is-partial [
      We take these parts of the lesson

      #headings(slot).join(" · ")
    ] else [
      You will be able to
      #list(spacing: 0.75em, ..slot.objectives)
    ]
  ]
}

// Ends the talk, and stays up while the room works.
#let to-notebook(number, reminder, ..notes) = section(none) + context if current.get() != none {
  let slot = current.get()
  let column(name, titles) = if titles != () {
    set text(if titles.len() > 5 { 18pt } else { 24pt })
    [#text(fill: yellow, name) #list(spacing: 0.6em, ..titles)]
  }
  let columns = if slot.is-partial {
    (column([Run all cells, then go to], headings(slot)), column([Exercises], slot.core))
  } else { (column([Core], slot.core), column([If you have time], slot.stretch)) }
  // A deck's words are about its whole core.
  let own = if slot.is-partial {
    (say: [Choose Run All Cells, and then work only the sections on this page.], expect: none)
  } else { (:) }
  dark("notebook", "Your turn", ..notes, ..own)[
    #text(36pt)[*Open* #raw(slot.notebook)]
    #v(14pt)
    #grid(columns: (1.25fr, 1fr), gutter: 20pt, align: top, ..columns)
    #if not slot.is-partial {
      v(14pt)
      card(fill: white, width: 100%, text(fill: ink, reminder))
    }
  ]
}

// A long plan shrinks until it fits the slide.
#let timetable(plan) = context {
  let entry(slot) = if slot.number == none {
    (text(fill: muted, slot.start), [], text(fill: muted, emph(slot.title)))
  } else { (slot.start, strong(slot.number), slot.title) }
  let slots = plan.slots + ((start: plan.end, number: none, title: "End"),)
  let half(slots) = grid(
    columns: 3, column-gutter: 14pt, row-gutter: 15pt, align: left, ..slots.map(entry).flatten(),
  )
  let halves = slots.chunks(calc.max(6, calc.ceil(slots.len() / 2))).map(half)
  let whole = text(22pt, number-width: "tabular", grid(
    columns: halves.len(), column-gutter: 48pt, align: top, ..halves,
  ))
  let (width, height) = measure(whole)
  let factor = calc.min(1, room.width / width, (room.height - 1pt) / height)
  scale(factor * 100%, reflow: true, box(width: width, whole))
}
