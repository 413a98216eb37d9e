"""The map of the course, and whatever is opened from it."""

from __future__ import annotations

from dataclasses import replace

from htpy import Node, input

from ....core.games import GAMES, game_named
from ....core.language import Text, Verbatim
from ....core.markup import choices, icon, intent, press, wrap
from ....core.scene import Scene
from ....core.shuffle import read_seed
from ....core.state import State
from ....learn import library
from ....learn.plan import Plan, Step
from ....learn.practice import Practising
from ....learn.progress import LONGEST_NAME, Progress, learners
from ....learn.reading import load_lesson, load_puzzle
from ...screen import Screen
from ..host import Host
from ..panel import Panel, heading
from .lesson import LessonPanel, stars
from .practice import PracticePanel


class Map(Panel):
    sheets = ("lesson", "course")

    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__()
        self.game, self._progress = game, progress
        self._sample = game_named(game).new_game(seed=1)
        progress.refresh()

    @property
    def state(self) -> State:
        return self._sample

    def picture(self, lang: str) -> str:
        return game_named(self.game).picture(Scene.of(self._sample, self._sample.seats[0], open=False, lang=lang))

    def _tile(self, id: str, number: int, lang: str) -> Node:
        name, earned = id.partition("/")[2], self._progress.record.stars.get(id, 0)
        pictured = f".bw-a-{name}{{" in game_named(self.game).style()
        mark = wrap("i", f"bw-art bw-a-{name}") if pictured else wrap("b", "bw-number", str(number))
        title = wrap("span", "", library.title(id, "lessons").say(lang))
        return wrap(
            "button", "bw-tile" + " bw-done" * bool(earned), mark, title, stars(earned, lang), **intent("open", id)
        )

    def _puzzles(self, topic: str, name: Text, lang: str) -> Node:
        buttons = []
        for number, id in enumerate(library.puzzles(self.game, topic), 1):
            earned, title = self._progress.record.stars.get(id, 0), library.title(id, "puzzles").say(lang)
            solved = bool(earned) and stars(earned, lang)
            buttons.append(
                wrap(
                    "button",
                    "bw-pip" + " bw-done" * bool(earned),
                    str(number),
                    solved,
                    title=title,
                    **intent("open", id),
                )
            )
        return wrap("div", "bw-topic", wrap("b", "", name.say(lang)), wrap("div", "bw-foot", buttons))

    def _learner(self, lang: str) -> Node:
        names: dict[str, Text] = {
            name: Verbatim(name) if name else Text("Guest") for name in (self._progress.learner, *learners())
        }
        words = Text("New learner's name").say(lang)
        new = input(
            intent("learner"),
            placeholder=words,
            aria_label=words,
            maxlength=LONGEST_NAME,
            data_id=self._progress.learner,
        )
        return wrap(
            "div", "bw-foot bw-learner", choices(Text("Learner"), names, self._progress.learner, lang, "learner"), new
        )

    def draw(self, lang: str) -> Screen:
        def section(title: Text, classes: str, content: Node) -> Node:
            return wrap("section", "", wrap("h4", "", title.say(lang)), wrap("div", classes, content))

        games = [
            press(game_named(name).title.say(lang), "game", name, aria_pressed=str(name == self.game).lower())
            for name in GAMES
        ]
        tonight, further = (library.path_of(self.game, part) for part in ("tonight", "further"))
        tiles = [self._tile(id, number, lang) for number, id in enumerate(tonight + further, 1)]
        record, everything = self._progress.record, _everything(self.game)
        earned = sum(record.stars.get(id, 0) for id in everything)
        upcoming = next_up(self.game, self._progress)
        begun = earned or any(id in record.places for id in everything)
        onward = upcoming is not None and press(
            [
                icon("play"),
                (Text("Continue: {title}", title=_title(upcoming)) if begun else Text("Start learning")).say(lang),
            ],
            "open",
            upcoming,
            "bw-primary",
        )
        total = wrap("small", "", Text("{earned} of {most} stars", earned=earned, most=3 * len(everything)).say(lang))
        topics = [self._puzzles(topic, name, lang) for topic, name in game_named(self.game).tutor.topics.items()]
        rules = {"": Text("Choose…")} | {id: _title(id) for id in tonight + further if library.has_example(id)}
        extras = (
            choices(Text("Look up a rule"), rules, "", lang, "lookup"),
            press(Text("Endless practice").say(lang), "practise"),
        )
        notice = self._progress.notice
        parts = [
            heading(lang, Text("Learn"), games),
            wrap("div", "bw-foot", onward, total),
            section(Text("Play tonight: ten minutes to your first game"), "bw-tiles", tiles[: len(tonight)]),
            section(Text("Go further"), "bw-tiles", tiles[len(tonight) :]),
            section(Text("Puzzles"), "bw-topics", topics),
            wrap("div", "bw-foot", extras),
            self._learner(lang),
            notice is not None and wrap("small", "", notice.say(lang)),
        ]
        return Screen(wrap("div", "bw-map", parts))


