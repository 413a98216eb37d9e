"""From a click to the first painted frame, against a bare anywidget echo in the same JupyterLab."""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser import lab

ECHO = '''
import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        el.innerHTML = '<div id="echo"><button>echo</button></div>';
        el.firstChild.onclick = () => model.send({});
        model.on("change:n", () => {
            el.firstChild.dataset.serial = el.querySelector("button").textContent = model.get("n");
        });
    }}"""
    n = traitlets.Int().tag(sync=True)
echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "n", echo.n + 1))
echo
'''
TABLE = "table = bw.Table(beasty.new_game(), open=True)\ntable"
TABLES = {"Beasty Bar": "beasty.new_game(4, seed={seed})", "Bohnanza": "bohnanza.new_game(4, seed={seed})"}
TIMED_CLICK = """(button) => new Promise((done) => {
    const start = performance.now();
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    const observer = new MutationObserver(() => { observer.disconnect(); painted(); });
    observer.observe(button.closest(".bw, #echo"), {attributeFilter: ["data-serial"]});
    button.click();
})"""


def compare(page, new_game, clicks=80):
    table, echoes, moves = page.widget(speed="1"), [], []
    for click in range(clicks):
        if click % 20 == 0:
            with table.answering():
                page.python(f"table.state = {new_game.format(seed=click)}")
        table.find("[data-local=skip]").evaluate_all("buttons => buttons[0]?.click()")
        table.find(".bw-frame [data-do]").first.wait_for()
        while not table.find('[data-do^="play|"]').count():
            table.click('[data-do^="draft|"], [data-do^="take|"]')
        # Uneven waits, so that the clicks do not fall in step with the screen's refresh.
        page.page.wait_for_timeout(600 + click % 17)
        echoes.append(page.page.locator("#echo button").evaluate(TIMED_CLICK))
        page.page.wait_for_timeout(100 + click % 17)
        moves.append(table.find('[data-do^="play|"]').first.evaluate(TIMED_CLICK))
    return median(moves), median(echoes)


def run():
    with tempfile.TemporaryDirectory() as folder, lab.server(Path(folder)) as address, lab.chromium() as browser:
        page = lab.Notebook(browser, address, Path(folder), TABLE, ECHO, height=1600)
        for name, new_game in TABLES.items():
            move, echo = compare(page, new_game)
            print(f"{name}, click to paint: {move / echo:.2f} echoes ({move:.0f} ms against {echo:.0f}; target 3)")
