"""The words of the site's frame. labels.js puts them in place of the theme's own."""

import json

from sphinx.application import Sphinx
from sphinx.config import Config

from lib._support.languages import Text, variants
from lib.course.plain_text import plain_html
from unsupervised_book.book.passages import caption_text

LICENCE = Text(
    "Text: CC BY 4.0. Code: MIT. Für die Daten gelten eigene Bedingungen.",
    "文字：CC BY 4.0。代码：MIT。数据遵循各自的使用条款。",
)
#: By the English that they replace. ``{n}`` stands for a number.
LABELS = {
    "Skip to main content": Text("Zum Inhalt springen", "跳到正文"),
    "Back to top": Text("Nach oben", "回到顶部"),
    "previous": Text("Zurück", "上一章"),
    "next": Text("Weiter", "下一章"),
    "previous page": Text("Vorige Seite", "上一页"),
    "next page": Text("Nächste Seite", "下一页"),
    "Contents": Text("Inhalt", "目录"),
    "Search": Text("Suchen", "搜索"),
    "Search this book...": Text("Im Buch suchen …", "搜索本书……"),
    "Searching": Text("Suche läuft", "正在搜索"),
    "{n} results": Text("{n} Treffer", "找到 {n} 条结果"),
    "No results.": Text(
        "Keine Treffer. Bei mehreren Wörtern müssen alle im selben Abschnitt stehen.",
        "没有找到结果。输入多个词时，它们必须出现在同一节中。",
    ),
    "Did you mean:": Text("Meintest du:", "你要找的是不是："),
    "Type a term or a slide number.": Text(
        "Gib einen Begriff ein oder eine Foliennummer wie 9.23.",
        "请输入术语，或幻灯片编号（如 9.23）。",
    ),
    "{n} results; one language could not be loaded.": Text(
        "{n} Treffer; eine Sprache ließ sich nicht laden.",
        "找到 {n} 条结果；有一种语言的索引未能加载。",
    ),
    "The search could not be loaded.": Text(
        "Die Suche ließ sich nicht laden.", "搜索功能加载失败。"
    ),
    "Loading the picture": Text("Bild wird geladen …", "正在加载图片……"),
    "The picture could not be loaded.": Text(
        "Das Bild ließ sich nicht laden.", "图片加载失败。"
    ),
    "The other problems could not be loaded.": Text(
        "Die weiteren Aufgaben ließen sich nicht laden.", "其余题目加载失败。"
    ),
    "Try again": Text("Erneut versuchen", "重试"),
    "Show code cell source": Text("Code", "代码"),
    "Show code cell content": Text("Nachrechnung", "验算"),
    "Show code cell output": Text("Ergebnis", "结果"),
    "Toggle primary sidebar": Text(
        "Kapitel ein- oder ausblenden", "显示或隐藏章节列表"
    ),
    "Toggle secondary sidebar": Text(
        "Inhalt ein- oder ausblenden", "显示或隐藏本章目录"
    ),
    "Collapse Sidebar": Text("Leiste einklappen", "收起侧栏"),
    "Expand Sidebar": Text("Leiste ausklappen", "展开侧栏"),
    "Download this page": Text("Diese Seite herunterladen", "下载本页"),
    "Download source file": Text("Quelldatei herunterladen", "下载源文件"),
    "Print to PDF": Text("Als PDF drucken", "打印为 PDF"),
    "Source repository": Text("Repository", "代码仓库"),
    "Launch on Binder": Text("In Binder öffnen", "在 Binder 中打开"),
    "Launch interactive content": Text("Interaktiv öffnen", "打开交互环境"),
    "Color mode": Text("Farbschema", "配色模式"),
    "Light": Text("Hell", "浅色"),
    "Dark": Text("Dunkel", "深色"),
    "System Settings": Text("Wie das System", "跟随系统"),
    "Link to this definition": Text("Link zu diesem Eintrag", "此条目的链接"),
    "Link to this heading": Text("Link zu dieser Überschrift", "此标题的链接"),
    "Copy": Text("Kopieren", "复制"),
    "Copied!": Text("Kopiert", "已复制"),
    "Close": Text("Schließen", "关闭"),
    "Enlarged figure": Text("Vergrößerte Abbildung", "放大的图"),
}


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # After the table of contents has been read.
    app.connect("config-inited", hand_over, priority=950)


def hand_over(app: Sphinx, config: Config) -> None:
    """Put the labels, the book's title and its parts' captions into every page."""
    captions = [config.html_title] + [
        part.caption
        for page in config.external_site_map.values()
        for part in page.subtrees
    ]
    labels = LABELS | {each: caption_text(each) for each in captions if each}
    words = {key: variants(text) for key, text in labels.items()}
    body = json.dumps(words, ensure_ascii=False).replace("<", r"\u003c")
    app.add_js_file(None, body=body, type="application/json", id="book-labels")
    config.html_context["licence"] = plain_html(LICENCE)
