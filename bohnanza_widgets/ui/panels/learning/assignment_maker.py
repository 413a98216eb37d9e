"""Making an assignment by ticking things on the course map."""

from __future__ import annotations

from collections.abc import Sequence

from htpy import Node

from ....core.games import game_named
from ....drawing.markup import choices, icon, intent, press, text_entry, wrap
from ....learn.assignment import PracticeFile, as_toml, practice_item
from ....learn.progress import Progress
from ....text.language import Text
from ....text.spelling import pick
from ...screen import Screen
from ..panel import heading
from .games import game_choice
from .maps import Map, section
from .practice import LEVELS

_LONGEST_TITLE, _MOST_PRACTICE = 100, 20


class AssignmentMaker(Map):
    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__(game, progress, in_class=False)
        self._ticked: list[str] = []
        self._practice: list[PracticeFile] = []
        self._title, self._level = "", "1"

    def set_up(self) -> None:
        """A class is set the usual lessons, whichever box the teacher has at home."""

    def on_tick_game(self, game: str) -> None:
        self.game, self._sample = game, game_named(game).new_game(seed=1)

    def on_toggle(self, key: str) -> None:
        self._ticked = (
            [other for other in self._ticked if other != key] if key in self._ticked else [*self._ticked, key]
        )

    def on_title(self, title: str) -> None:
        self._title = "".join(filter(str.isprintable, title[:_LONGEST_TITLE]))

    def on_level(self, level: str) -> None:
        self._level = pick(Text("a level"), level, LEVELS)

    def on_add_practice(self, topic: str) -> None:
        animal = game_named(self.game).teaching.topic_named(topic) if topic else None
        entry = PracticeFile(game=self.game, animal=animal, level=int(self._level))
        if entry not in self._practice and len(self._practice) < _MOST_PRACTICE:
            practice_item(entry)
            self._practice.append(entry)

    def on_drop_practice(self, index: str) -> None:
        del self._practice[int(index)]
        self.move_on()

    def on_save(self, title: str) -> None:
        self.outbox.append(
            {"download": "assignment.toml", "text": as_toml(self._title or title, self._ticked, self._practice)}
        )

    def opener(self, key: str, classes: str, content: Node, lang: str) -> Node:
        ticked = key in self._ticked
        facts = {"title": self.title(key).say(lang), "aria_pressed": str(ticked).lower(), "data_repeat": True}
        box = wrap("span", "bw-box", ticked and icon("tick"))
        return wrap("button", classes + " bw-done" * ticked, content, box, **facts, **intent("toggle", key))

    def part(self, title: Text, keys: Sequence[str], content: Node, lang: str) -> Node:
        return section(title, "", content, lang)

    def _practice_section(self, lang: str) -> Node:
        topics = {"": Text("anything")} | dict(game_named(self.game).teaching.topics)
        adders = [press(f"+ {name.say(lang)}", "add_practice", topic) for topic, name in topics.items()]
        added = [
            press(
                [icon("tick"), practice_item(entry).title.say(lang), f" · {LEVELS[str(entry.level)].say(lang)}"],
                "drop_practice",
                index,
                "bw-primary",
            )
            for index, entry in enumerate(self._practice)
        ]
        level = choices(Text("Level"), LEVELS, self._level, lang, "level")
        return section(Text("Endless practice"), "bw-foot", [level, adders, added], lang)

    def draw(self, lang: str) -> Screen:
        count, name = len(self._ticked) + len(self._practice), Text("Title of the assignment").say(lang)
        bar = wrap(
            "div",
            "bw-foot bw-learner",
            text_entry("title", value=self._title, placeholder=name, aria_label=name, maxlength=_LONGEST_TITLE),
            press(
                Text("Download the assignment ({count})", count=count).say(lang),
                "save",
                Text("Assignment").say(lang),
                "bw-primary",
                count > 0,
            ),
            press(Text("Close").say(lang), "game", self.game),
        )
        how = Text("Tick what the class should do. To run it, give the file to: bohnanza-widgets serve")
        top = heading(lang, Text("Make an assignment"), game_choice(self.game, "tick_game", lang))
        return Screen(
            wrap(
                "div",
                "bw-map",
                top,
                wrap("p", "", how.say(lang)),
                bar,
                self.contents(lang),
                self._practice_section(lang),
            )
        )
