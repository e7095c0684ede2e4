"""The one list of the book's stylesheets and scripts, and where each is loaded."""

from enum import Flag, auto
from pathlib import Path

ASSETS = Path(__file__).parent


class Medium(Flag):
    """A kind of page."""

    SITE = auto()
    PROGRESS = auto()  # the site's progress page, besides what every page has
    OFFLINE = auto()  # likewise, its offline page
    LAB = auto()
    DECK = auto()  # gets no script that reads or writes the reader's work
    PRINT = auto()


SITE, PROGRESS, OFFLINE, LAB, DECK, PRINT = Medium

#: In the order of loading. What JupyterLab needs lies in this folder, and the rest in
#: ``unsupervised_book/site/static``.
LOADED_IN = {
    "course.css": SITE | LAB | DECK | PRINT,
    "cards.css": SITE | LAB | DECK | PRINT,
    "store.css": SITE | LAB,
    "playground.css": SITE | LAB | DECK | PRINT,
    "lab.css": LAB,
    "workbench.css": LAB,
    "enlarge.css": SITE,
    "folds.css": SITE,
    "listings.css": SITE,
    "offline.css": SITE,
    "opening.css": SITE,
    "practice.css": SITE,
    "python.css": SITE | DECK,
    "revision.css": SITE,
    "routes.css": SITE,
    "scrolling.css": SITE,
    "search.css": SITE,
    "site.css": SITE,
    "trials.css": SITE,
    "progress/progress.css": PROGRESS,
    "language.js": SITE | LAB | DECK,
    "libraries.js": SITE | LAB,
    "store.js": SITE | LAB,
    "store-merge.js": SITE | LAB,
    "results.js": SITE | LAB,
    "transfer.js": SITE | LAB,
    "quiz-page.js": SITE | LAB,
    "quiz-numerals.js": SITE | LAB,
    "quiz-answers.js": SITE | LAB,
    "quiz-marks.js": SITE | LAB,
    "quiz-score.js": SITE | LAB,
    "quiz-clock.js": SITE | LAB,
    "quiz.js": SITE | LAB,
    "playground.js": SITE | LAB | DECK,
    "matching.js": SITE | LAB,
    "glossary.js": SITE | LAB,
    "live-pager.js": LAB,
    "workbench.js": LAB,
    "routes.js": SITE,  # first, so that a link's target is open for the others
    "code-panel.js": SITE,
    "code-store.js": SITE,
    "contents.js": SITE,
    "editor.js": SITE,
    "enlarge.js": SITE,
    "exercises.js": SITE,
    "explorer.js": SITE | DECK,
    "formula-lines.js": SITE,
    "formulas.js": SITE,
    "formula-fonts.css": SITE,
    "labels.js": SITE | DECK,
    "offline-copy.js": SITE,
    "offline-notices.js": SITE,
    "opening.js": SITE,
    "place.js": SITE,
    "playgrounds.js": SITE | DECK,
    "practice.js": SITE,
    "python.js": SITE | DECK,
    "query_box.js": SITE | DECK,
    "revision.js": SITE,
    "scrolling.js": SITE,
    "search-found.js": SITE,
    "search-page.js": SITE,
    "search-spelling.js": SITE,
    "search.js": SITE,
    "trials.js": SITE,
    "progress/record.js": PROGRESS,
    "progress/schedule.js": PROGRESS,
    "progress/overview.js": PROGRESS,
    "progress/round.js": PROGRESS,
    "offline-download.js": OFFLINE,
    "offline-page.js": OFFLINE,
}


def assets(media: Medium, suffix: str = "") -> list[str]:
    """The names with this ending that all of these media load."""
    named = (name for name in LOADED_IN if name.endswith(suffix))
    return [name for name in named if media in LOADED_IN[name]]
