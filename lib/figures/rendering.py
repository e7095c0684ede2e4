"""One figure, drawn once and rendered in each language."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any
from unicodedata import east_asian_width

import matplotlib.text
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.legend import Legend
from matplotlib.offsetbox import OffsetBox
from PIL import Image

from lib._support.languages import is_worded, languages, resolve, variants


@dataclass
class Rendering:
    """A figure's pixels in one language, and the labels that they show."""

    image: Image.Image
    labels: set[str]
    worded: bool


def _first_language(label: str) -> str:
    return resolve(label, languages()[0])


def _widest_language(label: str) -> str:
    def width(side: str) -> int:
        return max(
            sum(2 if east_asian_width(sign) in "WF" else 1 for sign in line)
            for line in side.split("\n")
        )

    return max(variants(label).values(), key=width)


_wording: ContextVar[Callable[[str], str]] = ContextVar(
    "wording", default=_first_language
)
_stored_label = matplotlib.text.Text.get_text


def _shown_label(artist: matplotlib.text.Text) -> str:
    label = _stored_label(artist)
    return _wording.get()(label) if is_worded(label) else label


@contextmanager
def _worded_by(wording: Callable[[str], str]) -> Iterator[None]:
    token = _wording.set(wording)
    try:
        yield
    finally:
        _wording.reset(token)


def accept_text_labels() -> None:
    """Let a `Text` serve as any label in matplotlib, for the rest of the process."""
    # Every title, tick and legend entry is measured and drawn through this method.
    matplotlib.text.Text.get_text = _shown_label  # type: ignore[method-assign, assignment]


def render(figure: Figure, language: str, **options: Any) -> Rendering:
    """Render in one language. Any ``options`` go to ``savefig``."""
    with _worded_by(lambda label: resolve(label, language)):
        if options:
            file = io.BytesIO()
            figure.savefig(file, format="tiff", **options)  # uncompressed, so quick
            image: Image.Image = Image.open(file)
        else:
            pixels, size = FigureCanvasAgg(figure).print_to_buffer()
            image = Image.frombytes("RGBA", size, pixels)
    return _rendering(image, _labels(figure), language)


def render_all(figure: Figure, **options: Any) -> dict[str, Rendering]:
    """Render in every language; a figure without words has one rendering for all."""
    first, *others = languages()
    with _one_layout(figure):
        if others and not options:
            return _render_words_apart(figure)
        shared = render(figure, first, **options)
        return {first: shared} | {
            language: render(figure, language, **options) if shared.worded else shared
            for language in others
        }


def _render_words_apart(figure: Figure) -> dict[str, Rendering]:
    """Draw once without the words, then each language's on top: frames are many."""
    canvas = FigureCanvasAgg(figure)
    with _worded_by(_widest_language), _held_back(figure) as words:
        canvas.draw()
    wordless, labels = canvas.copy_from_bbox(figure.bbox), _labels(figure)
    renderings = {}
    for language in languages():
        canvas.restore_region(wordless)
        with _worded_by(partial(resolve, language=language)):
            for artist in words:
                artist.draw(canvas.get_renderer())
        image = Image.fromarray(np.asarray(canvas.buffer_rgba()))
        renderings[language] = _rendering(image, labels, language)
    return renderings


@contextmanager
def _held_back(figure: Figure) -> Iterator[list[Artist]]:
    """Instead of drawing what depends on the language, list it in drawing order."""

    def depends(artist: Artist) -> bool:
        if isinstance(artist, Legend | OffsetBox | matplotlib.text.Annotation):
            return True  # a frame around words, or an arrow that may end at one
        is_text = isinstance(artist, matplotlib.text.Text)
        return is_text and is_worded(_stored_label(artist))  # type: ignore[arg-type]

    held: list[Artist] = []
    artists = set(figure.findobj(depends))
    for artist in artists:
        vars(artist)["draw"] = lambda renderer, artist=artist: held.append(artist)
    try:
        yield held
    finally:
        for artist in artists:
            del vars(artist)["draw"]


def _labels(figure: Figure) -> set[str]:
    return {_stored_label(each) for each in figure.findobj(matplotlib.text.Text)}


def _rendering(image: Image.Image, labels: set[str], language: str) -> Rendering:
    shown = {resolve(label, language) for label in labels}
    return Rendering(image.convert("RGB"), shown, any(map(is_worded, labels)))


@contextmanager
def _one_layout(figure: Figure) -> Iterator[None]:
    """Lay out once, with room for every language: that takes longer than drawing."""
    engine = figure.get_layout_engine()
    if engine is not None:
        with _worded_by(_widest_language):
            engine.execute(figure)
    figure.set_layout_engine("none")
    try:
        yield
    finally:
        figure.set_layout_engine(engine or "none")
