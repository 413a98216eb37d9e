"""Proposes positions for new puzzles and predictions."""

from ..core import inventor


class Inventor(inventor.Inventor):
    pass
