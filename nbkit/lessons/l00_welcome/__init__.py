"""Lesson 00."""

from nbkit.lessons.lesson import Lesson

LESSON = Lesson(
    __name__,
    title="Welcome",
    objectives=(
        "check an answer and ask for a hint",
        "find your way through a lesson",
    ),
    exercise_modules={
        "eggs": "first_checks",
        "share-of": "first_checks",
    },
    quiz_files={"opening": "quiz.toml"},
)
