"""A real class server on loopback, and a light stand-in for a browser that speaks to it."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from html import unescape
from http.cookiejar import CookieJar
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import websocket

# The real command, but on loopback even with --lan.
_COMMAND = """
from bohnanza_widgets.cli import main
from bohnanza_widgets.server import server
run = server.run
server.run = lambda site, host, port: print("host", host) or run(site, "127.0.0.1", port)
{set_up}
main()
"""


class Served(NamedTuple):
    address: str
    teacher: str
    code: str
    log: object
    pid: int


def until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@contextmanager
def serving(home, *options, port=0, set_up=""):
    log = home / "server.log"
    command = [sys.executable, "-Xutf8", "-c", _COMMAND.format(set_up=set_up), "serve", f"--folder={home / 'class'}"]
    with log.open("wb") as output:
        process = subprocess.Popen([*command, f"--port={port}", *options], stdout=output, stderr=output)
    try:
        until(lambda: "Ctrl+C" in log.read_text("utf-8") or process.poll() is not None)
        teacher = re.search(r"(http://\S+)(/teacher\S+)", log.read_text("utf-8"))
        assert teacher, log.read_text("utf-8")
        code = re.search(r"code is (\d+)", log.read_text("utf-8"))
        yield Served(teacher[1], teacher[2], code[1] if code else "", log, process.pid)
    finally:
        process.terminate()
        process.wait(60)


class Visitor:
    def __init__(self, served):
        self.served, self.jar = served, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    def ask(self, path, form=None, **options):
        """The status and the text of the answer."""
        token = {cookie.name: cookie.value for cookie in self.jar if cookie.name == "_xsrf"}
        data = None if form is None else urlencode(token | form).encode()
        try:
            answer = self._opener.open(Request(self.served.address + path, data, **options), timeout=180)
        except HTTPError as error:
            answer = error
        with answer:
            return answer.status, unescape(answer.read().decode(errors="replace"))

    def join(self, name, code=None):
        self.ask("/join")
        return self.ask("/join", {"name": name, "code": self.served.code if code is None else code})

    def connect(self, path, **options):
        cookie = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)
        address = f"ws{self.served.address[4:]}{path}"
        options |= {"cookie": cookie, "http_no_proxy": ["*"], "skip_utf8_validation": True}
        return websocket.create_connection(address, 60, **options)


def closed_with(socket):
    """The code with which the server closes a socket."""
    while (frame := socket.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        pass
    return int.from_bytes(frame.data[:2])


class Page:
    def __init__(self, visitor, answer):
        status, html = answer
        assert status == 200, visitor.served.log.read_text("utf-8")
        self.path = re.search('data-socket="(.*?)"', html)[1]
        self.socket = visitor.connect(self.path)
        self.hear()

    def hear(self):
        while not ((reply := json.loads(self.socket.recv()))["messages"] or "screen" in reply):
            pass
        self.screen = reply.get("screen") or self.screen | reply["messages"][0]
        return reply

    def do(self, intent, value=""):
        """The server would drop in silence what the page does not offer."""
        assert intent in (*self.offered, self.screen["work"], self.screen["tick"]), (intent, self.offered)
        return self.do_unoffered(intent, value)

    def do_unoffered(self, intent, value=""):
        self.socket.send(json.dumps({"do": intent, "value": value, "epoch": self.screen["epoch"]}))
        return self.hear()

    def shows(self, words):
        """After one more look for news, as a page takes by itself."""
        self.do(self.screen["work"])
        return words in unescape(self.html)

    @property
    def html(self):
        return self.screen["shell"] + "".join(self.screen["blocks"][index] for index in self.screen["frames"][-1])

    @property
    def offered(self):
        return [unescape(intent) for intent in re.findall(r' data-do="([^"]*)"', self.html)]
