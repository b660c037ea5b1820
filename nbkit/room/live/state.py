"""All that a live room knows. It logs the messages that it accepts, and a restart replays them."""

import json
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from nbkit.files import append_lines, write_whole
from nbkit.lessons.outline import exercise_numbers
from nbkit.room.activities.activity import TOO_LATE, Activity
from nbkit.room.activities.contest import Contest
from nbkit.room.activities.dataset import Dataset
from nbkit.room.activities.vote import Vote
from nbkit.room.controls import Message
from nbkit.room.gathering import NAME
from nbkit.room.live import limits
from nbkit.room.live.seats import Caller, Hand, Seat, read_report
from nbkit.wording import printable

PRIVATE, JOINED = ".nbkit-room", "joined"  # Two folders inside the room's.
INSTRUCTOR = "instructor"
OF_A_SEAT = ("join", "leave", "hand", "lower", "clock")  # Any other message is for an activity.
CLOCKS_AGREE = 10  # Seconds.


class LiveRoom:
    def __init__(self, folder: Path) -> None:
        self.folder, self.log = folder, folder / PRIVATE / "messages.log"
        self.changes = 0
        for name in (PRIVATE, JOINED):
            (folder / name).mkdir(mode=0o700, parents=True, exist_ok=True)
        self._replay()

    def _replay(self) -> None:
        self.seats: dict[str, Seat] = {}
        self.dataset = Dataset()
        self.activities = {"vote": Vote(), "dataset": self.dataset, "filter": Contest()}
        self.activity: Activity | None = None
        self.is_locked = False
        self.heard: Counter[str] = Counter()
        for line in self.log.read_bytes().splitlines() if self.log.exists() else []:
            with suppress(ValueError, TypeError):  # A torn line, which nobody was thanked for.
                self._apply(*json.loads(line))

    def hear(self, caller: Caller, message: Message) -> None:
        """Take a message from a laptop or a phone, or raise `ValueError` to say why not."""
        if message.get("do") != "join":
            self.seat(caller)
        if sum(self.heard[name] for name in caller) >= limits.MOST_MESSAGES:
            raise ValueError(f"The room takes {limits.MOST_MESSAGES:,} messages from each seat.")
        self._accept(caller.seat if message.get("do") in OF_A_SEAT else caller.mask, message)
        if message.get("do") == "join" and (seat := self.seat(caller)).has_notebook:
            write_whole(seat.file.with_suffix(NAME), seat.name.encode(), replace=True)

    def obey(self, message: Message) -> None:
        """Take a message from the instructor."""
        self._accept(INSTRUCTOR, message)

    def seat(self, caller: Caller) -> Seat:
        if not self.is_seated(caller):
            raise ValueError("You are not in this room. Join it first.")
        return self.seats[caller.seat]

    def is_seated(self, caller: Caller) -> bool:
        return caller.seat in self.seats and not self.seats[caller.seat].has_left

    def take_report(self, caller: Caller, sent: list[object], clock: float) -> None:
        """Add to a seat's progress file. Whatever comes a second time is passed over."""
        seat, records = self.seat(caller), read_report(sent)
        if abs((skew := clock - time.time()) - seat.skew) > CLOCKS_AGREE:
            self.hear(caller, {"do": "clock", "skew": skew})
        if not records:
            return
        news = seat.news_in(records, self._learner_id(seat, records[0][0].learner))
        if len(seat.records) + len(news) > limits.MOST_RECORDS:
            raise ValueError(f"The room keeps {limits.MOST_RECORDS:,} records for each learner.")
        if sum(len(s.records) for s in self.seats.values()) + len(news) > limits.MOST_ROOM_RECORDS:
            raise ValueError(f"The room keeps {limits.MOST_ROOM_RECORDS:,} records in all.")
        seat.add(news)
        self.changes += 1

    def _learner_id(self, seat: Seat, claimed: str) -> str:
        """Files are merged by this id, so no seat may use one that another has used."""
        if seat.records:
            return seat.records[0].learner
        taken = {other.records[0].learner for other in self.seats.values() if other.records}
        return seat.id if claimed in taken or claimed in self.seats else claimed

    def _accept(self, sender: str, message: Message) -> None:
        text = json.dumps(message, ensure_ascii=False)
        if len(text) > limits.LONGEST_MESSAGE:
            raise ValueError(f"A message may have {limits.LONGEST_MESSAGE:,} characters.")
        event = sender, time.time(), json.loads(text.encode(errors="replace"))
        self._apply(*event)
        self.changes += 1
        try:
            with self.log.open("a+b") as file:
                append_lines(file, json.dumps(event).encode() + b"\n")
        except OSError:
            self._replay()  # Show nothing that a restart would lose.
            raise

    def _apply(self, sender: str, at: float, message: Message) -> None:
        if sender == INSTRUCTOR:
            self._steer(message)
        elif message.get("do") == "join":
            self._admit(sender, at, message)
        elif message.get("do") in OF_A_SEAT and sender in self.seats:
            _update(self.seats[sender], at, message)
        elif self.activity:
            self.activity.play(sender, message)
        else:
            raise ValueError(TOO_LATE)
        self.heard[sender] += 1

    def _steer(self, message: Message) -> None:
        match message:
            case {"do": "open", "activity": str(name)}:
                self.activity = self.activities.get(name)
            case {"do": "lock", "is_locked": bool(is_locked)}:
                self.is_locked = is_locked
            case {"do": "lower", "seat": str(id)} if id in self.seats:
                self.seats[id].hand = None
            case _ if self.activity:
                self.activity.steer(message)
            case _:
                raise ValueError(TOO_LATE)

    def _admit(self, id: str, at: float, message: Message) -> None:
        name = " ".join(printable(message.get("name", "")).split())
        if len(name) > limits.LONGEST_NAME:
            raise ValueError(f"A name may have {limits.LONGEST_NAME} characters. Shorten yours.")
        if id not in self.seats:
            if self.is_locked:
                raise ValueError("This room is closed to new people. Ask your instructor.")
            if len(self.seats) >= limits.MOST_SEATS:
                raise ValueError(f"This room is full. It has {limits.MOST_SEATS:,} seats.")
            file, guest = self.folder / JOINED / f"{id}.jsonl", f"Guest {len(self.seats) + 1}"
            self.seats[id] = Seat(id, file, guest, at, message.get("has_notebook") is True)
        seat = self.seats[id]
        seat.name, seat.has_left = name or seat.name, False
        seat.refresh()


def _update(seat: Seat, at: float, message: Message) -> None:
    match message:
        case {"do": "leave"}:
            seat.has_left, seat.hand = True, None
        case {"do": "hand"}:
            exercise = next((id for id in exercise_numbers() if id == message.get("item")), None)
            seat.hand = Hand(seat.hand.since if seat.hand else at, exercise)
        case {"do": "lower"}:
            seat.hand = None
        case {"do": "clock", "skew": float(skew)} if abs(skew) < 1e10:
            seat.skew = skew
            seat.refresh()
        case _:
            raise ValueError("The room does not know that message.")
