"""The "predict" and "choose" steps: answer first, then watch what really happens beside the guess."""

from __future__ import annotations

from htpy import Node

from ....drawing.markup import icon, press, rich, wrap
from ....learn.diagnosis import Diagnosis
from ....learn.guesses import as_guess
from ....learn.taking import Answered, Run
from ....text.language import Text, all_of, sentences
from ...screen import Screen
from ..spots import end_spot, spots, token
from .activity import Activity, verdict


class Guessing(Activity):
    sheets = ("spots",)

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        assert run.step.quiz
        self.quiz, self.form = run.step.quiz, run.step.quiz.form
        #: The cards in each row; or, in one row, the options chosen.
        self.rows = [list(self.form.cards), *([] for _ in self.form.rows[1:])]
        self._held: tuple[int, int] | None = None
        self._answered = False
        self.diagnosis: Diagnosis | None = None

    def on_arrange(self, action: str) -> None:
        verb, *numbers = action.split()
        (row, place), held, self._held = map(int, numbers), self._held, None
        if verb == "lift" or held is None:
            self._held = (row, place) if place < len(self.rows[row]) else None
        else:
            self.rows[row].insert(place, self.rows[held[0]].pop(held[1]))

    def on_option(self, option: str) -> None:
        chosen = self.rows[0]
        if option in chosen:
            chosen.remove(option)
        else:
            chosen.append(option)
        if not self.form.many:
            self.on_check("")

    def on_check(self, _: str) -> None:
        guess = tuple(map(tuple, self.rows))
        self.run.note("guess", guess=[list(map(str, row)) for row in guess])
        self._answered, self.moves = True, self.quiz.moves
        self.show(self.step.start, self.moves)
        if self.quiz.is_right(guess):
            self.run.last = Answered(as_guess(self.quiz, guess), True, self.praise(Text("That is right!")))
            self.succeed()
        else:
            self.diagnosis = self.quiz.diagnose(guess)
            found = self.diagnosis
            said = sentences([Text("Not quite."), found.words])
            self.run.last = Answered(as_guess(self.quiz, guess), False, said, found.rule, found.mistake)
            self.run.slipped(self.diagnosis.mistake or self.diagnosis.rule)

    def feedback(self, lang: str) -> Node:
        if self.diagnosis:
            return verdict(
                "bw-bad",
                None,
                wrap("p", "", wrap("b", "", Text("Not quite.").say(lang)), " ", rich(self.diagnosis.words, lang)),
                lang,
            )
        if self.done:
            return verdict("bw-good", Text("That is right!"), self.after(lang), lang)
        return wrap("p", "bw-goal", icon("goal"), wrap("span", "", rich(self.form.prompt, lang)))

    def buttons(self, lang: str) -> Node:
        if not self.diagnosis:
            return None
        frame = self.stage.frame_of(self.diagnosis.event)
        moment = frame and wrap("button", "bw-button", Text("Show me the moment").say(lang), data_frame=frame)
        again = Text("Try this one again") if self.step.start.rules.inventions else Text("Try one like it")
        return [
            moment or None,
            press(again.say(lang), "similar", self.diagnosis.subject, "bw-primary"),
        ]

    def _arrangement(self, lang: str) -> list[Node]:
        rows: list[Node] = []
        for index, (title, cards) in enumerate(zip(self.form.rows, self.rows, strict=True)):
            tokens = [token(self.game.layout, card, lang) for card in cards]
            if not self._answered:
                held = self._held[1] if self._held and self._held[0] == index else None
                end = end_spot("arrange", index, len(cards), title, self._held is not None, lang)
                tokens = [*spots("arrange", index, tokens, held), end]
            rows += wrap("small", "", title.say(lang)), wrap("div", "bw-spots", tokens)
        return rows

    def _options(self, lang: str) -> Node:
        if self._answered:
            chosen = [self.form.options[option] for option in self.rows[0]]
            return wrap("p", "", (all_of(chosen) if chosen else Text("nothing")).say(lang))
        buttons = [
            press(name.say(lang), "option", option, aria_pressed=self.form.many and str(option in self.rows[0]).lower())
            for option, name in self.form.options.items()
        ]
        return wrap("div", "bw-foot", buttons)

    def _asked(self, lang: str) -> Node:
        """The verdict takes the question's place above the board, so the question moves to the answer."""
        return self._answered and wrap("p", "", self.form.question.say(lang))

    def draw(self, lang: str) -> Screen:
        title = Text("Your answer")
        if self.form.rows and not self._answered:
            title = Text("Answer here: drag these small cards, or click one and then its place.")
        content = self._arrangement(lang) if self.form.rows else self._options(lang)
        asks = not self._answered and bool(self.form.rows or self.form.many)
        check = asks and press(Text("Check my answer").say(lang), "check", kind="bw-primary")
        form = wrap("div", "bw-guess", self._asked(lang), wrap("b", "", title.say(lang)), content, check)
        return self.stage.screen(self.scene(lang, aids=self._answered), True, beside=form)
