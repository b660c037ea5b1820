"""Work each widget in real JupyterLab. `widgets/` says how, one file a widget."""

import runpy
from pathlib import Path

import pytest
from playwright.sync_api import expect

import nbkit

SCRIPTS = {
    path.stem: runpy.run_path(str(path))
    for path in sorted(Path(__file__).with_name("widgets").glob("*.py"))
}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def gallery(lab):
    lab.run("import nbkit", *(script["CODE"] for script in SCRIPTS.values()))
    return lab


def test_every_widget_has_a_script():
    code = " ".join(script["CODE"] for script in SCRIPTS.values())
    assert [name for name in nbkit.widgets.__all__ if f".{name}(" not in code] == []


@pytest.mark.parametrize("name", SCRIPTS)
def test_widget_responds_and_fits_its_column(gallery, name):
    widget = gallery.widget(SCRIPTS[name]["TITLE"])
    SCRIPTS[name]["work"](widget)
    expect(widget).not_to_contain_text("This could not be shown")
    assert widget.evaluate("panel => panel.scrollWidth") <= 700


def test_an_upload_past_jupyters_usual_limit_arrives(gallery, tmp_path):
    path = tmp_path / "large.csv"
    path.write_text("colour,label\n" + f"{'red' * 40},yes\n" * 100_000, encoding="utf-8")
    widget = gallery.widget("Your own data")
    with gallery.page.expect_file_chooser() as chooser:
        widget.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files(path)
    expect(widget).to_contain_text("large.csv has 100,000 rows")
