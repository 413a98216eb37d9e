"""The commands and the quick tests, with Windows' Python under Wine. It needs `wine`, `wine64` and `micromamba`.

Wine imitates Windows, so this finds what Python does differently there. It does not try PowerShell or a firewall.
"""

from __future__ import annotations

from pathlib import Path

from tools.releases.check import ROOT, Check

#: Python 3.12 crashes Wine 8, and so does the compiled code of later releases of these packages.
_PYTHON, _LOADABLE = "3.11", ("pydantic==2.7.0", "rpds-py==0.18.0", "jsonschema<4.24", "numpy<2")
#: Python does not start under Wine with a file for its input or output.
_PIPED = ("bash", "-o", "pipefail", "-c", 'wine "$@" </dev/null 2>&1 | cat', "wine")
#: The clone comes last on the path, so the package is the installed one.
_COMMANDS = "import sys; sys.path.append('clone'); from tests.cli.every_command import main; main()"
#: There is no git under Wine.
_QUICK = ("--quick", "--deselect=tests/classroom/test_mishaps.py::test_git_takes")


def run(check: Check) -> str:
    base, python = check.folder / "python", check.environment / "Scripts" / "python.exe"
    variables = (f"WINEPREFIX={check.folder / 'wine'}", "WINEDEBUG=-all", f"WINEPATH=Z:{base / 'Library' / 'bin'}")

    def wine(*command: str | Path, cwd: Path | None = None) -> str:
        """Gives the last line that it printed."""
        return check.run("env", *variables, *_PIPED, *command, cwd=cwd).rpartition("\n")[2]

    check.run("git", "clone", "--quiet", ROOT, check.clone)
    source = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
    check.run("micromamba", "create", "--quiet", "--yes", f"--prefix={base}", *source, f"python={_PYTHON}")
    wine("winecfg", "-v", "win10")
    wine(base / "python.exe", "-m", "venv", check.environment.name)
    wine(python, "-m", "pip", "install", "--quiet", "--no-compile", ".[test]", *_LOADABLE, cwd=check.clone)
    commands = wine(python, "-I", "-c", _COMMANDS)
    tests = wine(python, "-m", "pytest", "-q", "-n", "2", *_QUICK, "--color=no", "--tb=short", cwd=check.clone)
    return "; ".join([wine(python, "--version"), commands, tests])
