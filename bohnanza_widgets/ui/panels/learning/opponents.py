"""The page of the ladder's bots, beside the lessons that teach what they know."""

from __future__ import annotations

from itertools import groupby

from htpy import Node

from ....core.games import game_named
from ....core.opponents import BOTS, opponent_name, pupils
from ....drawing.markup import icon, intent, press, wrap
from ....learn.lessons import library
from ....learn.playing.line_up import LineUp, chosen_set_up
from ....learn.playing.results import passed_over, results
from ....learn.progress.learner import Progress
from ....text.language import Text
from ...screen import Screen
from ..panel import heading
from .map_page import MapPage, idea_art


class OpponentsPage(MapPage):
    def __init__(self, game: str, progress: Progress, lesson: str = "", upcoming: str | None = None) -> None:
        """After a `lesson`, its own bots are met first, and `upcoming` is the way on along the path."""
        super().__init__(game, progress)
        self._upcoming, self._results = upcoming, results(progress, game)
        set_up = chosen_set_up(game, progress)
        left_out = passed_over(game, *set_up)
        self._ideas = {bot: idea for bot, idea in pupils(game_named(game)).items() if bot not in left_out}
        table = LineUp.against_bots(game, *set_up).unnamed(0).root.state
        self._colour = game_named(game).seat_colour(table, table.seats[1])
        own = [bot for bot, idea in self._ideas.items() if idea.lesson == library.original(lesson)]
        self._next = next((bot for bot in (*own, *self._ideas, "strong") if not self._results.get(bot)), None)

    def style(self) -> str:
        return super().style() + idea_art(self.game)

    def _face(self, bot: str) -> Node:
        """It has the face that it has at the table, and holds its idea."""
        idea = self._ideas.get(bot)
        badge = idea is not None and wrap("i", f"bw-art bw-learnt bw-a-{idea.picture.name}")
        return wrap("b", "bw-number", wrap("i", f"bw-art bw-a-robot{self._colour}"), badge)

    def _tile(self, bot: str, lang: str) -> Node:
        won, idea = self._results.get(bot), self._ideas.get(bot)
        record = [icon("tick"), Text("Beaten!").say(lang)] if won else Text("Try again!").say(lang)
        return wrap(
            "button",
            "bw-tile" + " bw-done" * bool(won) + " bw-next-up" * (bot == self._next),
            self._face(bot),
            wrap("span", "", opponent_name(game_named(self.game), bot).say(lang)),
            idea is not None and wrap("small", "", idea.name.say(lang)),
            bot == [*pupils(game_named(self.game))][-1] and wrap("small", "", BOTS["medium"].say(lang)),
            won is not None and wrap("small", "bw-record", record),
            **intent("meet", bot),
        )

    def _call(self, lang: str) -> Node:
        onward = bool(self._upcoming) and press(Text("Next lesson").say(lang), "open", self._upcoming)
        if self._next is None:
            return wrap("div", "bw-call", wrap("p", "", Text("You beat the strongest bot!").say(lang)), onward)
        name, idea = opponent_name(game_named(self.game), self._next), self._ideas.get(self._next)
        words = Text("{bot} has just learnt “{idea}”.", bot=name, idea=idea.name) if idea else None
        title = wrap("b", "", (words or Text("Ready for a stronger bot?")).say(lang))
        said = title, idea.sentence.say(lang) if idea else None
        play = press([icon("play"), Text("Play {bot}", bot=name).say(lang)], "meet", self._next, "bw-primary")
        return wrap("div", "bw-call bw-calling", self._face(self._next), wrap("p", "", said), play, onward)

    def draw(self, lang: str) -> Screen:
        groups = [
            wrap(
                "section",
                "",
                press([icon("hint"), library.title(lesson, "lessons").say(lang)], "open", lesson, "bw-quiet"),
                wrap("div", "", [self._tile(idea.id, lang) for idea in ideas]),
            )
            for lesson, ideas in groupby(self._ideas.values(), lambda idea: idea.lesson)
        ]
        ladder = wrap("div", "bw-ladder", groups, wrap("section", "", wrap("div", "", self._tile("strong", lang))))
        note = wrap("small", "", Text("Each bot knows its own idea, and those of the bots before it.").say(lang))
        return Screen(
            heading(lang, Text("Beat the bots"), None) + wrap("div", "bw-map", self._call(lang), note, ladder)
        )
