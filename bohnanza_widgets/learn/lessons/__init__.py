"""Lessons and assignments: their files, their steps, and a learner's way through them."""
