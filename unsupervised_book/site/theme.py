"""Set up the theme: header, buttons, and the assets shared with JupyterLab."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from lib._support.languages import languages
from lib.course.assets import ASSETS
from lib.course.lab.switch_markup import language_switch
from lib.course.plain_text import plain_html
from unsupervised_book.book.imprint import EDITION, read_imprint


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # Formulas also stand in cell outputs, where Sphinx does not notice them.
    app.set_html_assets_policy("always")
    app.connect("config-inited", configure)
    app.connect("html-page-context", drop_unused_assets, priority=900)
    app.connect("build-finished", drop_unused_mathjax, priority=900)
    app.connect("build-finished", turn_off_jekyll)


def configure(app: Sphinx, config: Config) -> None:
    """Add to the options that Jupyter Book derived from _config.yml."""
    here = Path(__file__).parent
    config.html_static_path += [str(ASSETS), str(here / "static")]
    config.exclude_patterns += ["__init__.py", "__pycache__", "**.d.ts"]  # among those
    config.templates_path.append(str(here / "templates"))
    config.html_context["language_switch"] = language_switch(languages())
    config.html_context["book_author"] = read_imprint(Path(app.srcdir)).author
    config.html_context["book_edition"] = plain_html(EDITION)
    config.html_context.setdefault("default_mode", "auto")
    options = config.html_theme_options
    options.update(
        # The default adds a second search box and breaks the phone menu.
        navbar_persistent=[],
        article_header_end=["language-switch.html", "article-header-buttons.html"],
        footer_content_items=["imprint.html", "licence.html"],
        use_fullscreen_button=False,
        back_to_top_button=False,  # it covers what is being read; contents.js has one
        pygments_light_style="a11y-high-contrast-light",
        pygments_dark_style="a11y-high-contrast-dark",
    )
    repository = options.get("repository_url") or ""
    options["use_repository_button"] = bool(repository)
    # Binder installs the package from the repository, which a working copy cannot do.
    installs = Path(app.srcdir, ".binder").is_dir()
    if installs and repository.startswith("https://github.com/"):
        options["launch_buttons"].update(
            binderhub_url="https://mybinder.org", notebook_interface="jupyterlab"
        )


def drop_unused_assets(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Leave out extensions that Jupyter Book always loads; Thebe's script throws.

    formulas.js loads MathJax where there is a formula.
    """
    unused = ("thebe", "toggle", "design", "sphinx_highlight", "tex-chtml")

    def is_used(asset: Any) -> bool:
        if asset.attributes.get("type") == "application/json":
            return True
        text = Path(str(asset.filename)).name + asset.attributes.get("body", "")
        return not any(word in text.lower() for word in unused)

    for kind in ("script_files", "css_files"):
        context[kind][:] = filter(is_used, context[kind])


def drop_unused_mathjax(app: Sphinx, error: Exception | None) -> None:
    """MathJax comes in a dozen complete bundles, of which the pages load one."""
    used = Path(app.outdir, "_static", app.config.mathjax_path)
    for bundle in set(used.parent.glob("*.js")) - {used}:
        bundle.unlink()


def turn_off_jekyll(app: Sphinx, error: Exception | None) -> None:
    """GitHub Pages would drop every folder whose name begins with an underscore."""
    Path(app.outdir, ".nojekyll").touch()
