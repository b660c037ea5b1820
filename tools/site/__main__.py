"""`python -m tools.site [FOLDER]` builds the site, by default in `build/site`."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.cmd.build import build_main

from tools.site.pages import ROOT, gather

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "site")
    site = parser.parse_args().folder
    with TemporaryDirectory() as scratch:
        sources, cache = Path(scratch, "sources"), Path(scratch, "cache")
        gather(sources)
        options = ["--conf-dir", Path(__file__).parent, "--doctree-dir", cache, "--fail-on-warning"]
        status = build_main([*map(str, [sources, site, *options]), "--quiet"])
    print("The build has warnings." if status else f"Open {site / 'index.html'}")
    raise SystemExit(status)
