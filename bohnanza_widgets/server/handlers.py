"""The pages that a browser can ask for."""

from __future__ import annotations

import hmac
import secrets
from typing import Any
from unicodedata import normalize

from tornado.web import RequestHandler, StaticFileHandler

from ..classroom.students import join
from ..text.errors import InvalidInput
from ..text.language import Text
from . import pages
from .access import is_teacher, language_at, remember, same, students_at
from .served_class import ServedClass

# Nothing comes from another host.
_POLICY = (
    "default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws://{host}; frame-ancestors 'none'"
)


class Handler(RequestHandler):
    def initialize(self) -> None:
        self.site: ServedClass = self.settings["site"]
        self.lang = language_at(self)

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", _POLICY.format(host=self.request.host))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.finish(pages.notice(self.lang, Text("This page cannot be shown. Try again, or tell your teacher.")))

    def show(self, owner: object) -> None:
        self.write(pages.widget_page(self.lang, f"/socket?as={owner}&version={self.settings['version']}"))


class Missing(Handler):
    def get(self) -> None:
        self.set_status(404)
        self.write(pages.wrong_address(self.lang))


class StudentPage(Handler):
    def get(self) -> None:
        if students := students_at(self):
            self.show(next(iter(students)))
        else:
            self.redirect("/join")


class TeacherPage(Handler):
    def get(self) -> None:
        if same(self.get_argument("key", ""), self.site.teacher_key):
            # The key leaves the address bar, which may be on the projector.
            remember(self, "teacher", self.site.teacher_key)
            self.redirect("/teacher")
        elif is_teacher(self):
            self.show(f"teacher-{secrets.token_hex(8)}")
        else:
            self.set_status(403)
            self.write(pages.notice(self.lang, Text("This page opens only with the teacher's link.")))


class Join(Handler):
    def get(self, problem: Text | None = None) -> None:
        names = dict(self.site.file.students())
        known = {id: names[id] for id in students_at(self)}
        code = self.get_argument("code", "") if self.site.code else None
        self.write(pages.join_form(self.lang, self.xsrf_token, code, self.get_argument("name", ""), known, problem))

    async def post(self) -> None:
        known = {str(id): secret for id, secret in students_at(self).items()}
        try:
            secret = known.get(self.get_argument("student", "")) or await self._admit(list(known.values()))
        except InvalidInput as error:
            self.set_status(400)
            self.get(error.text)
        else:
            remember(self, "student", secret, *known.values())
            self.redirect("/", status=303)

    def write_error(self, status_code: int, **details: Any) -> None:
        """A form's token goes with its cookie, which a browser drops as it closes, though it may keep the page."""
        again = Text("That did not work. Try once more. If this message comes back, allow cookies in your browser.")
        if status_code == 403:
            self.get(again)
        else:
            super().write_error(status_code, **details)

    async def _admit(self, held: list[str]) -> str:
        site, device = self.site, str(self.request.remote_ip)
        if site.code and not site.guesses.allowed(device):
            raise InvalidInput(Text("There were too many wrong codes. Wait a minute, and try again."))
        if site.code and not same("".join(normalize("NFKC", self.get_argument("code", "")).split()), site.code):
            site.guesses.note_wrong(device)
            raise InvalidInput(Text("That is not the join code. Check it, and try again."))
        # Each showing of the form has a token of its own, so only a second tap on Join gives the same secret.
        name = self.get_argument("name", "")
        form = repr((self.get_cookie("_xsrf"), self.get_argument("_xsrf", ""), name)).encode(errors="replace")
        secret = hmac.new(site.teacher_key.encode(), form, "sha256").hexdigest()[:32]
        return str(await self.settings["visits"].lanes.press(lambda: join(site.file, name, site.limit, secret, held)))


class Script(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.write(self.settings["script"])


class Static(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        """Left to itself, a browser would go on using the last release's file."""
        self.set_header("Cache-Control", "no-cache")
