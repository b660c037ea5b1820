"""`python -m tools.site [FOLDER]` builds the site, by default in `build/site`."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.cmd.build import build_main

from nbkit.lessons.outline import find_lesson
from tools.site.pages import ROOT, gather

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "site")
    parser.add_argument(
        "--only", nargs="+", default=(), metavar="LESSON", help="build these lessons, and no manual"
    )
    asked = parser.parse_args()
    try:
        only = [find_lesson(name) for name in asked.only]
    except ValueError as error:
        parser.error(str(error))
    with TemporaryDirectory() as scratch:
        sources, cache = Path(scratch, "sources"), Path(scratch, "cache")
        gather(sources, asked.folder, only)
        options = ["--conf-dir", Path(__file__).parent, "--doctree-dir", cache, "--fail-on-warning"]
        if only:  # Links to the pages that are left out lead nowhere.
            options += ["--define", "suppress_warnings=myst.xref_missing"]
        status = build_main([*map(str, [sources, asked.folder, *options]), "--quiet"])
    print("The build has warnings." if status else f"Open {asked.folder / 'index.html'}")
    raise SystemExit(status)
