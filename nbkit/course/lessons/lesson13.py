"""Lesson 13."""

QUIZ = ()
