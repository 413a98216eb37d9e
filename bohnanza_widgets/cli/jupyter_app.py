"""JupyterLab with one more extension, which runs the course's notebooks as they open."""

from __future__ import annotations

import json
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

_EXTENSIONS = Path(__file__).parent / "extensions"
#: The tag of a cell that is left for the reader to run, because it records an answer.
_BY_HAND = "run-by-hand"


def _code(notebook: Path) -> list[dict[str, object]]:
    return [
        {"source": "".join(cell["source"]), "run": _BY_HAND not in cell["metadata"].get("tags", ())}
        for cell in json.loads(notebook.read_bytes())["cells"]
        if cell["cell_type"] == "code"
    ]


def vouched_for(notebooks: list[Path], folder: Path, root: Path) -> dict[str, list[dict[str, object]]]:
    """The shipped code of each notebook, by the path of the user's copy in a Jupyter that serves `root`."""
    if not folder.is_relative_to(root):
        return {}
    return {(folder.relative_to(root) / notebook.name).as_posix(): _code(notebook) for notebook in notebooks}


def launch(notebooks: list[Path], folder: Path, arguments: list[str]) -> None:
    class CourseApp(ServerApp):
        def load_server_extensions(self) -> None:
            """By now the user's own options and files have been read, so this adds to them and replaces none."""
            lab = self.starter_app
            lab.extra_labextensions_path = [*lab.extra_labextensions_path, str(_EXTENSIONS)]
            page = self.web_app.settings.setdefault("page_config_data", {})
            page["bohnanzaNotebooks"] = json.dumps(vouched_for(notebooks, folder, Path(self.root_dir).resolve()))
            super().load_server_extensions()

    LabApp.serverapp_class = CourseApp
    LabApp.launch_instance(arguments)
