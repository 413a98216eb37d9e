"""The socket between a page and its kernel.

Voilà's own lets a browser open any comm, which makes any widget, and send any message to it. This one passes on only
what a page needs in order to show its widget and to send intents.
"""

from __future__ import annotations

import json
from time import monotonic
from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

from .kernels import Kernel

_CONTROL = "jupyter.widget.control"


def _permitted(kind: str, content: dict[str, Any], model: str, control: str | None) -> dict[str, Any] | None:
    """The content to pass on, made afresh from the parts that are known."""
    comm, data = content.get("comm_id"), content.get("data")
    match kind, data:
        case "kernel_info_request", _:
            return {}
        case "comm_info_request", _:
            return {"target_name": "jupyter.widget"}
        case "comm_open", _ if content["target_name"] == _CONTROL and control is None and comm != model:
            return {"comm_id": str(comm), "target_name": _CONTROL, "data": {}}
        case "comm_close", _ if control is not None and comm == control:
            return {"comm_id": comm, "data": {}}
        case "comm_msg", {"method": "request_states"} if comm == control:
            return {"comm_id": comm, "data": {"method": "request_states"}}
        case "comm_msg", {"method": "request_state"}:
            return {"comm_id": str(comm), "data": {"method": "request_state"}}
        case "comm_msg", {"method": "custom", "content": {"do": str(do), "value": str(value), "epoch": int(epoch)}}:
            intent = {"do": do, "value": value, "epoch": epoch}
            return {"comm_id": model, "data": {"method": "custom", "content": intent}} if comm == model else None
    return None


class Channel(KernelWebsocketHandler):
    _kernel: Kernel | None = None
    _control: str | None = None

    def select_subprotocol(self, subprotocols: object) -> None:
        """Plain JSON, so that there is one way to read a message."""

    def write_error(self, status_code: int, **details: Any) -> None:
        """Jupyter's page for an error needs files that are not served here."""

    async def open(self, kernel_id: str) -> None:
        # The kernel may have been stopped during the handshake.
        self._kernel = self.settings["kernels"].running.get(kernel_id)
        if not self._kernel:
            self.close()
            return
        self._kernel.sockets.add(self)
        self._kernel.has_connected = True
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def release(self) -> None:
        """Let go of a kernel that has stopped. The page's side stays open, or it would try again and again."""
        self._kernel = None
        self.connection.disconnect()

    def on_close(self) -> None:
        if self._kernel:
            self._kernel.sockets.discard(self)
            self._kernel = None
        super().on_close()  # type: ignore[no-untyped-call]

    def on_message(self, ws_message: str | bytes) -> None:
        if not self._kernel:
            return
        try:
            sent = json.loads(ws_message)
            header = {key: str(sent["header"][key]) for key in ("msg_id", "msg_type", "session")}
            content = _permitted(header["msg_type"], sent["content"], self._kernel.model, self._control)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return
        if content is None:
            return
        if header["msg_type"] == "comm_open":
            self._control = content["comm_id"]
        if not content.get("data", {}).get("content", {}).get("do", "work|").startswith(("work|", "resume|")):
            self._kernel.touched = monotonic()
        message = {
            "header": self.connection.session.msg_header(header["msg_type"]) | header,
            "parent_header": {},
            "metadata": {"version": "1.0.0"},
            "content": content,
            "channel": "shell",
        }
        super().on_message(json.dumps(message, default=lambda date: date.isoformat()))  # type: ignore[no-untyped-call]
