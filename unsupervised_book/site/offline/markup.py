"""The words and controls of the offline page, and the notices of all other pages."""

from lib._support.languages import Text
from lib.course.progress import transfer
from lib.course.progress.markup import actions, message, panel
from lib.course.text import block_html, inline_html

TITLE = Text("Offline lesen und installieren", "离线阅读与安装")
WHOLE_BOOK = Text("Ganzes Buch offline", "全书离线阅读")
OUTDATED = Text("Deine Kopie ist nicht mehr aktuell", "离线副本有更新")

KEEPING = Text("Ohne Netz lernen", "没有网络也能学")
PROMISE = Text(
    "Mit einer Kopie auf diesem Gerät kannst du auch ohne Netz lesen, suchen, "
    "ausprobieren, programmieren und üben.",
    "把本书保存到这台设备上，没有网络也能阅读、搜索、动手尝试、写代码和做练习。",
)
STATES = {
    "absent": Text(
        "Die Kopie ({languages}) braucht {missing} MB.",
        "离线副本（{languages}）需占用 {missing} MB 空间。",
    ),
    "begun": Text(
        "Von {total} MB ({languages}) fehlen noch {missing} MB.",
        "共 {total} MB（{languages}），还差 {missing} MB。",
    ),
    "loading": Text(
        "Die Kopie wird geladen. Lass diese Seite so lange offen.",
        "正在下载，请不要离开本页。",
    ),
    "kept": Text(
        "✓ Das Buch liegt auf diesem Gerät ({languages}, {total} MB).",
        "✓ 本书已保存在这台设备上（{languages}，{total} MB）。",
    ),
    "outdated": Text(
        "Es gibt eine neue Ausgabe. Mit Netz liest du sie schon, ohne Netz noch die "
        "alte. Zum Aktualisieren ({languages}) sind {missing} MB zu laden.",
        "本书有了新版本。联网时你看到的已是新版，离线时仍是旧版。"
        "更新（{languages}）需要下载 {missing} MB。",
    ),
    "unreachable": Text(
        "Der Server antwortet nicht. Lass diese Seite offen: Sobald er wieder "
        "erreichbar ist, kannst du hier laden.",
        "服务器没有响应。请不要关闭本页，连接恢复后即可在这里下载。",
    ),
    "asking": Text(
        "Die Kopie entfernen? Ohne Netz öffnet sich das Buch dann nicht mehr. Deine "
        "Antworten und dein Code bleiben.",
        "要删除离线副本吗？删除后，没有网络就无法打开本书，但你的作答和代码会保留。",
    ),
    "file": Text(
        "Du hast das Buch als Datei geöffnet, es liegt also schon auf diesem Gerät. "
        "Kopie und Installation gibt es nur, wenn es von einem Server kommt.",
        "你是以文件方式打开本书的，它已经在这台设备上了。"
        "只有通过服务器访问时，才能保存离线副本和安装。",
    ),
    "insecure": Text(
        "Kopie und Installation erlaubt der Browser nur, wenn die Adresse mit "
        "`https://` beginnt. Frag nach einer solchen Adresse für dieses Buch.",
        "只有网址以 `https://` 开头时，浏览器才允许保存离线副本和安装。"
        "请向本书的发布者索取这样的网址。",
    ),
    "unsupported": Text(
        "Dieser Browser erlaubt hier keine Kopie. Das kann an einem privaten Fenster "
        "liegen oder daran, dass er das Speichern von Websitedaten sperrt.",
        "此浏览器不允许在这里保存离线副本，可能是因为使用了无痕窗口，"
        "或者禁止了网站存储数据。",
    ),
    "unbuilt": Text(
        "Diese Website wurde ohne npm gebaut und bietet deshalb keine Kopie an.",
        "本网站构建时没有 npm，因此不提供离线副本。",
    ),
}
EVENTS = {
    "interrupted": Text(
        "Die Verbindung ist abgebrochen. Was schon geladen ist, bleibt erhalten.",
        "连接中断了，已下载的部分会保留。",
    ),
    "changed": Text(
        "Eine Datei auf dem Server fehlt oder passt nicht zu dieser Ausgabe. "
        "Vielleicht wird das Buch gerade erneuert: Versuche es später noch einmal.",
        "服务器上有文件缺失，或与当前版本不符。本书可能正在更新，请稍后再试。",
    ),
    "full": Text(
        "Auf diesem Gerät ist nicht genug Platz. Gib Speicher frei und versuche es "
        "noch einmal. Deine Antworten und dein Code sind nicht betroffen.",
        "这台设备的存储空间不足，请清理后再试。你的作答和代码不受影响。",
    ),
    "refused": Text(
        "Der Browser hat die Kopie nicht angenommen. Versuche es noch einmal, und "
        "zwar nicht in einem privaten Fenster.",
        "浏览器未能保存离线副本。请再试一次，不要使用无痕窗口。",
    ),
    "removed": Text(
        "Die Kopie ist entfernt. Deine Antworten und dein Code sind noch da.",
        "离线副本已删除，你的作答和代码都还在。",
    ),
    "not-kept": Text(
        "Die Seite, die du öffnen wolltest, gehört nicht zu deiner Kopie, und der "
        "Server antwortet nicht.",
        "你要打开的页面不在离线副本中，服务器也没有响应。",
    ),
}
#: The first three start the download, each in the state of its name.
BUTTONS = {
    "absent": Text("Auf diesem Gerät behalten", "保存到这台设备"),
    "begun": Text("Den Rest laden", "继续下载"),
    "outdated": Text("Aktualisieren", "更新"),
    "stop": Text("Pausieren", "暂停"),
    "ask": Text("Kopie entfernen …", "删除离线副本……"),
    "cancel": transfer.ANSWERS["keep"],
    "remove": Text("Ja, entfernen", "确定删除"),
}
PROGRESS = Text("{arrived} von {total} MB", "{arrived} / {total} MB")

