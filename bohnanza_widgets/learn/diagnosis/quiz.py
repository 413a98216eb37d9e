"""A question about a position, with its answer: the real one, and those of learners who get the rules wrong."""

from __future__ import annotations

from collections.abc import Sequence, Set
from contextlib import suppress
from functools import cached_property, reduce

from ...core.events import Event
from ...core.games import game_of, teaching_of
from ...core.rules import Misreading, counterpart
from ...core.state import State
from ...core.teaching import Answer
from ...text.errors import GameError, InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import pick
from .causes import Causes, Lapse
from .feedback import Diagnosis, diagnose

#: Each with its seat.
Moves = tuple[tuple[str, str | None], ...]


def seat_and_move(spelling: str) -> tuple[str, str]:
    """The seat is empty if none is named."""
    seat, _, move = spelling.replace("：", ":").rpartition(":")
    return seat, move


def read_moves(state: State, spellings: Sequence[str]) -> tuple[Moves, State]:
    """Each is a move, or a seat, a colon and a move."""
    moves = []
    for spelling in spellings:
        seat, move = seat_and_move(spelling)
        mover = state.seat_named(seat) if seat else state.to_move
        moves.append((state.read_move(move, mover), mover))
        state = state.play(*moves[-1])
    return tuple(moves), state


def played_out(state: State, moves: Moves) -> tuple[State, list[Event]]:
    events: list[Event] = []
    for move, seat in moves:
        explanation = state.explain(move, seat)
        state, events = explanation.state, [*events, *explanation.events]
    return state, events


def moves_in_words(state: State, moves: Moves, ask: str = "") -> Text:
    """Who plays what. The usual name of a harvest says what it pays, which would answer a question on coins."""
    game, said = game_of(state), []
    for move, seat in moves:
        name = game.move_name(move, seen=True, view=state.view(seat))
        if ask == "coins" and (field := move.removeprefix("harvest ")).isdecimal():
            name = Text("Harvest field {number}", number=int(field))
        said.append(Text("{seat} plays: {move}.", seat=game.seat_name(seat or ""), move=name))
        state = state.play(move, seat)
    return sentences(said)


def surviving(state: State, move: str, seat: str | None) -> str:
    """What is left of a move where a rule is switched off, which may have taken its choices away."""
    legal = state.legal_moves(seat)
    return move if move in legal else counterpart(move, legal) or move


def as_believed(state: State, causes: Sequence[Lapse]) -> State:
    """The position under the rules that someone plays by who goes wrong in these ways."""
    teaching = teaching_of(state)
    for rule in filter(None, (cause.off for cause in causes)):
        state = teaching.without(state, rule)
    for name in filter(None, (cause.mistake for cause in causes)):
        state = state.with_rules(state.rules.replace(mistake=Misreading(name, teaching.mistakes[name].changes)))
    return state


class Quiz:
    """The answer comes from the engine: `ask` names one of the game's questions, put after `moves` are played."""

    def __init__(self, start: State, moves: Moves, ask: str, about: str = "", teaches: str | None = None) -> None:
        """`teaches` is the rule or the mistake that the question was made to test."""
        self._teaching = teaching_of(start)
        self.start, self.moves, self.about, self.teaches = start, moves, about, teaches
        self.ask = pick(Text("a question in this game"), ask, self._teaching.questions)
        self._question = self._teaching.questions[self.ask]
        self.end = reduce(lambda state, made: state.play(*made), moves, start)
        self.form = self._question(start, self.end, about)
        if not (self.form.cards or (self.form.options and (self.form.many or all(self.form.answer)))):
            raise InvalidInput(Text("This question has no answer in this position."))
        self._answer = self.tidy(self.form.answer)

    @cached_property
    def events(self) -> list[Event]:
        return played_out(self.start, self.moves)[1]

    def tidy(self, guess: Answer) -> Answer:
        """Only the first row of cards has an order."""
        return tuple(row if self.form.rows and not index else tuple(sorted(row)) for index, row in enumerate(guess))

    def is_right(self, guess: Answer) -> bool:
        return self.tidy(guess) == self._answer

    @cached_property
    def mistakes(self) -> list[str]:
        """Those that are mistakes here. What the catalogue says need not be true where some rules are switched off."""
        catalogue = {} if self.start.rules.off else self._teaching.mistakes
        return [name for name, mistake in catalogue.items() if mistake.applies(self.start)]

    def events_by(self, cause: Lapse) -> list[Event]:
        """What someone expects to happen who makes this mistake, or forgets this rule."""
        events: list[Event] = []
        with suppress(GameError):
            state = as_believed(self.start, [cause])
            for move, seat in self.moves:
                explanation = state.explain(surviving(state, move, seat) if cause.off else move, seat)
                state, events = explanation.state, [*events, *explanation.events]
            return events
        return []

    def answer_by(self, mistake: str) -> Answer | None:
        return self.imagine([Lapse(mistake=mistake)])

    def imagine(self, causes: Sequence[Lapse]) -> Answer | None:
        """What someone would say who goes wrong in these ways. `None` if they would not allow the moves."""
        mistake = next((cause.mistake for cause in causes if cause.mistake), None)
        if mistake and (judge := self._teaching.mistakes[mistake].judge):
            answer = self._teaching.winner_answer(judge(self.end, self.events))
            return answer if self.ask == "winner" and len(causes) == 1 else None
        if all(map(self.is_out_of_play, causes)):
            return self._answer
        with suppress(GameError):
            start = as_believed(self.start, causes)
            end = self._end(start, [cause.left_out for cause in causes if cause.left_out])
            return self.tidy(self._question(start, end, self.about).answer) if end else None
        return None

    @cached_property
    def _out_of_play(self) -> Set[str]:
        return self._teaching.out_of_play(self.start, self.end)

    def is_out_of_play(self, cause: Lapse) -> bool:
        """Whether it is known to change nothing, without playing it out."""
        changes = self._teaching.mistakes[cause.mistake].changes if cause.mistake else None
        return changes.keys() <= self._out_of_play if changes else cause.off in self._out_of_play

    def is_changed_by(self, cause: Lapse) -> bool:
        """Whether someone who goes wrong in this way gives another answer."""
        answer = self.imagine([cause])
        return answer is not None and not self.is_right(answer)

    def needs(self, rule: str) -> bool:
        """Whether, with `rule` switched off, the answer is another one or the moves are refused."""
        answer = self.imagine([Lapse(off=rule)])
        return answer is None or not self.is_right(answer)

    def _end(self, state: State, left_out: list[Event]) -> State | None:
        for move, seat in self.moves:
            if state.rules.off != self.start.rules.off:
                move = surviving(state, move, seat)
            if not left_out:
                state = state.play(move, seat)
            elif self._teaching.play_without:
                state = self._teaching.play_without(state, move, left_out)
            else:
                return None
        return state

    @cached_property
    def causes(self) -> Causes:
        return Causes(self)

    def diagnose(self, guess: Answer, teaches: str | None = None) -> Diagnosis:
        """For a wrong guess."""
        return diagnose(self, self.tidy(guess), self.teaches or teaches)
