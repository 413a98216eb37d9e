"""Collecting a class's work, marking it by replay, and saying what to teach again."""
