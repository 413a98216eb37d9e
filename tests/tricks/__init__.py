"""Tricks, a tiny third game, which shows that a game is one folder.

One seat leads a number and the other follows. The higher number takes the trick and leads next, but a 1 beats a 9.
"""
