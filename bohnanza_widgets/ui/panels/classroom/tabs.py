"""A page with tabs. Each tab's panel is made when it is first shown, and then keeps its place."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from htpy import Node

from ....drawing.markup import group, press, wrap
from ....text.language import Text
from ...detours import Detours
from ...screen import Screen
from ..container import Container
from ..panel import Panel


class Tabs(Container):
    sheets = ("classroom",)
    # "What if?" opens under the tabs, so that the page goes on polling.
    holds_detours = True

    def __init__(self, tabs: Mapping[str, tuple[Text, Callable[[], Panel]]]) -> None:
        super().__init__()
        self._tabs = tabs
        self._made: dict[str, Panel] = {}
        self._detours = Detours()
        self.on_page(next(iter(tabs)))

    def on_page(self, tab: str) -> None:
        if tab not in self._made:
            self._made[tab] = self._tabs[tab][1]()
        self.tab = tab
        self._detours.leave_all()
        self.close_detour()

    def close_detour(self) -> None:
        self.guest = self._detours.leave(self._made[self.tab])
        #: The cue of the story that the tab had when it was turned to, which is not played out again.
        self._old_cue: int | None = None
        self.move_on()

    def handle(self, verb: str, argument: str, value: str) -> None:
        if opened := self._detours.enter(self, self.guest, verb, argument):
            self.guest = opened
            self.move_on()
        elif verb == "page" and argument in self._tabs:
            self.on_page(argument)
        else:
            self.pass_on(verb, argument, value)

    def is_open(self, tab: str) -> bool:
        return True

    def corner(self, lang: str) -> Node:
        """What stands beside the tabs."""
        return None

    def banner(self, lang: str) -> Node:
        """What stands under the tabs, whichever is shown."""
        return None

    def draw(self, lang: str) -> Screen:
        tabs = [
            press(title.say(lang), "page", tab, enabled=self.is_open(tab), aria_pressed=str(tab == self.tab).lower())
            for tab, (title, _) in self._tabs.items()
        ]
        screen = self.guest.draw(lang)
        if self._old_cue in (None, screen.cue):
            self._old_cue, screen = screen.cue, screen._replace(start=len(screen.frames) - 1)
        bar = wrap("nav", "bw-pages", tabs, self.corner(lang))
        return screen._replace(shell=group(bar, self.banner(lang)) + screen.shell)
