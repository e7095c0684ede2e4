"""List the passages that a further language's catalogue lacks."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import chdir
from textwrap import shorten

from lib._support.catalogues import FOLDER
from lib._support.languages import further_languages
from lib._support.paths import BASE
from unsupervised_book.commands import Refusal, add_book_argument, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.add_argument(
        "--write",
        action="store_true",
        help="also enter them in the catalogue, ready to be translated",
    )


def run(options: Namespace) -> None:
    """Print each with its place. A gap is no error: readers get the German."""
    from unsupervised_book.copies.working_copy import ABOUT
    from unsupervised_book.translating.renewing import missing, renew

    book = options.folder
    require_book(book)
    about = book / BASE / ABOUT
    if about.is_file() and json.loads(about.read_bytes())["language"]:
        raise Refusal(
            "A copy in one language cannot be translated. Make one without --language."
        )
    with chdir(book):
        further = further_languages()
        if not further:
            print("No language in _config.yml comes from a catalogue.")
        for language in further:
            if options.write:
                renew(book, language)
            gaps = missing(book, language)
            for text, _, place in gaps:
                print(f"{language}: {place}: {shorten(text.de, 70, placeholder=' …')}")
            print(f"{language}: {len(gaps) or 'nothing'} to translate")
            if gaps and options.write:
                print(
                    f"Fill each empty msgstr in {FOLDER / language}. Check each one "
                    "marked fuzzy, then delete the mark."
                )
            elif gaps:
                print("To enter them in the catalogue, add --write.")
