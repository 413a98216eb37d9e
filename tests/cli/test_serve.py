import io
import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
import websocket

from bohnanza_widgets.server import server
from bohnanza_widgets.server.served_class import Guesses
from tests.cli.served import Page, Visitor, serving, until

#: What other systems have: wrong types in the registry, a long temporary folder, and few open files.
ELSEWHERE = """
import mimetypes, os, tempfile
mimetypes.add_type("text/plain", ".css")
mimetypes.add_type("text/plain", ".js")
tempfile.tempdir = {temporary!r}
if os.name == "posix":
    import resource
    resource.setrlimit(resource.RLIMIT_NOFILE, (24, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    set_up = ELSEWHERE.format(temporary=str(tmp_path_factory.mktemp("t" * 60)))
    with serving(tmp_path_factory.mktemp("served"), "--lan", "--students=2", set_up=set_up) as served:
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
    monkeypatch.setitem(sys.modules, "voila", None)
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
    for name, kind in {"page.css": "text/css", "watch.js": "text/javascript"}.items():
        with build_opener(ProxyHandler({})).open(f"{served.address}/static/{name}") as answer:
            assert answer.headers.get_content_type() == kind


def test_a_page_may_close_the_comm_that_it_opened(ada):
    page = ada[1]
    page.send("comm_open", {"comm_id": "own", "target_name": "jupyter.widget.control"})
    closing = page.send("comm_close", {"comm_id": "own"})
    page.refresh()
    assert closing in page.heard


def test_a_name_stays_text_and_a_kernel_has_its_own_folder(served, ada):
    assert "&lt;script&gt;Ada" in ada[1].html
    (kernel,) = [child for child in psutil.Process(served.pid).children() if ada[1].kernel in str(child.cmdline())]
    assert kernel.environ()["BOHNANZA_WIDGETS_DATA"] == str(served.log.parent / "class/explorers/1")
    assert "without encryption" not in served.log.read_text("utf-8")


def test_only_intents_reach_the_kernel(ada, tmp_path):
    page, proof = ada[1], tmp_path / "ran"
    code = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
    button = {"_model_module": "@jupyter-widgets/controls", "_model_name": "ButtonModel"}
    refused = [
        page.send("execute_request", code),
        page.send("execute_request", code, "control"),
        page.send("inspect_request", {"code": "page", "cursor_pos": 4, "detail_level": 1}),
        page.send("complete_request", {"code": "'/", "cursor_pos": 2}),
        page.send("debug_request", {"command": "debugInfo"}, "control"),
        page.send("shutdown_request", {"restart": False}, "control"),
        page.send("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": button}}),
        page.send("comm_msg", {"comm_id": page.model, "data": {"method": "update", "state": {"_esm": "1"}}}),
        page.send("comm_msg", {"comm_id": page.model, "data": {"method": "custom", "content": {"kind": "x"}}}),
        page.send("comm_close", {"comm_id": page.model}),
        page.send("comm_msg", []),
    ]
    for nonsense in ("", "[]", "[" * 5000, '{"header": 1}'):
        page.socket.send(nonsense)
    page.socket.send_binary(b"\xff" * 16)
    page.refresh()
    assert not set(refused) & set(page.heard) and not proof.exists()


def test_an_intent_cannot_name_a_file(served, ada, tmp_path):
    page, secret = ada[1], tmp_path / "secret.toml"
    secret.write_text("format = 1\nswordfish = 1")
    before = page.html
    for intent in (f"open|{secret}", "open|", "learner|", "assign|", "expect|1", "page|report"):
        page.do(intent, str(secret))
        assert page.html == before
    page.do("lookup|", str(secret))
    assert "swordfish" not in page.html


def test_no_file_or_other_service_is_served(served, ada):
    visitor, page = ada
    paths = ["/class.sqlite", "/voila/files/class.sqlite", "/files/class.sqlite", "/api/contents", "/api/kernels"]
    paths += ["/voila/api/contents", "/voila/render/a.ipynb", "/voila/tree", "/api/terminals", "/api/kernelspecs"]
    paths += ["/voila/templates/lab/static/index.css", "/login", f"/voila/execution/{page.kernel}"]
    for folder in ("static", "voila/static", "voila/labextensions/anywidget/static", "voila/api/themes"):
        paths += [f"/{folder}/{way}{served.log}" for way in ("", "../" * 12, "..%2f" * 12, "..%5c" * 12)]
    assert {path: visitor.ask(path)[0] for path in paths} == dict.fromkeys(paths, 404)
    for path in ("/api/kernels", f"/api/kernels/{page.kernel}/restart", f"/api/kernels/{page.kernel}/interrupt"):
        assert visitor.ask(path, {})[0] == 404
    assert visitor.ask(f"/api/kernels/{page.kernel}", method="DELETE")[0] == 405
    assert visitor.ask(f"/api/kernels/{page.kernel}")[0] == visitor.ask("/voila/static/voila.js")[0] == 200


def test_the_teachers_page_has_its_own_secret(served, ada):
    for path in ("/teacher", f"/teacher?key={served.code}", "/teacher?key=%E2%98%83"):
        assert ada[0].ask(path)[0] == 403
    teacher = Visitor(served)
    page = Page(teacher, teacher.ask(served.teacher))
    assert f"{served.code[:3]} {served.code[3:]}" in page.html and "&lt;script&gt;Ada" in page.html
    assert served.teacher[-32:] not in page.html
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        ada[0].connect(page.kernel)


def test_a_kernel_is_its_owners_alone_and_a_full_class_says_so(served, ada):
    other, kernel, process = Visitor(served), ada[1].kernel, psutil.Process(served.pid)
    held = os.name == "posix" and process.num_fds()
    first = Page(other, other.join("Bo", served.code.translate(str.maketrans("0123456789", "０１２３４５６７８９"))))
    for visitor in (other, Visitor(served)):
        assert visitor.ask(f"/api/kernels/{kernel}")[0] == visitor.ask(f"/voila/api/shutdown/{kernel}", {})[0] == 403
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            visitor.connect(kernel)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        ada[0].connect(kernel, origin="http://127.0.0.1:1")
    assert "This class is full" in Visitor(served).join("Cy")[1]

    second = Page(other, other.ask("/?template=classic&theme=../x"))
    assert (other.status(first.kernel), other.status(second.kernel)) == ("paused", "running")
    assert other.ask(f"/voila/api/shutdown/{second.kernel}", {})[0] == 204
    # Both pages are still connected, and each holds one file for that. Their kernels' sockets have gone.
    until(lambda: os.name != "posix" or process.num_fds() <= held + 4, 10)
    children = str([child.cmdline() for child in process.children()])
    assert kernel in children and first.kernel not in children and second.kernel not in children
    assert not re.search("Traceback|authenticate|wrote error", served.log.read_text("utf-8"))


#: The teacher's kernel cannot be launched, the first student's dies, and the others' never finish starting.
TROUBLED = """
import sys
from jupyter_client.provisioning import local_provisioner
from pathlib import Path
launch = local_provisioner.launch_kernel
def troubled(command, **options):
    whose = Path(options["env"]["BOHNANZA_WIDGETS_DATA"]).name
    if whose == "teacher":
        raise OSError("no more processes")
    return launch([sys.executable, "-c", "" if whose == "1" else "import time; time.sleep(60)"], **options)
