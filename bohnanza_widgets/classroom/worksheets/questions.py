"""The questions on a class's worksheets: the same kinds in the same order, in other positions for each student."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...core.events import Kind
from ...core.exercises import ExerciseRequest, SeededRandom
from ...core.game import Game, printouts_of
from ...core.games import game_named, game_of
from ...core.scene import Scene
from ...core.shuffle import derived, read_seed
from ...drawing.printing import Diagram
from ...learn.diagnosis.quiz import Quiz
from ...learn.lessons.steps import Step
from ...learn.puzzles.generator import new_prediction
from ...text.errors import InvalidInput
from ...text.language import Text, Verbatim, all_of, sentences
from ...text.spelling import pick, whole

MOST_QUESTIONS = 12
#: From how many questions on a subject its usual kinds are learnt.
_SAMPLE = 40
#: After so many questions with no new one of a kind, that kind has run out.
_TRIES = 400
_NONE = Verbatim("—")


class PrintedQuestion(NamedTuple):
    text: Text
    diagram: Diagram
    quiz: Quiz
    #: A letter for each card to place, if the diagram tells them all apart.
    letters: dict[str, str]

    @property
    def lines(self) -> list[Text]:
        """The title of each row of the answer."""
        return self.quiz.form.printed_rows

    def answer(self) -> list[tuple[Text | None, Text]]:
        """Each row's title and its cards, or else the options to tick."""
        sheet, name, letters = self.quiz.form, game_of(self.quiz.start).sketcher.name, self.letters
        if not sheet.rows:
            return [(None, all_of(sheet.options[key] for key in sheet.answer[0]) if sheet.answer[0] else _NONE)]
        written = self.quiz.tidy(tuple(tuple(letters.get(card, card) for card in row) for row in sheet.answer))
        rows = [[Verbatim(word) if letters else name(word) for word in row] for row in written]
        return [(title, all_of(row) if row else _NONE) for title, row in zip(self.lines, rows, strict=True)]

    def explanation(self) -> Text:
        """A question's little position runs out of cards without being a game, so its end is not told."""
        events = [event for event in self.quiz.events if event.kind is not Kind.IDLE and event.rule != "game-ends"]
        told = [event.told_to(self.quiz.start.seats) for event in events]
        return sentences([*told, *filter(None, [self.quiz.form.why])])


class StudentSheet(NamedTuple):
    number: int
    #: Empty where the student writes it in.
    name: str
    questions: Sequence[PrintedQuestion]


class Worksheets(NamedTuple):
    game: Game
    level: int
    seed: int
    variants: Sequence[StudentSheet]


def new_worksheets(
    game: str, names: Sequence[str], topics: Sequence[str], rules: Sequence[str], level: int, questions: int, seed: int
) -> Worksheets:
    host, seed = game_named(game), read_seed(seed)
    printouts_of(host)
    requests = _requests(host, topics, rules, whole("--level", level, 1, 3), seed, questions)
    stocks = {
        request: _Stock(game, request, derived(seed, str(place)), count)
        for place, (request, count) in enumerate(Counter(requests).items())
    }
    turns = [(stocks[request], requests[:place].count(request)) for place, request in enumerate(requests)]
    used: set[str] = set()
    variants = [
        StudentSheet(number, name, [stock.take(turn, used) for stock, turn in turns])
        for number, name in enumerate(names, 1)
    ]
    return Worksheets(host, level, seed, variants)


def _requests(
    game: Game, topics: Sequence[str], rules: Sequence[str], level: int, seed: int, count: int
) -> list[ExerciseRequest]:
    whole("--questions", count, 1, MOST_QUESTIONS)
    asked = [ExerciseRequest(game.teaching.topic_named(topic), None, level) for topic in topics]
    asked += [
        ExerciseRequest(None, pick(Text("a rule that can be switched off"), r, game.teaching.effects), level)
        for r in rules
    ]
    asked = list(dict.fromkeys(asked))
    if len(asked) > count:
        raise InvalidInput(
            Text("{asked} subjects do not fit in {count} questions. Raise --questions.", asked=len(asked), count=count)
        )
    requests = asked or [
        ExerciseRequest(topic, None, level)
        for topic in SeededRandom(derived(seed, "topics")).mixed(game.teaching.topics)
    ]
    return [requests[place % len(requests)] for place in range(count)]


class Pattern(NamedTuple):
    """Questions of one kind are about as hard."""

    ask: str
    #: Of each part of the answer.
    lengths: tuple[int, ...]
    #: Those that do something, and are not only tried.
    rules: frozenset[str]


def kind_of(quiz: Quiz) -> Pattern:
    rules = frozenset(event.rule for event in quiz.events if not event.routine and not event.blocked)
    return Pattern(quiz.ask, tuple(map(len, quiz.form.answer)), rules)


def _mix(sample: Counter[Pattern], count: int) -> list[Pattern]:
    """Common kinds, with a preference for those that bring in another rule. The one with the fewest cards is first."""
    common = [kind for kind, times in sample.most_common() if times > 1] or list(sample)
    novel = [kind for at, kind in enumerate(common) if kind.rules.difference(*(one.rules for one in common[:at]))]
    return sorted(list(dict.fromkeys([*novel, *common]))[:count], key=lambda kind: sum(kind.lengths))


class _Stock:
    """One subject's questions, made as they are needed and sorted by their kind."""

    def __init__(self, game: str, request: ExerciseRequest, seed: int, count: int) -> None:
        """`count` is how many questions on a sheet are about it."""
        self._game, self._wish, self._seed = game, request, seed
        self._made: dict[Pattern, list[tuple[Step, int]]] = defaultdict(list)
        self._count, self._taken = 0, Counter[Pattern]()
        self._run_out: set[Pattern] = set()
        self._kinds = _mix(Counter(self._make() for _ in range(_SAMPLE)), count)

    def _make(self) -> Pattern:
        self._count += 1
        seed, request = derived(self._seed, str(self._count)), self._wish
        step = new_prediction(self._game, seed, request.topic, request.rule, request.level).steps[0]
        assert step.quiz
        self._made[kind := kind_of(step.quiz)].append((step, seed))
        return kind

    def take(self, turn: int, used: set[str]) -> PrintedQuestion:
        """For the subject's `turn` on a sheet, a question that nobody has yet, unless its kind has run out."""
        kind = self._kinds[turn % len(self._kinds)]
        made, last = self._made[kind], self._count + _TRIES
        while True:
            while self._taken[kind] >= len(made) and kind not in self._run_out:
                self._make()
                if self._count >= last:
                    self._run_out.add(kind)
            question = _question(*made[self._taken[kind] % len(made)])
            self._taken[kind] += 1
            printed = repr((question.text, question.diagram))
            if printed not in used or self._taken[kind] > len(made):
                used.add(printed)
                return question


def _question(step: Step, seed: int) -> PrintedQuestion:
    """The letters are shuffled, since questions of one kind would otherwise have one answer."""
    quiz = step.quiz
    assert quiz is not None
    seat = quiz.about if quiz.about in quiz.start.seats else quiz.start.to_move
    scene, sheet = Scene.of(quiz.start, seat, open=False, aids=False), quiz.form
    diagram = printouts_of(game_of(quiz.start)).diagram(scene, sheet.cards)
    shown = SeededRandom(seed).mixed(face.card for strip in diagram.strips for face in strip.faces if face.card)
    letters = dict(zip(shown, "abcdefghijkl", strict=False)) if set(shown) == set(sheet.cards) else {}
    return PrintedQuestion(sentences([*diagram.facts, step.text, sheet.printed_prompt]), diagram, quiz, letters)
