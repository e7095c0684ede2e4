"""The words of the Python in the page, its editor and its query box."""

from lib._support.languages import Text
from lib.course.query_box import LABEL

#: How long Python may take for one step (such as one input of a check), for a whole
#: call, and without a sign of life while it loads.
SECONDS = {"step": 8, "call": 120, "silence": 60}
WORDS = {
    "loading": Text("Python wird geladen …", "正在加载 Python……"),
    "file": Text(
        "Aus einer Datei geöffnet, kann die Seite kein Python ausführen. Starte im "
        "Ordner des Buchs „unsupervised-book serve“ und öffne die genannte Adresse.",
        "直接从文件打开的网页无法运行 Python。"
        "请在本书的文件夹中运行“unsupervised-book serve”，再打开它给出的地址。",
    ),
    "missing": Text(
        "Diese Ausgabe wurde ohne Python für den Browser gebaut. Nimm JupyterLab, "
        "oder baue sie mit npm und Internetzugang neu.",
        "这个版本在构建时没有包含浏览器中的 Python。"
        "请使用 JupyterLab，或在装有 npm 且联网的电脑上重新构建。",
    ),
    "download": Text(
        "Python ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.",
        "Python 加载失败。请检查网络连接，然后刷新页面。",
    ),
    "start": Text(
        "Python kann hier nicht starten. Entweder ist der Browser zu alt oder sperrt "
        "WebAssembly, oder der Server liefert eine beschädigte Datei. Versuche es in "
        "einem aktuellen Browser oder in JupyterLab.",
        "Python 无法在这里启动：可能是浏览器版本太旧或禁用了 WebAssembly，"
        "也可能是服务器提供的文件已损坏。请换用新版浏览器或 JupyterLab。",
    ),
    "timeout": Text(
        "Nach {seconds} Sekunden abgebrochen. Endet eine Schleife nie?",
        "运行 {seconds} 秒后已中止。是不是有循环永远不会结束？",
        seconds=SECONDS["step"],
    ),
    "slow": Text(
        "Nach {seconds} Sekunden abgebrochen: Dein Code ist für dieses Gerät zu "
        "langsam. Ersetze innere Schleifen durch NumPy.",
        "运行 {seconds} 秒后已中止：你的代码在这台设备上太慢了。"
        "请用 NumPy 代替内层循环。",
        seconds=SECONDS["call"],
    ),
    "memory": Text(
        "Abgebrochen: Der Code braucht zu viel Speicher. Wächst eine Liste ohne Ende, "
        "oder ist ein Array viel zu groß?",
        "已中止：代码占用的内存太多。是不是有列表在无限增长，或者数组太大了？",
    ),
    "crash": Text(
        "Python ist abgestürzt und startet beim nächsten Versuch neu.",
        "Python 崩溃了，下次尝试时会重新启动。",
    ),
    "raised": Text("Die Rechnung brach mit einem Fehler ab.", "计算因出错而中止。"),
    "working": Text("Läuft …", "正在运行……"),
    "code": Text("Dein Code", "你的代码"),
    "check": Text("Prüfen", "检查"),
    "reset": Text("Zurücksetzen", "重置"),
    "other": Text("Andere Fassung zeigen", "查看另一个版本"),
    "discard": Text(
        "Deinen Code verwerfen und neu beginnen?", "要丢弃你的代码，重新开始吗？"
    ),
    "keys": Text(
        "Umschalt+Enter prüft. Tab rückt ein; Esc, dann Tab verlässt das Feld.",
        "Shift+Enter 检查，Tab 缩进；先按 Esc 再按 Tab 可离开编辑框。",
    ),
    "indent": Text("Einrücken", "增加缩进"),
    "dedent": Text("Ausrücken", "减少缩进"),
    "undo": Text("Rückgängig", "撤销"),
    "printed": Text("Ausgabe deines Codes:", "你的代码的输出："),
    "passed": Text(
        "✓ Dieser Code hat die Prüfung bestanden.", "✓ 这段代码已通过检查。"
    ),
    "failed": Text(
        "Dieser Code hat die Prüfung noch nicht bestanden. „Prüfen“ zeigt, warum.",
        "这段代码还没有通过检查。点击“检查”可以查看原因。",
    ),
    "changed": Text(
        "Der Code hat sich während der Prüfung geändert. Prüfe ihn noch einmal.",
        "检查期间代码有改动，请再检查一次。",
    ),
    "run": Text("Ausführen", "运行"),
    "runKeys": Text(
        "Umschalt+Enter führt aus. Tab rückt ein; Esc, dann Tab verlässt das Feld.",
        "Shift+Enter 运行，Tab 缩进；先按 Esc 再按 Tab 可离开编辑框。",
    ),
    "suggest": Text("Vorschlag einsetzen", "套用建议"),
    "original": Text("Zum Vergleich, unverändert:", "对照：修改前的输出："),
    "silent": Text(
        "Der Code lief, hat aber nichts ausgegeben. Zeige Werte mit print(…) an.",
        "代码已运行，但没有任何输出。请用 print(…) 显示数值。",
    ),
    "drive": Text(
        "Deinen Code auf der Fläche ausprobieren →", "到画布上运行你的代码 →"
    ),
    "driven": Text("Hier rechnet dein Code.", "这里运行的是你的代码。"),
    "booksCode": Text("Hier rechnet der Code des Buchs.", "这里运行的是书中的代码。"),
    "yourCode": Text("Deinen Code verwenden", "改用你的代码"),
    "keptEdits": Text(
        "Deine übrigen Änderungen sind geblieben. „Zurücksetzen“ entfernt sie.",
        "你之前的其他修改仍然保留，点击“重置”可以清除。",
    ),
    "undrive": Text("Code des Buchs verwenden", "改用书中的代码"),
    "undriven": Text(
        "Jetzt rechnet hier wieder der Code des Buchs.", "这里已改回运行书中的代码。"
    ),
    "toCode": Text("Zu deinem Code", "查看你的代码"),
    "query": LABEL,
    "search": Text("Suchen", "搜索"),
}
