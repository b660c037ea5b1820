"""Build each lesson's two notebooks from its one source. See `docs/writing-lessons.md`."""
