"""The tools of an explorer."""
