"""Who a request comes from."""

from __future__ import annotations

from hmac import compare_digest

from tornado.web import RequestHandler

from ..classroom.students import holder_of
from ..text.language import LANGUAGES
from .served_class import ServedClass

#: How many students one browser remembers.
_SHARING = 8


def same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def _cookie(handler: RequestHandler, role: str) -> str:
    return f"bw-{role}-{handler.settings['site'].tag}"


def remember(handler: RequestHandler, role: str, *secrets: str) -> None:
    value = ".".join(list(dict.fromkeys(secrets))[:_SHARING])
    handler.set_cookie(_cookie(handler, role), value, expires_days=365, httponly=True, samesite="Lax")


def students_at(handler: RequestHandler) -> dict[int, str]:
    """Those who have joined from this browser, each with their secret, the current one first."""
    site: ServedClass = handler.settings["site"]
    secrets = (handler.get_cookie(_cookie(handler, "student")) or "").split(".")[:_SHARING]
    return {id: secret for secret in secrets if secret and (id := holder_of(site.file, secret))}


def is_teacher(handler: RequestHandler) -> bool:
    return same(handler.get_cookie(_cookie(handler, "teacher")) or "", handler.settings["site"].teacher_key)


def language_at(handler: RequestHandler) -> str:
    chosen = handler.get_cookie("bw-lang") or ""
    return chosen if chosen in LANGUAGES else str(handler.settings["site"].lang)
