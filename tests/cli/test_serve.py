import io
import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
import websocket

from bohnanza_widgets.classroom.database import ClassFile
from bohnanza_widgets.server import server
from bohnanza_widgets.server.channel import LARGEST_MESSAGE, Ration
from bohnanza_widgets.server.served_class import Guesses
from bohnanza_widgets.server.visits import LOAD_AGAIN, PAUSED
from tests.cli.served import Page, Visitor, closed_with, serving, until

#: What other systems have: wrong types in the registry, and few open files.
ELSEWHERE = """
import mimetypes, os
mimetypes.add_type("text/plain", ".css")
mimetypes.add_type("text/plain", ".js")
if os.name == "posix":
    import resource
    resource.setrlimit(resource.RLIMIT_NOFILE, (24, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--lan", "--students=2", set_up=ELSEWHERE) as served:
        yield served


@pytest.fixture(scope="module")
def ada(served):
    visitor = Visitor(served)
    return visitor, Page(visitor, visitor.join("<script>Ada"))


def test_the_command_says_what_is_wrong(command, monkeypatch, tmp_path):
    assert "missing.toml" in command("serve missing.toml --folder=class")[0]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in command(f"serve --folder=class --port={taken.getsockname()[1]}")[0]
    (tmp_path / "class.sqlite").write_text("not a database, " * 20)
    assert "cannot be used" in command("serve --folder=.")[0]
    monkeypatch.setitem(sys.modules, "segno", None)
    assert ' -m pip install "bohnanza-widgets[serve]"' in command("serve --folder=class")[0]


def test_lan_prints_a_code_and_a_qr_code(served):
    assert re.fullmatch(r"\d{6}", served.code)
    assert "host 0.0.0.0" in served.log.read_text("utf-8") and "█" in served.log.read_text("utf-8")
    assert served.code not in Visitor(served).ask("/")[1]


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "cp950"])
def test_no_part_of_a_qr_code_is_printed_where_the_whole_cannot_be(encoding, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding, "replace", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    server._print_qr_code("http://127.0.0.1:8866/join?code=123456")
    assert output.buffer.getvalue() == b""


def test_styles_and_scripts_have_their_own_types(served):
    for name, kind in {"page.css": "text/css", "host.js": "text/javascript"}.items():
        with build_opener(ProxyHandler({})).open(f"{served.address}/static/{name}") as answer:
            assert answer.headers.get_content_type() == kind


def test_a_name_stays_text_and_each_student_has_a_folder_for_explorers(served, ada):
    page = ada[1]
    assert "&lt;script&gt;Ada" in page.html
    page.do("ladder|zebra")
    page.do("open|beasty/zebra-1")
    page.do(next(offer for offer in page.offered if offer.startswith("play|")))
    page.do(next(offer for offer in page.offered if offer.startswith("whatif|")))
    page.do(next(offer for offer in page.offered if offer.startswith("play|")))
    until(lambda: page.shows("") and list((served.log.parent / "class/explorers/1/explorers").glob("*.json")))
    page.do("return|")
    page.do("ladder|zebra")
    page.do("game|beasty")


def test_the_coach_does_not_think_ahead_for_a_class(ada):
    page = ada[1]
    page.do("open|beasty/first-game")
    assert "hint|" in page.offered and page.screen["ponder"] is None
    page.do("game|beasty")


def test_only_intents_are_answered(served, ada):
    page = ada[1]
    before, epoch = page.html, page.screen["epoch"]
    nested = f'{{"do": "open|beasty/lion", "value": "", "epoch": {epoch}, "more": [[]]}}'
    for nonsense in ("", "[]", "[" * 5000, '{"do": 1}', '{"do": "\\ud800"}', '{"a": 1 "b": 2}', nested):
        page.socket.send(nonsense)
        assert page.hear() == {"messages": [{}]}
    page.socket.send_binary(b"\xff" * 16)
    assert page.hear() == {"messages": [{}]}
    page.do_unoffered("resume|")
    assert page.html == before and "Traceback" not in served.log.read_text("utf-8")


def test_an_intent_cannot_name_a_file(served, ada, tmp_path):
    page, secret = ada[1], tmp_path / "secret.toml"
    secret.write_text("format = 1\nswordfish = 1")
    before = page.html
    for intent in (f"open|{secret}", "open|", "learner|", "assign|", "expect|1", "page|report"):
        page.do_unoffered(intent, str(secret))
        assert page.html == before
    page.do("lookup|", str(secret))
    assert "swordfish" not in page.html


def test_no_file_or_other_service_is_served(served, ada):
    paths = ["/class.sqlite", "/files/class.sqlite", "/api/contents", "/api/kernels", "/login", "/static/pages.py"]
    paths += [f"/static/{way}{served.log}" for way in ("", "../" * 12, "..%2f" * 12, "..%5c" * 12)]
    assert {path: ada[0].ask(path)[0] for path in paths} == dict.fromkeys(paths, 404)
    assert ada[0].ask("/widget.js")[0] == 200


def test_the_teachers_page_has_its_own_secret(served, ada):
    for path in ("/teacher", f"/teacher?key={served.code}", "/teacher?key=%E2%98%83"):
        assert ada[0].ask(path)[0] == 403
    teacher = Visitor(served)
    page = Page(teacher, teacher.ask(served.teacher))
    assert f"{served.code[:3]} {served.code[3:]}" in page.html and "&lt;script&gt;Ada" in page.html
    assert served.teacher[-32:] not in page.html
    assert closed_with(ada[0].connect(page.path)) == LOAD_AGAIN


def test_a_session_is_its_owners_alone_and_a_full_class_says_so(served, ada):
    other = Visitor(served)
    first = Page(other, other.join("Bo", served.code.translate(str.maketrans("0123456789", "０１２３４５６７８９"))))
    for visitor in (other, Visitor(served)):
        assert closed_with(visitor.connect(ada[1].path)) == LOAD_AGAIN
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        ada[0].connect(ada[1].path, origin="http://127.0.0.1:1")
    assert "This class is full" in Visitor(served).join("Cy")[1]

    first.do("open|beasty/lion")
    second = Page(other, other.ask("/"))
    assert closed_with(first.socket) == PAUSED and "strongest animal" in second.html
    assert not psutil.Process(served.pid).children()
    assert not re.search("Traceback|authenticate|wrote error", served.log.read_text("utf-8"))


def test_one_browser_may_send_only_so_much(tmp_path):
    with serving(tmp_path) as served:
        (eve, page), (_, other) = ((one := Visitor(served), Page(one, one.join(name))) for name in ("Eve", "Bo"))
        replies = [page.do_unoffered("nothing|") for _ in range(3 * Ration.BURST // 2)]
        assert "notice" not in replies[Ration.BURST // 2] and any(reply.get("notice") == "hasty" for reply in replies)
        assert "screen" in other.do("open|beasty/lion")
        # Only the frame's head is sent: the size that it states is refused before any of it is read.
        page.socket.sock.sendall(b"\x81\xff" + (LARGEST_MESSAGE + 1).to_bytes(8) + bytes(4))
        assert closed_with(page.socket) == 1009
        assert eve.ask("/")[0] == 200


#: One student's press never ends until a file appears, and another's fails.
TROUBLED = """
import os, time
from bohnanza_widgets.ui.panels.learning.course import CoursePanel
def stuck(self, _):
    while not os.path.exists({release!r}):
        sum(range(1000))
