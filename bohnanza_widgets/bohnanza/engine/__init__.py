"""The rules of Bohnanza: states, moves, and what a turn does."""
