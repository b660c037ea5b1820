"""Results as HTML, SVG and matplotlib figures, in one theme."""
