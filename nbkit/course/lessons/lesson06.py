"""Lesson 06."""

QUIZ = ()
