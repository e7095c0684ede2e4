"""Print a built book as one PDF for each language."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from unsupervised_book.commands import (
    Refusal,
    add_book_argument,
    add_route_argument,
    chosen_languages,
    require_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.add_argument("--language", help="default: each of the book's")
    add_route_argument(parser)
    parser.add_argument(
        "--revision", action="store_true", help="print the revision sheets instead"
    )


def run(options: Namespace) -> None:
    """Print, and name each file."""
    from lib.course.routes import SIGNS, fixed_route

    try:
        from unsupervised_book.exports.pdf.printing import write_pdf
        from unsupervised_book.exports.pdf.revision import print_sheets
    except ModuleNotFoundError as error:
        raise Refusal(f"{error}. Run: pip install playwright pypdf") from error
    folder = options.folder
    require_book(folder)
    with chdir(folder):
        languages = chosen_languages(options.language)
        route = options.route or fixed_route()
        if options.revision:
            files = list(print_sheets(folder, [route] if route else SIGNS, languages))
            if not files:
                raise Refusal("_toc.yml lists no such revision sheet.")
            print(*(file.relative_to(folder) for file in files), sep="\n")
            return
        for language in languages:
            name = "-".join(
                filter(None, ["unsupervised-book", options.route, language])
            )
            file = folder / "_build" / "pdf" / f"{name}.pdf"
            write_pdf(folder / "_build" / "html", language, file, route)
            print(file.relative_to(folder))
