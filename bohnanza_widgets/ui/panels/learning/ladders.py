"""The built-in puzzles as ladders: a shelf to choose one from, and its puzzles in order."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ....core.games import game_named
from ....drawing.markup import icon, intent, press, wrap
from ....learn.lessons import library
from ....learn.lessons.ideas import idea_named
from ....learn.progress.learner import Progress
from ....text.language import Plural, Text
from ...screen import Screen
from ..panel import heading
from .lesson import stars
from .map_page import MapPage, idea_art


def emblem(game: str, ladder: str) -> Node:
    return wrap("i", f"bw-art bw-a-{library.picture(f'{game}/{ladder}')}")


def shelf(game: str, progress: Progress, lang: str, chosen: str | None = None) -> Node:
    """A button for each ladder, whose ring fills as it is climbed. It reads no puzzle's file."""

    def tile(ladder: str, name: Text) -> Node:
        ids = library.puzzles(game, ladder)
        done = sum(bool(progress.stars_in(id)) for id in ids)
        return wrap(
            "button",
            "bw-tile" + " bw-done" * (done == len(ids)),
            wrap("b", "bw-number", emblem(game, ladder), style=f"--climbed:{100 * done // len(ids)}%"),
            wrap("span", "", name.say(lang)),
            wrap("small", "", f"{done} / {len(ids)}"),
            aria_current=ladder == chosen and "true",
            **intent("ladder", ladder),
        )

    tiles = {ladder: tile(ladder, name) for ladder, name in library.ladders(game).items()}
    first = [tiles.pop(ladder) for ladder in library.first_ladders(game) if ladder in tiles]
    top, *rest = filter(None, [first, list(tiles.values())])
    return wrap("div", "bw-shelf", wrap("div", f"bw-{game}-path", top), [wrap("div", "", row) for row in rest])


class LadderPage(MapPage):
    """Puzzles in order, with their stars. `ladder` is the one to mark on the shelf; without it there is no shelf."""

    def __init__(self, game: str, progress: Progress, ids: Sequence[str], ladder: str | None = None) -> None:
        super().__init__(game, progress)
        self.ids, self.ladder = ids, ladder

    @classmethod
    def on_shelf(cls, game: str, progress: Progress, ladder: str) -> LadderPage:
        ladder = game_named(game).teaching.ladder_named(ladder)
        return cls(game, progress, library.puzzles(game, ladder), ladder)

    def next_up(self, after: str | None = None) -> str | None:
        """The first that is unsolved. After one puzzle, it is the first beyond that: the list shows any left behind."""
        beyond = self.ids[self.ids.index(after) + 1 :] if after in self.ids else self.ids
        return next((id for id in beyond if not self.progress.stars_in(id)), None)

    def onward(self, id: str) -> Text:
        """The label of the button that leads on from a puzzle."""
        return Text("Next puzzle") if self.next_up(id) else Text("Back to the list")

    def _about(self, id: str, lang: str) -> Node:
        """The idea is named no sooner than the puzzle itself names it."""
        meeting, name = library.meeting(id)
        shown = name and (meeting in ("guided", "alone") or self.progress.stars_in(id))
        idea = idea_named(game_named(self.game), name) if shown else None
        return wrap(
            "small",
            "",
            meeting == "guided" and wrap("em", "", Text("Guided").say(lang)),
            idea is not None and [wrap("i", f"bw-art bw-a-{idea.picture.name}"), idea.name.say(lang)],
        )

    def _rung(self, number: int, id: str, upcoming: bool, lang: str) -> Node:
        earned = self.progress.stars_in(id)
        return wrap(
            "button",
            "bw-rung" + " bw-done" * bool(earned) + " bw-next-up" * upcoming,
            wrap("b", "", str(number)),
            wrap("span", "", library.title(id, "puzzles").say(lang), self._about(id, lang)),
            bool(earned) and stars(earned, lang),
            aria_current=upcoming and "step",
            **intent("open", id),
        )

    def _standing(self, upcoming: str | None, lang: str) -> Node:
        earned = sum(map(self.progress.stars_in, self.ids))
        if upcoming:
            title = library.title(upcoming, "puzzles")
            label = Text("Continue: {title}", title=title) if earned else Text("Start: {title}", title=title)
            onward: Node = press([icon("play"), label.say(lang)], "open", upcoming, "bw-primary bw-large")
        else:
            onward = wrap("b", "", Text("You have solved them all!").say(lang))
        total = bool(earned) and wrap("b", "bw-haul", Plural("{n} star", "{n} stars", earned).say(lang))
        return wrap("div", "bw-foot bw-standing-row", onward, total)

    def style(self) -> str:
        return super().style() + idea_art(self.game)

    def draw(self, lang: str) -> Screen:
        upcoming, ladders = self.next_up(), set(map(library.ladder_of, self.ids))
        title = Text("Puzzles")
        if len(ladders) == 1:
            title = Text("Puzzles: {about}", about=library.ladders(self.game)[ladders.pop()])
        rungs = [self._rung(number, id, id == upcoming, lang) for number, id in enumerate(self.ids, 1)]
        return Screen(
            wrap(
                "div",
                "bw-map",
                heading(lang, title, None),
                self.ladder is not None and shelf(self.game, self.progress, lang, self.ladder),
                self._standing(upcoming, lang),
                wrap("div", "bw-rungs", rungs),
            )
        )
