"""Installing replaces nothing that Google Colab pins, and the widgets work on those versions. It needs Chromium.

Colab's own page is not here, so JupyterLab draws them.
"""

from __future__ import annotations

from tools.releases.check import Check, Failure

#: From `pip-freeze.txt` in the repository googlecolab/backend-info.
_PYTHON = "3.13"
_PINS = {
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter-client==7.4.9",
    "jupyter-server==2.20.0",
    "notebook==6.5.7",
    "requests==2.32.4",
    "traitlets==5.7.1",
}
#: Colab comes with these too, and installing upgrades them.
_UPGRADED = ("anywidget==0.9.21", "chardet==5.2.0")
#: The "test" extra would bring Notebook 7 and ipywidgets 8.
_FOR_TESTS = ("hypothesis", "nbval", "pandas", "playwright", "pytest", "pytest-xdist")
_IN_A_BROWSER = (
    "tests/browser/test_course.py::test_a_prediction_is_dragged_diagnosed_and_starred_in_two_languages",
    "tests/browser/test_lifetime.py::test_a_cell_run_again_and_again_leaks_no_widget_and_no_listener",
)


def run(check: Check) -> str:
    version = check.prepare(_PYTHON)
    check.install("pip", *sorted(_PINS), *_UPGRADED)
    # Colab's users install with pip, which chooses versions in its own way.
    check.run(check.python, "-m", "pip", "install", "--no-compile", "-e", check.clone)
    check.install("-e", f"{check.clone}[serve]", *_FOR_TESTS)
    if moved := _PINS - set(check.run(check.uv, "pip", "freeze", "--python", check.python).splitlines()):
        raise Failure(f"Installing replaced {', '.join(sorted(moved))}")
    return f"{version}; {len(_PINS)} pins kept; {check.pytest('tests/widgets')}; {check.pytest(*_IN_A_BROWSER)}"
