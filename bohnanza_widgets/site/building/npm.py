"""A package from the user's npm registry, without Node."""

from __future__ import annotations

import json
import os
import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urljoin
from urllib.request import Request, urlopen

from ...core.files import write_atomically
from ...text.language import Text
from .downloads import cache_folder, cannot_download

PUBLIC = "https://registry.npmjs.org/"
LARGEST = 100_000_000
_USER = re.compile(r"(?<=//)([^/]*)@")


def settings() -> dict[str, str]:
    """As in npm: the environment wins over the project's .npmrc, and that over the user's."""
    found = {name[11:].lower(): value for name, value in os.environ.items() if name.lower().startswith("npm_config_")}
    found = {name: value for name, value in found.items() if value}
    for file in (Path(".npmrc"), Path(found.get("userconfig") or Path.home() / ".npmrc")):
        with suppress(OSError):
            found = _read_npmrc(file.read_bytes()) | found
    return found


def _read_npmrc(data: bytes) -> dict[str, str]:
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    text = re.sub(r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), text)
    pairs = (re.sub(r"(^|\s)[#;].*", "", line).partition("=") for line in text.splitlines())
    return {name.strip(): value.strip().strip("\"'") for name, _, value in pairs if value.strip()}


class Registry:
    def __init__(self) -> None:
        found = settings()
        given = found.get("registry", PUBLIC).rstrip("/") + "/"
        self.address = _USER.sub("", given)
        scope = "//" + self.address.partition("//")[2]
        self._login = None
        if user := _USER.search(given):
            self._login = f"Basic {b64encode(unquote(user[1]).encode()).decode()}"
        for key, kind in (("_auth", "Basic"), ("_authToken", "Bearer")):
            if secret := found.get(f"{scope}:{key}"):
                self._login = f"{kind} {secret}"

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
        listing = self._get(self.address + name)
        try:
            release = json.loads(listing)["versions"][version]["dist"]
            # Some mirrors pass the public registry's links on unchanged. Npm redirects those too.
            link, hashes = release["tarball"].replace(PUBLIC, self.address), release["integrity"].split()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError(Text("the registry does not list it with a checksum")) from None
        content = self._get(urljoin(self.address, link))
        if _integrity(content) not in hashes:
            raise ValueError(Text("the file does not match its checksum"))
        return content

    def _get(self, link: str) -> bytes:
        if not link.startswith(("https://", "http://")):
            raise ValueError(Text("the address must start with https:// or http://"))
        request = Request(link, headers={"Accept": "application/vnd.npm.install-v1+json, */*"})
        if self._login and link.startswith(self.address):
            request.add_unredirected_header("Authorization", self._login)
        with urlopen(request, timeout=120) as response:
            content: bytes = response.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise ValueError(Text("{file} is too large: the limit is {limit} KB.", file=link, limit=LARGEST // 1000))
        return content


def _integrity(content: bytes) -> str:
    return f"sha512-{b64encode(sha512(content).digest()).decode()}"
