"""A lecturer's picture file, as a camera or a drawing program saves it."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from lib.course.quizzes.picture import Bitmap

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
MOST_PIXELS = 1600  # of the longer side: 240 dpi across a sheet
WIDEST, TALLEST = 600, 400  # in CSS pixels, which leaves a page room for the answer


def read_bitmap(path: Path) -> Bitmap:
    """Upright, on white, and without what the camera recorded. Else a ValueError."""
    try:
        with Image.open(path, formats=FORMATS) as file:
            is_photograph = file.format in ("JPEG", "MPO")
            image = _on_white(ImageOps.exif_transpose(file))
    except Image.DecompressionBombError as error:
        raise ValueError(f"{path.name} has too many pixels. Scale it down.") from error
    except OSError as error:
        raise ValueError(
            f"Cannot read {path.name} as a picture. Save it as PNG or JPEG."
        ) from error
    image.thumbnail((MOST_PIXELS, MOST_PIXELS))
    sharpness = max(1, image.width / WIDEST, image.height / TALLEST)
    return Bitmap.of(image, "jpeg" if is_photograph else "png", sharpness)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # a conversion would clip its greys to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    paper = Image.new("RGB", image.size, "white")
    image = image.convert("RGBA")
    paper.paste(image, mask=image)
    return paper
