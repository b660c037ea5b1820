"""The mathematics: no display, no files, no printing."""
