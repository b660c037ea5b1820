"""How a lesson's source becomes sections, minutes and pictures."""

import base64
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from nbkit.lessons.lesson import Lesson
from nbkit.lessons.outline import LESSONS, find_lesson
from nbkit.lessons.sections import PICTURE, read_sections, read_talk
from tools.lessons import budget, pictures
from tools.lessons.claims import false_claims
from tools.lessons.source import NOTEBOOKS, notebook

REAL = find_lesson(1)
NAME = PICTURE.findall(re.sub("<!--.*?-->", "", REAL.source.read_text("utf-8"), flags=re.S))[0][1]
SOURCE = f"""\
One two<!--= 2 --> three.

![Just 3<!--= [4][0] --> "people" & <more>](picture:{NAME})

## Count

<!-- #region exercise="barista" -->
Ask.
<!-- #endregion -->

```python
## A comment, and no heading
share = 4 / 5  # blank
```

<!-- #region solution="barista" -->
Only the key has these words.
<!-- #endregion -->

```python tags=["facts"]
unseen = 1
```

The end.
## Going further

## More

<!-- #region exercise="hazel" -->
Ask again.
<!-- #endregion -->

```python
def share():
    return 1  # blank
```
"""


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """Lesson 01, with the text above."""
    (tmp_path / "lesson.md").write_text(SOURCE, encoding="utf-8")
    sources = {lesson: lesson.source for lesson in LESSONS} | {REAL: tmp_path / "lesson.md"}
    monkeypatch.setattr(Lesson, "source", property(sources.get))
    monkeypatch.setitem(vars(REAL), "sections", tuple(read_sections(SOURCE)))
    monkeypatch.setitem(vars(REAL), "minutes", 5)
    return REAL


def test_the_core_is_what_stands_before_going_further(lesson):
    assert [section.title for section in lesson.core] == ["Opening", "Count"]
    assert (lesson.is_core("barista"), lesson.is_core("hazel")) == (True, False)
    assert "Count" in "\n".join(budget.report(lesson))


def test_only_what_a_learner_sees_is_counted(lesson):
    opening, count, _, more = (section.contents(None) for section in lesson.sections)
    assert opening == Counter({"word": 3, "picture": 1})
    assert count == Counter({"word": 5, "code cell": 1, "short exercise": 1})
    assert more["function exercise"] == 1


def test_the_link_onward_ends_the_core(lesson):
    texts = [cell.source for cell in notebook(lesson, is_key=False).cells]
    at = next(at for at, text in enumerate(texts) if text.startswith("## Going further"))
    assert texts[at - 2 : at] == ["The end.", texts[-1]]


def test_the_webs_wording_is_kept_out_of_sight_and_is_not_counted(lesson):
    marked = "Now <!--notebook-->run it<!--web tap\n\n## On the word-->."
    assert [section.text for section in read_sections(marked)] == ["Now run it."]
    lesson.source.write_text(marked.replace("\n\n## On", ""), encoding="utf-8")
    learners, keys = (notebook(lesson, is_key=is_key).cells[-2] for is_key in (False, True))
    assert (learners.source, learners.metadata) == ("Now run it.", {})
    assert (keys.source, keys.metadata) == ("Now run it.", {"web": "Now tap the word."})


def test_half_of_a_wording_mark_stops_the_build(lesson):
    lesson.source.write_text("Now <!--notebook-->run it.", encoding="utf-8")
    with pytest.raises(ValueError, match="needs its <!--web"):
        notebook(lesson, is_key=False)


def test_talk_is_counted_under_the_latest_mark():
    deck = (
        'seconds: 1\n#section("A")\nseconds: 2\n#to-notebook(seconds: 4)\n#section("A")seconds: 8'
    )
    assert read_talk(deck) == {"": 5, "A": 10}


@pytest.mark.parametrize("is_key", [False, True])
def test_a_picture_is_a_cell_that_holds_its_own_svg_and_alt_text(lesson, is_key):
    [cell] = [cell for cell in notebook(lesson, is_key=is_key).cells if "<img" in cell.source]
    image = ElementTree.fromstring(cell.source + "</img>").attrib
    assert image["alt"] == 'Just 3 "people" & <more>'
    assert ElementTree.fromstring(base64.b64decode(image["src"].split(",")[1])).tag.endswith("svg")


def test_a_number_in_alt_text_is_a_claim(lesson):
    assert list(false_claims(lesson)) == ["The text says 3, but [4][0] is 4."]


@pytest.mark.parametrize(
    ("name", "alt", "message"), [(NAME, " ", "no alt text"), (NAME + "x", "Words", "Did you mean")]
)
def test_a_faulty_picture_stops_the_build(name, alt, message):
    with pytest.raises(ValueError, match=message):
        pictures.image(REAL, name, alt)


def test_the_command_draws_a_lessons_pictures(lesson, tmp_path):
    pictures.main(["01", str(tmp_path / "drawn")])
    assert [path.read_bytes()[:4] for path in (tmp_path / "drawn").iterdir()] == [b"\x89PNG"]


def test_pictures_fit_a_column_and_notebooks_stay_small():
    for path in NOTEBOOKS.glob("*.ipynb"):
        assert path.stat().st_size < 500_000, path.name
        widths = re.findall(r'width=\\"(\d+)\\" src=', path.read_text(encoding="utf-8"))
        assert all(int(width) <= 700 for width in widths), path.name
