"""Widgets go on working when ipywidgets or IPython renames what `lifetime` reaches into."""

from types import SimpleNamespace
from weakref import WeakKeyDictionary, ref

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.widgets import lifetime
from tests.helpers import click


@pytest.fixture
def shell(monkeypatch):
    hooks = {}
    shell = SimpleNamespace(
        parent_header={"metadata": {"cellId": "one"}},
        events=SimpleNamespace(register=hooks.__setitem__),
        user_ns={"_oh": {}},
        drop_by_id=lambda names: None,
        push=lambda names, interactive: None,
    )

    def run_again():
        if hooks:
            hooks["pre_run_cell"](SimpleNamespace(cell_id="one"))
            hooks["post_run_cell"](None)

    shell.run_again = run_again
    monkeypatch.setattr(lifetime, "get_ipython", lambda: shell)
    monkeypatch.setattr(lifetime, "_makers", set())
    monkeypatch.setattr(lifetime, "_cells", WeakKeyDictionary())
    return shell


def shown_table():
    table = bw.Table(bw.beasty.position(hands={"red": ["lion"]}))
    lifetime.shown(table)
    return table


def test_a_widget_that_nothing_holds_is_freed(shell):
    table = ref(shown_table())
    shell.run_again()
    assert table() is None


@pytest.mark.parametrize("renamed", [None, "parent_header", "events", "user_ns", "drop_by_id", "push", "_instances"])
def test_a_widget_that_is_held_still_answers(shell, renamed, monkeypatch):
    registered = lifetime._all_widgets()
    if renamed == "_instances":
        monkeypatch.setattr(lifetime, "import_module", lambda name: SimpleNamespace())
    elif renamed:
        delattr(shell, renamed)
    table = shown_table()
    shell.run_again()
    assert registered[table.model_id] is table
    assert table.comm._msg_callback == table._handle_msg
    click(table, "play|lion")
    assert table.state.queue == ("red lion",)
