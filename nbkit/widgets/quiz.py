"""The quiz: one question at a time, with a reason for whichever option is picked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from anywidget import AnyWidget
from markupsafe import Markup
from traitlets import Dict

from nbkit.judging.questions import Option, Question, deal, quiz_item, quiz_title
from nbkit.judging.verdict import Verdict
from nbkit.lessons.outline import find_quiz
from nbkit.tutor import journal
from nbkit.tutor.checking import keep
from nbkit.tutor.standing import Standing
from nbkit.views.markup import block, callout, join, line, prose, tag
from nbkit.widgets.panel import Panel, show_if

LETTERS = "ABCD"


class Options(AnyWidget):
    """A question and a button for each option. It sends the question's place with the option's."""

    _esm = Path(__file__).with_suffix(".js")
    asked = Dict().tag(sync=True)


@dataclass(frozen=True)
class Taking:
    name: str
    questions: tuple[Question, ...]
    at: int
    first_tries: Mapping[str, bool]  # By item, from this sitting and all before it.
    verdict: Verdict | None = None  # On the option picked last.

    @property
    def options(self) -> tuple[Option, ...]:
        return deal(self.name, self.questions)[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.questions) - 1


def pick_option(state: Taking, at: int, place: int) -> Taking:
    """Answer the question, unless the click was meant for an earlier one."""
    if at != state.at:
        return state
    item = quiz_item(state.name, state.questions[at])
    verdict = keep(item, state.options[place].judge())
    verdict = replace(verdict, message=f"{LETTERS[place]}: {verdict.message}")
    # The progress file has the last word, since the same quiz may be open in another cell.
    saved = Standing(journal.history()).first_tries
    first_tries = {item: bool(verdict), **state.first_tries, **saved}
    return replace(state, verdict=verdict, first_tries=first_tries)


def advance(state: Taking) -> Taking:
    """Go to the next question, or start again after the last."""
    if state.verdict is None:
        return state
    return replace(state, at=(state.at + 1) % len(state.questions), verdict=None)


def draw_question(state: Taking) -> Markup:
    number = tag("b", f"Question {state.at + 1} of {len(state.questions)}. ")
    return block(line(number, prose(state.questions[state.at].text)))


def draw(state: Taking) -> Markup:
    parts = [] if state.verdict is None else [state.verdict._repr_html_()]
    tries = [state.first_tries.get(quiz_item(state.name, asked)) for asked in state.questions]
    if None not in tries:
        score = f"You had {tries.count(True)} of {len(tries)} right first time."
        advice = "Answering again does not change that. `nbkit.progress()` shows what to review."
        parts.append(callout(score, prose(advice)))
    return join(parts)


class QuizPanel(Panel[Taking]):
    def still(self) -> str:
        """List every question, so that the quiz can be taken on paper too."""
        hands = deal(self.state.name, self.state.questions)
        items = (
            tag("li", prose(asked.text), tag("ol", *(tag("li", o.text) for o in hand), type="A"))
            for asked, hand in zip(self.state.questions, hands, strict=True)
        )
        caption = line(tag("b", self.title), " (run the cell to answer it)")
        return block(caption, tag("ol", *items))


def quiz(name: str | int, further: bool = False) -> Panel[Taking]:
    """Take a lesson's quiz, such as "01", or the "opening" or "closing" quiz.

    It goes on from where you stopped, and its score counts your first try at each question.
    With `further`, it asks the questions that belong to the lesson's "Going further".
    """
    name, questions = find_quiz(name)
    title = quiz_title(name)
    further = further or all(asked.further for asked in questions)  # It may have no core part.
    questions = tuple(asked for asked in questions if asked.further == further)
    if not questions:
        raise ValueError(f"{title} has no further questions. Leave out `further=True`.")
    standing = Standing(journal.history())
    at = standing.place_in([quiz_item(name, asked) for asked in questions])
    first = Taking(name, questions, at, standing.first_tries)
    panel = QuizPanel(f"{title}, going further" if further else title, first, draw)
    options = panel.controls["Options"] = Options()
    options.on_msg(lambda _, click, __: panel.change(partial(pick_option, **click)))
    onward = panel.button("Next question", advance)

    def refresh(state: Taking) -> None:
        labels = [f"{LETTERS[place]}. {option.text}" for place, option in enumerate(state.options)]
        options.asked = {"at": state.at, "html": draw_question(state), "options": labels}
        onward.description = "Start again" if state.is_last else "Next question"
        show_if(onward, state.verdict is not None)

    panel.watch(refresh)
    return panel.arrange(options, panel.picture, [onward])
