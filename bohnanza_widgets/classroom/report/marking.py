"""Marking one answer again, by replaying it against its task."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Literal, NamedTuple

from ...core.games import GAMES, game_named, game_of
from ...core.state import State
from ...core.teaching import Answer
from ...learn.diagnosis.quiz import Moves, Quiz
from ...learn.lessons import library
from ...learn.lessons.challenge import Challenge
from ...learn.lessons.plan import LessonPlan
from ...learn.lessons.reading import load_lesson, load_puzzle
from ...learn.lessons.schema import StepFile, validate
from ...learn.lessons.steps import Step, YourMove
from ...learn.progress.journal import Entry, step_of, task_of
from ...learn.puzzles.attempt import Attempt
from ...learn.teacher.assignment import Assignment, Item
from ...text.errors import InvalidInput, TooLarge
from ...text.language import Text, sentences
from .old_answers import kinder_verdict, steps_then, was_built_in
from .rules import Rule, any_rule, effect, lesson_rule, rule_of
from .work import as_text

#: How many positions may be looked at for one answer, and for one kind of a student's work, in tasks that they bring.
ANSWER_BUDGET, STUDENT_BUDGET = 20_000, 400_000
#: What reading a task and explaining an answer cost, in the same measure.
_OVERHEAD = 100
_in_order = json.JSONEncoder(sort_keys=True, check_circular=False).encode


class WrongAnswer(NamedTuple):
    """A wrong answer, with what is needed to show it to the class."""

    start: State
    question: Text
    #: How `why` begins.
    gist: str
    #: Gives `moves` and `why`. That may take a search, and only a few wrong answers are ever shown.
    explain: Callable[[], tuple[Moves, Text]]
    mistake: str | None = None

    @property
    def moves(self) -> Moves:
        """What really happens, from `start`."""
        return self.explain()[0]

    @property
    def why(self) -> Text:
        return self.explain()[1]


class Marking(NamedTuple):
    status: Literal["solved", "failed", "open"]
    rule: Rule
    slip: WrongAnswer | None = None


@dataclass(eq=False)
class Allowance:
    """The search that is left for one kind of a student's work."""

    left: int = STUDENT_BUDGET
    floor: int = 0

    def begin_answer(self) -> None:
        self.floor = max(0, self.left - ANSWER_BUDGET)
        self.spend(_OVERHEAD)

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < self.floor:
            raise TooLarge(Text("It takes too long to mark."))


class _Metered(Challenge):
    spend: Callable[[], None]

    def can_succeed(self, state: State, left: int) -> bool:
        self.spend()
        return super().can_succeed(state, left)


def _brought(task: dict[str, Any], start: State | None, allowance: Allowance) -> Step:
    """The step for a task that only the student's journal vouches for. `start` is as for `step_of`."""
    if "goal" not in task:
        step = step_of(task, start)
        allowance.spend(len(step.play) * len(game_of(step.start).teaching.mistakes))
        return step
    keys = validate(StepFile, {key: value for key, value in task.items() if key != "game"} | {"text": ""})
    start = start or game_named(task.get("game")).read_position(keys.position)
    challenge = _Metered(start, keys.goal or {}, keys.moves)
    challenge.spend = allowance.spend
    if not challenge.can_succeed(start, keys.moves):
        raise InvalidInput(Text("No move meets this goal."))
    return YourMove(text=Text("A new puzzle"), start=start, challenge=challenge)


def _misfit() -> InvalidInput:
    return InvalidInput(Text("The answer does not fit its task."))


def _replay(challenge: Challenge, moves: list[str], rule: Rule) -> Marking:
    attempt = Attempt(challenge)
    for number, spelling in enumerate(moves, 1):
        if attempt.status != "open":
            raise _misfit()
        if attempt.loses(move := attempt.state.read_move(spelling, challenge.seat)):
            if number < len(moves):
                raise _misfit()
            attempt.challenge = challenge.afresh()
            view = attempt.state.view(challenge.seat)
            tried = Text("Tried: {move}.", move=game_of(view).move_name(move, seen=True, view=view))
            explain = cache(partial(_refuted, attempt, move, tried))
            return Marking("failed", rule, WrongAnswer(challenge.start, challenge.wanted, str(tried), explain))
        attempt.play(move)
    return Marking("solved" if attempt.status == "solved" else "open", rule)


