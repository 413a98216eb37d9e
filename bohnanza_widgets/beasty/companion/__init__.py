"""The helper for a real game of Beasty Bar."""
