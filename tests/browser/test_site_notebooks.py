"""The site's notebooks run as they are, on the packages that the build gathered, and share the course's progress.

The course still works with no network after them.
"""

import json
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

import bohnanza_widgets as bw
from bohnanza_widgets.learn.lessons.library import shipped_notebooks
from tests.browser import lab
from tests.browser.site_fixtures import built_site  # noqa: F401
from tests.browser.test_site_offline import kept_builds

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
#: Bo has two stars for the lion.
STORED = json.loads((Path(__file__).parents[1] / "stored/format-1/browser-storage.json").read_bytes())
(KEY,) = STORED
RECORD = "(key) => JSON.parse(JSON.parse(localStorage.getItem(key))[1])"
WIN_ELSEWHERE = f"""async (key) => {{
    const record = ({RECORD})(key);
    record.stars["beasty/seal"] = 1;
    const {{ keep }} = await import("./lite/storage.js");
    document.body.append(Object.assign(document.createElement("p"), {{ id: "unsaved" }}));
    keep({{ [key.split("/").slice(2).join("/")]: [Date.now(), JSON.stringify(record)] }});
}}"""
REFUSE = """() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
        if (key.includes("/progress/")) throw new DOMException("Full", "QuotaExceededError");
        setItem.call(this, key, value);
    };
}"""


class LiteNotebook(lab.Notebook):
    def wait_until_idle(self):
        """It starts on the front page, which has no kernel to wait for."""


def share_progress(notebook, other_tab):
    course, page = notebook.widget(), notebook.page
    expect(course.find('.bw-done[data-do="open|beasty/lion"]')).to_be_attached()
    expect(course.find('.bw-done[data-do="open|beasty/seal"]')).to_have_count(0)
    other_tab.evaluate(WIN_ELSEWHERE, KEY)

    warning = page.get_by_text("This browser is not saving your progress")
    expect(warning).to_be_hidden()
    page.evaluate(REFUSE)
    course.do("ladder|lion")
    course.do("open|beasty/lion-1")
    course.click('.bw-hand button[aria-label*="lion"]')
    expect(course.find(".bw-good")).to_be_visible()
    expect(warning).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = setItem }")
    expect(warning).to_be_hidden()

    other_tab.wait_for_function(f"(key) => ({RECORD})(key).stars['beasty/lion-1']", arg=KEY)
    assert other_tab.evaluate(RECORD, KEY)["stars"] == {"beasty/lion": 2, "beasty/seal": 1, "beasty/lion-1": 3}


def show_markdown_as_written(notebook):
    text = 'Say "out", `"a" < b & c`, `&lt;` and &copy;. <img src="x:" onerror="alert(1)">'
    save = "(content) => jupyterapp.serviceManager.contents.save('a.md', {type: 'file', format: 'text', content})"
    notebook.page.evaluate(save, text)
    notebook.command("markdownviewer:open", {"path": "a.md"})
    shown = notebook.page.locator(".jp-MarkdownViewer p")
    expect(shown).to_have_text('Say "out", "a" < b & c, &lt; and ©.')
    expect(shown.locator("img:not([onerror])")).to_be_attached()


def test_a_notebook_needs_no_install_shares_progress_and_simulates_in_one_process(jupyter, built_site):  # noqa: F811
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=built_site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        stored = [{"name": key, "value": copy} for key, copy in STORED.items()]
        state = {"origins": [{"origin": origin, "localStorage": stored}]}
        address = f"{origin}/lite/lab/index.html?path=01-course.ipynb"
        notebook = LiteNotebook(jupyter[0], origin, None, storage_state=state)
        with notebook.page.context as context:
            notebook.page.evaluate("navigator.serviceWorker.register('offline.js').then(() => {})")
            kept_builds(notebook.page)
            notebook.page.goto(address)
            notebook.page.wait_for_function(lab.IDLE, timeout=240_000)
            notebook.command("notebook:run-all-cells")
            notebook.page.locator(".bw[data-serial]").wait_for(timeout=240_000)
            (other_tab := context.new_page()).goto(origin)
            notebook.page.bring_to_front()
            share_progress(notebook, other_tab)
            printed = notebook.python('print(bw.simulate("beasty", ["random", "random"], 300, 1))')
            for name in NOTEBOOKS:
                assert notebook.python(RUN.format(name=name)).endswith("ran"), name
            show_markdown_as_written(notebook)
            server.shutdown()
            server.server_close()
            # The browser's own cache must not stand in for the course's.
            context.new_cdp_session(other_tab).send("Network.clearBrowserCache")
            other_tab.goto(f"{origin}/learn.html?game=beasty")
            other_tab.locator(".bw[data-serial]").wait_for(timeout=240_000)
            expect(other_tab.locator(".bw")).to_contain_text("The goal and the gate")
    assert printed == str(bw.simulate("beasty", ["random", "random"], 300, 1)).strip()
