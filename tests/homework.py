"""The notebook "Write your own bot", taken apart."""

import ast
import json
import re
from pathlib import Path

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "32-write-a-bot.ipynb"
CELLS = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(NOTEBOOK.read_bytes())["cells"]]
CODE = [source for kind, source in CELLS if kind == "code"]
PROSE = "\n".join(source for kind, source in CELLS if kind == "markdown")
ANSWERS = re.findall(r"```python\n(.*?)```", PROSE, re.DOTALL)
IDEAS = ("ring_the_bell", "dont_leave_four", "spend_the_weak_cards", "pick_your_prey", "count_the_danger")
#: The long-run wins in 100 that the prose gives, with no ideas and then with each one more.
STATED = [int(wins) for wins in re.findall(r"about (\d+)(?: games)? in 100", PROSE)]


def defined(*sources):
    """The imports, functions and constants of this code. No game is played."""
    names = {}
    for statement in (statement for source in sources for statement in ast.parse(source).body):
        constant = isinstance(statement, ast.Assign) and ast.unparse(statement)[0].isupper()
        if constant or isinstance(statement, ast.FunctionDef | ast.Import | ast.ImportFrom):
            exec(ast.unparse(statement), names)
    return names


def ladder():
    """The bot after each step, with the notebook's own answers."""
    names = defined(*CODE, *ANSWERS)
    return [names["bot_with"](*map(names.get, IDEAS[:known])) for known in range(len(IDEAS) + 1)]
