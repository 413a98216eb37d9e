"""The "predict" and "choose" steps: answer first, then watch what really happens beside the guess."""

from __future__ import annotations

from htpy import Node

from ....drawing.markup import press, rich, wrap
from ....drawing.still import BLANK, tick_boxes
from ....learn.diagnosis.feedback import Diagnosis
from ....learn.lessons.guesses import as_guess
from ....learn.taking import Answered, Run
from ....text.language import Text, all_of, sentences
from ...screen import Screen
from ..panel import main_button
from ..spots import end_spot, spots, token
from .activity import BoardActivity, goal, verdict


class Guessing(BoardActivity):
    sheets: tuple[str, ...] = ("spots",)
    sending = Text("Check my answer")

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

    def _verdict(self, lang: str) -> Node:
        if not self.diagnosis:
            return self.done and verdict("bw-good", Text("That is right!"), self.after(lang), lang)
        frame = self.stage.frame_of(self.diagnosis.event)
        moment = bool(frame) and wrap(
            "button", "bw-link-button", Text("Show me the moment").say(lang), data_frame=frame
        )
        return verdict("bw-bad", Text("Not quite."), [rich(self.diagnosis.words, lang), " ", moment], lang)

    def feedback(self, lang: str) -> Node:
        content = self._arrangement(lang) if self.form.rows else self._options(lang)
        question = goal(self.form.question if self._answered else self.form.prompt, lang)
        return [wrap("div", "bw-guess" + " bw-given" * self._answered, question, content), self._verdict(lang)]

    def on_paper(self, lang: str) -> list[str]:
        form, name = self.form, self.game.sketcher.name
        lines = [form.printed_prompt.say(lang)]
        if form.options:
            ticked = self.rows[0] if self._answered else []
            lines.append(tick_boxes((words.say(lang), option in ticked) for option, words in form.options.items()))
        else:
            lines.append(Text("The cards: {cards}.", cards=all_of(map(name, form.cards))).say(lang))
        if not self._answered:
            return lines + [Text("{row}: {cards}", row=row, cards=BLANK).say(lang) for row in form.printed_rows]
        lines.append(f"{Text('You said:').say(lang)} {self._chosen(lang) if form.options else ''}".strip())
        for title, cards in zip(form.rows, self.rows, strict=False):
            lines.append(Text("{row}: {cards}", row=title, cards=all_of(map(name, cards)) if cards else "—").say(lang))
        return [*lines, (Text("Not quite.") if self.diagnosis else Text("That is right!")).say(lang)]

    def way_on(self, lang: str) -> Node:
        if self.diagnosis:
            again = Text("Try one like it") if self.run.has_others_like_it else Text("Try this one again")
            return main_button(again, lang, "similar", self.diagnosis.subject)
        asks = not self._answered and bool(self.form.rows or self.form.many)
        return asks and main_button(self.sending, lang, "check", data_focus=False)

    def _arrangement(self, lang: str) -> Node:
        rows: list[Node] = []
        for index, (title, cards) in enumerate(zip(self.form.rows, self.rows, strict=True)):
            tokens = [token(self.game.sketcher, card, lang) for card in cards]
            if not self._answered:
                held = self._held[1] if self._held and self._held[0] == index else None
                end = end_spot("arrange", index, len(cards), title, self._held is not None, lang)
                tokens = [*spots("arrange", index, tokens, held), end]
            if tokens:
                rows.append(wrap("div", "", wrap("small", "", title.say(lang)), wrap("div", "bw-spots", tokens)))
        return wrap("div", "bw-rows", self._answered and wrap("small", "", Text("You said:").say(lang)), rows)

    def _chosen(self, lang: str) -> str:
        chosen = [self.form.options[option] for option in self.rows[0]]
        return (all_of(chosen) if chosen else Text("nothing")).say(lang)

    def _options(self, lang: str) -> Node:
        if self._answered:
            return wrap("p", "", wrap("small", "", Text("You said:").say(lang)), " ", self._chosen(lang))
        buttons = [
            press(name.say(lang), "option", option, aria_pressed=self.form.many and str(option in self.rows[0]).lower())
            for option, name in self.form.options.items()
        ]
        return wrap("div", "bw-foot bw-options", buttons)

    def draw(self, lang: str) -> Screen:
        return self.stage.screen(self.scene(lang, aids=self._answered), True)
