"""A widget's still, as an output of its own: for exports, and for a notebook that is opened with no kernel.

JupyterLab never shows a picture from the widget's own output. So the still goes first, and the live widget hides it.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import Any

import htpy as h
from IPython import get_ipython
from IPython.display import display
from ipywidgets import Box
from markupsafe import Markup

from ..drawing import svg
from ..drawing.still import Still
from ..text.language import Text

#: The note is for a notebook that can be run. An untrusted one loses this style, and so shows the note too.
_NOTE_STYLE = ".bw-run{display:none}@media screen{.jp-NotebookPanel .bw-run{display:block}}"
#: Until the widget is drawn, its output holds only JupyterLab's words: that it is loading, or is not found.
_NO_WIDGET_STYLE = ".jp-OutputArea-child:has(.bw-run)+*>.lm-Panel:not(:has(*)){display:none}"
#: A slide cannot scroll, so a tall picture shrinks, and its words go beside it.
_TALL = 400
_TALL_STYLE = ".reveal .bw-upright{p{overflow:hidden}img{float:left;max-width:50%;max-height:540px;margin:0 1em 0 0}}"


def outputs(still: Still, name: str, lang: str) -> dict[str, str]:
    """Its forms, by their types. `name` is the class by which the widget hides it."""
    note = h.p(".bw-run")[h.i[Text("This is only a picture. To play, run this cell with Shift+Enter.").say(lang)]]
    tall = svg.size(still.picture)[1] > _TALL
    style = h.style[Markup(_NOTE_STYLE + _NO_WIDGET_STYLE + _TALL_STYLE * tall)]
    classes = f"{name} tex2jax_ignore mathjax_ignore" + " bw-upright" * tall
    html = h.div(class_=classes, lang=lang)[style, note, still.as_html()]
    return {"text/html": str(html), "image/svg+xml": still.as_svg(), "text/plain": still.as_text()}


class Stills:
    """The outputs that show one widget's still."""

    def __init__(self, name: str, follows: bool) -> None:
        self._name, self._follows, self._serial = name, follows, count()
        #: The id of each output, with that of the box that it stands before, or "".
        self._places: dict[str, str] = {}
        self._shown: Still | None = None

    @property
    def are_following(self) -> bool:
        return self._follows and bool(self._places)

    def show(self, still: Still, lang: str, box: str = "") -> None:
        """Jupyter redraws all the outputs that share an id, so a still that is to stay as it is gets its own."""
        place = f"{self._name}{box}-{0 if self._follows else next(self._serial)}"
        self._places[place], self._shown = box, still
        display(outputs(still, self._name, lang), raw=True, display_id=place)

    def update(self, still: Still, lang: str) -> None:
        if still != self._shown:
            self._shown = still
            for place in self._places:
                display(outputs(still, self._name, lang), raw=True, display_id=place, update=True)

    def withdraw(self, box: str) -> None:
        for place in [place for place, its in self._places.items() if its == box]:
            del self._places[place]
            display({"text/plain": ""}, raw=True, display_id=place, update=True)


def show_in_boxes() -> None:
    """An `HBox` or a `VBox` never displays its children, so IPython is told to show their stills before it."""
    if not (shell := get_ipython()):
        return
    # ipywidgets 7, which Colab has, displays a box in the first way.
    if hasattr(Box, "_ipython_display_"):
        shell.display_formatter.ipython_display_formatter.for_type(Box, _display_box)
    else:
        shell.display_formatter.mimebundle_formatter.for_type(Box, _format_box)


def _display_box(box: Box) -> None:
    if box.comm:
        _show_stills_in(box)
        box._ipython_display_()


def _format_box(box: Box) -> Any:
    if not box.comm:
        return None
    return box._repr_mimebundle_() | ({"text/plain": ""} if _show_stills_in(box) else {})


def _family(widget: Any) -> Iterator[Any]:
    """A stack draws only one child, so the others could not hide their stills."""
    yield widget
    if isinstance(widget, Box) and widget._view_name != "StackView":
        for child in widget.children:
            yield from _family(child)


def _show_stills_in(box: Box) -> bool:
    """Gives whether there were any."""
    family = list(dict.fromkeys(_family(box)))
    ours = [widget for widget in family if isinstance(getattr(widget, "_stills", None), Stills)]
    if not ours:
        return False

    def withdraw_those_that_left(_: object) -> None:
        for widget in set(ours) - set(_family(box)):
            ours.remove(widget)
            widget._stills.withdraw(box.model_id)

    for widget in ours:
        widget._show_still(box.model_id)
    for inner in family:
        if isinstance(inner, Box):
            inner.observe(withdraw_those_that_left, "children")
    return True
