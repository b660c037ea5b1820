"""Beat the filter, in teams. Between rounds the filter learns from each team's best message."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup

from nbkit.room.activities.activity import TOO_LATE, Activity
from nbkit.room.controls import Message, box, button, form, menu, row
from nbkit.room.spammers import LONGEST, PITCH, ROUNDS, RULES, Entry, Filter, first_filter
from nbkit.views.markup import headline, line, table, tag
from nbkit.wording import printable

TEAMS = [f"Team {number}" for number in range(1, 51)]  # A name of their own would need approval.
MOST_SHOWN = 8  # Teams on the projector and on phones.


@dataclass
class Round:
    filter: Filter
    best: dict[str, Entry] = field(default_factory=dict)  # By team.
    latest: dict[str, Entry] = field(default_factory=dict)  # By mask.


class Contest(Activity):
    """A message is seen by its writer and the instructor, and by others only once approved."""

    title = "Beat the filter"

    def __init__(self) -> None:
        self.rounds = [Round(first_filter())]
        self.teams: dict[str, str] = {}  # By mask.
        self.approved: set[str] = set()
        self.is_over = False

    def steer(self, message: Message) -> None:
        now = self.rounds[-1]
        match message:
            case {"do": "approve", "text": str(text), "is_shown": bool(is_shown)}:
                (self.approved.add if is_shown else self.approved.discard)(text)
            case {"do": "learn", "after": after} if after == len(self.rounds) < ROUNDS:
                if not now.best:
                    raise ValueError("No team has sent a message in this round yet.")
                self.rounds.append(Round(now.filter.after_learning(now.best.values())))
            case {"do": "end", "is_over": bool(is_over)}:
                self.is_over = is_over
            case _:
                raise ValueError(TOO_LATE)

    def play(self, mask: str, message: Message) -> None:
        match message:
            case {"do": "team", "team": team} if team in TEAMS:
                self.teams[mask] = team
            case {"do": "try", "text": str(text)} if mask in self.teams and not self.is_over:
                now, team = self.rounds[-1], self.teams[mask]
                entry = now.latest[mask] = now.filter.judge(printable(text).strip())
                now.best[team] = max(now.best.get(team, entry), entry, key=lambda e: e.merit)
            case _:
                raise ValueError(TOO_LATE)

    def for_everyone(self) -> Iterator[Markup]:
        yield self._rules()
        yield self._scoreboard(self._ranked()[:MOST_SHOWN])

    def for_player(self, mask: str) -> Iterator[Markup]:
        team, now = self.teams.get(mask), self.rounds[-1]
        yield self._rules()
        if not self.is_over:
            choice = menu("Your team", "team", {name: name for name in TEAMS}, team)
            yield form("Change team" if team else "Join the team", "team", choice)
            if team:
                yield form("Try it", "try", box("Message", "text", LONGEST, PITCH))
            if mask in now.latest:
                yield now.latest[mask].picture()
        ranked = enumerate(self._ranked())
        yield self._scoreboard(
            [each for place, each in ranked if place < MOST_SHOWN or each == team]
        )

    def for_instructor(self) -> Iterator[Markup]:
        learn = button(
            "Let the filter learn, and start a new round", "learn", after=len(self.rounds)
        )
        end = button("Play on" if self.is_over else "End the game", "end", is_over=not self.is_over)
        yield self._rules() + row(
            learn if len(self.rounds) < ROUNDS and not self.is_over else "", end
        )
        for number, each in reversed(list(enumerate(self.rounds, start=1))):
            # In the teams' order, so that a button does not move as you reach for it.
            entries = ((team, each.best[team]) for team in TEAMS if team in each.best)
            rows = [[team, e.points, e.text, self._approval(e.text)] for team, e in entries]
            if rows:
                yield table([f"Round {number}", "Points", "Best message", "Projector"], rows, "lr")

    def _approval(self, text: str) -> Markup:
        is_shown = text in self.approved
        return button(
            "Hide" if is_shown else "Approve", "approve", text=text, is_shown=not is_shown
        )

    def _rules(self) -> Markup:
        if self.is_over:
            return headline("Final scores")
        news = "The filter has learned from your messages. " if len(self.rounds) > 1 else ""
        return headline(f"Round {len(self.rounds)}") + line(news, RULES)

    def _points(self, team: str) -> list[int]:
        return [each.best[team].points if team in each.best else 0 for each in self.rounds]

    def _ranked(self) -> list[str]:
        playing = (team for team in TEAMS if any(team in each.best for each in self.rounds))
        return sorted(playing, key=lambda team: -sum(self._points(team)))

    def _scoreboard(self, teams: list[str]) -> Markup:
        rows = []
        for team in teams:
            texts = (each.best[team].text for each in reversed(self.rounds) if team in each.best)
            shown = next((text for text in texts if text in self.approved), "")
            points = self._points(team)
            working = f"{' + '.join(map(str, points))} = " if len(points) > 1 else ""
            score = tag("span", working, tag("b", sum(points)), class_="unbroken")
            rows.append([tag("span", team, class_="unbroken"), score, shown])
        return table(["Team", "Points", "Message"], rows, "lr") if rows else Markup()
