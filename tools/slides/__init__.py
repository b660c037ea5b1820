"""Build the slides and the handouts from their Typst sources, with numbers from `nbkit`."""
