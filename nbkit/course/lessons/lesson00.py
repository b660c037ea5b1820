"""Lesson 00."""

QUIZ = ()
