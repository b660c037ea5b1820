"""Speed, as a ratio to a peer in the same run: `python -m tools.benchmarks [GROUP ...]`.

A group is a module of this package with a function `run()` that yields results. A result is a
`timing.Race`, or anything else that prints as a line.
"""
