"""The "your move" step, which is also all there is to a puzzle."""

from __future__ import annotations

from htpy import Node

from ....core.events import Event
from ....drawing.markup import icon, labelled, press, rich, wrap
from ....learn.puzzles.attempt import Attempt
from ....learn.taking import Answered, Run
from ....text.errors import IllegalMove
from ....text.language import Plural, Text, sentences
from ...screen import Screen
from ..drafting import Drafting
from .activity import BoardActivity, goal, verdict


class Moving(BoardActivity, Drafting):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        assert run.step.challenge
        self.attempt = Attempt(run.step.challenge)
        self.hints: list[Text] = []
        self._has_replies = run.step.challenge.has_replies()

    @property
    def viewer(self) -> str:
        return self.attempt.challenge.seat

    def on_play(self, move: str) -> None:
        attempt, before = self.attempt, self.attempt.state
        if attempt.status == "solved":
            raise IllegalMove(Text("This is solved already."))
        earlier = [str(made) for made, seat in attempt.moves if seat == self.viewer]
        line = attempt.play(move)
        self.run.note("moves", moves=[*earlier, str(line[0][0])])
        self.show(before, line)
        self.draft, self.moves = (), attempt.moves
        said = self.praise(Text("Well done!")) if attempt.status == "solved" else self._task()
        said = sentences([Text("Not quite."), attempt.refutation]) if attempt.refutation else said
        self.run.last = Answered(str(line[0][0]), attempt.status != "failed", said, attempt.rule)
        self.run.failing = False
        if attempt.status == "failed":
            phase = self.game.phase(before) or ""
            self.stage.tell([Event(phase, "take-back", None, Text("That is taken back. Try again!"), before)], None)
            self._state = before
            self.run.slipped(attempt.cause)
        elif attempt.status == "solved":
            self.succeed()

    def on_hint(self, _: str = "") -> None:
        """The step's own hints in turn. Once those are spent or left behind, the move itself."""
        written = self.step.hints
        if self.attempt.status == "solved":
            return
        self.run.hinted()
        if len(self.hints) < len(written) and not self.attempt.moves:
            self.hints.append(written[len(self.hints)])
        else:
            state, move = self.attempt.state, self.attempt.next_move()
            name = self.game.move_name(move, seen=True, view=state.view(self.attempt.challenge.seat))
            # A card with a choice needs a sentence, which says what is chosen.
            chooses = not self.game.out_of_turn and " " in str(move)
            hint = self.game.teaching.what_to_play(state, move) if chooses else Text("Try: {move}", move=name)
            del self.hints[len(written) :]
            if not self.hints or str(self.hints[-1]) != str(hint):
                self.hints.append(hint)

    def feedback(self, lang: str) -> Node:
        attempt = self.attempt
        if attempt.status == "solved":
            return verdict("bw-good", Text("Well done!"), self.after(lang), lang)
        why = attempt.refutation
        hints = [wrap("span", "", hint.say(lang), " ") for hint in self.hints[-1 if why else 0 :]]
        return [
            goal(self._task(), lang),
            why is not None
            and verdict(
                "bw-bad", Text("Not quite."), [rich(why, lang), " ", wrap("b", "", Text("Try again!").say(lang))], lang
            ),
            bool(hints) and wrap("p", "bw-coach bw-hints", icon("hint"), hints, role="status"),
        ]

    def _task(self) -> Text:
        challenge, left = self.attempt.challenge, self.attempt.left
        if challenge.moves == 1:
            return challenge.wanted
        count = Plural("You have {n} move left.", "You have {n} moves left.", left)
        if self._has_replies:
            count = Plural("{n} move is left.", "{n} moves are left, counting everyone's.", left)
        return sentences([challenge.wanted, count])

    def buttons(self, lang: str) -> Node:
        return not self.done and press(labelled("hint", Text("Hint"), lang), "hint")

    def draw(self, lang: str) -> Screen:
        return self.stage.screen(self.scene(lang, live=not self.done, aids=self.done, draft=self.draft), True)
