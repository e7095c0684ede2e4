"""What JupyterLab's page needs of the book. lab.js installs it."""

from typing import Any

from lib._support.languages import Text, notebook_languages, variants
from lib.course.assets import ASSETS, LAB, assets
from lib.course.lab.switch_markup import language_switch
from lib.course.vendor import library_source

INSTALLER = ASSETS / "lab.js"
UNTRUSTED = Text(
    "Zum Antworten wähle erst Run → Run All Cells. Bis dahin sperrt JupyterLab "
    "die Eingabefelder.",
    "请先选择 Run → Run All Cells 再作答。在此之前，JupyterLab 会锁定输入框。",
)
UNKNOWN_NAME = Text(
    "Ist der Name richtig geschrieben, dann ist wohl eine Zelle weiter oben seit dem "
    "Start des Kernels nicht gelaufen. Wähle Run → Run All Cells; dein Code bleibt "
    "dabei erhalten.",
    "如果名字没有写错，多半是内核启动后，上面的某个单元格还没有运行过。"
    "请选择 Run → Run All Cells，你写的代码不会丢失。",
)


def front_end() -> dict[str, Any]:
    """The type ``FrontEnd`` of lab.js."""
    return {
        "styles": _read(".css"),
        "scripts": [library_source("jsep"), *_read(".js")],
        "languageSwitch": language_switch(notebook_languages()),
        "notes": {
            "untrusted": variants(UNTRUSTED),
            "unknown-name": variants(UNKNOWN_NAME),
        },
    }


def _read(suffix: str) -> list[str]:
    return [(ASSETS / name).read_text("utf-8") for name in assets(LAB, suffix)]
