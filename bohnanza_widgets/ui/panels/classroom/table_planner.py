"""Where the teacher seats students at tables, and keeps an eye on them. It shows no hand."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count

from htpy import Node

from ....classroom.database import ClassFile
from ....classroom.live import tables
from ....classroom.live.polls import attending
from ....classroom.live.seating import BOT, as_of_now
from ....classroom.live.tables import SharedTable
from ....core.game import boxes_of
from ....core.games import GAMES, game_named
from ....core.opponents import BOTS
from ....drawing.markup import bot_mark, choices, press, wrap
from ....text.language import Text, Verbatim
from ...screen import Screen
from ..learning.map_page import game_titles
from ..panel import Panel
from .table_cards import TableCards, card
from .table_seat import table_name

_USUAL_SIZE = 4
#: How many ended tables keep their standings on the page, beside each student's last.
_LATEST_ENDED = 30


class TablePlanner(Panel):
    def __init__(self, class_file: ClassFile) -> None:
        super().__init__()
        self._file = class_file
        self._names: dict[int, str] = {}
        self._tables: dict[int, SharedTable] = {}
        self._ended: dict[int, SharedTable] = {}
        #: The ids of the tables that will end if the teacher confirms it, with spaces between them.
        self._ending = ""
        #: The seating that is being planned, and the place in it that was clicked first.
        self._plan: list[list[int | None]] = []
        self._held: str | None = None
        self._size, self._version = _USUAL_SIZE, object()
        self._bot = BOT
        self.on_table_game(next(iter(GAMES)))
        self.work()

    def work(self) -> bool:
        names, self._here = dict(self._file.students()), attending(self._file)
        if self._names.keys() - names.keys():
            self._ended, self._held = {}, None
        self._names = names
        self._tables = {id: self._tables.get(id) or SharedTable(self._file, id) for id in tables.running(self._file)}
        for table in self._tables.values():
            table.refresh()
        self._follow_register()
        ended = tables.ended(self._file, _LATEST_ENDED)
        self._ended = {id: self._ended.get(id) or SharedTable(self._file, id) for id in ended}
        versions = {id: table.version for id, table in self._tables.items()}
        old, self._version = self._version, (self._names, self._here, versions, ended)
        return old != self._version

    def _follow_register(self) -> None:
        """Since the seating was planned, a student may have been merged, removed, or handed back a seat."""
        with self._file.reading() as database:
            plan, playing = as_of_now(database, self._plan), self._playing()
        self._plan = [[None if student in playing else student for student in party] for party in plan]

    def _playing(self) -> set[int | None]:
        return {seat.student for table in self._tables.values() for seat in table.seats.values() if not seat.bot}

    def _free(self) -> list[int]:
        playing = self._playing()
        return [student for student in self._names if student not in playing]

    @property
    def _boxes(self) -> Mapping[str, Text]:
        return {name: title for name, (title, _) in boxes_of(game_named(self._game)).named.items()}

    @property
    def _sizes(self) -> Mapping[str, Text]:
        return {str(size): Verbatim(str(size)) for size in sorted(boxes_of(game_named(self._game)).named[self._box][1])}

    def on_table_game(self, game: str) -> None:
        self._game = game
        self.on_table_box(next(iter(self._boxes)))

    def on_table_box(self, box: str) -> None:
        self._box = box
        self.on_table_size(min(self._sizes, key=lambda size: abs(int(size) - self._size)))

    def on_table_size(self, size: str) -> None:
        old, self._size = self._size, int(size)
        if self._plan and old != self._size:
            self._arrange([student for party in self._plan for student in party if student is not None])

    def on_table_bots(self, bot: str) -> None:
        self._bot = bot

    def _arrange(self, students: list[int]) -> None:
        self._plan, self._held = tables.arrange(students, self._size), None
        self.move_on()

    def on_table_arrange(self, _: str) -> None:
        self._arrange([student for student in self._free() if student in self._here] or self._free())

    def on_table_add(self, _: str) -> None:
        self._plan.append([None] * self._size)

    def on_table_place(self, place: str) -> None:
        """A place is a table's index and a seat's, or "out" and a student or nobody. Two clicks swap two places."""
        if self._held is None:
            self._held = place
            return
        first, self._held = self._held, None
        for spot, student in ((first, self._at(place)), (place, self._at(first))):
            row, _, index = spot.partition(" ")
            if row != "out":
                self._plan[int(row)][int(index)] = student

    def _at(self, place: str) -> int | None:
        row, _, index = place.partition(" ")
        if row == "out":
            return int(index) if index else None
        return self._plan[int(row)][int(index)]

    def on_table_start(self, _: str) -> None:
        self.work()
        tables.start(self._file, self._game, self._box, self._plan, bot=self._bot)
        self._arrange([])

    def on_table_bot(self, place: str) -> None:
        id, _, seat = place.partition(" ")
        self._tables[int(id)].hand_to_bot(seat)

    def on_table_back(self, place: str) -> None:
        id, _, seat = place.partition(" ")
        self._tables[int(id)].hand_back(seat)

    def on_table_ask(self, ids: str) -> None:
        self._ending = ids

    def on_table_end(self, ids: str) -> None:
        for id in ids.split():
            self._tables[int(id)].end()
        self._ending = ""
        self.move_on()

    def _place(self, place: str, vacant: Node) -> Node:
        student, pressed = self._at(place), str(place == self._held).lower()
        label = vacant if student is None else self._names.get(student, "")
        return press(label, "table_place", place, "bw-vacant" * (student is None), aria_pressed=pressed)

    def _planned(self, lang: str) -> Node:
        bot: Node = [bot_mark(lang), Text("bot").say(lang)]
        numbers = count(max([0, *self._tables, *self._ended]) + 1)
        parties = [
            card(
                table_name(next(numbers)) if any(party) else None,
                lang,
                [self._place(f"{row} {index}", bot) for index in range(len(party))],
            )
            for row, party in enumerate(self._plan)
        ]
        seated = {student for party in self._plan for student in party} - {None}
        out = [self._place(f"out {student}", None) for student in self._free() if student not in seated]
        return [
            wrap("p", "", Text("Pick two places to swap them. Bots fill the gaps.").say(lang)),
            wrap("div", "bw-parties", parties),
            card(
                Text("Not playing"), lang, wrap("div", "bw-foot", out, self._place("out ", Text("Sit out").say(lang)))
            ),
            wrap(
                "div",
                "bw-foot",
                press(Text("Add a table").say(lang), "table_add", enabled=len(self._plan) < len(self._names)),
                choices(Text("Bots"), BOTS, self._bot, lang, "table_bots"),
                wrap("span", "bw-gap"),
                press(Text("Start the games").say(lang), "table_start", kind="bw-primary", enabled=bool(seated)),
            ),
        ]

    def _ender(self, chosen: list[SharedTable], words: Text, lang: str) -> Node:
        """A game that is not over ends only at the second press."""
        ids = " ".join(str(table.id) for table in chosen)
        if all(table.state.is_over for table in chosen):
            return press(words.say(lang), "table_end", ids)
        if ids != self._ending:
            return press(words.say(lang), "table_ask", ids)
        warning = wrap("p", "", Text("Play cannot go on afterwards. It is scored as at the end of a game.").say(lang))
        keep = press(Text("Keep playing").say(lang), "table_ask", data_focus=True)
        end = press(words.say(lang), "table_end", ids, "bw-primary")
        return wrap("div", "bw-foot bw-sure", warning, keep, end, role="alert")

    def _overview(self, lang: str) -> Node:
        cards, playing = TableCards(self._names, self._here, self._free(), lang), list(self._tables.values())
        running = [cards.running(table, self._ender([table], Text("End this table"), lang)) for table in playing]
        ended = [cards.ended(table) for table in self._ended.values()]
        return [
            wrap("div", "bw-parties bw-running", running),
            len(playing) > 1 and wrap("div", "", self._ender(playing, Text("End all tables"), lang)),
            bool(ended)
            and [wrap("h3", "", Text("Final standings").say(lang)), wrap("div", "bw-parties bw-running", ended)],
        ]

    def draw(self, lang: str) -> Screen:
        free, seat_all = bool(self._free()), Text("Seat everyone").say(lang)
        settings = wrap(
            "div",
            "bw-foot",
            choices(Text("Game"), game_titles(), self._game, lang, "table_game"),
            len(self._boxes) > 1 and choices(Text("Box"), self._boxes, self._box, lang, "table_box"),
            choices(Text("Players"), self._sizes, str(self._size), lang, "table_size", key=self._game + self._box),
            press(seat_all, "table_arrange", kind="bw-primary" * (free and not self._plan), enabled=free),
        )
        empty = not self._names and wrap("p", "", Text("No student has joined yet.").say(lang))
        planning = wrap("section", "bw-desk", settings, empty, self._planned(lang) if self._plan else None)
        return Screen(wrap("div", "bw-desks", planning, self._overview(lang)))
