"""The committed PDFs are up to date, and the build notices what it should."""

import json
import re
import shutil
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import typst

from tools.slides.__main__ import main
from tools.slides.data import PARTS, as_json
from tools.slides.documents import DOCUMENTS, RESULTS, SLIDES, handout_data, slide_data
from tools.slides.plain import plain


@pytest.fixture
def summary(tmp_path, monkeypatch):
    """The summary, in a copy of the sources that a test may change."""
    shutil.copytree(SLIDES, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.pdf"))
    monkeypatch.setitem(DOCUMENTS, "summary", replace(DOCUMENTS["summary"], folder=tmp_path))
    return DOCUMENTS["summary"]


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def page_count(name):
    return len(re.findall(rb"/Type\s*/Page\b", DOCUMENTS[name].pdf.read_bytes()))


@pytest.mark.parametrize("name", DOCUMENTS)
def test_pdf_is_up_to_date(name):
    assert DOCUMENTS[name].is_fresh, f"{name}.pdf is stale. Run: python -m tools.slides"


def test_the_results_for_an_instructors_deck_are_up_to_date():
    assert RESULTS.read_text(encoding="utf-8") == as_json(PARTS) + "\n", (
        "Run: python -m tools.slides"
    )


def test_handouts_keep_their_length():
    names = ["summary", "glossary", "worksheet", "worksheet-key"]
    assert [page_count(name) for name in names] == [1, 2, 3, 3]


def test_pdfs_stay_small():
    assert sum(document.pdf.stat().st_size for document in DOCUMENTS.values()) < 4_000_000


def test_every_source_counts_towards_a_digest():
    read = {path for document in DOCUMENTS.values() for path in document.sources}
    assert read | {SLIDES / "picture.typ"} == set(SLIDES.rglob("*.typ"))


def test_a_changed_source_or_number_makes_a_pdf_stale(summary):
    assert not summary.is_fresh
    summary.build()
    assert summary.is_fresh
    assert not replace(summary, data=lambda: handout_data().replace("19", "18")).is_fresh
    append(summary.folder / "theme" / "basics.typ", "// a change\n")
    assert not summary.is_fresh


def test_line_endings_do_not(summary):
    before, source = summary.digest, summary.folder / summary.source
    source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    assert summary.digest == before


@pytest.mark.parametrize("number", [0.015625, 0.140625, 1 / 3, 0.1, 1381.55])
def test_noise_in_the_last_bit_does_not(number):
    assert plain(np.nextafter(number, 0)) == plain(number) == plain(np.nextafter(number, np.inf))


def test_results_become_json():
    table = pd.DataFrame({"ham": [1, 2], "spam": [3, 4]}, index=["win", "now"])
    given = {0: table, "share": Fraction(1, 3), "sizes": table["ham"], "none": None}
    assert json.dumps(plain(given)) == (
        '{"0": {"win": [1, 3], "now": [2, 4]}, "share": 0.33333, "sizes": [1, 2], "none": null}'
    )
    with pytest.raises(TypeError, match="object cannot go to Typst"):
        plain(object())


def test_the_numbers_are_those_of_the_lessons():
    data = json.loads(slide_data())
    people = data["people"]
    assert people["stranger"]["posterior"] == pytest.approx([490 / 851, 0, 361 / 851], abs=1e-5)
    assert people["stranger-smoothed"]["posterior"] == pytest.approx(
        [0.4404, 0.2113, 0.3483], abs=1e-4
    )
    assert data["rare"]["positives"] == [891, 90]
    assert data["rare"]["likelihoods"] == [0.09, 0.9]


def test_the_findings_in_the_titles_hold():
    data = json.loads(slide_data())
    people, birds = data["people"], data["penguins"]
    assert people["matching"]["barista hazel italy"] == []
    assert (people["actuary"]["best"], people["stranger"]["best"]) == (1, 0)
    assert people["stranger-copied"]["posterior"][0] > people["stranger-smoothed"]["posterior"][0]
    discount, low_review = data["l04"]["ratios"]
    assert discount > 1 > low_review
    assert discount * low_review == pytest.approx(1, abs=0.1)
    assert people["stranger"]["posterior"][1] == 0 < people["stranger-smoothed"]["posterior"][1]
    assert data["long"]["ladder"][-1]["product"] == "0"
    assert data["sms"]["free-money"]["spam"] < 0.5 < data["emails"]["free-money"]["spam"]
    scanner, padded = data["activities"]["scanner"], data["activities"]["padded"]
    assert scanner["posterior"][1] == pytest.approx(0.16, abs=0.005)
    assert padded["after"] < 0.5 < min(padded["before"], padded["learned"])
    assert "204" not in birds["counts"]
    assert birds["species"][birds["visitor"]["best"]] == "Chinstrap"
    assert max(birds["visitor"]["posterior"]) < 0.5
    assert max(birds["curves"]["200"]) == birds["curves"]["200"][1]
    votes = data["l09"]["votes"]
    assert (votes["voters"], votes["opposite"], votes["if-independent"]) == (253, 237, 175)
    assert votes["sure-and-wrong"] > 0.01 * votes["sure"]


def test_a_missing_glyph_stops_the_build_and_keeps_the_old_pdf(summary):
    summary.build()
    before = summary.pdf.read_bytes()
    append(summary.folder / summary.source, "中")
    with pytest.raises(SystemExit, match="could not be displayed"):
        main(["summary"])
    assert summary.pdf.read_bytes() == before


def test_a_crowded_slide_stops_the_build(summary):
    source = '#import "theme/slide.typ": *\n#show: talk\n#slide([Crowded], lorem(200))'
    (summary.folder / "slides.typ").write_text(source, encoding="utf-8")
    with pytest.raises(typst.TypstError, match=r"Crowded.* is too tall"):
        replace(DOCUMENTS["slides"], folder=summary.folder).build()


def test_the_command_builds_only_what_is_stale(summary, capsys):
    for arguments in (["summary"], ["summary"], ["summary", "--force"]):
        main(arguments)
    said = capsys.readouterr().out.splitlines()
    assert said == ["Built summary.pdf", "summary.pdf is up to date", "Built summary.pdf"]


def test_the_command_draws_pages(summary):
    main(["summary", "--png", str(summary.folder / "my pages")])
    (page,) = (summary.folder / "my pages").iterdir()
    assert page.name == "summary-1.png"
    assert page.read_bytes().startswith(b"\x89PNG")
    assert not summary.pdf.exists()


def test_the_command_suggests_a_name(capsys):
    with pytest.raises(SystemExit):
        main(["glosary"])
    assert "'glossary'" in capsys.readouterr().err
