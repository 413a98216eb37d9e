"""A name means one thing."""

import ast
from collections import defaultdict
from pathlib import Path

import bohnanza_widgets as bw

#: Each game has its own, on purpose.
OF_EVERY_GAME = {"Move", "Public", "Rules", "State", "View"}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for file in Path(bw.__file__).parent.rglob("*.py"):
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(file.name)
    assert {name for name, files in homes.items() if len(files) > 1} == OF_EVERY_GAME
