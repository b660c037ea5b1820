"""What every kind of question shares: try the right answer, then each known wrong one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from nbkit.course.answers import Agreement, equal, is_blank, rounds_to, same
from nbkit.course.verdict import Verdict


class Mistake(NamedTuple):
    """A known wrong method: its id in `MISTAKES`, the answer it gives, and what to say."""

    id: str
    answer: Any
    message: str


class Unreadable(Exception):
    """The answer is not the sort of thing that the question asks for."""


@dataclass(frozen=True, kw_only=True)
class Task:
    """A question's answer, and all that the tutor can say about it."""

    right: Any
    mistakes: Sequence[Mistake]
    hints: Sequence[str]
    nudge: str  # The next step after a wrong answer that we do not recognise.
    insight: str  # What the right answer shows.

    def judge(self, answer: Any) -> Verdict:
        """Say whether the answer is right and, if not, which mistake it matches."""
        if is_blank(answer):
            return Verdict("unattempted", "Replace each `...` and run the cell again.")
        try:
            return self.compare(self.read(answer))
        except Unreadable as reason:
            return Verdict("incorrect", str(reason), "wrong-form")

    def compare(self, answer: Any) -> Verdict:
        # Exact matches go first, so that a near mistake cannot pass as a rounding.
        for agree in (equal, rounds_to):
            if self.matches(answer, self.right, agree):
                return Verdict("correct", self.insight)
            if found := [m for m in self.mistakes if self.matches(answer, m.answer, agree)]:
                return diagnosis(found)
        return self.examine(answer)

    def read(self, answer: Any) -> Any:
        """Bring the answer into the form that `matches` takes, or raise `Unreadable`."""
        return answer

    def matches(self, answer: Any, known: Any, agree: Agreement) -> bool:
        return same(answer, known, agree)

    def examine(self, answer: Any) -> Verdict:
        """Say what can be said about a wrong answer that matches no listed mistake."""
        return Verdict("incorrect", self.nudge)

    def adopt(self, answer: Any) -> Any:
        """Give later cells an answer that passed, in the form and precision that they expect."""
        return self.right


def diagnosis(found: Sequence[Mistake]) -> Verdict:
    """Name the mistake. Where several give the same answer, one message covers them all."""
    messages = list(dict.fromkeys(mistake.message for mistake in found))
    if len(messages) > 1:
        messages.insert(0, "More than one slip fits this answer. See which is yours.")
    return Verdict("incorrect", "\n\n".join(messages), found[0].id)
