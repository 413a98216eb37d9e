"""The rules of Beasty Bar: states, moves, and what a turn does."""
