"""Text as HTML that follows the language switch."""

from collections.abc import Mapping
from html import escape

from IPython.display import display
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lib._support.languages import Text, is_worded
from lib.course.plain_text import each_language, spans


def markdown_renderer(allow_tags: bool = False) -> MarkdownIt:
    """Markdown whose formulas MathJax finds, in JupyterLab and in the site."""
    renderer = MarkdownIt("commonmark", {"html": allow_tags}).enable("table")
    renderer.use(dollarmath_plugin)
    for rule, template in {
        "math_inline": r'<span class="math">\({}\)</span>',
        "math_block": r'<div class="math">\[{}\]</div>',
    }.items():
        renderer.add_render_rule(
            rule,
            lambda _, tokens, at, *rest, template=template: template.format(
                escape(tokens[at].content)
            ),
        )
    return renderer


_markdown = markdown_renderer()


def pair(sides: Mapping[str, str], css_class: str = "") -> str:
    """HTML for each language, side by side; the switch shows the chosen ones."""
    body = "".join(f'<div lang="{code}">{side}</div>' for code, side in sides.items())
    return f'<div class="{f"pair {css_class}".strip()}">{body}</div>'


def inline_html(text: Text | str) -> str:
    """A label in Markdown. A plain string, such as a formula, serves all languages."""
    if is_worded(text):
        return spans(each_language(text, _markdown.renderInline))
    return _markdown.renderInline(str(text))


def block_html(*parts: Text | str) -> str:
    """Paragraphs: each Text as a pair, each plain string once at full width."""
    return "".join(
        pair(each_language(part, _markdown.render))
        if is_worded(part)
        else _markdown.render(str(part))
        for part in parts
    )


def folded_html(summary: Text, body: str, css_class: str) -> str:
    """HTML that stays hidden until the reader asks for it."""
    return (
        f'<details class="fold {css_class}">'
        f"<summary>{inline_html(summary)}</summary>{body}</details>"
    )


def show_html(html: str) -> None:
    """Display HTML under the running cell."""
    display({"text/html": html}, raw=True)


HINT = Text("Hinweis", "提示")
SOLUTION = Text("Lösung", "解答")
