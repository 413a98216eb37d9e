"""Lessons: their files, their steps and goals, and what solving one shows."""
