"""Copy the lessons into your own folder and open them in JupyterLab."""

from argparse import ArgumentParser
from pathlib import Path

from nbkit.commands.common.arguments import add_course_folder, add_serving_options, check_port


def add_arguments(parser: ArgumentParser) -> None:
    add_course_folder(parser)
    add_serving_options(parser, "the first free port from 8888")
    parser.add_argument("--join", metavar="ADDRESS", help="join your instructor's live room")
    parser.add_argument("--name", help="your name in that room")


def run(
    folder: Path | None, browser: bool, port: int | None, join: str | None, name: str | None
) -> None:
    from nbkit.commands.common.copies import fill
    from nbkit.commands.common.editions import news
    from nbkit.commands.common.server import serve
    from nbkit.tutor.folder import folder_to_start

    check_port(port)
    if name and not join:
        raise ValueError("--name is for a live room. Add --join and its address.")
    folder = folder_to_start(folder)
    added = fill(folder)
    print(f"Your course folder is {folder}")
    print(f"Notebooks added: {len(added)}. Any that were there are as you left them.")
    for line in news(folder):
        print(line)
    _greet_room(folder, join, name)
    serve(folder, port, browser)


def _greet_room(folder: Path, address: str | None, name: str | None) -> None:
    """Join a room, or recall the one that was joined. The course starts whatever happens."""
    from nbkit.tutor.sharing.joining import join, reminder

    try:
        if news := join(address, name, folder) if address else reminder(folder):
            print(news)
    except ValueError as error:
        print(f"You have not joined that room. {error} Lesson 00 has a box to try again.")
