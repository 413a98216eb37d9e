"""The map of one game's course, and the list of an assignment."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

from htpy import Node

from ....core.game import boxes_of
from ....core.games import game_named
from ....drawing.markup import choices, fold, icon, intent, press, wrap
from ....learn.lessons import library
from ....learn.playing.line_up import chosen_set_up, set_up_name
from ....learn.playing.results import beaten
from ....learn.playing.saved_play import has_game_in_progress
from ....learn.progress.learner import Progress
from ....learn.puzzles.daily import daily_name, today
from ....learn.teacher.assignment import Assignment
from ....text.language import Plural, Text
from ...screen import Screen
from ..panel import heading
from .ladders import shelf
from .learner_form import name_and_hand_in, progress_files
from .lesson import stars
from .map_page import MapPage, emblems, game_choice


def section(title: Text, classes: str, content: Node, lang: str, note: Text | None = None) -> Node:
    beside = note is not None and [" ", wrap("small", "", note.say(lang))]
    return wrap("section", "", wrap("h4", "", title.say(lang), beside), wrap("div", classes, content))


class Map(MapPage):
    """In class there is no other learner to change to, and nothing to hand in."""

    is_assigned = False
    _upcoming: str | None = None

    def __init__(self, game: str, progress: Progress, in_class: bool) -> None:
        super().__init__(game, progress)
        self._in_class = in_class

    def set_up(self) -> tuple[str, int] | None:
        """The box and the number of players that the lessons are for."""
        return chosen_set_up(self.game, self.progress)

    def path(self, part: str) -> list[str]:
        return library.path_of(self.game, part, *self.set_up() or ())

    def keys(self) -> list[str]:
        """Everything on this map, in order."""
        return [key for part in library.PARTS for key in self.path(part)] + library.puzzles(self.game)

    def title(self, key: str) -> Text:
        return library.title(key, "lessons" if library.is_lesson(key) else "puzzles")

    def earned(self, key: str) -> int:
        return self.progress.stars_in(key)

    def next_up(self, after: str | None = None) -> str | None:
        """Something left half done, or else the first thing with no star. After one thing, look beyond it first."""
        keys, headway = self.keys(), self.progress.headway
        cut = keys.index(after) + 1 if after in keys else 0
        waiting = [key for key in keys[cut:] + keys[:cut] if not self.earned(key) and key != after]
        return next(iter([key for key in waiting if key in headway.places and not after] + waiting), None)

    def opener(self, key: str, classes: str, content: Node, lang: str) -> Node:
        earned, upcoming = self.earned(key), key == self._upcoming
        classes += " bw-done" * bool(earned) + " bw-next-up" * upcoming
        facts = {"title": self.title(key).say(lang), "aria_current": upcoming and "step"}
        return wrap("button", classes, content, bool(earned) and stars(earned, lang), **facts, **intent("open", key))

    def plain_mark(self, key: str, number: int) -> Node:
        """For a tile that has no picture."""
        return str(number)

    def tiles(self, keys: Sequence[str], lang: str) -> list[Node]:
        tiles, art = [], self.art
        for number, key in enumerate(keys, 1):
            name = library.picture(key)
            mark = wrap("i", f"bw-art bw-a-{name}") if f".bw-a-{name}{{" in art else self.plain_mark(key, number)
            content = wrap("b", "bw-number", mark), wrap("span", "", self.title(key).say(lang))
            tiles.append(self.opener(key, "bw-tile", content, lang))
        return tiles

    def _ladders(self, lang: str) -> Node:
        return shelf(self.game, self.progress, lang)

    def part(self, title: Text, keys: Sequence[str], content: Node, lang: str, open: bool = False) -> Node:
        """It is folded away unless it is `open`, or the next step is in it."""
        done = sum(map(bool, map(self.earned, keys)))
        count = bool(done) and wrap("small", "", Text("{done} of {count} done", done=done, count=len(keys)).say(lang))
        return fold("bw-part", [title.say(lang), " ", count], content, open=open or self._upcoming in keys)

    def _training(self, lang: str) -> Node:
        """Today's puzzle, what the learner knows, and their games. Each says what waits behind it."""
        training, mascots = self.progress.training(self.game), game_named(self.game).staging.mascots
        earned, due = training.solved.get(daily_name(today(self.progress)), 0), self.progress.due(self.game)
        left, unseen = len(training.unsolved), any(not kept.reviewed for kept in training.games)
        waiting = (
            Plural("{n} puzzle waits", "{n} puzzles wait", left) if left else unseen and Text("Find your mistakes")
        )
        doors: list[tuple[str, Text, Node]] = [
            ("daily", Text("Today's puzzle"), bool(earned) and stars(earned, lang)),
            ("knowledge", Text("What you know"), bool(due) and wrap("small", "", Text("Time to try again").say(lang))),
            ("own_games", Text("Your games"), waiting is not False and wrap("small", "", waiting.say(lang))),
        ]
        tiles = [
            wrap(
                "button",
                "bw-tile" + " bw-done" * (verb == "daily" and bool(earned)),
                wrap("b", "bw-number", wrap("i", f"bw-art bw-a-{art.name}")),
                wrap("span", "", wrap("span", "", title.say(lang)), note),
                **intent(verb),
            )
            for (verb, title, note), art in zip(doors, cycle(mascots))
        ]
        return wrap("div", "bw-doors", tiles)

    def _trail(self, keys: Sequence[str], lang: str) -> Node:
        backdrop = wrap("i", f"bw-backdrop bw-a-{game_named(self.game).staging.backdrop}")
        return wrap("div", f"bw-path bw-{self.game}-path", backdrop, self.tiles(keys, lang))

    def _play_well(self, lang: str) -> Node:
        """It lies open once the first path is done."""
        keys = self.path("well")
        ready = all(map(self.earned, self.path("tonight")))
        content = [self._trail(keys, lang), self._opponents(lang)]
        return bool(keys) and self.part(Text("Play well"), keys, content, lang, ready)

    @property
    def has_opponents(self) -> bool:
        """In class, and in an assignment, no game is played from the map."""
        return not (self._in_class or self.is_assigned) and game_named(self.game).strategy.knowing is not None

    def _opponents(self, lang: str) -> Node:
        count = len(beaten(self.progress, self.game))
        note = bool(count) and wrap("small", "", Plural("{n} bot beaten", "{n} bots beaten", count).say(lang))
        face = wrap("b", "bw-number", wrap("i", "bw-art bw-a-robot1"))
        words = wrap("span", "", wrap("span", "", Text("Beat the bots").say(lang)), note)
        door = wrap("button", "bw-tile", face, words, **intent("opponents"))
        return self.has_opponents and wrap("div", "bw-doors bw-one-door", door)

    def contents(self, lang: str) -> Node:
        tonight, further = self.path("tonight"), self.path("further")
        set_up = len(boxes_of(game_named(self.game)).named) > 1 and self.set_up()
        note = set_up_name(self.game, *set_up) if set_up else None
        varies = tonight != library.path_of(self.game, "tonight")
        caution = varies and wrap("p", "", Text("From here on, some rules may differ from yours.").say(lang))
        return [
            section(
                Text("Play tonight: all that you need for a first game"), "", self._trail(tonight, lang), lang, note
            ),
            self._play_well(lang),
            self.part(Text("Puzzles"), library.puzzles(self.game), self._ladders(lang), lang, open=True),
            self._training(lang),
            self.part(Text("Go further"), further, [caution, wrap("div", "bw-tiles", self.tiles(further, lang))], lang),
        ]

    def style(self) -> str:
        return super().style() + emblems()

    def top(self, lang: str) -> Node:
        return heading(lang, Text("Learn"), game_choice(self.game, "game", lang))

    def invitation(self) -> tuple[Text, str] | None:
        """The label and the key of the next step."""
        if not (upcoming := self.next_up()):
            return None
        headway = self.progress.headway
        begun = any(key in headway.places or self.earned(key) for key in self.keys())
        return Text("Continue: {title}", title=self.title(upcoming)) if begun else Text("Start learning"), upcoming

    def _standing(self, lang: str) -> Node:
        earned, invitation = sum(map(self.earned, self.keys())), self.invitation()
        onward = invitation and press(
            [icon("play"), invitation[0].say(lang)], "open", invitation[1], "bw-primary bw-large"
        )
        total = bool(earned) and wrap("b", "bw-haul", Plural("{n} star", "{n} stars", earned).say(lang))
        return wrap("div", "bw-foot bw-standing-row", onward, self._play(lang), total)

    def _play(self, lang: str) -> Node:
        label = Text("Go on with your game") if has_game_in_progress() else Text("Play a game")
        return not (self._in_class or self.is_assigned) and press(label.say(lang), "play_game", "", "bw-large")

    def _extras(self, lang: str) -> Node:
        if not library.taught(self.game):
            return None
        examples = (id for game in self.games for id in library.lessons(game) if library.has_example(id))
        rules = {"": Text("Choose…")} | {id: library.title(id, "lessons") for id in examples}
        lookup = choices(Text("Look up a rule"), rules, "", lang, "lookup")
        helped = not self._in_class and game_named(self.game).companion is not None
        table = helped and press(Text("At the table").say(lang), "at_table")
        return wrap("div", "bw-foot bw-extras", press(Text("Endless practice").say(lang), "practise"), table, lookup)

    def _learner_form(self, lang: str) -> Node:
        name = wrap("div", "bw-foot bw-learner", name_and_hand_in(self.progress, lang))
        title, learner = Text("Your name, saving and handing in"), self.progress.learner
        title = Text("{title} ({name})", title=title, name=learner) if learner else title
        return fold("bw-part bw-minor", title.say(lang), [name, progress_files(lang)], open=self.is_assigned)

    def draw(self, lang: str) -> Screen:
        self._upcoming = self.next_up()
        notice = self.progress.notice is not None and wrap("small", "", self.progress.notice.say(lang))
        form = not self._in_class and self._learner_form(lang)
        parts = [self.top(lang), self._standing(lang), self.contents(lang), self._extras(lang), form, notice]
        assign = (
            not self._in_class
            and bool(library.taught(self.game))
            and press(Text("Make an assignment").say(lang), "assign")
        )
        return Screen(
            wrap("div", "bw-map", parts), menu=assign and [wrap("small", "", Text("For teachers").say(lang)), assign]
        )


class AssignmentMap(Map):
    is_assigned = True

    def __init__(self, assignment: Assignment, progress: Progress, in_class: bool) -> None:
        super().__init__(assignment.items[0].game, progress, in_class)
        self._title, self.items = assignment.title, {item.key: item for item in assignment.items}

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(item.game for item in self.items.values()))

    def keys(self) -> list[str]:
        return list(self.items)

    def title(self, key: str) -> Text:
        return self.items[key].title

    def earned(self, key: str) -> int:
        return self.items[key].stars(self.progress)

    def plain_mark(self, key: str, number: int) -> Node:
        """Beside "Practice", a number would read as how many exercises there are."""
        return icon("recurs" if self.items[key].practice else "goal")

    def top(self, lang: str) -> Node:
        return heading(lang, self._title, None)

    def contents(self, lang: str) -> Node:
        return wrap("div", "bw-tiles", self.tiles(self.keys(), lang))
