"""Frees the widgets that running a cell again leaves behind.

ipywidgets keeps every widget until it is closed, and so do IPython's `Out` and the page. Closing a cell's old widgets
outright would break one that is still shown elsewhere or held in a variable. So for those that no cell shows, Jupyter's
references are lifted for one garbage collection. A widget that is collected closes itself, and the rest carry on.
"""

from __future__ import annotations

import gc
from typing import Any
from weakref import WeakKeyDictionary, ref

from IPython import get_ipython
from ipywidgets import Output
from ipywidgets.widgets.widget import _instances

#: The ids of the cells that show each widget. `None` is a place whose clearing cannot be seen.
_cells: WeakKeyDictionary[Any, set[str | None]] = WeakKeyDictionary()
#: The cells that have made or shown a widget, and whether one of them is running again.
_makers: set[str | None] = set()
_rerunning = False


def _running_cell() -> str | None:
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell: str | None = request.get("metadata", {}).get("cellId")
    return cell


def made(widget: object) -> None:
    if cell := _running_cell():
        if not _makers:
            get_ipython().events.register("pre_run_cell", _before_cell)
            get_ipython().events.register("post_run_cell", _after_cell)
        _makers.add(cell)
        _cells[widget] = set()


def shown(widget: object) -> None:
    if widget in _cells:
        captured = any(isinstance(other, Output) and other.msg_id for other in _instances.values())
        _cells[widget].add(None if captured else _running_cell())
        _makers.add(_running_cell())


def _before_cell(info: Any) -> None:
    global _rerunning
    _rerunning = bool(info.cell_id) and info.cell_id in _makers
    if _rerunning:
        for cells in _cells.values():
            cells.discard(info.cell_id)


def _after_cell(result: object) -> None:
    if not _rerunning:
        return
    lifted = [_lift(widget) for widget, cells in _cells.items() if not cells and widget.comm]
    if lifted:
        gc.collect()
    for survivor, numbers in lifted:
        if widget := survivor():
            _instances[widget.model_id] = widget
            widget.comm.on_msg(widget._handle_msg)
            for number in numbers:
                get_ipython().user_ns["_oh"][number] = widget
                get_ipython().push({f"_{number}": widget}, interactive=False)


def _lift(widget: Any) -> tuple[ref[Any], list[int]]:
    """Gives a weak reference, and the numbers under which `Out` had the widget."""
    shell = get_ipython()
    results = shell.user_ns["_oh"]
    numbers = [number for number, value in results.items() if value is widget]
    for number in numbers:
        del results[number]
        shell.drop_by_id({f"_{number}": widget})
    _instances.pop(widget.model_id, None)
    widget.comm.on_msg(None)
    return ref(widget), numbers
