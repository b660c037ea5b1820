"""Lesson 05."""

QUIZ = ()
