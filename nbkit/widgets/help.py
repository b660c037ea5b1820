"""The help below a verdict: one hint after another, and then the worked solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import ipywidgets as ui
from IPython.display import display
from markupsafe import Markup

from nbkit.judging.verdict import OpenVerdict
from nbkit.lessons.outline import find_exercise
from nbkit.tutor import checking
from nbkit.tutor.folder import work_folder
from nbkit.tutor.sharing.joining import raise_hand
from nbkit.tutor.sharing.membership import Membership
from nbkit.views import theme
from nbkit.views.markup import block, join, prose
from nbkit.views.text import Note
from nbkit.widgets.panel import Panel, show_if


@dataclass(frozen=True)
class Help:
    exercise: str
    hints: Sequence[str]
    given: int
    solution: str = ""  # In Markdown, while it is shown.
    hand: Note | None = None  # What came of asking the instructor of a live room.

    @property
    def has_more_hints(self) -> bool:
        return self.given < len(self.hints)


def give_hint(state: Help) -> Help:
    if not state.has_more_hints:
        return state
    checking.hint(state.exercise, state.given + 1)
    return replace(state, given=state.given + 1)


def toggle_solution(state: Help) -> Help:
    shown = "" if state.solution else checking.solution(state.exercise).markdown
    return replace(state, solution=shown)


def ask_instructor(state: Help) -> Help:
    try:
        raise_hand(state.exercise)
    except ValueError as error:
        return replace(state, hand=Note("Please put up your real hand.", str(error)))
    return replace(state, hand=Note("Your hand is up.", "Your instructor can see where you are."))


def draw(state: Help) -> Markup:
    hints = (checking.hint_note(state.hints, step + 1) for step in range(state.given))
    return join(note._repr_html_() for note in (*hints, state.hand) if note)


class HelpPanel(Panel[Help]):
    """Where no kernel runs there is nothing to click, so it names the call that does the same."""

    def still(self) -> str:
        return block(prose(repr(self)))

    def __repr__(self) -> str:
        return f'For a hint, run `nbkit.hint("{self.state.exercise}")` in a new cell.'


def help_panel(id: str) -> HelpPanel:
    """Offer an exercise's next hint, below any that the learner has had in this kernel."""
    lesson, exercise = find_exercise(id)
    state = Help(id, exercise.task.hints, checking.sitting.furthest_hint[id])
    panel = HelpPanel(f"Help with {lesson.exercise_number(id)}", state, draw)
    # Two buttons, so that clicks that wait for a busy kernel never run on into the solution.
    hint, reveal = panel.button("Hint", give_hint), panel.button("Solution", toggle_solution)
    hand = [panel.button("I need help", ask_instructor)] if Membership.of(work_folder()) else []
    page = ui.Output(layout={"width": "100%"})  # Jupyter itself sets the code and the formulas.

    def refresh(state: Help) -> None:
        offer = "Next hint" if state.given else "Show a hint"
        hint.description = offer if state.has_more_hints else "No more hints"
        hint.style.text_color = None if state.has_more_hints else theme.GREY
        reveal.description = "Hide the solution" if state.solution else "Show the solution"
        show_if(reveal, not state.has_more_hints)
        data = {"text/markdown": state.solution}
        output = {"output_type": "display_data", "data": data, "metadata": {}}
        page.outputs = (output,) if state.solution else ()

    panel.watch(refresh)
    panel.picture.layout = {"width": "100%", "margin": "0"}
    panel.layout = {"flex_flow": "row wrap", "align_items": "center", "grid_gap": "0 8px"}
    panel.layout.max_width = f"{theme.WIDTH + 32}px"
    return panel.arrange(hint, reveal, *hand, panel.picture, page)


def show_with_help(verdict: OpenVerdict) -> None:
    """Send the verdict first and by itself, so that it shows even where a widget cannot."""
    display({"text/html": verdict._repr_html_(), "text/plain": repr(verdict)}, raw=True)
    display(help_panel(verdict.exercise))
