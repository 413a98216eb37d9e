"""A made-up term: a class that works through both courses, with an assignment each week."""

from random import Random

from bohnanza_widgets.classroom.term import Term, from_files
from bohnanza_widgets.core.games import game_named
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.learn.lessons.ideas import practised
from bohnanza_widgets.learn.progress.journal import Entry, hand_in, task_of
from bohnanza_widgets.learn.puzzles.attempt import Attempt
from bohnanza_widgets.learn.puzzles.follow_up import follow_up
from bohnanza_widgets.learn.puzzles.generator import new_prediction, new_puzzle
from bohnanza_widgets.learn.puzzles.idea_puzzles import new_idea_puzzle
from bohnanza_widgets.learn.teacher.assignment import PracticeFile, as_toml
from tests.together import new_class

GAMES, WEEKS = ("beasty", "bohnanza"), 12


def assignment(week, rng):
    """A twelfth of each game's lessons, five puzzles, and practice. Every fourth week has an idea's practice too."""
    ids, practice = [], []
    for game, puzzles, exercises in zip(GAMES, (3, 2), (3, 1), strict=True):
        lessons = library.lessons(game)
        ids += lessons[week * len(lessons) // WEEKS : (week + 1) * len(lessons) // WEEKS]
        ids += rng.sample(library.puzzles(game), puzzles)
        practice.append(PracticeFile(game=game, level=1 + week // 8, count=exercises))
    if week % 4 == 3:
        game = GAMES[week // 4 % 2]
        practice.append(PracticeFile(game=game, idea=rng.choice(practised(game_named(game))).id, count=1))
    return from_files(as_toml(f"Week {week + 1}", ids, practice).encode(), "week", {})


class Student:
    """Each has mistaken ideas of their own, slips at a rate of their own, and gets exercises that nobody else does."""

    def __init__(self, name, seed):
        self.name, self.rng, self.entries = name, Random(seed), []
        self.slips, self.skips = self.rng.uniform(0.05, 0.45), self.rng.choice([0, 0, 0.05, 0.3])
        self.beliefs = {game: self.rng.sample(list(game_named(game).teaching.mistakes), 4) for game in GAMES}

    def do(self, assigned):
        for item in assigned.items:
            if self.rng.random() >= self.skips:
                plans = [item.plan] if item.plan else [self._exercise(item.practice) for _ in range(item.count)]
                steps = [(plan, step) for plan in plans for step in plan.steps]
                for number, (plan, step) in enumerate(steps):
                    teaches = step.idea or plan.teaches
                    self._take(step, item=item.key, step=number, assignment=assigned.id, teaches=teaches)

    def _exercise(self, practice):
        seed = self.rng.getrandbits(30)
        if practice.idea:
            return new_idea_puzzle(practice.game, seed, practice.idea)
        return self.rng.choice([new_puzzle, new_prediction])(practice.game, seed, level=practice.level)

    def _take(self, task, /, **facts):
        for answer in self._guesses(task.quiz) if task.quiz else self._moves(task.challenge):
            self.entries.append(
                Entry(time=1.8e9 + self.rng.randrange(10**8) / 10, task=task_of(task), **facts, **answer)
            )
            wrong = task.quiz and not task.quiz.is_right(tuple(map(tuple, answer["guess"])))
            if wrong and facts.get("item") and self.rng.random() < 0.2 and (plan := self._like(task.quiz)):
                return self._take(plan.steps[0], step=facts["step"], teaches=plan.teaches)
        return None

    def _like(self, quiz):
        return follow_up(quiz, "", self.rng.getrandbits(30))

    def _guesses(self, quiz):
        form = quiz.form
        guesses = [quiz.answer_by(belief) for belief in self.beliefs[quiz.start.game] if belief in quiz.mistakes]
        if self.rng.random() < self.slips:
            rows = [tuple(self.rng.sample(row, len(row))) for row in form.answer]
            guesses.append(((self.rng.choice(list(form.options)),),) if form.options else tuple(rows))
        possible = [it for it in guesses if it and (not form.options or set(it[0]) <= set(form.options))]
        for guess in [*[it for it in possible if not quiz.is_right(it)][:2], form.answer]:
            yield {"did": "guess", "guess": [list(map(str, row)) for row in guess]}

    def _moves(self, challenge):
        if not challenge:
            yield {"did": "seen"}
            return
        attempt, moves = Attempt(challenge), []
        while attempt.status == "open":
            if self.rng.random() < self.slips / 2:
                yield {"did": "hint"}
            good = challenge.good_moves(attempt.state, attempt.left)
            bad = [move for move in challenge.candidates(attempt.state) if move not in good]
            while bad and self.rng.random() < self.slips:
                yield {"did": "moves", "moves": [*moves, str(self.rng.choice(bad))]}
            moves = [*moves, str(attempt.play(attempt.next_move())[0][0])]
            yield {"did": "moves", "moves": moves}


def write_term(folder, size=30, weeks=WEEKS, seed=0):
    """The same work twice: in `hand-ins`, with a folder for each week; and in `class`, as if it had been served."""
    rng = Random(seed)
    students = [Student(f"Student {number + 1}", rng.random()) for number in range(size)]
    (folder / "class").mkdir(parents=True)
    term = Term(file := new_class(folder / "class", [student.name for student in students]))
    for week in range(weeks):
        term.keep(assigned := assignment(week, rng))
        term.choose(assigned.id)
        (collected := folder / "hand-ins" / f"week-{week + 1}").mkdir(parents=True)
        for id, student in enumerate(students, 1):
            before = len(student.entries)
            student.do(assigned)
            (collected / f"{student.name}.json").write_text(hand_in(student.name, student.entries), "utf-8")
            rows = [(id, entry.model_dump_json(exclude_defaults=True)) for entry in student.entries[before:]]
            with file.writing() as database:
                database.executemany("INSERT INTO answers (student, entry) VALUES (?, ?)", rows)
    return sum(len(student.entries) for student in students)
