"""The tie between a session and the site's page. It runs in the browser, and all that passes is JSON."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Mapping

from ..core.files import data_folder
from ..learn.teacher.assignment import Assignment, assignment_from
from ..text.errors import GameError
from ..ui.mirror import Mirror
from ..ui.panels.site import SitePanel
from ..ui.preferences import USUAL
from ..ui.session import Packer, Response, Session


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

    def hear(self, message: str) -> str:
        """An intent; a press that was made `early`, on a page drawn beforehand; another tab's files; or a link."""
        session, followed = self.session, False
        match sent := json.loads(message):
            case {"early": dict(intent)}:
                reply = session.receive(intent | {"epoch": session.front.epoch})
            case {"kept": dict(copies)}:
                self._mirror.restore(copies)
                reply = Response(False, [])
            case {"link": str(link)}:
                self._follow(link or session.panel.home)
                reply, followed = Response(True, []), True
            case _:
                reply = session.receive(sent)
        news = {"keep": self._mirror.changes(), "place": session.panel.place, "followed": followed}
        return json.dumps(self._packer.pack(reply) | news)

    def _follow(self, link: str) -> None:
        if link == self.session.panel.place:
            return
        with self.session.changing() as panel:
            try:
                panel.follow(link)
            except GameError as error:
                self.session.error = error.text
