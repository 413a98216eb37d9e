"""What a learner does on one step."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from htpy import Node

from ....core.events import Event, Kind
from ....core.games import game_of
from ....core.scene import Scene
from ....core.state import State
from ....drawing.markup import icon, rich, wrap
from ....learn.diagnosis.quiz import Moves, moves_in_words
from ....learn.taking import Run
from ....text.language import Text, sentences
from ...screen import Screen
from ..panel import BoardPanel, Detour, Panel, Seats, main_button
from ..stage import Stage
from .prose import paragraphs, prose


def verdict(look: str, title: Text | None, words: Node, lang: str) -> Node:
    """Feedback, which stays out of sight until the move has played out."""
    heading = title is not None and wrap(
        "b", "bw-verdict-title", icon("tick") if look == "bw-good" else None, title.say(lang)
    )
    return wrap("div", f"bw-after {look}", heading, " ", words)


def goal(words: Text, lang: str) -> Node:
    return wrap("p", "bw-goal", icon("goal"), wrap("span", "", rich(words, lang)))


class Activity(Panel):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run, self.step = run, run.step
        self.game = game_of(run.step.start)
        #: Whether the learner can go on with a clear conscience.
        self.done = run.step.done_when_seen

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    def at_stake(self) -> bool:
        """Whether leaving the step would throw away more than a moment's work."""
        return False

    def give_up(self) -> None:
        """The learner has agreed to lose what is at stake."""

    def succeed(self) -> None:
        self.done = True
        self.run.succeeded()

    def praise(self, words: Text) -> Text:
        return sentences([words, *filter(None, [self.step.after])])

    def after(self, lang: str) -> Node:
        return prose(self.step.after.say(lang)) if self.step.after else None

    def feedback(self, lang: str) -> Node:
        return verdict("", None, self.after(lang), lang) if self.done and self.step.after else None

    def on_paper(self, lang: str) -> list[str]:
        """The paragraphs under a still picture: what is asked, and the learner's answer or room for one."""
        return []

    def buttons(self, lang: str) -> Node:
        return None

    def way_on(self, lang: str) -> Node:
        """The main button, where the step has one of its own."""
        return None


class BoardActivity(Activity, BoardPanel):
    """One that draws its own board. As it stands, it is only read."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._state, self.stage = run.step.start, Stage(run.step.start)
        self.moves: Moves = ()

    @property
    def state(self) -> State:
        return self._state

    def show(self, start: State, moves: Moves) -> None:
        """Play moves out on the stage."""
        self.stage.clear(start)
        self._state = start
        for move, seat in moves:
            explanation = self._state.explain(move, seat)
            self.stage.tell(filter(self._worth_telling, explanation.events), seat)
            self._state = explanation.state
        self.move_on()

    def _worth_telling(self, event: Event) -> bool:
        return self.step.ending or (event.rule != "game-ends" and event.kind is not Kind.IDLE)

    def detour(self, argument: str) -> Detour:
        return Detour(self.step.start, self.moves, Seats(), Text("Back to the lesson"))

    @property
    def viewer(self) -> str | None:
        start = self.step.start
        return start.seats[0] if self.game.out_of_turn else start.to_move

    def scene(self, lang: str, **details: Any) -> Scene:
        pointed = {*self._pointers.get("marks", ()), *(mark for mark, _, _ in details.get("picks", ()))}
        details |= {"zones": self._zones(*pointed), **self._pointers}
        return Scene.of(self._state, self.viewer, True, lang=lang, ending=self.step.ending, **details)

    def _zones(self, *marks: str) -> frozenset[str]:
        step = self.step
        pointed = {*marks, *step.highlight, *(end for arrow in step.arrows for end in arrow)}
        return self.game.staging.zones(step.start, pointed, step.ending) | pointed

    @property
    def _pointers(self) -> dict[str, Any]:
        return {} if self.moves else {"marks": self.step.highlight, "arrows": self.step.arrows}

    def draw(self, lang: str) -> Screen:
        return self.stage.screen(self.scene(lang), True)

    def picture(self, lang: str) -> str:
        """The step as it begins, with the hands that its screen shows. So an answered one can be done again."""
        step = self.step
        tells = not (step.quiz or step.challenge)
        details: dict[str, Any] = {"marks": step.highlight, "arrows": step.arrows, "zones": self._zones()}
        details |= {"aids": tells, "ending": step.ending and tells, "detailed": True}
        return self.game.picture(Scene.of(step.start, self.viewer, True, lang=lang, **details))


class Watching(BoardActivity):
    def on_watch(self, _: str) -> None:
        self.moves = self.step.play
        self.show(self.step.start, self.moves)
        self.succeed()

    def way_on(self, lang: str) -> Node:
        return not self.done and main_button(Text("Watch"), lang, "watch")

    def on_paper(self, lang: str) -> list[str]:
        after = paragraphs(self.step.after.say(lang)) if self.done and self.step.after else []
        return [moves_in_words(self.step.start, self.step.play).say(lang), *after]
