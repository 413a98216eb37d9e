"""A package from the user's npm registry, without Node."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from http.client import HTTPException
from string import punctuation
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urljoin, urlsplit, urlunsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ...core.files import write_atomically
from ...text.errors import InvalidInput
from ...text.language import Text
from .downloads import cache_folder, cannot_download
from .npmrc import NpmSettings, basic, host

PUBLIC = "https://registry.npmjs.org/"
LARGEST = 100_000_000
_USER = re.compile(r"(?<=//)([^/]*)@")
_MOST_REDIRECTS = 20


class _NoRedirects(HTTPRedirectHandler):
    """`Registry` follows them itself, to choose the login for each."""

    def redirect_request(self, *arguments: object, **keywords: object) -> None:
        return None


class Registry:
    def __init__(self) -> None:
        self._settings = NpmSettings()
        given = (self._settings["registry"] or PUBLIC).rstrip("/") + "/"
        try:
            self._address = _checked(given)
        except ValueError as error:
            raise InvalidInput(Text("{where}: {problem}", where="npm registry", problem=str(error))) from None
        user = _USER.search(given)
        self._login = self._settings.login(self._address) or (basic(unquote(user[1])) if user else None)
        written = self._settings.written.get("registry", "")
        #: For messages. A variable in it stays a name, because some registries take a token in their path.
        self.address = _USER.sub("", written) if "${" in written else self._address

    def package(self, name: str, version: str) -> bytes:
        """The package's archive, which matches the registry's hash. A cached one is checked again."""
        archive = cache_folder() / f"{name}-{version}.tgz"
        record = archive.with_suffix(".json")
        with suppress(OSError, ValueError, KeyError, TypeError):
            if _integrity(content := archive.read_bytes()) == json.loads(record.read_bytes())["integrity"]:
                return content
        try:
            content = self._download(name, version)
        except (OSError, HTTPException, ValueError) as error:
            raise cannot_download(f"{name} {version}", self.address, getattr(error, "reason", error)) from None
        write_atomically(archive, content)
        write_atomically(record, json.dumps({"format": 1, "integrity": _integrity(content)}).encode())
        return content

    def _download(self, name: str, version: str) -> bytes:
        listing = self._get(self._address + name)
        try:
            release = json.loads(listing)["versions"][version]["dist"]
            # Some mirrors pass the public registry's links on unchanged. Npm redirects those too.
            link, hashes = release["tarball"].replace(PUBLIC, self._address), release["integrity"].split()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError(Text("the registry does not list it with a checksum")) from None
        content = self._get(urljoin(self._address, link))
        if _integrity(content) not in hashes:
            raise ValueError(Text("the file does not match its checksum"))
        return content

    def _login_for(self, link: str) -> str | None:
        """As in npm, the registry's login serves its whole host. Unlike npm, https never gives way to plain http."""
        if self._address.startswith("https:") and not link.startswith("https:"):
            return None
        return self._settings.login(link) or (self._login if host(link) == host(self._address) else None)

    def _get(self, link: str) -> bytes:
        link = _checked(link)
        login = self._login_for(link)
        for _ in range(_MOST_REDIRECTS):
            try:
                return _fetch(link, login)
            except HTTPError as error:
                error.close()
                if error.code in (401, 403) and (unset := re.search(r"\$\{(\w+)\}$", login or "")):
                    raise ValueError(Text("the variable {name} in .npmrc is not set", name=unset[1])) from None
                if error.code not in (301, 302, 303, 307, 308) or "Location" not in error.headers:
                    raise
                before, link = link, _checked(urljoin(link, error.headers["Location"]))
                if urlsplit(link)[:2] != urlsplit(before)[:2]:
                    login = self._login_for(link)
        raise ValueError(Text("it redirects too many times"))


def _checked(link: str) -> str:
    """The link without a user and password. Python's own complaints would quote it, and so might quote a secret."""
    with suppress(ValueError):
        parts = urlsplit(link)
        if parts.scheme in ("https", "http") and parts.hostname and host(link).isprintable():
            path, query = (quote(part, safe=punctuation) for part in (parts.path, parts.query))
            return urlunsplit((parts.scheme, host(link), path, query, ""))
    raise ValueError(Text("the address must start with https:// or http://, and have a valid host and port"))


def _fetch(link: str, login: str | None) -> bytes:
    request = Request(link, headers={"Accept": "application/vnd.npm.install-v1+json, */*"})
    if login:
        if not (login.isascii() and login.isprintable()):
            raise ValueError(Text("the token in .npmrc has a character that cannot be sent"))
        request.add_unredirected_header("Authorization", login)
    with build_opener(_NoRedirects).open(request, timeout=120) as response:
        content: bytes = response.read(LARGEST + 1)
    if len(content) > LARGEST:
        name = urlsplit(link).path.rpartition("/")[2]
        raise ValueError(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=LARGEST // 1000))
    return content


def _integrity(content: bytes) -> str:
    return f"sha512-{b64encode(sha512(content).digest()).decode()}"
