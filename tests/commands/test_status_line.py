"""Long work shows its progress on a terminal, and none in a pipe."""

import os
import re
import select
import sys
from contextlib import redirect_stderr
from pathlib import Path

import pytest

import nbkit
from nbkit.commands.main import main
from nbkit.views import status

COMMANDS = {
    "report people.csv --target extraversion --model plain": "Testing fold 5 of 5",
    "predict model.json people.csv --output out.xlsx": "Predicting row 1 of 40",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    people = nbkit.load("people")
    people.to_csv("people.csv", index=False)
    nbkit.NaiveBayes().fit(people[["job"]], people["extraversion"]).save("model.json")


@pytest.fixture
def terminal():
    """Give a pseudo-terminal, and a function that reads it up to some text."""
    pytest.importorskip("termios", reason="Windows has no pseudo-terminals")
    screen, device = os.openpty()

    def read_until(text):
        shown = ""
        while text not in shown and select.select([screen], [], [], 10)[0]:
            shown += os.read(screen, 10_000).decode()
        return shown

    with os.fdopen(device, "w", encoding="utf-8") as stream:
        yield stream, read_until
    os.close(screen)


def shown_by(command, terminal):
    stream, read_until = terminal
    with redirect_stderr(stream):
        main(command.split())
    print("END", file=stream, flush=True)
    return read_until("END").partition("END")[0]


@pytest.mark.parametrize(("command", "step"), COMMANDS.items())
def test_a_terminal_sees_each_step_and_is_left_clean(command, step, terminal, monkeypatch, capsys):
    monkeypatch.setattr(status, "DELAY", 0)
    shown = shown_by(command, terminal)
    assert "Reading the file" in shown and step in shown
    assert "\n" not in shown and re.search(r"\r +\r$", shown)
    assert "\r" not in capsys.readouterr().out


@pytest.mark.parametrize("command", COMMANDS)
def test_quick_work_shows_nothing(command, terminal, monkeypatch):
    monkeypatch.setattr(status, "DELAY", 1000)
    assert shown_by(command, terminal) == ""


@pytest.mark.parametrize("command", COMMANDS)
def test_a_pipe_gets_nothing(command, monkeypatch, capsys):
    monkeypatch.setattr(status, "DELAY", 0)
    assert main(command.split()) == 0
    out, err = capsys.readouterr()
    assert "\r" not in out and err == ""


def test_the_line_is_wiped_before_an_error(terminal, monkeypatch):
    monkeypatch.setattr(status, "DELAY", 0)
    Path("people.csv").write_bytes(b"")
    shown = shown_by("report people.csv --target job", terminal)
    assert re.search(r"\r +\rnbkit: The file is empty", shown)


def test_one_long_step_appears_by_itself(terminal, monkeypatch):
    monkeypatch.setattr(status, "DELAY", 0.1)
    stream, read_until = terminal
    with redirect_stderr(stream), status.status_line() as show:
        show("Counting")
        assert "Counting..." in read_until("Counting...")
