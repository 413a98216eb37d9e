"""The site's notebooks run as they are, on the packages that the build gathered."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import bohnanza_widgets as bw
from bohnanza_widgets.learn.notebooks import shipped_notebooks
from tests.browser import lab
from tests.browser.site_fixtures import built_site  # noqa: F401

#: With STRESS=20, all of them. Some take a minute in a browser.
_ALL = [file.name for file in shipped_notebooks()]
NOTEBOOKS = _ALL if int(os.environ.get("STRESS", "1")) >= 20 else ["40-write-your-own-lesson.ipynb"]
RUN = """import json
names = {{}}
for cell in json.load(open({name!r}, encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]), names)
assert not bw.beasty.check("seal", lambda queue, me: queue).passed
print("ran")"""


class LiteNotebook(lab.Notebook):
    def wait_until_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=240_000,
        )


def test_a_notebook_needs_no_install_and_simulates_in_one_process(jupyter, built_site):  # noqa: F811
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=built_site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/lite/lab/index.html?path=01-course.ipynb"
        notebook = LiteNotebook(jupyter[0], address, None)
        with notebook.page.context:
            notebook.command("notebook:run-all-cells")
            notebook.page.get_by_role("button", name="Start learning").wait_for(timeout=240_000)
            printed = notebook.python('print(bw.simulate("beasty", ["random", "random"], 300, 1))')
            for name in NOTEBOOKS:
                assert notebook.python(RUN.format(name=name)).endswith("ran"), name
        server.shutdown()
    assert printed == str(bw.simulate("beasty", ["random", "random"], 300, 1)).strip()
