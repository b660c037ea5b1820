// The data, the colours, and the ways to write a number. Slides and handouts share them.

#let data = json(bytes(sys.inputs.data))
#let edition = sys.inputs.edition
#let people = data.people
#let course = "Naive Bayes Workshop"

// Blue, orange and green belong to the classes, so all else is ink, grey or yellow.
#let ink = rgb("#1b2430")
#let muted = rgb("#565d66")
#let grey = rgb(data.grey)
#let hairline = grey.lighten(55%)
#let wash = grey.lighten(88%)
#let yellow = rgb(data.yellow)
#let glow = yellow.lighten(45%)
#let colour(class) = rgb(data.looks.at(class).colour)

#let base(title, body) = {
  set document(title: title, author: course, keywords: sys.inputs.digest)
  set text(font: "Libertinus Serif", fill: ink, lang: "en", region: "gb", hyphenate: false)
  show raw: set text(font: "DejaVu Sans Mono")
  show "'": "’" // Typst curls the quotes that we type, but not those in the data.
  body
}

// The room on a slide under its title, and the type there. A notebook's pictures have both too.
#let room = (width: 720pt, height: 312pt)
#let large(body) = {
  set text(24pt)
  set par(leading: 0.5em, spacing: 0.9em)
  set block(spacing: 0.9em)
  body
}

// 1234 as 1,234.
#let whole(n) = str(n).rev().clusters().chunks(3).map(array.join).join(",").rev()

// 0.5 as 0.50. An exact zero stays 0, since here it means something.
#let fixed(x, digits: 2) = {
  if x == 0 { return "0" }
  let (units, ..rest) = str(calc.round(x, digits: digits)).split(".")
  let decimals = rest.at(0, default: "")
  if digits == 0 { units } else { units + "." + decimals + "0" * (digits - decimals.len()) }
}

#let percent(x, digits: 0) = fixed(100 * x, digits: digits) + "%"
#let ratio-in-words((count, total)) = str(count) + " out of " + str(total)
#let largest(values) = values.position(value => value == calc.max(..values))

#let small(body) = text(0.8em, fill: muted, body)
#let lit(body) = highlight(fill: glow, extent: 0.1em, radius: 0.1em, body)

// Things side by side on one middle line: the parts of a formula, or a picture and its words.
#let row(gap: 0.4em, ..items) = grid(
  columns: items.pos().len(), column-gutter: gap, align: center + horizon, ..items,
)

#let over(above, below) = grid(
  inset: (x: 0.15em, y: 0.3em), align: center, [#above], grid.hline(stroke: 0.05em + ink), [#below],
)

// A table with a rule under its heading. `marked` lists the (column, row) cells to highlight.
#let sheet(columns, marked: (), rules: (), inset: (x: 0.7em, y: 0.4em), ..cells) = table(
  columns: columns,
  inset: inset,
  align: (x, _) => horizon + if x == 0 { left } else { center },
  stroke: (_, y) => if y == 1 or y in rules { (top: 0.04em + ink) },
  fill: (x, y) => if (x, y) in marked { glow },
  ..cells.pos().flatten().map(cell => [#cell]),
)
