"""Lessons and their goals: plain logic, with no widgets."""