INSTALLING = Text("Als App installieren", "安装为应用")
INSTALL = {"install": Text("Installieren", "安装")}
WAYS = {
    "menu": Text(
        "Installiert öffnet sich das Buch mit einem eigenen Symbol. Wenn dein Browser "
        "das kann, steht in seinem Menü „Installieren“ oder „Zum Startbildschirm "
        "hinzufügen“. Ohne Netz braucht auch die App die Kopie.",
        "安装后，可从主屏幕直接打开本书。如果浏览器支持，"
        "它的菜单里会有“安装”或“添加到主屏幕”。要离线使用，仍需保存离线副本。",
    ),
    "offered": Text(
        "Installiert öffnet sich das Buch mit einem eigenen Symbol. Ohne Netz "
        "braucht auch die App die Kopie.",
        "安装后，可从主屏幕直接打开本书。要离线使用，仍需保存离线副本。",
    ),
    "safari": Text(
        "Safari löscht deine Arbeit und die Kopie, wenn du das Buch sieben Tage nicht "
        "öffnest; auf iPhone und iPad gilt das auch für andere Browser. Die "
        "installierte App ist davon ausgenommen, beginnt aber leer. So ziehst du um, "
        "solange du Netz hast:"
        "\n\n1. Tippe unten auf „Arbeit kopieren“."
        "\n2. Tippe auf „Teilen“ (das Quadrat mit Pfeil) und wähle „Zum "
        "Home-Bildschirm“, am Mac „Zum Dock hinzufügen“."
        "\n3. Öffne die App, folge dem Hinweis oben und tippe auf „Arbeit einfügen“."
        "\n4. Lade die Kopie erst dort, und lerne von da an in der App.",
        "如果七天没有打开本书，Safari 就会清除你的学习记录和离线副本；"
        "在 iPhone 和 iPad 上，其他浏览器也是如此。安装后的应用不受此限制，"
        "但里面还没有你的记录。请在联网时按以下步骤迁移："
        "\n\n1. 点下面的“复制学习记录”。"
        "\n2. 点“共享”（带箭头的方框），选择“添加到主屏幕”；Mac 上是“添加到程序坞”。"
        "\n3. 打开应用，点顶部提示中的链接，再点“粘贴学习记录”。"
        "\n4. 在应用里再保存离线副本，以后就在应用里学习。",
    ),
    "safari-app": Text(
        "✓ Das Buch ist installiert. Die App hat ihren eigenen Speicher. Hast du "
        "schon im Browser gearbeitet, dann tippe dort auf dieser Seite auf „Arbeit "
        "kopieren“ und hier auf „Arbeit einfügen“.",
        "✓ 本书已安装。应用有自己独立的存储空间。如果你在浏览器里做过题，"
        "请在浏览器中打开本页，点“复制学习记录”，再回到这里点“粘贴学习记录”。",
    ),
    "installed": Text("✓ Das Buch ist installiert.", "✓ 本书已安装。"),
}
CARRY = {
    "copy": Text("Arbeit kopieren", "复制学习记录"),
    "paste": Text("Arbeit einfügen", "粘贴学习记录"),
}
NO_WORK = Text(
    "In der Zwischenablage liegt keine vollständige Arbeit aus diesem Buch. Tippe im "
    "Browser noch einmal auf „Arbeit kopieren“.",
    "剪贴板里没有本书完整的学习记录。请在浏览器中再点一次“复制学习记录”。",
)
BY_FILE = Text(
    "Über die Zwischenablage geht es hier nicht. Nimm stattdessen unten „In Datei "
    "sichern“ und in der App „Datei einlesen“.",
    "这里无法通过剪贴板迁移。请改用下面的“导出为文件”，再在应用里“从文件导入”。",
)
CARRIED = {
    "copied": Text("Deine Arbeit liegt in der Zwischenablage.", "学习记录已复制。"),
    "imported": Text("Deine Arbeit ist angekommen.", "学习记录已导入。"),
    "nothing-new": Text(
        "Alles aus der Zwischenablage ist schon hier.", "没有可导入的新记录。"
    ),
    **dict.fromkeys(("damaged", "foreign"), NO_WORK),
    **dict.fromkeys(("no-clipboard", "oversized", "newer", "no-room"), BY_FILE),
}

