"""A learner's go at a challenge: a good move gets the best reply, and a wrong one is refuted and taken back."""

from __future__ import annotations

from ...core.games import game_of, teaching_of
from ...core.state import State
from ...text.errors import IllegalMove
from ...text.language import Text, in_turn, sentences
from ..diagnosis.quiz import Moves
from ..lessons.challenge import Challenge
from ..progress.grasp import topic_of
from .refutation import why_not, why_worse

#: A longer line is played out on the board, and not listed too.
_MOST_TOLD = 3


def reply(state: State, rival: str, move: Text) -> Text:
    seat = game_of(state).seat_name(rival)
    if rival in state.hidden:
        return Text("{seat} could hold this card, and play it: {move}.", seat=seat, move=move)
    return Text("{seat}'s best move is then: {move}.", seat=seat, move=move)


class Attempt:
    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.state, self.left = challenge, challenge.start, challenge.moves
        #: The moves that stand, replies included.
        self.moves: Moves = ()
        self.status = "open"
        #: Why the last move failed, and the rule without which it would have succeeded.
        self.rule: str | None = None
        self.refutation: Text | None = None

    def loses(self, move: str) -> bool:
        """Whether the goal would be out of reach after the move. It is far quicker than finding out why."""
        challenge = self.challenge
        move = self.state.read_move(move, challenge.seat)
        if challenge.names_its_answer and move not in challenge.candidates(self.state):
            raise IllegalMove(Text("In this puzzle you need not make or turn down an offer. Choose another move."))
        return not challenge.can_succeed(self.state.play(move, challenge.seat), self.left - 1)

    def play(self, move: str) -> Moves:
        """Gives all that was played out, from the state before the move, whether it stands or not."""
        challenge, lost = self.challenge, self.loses(move)
        line: Moves = ((self.state.read_move(move, challenge.seat), challenge.seat),)
        self.rule, state, left = None, self.state.play(*line[0]), self.left - 1
        while challenge.outcome(state, left) is None and (next_move := self._goes_on(state, left, lost)):
            line += ((next_move, state.to_move),)
            state, left = state.play(next_move), left - 1
        if lost and challenge.names_its_answer:
            self.status, self.refutation = "failed", why_worse(challenge, line[0][0])
        elif lost and game_of(state).out_of_turn and challenge.can_succeed(self.state.play(*line[0]), self.left):
            line, missed = line[:1], challenge.missed(self.state.play(*line[0]))
            wasted = Text("There is a shorter way, and this task has no move to spare.")
            self.status, self.refutation = "failed", missed.missed if missed and challenge.moves == 1 else wasted
        elif lost:
            why, self.rule = why_not(challenge, self.state, self.left, line)
            at_once = any(str(why).startswith(str(event.sentence)) for event in self.state.explain(*line[0]).events)
            said = [why, *self._what_follows(line)] if at_once else [*self._what_follows(line), why]
            self.status, self.refutation = "failed", sentences(said)
        else:
            self.state, self.left, self.moves = state, left, self.moves + line
            self.status, self.refutation = "solved" if challenge.outcome(state, left) else "open", None
        return line

    @property
    def cause(self) -> str | None:
        """The rule that the last move's failure counts against, if it belongs to a topic.

        Where a turn is many small moves, only the first is tried without the rule, which is too weak a test.
        """
        tested = not game_of(self.state).out_of_turn
        return self.rule if tested and topic_of(teaching_of(self.state), self.rule) else None

    def _what_follows(self, line: Moves) -> list[Text]:
        game, state, named = game_of(self.state), self.state.play(*line[0]), []
        for move, seat in line[1:]:
            named.append((game.move_name(move, seen=True, view=state.view(seat)), seat or ""))
            state = state.play(move, seat)
        if any(seat != self.challenge.seat for _, seat in named):
            return [
                Text("Playing {move} next does not help.", move=it)
                if who == self.challenge.seat
                else reply(state, who, it)
                for it, who in named
            ]
        # The rest of a turn of many small moves is a bot's, which knows nothing of the goal. The board shows it.
        listed = 0 < len(named) <= _MOST_TOLD and not game.out_of_turn
        moves = in_turn(name for name, _ in named)
        return [Text("Even the best play from there falls short: {moves}.", moves=moves)] * listed

    def _goes_on(self, state: State, left: int, lost: bool) -> str | None:
        """The next move that is made for the learner to watch, if any."""
        mine = state.to_move == self.challenge.seat
        if not (lost and game_of(state).out_of_turn):
            return self.challenge.best_move(state, left) if lost or not mine else None
        from ...analysis.bots import choose

        # A turn of many small moves is shown to its end with sensible ones, and no further.
        move = choose(state, "strong", seed=0) if mine else None
        return move if move is None or move in state.legal_moves() else game_of(state).closing(state)

    def next_move(self) -> str:
        return self.challenge.best_move(self.state, self.left)
