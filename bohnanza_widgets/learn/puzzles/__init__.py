"""Puzzles and practice: making, rating and trying them."""