CoursePanel.on_knowledge = stuck
CoursePanel.on_daily = lambda self, _: 1 / 0
"""


def test_one_students_fault_or_long_think_stalls_nobody(tmp_path):
    with (
        serving(tmp_path, set_up=TROUBLED.format(release=str(tmp_path / "go"))) as served,
        ThreadPoolExecutor() as pool,
    ):
        slow, faulty, fine = (Page(one := Visitor(served), one.join(name)) for name in "ABC")
        thinking = pool.submit(slow.do, "knowledge|")
        try:
            faulty.do("daily|")
            for page in (faulty, fine):
                page.do("open|beasty/lion")
                assert page.shows("strongest animal")
            assert not thinking.done()
        finally:
            (tmp_path / "go").touch()
        assert "screen" in thinking.result()


def test_a_second_tap_on_join_makes_no_second_student(tmp_path):
    with serving(tmp_path) as served, ThreadPoolExecutor() as pool:
        visitor = Visitor(served)
        form = {"name": "Ada", "_xsrf": re.search(r'name="_xsrf" value="(.*?)"', visitor.ask("/join")[1])[1]}
        list(pool.map(lambda _: visitor.ask("/join", form), range(2)))
        visitor.ask("/join", form)
        Visitor(served).join("Ada")
        assert [name for _, name in ClassFile(tmp_path / "class/class.sqlite").students()] == ["Ada", "Ada (2)"]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGHUP")
def test_signals_are_handed_back_and_nohup_is_heeded():
    before, heard = signal.signal(signal.SIGHUP, signal.SIG_IGN), []
    try:
        interrupt = signal.getsignal(signal.SIGINT)
        with server._on_signals(lambda: heard.append("stop")):
            signal.raise_signal(signal.SIGHUP)
            signal.raise_signal(signal.SIGINT)
        assert (heard, signal.getsignal(signal.SIGINT)) == (["stop"], interrupt)
    finally:
        signal.signal(signal.SIGHUP, before)


IDLE = "from bohnanza_widgets.server import visits; visits.UNTOUCHED = 2"


def test_without_lan_it_is_on_loopback_and_idle_sessions_are_let_go(tmp_path):
    (tmp_path / "week.toml").write_text('format = 1\ntitle = "Week one"\nlessons = ["beasty/lion"]')
    with serving(tmp_path, str(tmp_path / "week.toml"), set_up=IDLE) as served:
        visitor = Visitor(served)
        assert "host 127.0.0.1" in served.log.read_text("utf-8") and "Join code" not in visitor.ask("/")[1]
        assert visitor.ask("/join", headers={"Host": "elsewhere.test"})[0] == 404
        assert Visitor(served).ask("/join", {"name": "No token"})[0] == 403
        page = Page(visitor, visitor.join("Ada"))
        assert "Week one" in page.html and "open|beasty/hippo" not in page.offered
        page.do("open|beasty/lion")
        assert closed_with(page.socket) == PAUSED
        assert "open|beasty/lion" in Page(visitor, visitor.ask("/")).offered


def test_guesses_are_limited(tmp_path):
    with serving(tmp_path, "--lan") as served:
        for _ in range(Guesses.EACH):
            assert "not the join code" in Visitor(served).join("Eve", "wrong")[1]
        assert "too many wrong codes" in Visitor(served).join("Eve")[1]


def test_the_limit_on_guesses_spares_others_and_lapses(monkeypatch):
    guesses = Guesses()
    for _ in range(Guesses.EACH):
        guesses.note_wrong("a")
    assert not guesses.allowed("a") and guesses.allowed("b")
    for device in range(Guesses.ALL):
        guesses.note_wrong(str(device))
    assert not guesses.allowed("b")
    monkeypatch.setattr(Guesses, "SECONDS", -1)
    assert guesses.allowed("a")


def headers_of(served, path):
    try:
        answer = build_opener(ProxyHandler({})).open(served.address + path)
    except HTTPError as error:
        answer = error
    with answer:
        return answer.headers


@pytest.mark.parametrize("path", ["/join", "/teacher", "/jion", "/join?name=%ff"])
def test_pages_and_error_pages_are_neither_kept_nor_framed(served, path):
    headers = headers_of(served, path)
    assert headers["Cache-Control"] == "no-store" and "frame-ancestors 'none'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/widget.js", "/static/host.js", "/static/page.css"])
def test_a_browser_asks_again_for_scripts_and_styles_so_that_it_never_mixes_two_releases(served, path):
    assert headers_of(served, path)["Cache-Control"] == "no-cache"


def test_a_mistyped_address_shows_the_way_to_the_class(served):
    status, html = Visitor(served).ask("/jion")
    assert status == 404 and '<a href="/">Go to the class</a>' in html


def test_a_form_from_before_the_browser_was_closed_comes_back_filled_in_and_then_works(tmp_path):
    with serving(tmp_path) as served:
        visitor = Visitor(served)
        status, html = visitor.ask("/join", {"name": "Ada", "_xsrf": "00" * 16})
        assert status == 403 and 'value="Ada"' in html and "allow cookies" in html
        assert not ClassFile(tmp_path / "class/class.sqlite").students()
        token = re.search(r'name="_xsrf" value="(.*?)"', html)[1]
        assert "Ada" in Page(visitor, visitor.ask("/join", {"name": "Ada", "_xsrf": token})).html


def test_a_form_that_never_finishes_arriving_does_not_hold_its_connection(tmp_path):
    with serving(tmp_path, set_up="server._REQUEST_SECONDS = 0.5") as served:
        port = int(served.address.rpartition(":")[2])
        with socket.create_connection(("127.0.0.1", port), 30) as connection:
            connection.sendall(b"POST /join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nname=")
            assert connection.recv(1) == b""
