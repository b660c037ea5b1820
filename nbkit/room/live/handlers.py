"""The room's three addresses. GET gives a page, and POST takes a message and gives its parts."""

import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

from markupsafe import Markup
from tornado.web import Application, Finish, RequestHandler, StaticFileHandler

from nbkit.room.controls import Message
from nbkit.room.live import limits
from nbkit.room.live.keys import Keys
from nbkit.room.live.pages import Pages
from nbkit.room.live.seats import Caller
from nbkit.views.markup import tag

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
        "style-src 'self' 'unsafe-inline'; form-action 'none'; base-uri 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
TOKEN = re.compile(r"[0-9a-f]{64}")
REPORT_SECONDS = 5  # The whole report is the slowest part to draw, so it waits this long.

Reply = dict[str, Any]


@dataclass
class Desk:
    """What the handlers share."""

    pages: Pages
    keys: Keys
    requests: limits.Allowance = field(default_factory=limits.requests)
    guesses: limits.Allowance = field(default_factory=limits.guesses)
    drawn: dict[str, tuple[object, list[Markup]]] = field(default_factory=dict)

    def draw(
        self, name: str, version: object, parts: Callable[[], Iterable[Markup]]
    ) -> list[Markup]:
        """Draw some parts again only if their version has changed."""
        if name not in self.drawn or self.drawn[name][0] != version:
            self.drawn[name] = version, list(parts())
        return self.drawn[name][1]


class Page(RequestHandler):
    """An address that leads nowhere, and what the real ones share."""

    kind, title = "", ""

    def initialize(self, desk: Desk) -> None:
        self.desk, self.room = desk, desk.pages.room

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        """Once a computer has guessed too often, it cannot tell a right guess from a wrong one."""
        computer = self.request.remote_ip or ""
        if not self.is_known() and self.desk.guesses.is_spent(computer):
            self.refuse(429, "Too many wrong addresses came from here. Wait a minute.")
        if not self.is_right():
            self.desk.guesses.spend(computer)
            self.refuse(404, "There is no room at this address. Check each of its letters.")

    def get(self, *_: str) -> None:
        head = [
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width"),
            tag("title", self.title),
            tag("link", rel="icon", href="data:,"),
            tag("link", rel="stylesheet", href="/static/room.css"),
            tag("script", src="/static/room.js", type="module"),
        ]
        parts = (tag("div", part, id=key) for key, part in self._keyed_parts().items())
        main = tag(
            "main", tag("h1", self.title), tag("div", *parts, id="parts"), tag("p", role="alert")
        )
        page = tag("html", tag("head", *head), tag("body", main, class_=self.kind), lang="en")
        self.finish(f"<!doctype html>{page}")

    def post(self, *_: str) -> None:
        try:
            message = json.loads(self.request.body)
            has = set(message.pop("has", ()))
        except (ValueError, TypeError, AttributeError, RecursionError):
            self.refuse(400, "A message must be one JSON object.")
        try:
            reply = self.answer(message) if message.get("do") != "look" else {}
        except (ValueError, RecursionError) as refusal:
            self.refuse(400, str(refusal))
        except OSError as error:
            self.refuse(503, f"The instructor's computer could not save that: {error.strerror}.")
        if has or message.get("do") == "look":  # A page is asking, and not a kernel.
            parts = self._keyed_parts()
            reply["parts"] = [[key, None if key in has else part] for key, part in parts.items()]
        self.finish(reply)

    def _keyed_parts(self) -> dict[str, Markup]:
        """Name each part after its content, so that a page is sent only what it lacks."""
        return {
            hashlib.sha256(part.encode(errors="replace")).hexdigest()[:16]: part
            for part in self.parts()
            if part
        }

    def refuse(self, status: int, reason: str) -> NoReturn:
        self.set_status(status)
        if self.request.method == "POST":
            raise Finish({"refusal": reason})
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        raise Finish(reason)

    def is_right(self) -> bool:
        return False

    def is_known(self) -> bool:
        """Say whether the caller has shown a secret that nobody could guess."""
        return self.is_right()

    def leads_to(self, key: str) -> bool:
        return secrets.compare_digest(self.path_args[0].encode(), key.encode())

    def answer(self, message: Message) -> Reply:
        raise ValueError("This page only shows the room.")

    def parts(self) -> Iterable[Markup]:
        return ()


class LearnerPage(Page):
    kind, title = "learner", "Naive Bayes Workshop"

    @property
    def caller(self) -> Caller:
        return Caller.of(self.request.headers.get("Authorization", ""))

    def is_right(self) -> bool:
        self.path_args[0] = self.path_args[0].lower()
        return self.leads_to(self.desk.keys.code)

    def is_known(self) -> bool:
        return self.caller.seat in self.room.seats and self.is_right()

    def post(self, *_: str) -> None:
        if not TOKEN.fullmatch(self.request.headers.get("Authorization", "")):
            self.refuse(401, "A message needs its sender's token.")
        if self.is_known():
            if self.desk.requests.is_spent(self.caller.seat):
                self.refuse(429, "That is too fast. Wait a few seconds.")
            self.desk.requests.spend(self.caller.seat)
        super().post()

    def answer(self, message: Message) -> Reply:
        match message:
            case {"do": "report", "records": list(sent), "clock": float(clock)}:
                self.room.take_report(self.caller, sent, clock)
                return {}
            case {"do": "table"}:
                self.room.seat(self.caller)
                return {"rows": self.room.dataset.table()}
        self.room.hear(self.caller, message)
        return {"name": self.room.seats[self.caller.seat].name}

    def parts(self) -> Iterable[Markup]:
        is_named = self.request.method == "POST"  # Only the page's script knows the token.
        return self.desk.pages.for_learner(self.caller) if is_named else ()


class InstructorPage(Page):
    kind, title = "instructor", "The room"

    def is_right(self) -> bool:
        return self.leads_to(self.desk.keys.instructor)

    def answer(self, message: Message) -> Reply:
        self.room.obey(message)
        return {}

    def parts(self) -> Iterable[Markup]:
        now, pages = time.time(), self.desk.pages
        beat = now // REPORT_SECONDS
        yield from self.desk.draw(
            self.kind, (self.room.changes, beat), lambda: pages.for_instructor(now)
        )
        yield from self.desk.draw("report", beat, lambda: [pages.report()])


class ProjectorPage(Page):
    kind, title = "projector", "Naive Bayes Workshop"

    def is_right(self) -> bool:
        return self.leads_to(self.desk.keys.projector)

    def parts(self) -> Iterable[Markup]:
        return self.desk.pages.for_projector(time.time())


def application(desk: Desk) -> Application:
    shared = {"desk": desk}
    return Application(
        [
            (r"/static/(room\.(?:css|js))", StaticFileHandler, {"path": Path(__file__).parent}),
            (r"/teach/([^/]*)", InstructorPage, shared),
            (r"/screen/([^/]*)", ProjectorPage, shared),
            (r"/(\w+)/?", LearnerPage, shared),
        ],
        default_handler_class=Page,
        default_handler_args=shared,
        compress_response=True,
        log_function=lambda _: None,  # An address holds a secret, so none is logged.
    )
