"""How a game proposes positions for new puzzles and predictions."""


class Inventor:
    pass
