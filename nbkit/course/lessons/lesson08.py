"""Lesson 08."""

QUIZ = ()