def _refuted(attempt: Attempt, move: str, tried: Text) -> tuple[Moves, Text]:
    """If the reason takes too long to find, only the move is told."""
    challenge = attempt.challenge
    if isinstance(challenge, _Metered):
        challenge.spend = Allowance(ANSWER_BUDGET).spend
    line: Moves = ((move, challenge.seat),)
    with suppress(Exception):  # Whatever an entry holds, the report is drawn.
        line = attempt.play(move)
    return attempt.moves + line, sentences([tried, *filter(None, [attempt.refutation])])


def _read_guess(quiz: Quiz, rows: list[list[str]]) -> Answer:
    form = quiz.form
    pieces = {str(piece): piece for piece in (*form.cards, *form.options)}
    if len(rows) != len(form.answer) or any(piece not in pieces for row in rows for piece in row):
        raise _misfit()
    return tuple(tuple(pieces[piece] for piece in row) for row in rows)


def _diagnosed(step: Step, quiz: Quiz, guess: Answer, rule: Callable[[], Rule], teaches: str | None) -> Marking:
    found = quiz.diagnose(guess, teaches)
    why = game_of(step.start).teaching.mistakes[found.mistake].truth if found.mistake else found.words
    told = quiz.moves, why
    slip = WrongAnswer(step.start, quiz.form.prompt, str(why), lambda: told, found.mistake)
    return Marking("failed", effect(step, found.rule) or rule(), slip)


def task_key(task: dict[str, Any] | None) -> str:
    return _in_order(task)


class Known:
    """A built-in or assigned lesson or puzzle."""

    def __init__(self, plan: LessonPlan) -> None:
        self.plan = plan
        self._tasks = [task_key(task_of(step)) for step in plan.steps]

    @cached_property
    def _tasks_then(self) -> list[str]:
        return [task_key(task_of(step)) for step in steps_then(self.plan)]

    def questions(self) -> dict[str, tuple[Known, Step]]:
        return {task: (self, step) for task, step in zip(self._tasks, self.plan.steps, strict=True) if step.quiz}

    def step_for(self, entry: Entry, task: str) -> Step | None:
        """The entry's step, if it sets that task today."""
        return self.plan.steps[entry.step] if self._tasks[entry.step : entry.step + 1] == [task] else None

    def vouches_for(self, entry: Entry, task: str) -> bool:
        """Whether the entry's step sets that task, or did in the release that wrote the entry."""
        if self.step_for(entry, task) or was_built_in(entry, task):
            return True
        return entry.from_first_release and self._tasks_then[entry.step : entry.step + 1] == [task]


@cache
def _loaders() -> dict[str, Callable[[str], LessonPlan]]:
    lessons = [*library.lessons(), *library.variant_lessons()]
    return dict.fromkeys(lessons, load_lesson) | dict.fromkeys(library.puzzles(), load_puzzle)


_loaded: dict[str, Known] = {}


def _built_in(id: str, plan: LessonPlan | None = None) -> Known:
    """An assignment has read its `plan` already."""
    return _loaded.get(id) or _loaded.setdefault(id, Known(plan or _loaders()[id](id)))


def _questions(lessons: Iterable[Known]) -> dict[str, tuple[Known, Step]]:
    return {task: found for known in reversed(list(lessons)) for task, found in known.questions().items()}


@cache
def _built_in_questions(game: str) -> dict[str, tuple[Known, Step]]:
    return _questions(map(_built_in, library.lessons(game)))


