"""A guess as Python code gives it and reads it, and an answer with its mark."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ...core.games import game_of
from ...core.teaching import Answer
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import fold, integer, listed, mapped, pick, quoted
from ..diagnosis.quiz import Quiz


@dataclass(frozen=True, eq=False)
class MarkedAnswer:
    """Two are never equal, so that an observer hears of every answer."""

    guess: Any
    right: bool
    feedback: str
    #: The id of the rule that was missed, and that of the catalogued mistake, where the guess shows one.
    rule: str | None = None
    mistake: str | None = None


def read_guess(quiz: Quiz, guess: object) -> Answer:
    form = quiz.form
    if form.options:
        return (tuple(dict.fromkeys(_option(quiz, one) for one in _chosen(quiz, guess))),)
    if not form.keys:
        kept = _cards(quiz, "guess", guess)
        return _all_placed(quiz, (kept, tuple((Counter(form.cards) - Counter(kept)).elements())))
    given = {pick(Text("a part of this answer"), key, form.keys): row for key, row in mapped("guess", guess).items()}
    return _all_placed(quiz, tuple(_cards(quiz, key, given.get(key)) for key in form.keys))


def _chosen(quiz: Quiz, guess: object) -> list[object]:
    if quiz.form.many:
        return [guess] if isinstance(guess, str) or integer(guess) is not None else list(listed("guess", guess))
    if quiz.ask == "winner" and isinstance(guess, list | tuple) and guess:
        return list(game_of(quiz.start).teaching.winner_answer([quiz.start.seat_named(seat) for seat in guess])[0])
    return [guess]


def _option(quiz: Quiz, chosen: object) -> str:
    options = {str(_shown(option)): option for option in quiz.form.options}
    typed = chosen if (number := integer(chosen)) is None else str(number)
    if isinstance(typed, str) and typed in quiz.form.options and typed not in options:
        return typed
    return options[pick(Text("one of the answers"), typed, options)]


def _cards(quiz: Quiz, name: str, row: object) -> tuple[str, ...]:
    return tuple(game_of(quiz.start).pointing.read(fold(card), quiz.start) for card in listed(name, row))


def _all_placed(quiz: Quiz, rows: Answer) -> Answer:
    placed, cards = Counter(card for row in rows for card in row), Counter(quiz.form.cards)
    for card in placed - cards:
        if card in cards:
            raise InvalidInput(Text("The guess has {value} too often.", value=quoted(card)))
        raise InvalidInput(Text("{value} is not one of the cards to place.", value=quoted(card)))
    for card in cards - placed:
        raise InvalidInput(Text("The guess must also say where {value} goes.", value=quoted(card)))
    return rows


def _shown(option: str) -> int | str:
    """A seat may have any name, so its option may have a word in front."""
    if option.startswith("seat "):
        return option.removeprefix("seat ")
    return int(option) if option.removeprefix("-").isdecimal() else str(option)


def as_guess(quiz: Quiz, answer: Answer) -> Any:
    form, rows = quiz.form, [[str(card) for card in row] for row in answer]
    if form.options:
        return sorted(map(_shown, rows[0])) if form.many else _shown(rows[0][0])
    return dict(zip(form.keys, rows, strict=True)) if form.keys else rows[0]
