"""What a learner has done. What cannot be saved at once is kept, and tried again."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from threading import RLock

from ...core.games import GAMES
from ...core.saving import Keeper, Saver, backlog
from ...text.errors import InvalidInput
from ...text.language import Text
from ...text.spelling import read_name
from ..lessons import library
from .journal import Entry
from .memory import reviewed
from .storage import (
    LONGEST_NAME,
    Headway,
    Profile,
    learners,
    missing_from,
    progress_folder,
)
from .stores import FolderStore, Store, Unsaved
from .training import Training

__all__ = ["LONGEST_NAME", "Progress", "learners"]

#: How many seconds the first try of a save waits for another writer.
_PATIENCE = 1
#: Widgets save each other's work, and Jupyter can deliver their clicks on several threads.
_locks: defaultdict[object, RLock] = defaultdict(RLock)


def _behind(home: object = None) -> list[Progress]:
    """Those with unsaved work, earliest first: everywhere, or in one store's home."""
    return [keeper for keeper in backlog() if isinstance(keeper, Progress) and home in (None, keeper.store.home)]


def _latest() -> str:
    unsaved = [other.learner for other in reversed(_behind(progress_folder())) if other._unsaved.edits]
    return next(iter(unsaved + learners()), "")


class Progress(Keeper):
    """Every change is made to the stored profile afresh under a lock, so two kernels lose nothing of each other's."""

    #: Seconds since 1970, for training.
    clock: Callable[[], float] = staticmethod(time.time)
    #: The id of the assignment that is being worked on.
    assignment: str | None = None
    _in_class = False

    def __init__(self, learner: str | None = None, store: Store | None = None) -> None:
        """With no `store`, it is kept in the data folder. With no `learner` either, it is the most recent one's."""
        super().__init__()
        if store is None:
            store = FolderStore(read_name(_latest() if learner is None else learner, LONGEST_NAME, may_be_blank=True))
        self.store, self._unsaved = store, Unsaved()
        self.refresh()

    @property
    def learner(self) -> str:
        return self.store.learner

    @property
    def notice(self) -> Text | None:
        return self.store.notice

    def _mine(self) -> list[Unsaved]:
        """All of this learner's unsaved work, whichever widget it was done in."""
        waiting = _behind(self.store.home)
        mine = [other for other in waiting if other.store.place == self.store.place]
        adopting = any(other._unsaved.adopting for other in mine)
        return [other._unsaved for other in waiting if other in mine or (adopting and not other.learner)]

    @property
    def warning(self) -> Text | None:
        """Why work is unsaved, for as long as some is."""
        return next((other.saver.notice for other in _behind(self.store.home)), None)

    @property
    def is_new(self) -> bool:
        return not (self.store.exists or self._mine())

    def refresh(self) -> None:
        """Take in what others have saved, and lay over it what is not saved yet."""
        with _locks[self.store.home]:
            with suppress(OSError, InvalidInput):
                self.store.read()
            profile, mine = self.store.profile.model_copy(deep=True), self._mine()
            if self.store.guest and any(work.adopting for work in mine):
                with suppress(OSError, ValueError):
                    profile.absorb(self.store.guest.read())
            for work in mine:
                for edit in work.edits:
                    edit(profile)
            self.profile: Profile = profile

    def save(self) -> None:
        """Only a first try waits for another writer, so a file that stays locked does not hold up every click."""
        with _locks[self.store.home]:
            waiting = _behind(self.store.home)
            for progress in waiting if self in waiting else [*waiting, self]:
                if progress._unsaved:
                    progress._attempt(0 if waiting else _PATIENCE)
            self.refresh()

    def _write(self, patience: float) -> None:
        self.store.write(self._unsaved, patience)

    def adopt(self) -> None:
        """Make all that was done as a guest this learner's."""
        with _locks[self.store.home]:
            self._unsaved.adopting = True
            self.save()

    def change(self, edit: Callable[[Profile], object]) -> None:
        with _locks[self.store.home]:
            self._unsaved.edits.append(edit)
            self.save()

    def take_in(self, edit: Callable[[Profile], object], entries: list[Entry]) -> None:
        """Work from another device. Entries that are here already are passed over."""
        with _locks[self.store.home]:
            self._unsaved.arriving += missing_from(self.entries(), entries)
            self.change(edit)

    def log(self, entry: Entry) -> None:
        with _locks[self.store.home]:
            self._unsaved.entries.append(entry)
            # The profile then has its assignments in the order in which the journal names them.
            if (assignment := entry.assignment) and assignment not in self.profile.assignments:
                self._unsaved.edits.append(lambda profile: profile.begin(assignment))
            self.save()

    def _latest_first(self) -> Iterable[Entry]:
        with _locks[self.store.home]:
            self.refresh()
            mine = self._mine()
            stored = self.store.journal(with_guest=any(work.adopting for work in mine))
            return chain(reversed([entry for work in mine for entry in work.arriving + work.entries]), stored)

    def entries(self) -> list[Entry]:
        with _locks[self.store.home]:
            return list(self._latest_first())[::-1]

    @property
    def has_work(self) -> bool:
        """Merely showing a lesson notes its first step as seen, and that is no work."""
        return any(self.profile.stars or self.profile.places or entry.did != "seen" for entry in self._latest_first())

    @property
    def last_game(self) -> str | None:
        """The game of the built-in lesson or puzzle that was worked on last."""
        glanced = None
        for entry in self._latest_first():
            if (game := (entry.item or "").partition("/")[0]) in GAMES:
                # A lesson's first step is seen as soon as its notebook opens.
                if entry.did != "seen" or entry.step > 0:
                    return game
                glanced = glanced or game
        return glanced

    def work_on(self, assignment: str | None, in_class: bool = False) -> None:
        """In a class that is served, work on the whole course counts for no assignment."""
        self.assignment, self._in_class = assignment, in_class
        if assignment and "" in self.profile.assignments and assignment not in self.profile.assignments:
            self.change(lambda profile: profile.begin(assignment))

    @property
    def headway(self) -> Headway:
        """In the assignment, or else in the course."""
        if not self.assignment:
            return self.profile
        if self._in_class:
            return self.profile.assignments.get(self.assignment, Headway())
        return self.profile.with_course_work(self.assignment)

    def finish(self, id: str, stars: int) -> None:
        """Stars that are won in an assignment show in the course too."""
        assignment, in_class = self.assignment, self._in_class

        def edit(profile: Profile) -> None:
            # Once another assignment has won it too, the course's stars no longer show that it was won outside.
            first = None if in_class else profile.first_assignment
            if first and (won := profile.with_course_work(first).stars.get(id) if assignment else stars):
                profile.assignments[first].finish(id, won)
            profile.finish(id, stars)
            if assignment:
                profile.begin(assignment).finish(id, stars)

        self.change(edit)

    def reach(self, id: str, step: int, done: Iterable[int] = ()) -> None:
        """Every step before `step` is done, and so are those in `done`."""
        ahead, assignment = list(done), self.assignment
        self.change(lambda profile: (profile.begin(assignment) if assignment else profile).reach(id, step, ahead))

    def stars_in(self, key: str) -> int:
        """In the course, stars count for every box that is taught the same lesson. An assignment sets just one."""
        stars = self.headway.stars
        return max(stars.get(id, 0) for id in ([key] if self.assignment else library.same_lessons(key)))

    def steps_done(self, id: str, total: int) -> set[int]:
        """In a lesson of `total` steps that was left half done. One step at least is left."""
        place, ahead = self.headway.places.get(id, 0), self.headway.ahead.get(id, ())
        done = {step for step in range(total) if step < place or step in ahead}
        return done - {total - 1} if len(done) == total else done

    def mark(self, game: str, rule: str, right: bool) -> None:
        """A wrong answer adds to a rule's or a mistake's trouble, a right one takes from it, and both set its date."""
        now = self.clock()

        def edit(profile: Profile) -> None:
            memories = profile.training.setdefault(game, Training()).memories
            memories[rule] = reviewed(memories.get(rule), right, now)
            counts = profile.trouble.setdefault(game, {})
            counts[rule] = min(counts.get(rule, 0) + (-1 if right else 2), 4)
            if counts[rule] <= 0:
                del counts[rule]

        if not right or rule in self.profile.trouble.get(game, {}) or rule in self.training(game).memories:
            self.change(edit)

    def training(self, game: str) -> Training:
        return self.profile.training.get(game) or Training()

    def train(self, game: str, edit: Callable[[Training], object]) -> None:
        self.change(lambda profile: edit(profile.training.setdefault(game, Training())))

    def due(self, game: str) -> list[str]:
        """The rules and mistakes to try again now, the longest due first. Format 2's trouble has no date, so is due."""
        dates = dict.fromkeys(self.profile.trouble.get(game, ()), 0.0)
        dates |= {name: memory.due for name, memory in self.training(game).memories.items()}
        # Dates are kept to the microsecond.
        now = self.clock() + 0.001
        return sorted((name for name, due in dates.items() if due <= now), key=dates.__getitem__)

    def choose_set_up(self, game: str, box: str, players: int) -> None:
        self.change(lambda profile: profile.set_ups.update({game: (box, players)}))


def save_what_is_behind() -> list[Saver]:
    """Try again, for a host that outlives its pages. Gives the savers that still fail."""
    for progress in _behind():
        if progress in _behind():
            progress.save()
    return [progress.saver for progress in _behind()]
