"""Beat the filter, alone: get a sales pitch past it, let it learn, and try again."""

from dataclasses import dataclass

from markupsafe import Markup

from nbkit.room.spammers import PITCH, ROUNDS, RULES, Entry, Filter, first_filter
from nbkit.views.markup import callout, headline, join, line, table
from nbkit.widgets.panel import Panel, show_if


@dataclass(frozen=True)
class Game:
    filter: Filter
    text: str = PITCH
    sent: tuple[Entry, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.sent) == ROUNDS

    @property
    def points(self) -> int:
        """What the message in the box would earn."""
        try:
            return self.filter.judge(self.text).points
        except ValueError:
            return 0


def send(state: Game) -> Game:
    """The message stays in the box, to show what the filter makes of it now."""
    if state.is_over or not state.points:
        return state
    entry = state.filter.judge(state.text)
    return Game(state.filter.after_learning([entry]), state.text, (*state.sent, entry))


def draw_round(state: Game) -> Markup:
    if state.is_over:
        return headline(f"Your score is {sum(entry.points for entry in state.sent)}")
    news = "The filter has learned that your last message is spam. " if state.sent else ""
    return headline(f"Round {len(state.sent) + 1} of {ROUNDS}") + line(news, RULES)


def draw(state: Game) -> Markup:
    try:
        verdict = state.filter.judge(state.text).picture()
    except ValueError as rule:
        verdict = callout("That breaks a rule.", rule)
    rows = [[n, entry.points, entry.text] for n, entry in enumerate(state.sent, start=1)]
    return join([verdict, table(["Round", "Points", "You sent"], rows, "rr") if rows else ""])


def beat_the_filter() -> Panel[Game]:
    """Play the spammer against a filter that learns from each message that you send."""
    panel = Panel("Beat the filter", Game(first_filter()), draw)
    rules, message = panel.view(draw_round), panel.text("Message", "text")
    onward = panel.button("Send it, and let the filter learn", send)
    again = panel.button("Start again", lambda _: Game(first_filter()))
    panel.watch(lambda state: show_if(onward, state.points > 0 and not state.is_over))
    panel.watch(lambda state: show_if(again, bool(state.sent)))
    return panel.arrange(rules, [message], panel.picture, [onward, again])
