"""Mark the Markdown cells tagged ``slide``, since a page keeps only code's tags."""

from unsupervised_book.book.outline import Outline, heading

TAG = "slide"
#: Comments, so that the page looks and nests as it would without them.
BEGIN, END = "slide", "/slide"


def mark_slides(outline: Outline) -> None:
    """Put each tagged cell's text, after its heading if any, between two comments."""
    for cell in outline.tagged(TAG):
        if cell.cell_type == "markdown":
            at = found.end() if (found := heading(cell)) else 0
            title, text = cell.source[:at], cell.source[at:]
            cell.source = f"{title}\n<!--{BEGIN}-->\n\n{text}\n\n<!--{END}-->"
