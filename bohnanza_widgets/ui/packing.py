"""A session's replies as plain data, for a page with no Jupyter. `static/mount.mjs` shows them."""

from __future__ import annotations

from typing import Any

from .session import Reply, Session


class Packer:
    """One for each page, since it sends the styles only when that page lacks them."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._look: str | None = None

    def pack(self, reply: Reply) -> dict[str, Any]:
        sent: dict[str, Any] = {"messages": reply.messages}
        if reply.redrawn:
            sent["screen"] = self._session.screen
            if self._look != self._session.look:
                sent["look"] = self._look = self._session.look
        return sent