class Marker:
    """An answer that many students give is replayed once. An `owner` is the id of an entry's assignment."""

    def __init__(self) -> None:
        self.assignments: Mapping[str, Assignment] = {}
        #: For each assignment, its items by their keys. Practice has no plan to know.
        self._items: dict[str | None, dict[str | None, Known | None]] = {}
        self._asked: dict[str | None, dict[str, tuple[Known, Step]]] = {}
        self._verdicts: dict[tuple[object, ...], Marking] = {}
        self._rules: dict[tuple[object, ...], Rule] = {}
        self._keys: dict[str, str] = {}
        #: The task that was read last, with its step. A student's answers to one task come in a row.
        self._last: tuple[object, Step] | None = None

    def take(self, assignments: Mapping[str, Assignment]) -> set[str]:
        """Gives the ids of those that are new, edited or gone."""
        before, now = (
            {id: (one.content, one.files) for id, one in each.items()} for each in (self.assignments, assignments)
        )
        changed = {id for id in before | now if before.get(id) != now.get(id)}
        for id in changed:
            items = assignments[id].items if id in assignments else ()
            self._items[id] = {item.key: _known_item(item) for item in items}
            self._asked[id] = _questions(filter(None, self._items[id].values()))
        self.assignments = assignments
        return changed

    def key_of(self, task: dict[str, Any] | None) -> str:
        """Its `task_key`, which is slow to make. Most tasks come many times."""
        return self._keys.get(text := as_text(task)) or self._keys.setdefault(text, task_key(task))

    def sets(self, owner: str | None, item: str | None) -> bool:
        return item in self._items.get(owner, ())

    def _known(self, item: str | None, owner: str | None) -> Known | None:
        return _built_in(item) if item in _loaders() else self._items.get(owner, {}).get(item)

    def belongs(self, entry: Entry, task: str, owner: str | None) -> bool:
        """Whether the entry's task is the one that its item sets. An item that is not known here cannot gainsay it."""
        if known := self._known(entry.item, owner):
            return known.vouches_for(entry, task)
        if entry.item and entry.item.startswith("practice:"):
            return entry.item.split(":")[1] == (entry.task or {}).get("game")
        return True

    def _source(self, entry: Entry, task: str, owner: str | None) -> tuple[Known | None, Step | None]:
        """A question on the projector names no lesson, so its lesson is found by its task."""
        if entry.item or entry.label or entry.did != "guess":
            known = self._known(entry.item, owner) if self.belongs(entry, task, owner) else None
            return known, known.step_for(entry, task) if known else None
        built_in = _built_in_questions(game) if (game := str((entry.task or {}).get("game"))) in GAMES else {}
        return self._asked.get(owner, {}).get(task) or built_in.get(task) or (None, None)

    def mark(self, entry: Entry, task: str, owner: str | None, allowance: Allowance, first: bool) -> Marking:
        """Only a `first` try is diagnosed and given its rule, since no other is reported."""
        known, step = self._source(entry, task, owner)
        key = task, known, entry.format, entry.teaches, entry.did, tuple(entry.moves), str(entry.guess), first
        if key not in self._verdicts:
            judge = partial(self._verdict, entry, task, known, allowance, first)
            self._verdicts[key] = kinder_verdict(entry, step, judge) if entry.from_first_release else judge(step, None)
        verdict = self._verdicts[key]
        if not verdict.rule.key and (edited := self._known(entry.item, owner)):
            return verdict._replace(rule=lesson_rule(verdict.rule.game, edited.plan))
        return verdict

    def _verdict(
        self,
        entry: Entry,
        task: str,
        known: Known | None,
        allowance: Allowance,
        first: bool,
        step: Step | None,
        start: State | None,
    ) -> Marking:
        """With no `step`, it is made from the entry's task. One that is `known` is searched without a limit."""
        if entry.task is None:
            raise _misfit()
        plan = known.plan if known else None
        teaches = plan.teaches if plan else entry.teaches
        key = task, known, id(step), start, teaches
        if not plan:
            allowance.begin_answer()
        if not step:
            if not (self._last and self._last[0] == (key, allowance)):
                read = step_of(entry.task, start) if plan else _brought(entry.task, start, allowance)
                self._last = (key, allowance), read
            step = self._last[1]

        def rule() -> Rule:
            if not first:
                return any_rule(step)
            return self._rules.get(key) or self._rules.setdefault(key, rule_of(step, teaches, plan))

        if entry.did == "moves" and step.challenge and entry.moves:
            return _replay(step.challenge, entry.moves, rule())
        if entry.did == "guess" and step.quiz:
            guess = _read_guess(step.quiz, entry.guess)
            if (right := step.quiz.is_right(guess)) or not first:
                return Marking("solved" if right else "failed", rule())
            verdict = _diagnosed(step, step.quiz, guess, rule, entry.teaches)
            if not plan:
                allowance.spend(step.quiz.causes.cost)
            return verdict
        raise _misfit()


def _known_item(item: Item) -> Known | None:
    return _built_in(item.key, item.plan) if item.key in _loaders() else Known(item.plan) if item.plan else None
