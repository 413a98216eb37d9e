"""The one widget of the static site. The page hands it everything as JSON in base64, and so never as code."""

from __future__ import annotations

import json
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.files import data_folder
from ..learn.assignment import Assignment, load_assignment
from ..text.errors import GameError
from ..ui.mirror import Mirror
from ..ui.panels.site import SitePanel
from ..ui.preferences import USUAL
from ..ui.session import Reply, Session
from .base import Widget


def _unpacked(files: dict[str, str]) -> Assignment | None:
    """The first file is the assignment, and the others are the ones that it names."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in files]
        for path, content in zip(paths, files.values(), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(content))
        return load_assignment(paths[0]) if paths else None


class SiteWidget(Widget[SitePanel]):
    def __init__(self, packed: str) -> None:
        given = json.loads(b64decode(packed))
        self._mirror = Mirror(data_folder())
        self._mirror.restore(given["kept"])
        # The English page is also the one for those who have asked for no language.
        lang = USUAL if given["lang"] == USUAL else given["lang"]
        super().__init__(Session(SitePanel(given["address"], given["game"], _unpacked(given["assignment"])), lang))
        if given["link"]:
            self._follow(given["link"])

    def hear(self, packed: str) -> None:
        """News from the page: what another tab has saved, or a new link."""
        given = json.loads(b64decode(packed))
        self._mirror.restore(given.get("kept", {}))
        if given.get("link"):
            self._follow(given["link"])

    def _follow(self, link: str) -> None:
        with self._changing() as panel:
            try:
                panel.follow(link)
            except GameError as error:
                self._session.error = error.text

    def _deliver(self, reply: Reply) -> None:
        # This goes before the screen does, so a star that has been seen has been saved.
        if copies := self._mirror.changes():
            self.send({"keep": copies})
        super()._deliver(reply)
