"""The map of one game's course, and the list of an assignment."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ....core.game import boxes_of
from ....core.games import game_named
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import choices, icon, intent, press, wrap
from ....learn import library
from ....learn.assignment import Assignment
from ....learn.progress import Progress
from ....learn.set_up import chosen_set_up, set_up_name
from ....text.language import Text
from ...screen import Screen
from ..panel import Panel, heading
from .desk import name_and_hand_in
from .lesson import stars


def section(title: Text, classes: str, content: Node, lang: str, note: Text | None = None) -> Node:
    beside = note is not None and [" ", wrap("small", "", note.say(lang))]
    return wrap("section", "", wrap("h4", "", title.say(lang), beside), wrap("div", classes, content))


class Map(Panel):
    """In class there is no other learner to change to, and nothing to hand in."""

    sheets = ("lesson", "course")

    def __init__(self, game: str, progress: Progress, in_class: bool) -> None:
        super().__init__()
        self.game, self.progress, self._in_class = game, progress, in_class
        self._sample = game_named(game).new_game(seed=1)
        progress.refresh()

    @property
    def state(self) -> State:
        return self._sample

    def picture(self, lang: str) -> str:
        return game_named(self.game).picture(Scene.of(self._sample, self._sample.seats[0], open=False, lang=lang))

    def set_up(self) -> tuple[str, int] | None:
        """The box and the number of players that the lessons are for."""
        return chosen_set_up(self.game, self.progress)

    def path(self, part: str) -> list[str]:
        return library.path_of(self.game, part, *self.set_up() or ())

    def keys(self) -> list[str]:
        """Everything on this map, in order."""
        return self.path("tonight") + self.path("further") + library.puzzles(self.game)

    def title(self, key: str) -> Text:
        return library.title(key, "lessons" if library.is_lesson(key) else "puzzles")

    def next_up(self, after: str | None = None) -> str | None:
        """Something left half done, or else the first thing with no star. After one thing, look beyond it first."""
        keys, record = self.keys(), self.progress.record
        cut = keys.index(after) + 1 if after in keys else 0
        waiting = [key for key in keys[cut:] + keys[:cut] if key not in record.stars and key != after]
        return next(iter([key for key in waiting if key in record.places and not after] + waiting), None)

    def opener(self, key: str, classes: str, content: Node, lang: str) -> Node:
        earned = self.progress.stars_in(key)
        shown = (bool(earned) or classes == "bw-tile") and stars(earned, lang)
        title = self.title(key).say(lang)
        return wrap("button", classes + " bw-done" * bool(earned), content, shown, title=title, **intent("open", key))

    def tiles(self, keys: Sequence[str], lang: str, numbered: bool = True) -> list[Node]:
        tiles, art = [], game_named(self.game).style(self.state.rules)
        for number, key in enumerate(keys, 1):
            name = key.partition("/")[2]
            mark = wrap("b", "bw-number", str(number) if numbered else icon("goal"))
            if not numbered and f".bw-a-{name}{{" in art:
                mark = wrap("i", f"bw-art bw-a-{name}")
            tiles.append(self.opener(key, "bw-tile", [mark, wrap("span", "", self.title(key).say(lang))], lang))
        return tiles

    def games(self, lang: str, verb: str = "game") -> Node:
        tabs = [
            press(game_named(name).title.say(lang), verb, name, aria_pressed=str(name == self.game).lower())
            for name in library.taught()
        ]
        return wrap("div", "bw-foot", tabs)

    def contents(self, lang: str) -> Node:
        tonight, further = self.tiles(self.path("tonight"), lang), self.path("further")
        set_up = len(boxes_of(game_named(self.game)).named) > 1 and self.set_up()
        note = set_up_name(self.game, *set_up) if set_up else None
        varies = self.path("tonight") != library.path_of(self.game, "tonight")
        caution = Text("From here on, some rules may differ from yours.") if varies else None
        topics = []
        for topic, name in game_named(self.game).teaching.topics.items():
            pips = [
                self.opener(id, "bw-pip", str(n), lang) for n, id in enumerate(library.puzzles(self.game, topic), 1)
            ]
            topics.append(wrap("div", "bw-topic", wrap("b", "", name.say(lang)), wrap("div", "bw-foot", pips)))
        return [
            section(Text("Play tonight: all that you need for a first game"), "bw-tiles", tonight, lang, note),
            section(Text("Go further"), "bw-tiles", self.tiles(further, lang, numbered=False), lang, caution),
            section(Text("Puzzles"), "bw-topics", topics, lang),
        ]

    def top(self, lang: str) -> Node:
        return heading(lang, Text("Learn"), self.games(lang))

    def _standing(self, lang: str) -> Node:
        record, keys, upcoming = self.progress.record, self.keys(), self.next_up()
        earned = sum(map(self.progress.stars_in, keys))
        onward = None
        if upcoming:
            begun = earned or any(key in record.places for key in keys)
            label = Text("Continue: {title}", title=self.title(upcoming)) if begun else Text("Start learning")
            onward = press([icon("play"), label.say(lang)], "open", upcoming, "bw-primary")
        total = Text("{earned} of {most} stars", earned=earned, most=3 * len(keys))
        return wrap("div", "bw-foot", onward, wrap("small", "", total.say(lang)))

    def _extras(self, lang: str) -> Node:
        if not library.taught(self.game):
            return None
        examples = filter(library.has_example, library.lessons(self.game))
        rules = {"": Text("Choose…")} | {id: library.title(id, "lessons") for id in examples}
        lookup = choices(Text("Look up a rule"), rules, "", lang, "lookup")
        return wrap("div", "bw-foot", lookup, press(Text("Endless practice").say(lang), "practise"))

    def _desk(self, lang: str) -> Node:
        assign = bool(library.taught(self.game)) and press(Text("Make an assignment").say(lang), "assign")
        return wrap("div", "bw-foot bw-learner", name_and_hand_in(self.progress, lang), wrap("span", "bw-gap"), assign)

    def draw(self, lang: str) -> Screen:
        notice = self.progress.notice is not None and wrap("small", "", self.progress.notice.say(lang))
        desk = not self._in_class and self._desk(lang)
        parts = [self.top(lang), self._standing(lang), self.contents(lang), self._extras(lang), desk, notice]
        return Screen(wrap("div", "bw-map", parts))


class AssignmentMap(Map):
    def __init__(self, assignment: Assignment, progress: Progress, in_class: bool) -> None:
        super().__init__(assignment.items[0].game, progress, in_class)
        self._title, self.items = assignment.title, {item.key: item for item in assignment.items}

    def keys(self) -> list[str]:
        return list(self.items)

    def title(self, key: str) -> Text:
        return self.items[key].title

    def top(self, lang: str) -> Node:
        return heading(lang, self._title, None)

    def contents(self, lang: str) -> Node:
        return wrap("div", "bw-tiles", self.tiles(self.keys(), lang))
