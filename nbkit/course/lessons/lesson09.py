"""Lesson 09."""

QUIZ = ()
