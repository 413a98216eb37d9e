"""A game being played: whose eyes the screen has, the bots, and the history."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from htpy import Node, p

from ...analysis.driver import Driver
from ...analysis.sight import Sight
from ...core.games import game_of
from ...core.scene import Scene
from ...core.state import State
from ...core.strategy import Bot
from ...core.trees.tree import Node as TreeNode
from ...core.trees.tree import Tree
from ...drawing.markup import icon, labelled, press, seat_tag, wrap
from ...text.language import Text
from ...text.persons import PERSONS
from ...text.spelling import truth
from ..assets import styles
from ..forethought import ponder
from ..screen import Screen
from .catalogue import catalogue, catalogue_button
from .coach import Coach
from .drafting import Drafting
from .nicknames import nicknames_of
from .panel import Detour, Seats, heading, main_button
from .stage import Stage
from .timeline.strip import in_brief
from .unseen_cards import TITLE, unseen_cards


def _take_button(state: State, seat: str, words: Text, lang: str, **more: Any) -> Node:
    return press(seat_tag(game_of(state).seat_colour(state, seat), words.say(lang)), "take", seat, **more)


def call_for(tree: Tree, seat: str, lang: str) -> Node:
    """What a curtain says to the person who should take the device."""
    state = tree.current.state
    name = game_of(state).seat_name(seat)
    words = (
        Text("Show my cards")
        if tree.names.get(seat, seat).lower() in PERSONS
        else Text("I am {seat}: show my cards", seat=name)
    )
    call = p[Text("Pass the device to {seat}.", seat=name).say(lang)]
    return [call, _take_button(state, seat, words, lang, data_focus=True)]


class TablePanel(Drafting):
    #: Whether this panel is the one that is changing its tree just now.
    moving = False
    #: Whether the board works things out for the player.
    aids = True

    def __init__(
        self,
        tree: Tree,
        seat: str | None,
        bots: Mapping[str, str | Bot] | None,
        open: bool | None,
        *,
        when_finished: Callable[[Tree, str], None] | None = None,
        offers_new_game: bool = False,
    ) -> None:
        """`when_finished` is given the tree and the seat, when a game that one person played against bots ends."""
        super().__init__()
        self.when_finished, self._offers_new_game = when_finished, offers_new_game
        self._asked = seat, bots, None if open is None else truth("open", open)
        self.restart(tree)

    def restart(self, tree: Tree) -> None:
        state, (seat, bots, open) = tree.current.state, self._asked
        self.seat, self.driver = None if seat is None else state.seat_named(seat), Driver(state, bots)
        self.open = (not state.dealt and seat is None) if open is None else open
        self._begin(tree)

    def _begin(self, tree: Tree) -> None:
        state = tree.current.state
        self.tree, self.game, self.stage, self.coach = tree, game_of(state), Stage(state), Coach()
        #: The seat that has the device, when several people share it.
        self.holder: str | None = None
        self.draft = ()
        self._undone: list[TreeNode] = []
        self._bots_awake, self._answered = True, False
        self._showing_reference = self._showing_unseen = False
        self.move_on()

    @property
    def state(self) -> State:
        return self.tree.current.state

    @property
    def title(self) -> Text:
        return self.game.title

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.state.seats if seat not in self.driver.bots]

    @property
    def nicknames(self) -> Mapping[str, Text]:
        return nicknames_of(self.tree, self.driver.bots)

    @property
    def own_seat(self) -> str | None:
        """The seat of the one person at this screen."""
        people = self.people
        return self.seat or (people[0] if len(people) == 1 else None)

    @property
    def sight(self) -> Sight:
        return Sight(self.own_seat or self.holder, self.open)

    @property
    def viewer(self) -> str | None:
        """The seat that the screen is drawn for. `None` is a spectator."""
        people, waiting = self.people, self.state.to_move
        if own := self.own_seat:
            return own
        return self.holder or (None if not self.open else waiting if waiting in people or not people else people[0])

    def play(self, move: str, seat: str | None) -> None:
        """A person's move. It starts a new story, which the bots' replies go on with."""
        self.state.read_move(move, seat)
        self.stage.clear(self.state, self.tree.current.unknown)
        self.draft, self._bots_awake = (), True
        self._make(move, seat)

    def _make(self, move: str, seat: str | None) -> None:
        before = self.state
        with self._moving():
            node = self.tree.play(move, seat)
        self.stage.tell(before.explain(move, seat).events, node.seat)
        waiting = node.state.to_move
        if waiting != before.to_move and waiting != self.holder and waiting not in self.driver.bots:
            self.holder = None
        if node.state.is_over and self.when_finished and self.driver.bots and len(self.people) == 1:
            self.when_finished(self.tree, self.people[0])
        self._undone.clear()
        self.coach.forget()
        self._answered = False
        self.move_on()

    def let_bots_move(self) -> None:
        """Until a person is wanted. A game of bots alone is left for the browser to tick through, to be watched."""
        while self.people and self.wants_tick():
            self.on_tick()

    def wants_tick(self) -> bool:
        return self._bots_awake and self.driver.may_move(self.state)

    def go(self, node: TreeNode) -> None:
        with self._moving():
            self.tree.goto(node)
        self.show_current()

    @contextmanager
    def _moving(self) -> Iterator[None]:
        was_moving, self.moving = self.moving, True
        try:
            yield
        finally:
            self.moving = was_moving

    def show_current(self) -> None:
        """The story of the current node's move can be stepped through, but does not play by itself."""
        node = self.tree.current
        self.narrate(node)
        self.coach.forget()
        if self.holder != node.state.to_move:
            self.holder = None
        self.draft, self._bots_awake, self._answered = (), False, False
        self.driver.reset()
        self.move_on()

    def narrate(self, node: TreeNode, animate: bool = False) -> None:
        if node.move:
            self.stage.clear(node.before, node.before_unknown)
            self.stage.tell(node.before.explain(node.move, node.seat).events, node.seat, animate)
        else:
            self.stage.clear(node.state, node.unknown)

    def _before_last_move(self) -> TreeNode | None:
        """Where a person last moved. Undoing only a bot's move would have it move again."""
        node = self.tree.current
        while node.parent and node.seat in self.driver.bots and self.people:
            node = node.parent
        target = node.parent
        while target and target.kind == "card":
            target = target.parent
        return target

    def on_undo(self, _: str = "") -> None:
        if target := self._before_last_move():
            self._undone.append(self.tree.current)
            self.go(target)

    def on_redo(self, _: str = "") -> None:
        if self._undone and self._undone[-1] in self.tree:
            self.go(self._undone.pop())

    def on_play(self, move: str) -> None:
        self.play(move, self.viewer)

    def on_take(self, seat: str) -> None:
        """A seat takes the device; with no seat, the curtain comes down. A hint would show the last hand."""
        self.holder, self.draft = seat or None, ()
        self.coach.forget()
        self.move_on()

    @property
    def private(self) -> bool:
        return self._shared and not self.open and self.holder is not None

    def lower_curtain(self) -> None:
        if self.private:
            self.on_take("")

    def on_tick(self, _: str = "") -> None:
        # If the bot fails it stays asleep, so that its error is shown once and not for ever.
        self._bots_awake = False
        if turn := self.driver.next(self.state):
            self._make(*turn)
            self._bots_awake = True
        else:
            self._answered = True

    def on_pass(self, _: str) -> None:
        self.driver.people_passed = self._bots_awake = True
        self.draft, self._answered = (), False
        self.coach.forget()
        self.move_on()

    def on_unseen(self, _: str) -> None:
        self._showing_unseen = not self._showing_unseen

    def on_imagine(self, which: str) -> None:
        self.coach.imagine(which)
        self.move_on()

    def on_moment(self, number: str) -> None:
        self.coach.revisit(int(number))
        self.move_on()

    def style(self) -> str:
        return super().style() + styles("coach")

    def on_aids(self, _: str) -> None:
        self.aids = not self.aids

    def on_reference(self, _: str) -> None:
        self._showing_reference = not self._showing_reference

    @property
    def _asking(self) -> bool:
        return self._answered and self.state.to_move in self.driver.bots

    @property
    def here(self) -> TreeNode:
        """The current node, with any cards that have been named since its move."""
        return self.tree.current

    def on_hint(self, _: str) -> None:
        self.coach.advise(self.here, self.viewer or "", self.open)

    def on_review(self, _: str) -> None:
        self.coach.look_back(self._reviewed(), self.sight.everything)

    def _reviewed(self) -> list[TreeNode]:
        seats = [self.seat] if self.seat else self.people or self.state.seats
        return [node for node in self.tree.current.path() if node.seat in seats]

    def on_hush(self, _: str) -> None:
        self.coach.forget()

    def wants_work(self) -> bool:
        return self.coach.thinking

    def work(self) -> bool:
        return self.coach.think()

    def ponder(self) -> bool:
        if self.coach.thinking:
            return False
        if self.state.is_over:
            return ponder(lambda: self.coach.review_of(self._reviewed(), self.sight.everything))
        # A bot that is about to move would make the answer useless.
        settled = self.state.to_move == self.viewer or not self.wants_tick()
        return settled and ponder(lambda: self.coach.hint_for(self.here, self.viewer or "", self.open))

    def detour(self, argument: str) -> Detour:
        """From the position shown; or, given the node of a move that the coach regrets, from just before it."""
        moves = [(step.move, step.seat) for step in self.tree.current.path() if step.move]
        seating = Seats(self.seat, self.driver.bots, self.open)
        regretted = self.tree.node(int(argument)).depth if argument else 0
        holder, verdicts = self.holder, {node.depth: good for node, good in self.coach.verdicts.items()}
        # Someone else may have the device by the time that the what-if is closed.
        self.lower_curtain()
        back, names = Text("Back to the game"), dict(self.tree.names)
        return Detour(self.tree.root.state, moves, seating, back, holder, regretted, names, verdicts=verdicts)

    def on_wake(self, _: str) -> None:
        self._bots_awake = True

    def on_again(self, _: str) -> None:
        self.restart(Tree(self.game.new_game(list(self.state.seats), rules=self.state.rules)))

    def scene(self, lang: str) -> Scene:
        viewer = self.viewer
        live = viewer is not None and viewer not in self.driver.bots
        details = {"draft": self.draft, "bots": self.driver.bots, "cover": self._curtain(lang), "aids": self.aids}
        details |= {"answered": self._answered, "asking": self._asking, "marks": self.marks, "arrows": self.arrows}
        details |= {"moves_for_all": self.open and self._shared}
        if cause := self.coach.cause:
            details |= {"marks": frozenset(cause.cards), "arrows": cause.arrows}
        return Scene.of(self.state, viewer, self.open, self.tree.current.unknown, lang=lang, live=live, **details)

    @property
    def _shared(self) -> bool:
        """Whether several people take turns at this screen."""
        return self.seat is None and len(self.people) > 1

    def _curtain(self, lang: str) -> Node:
        seat, name = self.state.to_move, self.game.seat_name
        if self.viewer or seat is None or not self._shared or not (seat in self.people or self.game.out_of_turn):
            return None
        parts: list[Node] = []
        if seat in self.people:
            parts.append(call_for(self.tree, seat, lang))
        if self._asking:
            parts.append(p[Text("{seat} is waiting for offers.", seat=name(seat)).say(lang)])
            parts.append(press(Text("No more trades from us").say(lang), "pass", data_focus=True))
        if self.game.out_of_turn:
            others = [_take_button(self.state, other, name(other), lang) for other in self.people if other != seat]
            parts += (
                p[Text("Anyone may take the device to trade or harvest.").say(lang)],
                wrap("div", "bw-foot", others),
            )
        return wrap("div", "bw-curtain", parts)

    def _seat_changer(self, lang: str) -> Node:
        if not (self._shared and self.game.out_of_turn) or self.state.is_over:
            return None
        if not self.open:
            return press(Text("Pass the device").say(lang), "take", enabled=self.holder is not None)
        name = self.game.seat_name
        return [
            _take_button(self.state, seat, name(seat), lang, aria_pressed=str(seat == self.viewer).lower())
            for seat in self.people
        ]

    def _coach_button(self, lang: str) -> Node:
        if self.state.is_over:
            return press(labelled("hint", Text("Review"), lang), "review", enabled=self.tree.current.depth > 0)
        viewer = self.viewer
        able = (
            viewer is not None
            and viewer not in self.driver.bots
            and bool(self.state.legal_moves(viewer) or self.game.closing(self.state))
        )
        return press(labelled("hint", Text("Hint"), lang), "hint", enabled=able)

    def _undo_button(self, lang: str) -> Node:
        return press(labelled("undo", Text("Undo"), lang), "undo", enabled=self._before_last_move() is not None)

    def _history(self, lang: str) -> Node:
        return [self._undo_button(lang), bool(self._undone) and press(labelled("redo", Text("Redo"), lang), "redo")]

    def _waking(self, lang: str) -> Node:
        asleep = not (self._bots_awake or self._answered) and self.state.to_move in self.driver.bots
        return asleep and main_button(Text("Let the bot move"), lang, "wake")

    def screen(self, lang: str, above: Node, below: Node = None, beside: Node = None) -> Screen:
        if self.coach.imagining:
            return self.coach.imagining.screen(lang, above, self.driver.bots)
        debrief = self.coach.debrief
        chances = debrief and in_brief(self.tree.current.path(), self.sight, debrief, lang)
        beside = [
            self.coach.draw(lang, chances, self._asking),
            self._showing_reference and catalogue(self.state, lang),
            self._showing_unseen and unseen_cards(self.here, self.sight, lang),
            beside,
        ]
        screen = self.stage.screen(self.scene(lang), self.open, above, below, beside)
        tools = [self._seat_changer(lang), self._coach_button(lang), self._history(lang)]
        aids = press([icon("hint"), Text("Help on the board").say(lang)], "aids", aria_pressed=str(self.aids).lower())
        unseen = press([icon("eye"), TITLE.say(lang)], "unseen", aria_pressed=str(self._showing_unseen).lower())
        menu = [catalogue_button(self.state, self._showing_reference, lang), unseen, aids]
        return screen.adding(tools=tools, menu=menu)._replace(main=self._waking(lang))

    def draw(self, lang: str) -> Screen:
        again = self._offers_new_game and not self.state.is_over
        button = again and press(Text("New game").say(lang), "again", kind="bw-new-game")
        screen = self.screen(lang, heading(lang, self.title, button))
        if self.coach.imagining:
            return screen
        if self.state.is_over and self.state.dealt:
            screen = screen._replace(main=main_button(Text("New game"), lang, "again"))
        if screen.main:
            return screen.adding(menu=press([icon("branch"), Text("What if?").say(lang)], "whatif"))
        return screen.adding(tools=press(labelled("branch", Text("What if?"), lang), "whatif"))

    def picture(self, lang: str) -> str:
        """A saved notebook travels, so its picture shows no hand that was dealt, and at most one typed in."""
        viewer = None if self.state.dealt else self.viewer
        return self.game.picture(Scene.of(self.state, viewer, False, lang=lang, marks=self.marks, arrows=self.arrows))
