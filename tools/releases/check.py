"""What every check is given: a clone of the last commit, an environment and a log."""

from __future__ import annotations

import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = "bohnanza_widgets"


class Failure(Exception):
    pass


def pythons() -> list[str]:
    """The versions that the package claims, the oldest first."""
    claims = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["classifiers"]
    return [claim.split()[-1] for claim in claims if claim.startswith("Programming Language :: Python :: 3.")]


def compare(what: str, found: set[str], wanted: set[str]) -> None:
    if found != wanted:
        raise Failure(f"{what} lacks {sorted(wanted - found)}, and should not have {sorted(found - wanted)}")


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


class Check:
    """One check, with a clone, an environment and a log in a folder of its own."""

    def __init__(self, folder: Path, uv: Path) -> None:
        self.log, self.folder, self.uv = folder / "log.txt", folder, uv
        self.clone, self.environment = folder / "clone", folder / "environment"
        self.python = program(self.environment, "python")
        folder.mkdir()

    def run(self, *command: str | Path, cwd: Path | None = None) -> str:
        """Gives what it printed. With CI set, a missing browser fails its tests instead of skipping them."""
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"CI": "true"}
        words = " ".join(map(str, command))
        with self.log.open("ab", buffering=0) as log:
            log.write(f"$ {words}\n".encode())
            start = log.tell()
            status = subprocess.call(command, cwd=cwd or self.folder, env=variables, stdout=log, stderr=log)
        printed = self.log.read_bytes()[start:].decode(errors="replace").strip()
        if status:
            raise Failure(printed.splitlines()[-1] if printed else words)
        return printed

    def prepare(self, python: str = sys.executable) -> str:
        """Make the clone and an empty environment, and give the version of its Python."""
        self.run("git", "clone", "--quiet", ROOT, self.clone)
        self.run(self.uv, "venv", "--quiet", "--python", python, self.environment)
        return self.run(self.python, "--version")

    def install(self, *arguments: str | Path) -> None:
        self.run(self.uv, "pip", "install", "--python", self.python, *arguments)

    def pytest(self, *arguments: str) -> str:
        """Run tests of the clone, and give the summary."""
        options = ("-q", "-n", "2", "--color=no", "--tb=short")
        command = ("-X", "warn_default_encoding", "-m", "pytest", *options, *arguments)
        return self.run(self.python, *command, cwd=self.clone).splitlines()[-1]
