"""The practice round and the overview, which the site's progress scripts fill."""

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.progress.markup import actions, message, panel
from lib.course.routes import route_switch
from lib.course.text import block_html, inline_html, show_html

SITE_ONLY = Text(
    "Diesen Teil gibt es nur auf der Website. Was du in JupyterLab beantwortet hast, "
    "kannst du unten in eine Datei sichern und dort einlesen.",
    "这一部分只在网站上提供。在 JupyterLab 中的作答，"
    "可以在下方导出为文件，再到网站上导入。",
)
PAGES_APART = Text(
    "Du hast das Buch in Firefox als Datei geöffnet. Dann speichert Firefox für jede "
    "Seite getrennt: Deine Antworten bleiben in ihrem Kapitel erhalten, aber diese "
    "Seite kann sie weder zählen noch sichern oder löschen. Sie kennt nur ihre eigenen "
    "Übungsrunden. In Chrome, in Edge oder unter einer Webadresse zählt alles.",
    "你是在 Firefox 中以本地文件的方式打开本书的。"
    "这时 Firefox 会为每个页面单独保存数据："
    "你的作答仍保留在各章中，但本页无法统计、导出或清除它们，只能记录在本页做的练习。"
    "改用 Chrome、Edge，或通过网址访问，就能统计全部内容。",
)
NO_SCHEDULER = Text(
    "Für die Übungsrunden fehlt die Bibliothek ts-fsrs. Lade die Seite neu. Hilft das "
    "nicht, wurde die Website ohne npm gebaut: Installiere Node.js und baue sie neu.",
    "练习功能缺少 ts-fsrs 库，请刷新页面。如果仍然不行，说明构建网站时没有 npm："
    "请安装 Node.js 后重新构建。",
)
WAITING = {
    "due": Text(
        "Heute zu wiederholen: **{due}**. Noch nie geübt: **{fresh}**.",
        "今天需要复习：**{due}** 项。尚未练过：**{fresh}** 项。",
    ),
    "rest": Text(
        "Für heute ist alles wiederholt. Weiter geht es am {date}.",
        "今天的内容都复习完了。下次复习：{date}。",
    ),
    "empty": Text(
        "Zu diesem Stoff enthält das Buch keine Fragen.", "本书没有这一范围的题目。"
    ),
}
FINISHED = Text(
    "Runde beendet. Auf Anhieb richtig: **{right}** von {answered}.",
    "本轮结束。作答 {answered} 题，一次答对 **{right}** 题。",
)
START = {"start": Text("Jetzt üben", "开始练习")}
STEPS = {
    "next": Text("Weiter", "下一题"),
    "skip": Text("Überspringen", "跳过"),
    "stop": Text("Runde beenden", "结束本轮"),
}
COLUMNS = (
    Text("Kapitel", "章"),
    Text("Fragen", "题目"),
    Text("Begriffe", "术语"),
    Text("Code", "编程"),
)
WEAKEST = Text("Hier lohnt sich das Nachlesen", "最值得重读的内容")
NONE_WEAK = Text(
    "Bisher nichts. Hier erscheinen die Themen, bei denen du dich geirrt hast.",
    "暂时没有。答错过的主题会列在这里。",
)
TOPIC_COLUMNS = (Text("Thema", "主题"), Text("Auf Anhieb richtig", "一次答对"))
SCORES = Text("Klausuren und Tests", "模拟考试与自测")
NO_SCORES = Text(
    "Du hast noch keine Klausur und keinen Test auswerten lassen.",
    "你还没有为任何试卷或自测计算过得分。",
)
SCORE_COLUMNS = (
    Text("Test", "试卷"),
    Text("Erste Punktzahl", "首次得分"),
    Text("Letzte Punktzahl", "最近得分"),
)


def show_round() -> None:
    """Display the choice of material, and the place where a round is played."""
    waiting = "".join(message(name, text, "line") for name, text in WAITING.items())
    _show_in_site(
        "round",
        message("pages-apart", PAGES_APART),
        message("no-scheduler", NO_SCHEDULER),
        f'<div class="lobby" tabindex="-1">{route_switch(explained=True)}'
        f'<div role="status">{message("finished", FINISHED)}{waiting}</div>'
        f"{actions(START, 'start')}</div>",
        '<div class="playing" tabindex="-1" hidden><p class="position"></p>'
        f'<div class="stage" data-fresh></div>{actions(STEPS, "next")}</div>',
    )


def show_overview() -> None:
    """Display the tables of chapters, weak topics and scores."""
    _show_in_site(
        "overview",
        _table("chapters", COLUMNS),
        f'<p class="rubric">{inline_html(WEAKEST)}</p>',
        message("no-topics", NONE_WEAK, "line") + _table("topics", TOPIC_COLUMNS),
        f'<p class="rubric">{inline_html(SCORES)}</p>',
        message("no-scores", NO_SCORES, "line") + _table("scores", SCORE_COLUMNS),
    )


def _table(name: str, columns: tuple[Text, ...]) -> str:
    heads = "".join(f'<th scope="col">{inline_html(each)}</th>' for each in columns)
    return (
        f'<table class="{name}" hidden><thead><tr>{heads}</tr></thead>'
        "<tbody></tbody></table>"
    )


def _show_in_site(name: str, *parts: str) -> None:
    show_html(panel(name, *parts) if building_site() else block_html(SITE_ONLY))
