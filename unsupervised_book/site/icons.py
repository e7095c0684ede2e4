"""A font of the few icons that every page shows, in place of Font Awesome's 156 kB."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from sphinx.application import Sphinx

WHOLE = "vendor/fontawesome/webfonts/fa-solid-900.ttf"
#: Any other icon, such as that of an author's admonition, comes from the whole font.
ICONS = {
    *("angle-left", "angle-right", "arrow-up", "bars", "circle-half-stroke"),
    *("download", "file", "file-pdf", "list", "magnifying-glass", "moon", "sun"),
    *("chevron-down", "xmark"),
}


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("build-finished", write_font)


def write_font(app: Sphinx, error: Exception | None) -> None:
    """site.css asks this font first."""
    static = Path(app.outdir, "_static")
    if error or not (static / WHOLE).is_file():
        return
    font = TTFont(static / WHOLE, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=[0, 13, 14]))
    cutter.populate(
        unicodes=[code for code, name in font.getBestCmap().items() if name in ICONS]
    )
    cutter.subset(font)
    font.save(static / "icons.ttf")
