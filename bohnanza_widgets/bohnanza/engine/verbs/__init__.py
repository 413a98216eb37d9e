"""The kinds of move. Each file has all of one: its spelling, when it is legal, its refusals, effect and name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....text.errors import AmbiguousMove, IllegalMove
from ....text.language import Text, one_of, sentences
from ..moves import Move, Words
from ..tabletop import Tabletop


@dataclass(frozen=True, eq=False)
class Verb:
    word: str
    #: The seat's moves, in a phase that lists the verb.
    legal: Callable[[Tabletop, int], Sequence[Move]]
    #: Given a move that is not among the legal ones, and those: spells it in full, or says why not.
    judge: Callable[[Tabletop, int, Move, Sequence[Move]], Move]
    effect: Callable[[Tabletop, int, Move], None]
    #: In the words of the board's buttons, given the mover if known, and whether their hand is seen.
    name: Callable[[Tabletop, Move, int | None, bool], Text]
    other_words: tuple[str, ...] = ()
    #: What may follow the word, if anything does. N is a field or an offer.
    forms: tuple[str, ...] = ()
    #: Reads the forms that pick cards.
    read: Callable[[Words], Move | None] = lambda words: None


def refusal(*why: Text) -> IllegalMove:
    return IllegalMove(sentences(why))


def not_your_turn(table: Tabletop) -> Text:
    return Text("It is {seat}'s turn.", seat=table.seats[table.active])


def only(moves: Sequence[Move], otherwise: Text) -> Move:
    if len(moves) > 1:
        raise AmbiguousMove(Text("Say which: {moves}.", moves=one_of(f'"{move}"' for move in moves)))
    if not moves:
        raise refusal(otherwise)
    return moves[0]


def check_field(table: Tabletop, seat: int, number: int) -> None:
    if number > (count := len(table.fields[seat])):
        raise refusal(Text("You have {count} fields, so there is no field {number}.", count=count, number=number))
