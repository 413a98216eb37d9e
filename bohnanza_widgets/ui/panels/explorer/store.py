"""Keeps an explorer's work on disk, so that it can be offered again after the kernel restarts."""

from __future__ import annotations

import json
import os
import re
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from ....core import study
from ....core.files import unwritable, write_atomically
from ....core.games import game_of
from ....core.kept_file import KeptFile
from ....core.saving import Keeper
from ....core.trees.entering import Told
from ....core.trees.tree import LONGEST_TITLE, Node, Tree
from ....text.errors import GameError
from ....text.spelling import encodable

#: Slight work is deleted once this many files are newer. Only the user deletes any other.
_SLIGHT_KEPT = 200
#: A start, one move and a bot's answer.
_STRAY = 3
_IN_THE_BANNER = 3
#: All that a study holds beyond its moves and shuffles.
_WRITTEN = re.compile(rb'"(comment|title|names|chapter|arrows|told|named)": |"change": "(?!shuffle)')
_NODES = b'"nodes": [\n'
_NUMBERED = re.compile(r"\w+-([0-9]+)-\w+")
#: The what-ifs that are open on games between people.
_between_people: WeakSet[TreeStore] = WeakSet()


class Exploration(NamedTuple):
    tree: Tree
    #: The unknown cards that were named at a node. They enter the tree only with the next move.
    named: dict[Node, tuple[Told, ...]]

    def dumps(self) -> bytes:
        """A study, which may have the key "named": the named cards, by the numbers of their nodes."""
        nodes = enumerate(self.tree.root.subtree())
        named = {number: self.named[node] for number, node in nodes if node in self.named}
        more = f'"named": {json.dumps(named)}, '.encode() if named else b""
        return study.dumps(self.tree).replace(_NODES, more + _NODES, 1)

    @classmethod
    def of(cls, tree: Tree, content: bytes | str) -> Exploration:
        """`content` is what the tree was read from."""
        work, nodes, game = cls(tree, {}), list(tree.root.subtree()), game_of(tree.root.state)
        with suppress(GameError, ValueError, TypeError, LookupError, AttributeError):
            for number, cards in json.loads(content).get("named", {}).items():
                node = nodes[int(number)]
                told = tuple(study.read_told(game, node, [zone, place + 1, card]) for zone, place, card in cards)
                node.knowing(told)
                work.named[node] = told
        return work


class SavedTree(NamedTuple):
    """A tree that can be restored."""

    file: Path
    positions: int
    comments: int
    #: Only to be shown. A clock can be set back.
    time: float
    slight: bool
    #: Its first position, as JSON.
    start: object
    title: str

    @classmethod
    def of(cls, file: Path, content: bytes, time: float) -> SavedTree:
        positions, start, title = content.count(b'\n{"id": '), None, ""
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            start = json.loads(content.split(b"\n", 2)[1].rstrip(b","))["position"]
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            title = encodable(str(json.loads(content.partition(b"\n")[0] + b"]}")["title"]))[:LONGEST_TITLE]
        slight = 0 < positions <= _STRAY and content.endswith(b"]}\n") and not _WRITTEN.search(content)
        return cls(file, positions, content.count(b', "comment": "'), time, slight, start, title)

    def begins_as(self, tree: Tree) -> bool:
        return bool(self.start == json.loads(json.dumps(tree.root.state.arguments())))


def _foremost(earlier: list[SavedTree]) -> list[SavedTree]:
    """The first few, and always the largest."""
    largest = max(earlier, key=lambda work: work.positions + work.comments, default=None)
    others = [work for work in earlier if work != largest][: _IN_THE_BANNER - 1]
    return [work for work in earlier if work == largest or work in others]


def _key(*facts: object) -> str:
    return sha256(repr((os.environ.get("JPY_SESSION_NAME"), *facts)).encode(errors="replace")).hexdigest()[:16]


def _number(file: Path) -> int:
    """Each file has a higher one than all before it. Those of earlier releases have none."""
    numbered = _NUMBERED.fullmatch(file.stem)
    return int(numbered[1]) if numbered else 0


