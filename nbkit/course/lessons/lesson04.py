"""Lesson 04."""

QUIZ = ()
