"""A widget in a plain page, with no Jupyter between Python and the browser. It is quick to measure."""

from __future__ import annotations

from typing import Any, NamedTuple

from playwright.sync_api import Browser

from bohnanza_widgets.ui import assets
from bohnanza_widgets.ui.session import Session


class Device(NamedTuple):
    width: int
    height: int
    #: The room that a widget has in JupyterLab, with the file browser shut on anything but a laptop.
    room: tuple[int, int]
    touch: bool


DEVICES = {
    "laptop": Device(1366, 768, (934, 620), False),
    "phone": Device(390, 720, (306, 596), True),
    "tablet upright": Device(768, 1024, (588, 900), True),
    "tablet on its side": Device(1024, 700, (844, 576), True),
}
_HOST = """async (source) => {
    const { render } = (await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })))).default;
    const [traits, listeners] = [{}, {}];
    let ending;
    const deliver = async ({ messages, ...changed }) => {
        Object.assign(traits, changed);
        if (changed._screen) await listeners["change:_screen"]();
        for (const message of messages) listeners["msg:custom"](message);
    };
    const model = {
        get: (name) => traits[name],
        on: (name, listener) => { listeners[name] = listener; },
        off: () => {},
        send: (message) => window.listening && receive(message).then(deliver),
    };
    window.show = deliver;
    window.start = async (first) => {
        ending?.();
        Object.assign(traits, first);
        const [el, closing] = [document.querySelector("main"), new AbortController()];
        el.replaceChildren();
        const cleanUp = await render({ model, el, signal: closing.signal });
        ending = () => (closing.abort(), cleanUp());
    };
}"""


class BarePage:
    def __init__(self, browser: Browser, device: str, speed: str = "0", **options: Any) -> None:
        self.device = DEVICES[device]
        width, height, room, touch = self.device
        context = browser.new_context(viewport={"width": width, "height": height}, has_touch=touch, **options)
        self.page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        body = f'<!doctype html><html lang="en"><body style="margin:0"><main style="width:{room[0]}px">'
        self.page.route("**/*", lambda route: route.fulfill(body=body, content_type="text/html"))
        self.page.goto("http://localhost/")
        self.page.expose_function("receive", self._receive)
        self.page.evaluate("speed => localStorage.setItem('bohnanza-widgets/speed', speed)", speed)
        self.page.evaluate(_HOST, assets.source())
        self.root = self.page.locator(".bw")

    def _traits(self) -> dict[str, Any]:
        return {"_screen": self._session.screen, "_look": self._session.look}

    def _receive(self, message: object) -> dict[str, Any]:
        reply = self._session.receive(message)
        return {"messages": reply.messages, **(self._traits() if reply.redrawn else {})}

    def open(self, widget: Any, listening: bool = True) -> None:
        """Unless Python is `listening`, what is pressed in the page is never answered."""
        self._session: Session[Any] = widget._session
        self.page.evaluate("([traits, on]) => { listening = on; return start(traits) }", [self._traits(), listening])

    def refresh(self) -> None:
        """Show what Python has changed."""
        self.page.evaluate("traits => show(traits)", {"messages": [], **self._traits()})

    def close(self) -> None:
        self.page.context.close()
