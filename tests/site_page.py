"""The site's host inside a widget, so that tests can press it as they do any other."""

import json

from bohnanza_widgets.site.host import SiteHost
from bohnanza_widgets.widgets.base import Widget

USUAL = {"address": "learn.html", "game": "", "lang": "en", "assignment": {}, "kept": {}}


class SitePage(Widget):
    """`sent` has what the page was told besides its screens, and `place` follows the # of its address."""

    def __init__(self, given):
        self._host, self.sent = SiteHost(json.dumps(USUAL | {"embedded": False} | given)), []
        self.place = json.loads(self._host.hear(json.dumps({"link": given.get("link", "")})))["place"]
        super().__init__(self._host.session)

    def hear(self, message):
        reply = json.loads(self._host.hear(json.dumps(message)))
        self.place = reply["place"]
        self.sent += [{"keep": reply["keep"]}, *reply["messages"]]
        if "screen" in reply:
            self._show()
            self._publish()
        for one in reply["messages"]:
            self.send(one)

    def _receive(self, widget, message, buffers):
        self.hear(message)


def visit(**given):
    return SitePage(given)
