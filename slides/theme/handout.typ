// An A4 page to print. It needs no colour.

#import "pictures.typ": *

#let handout(title, size: 11pt, body) = {
  show: base.with(course + ": " + title)
  set text(size)
  set par(leading: 0.55em, spacing: 0.9em)
  set page(paper: "a4", margin: (x: 17mm, top: 17mm, bottom: 22mm), footer: context small[
    #course · #title · CC BY 4.0 #h(1fr)
    #if counter(page).final().first() > 1 { counter(page).display("1 of 1", both: true) }
  ])
  show heading: set text(1.1 * size)
  show heading: set block(above: 1.3em, below: 0.7em)
  block(below: 14pt, text(24pt, strong(title)))
  body
}
