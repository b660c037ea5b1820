"""Lesson 03."""

QUIZ = ()
