"""The pages that a browser can ask for."""

from __future__ import annotations

import logging
from typing import Any
from unicodedata import normalize

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler

from ..classroom.students import join
from ..text.errors import InvalidInput
from ..text.language import LANGUAGES, Text
from . import pages
from .access import is_teacher, own_kernel, remember, same, students_at
from .kernels import TEACHER, Kernels
from .served_class import ServedClass

_log = logging.getLogger(__name__)
# anywidget loads its module from a blob, and Voilà compiles schemas. Nothing comes from another host.
_POLICY = (
    "default-src 'self' data: blob:; script-src 'self' blob: 'unsafe-eval'; style-src 'self' blob: 'unsafe-inline'; "
    "connect-src 'self' ws://{host}; frame-ancestors 'none'"
)


class Handler(RequestHandler):
    def initialize(self) -> None:
        self.site: ServedClass = self.settings["site"]
        self.kernels: Kernels = self.settings["kernels"]
        self._waiting = True
        chosen = self.get_cookie("bw-lang") or ""
        self.lang = chosen if chosen in LANGUAGES else self.site.lang

    def on_connection_close(self) -> None:
        self._waiting = False

    def prepare(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", _POLICY.format(host=self.request.host))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.finish(pages.notice(self.lang, Text("This page cannot be shown. Try again, or tell your teacher.")))

    async def show(self, owner: int) -> None:
        try:
            kernel = await self.kernels.start(owner, self.lang, lambda: self._waiting)
        except (RuntimeError, OSError) as error:
            _log.error("%s", Text("Something went wrong: {error}", error=error).say(self.site.lang))
            raise HTTPError(500) from None
        # Reading the token sets its cookie. Without that, a page that closes cannot stop its kernel.
        _ = self.xsrf_token
        if not kernel:
            raise HTTPError(503)
        self.write(pages.widget_page(self.lang, kernel, self.settings["page_config"]))


class StudentPage(Handler):
    async def get(self) -> None:
        if students := students_at(self):
            await self.show(next(iter(students)))
        else:
            self.redirect("/join")


class TeacherPage(Handler):
    async def get(self) -> None:
        if same(self.get_argument("key", ""), self.site.teacher_key):
            # The key leaves the address bar, which may be on the projector.
            remember(self, "teacher", self.site.teacher_key)
            self.redirect("/teacher")
        elif is_teacher(self):
            await self.show(TEACHER)
        else:
            self.set_status(403)
            self.write(pages.notice(self.lang, Text("This page opens only with the teacher's link.")))


class Join(Handler):
    def get(self, problem: Text | None = None) -> None:
        names = dict(self.site.file.students())
        known = {id: names[id] for id in students_at(self)}
        code = self.get_argument("code", "") if self.site.code else None
        self.write(pages.join_form(self.lang, self.xsrf_token, code, self.get_argument("name", ""), known, problem))

    def post(self) -> None:
        known = {str(id): secret for id, secret in students_at(self).items()}
        try:
            secret = known.get(self.get_argument("student", "")) or self._admit()
        except InvalidInput as error:
            self.set_status(400)
            self.get(error.text)
        else:
            remember(self, "student", secret, *known.values())
            self.redirect("/", status=303)

    def _admit(self) -> str:
        site, device = self.site, str(self.request.remote_ip)
        if site.code and not site.guesses.allowed(device):
            raise InvalidInput(Text("There were too many wrong codes. Wait a minute, and try again."))
        if site.code and not same("".join(normalize("NFKC", self.get_argument("code", "")).split()), site.code):
            site.guesses.note_wrong(device)
            raise InvalidInput(Text("That is not the join code. Check it, and try again."))
        return join(site.file, self.get_argument("name", ""), site.limit)


class Status(Handler):
    def get(self, kernel_id: str) -> None:
        self.write({"status": self.kernels.status(kernel_id)})


class Shutdown(Handler):
    async def post(self, kernel_id: str) -> None:
        if not own_kernel(self):
            raise HTTPError(403)
        await self.kernels.stop(kernel_id)
        self.set_status(204)


class KernelModel(KernelHandler):
    SUPPORTED_METHODS = ("GET",)
