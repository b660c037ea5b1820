"""Arguments that several commands take."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction
from pathlib import Path
from typing import Any


def add_course_folder(parser: ArgumentParser) -> None:
    default = "default: the course that you are in, or ./naive-bayes-course"
    parser.add_argument("folder", nargs="?", type=Path, help=default)


def add_serving_options(parser: Any, usual_port: str) -> None:
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )
    parser.add_argument("--port", type=int, help=f"default: {usual_port}")


def check_port(port: int | None) -> int | None:
    if port is not None and not 0 < port < 2**16:
        raise ValueError(f"A port is a number from 1 to 65535, not {port}.")
    return port


def add_reading_options(parser: ArgumentParser, title: str) -> Any:
    """Add a group with the options that say how a file is laid out, and return it."""
    group = parser.add_argument_group(title, argument_default=SUPPRESS)
    add, yes_or_no = group.add_argument, BooleanOptionalAction
    add("--sheet", help="a workbook's sheet, by name")
    add("--header", type=int, metavar="LINE", help="the line of column names, or 0 for none")
    add("--separator", type=_separator, help="such as ';', or 'tab'")
    add("--encoding", help="such as cp1252")
    add("--multiline", action=yes_or_no, help="a quoted cell may run over several lines")
    add("--decimal", metavar="MARK", help="'.' or ','")
    add("--dayfirst", action=yes_or_no, help="01/02/2024 is the first of February")
    return group


def _separator(text: str) -> str:
    return "\t" if text in ("tab", r"\t") else text  # A tab is hard to type in a shell.
