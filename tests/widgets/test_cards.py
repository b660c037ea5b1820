from datetime import UTC, datetime

import pytest

import nbkit
from nbkit.widgets import own_data

AMBIGUOUS = b"kg;fruit\n" + b"".join(b"%d,250;%c\n" % (i, b"ab"[i % 2]) for i in range(1, 21))


def upload(panel, name, content):
    details = {"type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    panel.controls["Upload a file"].value = [
        {"name": name, "content": memoryview(content), **details}
    ]


def choose(panel, choices):
    for label, value in choices.items():
        panel.controls[label].value = value


def test_a_bundled_table_is_previewed_then_gets_its_card():
    panel, other = own_data(), own_data()
    choose(panel, {"Data": "votes"})
    assert "435 rows and 17 columns" in panel.picture.value
    with pytest.raises(ValueError, match="Choose a target"):
        _ = panel.card
    choose(panel, {"Target": "party"})
    assert panel.card.verdict in panel.picture.value
    assert panel.card.model.predict(panel.table.head(1)).tolist() == ["republican"]
    assert other.card.target == "disease"


def test_columns_can_be_overruled_and_restored():
    panel = own_data(nbkit.sample_file("penguins-field-sheet.csv"), "species")
    first = panel.card
    choose(panel, {"Change a column": "tag"})
    assert panel.card is first
    choose(panel, {"Use": "keep it"})
    assert "tag" in panel.card.used
    choose(panel, {"Change a column": "sex"})
    assert panel.controls["Use"].value == "as the card decides"
    choose(panel, {"Use": "bernoulli"})
    assert panel.card.model.kinds_["sex"] == "bernoulli"
    choose(panel, {"Use": "gaussian"})
    assert "not a number" in panel.picture.value
    choose(panel, {"Use": "leave it out"})
    assert "sex" in panel.card.left_out
    choose(panel, {"Target": "sex"})
    assert panel.state.request.uses == {"tag": "keep it"}
    assert panel.card.target == "sex"


def test_an_ambiguous_upload_is_settled_from_a_menu():
    panel = own_data()
    upload(panel, "<i>.csv", AMBIGUOUS.replace(b";", b"\t"))
    assert "&lt;i&gt;.csv could not be read" in panel.picture.value
    choose(panel, {"Read it with": {"decimal": ","}, "Target": "fruit"})
    assert panel.table["kg"][0] == 1.25
    assert panel.card.used == ["kg"]


def test_a_bad_file_or_target_is_explained_and_leaves_no_stale_card():
    panel = own_data()
    choose(panel, {"Target": "age"})
    assert "measurement" in panel.picture.value
    upload(panel, "empty.csv", b"")
    assert "could not be read" in panel.picture.value
    with pytest.raises(ValueError, match="empty"):
        _ = panel.card
    choose(panel, {"Data": "people", "Target": "job"})
    assert panel.card.target == "job"
