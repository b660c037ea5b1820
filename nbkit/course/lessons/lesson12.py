"""Lesson 12."""

QUIZ = ()
