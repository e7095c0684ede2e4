"""Give the progress page its data and scripts, and the start page its way back in."""

import gzip
import json
import re
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lib._support.languages import Text, languages
from lib.course.assets import PROGRESS, assets
from lib.course.glossary import Entry
from lib.course.practice.catalogue import problem
from lib.course.practice.pager import PROBLEMS_IN_SITE
from lib.course.progress.markup import actions
from lib.course.quizzes.questions import Question, Section
from lib.course.quizzes.quizzes import naming_pictures, quiz_html, with_site_pictures
from lib.course.text import block_html, folded_html, inline_html, pair
from unsupervised_book.book import outline
from unsupervised_book.book.addresses import site_link, with_site_links
from unsupervised_book.book.syllabus import Item, Syllabus
from unsupervised_book.site import contents

PANEL = 'class="study round '
DATA = "progress/data.js"
# Past those of the practice chapter, where a student may have read the solutions.
NUMBERS = range(PROBLEMS_IN_SITE + 1, 2 * PROBLEMS_IN_SITE + 1)
WAYS_IN = {
    "begin": Text("Hier geht es los:", "从这里开始："),
    "continue": Text("Weiterlesen, wo du aufgehört hast:", "从上次停下的地方继续："),
}
RECALL = Text(
    "Was bedeutet dieser Begriff? Erkläre ihn, bevor du nachsiehst.",
    "这个术语是什么意思？先自己解释一遍，再看答案。",
)
MEANING = Text("Bedeutung", "释义")
KNEW = {
    "knew": Text("Gewusst", "答对了"),
    "forgot": Text("Nicht gewusst", "没答上来"),
}
NUMBERED = Text("{exam}, Nr. {number}", "{exam}（第 {number} 份）")


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("html-page-context", equip_page)


def equip_page(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """A change to any page has all written again, so the data cannot go stale."""
    if name == app.config.root_doc:
        context["body"] = _with_way_in(context["body"])
    if doctree is None or PANEL not in context["body"]:
        return
    target = Path(app.outdir, "_static", DATA)
    data = progress_data(contents.syllabus(app), contents.items(app))
    context["body"] += data.pop("pictures")
    target.parent.mkdir(parents=True, exist_ok=True)
    # A script, since a page on file:// may not fetch.
    target.write_text(f"window.bookSyllabus = {json.dumps(data)};\n", encoding="utf-8")
    for sheet in assets(PROGRESS, ".css"):
        app.add_css_file(sheet, priority=800)
    for script in (DATA, *assets(PROGRESS, ".js")):
        app.add_js_file(script, loading_method="defer")


def _with_way_in(body: str) -> str:
    """The link that place.js fills closes the opening, or else follows the title."""
    links = "".join(
        f'<p class="{kind} screen-only" hidden><a class="way-in">'
        f"<small>{inline_html(words)}</small> <span></span></a></p>"
        for kind, words in WAYS_IN.items()
    )
    before = r"(?=<section)" if 'class="opening ' in body else r"(?<=</h1>)"
    return re.sub(
        rf"(?s)</h1>.*?{before}", lambda found: found[0] + links, body, count=1
    )


def progress_data(syllabus: Syllabus, items: list[Item]) -> dict[str, Any]:
    """The type ``Syllabus`` of progress.d.ts, and HTML that names its ``pictures``."""
    sheets = [_sheets(syllabus, item) for item in items]
    packed = json.dumps(
        {
            name: with_site_links(html, syllabus.left_out)
            for each in sheets
            for name, html in each.items()
        }
    )
    order = list(syllabus.chapters)
    return {
        "chapters": {
            name: _link(each.sections[0]) for name, each in syllabus.chapters.items()
        },
        "sections": {
            section.link: _link(section, _full_title(syllabus, section))
            for item in items
            for section in (item.place, syllabus.sections[item.topic])
        },
        "items": [
            {
                "id": item.id,
                "kind": item.kind,
                "chapter": item.chapter,
                "place": item.place.link,
                "topic": item.topic,
                "isLong": item.is_long,
                "onlyReviewed": item.kind == "exam" or item.is_paper_exercise,
                "taughtIn": order.index(syllabus.sections[item.topic].chapter),
                "scopes": sorted(item.routes),
                "sheets": list(names),
            }
            for item, names in zip(items, sheets, strict=True)
        ],
        "exams": {
            series.id: _link(
                section, NUMBERED.format(exam=section.title, number="{number}")
            )
            for series, section in syllabus.exams()
        },
        "sheets": b64encode(gzip.compress(packed.encode(), mtime=0)).decode(),
        "pictures": naming_pictures(html for each in sheets for html in each.values()),
    }


def _link(section: outline.Section, title: Text | None = None) -> dict[str, str]:
    return {
        "href": site_link(section.link),
        "html": inline_html(title or section.title),
    }


def _full_title(syllabus: Syllabus, section: outline.Section) -> Text:
    """With the chapter's title, since many have a section called "The algorithm"."""
    chapter = syllabus.top(section)
    if section is chapter:
        return Text("{title}", title=section.title)
    title = Text("{chapter}: {section}", "{chapter}：{section}")
    return title.format(chapter=chapter.title, section=section.title)


def _sheets(syllabus: Syllabus, item: Item) -> dict[str, str]:
    """What a round can show for the item, by the id under which it is marked."""
    asked = item.asked
    if item.kind == "problem":
        asked = tuple(problem(item.id, number) for number in NUMBERS)
    # Away from its chapter, each question needs a way back to it.
    reread = Section(_full_title(syllabus, syllabus.sections[item.topic]), item.topic)
    return {
        item.id if isinstance(each, Entry) else each.id: _sheet_html(each, reread)
        for each in asked
    }


def _sheet_html(asked: Question | Entry, reread: Section) -> str:
    if isinstance(asked, Entry):
        return _term_html(asked)
    return with_site_pictures(quiz_html(replace(asked, reread=reread)), [asked])


def _term_html(entry: Entry) -> str:
    term = pair({code: f"<b>{entry.term_html(code)}</b>" for code in languages()})
    back = folded_html(MEANING, block_html(entry.definition) + actions(KNEW), "meaning")
    return f'<div class="term">{block_html(RECALL)}{term}{back}</div>'
