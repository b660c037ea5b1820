"""Lesson 11."""

QUIZ = ()
