"""A picture in a question, which travels inside it to every view and export."""

import io
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from html import escape

import numpy as np
from matplotlib import pyplot as plt
from matplotlib.figure import Figure
from PIL import Image

from lib._support.languages import Text, languages
from lib.course.pictures import SHARPNESS, publish
from lib.figures.rendering import Rendering, render_all
from lib.figures.style import use_book_style

#: Enough for a diagram with smooth edges, at half the size of a full palette.
COLOURS = 48
_use_book_style_once = cache(use_book_style)  # an export has not called setup()


@dataclass(frozen=True)
class Bitmap:
    """A file's content in base64, and the size to show it at, in CSS pixels."""

    data: str
    format: str
    width: int
    height: int

    @classmethod
    def of(cls, image: Image.Image, format: str, sharpness: float) -> "Bitmap":
        """The image as ``png`` or ``jpeg``, with so many pixels to a CSS pixel."""
        image.save(file := io.BytesIO(), format, quality=90)
        width, height = (max(1, round(side / sharpness)) for side in image.size)
        return cls(b64encode(file.getvalue()).decode(), format, width, height)

    def image(self) -> Image.Image:
        """Its pixels."""
        return Image.open(io.BytesIO(b64decode(self.data))).convert("RGB")

    @property
    def address(self) -> str:
        """One that holds the file itself."""
        return f"data:image/{self.format};base64,{self.data}"


class Picture:
    """A figure among the paragraphs of a prompt, hint or solution.

    ``draw`` returns the figure, and runs only when it is first shown. ``alt`` says
    what can be seen, to those who cannot see it, without giving the answer away.
    """

    def __init__(self, draw: Callable[[], Figure], alt: Text) -> None:
        if not isinstance(alt, Text):
            raise TypeError("Write Picture(draw, Text(...)), with the alt text second.")
        self.draw, self.alt = draw, alt

    @cached_property
    def renderings(self) -> Mapping[str, Rendering]:
        """The figure in each language."""
        _use_book_style_once()
        figure = self.draw()
        if not isinstance(figure, Figure):
            raise TypeError("A Picture's function must return its figure.")
        plt.close(figure)  # or the notebook would show it under the cell as well
        return render_all(figure, dpi=SHARPNESS * figure.dpi)

    @cached_property
    def bitmaps(self) -> Mapping[str, Bitmap]:
        """Its file in each language."""
        images = {id(each): each.image for each in self.renderings.values()}
        files = {
            key: Bitmap.of(_with_palette(image), "png", SHARPNESS)
            for key, image in images.items()
        }
        return {code: files[id(each)] for code, each in self.renderings.items()}

    def image_html(self, language: str, attributes: str = "") -> str:
        """The element for one language."""
        bitmap, alt = self.bitmaps[language], escape(self.alt.resolve(language))
        return (
            f'<img{attributes} alt="{" ".join(alt.split())}" width="{bitmap.width}" '
            f'height="{bitmap.height}" src="{bitmap.address}">'
        )

    def html(self) -> str:
        """The elements of all languages, of which the switch shows the chosen ones."""
        kind = ' class="wordless"' if len(set(self.bitmaps.values())) == 1 else ""
        images = (
            self.image_html(code, f' lang="{code}"{kind}')
            for code in languages()
            if code in self.bitmaps
        )
        return f'<div class="pictures">{"".join(images)}</div>'

    def published_in(self, html: str) -> str:
        """The HTML with files of the site, of which a reader loads one language's."""
        for code, bitmap in self.bitmaps.items():
            file = f'loading="lazy" src="{publish(self.renderings[code])}"'
            html = html.replace(f'src="{bitmap.address}"', file)
        return html


class ReadyPicture(Picture):
    """One from a file or a record. A saved notebook's record has no ``bitmaps``."""

    def __init__(self, bitmaps: Mapping[str, Bitmap], alt: Text) -> None:
        self.bitmaps, self.alt = bitmaps, alt

    @cached_property
    def renderings(self) -> Mapping[str, Rendering]:
        """Its pixels in each language. The labels are no longer known."""
        return {
            code: Rendering(each.image(), set(), worded=False)
            for code, each in self.bitmaps.items()
        }


def _with_palette(image: Image.Image) -> Image.Image:
    reduced = image.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    palette = np.reshape(reduced.getpalette() or [], (-1, 3))
    palette[palette.min(axis=1) > 245] = 255  # nearly white would print as a grey box
    reduced.putpalette(palette.ravel().tolist())
    return reduced
