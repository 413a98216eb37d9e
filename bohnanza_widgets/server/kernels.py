"""One kernel for each open page: started here, owned by one visitor, and stopped when it is not in use."""

from __future__ import annotations

import asyncio
import os
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

from .served_class import ServedClass

#: Students are numbered from 1.
TEACHER = 0
#: In seconds: how long a page may be out of touch, left alone, or slow to reconnect.
ABSENT, UNTOUCHED, RECONNECTING = 300, 2 * 3600, 10
_TEACHERS_PAGES, _STARTING_AT_ONCE, _PATIENCE, _LOOK_SECONDS = 3, 4, 120, 0.25
_ARGUMENTS = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
# Tracebacks go to the teacher's terminal, and not to the browser. ipykernel warns of every comm that opens.
_CELL = """import logging, sys
sys.stderr = sys.__stderr__
logging.getLogger("Comm").setLevel(logging.ERROR)
from bohnanza_widgets.widgets.classroom import {function}
page = {function}(*{arguments!r})"""


class Socket(Protocol):
    def release(self) -> None: ...


@dataclass
class Kernel:
    id: str
    owner: int
    #: The id of the page's widget.
    model: str = ""
    sockets: set[Socket] = field(default_factory=set)
    has_connected: bool = False
    heard: float = field(default_factory=monotonic)
    touched: float = field(default_factory=monotonic)


class Kernels:
    def __init__(self, site: ServedClass, manager: Any) -> None:
        self._site, self._manager = site, manager
        self.running: dict[str, Kernel] = {}
        #: Kernels whose pages must wait to be asked, or two tabs would take a student's kernel from each other.
        self._paused: deque[str] = deque(maxlen=2000)
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._starting = asyncio.Semaphore(_STARTING_AT_ONCE)
        self._closing = False

    async def start(self, owner: int, lang: str, wanted: Callable[[], bool]) -> Kernel | None:
        """Someone who reloads again and again while waiting gets one kernel, and not one for each reload."""
        async with self._turns[owner]:
            if not wanted():
                return None
            own = [id for id, kernel in self.running.items() if kernel.owner == owner]
            for id in own[: 1 - _TEACHERS_PAGES] if owner == TEACHER else own:
                await self.stop(id, pause=True)
            async with self._starting:
                if self._closing or not wanted():
                    return None
                kernel = Kernel(await self._launch(owner), owner)
                try:
                    kernel.model = await self._show_page(kernel, lang)
                finally:
                    if not kernel.model:
                        await self._manager.shutdown_kernel(kernel.id, now=True)
            if not kernel.model:
                return None
            self.running[kernel.id] = kernel
            return kernel

    async def _launch(self, owner: int) -> str:
        data = self._site.folder / "explorers" / ("teacher" if owner == TEACHER else str(owner))
        folders = {"BOHNANZA_WIDGETS_DATA": str(data), "IPYTHONDIR": self._manager.connection_dir}
        return str(await self._manager.start_kernel(path="", env=os.environ | folders, extra_arguments=_ARGUMENTS))

    def _cell(self, owner: int, lang: str) -> str:
        site = self._site
        shared = (str(site.folder), site.assignment and str(site.assignment), lang)
        if owner == TEACHER:
            return _CELL.format(function="teacher_page", arguments=(*shared, site.links, site.code, site.limit))
        return _CELL.format(function="student_page", arguments=(*shared, owner))

    async def _show_page(self, kernel: Kernel, lang: str) -> str:
        """The id of the page's widget, or nothing if the server closes first."""
        process = self._manager.get_kernel(kernel.id)
        client = process.client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        asked = {"model": "page.model_id"}
        answer = asyncio.ensure_future(
            client.execute(self._cell(kernel.owner, lang), user_expressions=asked, reply=True, timeout=_PATIENCE)
        )
        try:
            # A kernel that has died never replies, and would hold its place until the time is up.
            while not (await asyncio.wait([answer], timeout=_LOOK_SECONDS))[0]:
                if self._closing:
                    return ""
                if not await process.is_alive():
                    raise RuntimeError("the kernel died as it started")
            reply = answer.result()
        finally:
            answer.cancel()
            client.stop_channels()
        if reply["content"]["status"] != "ok":
            raise RuntimeError(reply["content"].get("evalue"))
        return str(reply["content"]["user_expressions"]["model"]["data"]["text/plain"]).strip("'")

    async def stop(self, id: str, pause: bool = False) -> None:
        if kernel := self.running.pop(id, None):
            if pause:
                self._paused.append(id)
            await self._manager.shutdown_kernel(id, now=True)
            for socket in kernel.sockets:
                socket.release()

    async def close(self) -> None:
        """The manager's `shutdown_all` misses those who wait for a kernel, and fails after a launch that failed."""
        self._closing = True
        for turn in list(self._turns.values()):
            async with turn:
                pass
        await asyncio.gather(*map(self.stop, list(self.running)))

    def status(self, id: str) -> str:
        """A page that is "lost" loads itself again."""
        if not (kernel := self.running.get(id)):
            return "paused" if id in self._paused else "lost"
        patience = RECONNECTING if kernel.has_connected else _PATIENCE
        return "running" if kernel.sockets or monotonic() - kernel.heard < patience else "lost"

    async def sweep(self) -> None:
        for id, kernel in list(self.running.items()):
            if kernel.sockets:
                kernel.heard = monotonic()
            if id not in self.running:
                continue
            if monotonic() - kernel.heard > ABSENT or not await self._manager.get_kernel(id).is_alive():
                await self.stop(id)
            elif monotonic() - kernel.touched > UNTOUCHED and kernel.owner != TEACHER:
                await self.stop(id, pause=True)
