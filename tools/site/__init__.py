"""Build the web edition: the lessons, the manual and the reference, as a static site."""
