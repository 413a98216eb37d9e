"""Frees the widgets that running a cell again leaves behind.

ipywidgets keeps every widget until it is closed, and so do IPython's `Out` and the page. Closing a cell's old widgets
outright would break one that is still shown elsewhere or held in a variable. So for those that no cell shows, Jupyter's
references are lifted for one garbage collection. A widget that is collected closes itself, and the rest carry on.

Those references are private to ipywidgets and IPython. If one is not where it was, nothing is freed and all else works.
"""

from __future__ import annotations

import gc
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any
from weakref import WeakKeyDictionary, ref

from IPython import get_ipython
from ipywidgets import Output

#: The ids of the cells that show each widget. `None` is a place whose clearing cannot be seen.
_cells: WeakKeyDictionary[Any, set[str | None]] = WeakKeyDictionary()
#: The cells that have made or shown a widget, and whether one of them is running again.
_makers: set[str | None] = set()
_rerunning = False
_RENAMED = (AttributeError, ImportError, KeyError, TypeError)


def _all_widgets() -> dict[str, Any]:
    """ipywidgets 7, which Colab has, keeps them on the class."""
    module = import_module("ipywidgets.widgets.widget")
    instances: dict[str, Any] = module._instances if hasattr(module, "_instances") else module.Widget.widgets
    return instances


def _running_cell() -> str | None:
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell: str | None = request.get("metadata", {}).get("cellId")
    return cell


def made(widget: object) -> None:
    with suppress(*_RENAMED):
        if cell := _running_cell():
            if not _makers:
                get_ipython().events.register("pre_run_cell", _before_cell)
                get_ipython().events.register("post_run_cell", _after_cell)
            _makers.add(cell)
            _cells[widget] = set()


def shown(widget: object) -> None:
    if widget in _cells:
        cell = None
        with suppress(*_RENAMED):
            captured = any(isinstance(other, Output) and other.msg_id for other in _all_widgets().values())
            cell = None if captured else _running_cell()
            _makers.add(_running_cell())
        _cells[widget].add(cell)


def _before_cell(info: object) -> None:
    global _rerunning
    cell = getattr(info, "cell_id", None)
    _rerunning = bool(cell) and cell in _makers
    if _rerunning:
        for cells in _cells.values():
            cells.discard(cell)


def _after_cell(result: object) -> None:
    unshown = [ref(widget) for widget, cells in _cells.items() if _rerunning and not cells and widget.comm]
    put_backs = []
    with suppress(*_RENAMED):
        for widget in unshown:
            put_backs.append(_lift(widget))
    if put_backs:
        gc.collect()
    for put_back in put_backs:
        put_back()


def _lift(widget: ref[Any]) -> Callable[[], None]:
    """Gives the function that puts a survivor back. Every private name is looked up before anything is changed."""
    alive: Any = widget()
    shell, instances, id = get_ipython(), _all_widgets(), alive.model_id
    results, drop, push = shell.user_ns["_oh"], shell.drop_by_id, shell.push
    listen, handle = alive.comm.on_msg, type(alive)._handle_msg
    numbers = [number for number, value in results.items() if value is widget()]
    drop({f"_{number}": widget() for number in numbers})
    for number in numbers:
        del results[number]
    instances.pop(id, None)
    listen(None)

    def put_back() -> None:
        if survivor := widget():
            instances[id] = survivor
            listen(handle.__get__(survivor))
            results.update(dict.fromkeys(numbers, survivor))
            push({f"_{number}": survivor for number in numbers}, interactive=False)

    return put_back
