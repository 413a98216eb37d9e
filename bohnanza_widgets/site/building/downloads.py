"""What is shared by everything that is downloaded, and the wheels that come through pip."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from ...core.files import read_path, write_atomically
from ...text.errors import InvalidInput
from ...text.language import Text


def cache_folder() -> Path:
    chosen = os.environ.get("BOHNANZA_WIDGETS_CACHE")
    folder = read_path(chosen) if chosen else user_cache_path("bohnanza-widgets", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cannot_download(name: str, source: str, cause: object) -> InvalidInput:
    return InvalidInput(
        Text(
            "{name} cannot be downloaded from {source}: {cause}. Check your connection and your package mirrors.",
            name=name,
            source=source,
            cause=str(cause).rstrip("."),
        )
    )


def run_module(*arguments: str, cwd: Path | None = None) -> str | None:
    """Run `python -m`. Gives the last line that it printed if it fails."""
    done = subprocess.run(
        [sys.executable, "-P", "-X", "utf8", "-m", *arguments],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    lines = (done.stderr.strip() or done.stdout.strip() or str(done.returncode)).splitlines()
    return next((line for line in reversed(lines) if "error" in line.lower()), lines[-1]) if done.returncode else None


def download_wheels(requirements: list[str], python: str, platform: str) -> list[Path]:
    """Wheels for the browser's Python, with what they need. Pip checks each against the hash that its index gives."""
    options = ["--only-binary=:all:", f"--python-version={python}", f"--platform={platform}", *requirements]
    cache = cache_folder()
    record = cache / f"wheels-{sha256(repr(options).encode()).hexdigest()[:16]}.json"
    if cached := _intact(record):
        return cached
    with TemporaryDirectory() as fresh:
        if cause := run_module("pip", "download", "--quiet", "--no-input", f"--dest={fresh}", *options):
            raise cannot_download(", ".join(requirements), "PyPI", cause)
        wheels = {wheel.name: wheel.read_bytes() for wheel in Path(fresh).glob("*.whl")}
    for name, content in wheels.items():
        write_atomically(cache / name, content)
    digests = {name: sha256(content).hexdigest() for name, content in wheels.items()}
    write_atomically(record, json.dumps({"format": 1, "wheels": digests}).encode())
    return [cache / name for name in wheels]


def _intact(record: Path) -> list[Path]:
    """The wheels of an earlier download, unless one of them is missing or damaged."""
    try:
        wheels = {record.with_name(name): digest for name, digest in json.loads(record.read_bytes())["wheels"].items()}
        return list(wheels) if all(sha256(path.read_bytes()).hexdigest() == wheels[path] for path in wheels) else []
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []
