"""The questions on a class's worksheets: the same subjects in the same order, in other positions for each student."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.errors import InvalidInput
from ..core.game import Game
from ..core.games import game_named, game_of
from ..core.inventor import Dice, Wish
from ..core.language import Text, Verbatim, all_of, sentences
from ..core.printing import Diagram
from ..core.scene import Scene
from ..core.shuffle import derived, read_seed
from ..core.spelling import pick, whole
from ..learn.generator import new_prediction
from ..learn.quiz import Quiz

MOST_QUESTIONS = 12
#: How often a question is made again because the class has it already.
_TRIES = 30
_NONE = Verbatim("—")


class Question(NamedTuple):
    text: Text
    diagram: Diagram
    quiz: Quiz

    @property
    def letters(self) -> dict[str, str]:
        """A letter for each card to place, if the diagram tells them all apart."""
        shown = [face.card for strip in self.diagram.strips for face in strip.faces if face.card]
        return dict(zip(shown, "abcdefghijkl", strict=False)) if set(shown) == set(self.quiz.sheet.cards) else {}

    def answer(self) -> list[tuple[Text | None, Text]]:
        """Each row's title and its cards, or else the options to tick."""
        sheet, name, letters = self.quiz.sheet, game_of(self.quiz.start).layout.name, self.letters
        if not sheet.rows:
            return [(None, all_of(sheet.options[key] for key in sheet.answer[0]) if sheet.answer[0] else _NONE)]
        rows = [[Verbatim(letters[card]) if letters else name(card) for card in row] for row in sheet.answer]
        return [(title, all_of(row) if row else _NONE) for title, row in zip(sheet.rows, rows, strict=True)]

    def explanation(self) -> Text:
        """A question's little position runs out of cards without being a game, so its end is not told."""
        events = [event for event in self.quiz.events if event.motion != "idle" and event.rule != "game-ends"]
        told = [event.told_to(self.quiz.start.seats) for event in events]
        return sentences([*told, *filter(None, [self.quiz.sheet.why])])


class Variant(NamedTuple):
    number: int
    #: Empty where the student writes it in.
    name: str
    questions: Sequence[Question]


class Worksheets(NamedTuple):
    game: Game
    level: int
    seed: int
    variants: Sequence[Variant]


def new_worksheets(
    game: str, names: Sequence[str], topics: Sequence[str], rules: Sequence[str], level: int, questions: int, seed: int
) -> Worksheets:
    host, seed = game_named(game), read_seed(seed)
    wishes = _wishes(host, topics, rules, whole("--level", level, 1, 3), seed, questions)
    used: set[str] = set()
    variants = [
        Variant(
            number,
            name,
            [_fresh(game, wish, derived(seed, f"{number} {place}"), used) for place, wish in enumerate(wishes)],
        )
        for number, name in enumerate(names, 1)
    ]
    return Worksheets(host, level, seed, variants)


def _wishes(game: Game, topics: Sequence[str], rules: Sequence[str], level: int, seed: int, count: int) -> list[Wish]:
    whole("--questions", count, 1, MOST_QUESTIONS)
    asked = [Wish(game.tutor.topic_named(topic), None, level) for topic in topics]
    asked += [Wish(None, pick(Text("a rule that can be switched off"), r, game.tutor.effects), level) for r in rules]
    asked = list(dict.fromkeys(asked))
    if len(asked) > count:
        raise InvalidInput(
            Text("{asked} subjects do not fit in {count} questions. Raise --questions.", asked=len(asked), count=count)
        )
    wishes = asked or [Wish(topic, None, level) for topic in Dice(derived(seed, "topics")).mixed(game.tutor.topics)]
    return [wishes[place % len(wishes)] for place in range(count)]


def _fresh(game: str, wish: Wish, seed: int, used: set[str]) -> Question:
    """A question that nobody has yet, unless the subject has run out of them."""
    for attempt in range(_TRIES):
        question = _question(game, wish, derived(seed, str(attempt)))
        printed = repr((question.text, question.diagram))
        if printed not in used:
            break
    used.add(printed)
    return question


def _question(game: str, wish: Wish, seed: int) -> Question:
    step = new_prediction(game, seed, wish.topic, wish.rule, wish.level).steps[0]
    quiz = step.quiz
    assert quiz is not None
    seat = quiz.about if quiz.about in quiz.start.seats else quiz.start.to_move
    scene = Scene.of(quiz.start, seat, open=False, aids=False)
    diagram = game_named(game).tutor.diagram(scene, quiz.sheet.cards)
    return Question(sentences([*diagram.facts, step.text, quiz.sheet.prompt]), diagram, quiz)
