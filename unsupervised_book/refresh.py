"""Execute notebooks and store their outputs."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

from lib.course.lab.widgets import WIDGET_VIEW


def refresh(path: Path) -> None:
    """Store fresh outputs, without anything that differs from run to run."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata = {
        "kernelspec": notebook.metadata.kernelspec,
        "language_info": {"name": "python", "pygments_lexer": "ipython3"},
    }
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if "outputs" in cell:
            # A view names a widget of this one run; its stand-in follows it.
            cell.outputs = [
                each for each in cell.outputs if WIDGET_VIEW not in each.get("data", {})
            ]
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
