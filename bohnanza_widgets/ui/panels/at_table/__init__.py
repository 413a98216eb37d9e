"""At the table: a helper beside the real game."""
