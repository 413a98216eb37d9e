"""The tie between a session and the site's page. It runs in the browser, and all that passes is JSON."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from ..core.files import data_folder
from ..learn.assignment import Assignment, assignment_from
from ..text.errors import GameError
from ..ui.mirror import Mirror
from ..ui.packing import Packer
from ..ui.panels.site import SitePanel
from ..ui.preferences import USUAL
from ..ui.session import Reply, Session


def _unpacked(files: Mapping[str, str]) -> Assignment | None:
    """The first file is the assignment, and the others are the ones that it names."""
    for name, content in files.items():
        return assignment_from(b64decode(content), name, lambda listed: b64decode(files[listed]))
    return None


class SiteHost:
    def __init__(self, start: str) -> None:
        given = json.loads(start)
        self._mirror = Mirror(data_folder())
        self._mirror.restore(given["kept"])
        panel = SitePanel(given["address"], given["game"], _unpacked(given["assignment"]), given["embedded"])
        # The English page is also the one for those who have asked for no language.
        self.session = Session(panel, USUAL if given["lang"] == USUAL else given["lang"])
        self._packer = Packer(self.session)
        if given["link"]:
            self._follow(given["link"])
        if given["tab"] and given["tab"] != panel.tab:
            self._press({"do": f"page|{given['tab']}"})

    def hear(self, message: str) -> str:
        """An intent; the presses that were made `early`, on pages drawn beforehand; another tab's files; or a link."""
        match json.loads(message):
            case {"early": list(presses)}:
                reply = Reply(True, [sent for press in presses for sent in self._press(press).messages])
            case {"kept": dict(copies)}:
                self._mirror.restore(copies)
                reply = Reply(False, [])
            case {"link": str(link)}:
                self._follow(link)
                reply = Reply(True, [])
            case intent:
                reply = self.session.receive(intent)
        return json.dumps(self._packer.pack(reply) | {"keep": self._mirror.changes(), "tab": self.session.panel.tab})

    def _press(self, intent: Mapping[str, Any]) -> Reply:
        return self.session.receive({**intent, "epoch": self.session.front.epoch})

    def _follow(self, link: str) -> None:
        with self.session.changing() as panel:
            try:
                panel.follow(link)
            except GameError as error:
                self.session.error = error.text
