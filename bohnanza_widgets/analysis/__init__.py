"""Bots and analysis, written once against the game protocol."""
