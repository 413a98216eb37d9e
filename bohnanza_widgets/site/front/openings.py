"""The first pages of a visit, drawn beforehand, so that a newcomer can read while Python loads."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...core.files import DATA_FOLDER
from ...core.games import GAMES
from ...learn.lessons import library
from ...learn.teacher.assignment import Assignment
from ...ui.panels.site import SitePanel
from ...ui.session import Session


@contextmanager
def _as_a_newcomer() -> Iterator[None]:
    with TemporaryDirectory() as folder:
        earlier = DATA_FOLDER.set(Path(folder))
        try:
            yield
        finally:
            DATA_FOLDER.reset(earlier)


def openings(lang: str, assignment: Assignment | None) -> dict[str, Any]:
    """Each game's map and the assignment's, with the opening step of their first lessons.

    `first` names the page for each `?game=`, and a page's `leads` the page that an intent leads to.
    """
    pages: dict[str, Any] = {}
    looks: list[str] = []

    def add(name: str, session: Session[SitePanel], leads: dict[str, str]) -> None:
        if session.look not in looks:
            looks.append(session.look)
        # It has no serial, since no Python stands behind it yet.
        idle = {"serial": None, "work": None, "ponder": None, "tick": False}
        screen = session.screen | idle | {"epoch": 0, "still": "bw-no-still"}
        look, place = looks.index(session.look), session.panel.place
        pages[name] = {"screen": screen, "look": look, "leads": leads, "place": place}

    firsts = {game: library.lessons(game)[0] for game in library.taught()}
    if assignment:
        firsts[""] = next((item.key for item in assignment.items[:1] if item.plan), "")
    for game, lesson in firsts.items():
        with _as_a_newcomer():
            session = Session(SitePanel("", game, assignment), lang)
            maps = {f"game|{name}": name if game else "" for name in GAMES}
            add(game, session, maps | ({f"open|{lesson}": f"{game}/lesson"} if lesson else {}))
            if lesson:
                session.receive({"do": f"open|{lesson}", "epoch": session.front.epoch})
                add(f"{game}/lesson", session, {})
    first = {"": next(iter(GAMES))} | {game: game for game in firsts}
    return {"first": first, "pages": pages, "looks": looks}
