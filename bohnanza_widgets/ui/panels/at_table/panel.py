"""The helper that lies beside the real game: a game's own pages, and the rules to look up."""

from __future__ import annotations

from typing import Any

from htpy import Node

from ....core.companion import Companion, Leaf, RuleEntry
from ....core.game import companion_of
from ....core.games import game_named
from ....drawing.markup import group, icon, press, text_entry, wrap
from ....learn.playing.line_up import chosen_set_up
from ....learn.progress.learner import Progress
from ....text.language import Text
from ....text.spelling import fold, quoted
from ...assets import styles
from ...screen import SLOT, Screen
from .. import playback
from ..learning.map_page import GamePage, emblems, game_choice
from ..stage import CUES
from .keeping import TableFile, last_place, remember_place
from .search import found

_RULES = "rules"


def _entry(entry: RuleEntry, lang: str) -> Node:
    words = wrap("b", "", entry.title.say(lang)), [wrap("p", "", said.say(lang)) for said in entry.sentences]
    return wrap("div", "bw-entry", wrap("i", f"bw-art bw-a-{entry.art}"), wrap("div", "", words))


def _question(warning: Text, lang: str) -> Node:
    answers = (
        press(Text("Cancel").say(lang), "keep_game"),
        press(Text("Start a new game anyway").say(lang), "new_game", "anyway"),
    )
    return wrap("div", "bw-query", wrap("b", "", warning.say(lang), role="alert"), answers)


class AtTablePanel(GamePage):
    """It never moves on to a new epoch within a page, so that quick taps all count."""

    def __init__(self, game: str, progress: Progress, either_game: bool = False) -> None:
        super().__init__()
        self._progress, self._either_game, self._cue = progress, either_game, 0
        self._files: dict[str, TableFile] = {}
        #: The question that is being asked before a new game.
        self._warning: Text | None = None
        last_game, page = last_place() or (game, "")
        self.on_table_game(last_game if either_game else game)
        if self.game == last_game and page in (*self._companion.pages, _RULES):
            self.on_leaf(page)

    def on_table_game(self, game: str) -> None:
        if game not in self._files:
            companion = companion_of(game_named(game))(*chosen_set_up(game, self._progress))
            self._files[game] = TableFile(game, companion)
        self.game, self._query = game, ""
        self.on_leaf(next(iter(self._companion.pages)))

    @property
    def _companion(self) -> Companion[Any]:
        return self._files[self.game].companion

    def on_leaf(self, page: str) -> None:
        self._page = page
        self.move_on()

    def on_seek(self, query: str) -> None:
        self._query = query.strip() if fold(query) else ""

    def on_sought(self, _: str) -> None:
        """The tap takes the focus from the box, which then sends its words."""

    def on_keep_game(self, _: str) -> None:
        """Any press takes the question away."""

    def handle(self, verb: str, argument: str, value: str) -> None:
        if self._files[self.game].follow() and f"{verb}|{argument}" not in self.draw("en").offers:
            return
        self._warning = self._companion.new_game_warning if (verb, argument) == ("new_game", "") else None
        if hasattr(self, f"on_{verb}"):
            super().handle(verb, argument, value)
        elif self._warning is None:
            self._pass_on(verb, argument, value)
        remember_place(self.game, self._page)

    def _pass_on(self, verb: str, argument: str, value: str) -> None:
        told, notes = self._companion.turns_told, self._companion.notes
        getattr(self._companion, f"on_{verb}")(argument, value)
        if told != self._companion.turns_told:
            self._cue = next(CUES)
        if notes != self._companion.notes:
            self._files[self.game].keep(self._companion.stored())

    def style(self) -> str:
        return super().style() + styles("at-table") + emblems() * self._either_game + self._companion.style()

    def _look_up(self, lang: str) -> Node:
        name = Text("Look up a rule").say(lang)
        entries = found(self._companion.rulebook(), self._query, lang, self._companion.rules_elsewhere())
        facts = {"type": "search", "placeholder": name, "aria_label": name, "maxlength": 100, "data_id": self.game}
        box = text_entry("seek", value=self._query, **facts), press(Text("Search").say(lang), "sought")
        nothing = Text("No rule was found for {words}. Try another word.", words=quoted(self._query))
        results = [_entry(entry, lang) for entry in entries] or wrap("p", "bw-ruling", nothing.say(lang), role="status")
        listed = wrap("div", "bw-found", results, tabindex=0, role="group", aria_label=name, data_id=self._query)
        return [wrap("div", "bw-seek", box), listed]

    def _top(self, lang: str) -> Node:
        title = wrap("h3", "bw-unseen" * self._either_game, Text("At the table").say(lang))
        return wrap(
            "div", "bw-head bw-table-top", title, self._either_game and game_choice(self.game, "table_game", lang)
        )

    def draw(self, lang: str) -> Screen:
        self._files[self.game].follow()
        companion, rules = self._companion, self._page == _RULES
        leaf = Leaf(self._look_up(lang)) if rules else companion.draw(self._page, lang)
        tabs = [
            press(title.say(lang), "leaf", page, aria_pressed=str(page == self._page).lower())
            for page, title in {**companion.pages, _RULES: Text("Rules")}.items()
        ]
        lines = [wrap("li", "", wrap("span", "", said), data_at=str(at)) for at, said in enumerate(leaf.story, 1)]
        undo = press([icon("undo"), Text("Undo").say(lang)], "undo", enabled=companion.can_undo, data_repeat=True)
        tools = not rules and wrap("div", "bw-even", undo, leaf.tools)
        settings = not lines and wrap("div", "bw-table-settings", companion.settings(lang))
        parts = [
            wrap("div", "bw-even bw-leaves", tabs),
            bool(leaf.frames) and wrap("div", "bw-stage", SLOT),
            bool(lines) and wrap("ol", "bw-story", lines, tabindex=0, aria_label=Text("What happened").say(lang)),
            leaf.body,
            wrap("div", "bw-table-foot", tools, settings) if self._warning is None else _question(self._warning, lang),
        ]
        shell = group(self._top(lang), wrap("div", "bw-at-table", parts))
        menu = bool(leaf.frames) and playback.settings(lang)
        return Screen(shell, leaf.frames or ("",), self._cue, 1 if lines else 0, menu=menu)
