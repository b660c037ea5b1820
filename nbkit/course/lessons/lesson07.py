"""Lesson 07."""

QUIZ = ()
