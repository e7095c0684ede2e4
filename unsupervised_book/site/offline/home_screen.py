"""What a browser needs to install the book: a manifest for each language, and icons."""

import json
from math import cos, sin, tau
from pathlib import Path

from PIL import Image, ImageDraw

from lib._support.languages import Text, variants

SIDES = (192, 512)
GROUND = "#12304a"
#: Three clusters, within the circle that a launcher leaves uncut. The icon's side is 1.
CLUSTERS = {"#56b4e9": (0.5, 0.33), "#e69f00": (0.33, 0.62), "#2fc79b": (0.67, 0.62)}
POINTS = 5


def write_manifests(folder: Path, title: Text, start: str) -> None:
    """All have the same start page, by which a browser knows them as one app."""
    picture, icons = _icon(2 * max(SIDES)), []
    for side in SIDES:
        name = f"icon-{side}.png"
        picture.resize((side, side), Image.Resampling.BOX).save(folder / name)
        icons.append(
            {"src": name, "sizes": f"{side}x{side}", "purpose": "any maskable"}
        )
    for language, name in variants(title).items():
        manifest = {
            "name": name,
            "lang": language,
            "start_url": start,
            "scope": "../",
            "display": "standalone",
            "background_color": GROUND,
            "icons": icons,
        }
        (folder / f"app-{language}.json").write_text(json.dumps(manifest), "ascii")


def _icon(side: int) -> Image.Image:
    image = Image.new("RGB", (side, side), GROUND)
    draw = ImageDraw.Draw(image)

    def dot(x: float, y: float, radius: float, colour: str) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        draw.ellipse([side * edge for edge in box], colour)

    for turn, (colour, (x, y)) in enumerate(CLUSTERS.items()):
        dot(x, y, 0.03, "white")
        for point in range(POINTS):
            angle, distance = turn + tau * point / POINTS, 0.09 + 0.018 * (point % 2)
            dot(x + distance * cos(angle), y + distance * sin(angle), 0.036, colour)
    return image
