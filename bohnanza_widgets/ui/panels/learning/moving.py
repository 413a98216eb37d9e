"""The "your move" step, which is also all there is to a puzzle."""

from __future__ import annotations

from typing import Any

from htpy import Node

from ....core.events import Event
from ....drawing.markup import icon, labelled, press, rich, wrap
from ....drawing.still import BLANK
from ....learn.diagnosis.quiz import moves_in_words
from ....learn.puzzles.attempt import Attempt
from ....learn.puzzles.guide import Guide, PointingHint, hints_at, questions_for, the_move
from ....learn.puzzles.point import Point, point_of
from ....learn.taking import Answered, Run
from ....text.errors import IllegalMove
from ....text.language import Plural, Text, sentences
from ...screen import Screen
from ..drafting import Drafting
from ..panel import Detour
from .activity import BoardActivity, goal, verdict


class Moving(BoardActivity, Drafting):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        assert run.step.challenge
        self.attempt = Attempt(run.step.challenge)
        self._has_replies = run.step.challenge.has_replies()
        #: The hints that have been given for this move.
        self.hints: list[PointingHint] = []
        self.guide: Guide | None = None
        #: Set once a puzzle is solved.
        self.point: Point | None = None
        #: Whether the last thing that the learner did was a move that failed.
        self._refuted = False
        if run.opens_guided:
            self.on_guide()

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
        self._refuted = attempt.status == "failed"
        if not self._refuted:
            self.hints = []
        if attempt.status == "solved":
            self.guide, self.point = None, point_of(self.step, attempt.moves) if self.run.is_puzzle else None
        elif self.guide and not self._refuted:
            self.on_guide()
        elif self.guide:
            self.guide = Guide(())
        said = self._ending() if attempt.status == "solved" else self._task(attempt.left)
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

    def on_guide(self, _: str = "") -> None:
        self.guide, self.draft, self._refuted = Guide(questions_for(self.attempt, self.step.idea)), (), False

    def on_unguide(self, _: str) -> None:
        self.guide = None

    def on_point(self, mark: str) -> None:
        assert self.guide
        self.guide.answer(mark)
        self._refuted = False
        self.run.guided()

    def on_replay(self, _: str) -> None:
        self.show(self.step.start, self.moves)

    def on_hint(self, _: str = "") -> None:
        """The step's own hints, or else those that the engine works out. The last is the move itself."""
        if self.done:
            return
        self.run.hinted()
        self.guide, self._refuted = None, False
        if self.step.hints and not self.attempt.moves:
            hints = [*map(PointingHint, self.step.hints), the_move(self.attempt)]
        else:
            hints = hints_at(self.attempt, self.step.idea)
        self.hints = hints[: len(self.hints) + 1]

    def detour(self, argument: str) -> Detour:
        return super().detour(argument)._replace(other_line=self.point.other_line if self.point else ())

    def _ending(self) -> Text:
        if self.point is None:
            return self.praise(Text("Well done!"))
        return sentences([self.praise(sentences([self._title(), self.point.words])), *self.point.why_not])

    def _title(self) -> Text:
        idea = self.point and self.point.idea
        return Text("{idea}!", idea=idea.name) if idea else Text("Well done!")

    def _solved(self, lang: str) -> Node:
        if (point := self.point) is None:
            return verdict("bw-good", self._title(), self.after(lang), lang)
        words = [rich(point.words, lang), " ", self.after(lang)]
        if point.why_not:
            ask, why = point.why_not
            words.append(wrap("div", "bw-why-not", wrap("b", "", ask.say(lang)), " ", why.say(lang)))
        return verdict("bw-good bw-point", self._title(), words, lang)

    def _guidance(self, guide: Guide, lang: str) -> Node:
        """The reply to the last press, and under it what is asked now."""
        reply = None
        if pick := guide.last:
            word = Text("Yes!") if pick.right else Text("Not that one.")
            reply = wrap(
                "div", "bw-yes" if pick.right else "bw-no", wrap("b", "", word.say(lang)), " ", pick.reply.say(lang)
            )
        ask = guide.question.ask if guide.question else Text("Now make your move.")
        return wrap("div", "bw-after bw-guide", reply, wrap("b", "", ask.say(lang)))

    def feedback(self, lang: str) -> Node:
        if self.done:
            return self._solved(lang)
        task, why = goal(self._task(self.attempt.left), lang), self._refuted and self.attempt.refutation
        hints = [wrap("span", "", hint.words.say(lang), " ") for hint in self.hints[-1 if why else 0 :]]
        if self.guide and not why:
            return [task, self._guidance(self.guide, lang)]
        again = wrap("b", "", Text("Try again!").say(lang))
        return [
            task,
            verdict("bw-bad", Text("Not quite."), [rich(why, lang), " ", again], lang) if why else None,
            bool(hints) and wrap("p", "bw-coach bw-hints", icon("hint"), hints, role="status"),
        ]

    def on_paper(self, lang: str) -> list[str]:
        attempt, last = self.attempt, self.run.last
        task, failed = self._task(attempt.challenge.moves).say(lang), attempt.status == "failed"
        moves = (
            (*attempt.moves, (attempt.state.read_move(last.guess, self.viewer), self.viewer))
            if failed and last
            else attempt.moves
        )
        if not moves:
            return [task, Text("Your answer: {answer}", answer=BLANK).say(lang)]
        said = [Text("Your answer: {answer}", answer=moves_in_words(self.step.start, moves))]
        said += [Text("Not quite.")] * failed + [Text("Well done!")] * self.done
        return [task, *(words.say(lang) for words in said)]

    def _task(self, left: int) -> Text:
        challenge = self.attempt.challenge
        if challenge.moves == 1:
            return challenge.wanted
        count = Plural("You have {n} move left.", "You have {n} moves left.", left)
        if self._has_replies:
            count = Plural("{n} move is left.", "{n} moves are left, counting everyone's.", left)
        return sentences([challenge.wanted, count])

    def buttons(self, lang: str) -> Node:
        if self.done:
            return self.point and [
                len(self.moves) > 1 and press(labelled("undo", Text("Watch again"), lang), "replay"),
                press(labelled("branch", Text("What if?"), lang), "whatif"),
            ]
        if self.guide and self.guide.question:
            return press(Text("Let me try").say(lang), "unguide")
        can_guide = self.run.is_puzzle and self.game.teaching.guidance is not None
        return [
            can_guide and (self._refuted or not self.guide) and press(Text("Guide me").say(lang), "guide"),
            press(labelled("hint", Text("Hint"), lang), "hint"),
        ]

    @property
    def _pointers(self) -> dict[str, Any]:
        shown = self.guide.shown if self.guide else next(reversed(self.hints), None)
        return {"marks": shown.marks, "arrows": shown.arrows} if shown and shown.marks else super()._pointers

    def draw(self, lang: str) -> Screen:
        guide, picks = self.guide, []
        if guide and guide.question:
            picks = [(mark, pick.name, mark in guide.wrong) for mark, pick in guide.question.picks.items()]
        live = not (self.done or picks)
        return self.stage.screen(
            self.scene(lang, live=live, aids=self.done, draft=self.draft, picks=tuple(picks)), True
        )
