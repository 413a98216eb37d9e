"""A learner's own games: who plays, with which box, and where the games are kept."""
