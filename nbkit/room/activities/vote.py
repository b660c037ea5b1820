"""Vote, discuss, vote again, on the questions that the slides put to the room."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup

from nbkit.data.bundle import bundled
from nbkit.room.activities.activity import TOO_LATE, Activity
from nbkit.room.controls import Message, button, form, menu, row, tally
from nbkit.views import theme
from nbkit.views.markup import headline, line, table, tag
from nbkit.wording import plural

ROUNDS = {"First vote": theme.GREY, "Second vote": theme.BLUE}
STEPS = {
    "First vote": "Vote by yourself.",
    "Discuss": "Find someone who voted differently, and try to persuade them.",
    "Second vote": "Vote again. You may change your mind.",
    "Results": "This is how the room voted.",
}


@dataclass
class Poll:
    slot: str  # The lesson or the activity whose slides ask it.
    text: str
    options: list[str]
    step: str = "First vote"
    votes: dict[str, dict[str, str]] = field(default_factory=lambda: {r: {} for r in ROUNDS})

    def histograms(self) -> Markup:
        """Set the two votes side by side, or give the first alone if there was no second."""
        counts = {r: Counter(votes.values()) for r, votes in self.votes.items() if votes}
        rows = (
            [option, *(tally(n[option], n.total(), ROUNDS[r]) for r, n in counts.items())]
            for option in self.options
        )
        return table(["Answer", *counts], rows) if counts else line("Nobody has voted.")


class Vote(Activity):
    """Nobody but the instructor sees the first vote early, since people follow a majority."""

    title = "Vote, discuss, vote again"

    def __init__(self) -> None:
        asked = json.loads((bundled("slides") / "polls.json").read_bytes())
        self.polls = {each["text"]: Poll(**each) for each in asked}
        self.poll: Poll | None = None

    def steer(self, message: Message) -> None:
        match message:
            case {"do": "ask", "question": str(text)} if text in self.polls:
                self.poll = self.polls[text]
            case {"do": "step", "to": str(step)} if self.poll and step in STEPS:
                self.poll.step = step
            case _:
                raise ValueError(TOO_LATE)

    def play(self, mask: str, message: Message) -> None:
        poll = self.poll
        if not (poll and poll.step in ROUNDS and message.get("ballot") == [poll.text, poll.step]):
            raise ValueError("That vote has closed.")
        if message.get("option") not in poll.options:
            raise ValueError("That is not one of the options.")
        poll.votes[poll.step][mask] = message["option"]  # A change of mind replaces a vote.

    def for_everyone(self) -> Iterator[Markup]:
        yield self._question()
        if self.poll and self.poll.step == "Results":
            yield self.poll.histograms()
        elif self.poll:
            yield tag("ul", *(tag("li", option) for option in self.poll.options))
            if self.poll.step in ROUNDS:
                yield line(f"{plural(len(self.poll.votes[self.poll.step]), 'vote')} so far")

    def for_player(self, mask: str) -> Iterator[Markup]:
        poll = self.poll
        if not poll or poll.step not in ROUNDS:
            yield from self.for_everyone()
            return
        mine, ballot = poll.votes[poll.step].get(mask), [poll.text, poll.step]
        yield self._question()
        options = (
            button(option, "vote", is_chosen=option == mine, ballot=ballot, option=option)
            for option in poll.options
        )
        yield tag("div", *options, class_="ballot")
        if mine:
            yield line("Your vote is counted. You can change it until the vote closes.")

    def for_instructor(self) -> Iterator[Markup]:
        questions = {text: f"{poll.slot}: {text}" for text, poll in self.polls.items()}
        yield form("Ask the room", "ask", menu("Question", "question", questions))
        if poll := self.poll:
            steps = (button(step, "step", is_chosen=step == poll.step, to=step) for step in STEPS)
            yield headline(poll.text) + row(*steps)
            yield poll.histograms()

    def _question(self) -> Markup:
        if not self.poll:
            return line("A question is coming.")
        return headline(self.poll.text) + line(STEPS[self.poll.step])
