"""Npm's settings, and the login that they give for an address, by the rules of npm 11."""

from __future__ import annotations

import json
import os
import re
import shutil
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

_VARIABLE = re.compile(r"(?<!\\)(\\*)\$\{([^${}?]+)(\?)?\}")
_USUAL_PORTS = {"http": 80, "https": 443}


class NpmSettings:
    """The environment wins over the project's .npmrc, that over the user's, and that over the computer's."""

    def __init__(self) -> None:
        #: With each ${VARIABLE} still in place. Names are in lower case, since Windows keeps no case in a variable's.
        self.written = {
            name[11:].lower(): value.strip()
            for name, value in os.environ.items()
            if name.lower().startswith("npm_config_") and value
        }
        self._read(Path(".npmrc"))
        self._read(_project() / ".npmrc")
        self._read(Path(self["userconfig"] or "~/.npmrc"))
        if self["globalconfig"]:
            self._read(Path(self["globalconfig"]))
        elif prefix := self["prefix"] or _node_prefix():
            self._read(Path(prefix, "etc", "npmrc"))

    def _read(self, file: Path) -> None:
        with suppress(OSError, RuntimeError, ValueError):
            self.written = _parsed(file.expanduser().read_bytes()) | self.written

    def __getitem__(self, name: str) -> str:
        return _VARIABLE.sub(_replacement, self.written.get(name.lower(), ""))

    def login(self, link: str) -> str | None:
        """The Authorization header, from the longest key that covers the link, with its last slash or without."""
        key = f"//{host(link)}{urlsplit(link).path or '/'}"
        while len(key) > len("//"):
            if token := self[f"{key}:_authToken"]:
                return f"Bearer {token}"
            if pair := self[f"{key}:_auth"]:
                return f"Basic {pair}"
            if (user := self[f"{key}:username"]) and (password := self[f"{key}:_password"]):
                return basic(f"{user}:{_from_base64(password)}")
            key = key[:-1] if key.endswith("/") else key[: key.rindex("/") + 1]
        return None


def host(link: str) -> str:
    """With its port, unless that is the usual one."""
    parts = urlsplit(link)
    name = parts.hostname or ""
    name = f"[{name}]" if ":" in name else name
    return name if parts.port in (None, _USUAL_PORTS.get(parts.scheme)) else f"{name}:{parts.port}"


def basic(pair: str) -> str:
    return f"Basic {b64encode(pair.encode(errors='replace')).decode()}"


def _from_base64(text: str) -> str:
    """As forgiving as Node, which takes either alphabet and needs no padding."""
    digits = re.sub(r"[^\w+/-]", "", text.partition("=")[0], flags=re.ASCII)
    digits = digits[:-1] if len(digits) % 4 == 1 else digits
    return b64decode(digits + "==", altchars=b"-_").decode(errors="replace")


def _project() -> Path:
    folders = (Path.cwd(), *Path.cwd().parents)
    marks = (folder / name for folder in folders for name in ("package.json", "node_modules"))
    return next(filter(os.path.exists, marks), Path("package.json")).parent


def _node_prefix() -> str | Path | None:
    if prefix := os.environ.get("PREFIX"):
        return prefix
    if not (node := shutil.which("node")):
        return None
    folder = Path(node).resolve().parent
    return folder if os.name == "nt" else folder.parent


def _replacement(found: re.Match[str]) -> str:
    slashes, name, optional = found.groups()
    if len(slashes) % 2:
        return found[0][(len(slashes) + 1) // 2 :]
    return slashes[len(slashes) // 2 :] + os.environ.get(name, "" if optional else f"${{{name}}}")


def _parsed(data: bytes) -> dict[str, str]:
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    found = {}
    for line in re.split(r"[\r\n]+", text):
        # What is under a heading is no setting of npm's.
        if re.fullmatch(r"\[[^\]]*\]\s*", line):
            break
        name, equals, value = line.partition("=")
        if equals and (name := _unquoted(name)):
            found[_VARIABLE.sub(_replacement, name).lower()] = _unquoted(value)
    return found


def _unquoted(text: str) -> str:
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] == "'":
        return text[1:-1].strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        with suppress(ValueError):
            text = json.loads(text)
        return text.strip()
    # Npm would keep the quotes of a value that has a comment after it, and no address or token has any.
    return re.sub(r"\\([\\;#])|[;#].*", lambda found: found[1] or "", text).strip().strip("\"'")
