"""Lesson 02."""

QUIZ = ()
