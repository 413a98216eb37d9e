"""A question that is up: on a student's device, and on the projector."""

from __future__ import annotations

from functools import cache
from itertools import cycle
from string import ascii_uppercase

from htpy import Node
from markupsafe import Markup

from ....classroom.live.polls import Poll
from ....core.games import game_of
from ....core.teaching import Answer
from ....drawing.markup import icon, press, rich, wrap
from ....learn.diagnosis.quiz import Quiz
from ....learn.taking import Run
from ....text.language import Text, all_of
from ...screen import Screen
from ..learning.activity import Watching, goal, verdict
from ..learning.guessing import Guessing
from ..learning.prose import prose, step_text
from ..panel import heading
from ..spots import token

#: How many different guesses the projector has room for.
MOST_GROUPS = 6


def _spelt_out(quiz: Quiz, guess: Answer, lang: str) -> Node:
    form, sketcher = quiz.form, game_of(quiz.start).sketcher
    if not form.rows:
        chosen = [form.options[option] for option in guess[0]]
        return wrap("b", "", (all_of(chosen) if chosen else Text("nothing")).say(lang))
    rows = [
        wrap("div", "", wrap("small", "", title.say(lang)), [token(sketcher, card, lang) for card in row])
        for title, row in zip(form.rows, guess, strict=True)
        if row
    ]
    return wrap("div", "bw-group-rows", rows)


class Voting(Guessing):
    sheets = (*Guessing.sheets, "lesson")
    sending = Text("Send my answer")

    def __init__(self, poll: Poll, student: int) -> None:
        super().__init__(Run(poll.step))
        self._poll, self._student, self._revealed = poll, student, False
        self._guess: Answer | None = None
        self._catch_up()

    def _catch_up(self) -> bool:
        """A merger can bring a guess even after the reveal."""
        news = self._poll.guesses.get(self._student), self._poll.revealed
        if news == (self._guess, self._revealed):
            return False
        self._guess, self._revealed = news
        if self._guess is not None:
            self.rows, self._answered = [list(row) for row in self._guess], True
        if self._revealed and self._guess is not None:
            super().on_check("")
        elif self._revealed:
            self.moves = self.quiz.moves
            self.show(self.step.start, self.moves)
        return True

    def on_check(self, _: str) -> None:
        self._poll.guess(self._student, tuple(map(tuple, self.rows)))
        self._catch_up()

    def work(self) -> bool:
        self._poll.refresh()
        return self._catch_up()

    def feedback(self, lang: str) -> Node:
        if self._revealed and self._guess is None:
            answer = [Text("The answer is:").say(lang), " ", _spelt_out(self.quiz, self.form.answer, lang)]
            silent = verdict(
                "", Text("You did not answer this one."), [wrap("div", "", answer), self.after(lang)], lang
            )
            return [goal(self.form.question, lang), silent]
        words = Text("Your answer is in. Wait for your teacher to reveal what happens.").say(lang)
        waiting = self._answered and not self._revealed and wrap("p", "bw-coach", icon("tick"), " ", words)
        return [super().feedback(lang), waiting]

    def draw(self, lang: str) -> Screen:
        above = heading(lang, Text("A question for the class"), None), step_text(self.step, lang)
        screen = self.stage.screen(self.scene(lang, aids=self._revealed), True, above)
        return screen.adding(self.feedback(lang))._replace(
            main=not self._answered and not self._revealed and self.way_on(lang)
        )


class Projected(Watching):
    def __init__(self, poll: Poll) -> None:
        super().__init__(Run(poll.step))
        self.poll, self._revealed, self._expected = poll, False, poll.expected()
        #: Whether the guesses are on show. Until then, those who have yet to answer cannot copy them.
        self._showing = False
        #: Each guess that has been on show. Its place gives its letter, which a late answer does not change.
        self._lettered: list[Answer] = []
        self._diagnose = cache(poll.quiz.diagnose)
        self._catch_up()

    def _catch_up(self) -> None:
        if self.poll.revealed and not self._revealed:
            self._revealed = self._showing = True
            self.on_watch("")

    def work(self) -> bool:
        changed = self.poll.refresh()
        before, self._expected = self._expected, self.poll.expected()
        self._catch_up()
        return changed or before != self._expected

    def on_poll_show(self, _: str) -> None:
        self._showing = True

    def on_poll_reveal(self, _: str) -> None:
        self.poll.reveal()
        self._catch_up()

    def on_poll_close(self, _: str) -> None:
        self.poll.close()

    def _mark(self, guess: Answer, lang: str) -> Node:
        if self.poll.quiz.is_right(guess):
            return verdict("bw-good", Text("That is right!"), None, lang)
        diagnosis = self._diagnose(guess)
        words = diagnosis.words
        if diagnosis.mistake:
            words = Text("A mistaken idea: “{belief}”", belief=self.game.teaching.mistakes[diagnosis.mistake].belief)
        return verdict("bw-bad", None, rich(words, lang) or Text("Not quite.").say(lang), lang)

    def _groups(self, lang: str) -> Node:
        groups, quiz, total = self.poll.groups(), self.poll.quiz, len(self.poll.guesses)
        shown, right = dict(groups[:MOST_GROUPS]), quiz.tidy(quiz.form.answer)
        if self._revealed:
            shown[right] = dict(groups).get(right, 0)
        self._lettered += [guess for guess in shown if guess not in self._lettered]
        items = [
            wrap(
                "li",
                "bw-group",
                wrap("b", "bw-letter", letter),
                wrap("b", "bw-votes", str(shown[guess]), style=f"--share:{100 * shown[guess] // max(total, 1)}%"),
                _spelt_out(self.poll.quiz, guess, lang),
                self._revealed and self._mark(guess, lang),
            )
            for guess, letter in zip(self._lettered, cycle(ascii_uppercase))
            if guess in shown
        ]
        rest = total - sum(shown.values())
        others = rest > 0 and wrap("p", "", Text("Other answers: {count}", count=rest).say(lang))
        return [wrap("ol", "", items), others]

    def _tally(self, lang: str) -> Markup:
        answered = Text("Answered: {count} of {total}", count=len(self.poll.guesses), total=self._expected)
        guesses = self._groups(lang) if self._showing else press(Text("Show the guesses").say(lang), "poll_show")
        return wrap("div", "bw-groups", wrap("b", "", answered.say(lang), role="status"), guesses)

    def draw(self, lang: str) -> Screen:
        reveal = press(Text("Reveal").say(lang), "poll_reveal", "", "bw-primary", enabled=not self._revealed)
        close = press(Text("Take it down").say(lang), "poll_close")
        prompt = wrap("p", "", wrap("b", "", rich(self.poll.quiz.form.question, lang)))
        question = wrap("div", "", prose(self.step.text.say(lang)), prompt)
        above = wrap("div", "bw-projected", question, wrap("div", "bw-foot", reveal, close))
        return self.stage.screen(self.scene(lang, aids=self._revealed), True, above, beside=self._tally(lang))
