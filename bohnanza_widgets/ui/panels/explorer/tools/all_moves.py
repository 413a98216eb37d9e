"""Every move from a position, as a list of outcomes. The one that is pointed at shows on the board."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from itertools import takewhile

from htpy import Node, img

from .....analysis.knowledge import Knowledge, is_guessed, knowledge_of
from .....analysis.reasons import Reason, Reasoner
from .....analysis.search import Thinking
from .....analysis.values import Value, appraise, part
from .....core.events import Event
from .....core.scene import Scene
from .....core.trees.entering import is_deck
from .....core.unknown import follow, mask
from .....drawing.markup import icon, press, wrap
from .....text.language import Text, sentences
from ....forethought import Thought
from ...coach import worth
from .tool import Tool


def _leaves_the_deck_alone(event: Event) -> bool:
    return not any(is_deck(transfer.source) or is_deck(transfer.target) for transfer in event.transfers)


class AllMovesTool(Tool):
    tab, title, styles = "moves", Text("Try"), ("tools", "spots", "trying")
    _about: object = None

    def _keep_up(self) -> None:
        """What was weighed or pointed at holds for one screen of one seat."""
        if self._about != (about := (self.explorer.epoch, self.here, self.explorer.viewer)):
            self._about, self._pointed = about, ""
            self._weighing: Thought | None = None
            self._values: list[Value] = []
            self._reasons: dict[str | None, Reason] = {}

    def interrupt(self) -> None:
        self._pointed = ""

    # The coach's part. It is drawn only once it has been asked for, here or with a hint.

    def on_weigh(self) -> None:
        node = self.here
        known = knowledge_of(node.state, self.explorer.viewer or "", self.explorer.open, node.unknown)
        self._weighing = Thought(self._weigh(known))

    def _weigh(self, known: Knowledge) -> Thinking[None]:
        values = self._values = self.explorer.coach.values or (yield from part(appraise(known), 0.0, 0.7))
        reasoner = Reasoner(known)
        for place, value in enumerate(values):
            start, step = 0.7 + 0.3 * place / len(values), 0.3 / len(values)
            self._reasons[value.move] = yield from part(reasoner.reason(value, values), start, start + step)

    def thinking(self) -> bool:
        self._keep_up()
        return self.is_open and (self._weighing.under_way if self._weighing else bool(self.explorer.coach.values))

    def think(self) -> bool:
        if not self._weighing:
            self.on_weigh()
        assert self._weighing
        return self._weighing.go_on()

    # Pointing

    def on_peek(self, move: str) -> None:
        self._pointed = move

    def board(self, scene: Scene) -> Scene:
        """The table after the move that is pointed at, short of any card that it would draw or turn up."""
        self._keep_up()
        if not (self.is_open and self._pointed and scene.live):
            return scene
        node, seat = self.here, scene.view.seat
        # On the real cards, an offer that lapsed would tell what its maker has left.
        state = node.state if self.explorer.open else scene.view.sample(0)
        move = state.read_move(self._pointed, seat)
        events = list(takewhile(_leaves_the_deck_alone, state.explain(move, seat).events))
        after, unknown = events[-1].after if events else state, reduce(follow, events, node.unknown)
        shown = Scene.of(after, seat, self.explorer.open, unknown)
        said = [Text("This is the table after “{move}”.", move=self.game.move_name(move, True, view=scene.view))]
        if reason := self._reasons.get(move):
            said += [reason.why if move == self._values[0].move else reason.words]
        caption = sentences(said).say(scene.lang)
        cleared = replace(scene, live=False, ending=False, draft=(), marks=frozenset(), arrows=())
        return replace(cleared, view=shown.view, hands=shown.hands, caption=caption)

    # The list

    def _moves(self, seat: str, doubted: tuple[bool, ...]) -> list[str]:
        """Of a hand with `doubted` cards, only the moves that play one of the others."""
        state = self.here.state
        view = state.view(seat)
        if not any(doubted):
            valued = [value.move for value in self._values or self.explorer.coach.values if value.move]
            moves = [*valued, *view.legal_moves(), *self.game.strategy.offers(view)]
            return [state.read_move(move, seat) for move in dict.fromkeys(moves)]
        known = () if self.game.out_of_turn else mask(state.hand(seat), doubted)
        return [
            move
            for move in view.legal_moves()
            if any(one.card in known for event in state.explain(move, seat).events for one in event.transfers)
        ]

    def _choice(self, move: str, values: list[Value], lang: str) -> Node:
        name = self.game.move_name(move, seen=True, view=self.here.state.view(self.explorer.viewer))
        value = next((value for value in values if value.move == move), None)
        reason, best = self._reasons.get(move), value is not None and value is values[0]
        idea = (
            reason is not None
            and reason.idea is not None
            and (
                wrap(
                    "small", "bw-its-idea", img(src=reason.idea.picture.address, alt=""), self._idea(reason, best, lang)
                )
            )
        )
        button = press(name.say(lang), "play", move, data_peek=f"peek|{move}")
        return wrap("div", "bw-way", button, value is not None and wrap("small", "", worth(value).say(lang)), idea)

    def _idea(self, reason: Reason, best: bool, lang: str) -> str:
        assert reason.idea
        return (reason.idea.name if best else Text("Misses: {idea}", idea=reason.idea.name)).say(lang)

    def _coach_control(self, lang: str) -> Node:
        if self._weighing and self._weighing.under_way:
            label = Text("The coach is thinking…").say(lang)
            return wrap("progress", "", max=100, value=round(self._weighing.progress * 100), aria_label=label)
        return not self._values and press([icon("hint"), Text("Best first").say(lang)], "weigh")

    def sheet(self, lang: str) -> Node:
        self._keep_up()
        node, state, game = self.here, self.here.state, self.game
        seat = self.explorer.viewer if self.explorer.plain_scene(lang).live else None
        doubted = node.unknown.get(f"hand:{seat}", ())
        moves = self._moves(seat, doubted) if seat else []
        notice = any(doubted) and Text("This hand has unknown cards. Press a ? to say which card it is.")
        if not (seat and moves):
            if not notice and state.to_move not in (None, seat):
                notice = self.waiting_for(state.to_move or "")
            return wrap("p", "", (notice or Text("There is no move to make here.")).say(lang))
        view, values = state.view(seat), self._values or self.explorer.coach.values
        groups: dict[str, list[str]] = {}
        for move in moves:
            outcome = game.sketcher.miniature(view, move, state.play(move, seat).view(seat), lang)
            drawn = wrap("div", "bw-mini", outcome, data_id=game.is_offer(move) and str(move))
            groups.setdefault(drawn, []).append(move)
        rows = [
            wrap(
                "li",
                "bw-option" + " bw-best" * bool(values and values[0].move in group),
                [self._choice(move, values, lang) for move in group],
                outcome,
                data_peek=f"peek|{group[0]}",
            )
            for outcome, group in groups.items()
        ]
        weighable = not (notice or is_guessed(state, seat))
        return [
            wrap(
                "div", "bw-trying", wrap("h4", "", Text("All moves").say(lang)), weighable and self._coach_control(lang)
            ),
            wrap("ol", "bw-fan", rows, data_peek="peek|"),
            wrap("small", "", notice.say(lang)) if notice else None,
        ]
