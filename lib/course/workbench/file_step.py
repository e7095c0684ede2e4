"""The form's first step: choose a file, settle how to read it, see what was read."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from lib._support.languages import Text
from lib.course.lab.captions import Captions
from lib.course.text import block_html, inline_html
from lib.course.workbench.controls import field, row, show, step, working
from lib.course.workbench.files import ChosenFile
from lib.course.workbench.markup import verdict
from lib.course.workbench.preview import table_html
from lib.tables.csv_cells import ENCODINGS
from lib.tables.errors import TableError, excerpt
from lib.tables.source import source_of

Action = Callable[[], None]
#: The Jupyter server drops its connection at a message of 10 MiB.
MAX_UPLOAD_MB = 10
PATH = Text(
    "Dateiname im Ordner `data` oder vollständiger Pfad, dann Enter",
    "输入文件名（文件在 `data` 文件夹中）或完整路径，再按回车键",
)
EXAMPLE = Text("z. B. {name}", "例如 {name}", name="health.csv")
UPLOAD = Text("oder hochladen, bis {mb} MB", "或上传，最大 {mb} MB", mb=MAX_UPLOAD_MB)
TOO_LARGE = Text(
    "Die Datei ist größer als {mb} MB und wurde nicht hochgeladen. Gib stattdessen "
    "ihren Pfad an.",
    "文件超过 {mb} MB，没有上传。请改为输入它的路径。",
    mb=MAX_UPLOAD_MB,
)
READ_AGAIN = Text("Neu lesen", "重新读取")
UPLOAD_AGAIN = Text(
    "Lade die Datei noch einmal hoch. Das Formular hatte nur eine Kopie und sieht "
    "nicht, was du seither geändert hast.",
    "请重新上传文件。表单拿到的只是一份副本，看不到你之后所做的修改。",
)
CHANGED = Text(
    "Die Datei wurde inzwischen geändert. Klicke auf „Neu lesen“.",
    "文件在读取之后被改动过。请点击“重新读取”。",
)
ANSWER, ENCODING = Text("Deine Antwort", "请选择"), Text("Zeichencodierung", "字符编码")
MARKS = {
    ",": Text("Komma", "逗号"),
    ".": Text("Punkt", "句点"),
    ";": Text("Semikolon", "分号"),
    "|": Text("senkrechter Strich", "竖线"),
    "\t": Text("Tabulator", "制表符"),
    " ": Text("Leerzeichen", "空格"),
    "": Text("nur eine Spalte", "只有一列"),
}


class FileStep:
    """Calls ``on_file`` for a new file, and ``on_table`` whenever ``table`` changes."""

    def __init__(self, captions: Captions, on_file: Action, on_table: Action) -> None:
        self.file: ChosenFile | None = None
        self.table: pd.DataFrame | None = None
        self._captions, self._on_file, self._on_table = captions, on_file, on_table
        self._open_option = ""

        # Waiting for Enter lets a Chinese input method finish its word.
        self.path = ipywidgets.Text(continuous_update=False)
        self.path.observe(lambda _: self._open_path(), "value")
        captions.caption(self.path, EXAMPLE, "placeholder")
        self.upload = ipywidgets.FileUpload()
        self.upload.observe(lambda _: self._open_upload(), "value")
        captions.caption(self.upload, Text("Hochladen", "上传"))
        self.read_button = captions.button(READ_AGAIN, self._read_again)
        self.status = ipywidgets.HTML()
        self.answer = captions.choice({}, self._settle)
        self.label = ipywidgets.HTML()
        self.question = ipywidgets.VBox([self.label, self.answer])
        self.box = step(
            Text("1 · Datei", "1 · 文件"),
            row(
                field(PATH, self.path, "path"),
                field(UPLOAD, self.upload, "upload"),
                self.read_button,
            ),
            _too_large(),
            self.status,
            self.question.add_class("field-answer"),
        )

    def drop_table(self, reason: Text | None = None) -> None:
        """Forget the table, and everything that was shown of it."""
        self.table = None
        self.status.value = verdict(reason, kind="wrong") if reason else ""
        show(self.question, False)
        self._on_table()

    def is_current(self) -> bool:
        """Whether there is a table. One that the file no longer holds is dropped."""
        if self.file is not None and self.file.has_changed():
            self.drop_table(CHANGED)
        return self.table is not None

    def _open_path(self) -> None:
        text = self.path.value
        self._open(ChosenFile.at(text) if text.strip() else None)

    def _open_upload(self) -> None:
        if not self.upload.value:
            return
        uploaded = self.upload.value[0]
        self.upload.value = ()  # so that the same file can be chosen again
        self.path.value = ""
        self._open(ChosenFile(Path(uploaded["name"]), bytes(uploaded["content"])))

    def _open(self, file: ChosenFile | None) -> None:
        self.file = file
        self._on_file()
        self._read()

    def _read_again(self) -> None:
        if self.file and self.file.content is None:
            self.file.answers.clear()
            self._read()
        elif self.file:  # a browser hands a file over only when the reader chooses it
            self.file = None
            self.drop_table(UPLOAD_AGAIN)

    def _settle(self) -> None:
        if self.file is not None and self.answer.value is not None:
            self.file.answers[self._open_option] = self.answer.value
            self._read()

    def _read(self) -> None:
        self.drop_table()
        if self.file is None:
            return
        with working(self.status):
            try:
                self.table = self.file.read()
            except TableError as error:
                if error.option:
                    self.status.value = verdict(error.message)
                    self._offer(error.option, error.choices)
                    return
                if "encoding" in self.file.answers:  # which may be the cause
                    self._offer("encoding", (), self.file.answers["encoding"])
                raise
            if encoding := source_of(self.table).encoding:
                self._offer("encoding", (), encoding)
            self.status.value = table_html(self.file.path.name, self.table)
            self._on_table()

    def _offer(self, option: str, choices: tuple[Any, ...], chosen: Any = None) -> None:
        self._open_option = option
        choices += tuple(ENCODINGS) * (option == "encoding")  # the likely ones first
        entries = {choice: _caption(option, choice) for choice in choices}
        self._captions.fill(self.answer, {None: "…", **entries}, chosen)
        self.label.value = inline_html(ENCODING if chosen else ANSWER)
        show(self.question, True)


def _caption(option: str, choice: Any) -> Text | str:
    if option == "sheet":
        return excerpt(choice)
    if option == "header_row":
        named = Text("Spaltennamen in Zeile {row}", "第 {row} 行是列名", row=choice)
        return named if choice else Text("keine Kopfzeile", "没有表头")
    return (ENCODINGS if option == "encoding" else MARKS).get(choice, str(choice))


def _too_large() -> ipywidgets.HTML:
    """The refusal that only the browser can give in time; see workbench.js."""
    return ipywidgets.HTML(
        f'<div class="verdict wrong too-large" data-limit="{MAX_UPLOAD_MB * 10**6}" '
        f'role="alert" hidden>{block_html(TOO_LARGE)}</div>'
    )
