"""The glossary of data/glossary.csv, and the pointer to the flashcards made from it."""

import unicodedata
from dataclasses import dataclass
from html import escape
from itertools import groupby

from lib._support.languages import Text, languages
from lib._support.paths import building_site
from lib.course.contents import LeftOut
from lib.course.text import block_html, inline_html, show_html
from lib.datasets.shipped import read_shipped

# The columns of terms. The switch hides bare codes only, so these tags always show.
TERM_TAGS = {"de": "de-DE", "zh": "zh-Hans", "en": "en-GB"}
FLASHCARD_FOLDER = "flashcards"
INITIALS = Text("Anfangsbuchstaben", "拼音首字母")
FILTER = Text("Begriffe filtern", "筛选术语")
NO_TERM = Text("Kein Begriff passt dazu.", "没有匹配的术语。")
DOWNLOAD = Text("Zum Herunterladen:", "下载：")
AFTER_BUILD = Text(
    "Die Karten entstehen zusammen mit der Website und sind dort an dieser Stelle "
    "verlinkt. Führe im Ordner des Buchs `jupyter-book build .` aus. Danach liegen "
    "sie hier:",
    "卡片随网站一起生成，网站的这个位置有下载链接。在本书的文件夹中执行 "
    "`jupyter-book build .` 之后，卡片位于：",
)


def language_tag(language: str) -> str:
    """The ``lang`` of a term, which every reader sees."""
    return TERM_TAGS.get(language, f"{language}-x-term")


def flashcard_files() -> dict[str, str]:
    """Where the build writes each language's cards, relative to the site's root."""
    return {code: f"{FLASHCARD_FOLDER}/anki-{code}.txt" for code in languages()}


@dataclass(frozen=True)
class Entry:
    """A term in three languages, and the section that explains it."""

    terms: dict[str, str]
    pinyin: str
    definition: Text
    chapter: str
    section: str
    id: str
    synonyms: tuple[str, ...] = ()  # in any language; never shown

    @property
    def link(self) -> str:
        """The section's address, as the notebooks write it."""
        return f"{self.chapter}.ipynb#cell-id={self.section}"

    def term(self, language: str) -> str:
        """The term from its own column; in a further language, its translation."""
        return Text.of(self.terms).resolve(language)

    def names(self, language: str) -> list[str]:
        """All that finds the term, beginning with its name in this language."""
        terms = map(self.term, (language, *TERM_TAGS, *languages()))
        return list(dict.fromkeys([*terms, *self.synonyms]))

    def sort_key(self, language: str) -> str:
        """Dictionary order: Chinese by pinyin, others with ä as a and ß as ss."""
        if language == "zh":
            return self.pinyin
        letters = unicodedata.normalize("NFD", self.term(language).casefold())
        return "".join(filter(str.isalnum, letters))

    def term_html(self, language: str) -> str:
        """The term, marked with its language."""
        term = escape(self.term(language))
        return f'<span lang="{language_tag(language)}">{term}</span>'

    def translations_html(self, language: str) -> str:
        """The term in the glossary's other languages."""
        others = (other for other in TERM_TAGS if other != language)
        return " · ".join(map(self.term_html, others))

    def definition_html(self, language: str) -> str:
        """The definition in one language."""
        return inline_html(self.definition.resolve(language))


def load_glossary() -> list[Entry]:
    """The entries, in the order of the chapters."""
    return [
        Entry(
            {language: row[language] for language in TERM_TAGS},
            row["pinyin"],
            Text(row["definition_de"], row["definition_zh"]),
            row["chapter"],
            row["section"],
            row["id"],
            tuple(filter(None, row.get("synonyms", "").split("|"))),
        )
        for row in read_shipped("glossary.csv").to_dict("records")
    ]


def show_glossary() -> None:
    """Display the terms of the book's chapters."""
    left_out = LeftOut.of()
    show_html(glossary_html([e for e in load_glossary() if e.chapter not in left_out]))


def glossary_html(entries: list[Entry]) -> str:
    """A dictionary: one list for each language, under the field of glossary.js."""
    lists = "".join(_list_html(entries, language) for language in languages())
    return (
        f'<label class="glossary-filter screen-only">{inline_html(FILTER)}'
        '<input type="search" autocomplete="off" autocapitalize="off"></label>'
        f'<div class="pair glossary">{lists}</div>'
        f'<p class="no-term screen-only">{inline_html(NO_TERM)}</p>'
    )


def _list_html(entries: list[Entry], language: str) -> str:
    ordered = sorted(entries, key=lambda entry: entry.sort_key(language))
    jumps, groups = [], []
    for initial, group in groupby(ordered, lambda entry: entry.sort_key(language)[0]):
        anchor, letter = f"glossary-{language}-{initial}", initial.upper()
        jumps.append(f'<a href="#{anchor}">{letter}</a>')
        groups.append(
            f'<p class="initial" id="{anchor}">{letter}</p><dl>'
            + "".join(_entry_html(entry, language) for entry in group)
            + "</dl>"
        )
    return (
        f'<div class="by-{language}"><div class="initials screen-only" '
        f'role="navigation" aria-label="{INITIALS.resolve(language)}">'
        f"{''.join(jumps)}</div>"
        f'<div lang="{language}">{"".join(groups)}</div></div>'
    )


def _entry_html(entry: Entry, language: str) -> str:
    synonyms = escape("|".join(entry.synonyms))
    return (
        f'<dt data-synonyms="{synonyms}">'
        f'<a href="{escape(entry.link)}">{entry.term_html(language)}</a> '
        f'<span class="translations">{entry.translations_html(language)}</span></dt>'
        f"<dd>{entry.definition_html(language)}</dd>"
    )


def show_flashcard_files() -> None:
    """Link the flashcards in the site. JupyterLab has none, so say how to get them."""
    paths = flashcard_files().values()
    if building_site():
        lead = DOWNLOAD
        items = [f'<a href="../{path}" download>{path}</a>' for path in paths]
    else:
        lead = AFTER_BUILD
        items = [f"<code>_build/html/{path}</code>" for path in paths]
    listed = "".join(f"<li>{item}</li>" for item in items)
    show_html(f"{block_html(lead)}<ul>{listed}</ul>")
