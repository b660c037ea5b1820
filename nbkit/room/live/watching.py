"""What the instructor needs to know just now, as parts of a page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from nbkit.judging.mistakes import MISTAKES, named
from nbkit.judging.questions import Question, quiz_item, quiz_title
from nbkit.lessons.outline import LESSONS, find_exercise
from nbkit.room.controls import button, heading, tally
from nbkit.room.live.learner import Learner
from nbkit.room.live.seats import Seat
from nbkit.tutor.standing import items
from nbkit.views import theme
from nbkit.views.markup import callout, join, line, prose, table, tag
from nbkit.wording import listing, plural

JUST_NOW = QUIET = 600  # Seconds.


def hands(seats: Iterable[Seat], now: float) -> Markup:
    raised = sorted(((seat.hand, seat) for seat in seats if seat.hand), key=lambda p: p[0].since)
    rows = [
        [
            seat.name,
            _title(hand.exercise) if hand.exercise else "",
            _minutes(now - hand.since),
            button("Helped", "lower", seat=seat.id),
        ]
        for hand, seat in raised
    ]
    return _section(f"Raised hands: {len(rows)}", ["Who", "With", "Waiting", "Lower"], rows)


def stuck(learners: Iterable[Learner], now: float) -> Markup:
    """List those who are at an exercise that they have not solved, the longest first."""
    struggles = [(one.struggle, one.name) for one in learners if one.struggle]
    rows = []
    for (exercise, since, efforts), name in sorted(struggles, key=lambda pair: pair[0].since):
        outcomes = Counter(record.outcome for record in efforts)
        words = {"incorrect": "wrong answer", "blank": "blank", "hint": "hint"}
        tried = [plural(outcomes[key], word) for key, word in words.items() if outcomes[key]]
        tried += ["the solution"] * bool(outcomes["solution"])
        slips = [id for record in efforts if record.mistake for id in record.mistakes[:1]]
        last = MISTAKES.get(slips[-1], "") if slips else ""
        rows.append(
            [name, _title(exercise), _minutes(now - since), listing(tried, write=str), last]
        )
    return _section(f"Stuck: {len(rows)}", ["Who", "On", "For", "So far", "Last slip"], rows)


def quiet(learners: Iterable[tuple[Learner, float]], now: float) -> Markup:
    """List those who have checked nothing for a while. Each comes with the time that they came."""
    silences = ((now - max(one.last_active, arrived), one.name) for one, arrived in learners)
    found = [f"{name} ({_minutes(s)})" for s, name in sorted(silences, reverse=True) if s >= QUIET]
    return heading(f"Gone quiet: {len(found)}") + (line(", ".join(found)) if found else "")


def whereabouts(learners: Sequence[Learner]) -> Markup:
    """Count those in each lesson. It names nobody."""
    here = Counter(one.standing.last_seen_in for one in learners)
    done = Counter(
        lesson for one in learners if not one.standing.to_do(lesson := one.standing.last_seen_in)
    )
    rows = [
        [f"{lesson.number} {lesson.title}", tally(here[lesson], len(learners)), done[lesson]]
        for lesson in LESSONS
        if here[lesson]
    ]
    return _section("Where the room is", ["Lesson", "Here now", "Finished it"], rows)


def commonest_slip(learners: Sequence[Learner], now: float, *, with_advice: bool) -> Markup:
    """Find the slip that most people have made lately, and the place where most made it."""
    people: Counter[str] = Counter()
    places: Counter[tuple[str, str]] = Counter()
    for one in learners:
        made = [slip for slip, time in one.slips.items() if now - time < JUST_NOW]
        people.update(list(dict.fromkeys(id for id, _ in made)))
        places.update(made)
    title = heading("The commonest slip just now")
    if not people:
        return title + line(f"Nobody has made a known slip in the last {_minutes(JUST_NOW)}.")
    [(mistake, count)] = people.most_common(1)
    item = next(item for (id, item), _ in places.most_common() if id == mistake)
    advice = _advice(mistake, item) if with_advice else []
    return title + callout(f"{count} of {len(learners)} {MISTAKES[mistake]}.", *advice)


def quizzes(learners: Sequence[Learner]) -> Iterator[Markup]:
    """Show the first tries at each question that anyone has answered."""
    tries = Counter(
        (item, record.mistake) for one in learners for item, record in one.first_answers.items()
    )
    answered = {item for item, _ in tries}
    for lesson in LESSONS:
        for name, questions in lesson.quizzes.items():
            asked = {
                item: each for each in questions if (item := quiz_item(name, each)) in answered
            }
            if asked:
                results = (_answers(each, item, tries) for item, each in asked.items())
                yield tag("details", tag("summary", quiz_title(name)), *results)


def roll(learners: Iterable[tuple[Learner, str]], now: float) -> Markup:
    """List everyone, each with a word on how they are connected."""
    rows = [
        [
            one.name,
            one.standing.last_seen_in.name if one.standing.records else "",
            one.standing.xp,
            f"{_minutes(now - one.last_active)} ago" if one.last_active else "",
            how,
        ]
        for one, how in sorted(learners, key=lambda pair: pair[0].name.casefold())
    ]
    return _section(f"Everyone: {len(rows)}", ["Who", "Lesson", "XP", "Last check", "By"], rows)


def _answers(asked: Question, item: str, tries: Counter[tuple[str, str | None]]) -> Markup:
    """A record names the slip and not the option, so options with one slip share a bar."""
    options: dict[str | None, list[str]] = {None: [f"✓ {asked.right.text}"]}
    for option in asked.wrong:
        options.setdefault(option.mistake, []).append(option.text)
    total = sum(tries[item, id] for id in options)
    rows = (
        [" / ".join(texts), tally(tries[item, id], total, theme.GREY if id else theme.GREEN)]
        for id, texts in options.items()
    )
    return join([line(prose(asked.text)), table(["Answer", "First tries"], rows)])


@cache
def _advice(mistake: str, item: str) -> list[Markup]:
    """Give the tutor's own words for a slip in this place, and the hint that would come next."""
    said, where, hint = named(mistake, {}).message, "in practice", ""
    if item in items() and "/" not in item:
        task = find_exercise(item)[1].task
        said = next((each.message for each in task.wrong_answers if each.id == mistake), said)
        where, hint = f"in {_title(item)}", task.hints[0]
    elif item in items():
        _, name, id = item.split("/")
        asked = next(each for each in items()[item].lesson.quizzes[name] if each.id == id)
        said = next((each.explanation for each in asked.wrong if each.mistake == mistake), said)
        where = f"in the quiz, at: {asked.text}"
    steps = {"Say: ": said, "Then: ": hint}
    return [
        prose(f"Mostly {where}"),
        *(tag("b", k) + prose(text) for k, text in steps.items() if text),
    ]


@cache
def _title(exercise: str) -> str:
    lesson, found = find_exercise(exercise)
    return f"{lesson.exercise_number(exercise)} {found.title}"


def _minutes(seconds: float) -> str:
    """
    >>> _minutes(20), _minutes(130), _minutes(9000)
    ('under a minute', '2 minutes', 'over 2 hours')
    """
    if seconds >= 7200:
        return "over 2 hours"
    return plural(int(seconds // 60), "minute") if seconds >= 60 else "under a minute"


def _section(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> Markup:
    body = tag("table", _row("th", *header), *(_row("td", *cells) for cells in rows))
    return heading(title) + (body if rows else "")


@lru_cache(maxsize=4096, typed=True)
def _row(kind: str, *cells: object) -> Markup:
    """A page is drawn several times a second, and few of its rows have changed."""
    return tag("tr", *(tag(kind, cell) for cell in cells))
