"""`python -m tools.slides [NAME ...]` rebuilds those PDFs, or all of them, if they are stale."""

import argparse
import sys
from pathlib import Path

import typst

from nbkit.wording import suggest
from tools.slides.data import PARTS, as_json
from tools.slides.documents import DOCUMENTS, POLLS, RESULTS, Document, polls, records


def update(document: Document, force: bool) -> None:
    if document.is_fresh and not force:
        print(f"{document.pdf.name} is up to date")
    else:
        document.build()
        print(f"Built {document.pdf.name}")
    if document.name == "slides":
        RESULTS.write_text(as_json(PARTS) + "\n", encoding="utf-8", newline="\n")
        POLLS.write_text(polls(records()), encoding="utf-8", newline="\n")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.slides", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(DOCUMENTS))
    parser.add_argument("--force", action="store_true", help="rebuild even what is up to date")
    parser.add_argument("--png", type=Path, metavar="FOLDER", help="write pictures, and no PDF")
    options = parser.parse_args(arguments)
    for name in options.names:
        if name not in DOCUMENTS:
            parser.error(f"There is no document {name!r}. {suggest(name, DOCUMENTS)}")
    try:
        for name in options.names or DOCUMENTS:
            if options.png:
                DOCUMENTS[name].render(options.png)
                print(f"Drew {name} in {options.png}")
            else:
                update(DOCUMENTS[name], options.force)
    except typst.TypstError as error:
        sys.exit(error.diagnostic or error.message)


if __name__ == "__main__":
    main()
