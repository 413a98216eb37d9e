"""A table with its tree of what-ifs. It holds a judge of who sees what, a store, and the tools."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import TypeVar

from htpy import Node as Html

from ....analysis.driver import Driver
from ....analysis.sight import Sight
from ....core.games import game_of
from ....core.scene import Scene
from ....core.state import State
from ....core.strategy import Bot
from ....core.trees.entering import Told
from ....core.trees.tree import Node, Tree, seat_in
from ....core.unknown import Marks
from ....drawing.markup import icon, intent, press, wrap
from ....text.language import Text, Verbatim
from ... import links
from ...assets import styles
from ...marks import shown_arrows
from ...screen import Screen
from ..nicknames import nicknames_of
from ..panel import Detour, call_handler, heading, main_button
from ..stage import Stage
from ..table import TablePanel, call_for
from .judge import Access, SightJudge
from .store import Exploration, TreeStore
from .tools import TOOLS
from .tools.all_moves import AllMovesTool
from .tools.lines import LinesTool
from .tools.puzzle import PuzzleTool
from .tools.share import ShareTool
from .tools.tool import Tool

T = TypeVar("T", bound=Tool)
#: The tabs that are always in sight. The menu has the others.
_IN_SIGHT = ("", "moves", "timeline")


def start_of(detour: Detour) -> Tree:
    tree = Tree(detour.start)
    tree.names = detour.names or {}
    return tree


class ExplorerPanel(TablePanel):
    branches_elsewhere = False
    #: The game that this is a what-if of, if it was opened from another panel.
    _detour: Detour | None = None
    #: Hands over the what-if that a seat already has in that game, if it has one.
    _take_from: Callable[[str], ExplorerPanel | None]

    def __init__(self, tree: Tree, seat: str | None, bots: Mapping[str, str | Bot] | None, open: bool | None) -> None:
        self.store, self.tools = TreeStore(tree), [kind(self) for kind in TOOLS]
        #: The tab that is open, and the language of the last screen.
        self.tab, self.lang = "", "en"
        super().__init__(tree, seat, bots, open)

    def tool(self, kind: type[T]) -> T:
        return next(tool for tool in self.tools if isinstance(tool, kind))

    def handle(self, verb: str, argument: str, value: str) -> None:
        name = f"on_{verb}"
        if not (answer := next((getattr(tool, name) for tool in self.tools if hasattr(tool, name)), None)):
            super().handle(verb, argument, value)
            return
        with self._moving():
            call_handler(answer, argument, value)

    def on_tab(self, tab: str) -> None:
        for tool in self.tools:
            if tool.is_open:
                tool.interrupt()
        self.tab = "" if tab == self.tab else tab

    def wants_work(self) -> bool:
        return super().wants_work() or any(tool.thinking() for tool in self.tools)

    def work(self) -> bool:
        return any([super().work(), *(tool.think() for tool in self.tools if tool.thinking())])

    def link(self) -> str:
        """To the puzzle that is being made, or else to what is on the screen."""
        if puzzle := self.tool(PuzzleTool).file():
            return links.write("puzzle", puzzle.encode())
        return links.write("position", self.tool(ShareTool).for_a_link())

    # Which tree is open

    def restart(self, tree: Tree) -> None:
        if tree is not self.store.work.tree:
            self.store.turn_to(Exploration(tree, {}), worth_keeping=False)
            self.store.name_for(tree)
        super().restart(tree)
        self.judge = SightJudge(Access(self.seat, self.driver.bots, self.open, self.own_seat, shared=self._shared))
        self.show_stored(self.judge.given)

    def show_stored(self, access: Access) -> None:
        """Show the tree that the store has turned to, which may be of another game."""
        self._knowing = cache(Node.knowing)
        #: The last node of the game that this is a what-if of.
        self.played: Node | None = None
        #: What reviews have said of moves. One that saw more cards would tell of them, so each sight has its own.
        self.verdicts: dict[Sight, dict[Node, bool]] = {}
        self._begin(self.store.work.tree)
        self._grant(access)
        self.show_current()

    def _grant(self, access: Access) -> None:
        self.judge.grant(access)
        for tool in self.tools:
            tool.reset()

    def follow(self, detour: Detour, take_from: Callable[[str], ExplorerPanel | None]) -> None:
        """Go along a game's moves, adding those that are new, with the cards as hidden as they are there."""
        judge, store, hidden, first = self.judge, self.store, not detour.seating.open, self._detour is None
        self._detour, self._take_from, judge.covered = detour, take_from, False
        judge.given = judge.given._replace(**detour.seating._asdict(), from_hidden_game=hidden)
        if self.tree.root.state != detour.start:
            store.turn_to(Exploration(start_of(detour), {}), worth_keeping=False)
            self.show_stored(judge.given)
        self._grant(judge.given)
        if first and hidden:
            self._belong_to(detour.holder)
        worked = store.has_work
        for line in detour.other_line, detour.moves:
            self.tree.goto(self.tree.root)
            for move in line:
                self.tree.play(*move)
        self.tree.promote()
        self.played, path = self.tree.current, self.tree.current.path()
        if not worked:
            store.settle()
        judge.in_progress = not self.state.is_over
        self.show_current()
        self.holder = detour.holder
        if detour.regretted:
            self._weigh(path[detour.regretted])
        self._remember({path[place]: good for place, good in (detour.verdicts or {}).items()})

    def _remember(self, verdicts: Mapping[Node, bool]) -> None:
        self.verdicts.setdefault(self.sight, {}).update(verdicts)

    def _belong_to(self, owner: str | None) -> None:
        self.judge.owner, given = owner, self.judge.given
        self.store.keep_secret(given.own or owner, between_people=given.shared)

    def _go_on_from(self, former: ExplorerPanel) -> None:
        """Show the lines that the new owner already has, at the same move of the game."""
        assert self._detour
        depth = self.tree.current.depth
        self.store.give_way_to(former.store)
        self.store = former.store
        self.show_stored(self.judge.given)
        self.follow(self._detour._replace(regretted=0), self._take_from)
        self.go(self.tree.current.path()[: depth + 1][-1])

    # Who has the device

    @property
    def sight(self) -> Sight:
        # At an open board anyone takes any seat, with no curtain. That shows nothing of the other nodes.
        return self.judge.sight(None if self.open else self.holder)

    @property
    def private(self) -> bool:
        return not self.judge.covered if self.judge.has_curtain else super().private

    def lower_curtain(self) -> None:
        if self.judge.has_curtain:
            self.judge.covered = True
            self.move_on()
        else:
            super().lower_curtain()

    def on_take(self, seat: str) -> None:
        judge = self.judge
        if judge.covered:
            judge.covered = False
            self.move_on()
            return
        if seat and judge.guards and not (self.open or judge.owner):
            former = self._take_from(seat)
            self._belong_to(seat)
            if former:
                self._go_on_from(former)
        if judge.withholds and not self.open:
            self.show_current()
        super().on_take(seat)

    def on_reveal(self, _: str) -> None:
        if self.judge.withholds:
            self.deal_afresh()
        self.judge.switched = not self.judge.switched
        self.show_current()

    def _reviewed(self) -> list[Node]:
        return self.judge.may_review(self.tree.current.path(), super()._reviewed(), self.people, self.sight)

    # Moving in the tree

    def show_current(self) -> None:
        node = self.tree.current
        access = self.judge.arrive_at(node)
        if self.open and not access.open:
            self.holder = None
        # An edit can change the seats.
        bots = {name: bot for name, bot in (access.bots or {}).items() if seat_in(node.state, name)}
        self.open, self.seat, self.driver = access.open, seat_in(node.state, access.seat), Driver(node.state, bots)
        super().show_current()
        #: What a tool has to say of this position, until the next.
        self.note: Text | None = None
        for tool in self.tools:
            tool.interrupt()

    def branch(self, kind: str, state: State, unknown: Marks) -> None:
        """Go on from another position, shuffle or rule."""
        with self._moving():
            self.tree.change(kind, state, unknown)
        self.show_current()

    def deal_afresh(self) -> None:
        """Step off the real cards. All the moves tried from one position get the same deal, so they can be compared."""
        node, seat = self.tree.current, self.sight.seat
        if not self.judge.is_real(node):
            return
        view = node.state.view(seat)
        dealt = [child for child in node.children if child.kind == "shuffle" and child.state.view(seat) == view]
        with self._moving():
            if dealt:
                self.tree.goto(dealt[0])
            else:
                self.tree.change("shuffle", view.sample(), {})
        self.move_on()

    def on_play(self, move: str) -> None:
        if not any(tool.takes_move(move) for tool in self.tools):
            self.note = None
            super().on_play(move)

    def play(self, move: str, seat: str | None) -> None:
        if self.tree.current.unknown:
            self.enter(move, seat, self.named)
        else:
            self.state.read_move(move, seat)
            self.deal_afresh()
            super().play(move, seat)

    def on_tick(self, _: str = "") -> None:
        self.deal_afresh()
        super().on_tick()

    def on_whatif(self, node: str) -> None:
        self._weigh(self.tree.node(int(node)))

    def _weigh(self, regretted: Node) -> None:
        self.go(regretted.parent or regretted)
        self.holder, self.tab = regretted.seat, AllMovesTool.tab
        if not any(self.here.unknown.get(f"hand:{self.viewer}", ())):
            self.on_hint("")

    # Unknown cards that have been named. They enter the tree with the next move.

    @property
    def named(self) -> tuple[Told, ...]:
        return self.store.work.named.get(self.tree.current, ())

    @property
    def here(self) -> Node:
        return self._knowing(self.tree.current, self.named) if self.named else self.tree.current

    @property
    def state(self) -> State:
        return self.here.state

    def name_cards(self, told: tuple[Told, ...]) -> None:
        node, holder = self.tree.current, self.holder
        if told:
            self._knowing(node, told)  # It refuses a card that cannot be there.
            self.store.work.named[node] = told
        else:
            del self.store.work.named[node]
        self.show_current()
        self.holder = holder

    def enter(self, move: str, seat: str | None, told: tuple[Told, ...], turned: tuple[str, ...] = ()) -> None:
        with self._moving():
            node = self.tree.enter(move, seat, told, turned)
        holder = self.holder
        self._undone.clear()
        self.show_current()
        self.narrate(node, animate=True)
        if node.state.to_move in (node.before.to_move, holder):
            self.holder = holder

    def _before_last_move(self) -> Node | None:
        return self.tree.current if self.named else super()._before_last_move()

    def on_undo(self, _: str = "") -> None:
        if self.named:
            self.name_cards(self.named[:-1])
        else:
            super().on_undo()

    # Drawing

    @property
    def nicknames(self) -> Mapping[str, Text]:
        """A curtain calls people what their game does, whatever names have been typed or pasted here."""
        if self._detour and self.judge.calls_for_someone:
            return nicknames_of(start_of(self._detour), self.judge.given.bots or ())
        return super().nicknames

    def style(self) -> str:
        if self._detour and self.judge.covered:
            return game_of(self._detour.start).style(self._detour.start.rules)
        names = ["tools", "spots"] if self.tree.current.unknown else []
        names += [name for tool in self.tools if tool.is_open for name in tool.styles]
        return super().style() + styles("explorer", *dict.fromkeys(names))

    def plain_scene(self, lang: str) -> Scene:
        """The board with the node's arrows, and with nothing that a tool lays over it."""
        scene, node = super().scene(lang), self.tree.current
        if node.arrows:
            scene = replace(scene, arrows=(*scene.arrows, *shown_arrows(node, scene, self.sight.sees_all(node))))
        if self.named:
            scene = replace(scene, hands=Scene.of(self.state, scene.view.seat, self.open, self.here.unknown).hands)
        return scene

    def scene(self, lang: str) -> Scene:
        scene = self.plain_scene(lang)
        for tool in self.tools:
            scene = tool.board(scene)
        return scene

    def _covered_screen(self, detour: Detour, owner: str, lang: str) -> Screen:
        """Only the game's start is shown: the lines, their comments and the editor all tell of the owner's cards."""
        curtain = wrap("div", "bw-curtain", call_for(start_of(detour), owner, lang))
        scene = Scene.of(detour.start, None, False, lang=lang, cover=curtain)
        screen = Stage(detour.start).screen(scene, False, heading(lang, Text("What if?"), None))
        return screen._replace(main=main_button(detour.way_back, lang, "return", data_focus=False))

    def _history(self, lang: str) -> Html:
        """A step back is Undo, except against bots, where Undo takes back their replies too."""
        return bool(self.driver.bots) and self._undo_button(lang)

    def _stepping(self, lang: str) -> Html:
        node = self.tree.current

        def step(name: str, words: Text, key: str, verb: str, to: Node | None) -> Html:
            said = words.say(lang)
            action = intent(verb, to.id if verb == "goto" else "") if to else {"aria_disabled": "true"}
            facts = {"aria_label": said, "title": said, "data_keys": key, "data_repeat": True}
            return wrap("button", "bw-button bw-round", icon(name), type="button", data_id=name, **action, **facts)

        back = ("goto", node.parent) if self.driver.bots else ("undo", self._before_last_move())
        came_from = [child for child in node.children if child in self._undone[-1:]]
        onward = ("redo", came_from[0]) if came_from else ("goto", next(iter(node.children), None))
        return wrap(
            "span",
            "bw-stepping",
            step("back", Text("Previous move"), "ArrowLeft", *back),
            step("forward", Text("Next move"), "ArrowRight", *onward),
        )

    def draw(self, lang: str) -> Screen:
        self.lang, tools = lang, self.tools
        self.store.note_changes()
        self._remember(self.coach.verdicts)
        if self._detour and self.judge.owner and self.judge.covered:
            return self._covered_screen(self._detour, self.judge.owner, lang)
        if whole := next(filter(None, (tool.whole_screen(lang) for tool in tools)), None):
            return whole
        titles: dict[str, str] = {}
        for tool in tools:
            if tool.tab is not None:
                titles.setdefault(tool.tab, tool.title.say(lang))
        shown_tabs = [tab for tab in dict.fromkeys([*_IN_SIGHT, self.tab]) if tab in titles]
        tabs = [press(titles[tab], "tab", tab, aria_pressed=str(tab == self.tab).lower()) for tab in shown_tabs]
        others = [press(words, "tab", tab) for tab, words in titles.items() if tab not in shown_tabs]
        name = Verbatim(self.tree.title) if self.tree.title else Text("What if?")
        title = heading(lang, name, wrap("div", "bw-foot bw-strip bw-tabs", tabs))
        opened = [tool for tool in tools if tool.is_open and tool.tab]
        sheets = [tool.sheet(lang) for tool in opened if not tool.wide]
        beside = [
            self.note is not None and wrap("p", "bw-note", self.note.say(lang), role="status"),
            [tool.beside(lang) for tool in tools],
            bool(sheets) and wrap("div", "bw-tab", sheets, data_id=self.tab),
            # The list keeps a few rows under another tab in its column, since most tools work on the current node.
            len(sheets) == len(opened) and wrap("div", "bw-game", self.tool(LinesTool).sheet(lang)),
        ]
        above, below = [tool.above(lang) for tool in tools], [tool.below(lang) for tool in tools]
        below += [wrap("div", "bw-wide", tool.sheet(lang)) for tool in opened if tool.wide]
        screen = self.screen(lang, [title, above], below, beside)
        if self.coach.imagining:
            return screen
        screen = screen._replace(tools=[self._stepping(lang), screen.tools])
        if self._detour:
            way_back = main_button(self._detour.way_back, lang, "return", data_focus=False)
            screen = screen._replace(main=way_back, tools=[screen.tools, screen.main])
        node, shown = self.tree.current, self.sight.everything or self.sight.fresh_deals
        switch = Text("Hide the hands") if shown else Text("Show all hands")
        menu = [
            wrap("div", "bw-more-tools", others),
            press(switch.say(lang), "reveal", enabled=not (shown and node.unknown)),
            press(Text("Review the moves so far").say(lang), "review", enabled=node.depth > 0),
            [tool.menu(lang) for tool in tools],
        ]
        return screen.adding(wrap("div", "bw-foot bw-node-tools", [tool.dock(lang) for tool in tools]), menu=menu)
