"""The tools of an explorer. A new one is a subclass of `Tool` in a file of its own, and a line in `TOOLS`."""

from . import (
    all_moves,
    change,
    compare,
    earlier_work,
    hidden_seat,
    holding,
    how_often,
    lines,
    notes,
    puzzle,
    share,
    timeline,
    unknown_cards,
)

#: Their tabs, and all else that they draw, come in this order.
TOOLS = (
    unknown_cards.UnknownCardsTool,
    hidden_seat.HiddenSeatTool,
    how_often.HowOftenTool,
    all_moves.AllMovesTool,
    holding.HoldingTool,
    change.ChangeTool,
    timeline.TimelineTool,
    compare.CompareTool,
    notes.NotesTool,
    share.ShareTool,
    puzzle.PuzzleTool,
    lines.LinesTool,
    earlier_work.EarlierWorkTool,
)