def _everything(game: str) -> list[str]:
    return library.lessons(game) + library.puzzles(game)


def _title(id: str) -> Text:
    return library.title(id, "lessons" if id in library.lessons() else "puzzles")


def next_up(game: str, progress: Progress, after: str | None = None) -> str | None:
    """A lesson that was left half done, or else the first thing with no star. After one thing, look beyond it first."""
    ids, record = _everything(game), progress.record
    cut = ids.index(after) + 1 if after in ids else 0
    waiting = [id for id in ids[cut:] + ids[:cut] if id not in record.stars and id != after]
    return next(iter([id for id in waiting if id in record.places and not after] + waiting), None)


def _looked_up(id: str) -> Plan:
    """A lesson's summary, with its first example to watch."""
    plan = load_lesson(id)
    example = next(step for step in plan.steps if step.play)
    assert plan.summary
    step = Step("watch", plan.summary, example.start, example.highlight, example.ending, play=example.play)
    return replace(plan, steps=(step,), id=None)


class CoursePanel(Host):
    def __init__(self, game: str, progress: Progress) -> None:
        super().__init__()
        self.progress = progress
        #: The id of the lesson or the puzzle that is open.
        self._open: str | None = None
        self.on_game(game)

    def on_game(self, game: str) -> None:
        self._game, self._open = game, None
        self.guest = Map(game, self.progress)

    def on_learner(self, name: str) -> None:
        self.progress = Progress(name)
        # Saving makes this learner the most recent, and so the one that a new widget picks.
        self.progress.change(lambda record: None)
        self.on_game(self._game)

    def on_open(self, id: str) -> None:
        lesson = id in library.lessons()
        plan, onward = (
            load_lesson(id) if lesson else load_puzzle(id),
            Text("Next lesson") if lesson else Text("Next puzzle"),
        )
        self.guest = LessonPanel(plan, self.progress, onward, max(self.progress.record.places.get(id, 0), 0))
        self._open = id

    def on_onward(self, _: str) -> None:
        if isinstance(self.guest, PracticePanel):
            self.guest.on_onward()
        elif upcoming := next_up(self._game, self.progress, self._open):
            self.on_open(upcoming)
        else:
            self.on_game(self._game)

    def on_lookup(self, id: str) -> None:
        if id in library.lessons() and library.has_example(id):
            self.guest = LessonPanel(_looked_up(id), self.progress)
            self.guest.handle("watch", "", "")

    def on_practise(self, _: str) -> None:
        self.guest = PracticePanel(Practising(self._game, None, None, 1, read_seed(None)), self.progress)

    def draw(self, lang: str) -> Screen:
        screen = self.guest.draw(lang)
        if isinstance(self.guest, Map):
            return screen
        name = Text("Course map").say(lang)
        back = press(icon("back"), "game", self._game, "bw-return", aria_label=name, title=name)
        return screen._replace(shell=back + screen.shell)
