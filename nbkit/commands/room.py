"""Show how far a class is, from the progress files under a folder, or run a live room there."""

from argparse import ArgumentParser
from pathlib import Path

from nbkit.commands.common.arguments import add_serving_options, check_port


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, help="a live room's, a shared drive, collected copies or home folders"
    )
    report = parser.add_argument_group("a report")
    report.add_argument("--html", type=Path, metavar="FILE", help="also save one HTML page")
    report.add_argument("--csv", type=Path, metavar="FILE", help="also save a gradebook")
    report.add_argument("--names", action="store_true", help="list each learner")
    live = parser.add_argument_group("a live room")
    live.add_argument("--live", action="store_true", help="serve a room that learners can join")
    live.add_argument("--lan", action="store_true", help="let other computers and phones join")
    add_serving_options(live, "the room's last one, or the first free one from 8765")


def run(
    folder: Path,
    html: Path | None,
    csv: Path | None,
    names: bool,
    live: bool,
    lan: bool,
    browser: bool,
    port: int | None,
) -> None:
    if not live:
        if lan or port is not None:
            raise ValueError("--lan and --port are for a live room. Add --live.")
        _report(folder, html, csv, names)
        return
    if html or csv or names:
        raise ValueError("--html, --csv and --names are for a report. Run it without --live.")
    from nbkit.room.live.server import serve

    serve(folder, lan=lan, port=check_port(port), open_browser=browser)


def _report(folder: Path, html: Path | None, csv: Path | None, names: bool) -> None:
    from nbkit.files import write_whole
    from nbkit.room.gathering import read_room
    from nbkit.room.summary import RoomReport
    from nbkit.views.pages import save_page

    report = RoomReport(read_room(folder), names)
    print(report)
    if html:
        save_page(html, "The room", report._repr_html_())
    if csv:
        from nbkit.room.gradebook import gradebook

        write_whole(csv, gradebook(report.room))  # An earlier one may hold marks, so it stays.
        print(f"\nSaved {csv}. All that it holds is self-reported.")
