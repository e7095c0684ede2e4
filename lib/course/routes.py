"""The two exams that lead through the book, and the reader's choice between them."""

from lib._support.languages import Text, setting
from lib._support.paths import building_site
from lib.course.text import inline_html, show_html

#: By the class of a badge, ``<p class="scope exam">``.
SIGNS = {"exam": "★", "textbook": "◆"}
#: The class of what neither exam asks for, and its badge.
EXTRA, EXTRA_BADGE = "extra", Text("Vertiefung", "拓展内容")
BADGES = {
    "exam": Text("★ Prüfungsstoff", "★ 考试内容"),
    "textbook": Text("◆ Lehrbuchstoff", "◆ 教材考点"),
}
#: By the stored ``scope``.
CHOICES = {
    "exam": Text("★ Vorlesung", "★ 课程"),
    "textbook": Text("◆ Lehrbuch", "◆ 教材"),
    "": Text("Alles", "全部"),
}
EXPLAINED = {
    "exam": Text("Die Klausur zu EKI09", "德国课程 EKI09 的考试"),
    "textbook": Text(
        "Die Prüfung zum chinesischen Kapitel", "中文教材“无监督学习”一章的考试"
    ),
    "": Text("Beides und die Vertiefungen", "两者兼顾，外加拓展内容"),
}
WHICH_EXAM = Text("Welche Prüfung?", "你要准备哪门考试？")


def fixed_route() -> str:
    """The ``route`` of the book's ``_config.yml``; empty if its readers choose."""
    return str(setting("route") or "")


def route_switch(explained: bool = False) -> str:
    """The buttons that routes.js serves; none in a book with a fixed route."""
    if fixed_route():
        return ""
    buttons = "".join(
        f'<button type="button" value="{route}"><span>{inline_html(name)}</span>'
        + (f"<small>{inline_html(EXPLAINED[route])}</small>" if explained else "")
        + "</button>"
        for route, name in CHOICES.items()
    )
    legend = f"<legend>{inline_html(WHICH_EXAM)}</legend>"
    kind = "route-switch screen-only" + " explained" * explained
    return f'<fieldset class="{kind}">{legend}{buttons}</fieldset>'


def ask_for_route() -> None:
    """Ask "Which exam?", in the site alone: JupyterLab shows every section."""
    if building_site():
        show_html(route_switch(explained=True))
