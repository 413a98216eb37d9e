"""Help with a puzzle's next move: the questions that lead to it, and hints that are made of their answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...core.games import game_of
from ...core.ideas import GuidingQuestion, Pointable, ProvedTurn
from ...core.pointing import Arrow
from ...text.language import Text, Verbatim, sentences
from ..lessons.ideas import idea_of
from .attempt import Attempt
from .retelling import tried

#: How many answers are given away as hints before the move itself is.
_ANSWERS_HINTED = 2


class PointingHint(NamedTuple):
    words: Text
    marks: frozenset[str] = frozenset()
    arrows: tuple[Arrow, ...] = ()


def tempting(attempt: Attempt) -> list[str]:
    """The moves that fail. That which looks best at once is first: by the parts of the goal met, then by the score."""
    challenge, state, left = attempt.challenge, attempt.state, attempt.left
    game, good = game_of(state), challenge.good_moves(state, left)

    def appeal(move: str) -> tuple[bool, int, float]:
        after = state.play(move)
        # Where a turn is many small moves, one that only wastes a move teaches little.
        harms = not (game.out_of_turn and challenge.can_succeed(after, left))
        scores = after.scores().values() if challenge.start.hidden else game.strategy.prospects(after)
        lead = sum(score if seat == challenge.seat else -score for seat, score in zip(after.seats, scores, strict=True))
        return harms, sum(condition.holds(after) for condition in challenge.conditions), lead

    failing = [move for move in challenge.candidates(state) if move not in good and not game.teaching.is_talk(move)]
    return sorted(failing, key=appeal, reverse=True)


def questions_for(attempt: Attempt, idea_id: str | None) -> list[GuidingQuestion]:
    challenge, start, left = attempt.challenge, attempt.state, attempt.left
    game, state, line = game_of(start), start, []
    for move in [attempt.next_move()] if challenge.start.hidden else challenge.line(start, left):
        line.append((move, state.to_move or ""))
        state = state.play(move)

    def survives(moves: Sequence[str]) -> bool:
        state = start
        for move in moves:
            state = state.play(move)
        return challenge.can_succeed(state, left - len(moves))

    solution = ProvedTurn(
        state=start,
        seat=challenge.seat,
        line=line,
        good=challenge.good_moves(start, left),
        tempting=next(iter(tempting(attempt)), None),
        about=tuple(condition.card for condition in challenge.conditions if condition.card),
        hidden=challenge.start.hidden,
        why_not=lambda move: tried(attempt, move)[1],
        survives=survives,
        left=left,
    )
    idea, usual = idea_of(game, idea_id), game.teaching.guidance
    return list((idea and idea.questions(solution)) or (usual(solution) if usual else ()))


def hints_at(attempt: Attempt, idea_id: str | None) -> list[PointingHint]:
    """The answers to the first questions, or else why the most tempting move fails; and then the move."""
    hints = []
    for question in questions_for(attempt, idea_id)[:_ANSWERS_HINTED]:
        mark = question.key or next(mark for mark, pick in question.picks.items() if pick.right)
        hints.append(PointingHint(question.picks[mark].reply, frozenset([mark]), question.arrows))
    if not hints and (failing := tempting(attempt)):
        state = attempt.state
        name = game_of(state).move_name(failing[0], seen=True, view=state.view(attempt.challenge.seat))
        hints.append(PointingHint(sentences([Text("Why not “{move}”?", move=name), tried(attempt, failing[0])[1]])))
    return [*hints, the_move(attempt)]


def the_move(attempt: Attempt) -> PointingHint:
    state, move = attempt.state, attempt.next_move()
    game = game_of(state)
    # A card with a choice needs a sentence, which says what is chosen.
    if not game.out_of_turn and " " in str(move):
        words = game.teaching.what_to_play(state, move)
    else:
        words = Text("Try: {move}", move=game.move_name(move, seen=True, view=state.view(attempt.challenge.seat)))
    first = state.explain(move).events[0]
    cards = first.targets if first.actor in (None, *state.seats) else (first.actor or "",)
    return PointingHint(words, frozenset(map(str, cards)))


class Guide:
    """One learner's way through the questions about one move."""

    def __init__(self, questions: Sequence[GuidingQuestion]) -> None:
        self._waiting = list(questions)
        #: What was pressed last, and what has been pressed in vain for this question.
        self.last: Pointable | None = None
        self.wrong: set[str] = set()
        #: The last right answer, which stays drawn on the board.
        self.shown = PointingHint(Verbatim(""))

    @property
    def question(self) -> GuidingQuestion | None:
        return self._waiting[0] if self._waiting else None

    def answer(self, mark: str) -> None:
        question = self._waiting[0]
        self.last = pick = question.picks[mark]
        if pick.right:
            self._waiting[:1], self.wrong = pick.then, set()
            self.shown = PointingHint(pick.reply, frozenset([mark]), question.arrows)
        else:
            self.wrong.add(mark)
