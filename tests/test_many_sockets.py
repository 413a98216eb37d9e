"""Python on Windows has only `select`, which takes 512 sockets. The class server needs more."""

import asyncio
import select
import selectors
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from bohnanza_widgets.server import server
from bohnanza_widgets.server.event_loop import event_loop

#: For a Python that is to `select` as the one from python.org does. The one from conda-forge takes 2,048 sockets.
AS_ON_WINDOWS = """
import select, selectors
def limited(*lists, unlimited=select.select):
    if any(len(sockets) > 512 for sockets in lists[:3]):
        raise ValueError("too many file descriptors in select()")
    return unlimited(*lists)
select.select = limited
selectors.SelectSelector._select = lambda self, *lists: limited(*lists)
selectors.DefaultSelector = selectors.SelectSelector
"""


def test_every_socket_is_heard_and_can_write_when_there_are_more_than_select_takes(monkeypatch):
    for owner, name in (select, "select"), (selectors.SelectSelector, "_select"), (selectors, "DefaultSelector"):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    exec(AS_ON_WINDOWS, {})
    server._allow_more_files()

    async def listen(sockets):
        loop, heard, writable = asyncio.get_running_loop(), asyncio.Queue(), asyncio.Queue()
        for one in sockets:
            one.bind(("127.0.0.1", 0))
            loop.add_reader(one, lambda one=one: heard.put_nowait((one, one.recv(9))))
        for one in sockets[0], sockets[510], sockets[511], sockets[-1]:
            # The message comes while the loop waits.
            loop.run_in_executor(None, sockets[1].sendto, b"hello", one.getsockname())
            assert await heard.get() == (one, b"hello")
        for one in sockets:
            loop.add_writer(one, lambda one=one: loop.remove_writer(one) and writable.put_nowait(one))
        assert {await writable.get() for _ in sockets} == set(sockets) and heard.empty()

    def run(sockets):
        with asyncio.Runner(loop_factory=event_loop) as runner:
            runner.run(asyncio.wait_for(listen(sockets), 60))

    # After a browser test, Playwright's own loop is running in this thread.
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        sockets = [stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(600)]
        threads.submit(run, sockets).result()
