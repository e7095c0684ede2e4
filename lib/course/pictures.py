"""How a figure reaches the reader: as one picture for each language."""

import io
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

import numpy as np
from IPython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure
from PIL import Image

from lib._support.paths import building_site
from lib.course.site_build import FRAMES_URL, frames_folder
from lib.course.text import show_html
from lib.figures.rendering import Rendering, render_all

SHARPNESS = 1.5  # the site's figures have pixels to spare for enlarging
PALETTE_ERROR = 1.0  # mean error, of 255, up to which 256 colours pass for the picture


def show_figures_in_every_language() -> None:
    """Make ``plt.show()`` call `show_figure`."""
    if shell := get_ipython():
        shell.display_formatter.ipython_display_formatter.for_type(Figure, show_figure)


def show_figure(figure: Figure) -> None:
    """Display the figure so that it follows the language switch."""
    if not building_site():
        show_stills(render_all(figure, bbox_inches="tight"))
        return
    renderings = render_all(figure, bbox_inches="tight", dpi=SHARPNESS * figure.dpi)
    show_html(images_html(renderings, "figure", SHARPNESS))


def show_stills(renderings: Mapping[str, Rendering], stand_in: bool = False) -> None:
    """Display pictures that stay in the saved notebook.

    A ``stand_in`` is hidden while the widget before it is alive.
    """
    for language, rendering in _distinct(renderings).items():
        # A picture output has no attributes; the stylesheet reads this marker.
        if stand_in:
            lang = f' lang="{language}"' if language else ""
            show_html(f'<span class="picture-in stand-in"{lang}></span>')
        elif language:
            show_html(f'<span class="picture-in" lang="{language}"></span>')
        display({"image/png": b64encode(png(rendering.image)).decode()}, raw=True)


def images_html(
    renderings: Mapping[str, Rendering], css_class: str, sharpness: float = 1
) -> str:
    """The site's pictures. Being lazy, those of a hidden language never load."""
    images = []
    for language, rendering in _distinct(renderings).items():
        width, height = (round(side / sharpness) for side in rendering.image.size)
        lang = f' lang="{language}"' if language else ""
        images.append(
            f'<img{lang} loading="lazy" src="{publish(rendering)}" '
            f'width="{width}" height="{height}">'
        )
    return f'<div class="pictures {css_class}">{"".join(images)}</div>'


def publish(rendering: Rendering) -> str:
    """Store the picture for the site, and return its address."""
    # Named by content, so that no browser or cache can show a stale picture.
    name = sha256(rendering.image.tobytes()).hexdigest()[:16]
    file = frames_folder() / f"{name}.webp"
    if not file.exists():
        file.write_bytes(webp(rendering.image))
        # The labels stay in the build's cache, where the tests read them.
        labels = "\n".join(sorted(rendering.labels))
        file.with_suffix(".txt").write_text(labels, encoding="utf-8")
    return f"{FRAMES_URL}/{file.name}"


def webp(image: Image.Image) -> bytes:
    """The content of a WebP file."""
    file = io.BytesIO()
    image.save(file, "webp", quality=85, method=2)
    return file.getvalue()


def png(image: Image.Image) -> bytes:
    """The content of a PNG file, with a palette unless that spoils a photograph."""
    reduced = image.quantize(method=Image.Quantize.MAXCOVERAGE)
    error = np.abs(np.asarray(reduced.convert("RGB"), int) - np.asarray(image)).mean()
    file = io.BytesIO()
    (reduced if error <= PALETTE_ERROR else image).save(file, "png")
    return file.getvalue()


def _distinct(renderings: Mapping[str, Rendering]) -> Mapping[str, Rendering]:
    """A picture that serves every language stands once, under ``""``."""
    first = next(iter(renderings.values()))
    return renderings if first.worded and len(renderings) > 1 else {"": first}
