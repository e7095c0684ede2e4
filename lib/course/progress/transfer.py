"""The controls that export, import and erase. assets/transfer.js works them."""

from lib._support.languages import Text
from lib.course.progress.markup import actions, message, panel
from lib.course.text import show_html

# A browser stores five million characters, of up to three bytes each in the file.
MAX_MEGABYTES = 20
BUTTONS = {
    "export": Text("In Datei sichern", "导出为文件"),
    "import": Text("Datei einlesen", "从文件导入"),
    "ask": Text("Alles löschen …", "全部清除……"),
}
ASK = Text(
    "Alle Antworten, Ergebnisse und Programme löschen, die dieser Browser zu diesem "
    "Buch gespeichert hat? Zurückholen kannst du sie nur aus einer gesicherten Datei.",
    "要清除此浏览器为本书保存的全部作答、成绩和代码吗？清除后只能从导出的文件恢复。",
)
ANSWERS = {"keep": Text("Behalten", "保留"), "erase": Text("Ja, löschen", "确定清除")}
MESSAGES = {
    "exported": Text(
        "Dein Browser lädt „{file}“ herunter.", "浏览器正在下载“{file}”。"
    ),
    "imported": Text(
        "„{file}“ ist eingelesen. Übernommene Einträge: {count}.",
        "已导入“{file}”，更新了 {count} 条记录。",
    ),
    "nothing-new": Text(
        "„{file}“ enthält nichts, was hier fehlt oder älter ist.",
        "“{file}”中没有比这里更新的内容。",
    ),
    "damaged": Text(
        "„{file}“ ist beschädigt oder unvollständig. Sichere die Datei noch einmal. "
        "Hier hat sich nichts geändert.",
        "“{file}”已损坏或不完整，请重新导出。这里的记录没有改动。",
    ),
    "foreign": Text(
        "„{file}“ ist keine Sicherung aus diesem Buch. Hier hat sich nichts geändert.",
        "“{file}”不是从本书导出的文件。这里的记录没有改动。",
    ),
    "oversized": Text(
        "„{file}“ ist größer als {limit} MB und damit zu groß für eine Sicherung. "
        "Hier hat sich nichts geändert.",
        "“{file}”超过了导入上限 {limit} MB。这里的记录没有改动。",
        limit=MAX_MEGABYTES,
    ),
    "newer": Text(
        "„{file}“ stammt aus einer neueren Ausgabe des Buchs. Lies die Datei dort ein. "
        "Hier hat sich nichts geändert.",
        "“{file}”来自本书更新的版本，请在新版本中导入。这里的记录没有改动。",
    ),
    "no-room": Text(
        "„{file}“ lässt sich nicht einlesen: Der Speicher des Browsers ist voll oder "
        "gesperrt. Hier hat sich nichts geändert.",
        "无法导入“{file}”：浏览器的存储空间已满或被禁用。这里的记录没有改动。",
    ),
    "erased": Text("Alles ist gelöscht.", "已全部清除。"),
}


def show_transfer() -> None:
    """Display the three buttons, for the work done where they are shown."""
    show_html(transfer_html(BUTTONS))


def transfer_html(buttons: dict[str, Text], texts: dict[str, Text] = MESSAGES) -> str:
    """Some of the controls, with the messages that answer them."""
    messages = "".join(message(name, text) for name, text in texts.items())
    ask = message("ask", ASK, after=actions(ANSWERS)) if "ask" in buttons else ""
    return panel(
        "transfer",
        actions(buttons, "copy", "paste"),
        f'<input type="file" data-limit="{MAX_MEGABYTES * 10**6}" hidden>',
        f'<div role="status">{messages}{ask}</div>',
    )
