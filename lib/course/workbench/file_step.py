"""The form's first step: choose a file, settle how to read it, see what was read."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from lib._support.languages import Text
from lib._support.paths import SHIPPED_DATA, reader_book, reader_data
from lib.course.lab.captions import Captions
from lib.course.text import block_html
from lib.course.workbench.controls import field, row, show, step, working
from lib.course.workbench.markup import verdict
from lib.course.workbench.preview import first_lines, lines_html, table_html
from lib.tables.csv_cells import ENCODINGS
from lib.tables.errors import TableError, excerpt
from lib.tables.reading import read_cells, table_in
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
).format(mb=MAX_UPLOAD_MB)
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
#: The keywords of `read_table`. Each has a list, which shows once it has entries.
KEYWORDS = {
    "sheet": Text("Blatt", "工作表"),
    "encoding": Text("Zeichencodierung", "字符编码"),
    "separator": Text("Trennzeichen", "分隔符"),
    "header_row": Text("Spaltennamen in Zeile", "列名所在的行"),
    "decimal": Text("Dezimalzeichen", "小数点"),
}
CAPTIONS: dict[Any, Text] = {
    **ENCODINGS,
    ",": Text("Komma", "逗号"),
    ".": Text("Punkt", "句点"),
    ";": Text("Semikolon", "分号"),
    "|": Text("senkrechter Strich", "竖线"),
    "\t": Text("Tabulator", "制表符"),
    " ": Text("Leerzeichen", "空格"),
    "": Text("nur eine Spalte", "只有一列"),
    0: Text("keine Kopfzeile", "没有表头"),
}


def typed_path(text: str) -> Path:
    """A path as typed or pasted; a relative one starts in the reader's data folder."""
    path = Path(text.strip().strip('"'))  # Windows' "Copy as path" adds the quotes
    if path.parts[:1] in [("data",), ("chapters",)]:  # as JupyterLab copies a path
        return reader_book() / path
    return reader_data() / (path.expanduser() if path.parts[:1] == ("~",) else path)


class FileStep:
    """Calls ``on_file`` for a new file, and ``on_table`` whenever ``table`` changes."""

    def __init__(self, captions: Captions, on_file: Action, on_table: Action) -> None:
        self.file: Path | None = None
        self.table: pd.DataFrame | None = None
        self._uploaded: bytes | None = None
        self._stamp: tuple[int, int] | None = None
        self._answers: dict[str, Any] = {}
        self._captions, self._on_file, self._on_table = captions, on_file, on_table

        # Waiting for Enter lets a Chinese input method finish its word.
        self.path = ipywidgets.Text(continuous_update=False)
        self.path.observe(lambda _: self._open_path(), "value")
        captions.caption(self.path, EXAMPLE, "placeholder")
        self.upload = ipywidgets.FileUpload()
        self.upload.observe(lambda _: self._open_upload(), "value")
        captions.caption(self.upload, Text("Hochladen", "上传"))
        self.read_button = captions.button(READ_AGAIN, self._read_again)
        self.lists, self.fields = {}, {}
        for key, label in KEYWORDS.items():
            self.lists[key] = captions.choice({}, partial(self._settle, key))
            self.fields[key] = field(label, self.lists[key], key)
        limit = MAX_UPLOAD_MB * 10**6
        refusal = ipywidgets.HTML(  # only the browser can refuse in time: workbench.js
            f'<div class="verdict wrong too-large" data-limit="{limit}" '
            f'role="alert" hidden>{block_html(TOO_LARGE)}</div>'
        )
        self.lines, self.status = ipywidgets.HTML(), ipywidgets.HTML()
        self.box = step(
            Text("1 · Datei", "1 · 文件"),
            row(
                field(PATH, self.path, "path"),
                field(UPLOAD, self.upload, "upload"),
                self.read_button,
            ),
            refusal,
            self.lines,
            row(*self.fields.values()),
            self.status,
        )

    def drop_table(self, reason: Text | None = None) -> None:
        """Forget the table, and all that was shown of it but the reader's answers."""
        self.table, self.lines.value = None, ""
        self.status.value = verdict(reason, kind="wrong") if reason else ""
        for keyword, box in self.fields.items():
            show(box, keyword in self._answers and not reason)
        self._on_table()

    def is_current(self) -> bool:
        """Whether there is a table. One that the file no longer holds is dropped."""
        if self.file and self._uploaded is None and _stamp(self.file) != self._stamp:
            self.drop_table(CHANGED)
        return self.table is not None

    def _open_path(self) -> None:
        text = self.path.value.strip()
        own, shipped = typed_path(text), SHIPPED_DATA / text.removeprefix("data/")
        path = shipped if _stamp(shipped) and not _stamp(own) else own
        self._open(path if text else None)

    def _open_upload(self) -> None:
        if self.upload.value:
            uploaded = self.upload.value[0]
            self.upload.value = ()  # so that the same file can be chosen again
            self.path.value = ""
            self._open(Path(uploaded["name"]), bytes(uploaded["content"]))

    def _open(self, file: Path | None, uploaded: bytes | None = None) -> None:
        self.file, self._uploaded, self._answers = file, uploaded, {}
        self._on_file()
        self._read()

    def _read_again(self) -> None:
        self._answers = {}
        if self._uploaded is None:
            self._read()
        else:  # a browser hands a file over only when the reader chooses it
            self.drop_table(UPLOAD_AGAIN)

    def _settle(self, keyword: str) -> None:
        if keyword == "sheet":
            self._answers = {}  # the others were about another table
        self._answers[keyword] = self.lists[keyword].value
        self._read()

    def _read(self) -> None:
        self.drop_table()
        if self.file is None:
            return
        self._stamp, answer = _stamp(self.file), self._answers.get
        with working(self.status):
            try:
                how = map(answer, ["separator", "sheet", "encoding"])
                source = read_cells(self.file, self._uploaded, *how)
                lines = first_lines(source.cells)
                self.lines.value = lines_html(lines)
                self._offer("header_row", [0, *lines], answer("header_row"))
                if source.encoding:
                    self._offer("encoding", ENCODINGS, source.encoding)
                self.table = table_in(source, answer("decimal"), answer("header_row"))
            except TableError as error:
                if error.option is None:
                    raise
                self.status.value = verdict(error.message)
                if error.option != "header_row":  # whose list has every row
                    others = ENCODINGS if error.option == "encoding" else ()
                    self._offer(error.option, [*error.choices, *others])
                return
            found = source_of(self.table).header_row
            self._offer("header_row", sorted({0, *lines, found}), found)
            self.status.value = table_html(self.file.name, self.table)
            self._on_table()

    def _offer(self, keyword: str, choices: Iterable[Any], chosen: Any = None) -> None:
        entries = {key: CAPTIONS.get(key) or excerpt(key) for key in choices}
        self._captions.fill(self.lists[keyword], {None: "…", **entries}, chosen)
        show(self.fields[keyword], True)


def _stamp(path: Path) -> tuple[int, int] | None:
    """What changes when a file is saved."""
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None
