"""A line of play from left to right: the game's lanes, the turns, and the chances to win."""
