"""Folders of notebooks whose record is of format 1. It has the digests of whole files, and none of their cells."""

from __future__ import annotations

import json

#: What every notebook had beside its cells.
_WRAPPING = {
    "metadata": {
        "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    },
    "nbformat": 4,
    "nbformat_minor": 5,
}


def as_first_shipped(sources: list[tuple[str, str]]) -> bytes:
    """The file that was shipped then, from each cell's kind and source."""
    cells: list[dict[str, object]] = [
        {"cell_type": kind, "id": f"cell-{index}", "metadata": {}, "source": source.splitlines(keepends=True)}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for index, (kind, source) in enumerate(sources)
    ]
    text = json.dumps({"cells": cells, **_WRAPPING}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode()
