"""Which pages are in the reader's book, and which it leaves out."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from lib._support.paths import BASE, reader_book
from lib.course.quizzes.questions import Question

PAGE_SUFFIXES = (".ipynb", ".md", ".rst")
HTML_LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)


def page_names(book: Path) -> list[str]:
    """The pages in ``_toc.yml``, in reading order, such as ``chapters/03_pca``."""
    from sphinx_external_toc.api import FileItem, GlobItem
    from sphinx_external_toc.parsing import parse_toc_data

    from lib._support.settings import read_settings

    contents = parse_toc_data(read_settings(book / "_toc.yml"))

    def walk(name: str) -> Iterator[str]:
        yield re.sub(r"\.(ipynb|md|rst)$", "", name)
        for tree in contents[name].subtrees if name in contents else ():
            for item in tree.items:
                if isinstance(item, FileItem):
                    yield from walk(item)
                elif isinstance(item, GlobItem):
                    for path in sorted(book.glob(item)):
                        if path.suffix in PAGE_SUFFIXES:
                            yield path.relative_to(book).with_suffix("").as_posix()

    return list(dict.fromkeys(walk(contents.root.docname)))


class LeftOut(dict[str, Path]):
    """The chapters that ``_toc.yml`` does not list, by name, even if deleted."""

    #: The folder of the chapters that stay.
    folder = Path("chapters")

    @classmethod
    def of(cls, book: Path | None = None) -> "LeftOut":
        """Those of this book, or of the one in use."""
        book = book or reader_book()
        if not (book / "_toc.yml").is_file():
            return cls()
        listed = {PurePosixPath(name).name for name in page_names(book)}
        left_out = cls(
            (path.stem, path)
            for folder in (book / BASE, book)
            for path in folder.glob("chapters/*")
            if path.suffix in PAGE_SUFFIXES and path.stem not in listed
        )
        left_out.folder = book / "chapters"
        return left_out

    def holds(self, address: str) -> bool:
        """Whether a link, as the notebooks write it, leads into one of them."""
        url = urlsplit(address)
        page = PurePosixPath(unquote(url.path))
        return not url.scheme and page.suffix in PAGE_SUFFIXES and page.stem in self

    def teaches(self, question: Question) -> bool:
        """Whether the question tests a section of one of them."""
        return question.reread is not None and self.holds(question.reread.target)

    def unlinked(self, html: str) -> str:
        """The HTML, with only the text of each link into one of them."""
        return HTML_LINK.sub(lambda a: a[2] if self.holds(a[1]) else a[0], html)