local_provisioner.launch_kernel = troubled
kernels._STARTING_AT_ONCE = 1
"""


@pytest.mark.skipif(os.name != "posix", reason="needs to send Ctrl+C")
def test_kernels_that_fail_or_are_still_starting_do_not_spoil_the_end(tmp_path):
    with serving(tmp_path, set_up=TROUBLED) as served, ThreadPoolExecutor() as pool:
        assert Visitor(served).ask(served.teacher)[0] == Visitor(served).join("Ada")[0] == 500
        assert "died as it started" in served.log.read_text("utf-8")
        said, process = served.log.read_text("utf-8"), psutil.Process(served.pid)
        for name in ("Bo", "Cy"):
            pool.submit(Visitor(served).join, name)
        (starting,) = until(process.children)
        scratch = Path(starting.cwd())
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0 and not starting.is_running() and not scratch.exists()
        assert "Traceback" not in served.log.read_text("utf-8").removeprefix(said)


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


def test_without_lan_it_is_on_loopback_and_idle_kernels_are_culled(tmp_path):
    (tmp_path / "week.toml").write_text('format = 1\ntitle = "Week one"\nlessons = ["beasty/lion"]')
    with serving(tmp_path, str(tmp_path / "week.toml"), set_up="kernels.ABSENT = 2") as served:
        visitor = Visitor(served)
        assert "host 127.0.0.1" in served.log.read_text("utf-8") and "Join code" not in visitor.ask("/")[1]
        assert visitor.ask("/join", headers={"Host": "elsewhere.test"})[0] == 404
        assert Visitor(served).ask("/join", {"name": "No token"})[0] == 403
        page = Page(visitor, visitor.join("Ada"))
        assert "Week one" in page.html and "open|beasty/hippo" not in page.offered
        page.socket.close()
        until(lambda: not psutil.Process(served.pid).children())
        assert visitor.status(page.kernel) == "lost"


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