class TreeStore(Keeper):
    """Each tree has a file of its own, so new work never replaces old work that has not been restored yet.

    The files are named for the position that the explorer was made with, whatever it has opened since.
    """

    #: The version of the work that was last seen, and whether the user has done any of it.
    _noted: object
    _worked: bool

    def __init__(self, tree: Tree) -> None:
        super().__init__()
        self._folder, self._last_number = self.data_folder / "explorers", 0
        #: What each file is still to hold.
        self._unsaved: dict[Path, Exploration] = {}
        #: For a restored tree's file, the one that it came from and what that held.
        self._sources: dict[Path, tuple[Path, bytes]] = {}
        self.work = Exploration(tree, {})
        self.settle()
        self.name_for(tree)

    def name_for(self, tree: Tree, *secret: object) -> None:
        """Work that is kept with a `secret` holds cards that the user has not seen, and is offered only with it.

        A longer secret opens what was kept with its beginning, too.
        """
        self.start, root = tree, tree.root.state
        # A fresh deal differs each time that its cell runs, so it is known by its notebook and its seats.
        start = (root.game, root.seats) if root.dealt else root.arguments()
        self._key = _key(start, *secret)
        self.file = self._new_file()
        # The same seat in another deal may be another person's.
        self._box = KeptFile(f"games/typed-{_key(root.arguments(), *secret) if secret else self._key}.json", 1)
        #: What is in the box for a game.
        self.typed = self._box.news(lambda data: encodable(data["text"])) or ""
        if self._worked:
            self._noted = None
        keys = {_key(start, *secret[:length]) for length in range(len(secret) + 1)}
        keys.update(filter(None, map(_old_autosave_key, self._newest(*keys))))
        self.earlier = sorted(filter(None, map(_found, self._newest(*keys))), key=lambda work: work.slight)
        #: The earlier work that the user is shown without asking.
        self.offered = _foremost(self.earlier)

    def keep_typed(self, text: str) -> None:
        self.typed = text
        if text:
            self._box.keep({"text": text})
        else:
            self._box.put(None)

    def offer_only_this_start(self) -> None:
        """For a deal that was chosen, as a link's is. A fresh deal is offered the work on any other."""
        self.offered = _foremost([work for work in self.earlier if work.begins_as(self.start)])

    def keep_secret(self, seat: str | None, between_people: bool) -> None:
        """An explorer with open hands must not be offered the cards of a game that is being played.

        Nor must a what-if against bots, which can show all hands, be offered those of a game between people.
        And the same seat at another table is another person's, whose game may be going on.
        """
        self.name_for(self.start, "seen by", seat, *["between people"] * between_people)
        if between_people:
            _between_people.add(self)
            starts = [store.start for store in _between_people if store.data_folder == self.data_folder]
            others = [start for start in starts if start.root.state != self.start.root.state]
            self.earlier = [work for work in self.earlier if not any(map(work.begins_as, others))]
            self.offer_only_this_start()

    def _new_file(self) -> Path:
        self._last_number = max([self._last_number, *map(_number, self._files())]) + 1
        return self._folder / f"{self._key}-{self._last_number}-{os.urandom(4).hex()}.json"

    def _files(self) -> list[Path]:
        with suppress(OSError):
            return list(self._folder.glob("*.json"))
        return []

    def _newest(self, *keys: str) -> list[Path]:
        """Of those keys, or of all. Only files with no number are told apart by their dates."""
        files = [file for file in self._files() if not keys or file.name.startswith(keys)]
        return sorted(files, key=lambda file: (_number(file), _date(file)), reverse=True)

    @property
    def _version(self) -> object:
        return self.work.tree.revision, dict(self.work.named)

    @property
    def has_work(self) -> bool:
        return self._worked or self._noted != self._version

    def settle(self) -> None:
        """Moves copied from a game are not yet work worth keeping."""
        self._noted = self._version
        self._worked = False

    def note_changes(self) -> None:
        if self._noted != self._version:
            # Another of the user's pages may be writing this on another thread.
            with self._writing:
                self._noted, self._worked = self._version, True
                self._unsaved[self.file] = self.work
                self.save_soon()

    def turn_to(self, work: Exploration, worth_keeping: bool) -> None:
        """The work that this replaces is offered, if there was any."""
        self.note_changes()
        self.offered = [SavedTree.of(self.file, self.work.dumps(), time.time())] if self._worked else []
        self.earlier[:0] = self.offered
        self.work, self.file = work, self._new_file()
        self.settle()
        if worth_keeping:
            self._noted = None

    def give_way_to(self, other: TreeStore) -> None:
        """Any work here is offered there."""
        self.turn_to(other.work, worth_keeping=False)
        self.save()
        other.earlier[:0], other.offered = self.offered, self.offered or other.offered

    def restore(self, saved: SavedTree) -> None:
        """Work that cannot be read is not offered again here."""
        self._unlist(saved)
        with self._writing:
            work = self._unsaved.pop(saved.file, None) or _load(saved.file)
        self.turn_to(work, worth_keeping=True)
        with suppress(OSError):
            self._sources[self.file] = saved.file, saved.file.read_bytes()

    def _unlist(self, saved: SavedTree) -> None:
        self.earlier.remove(saved)
        self.offered = [other for other in self.offered if other != saved]

    def discard(self, saved: SavedTree) -> None:
        try:
            with self._writing:
                saved.file.unlink(missing_ok=True)
                self._unsaved.pop(saved.file, None)
        except OSError as error:
            raise unwritable(saved.file, error) from None
        self._unlist(saved)

    def _write(self, patience: float) -> None:
        for file, work in list(self._unsaved.items()):
            first = not file.exists()
            self._folder.mkdir(parents=True, exist_ok=True)
            _save(work, file)
            del self._unsaved[file]
            with suppress(OSError):
                # A restored tree takes the place of its source, unless another explorer has added to that.
                if (source := self._sources.pop(file, None)) and source[0].read_bytes() == source[1]:
                    source[0].unlink()
                for old in filter(None, map(_found, self._newest()[_SLIGHT_KEPT:] if first else ())):
                    if old.slight:
                        old.file.unlink()


def _save(work: Exploration, file: Path) -> None:
    study.save(work.tree, file)
    if work.named:
        write_atomically(file, work.dumps())


def _load(file: Path) -> Exploration:
    tree, content = study.load(file), b""
    with suppress(OSError):
        content = file.read_bytes()
    return Exploration.of(tree, content)


def _old_autosave_key(file: Path) -> str | None:
    """The first release named what was added to restored work for that work's own start, and not for the explorer's."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError), file.open("rb") as lines:
        if b'"format": 1,' in lines.readline():
            return _key(json.loads(lines.readline().rstrip(b",\n"))["position"])
    return None


def _date(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0


def _found(file: Path) -> SavedTree | None:
    with suppress(OSError):
        return SavedTree.of(file, file.read_bytes(), _date(file))
    return None