SAVING = Text("Deine Arbeit sichern", "备份学习记录")
SAFETY = {
    "safe": Text(
        "✓ Dein Browser löscht deine Antworten und deinen Code nicht von sich aus. "
        "Eine Datei hilft, falls du die Browserdaten löschst oder das Gerät wechselst.",
        "✓ 浏览器不会自行清除你的作答和代码。"
        "清除浏览器数据或更换设备前，请先导出备份。",
    ),
    "unsafe": Text(
        "Dein Browser hat nicht zugesagt, deine Antworten und deinen Code dauerhaft "
        "zu behalten. Sichere sie ab und zu in eine Datei.",
        "浏览器可能会清除你的作答和代码，建议定期导出备份。",
    ),
}

LATER = Text("Später", "以后再说")
CLOSE = Text("Schließen", "关闭")
BACKUP = Text(
    "Deine neueste Arbeit ist noch nicht gesichert, und der Browser darf sie löschen, "
    "wenn der Platz knapp wird.",
    "你最近的学习记录还没有备份，存储空间不足时浏览器可能会清除它。",
)
SAFARI_BACKUP = Text(
    "Dieser Browser löscht deine Arbeit, wenn du das Buch sieben Tage nicht öffnest. "
    "Sichere sie, oder [installiere das Buch]({page}#install).",
    "如果七天没有打开本书，此浏览器就会清除你的学习记录。"
    "请备份，或者[安装本书]({page}#install)。",
)
EMPTY_APP = Text(
    "Die App beginnt leer. [Hol deine Arbeit aus dem Browser]({page}#install). Die "
    "Kopie zum Lernen ohne Netz lädst du danach hier in der App.",
    "应用里还没有你的学习记录。请[把浏览器里的学习记录迁过来]({page}#install)，"
    "然后在应用里保存离线副本。",
)
OTHER_LANGUAGE = Text(
    "Ohne Netz gibt es die Suche und die Beschriftung der Bilder nur in den Sprachen "
    "deiner Kopie. Weitere kannst du mit Netz [nachladen]({page}).",
    "离线时，搜索和图中的文字只有已下载的语言。其他语言可以联网后[补充下载]({page})。",
)
NO_DOWNLOAD = Text(
    "Diese Datei lässt sich nur mit Netz herunterladen, und der Server antwortet "
    "gerade nicht.",
    "这个文件需要联网才能下载，但服务器现在没有响应。",
)


def menu(address: str) -> str:
    """The line that leads to the offline page, and the notices of any page."""
    label = f"{inline_html(TITLE)}<small hidden>{inline_html(OUTDATED)}</small>"
    return f'<a class="offline-link" href="{address}">{label}</a>{_notices(address)}'


def download_entry(address: str) -> dict[str, str]:
    """For the theme's download menu; a button, since its links open a new tab."""
    return {
        "type": "javascript",
        "javascript": f"location.assign('{address}')",
        "text": inline_html(WHOLE_BOOK),
        "icon": "fas fa-download",
        "label": "offline-button",
    }


def _notices(address: str) -> str:
    save = {"save": transfer.BUTTONS["export"], "close": LATER}
    kinds = {
        "backup": (BACKUP, save),
        "safari-backup": (SAFARI_BACKUP, save),
        "empty-app": (EMPTY_APP, {"close": CLOSE}),
        "no-download": (NO_DOWNLOAD, {"close": CLOSE}),
        "other-language": (OTHER_LANGUAGE, {"close": CLOSE}),
    }
    return "".join(
        f'<template id="notice-{name}">'
        + panel(
            "device-notice", block_html(text.format(page=address)), actions(buttons)
        )
        + "</template>"
        for name, (text, buttons) in kinds.items()
    )


def page(has_worker: bool) -> str:
    """The body of the offline page, which offline-page.js works."""
    keep = panel(
        "keeping" if has_worker else "keeping unbuilt",
        _status("events", EVENTS, "notice"),
        _status("states", STATES),
        '<div class="arrival" hidden><progress aria-labelledby="amount"></progress>',
        f'<div id="amount">{message("progress", PROGRESS, "state")}</div></div>',
        actions(BUTTONS, *[*BUTTONS][:3]).replace("<button", "<button hidden"),
    )
    install = panel("installing", _status("ways", WAYS), actions(INSTALL, "install"))
    carry = f'<div id="carry" hidden>{transfer.transfer_html(CARRY, CARRIED)}</div>'
    by_file = {name: transfer.BUTTONS[name] for name in ("export", "import")}
    save = panel("saving", _status("safety", SAFETY)) + transfer.transfer_html(by_file)
    return (
        f"<h1>{inline_html(TITLE)}</h1>"
        + _section("keep", KEEPING, block_html(PROMISE) + keep)
        + _section("install", INSTALLING, install + carry)
        + _section("save", SAVING, save)
    )


def _section(name: str, title: Text, body: str) -> str:
    return f'<section id="{name}"><h2>{inline_html(title)}</h2>{body}</section>'


def _status(name: str, texts: dict[str, Text], look: str = "state") -> str:
    messages = "".join(message(key, text, look) for key, text in texts.items())
    return f'<div class="{name}" role="status">{messages}</div>'
