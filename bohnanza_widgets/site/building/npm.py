"""A package from npm. Where npm is installed it does the fetching, since it knows the user's registry and login."""

from __future__ import annotations

import json
import subprocess
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from http.client import HTTPException
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from ...core.files import write_atomically
from ...text.language import Text
from .downloads import cache_folder, cannot_download

PUBLIC = "https://registry.npmjs.org/"
LARGEST = 100_000_000


def package(name: str, version: str) -> bytes:
    """The package's archive, which matches the registry's hash. A cached one is checked again."""
    archive = cache_folder() / f"{name}-{version}.tgz"
    record = archive.with_suffix(".json")
    with suppress(OSError, ValueError, KeyError, TypeError):
        if _integrity(content := archive.read_bytes()) == json.loads(record.read_bytes())["integrity"]:
            return content
    npm = which("npm")
    try:
        content = _packed(npm, name, version) if npm else _downloaded(name, version)
    except (OSError, HTTPException, ValueError) as error:
        raise cannot_download(f"{name} {version}", "npm" if npm else PUBLIC, getattr(error, "reason", error)) from None
    write_atomically(archive, content)
    write_atomically(record, json.dumps({"format": 1, "integrity": _integrity(content)}).encode())
    return content


def _packed(npm: str, name: str, version: str) -> bytes:
    """Npm runs in the user's folder, so that it finds the project's .npmrc."""
    with TemporaryDirectory() as folder:
        options = ["--ignore-scripts", "--no-update-notifier", "--loglevel=error", f"--pack-destination={folder}"]
        command = [npm, "pack", f"{name}@{version}", *options]
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode:
            raise ValueError("; ".join(done.stderr.splitlines()[:2]))
        return Path(folder, f"{name}-{version}.tgz").read_bytes()


def _downloaded(name: str, version: str) -> bytes:
    listing = _get(f"{name}/{version}")
    try:
        hashes = json.loads(listing)["dist"]["integrity"].split()
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError(Text("the registry does not list it with a checksum")) from None
    content = _get(f"{name}/-/{name}-{version}.tgz")
    if _integrity(content) not in hashes:
        raise ValueError(Text("the file does not match its checksum"))
    return content


def _get(path: str) -> bytes:
    with urlopen(PUBLIC + path, timeout=120) as response:
        content: bytes = response.read(LARGEST)
    return content


def _integrity(content: bytes) -> str:
    return f"sha512-{b64encode(sha512(content).digest()).decode()}"
