"""Who a request comes from, and whose kernel it may reach."""

from __future__ import annotations

from hmac import compare_digest
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from ..classroom.students import holder_of
from .kernels import TEACHER, Kernel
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


def own_kernel(handler: RequestHandler) -> Kernel | None:
    """The kernel that the address names, if it is this visitor's."""
    kernel: Kernel | None = handler.settings["kernels"].running.get(handler.path_kwargs["kernel_id"])
    if kernel and (is_teacher(handler) if kernel.owner == TEACHER else kernel.owner in students_at(handler)):
        return kernel
    return None


class Owners(IdentityProvider):
    """To Jupyter's handlers, only the owner of a kernel is logged in."""

    def get_user(self, handler: RequestHandler) -> User | None:
        kernel = own_kernel(handler)
        return User(str(kernel.owner)) if kernel else None


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        return resource == "kernels" and own_kernel(handler) is not None
