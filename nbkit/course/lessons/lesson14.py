"""Lesson 14."""

QUIZ = ()
