"""The page of practice and progress, and the files that every lesson's page relies on."""

from pathlib import Path

from nbkit.lessons.outline import LESSONS
from nbkit.tutor.practice.topics import TOPICS
from tools.site.cells import Page
from tools.site.tutor.keys import publish
from tools.site.tutor.practice import STOCK, practice, publish_stock
from tools.site.tutor.progress import PAGE, course, summary, tallies

TEXT = """\
# Practice and progress

## Practice

Each topic has {stock} problems here. In the notebooks, `nbkit.practice()` makes any number.

```{{raw}} html
{practice}
```

## Your progress

```{{raw}} html
{progress}
```

The table counts every exercise. Those that ask for a function can be done only in the notebooks.

Your progress is kept in this browser, and nothing sends it anywhere. A browser may forget it, as
when you close a private window or stay away for long, so download it now and then.

## Take it to the notebooks

1. Choose **Download your progress**.
2. Put the file in your course folder, under the name that it came with. You can drag it into
   JupyterLab's list of files.

Now `nbkit.progress()` and the quizzes count what you did here too. Nothing is overwritten, and
if you add a later download, nothing counts twice. If a teacher asks for your progress, hand in the
same file.
"""


def write_practice_page(sources: Path, static: Path) -> str:
    """Write the page among Sphinx's sources, and give its name."""
    page = Page(LESSONS[0], static)
    publish(page, "course", course())
    publish_stock(page)
    text = TEXT.format(
        stock=len(STOCK),
        practice=practice({topic: [*STOCK] for topic in TOPICS}),
        progress=summary() + tallies("notebooks"),
    )
    (sources / f"{PAGE}.md").write_text(text, encoding="utf-8")
    return PAGE
