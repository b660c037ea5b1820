"""Lesson 10."""

QUIZ = ()
