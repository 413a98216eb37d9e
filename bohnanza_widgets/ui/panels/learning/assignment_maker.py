"""Making an assignment by ticking things on the course map."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from htpy import Node

from ....core.games import game_named
from ....drawing.markup import choices, fold, icon, intent, press, text_entry, wrap
from ....learn.lessons import library
from ....learn.lessons.ideas import practised
from ....learn.progress.learner import Progress
from ....learn.teacher.assignment import PracticeFile, as_toml, practice_item
from ....text.language import Text, Verbatim
from ....text.spelling import pick
from ...screen import Screen
from ..panel import heading
from .ladders import emblem
from .map_page import game_choice, idea_art
from .maps import Map, section
from .practice import LEVELS

LONGEST_TITLE, _MOST_PRACTICE = 100, 20
_COUNTS = {str(count): Verbatim(str(count)) for count in (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50)}


def typed_title(typed: str) -> str:
    return "".join(filter(str.isprintable, typed[:LONGEST_TITLE])).strip()


class AssignmentMaker(Map):
    hint = Text(
        "Tick what the class should do. Then upload the file on the teacher's page, "
        "or give it to: bohnanza-widgets serve"
    )

    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__(game, progress, in_class=False)
        self.ticked: list[str] = []
        self.practice: list[PracticeFile] = []
        self._title, self._level, self._count = "", "1", "5"

    def set_up(self) -> None:
        """A class is set the usual lessons, whichever box the teacher has at home."""

    def on_tick_game(self, game: str) -> None:
        self.game = game

    def on_toggle(self, key: str) -> None:
        self.ticked = [other for other in self.ticked if other != key] if key in self.ticked else [*self.ticked, key]

    def on_toggle_ladder(self, ladder: str) -> None:
        """With no `ladder`, it is all the game's puzzles."""
        ids = library.puzzles(self.game, ladder or None)
        others = [key for key in self.ticked if key not in ids]
        self.ticked = others if set(ids) <= set(self.ticked) else others + ids

    def on_title(self, title: str) -> None:
        self._title = typed_title(title)

    def on_level(self, level: str) -> None:
        self._level = pick(Text("a level"), level, LEVELS)

    def on_count(self, count: str) -> None:
        self._count = pick(Text("one of the choices"), count, _COUNTS)

    def on_add_practice(self, topic: str) -> None:
        animal = game_named(self.game).teaching.topic_named(topic) if topic else None
        self._add(PracticeFile(game=self.game, animal=animal, level=int(self._level), count=int(self._count)))

    def on_tick_idea(self, idea: str) -> None:
        if idea in self._ideas:
            self.practice = [entry for entry in self.practice if entry.idea != idea]
        else:
            self._add(PracticeFile(game=self.game, idea=idea, count=int(self._count)))
        self.move_on()

    @property
    def _ideas(self) -> list[str | None]:
        return [entry.idea for entry in self.practice]

    def _add(self, entry: PracticeFile) -> None:
        if entry not in self.practice and len(self.practice) < _MOST_PRACTICE:
            practice_item(entry)
            self.practice.append(entry)

    def on_drop_practice(self, index: str) -> None:
        del self.practice[int(index)]
        self.move_on()

    def chosen_title(self, word: str) -> str:
        """An assignment is known by its title, so one that was given none is called `word` and today's date."""
        return self._title or f"{word} {date.today()}"

    def on_save(self, word: str) -> None:
        text = as_toml(self.chosen_title(word), self.ticked, self.practice)
        self.outbox.append({"download": "assignment.toml", "text": text})

    def save_label(self, count: int) -> Text:
        return Text("Download the assignment ({count})", count=count)

    def _training(self, lang: str) -> Node:
        """None of it can be set."""
        return None

    def _opponents(self, lang: str) -> Node:
        return None

    def opener(self, key: str, classes: str, content: Node, lang: str) -> Node:
        ticked = key in self.ticked
        facts = {"title": self.title(key).say(lang), "aria_pressed": str(ticked).lower(), "data_repeat": True}
        box = wrap("span", "bw-box", ticked and icon("tick"))
        return wrap("button", classes + " bw-done" * ticked, content, box, **facts, **intent("toggle", key))

    def _tick_all(self, label: Text, ladder: str, lang: str) -> Node:
        ticked = set(library.puzzles(self.game, ladder or None)) <= set(self.ticked)
        content = [wrap("span", "bw-box", ticked and icon("tick")), label.say(lang)]
        return press(content, "toggle_ladder", ladder, aria_pressed=str(ticked).lower(), data_repeat=True)

    def _ladder(self, ladder: str, name: Text, lang: str) -> Node:
        ids = library.puzzles(self.game, ladder)
        rungs = [
            self.opener(id, "bw-rung", [wrap("b", "", str(number)), wrap("span", "", self.title(id).say(lang))], lang)
            for number, id in enumerate(ids, 1)
        ]
        count = wrap("small", "", f"{sum(id in self.ticked for id in ids)} / {len(ids)}")
        content = [self._tick_all(Text("All of these"), ladder, lang), wrap("div", "bw-rungs", rungs)]
        return fold("bw-part", [emblem(self.game, ladder), name.say(lang), " ", count], content)

    def _ladders(self, lang: str) -> Node:
        ladders = [self._ladder(ladder, name, lang) for ladder, name in library.ladders(self.game).items()]
        return [self._tick_all(Text("Every puzzle of this game"), "", lang), wrap("div", "bw-topics", ladders)]

    def part(self, title: Text, keys: Sequence[str], content: Node, lang: str, open: bool = False) -> Node:
        return section(title, "", content, lang)

    def _practice_section(self, lang: str) -> Node:
        topics = {"": Text("anything")} | dict(game_named(self.game).teaching.topics)
        adders = [press(f"+ {name.say(lang)}", "add_practice", topic) for topic, name in topics.items()]
        added = [
            press(
                [
                    icon("tick"),
                    practice_item(entry).title.say(lang),
                    not entry.idea and f" · {LEVELS[str(entry.level)].say(lang)}",
                ],
                "drop_practice",
                index,
                "bw-primary",
            )
            for index, entry in enumerate(self.practice)
        ]
        level = choices(Text("Level"), LEVELS, self._level, lang, "level")
        count = choices(Text("Exercises"), _COUNTS, self._count, lang, "count")
        return section(Text("Endless practice"), "bw-foot", [level, count, adders, added], lang)

    def _idea_section(self, lang: str) -> Node:
        tiles = [
            wrap(
                "button",
                "bw-tile" + " bw-done" * (ticked := idea.id in self._ideas),
                wrap("b", "bw-number", wrap("i", f"bw-art bw-a-{idea.picture.name}")),
                wrap("span", "", idea.name.say(lang)),
                wrap("span", "bw-box", ticked and icon("tick")),
                title=idea.sentence.say(lang),
                aria_pressed=str(ticked).lower(),
                **intent("tick_idea", idea.id),
            )
            for idea in practised(game_named(self.game))
        ]
        return bool(tiles) and section(Text("Practice on ideas"), "bw-tiles", tiles, lang)

    def style(self) -> str:
        return super().style() + idea_art(self.game)

    def draw(self, lang: str) -> Screen:
        count, name = len(self.ticked) + len(self.practice), Text("Title of the assignment").say(lang)
        bar = wrap(
            "div",
            "bw-foot bw-learner",
            text_entry(
                "title", value=self._title, placeholder=name, aria_label=name, maxlength=LONGEST_TITLE, data_eager=True
            ),
            press(
                self.save_label(count).say(lang),
                "save",
                Text("Assignment").say(lang),
                "bw-primary",
                count > 0,
            ),
            press(Text("Close").say(lang), "game", self.game),
        )
        top = heading(lang, Text("Make an assignment"), game_choice(self.game, "tick_game", lang))
        return Screen(
            wrap(
                "div",
                "bw-map",
                top,
                wrap("p", "", self.hint.say(lang)),
                bar,
                self.contents(lang),
                self._idea_section(lang),
                self._practice_section(lang),
            )
        )
