"""Compare a catalogue with the book, and write it anew for a translator."""

import io
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from lib._support.catalogues import FOLDER, Key, catalogue_files, read_messages
from lib._support.languages import WRITTEN
from lib._support.paths import BOOK_ROOT
from unsupervised_book.translating.sources import Passage, passages

#: The part that keeps the translations of passages which have left the book.
UNUSED = "unused"
HEADER = """\
msgid ""
msgstr ""
"Language: {}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""


def wanted(book: Path, language: str) -> dict[Key, Passage]:
    """Each entry that the catalogue needs, and the first passage that uses it."""
    found = list(passages(book, language))
    meanings = defaultdict(set)
    for passage in found:
        german, chinese = map(passage.text.written.get, WRITTEN)
        meanings[german].add(chinese)
    entries: dict[Key, Passage] = {}
    for passage in found:
        german, chinese = map(passage.text.written.get, WRITTEN)
        key = str(german), chinese if chinese and len(meanings[german]) > 1 else None
        entries.setdefault(key, passage)
    return entries


def missing(book: Path, language: str) -> list[Passage]:
    """The passages that a reader of this language would be shown in German."""
    entries = wanted(book, language).values()
    return [each for each in entries if each.text.translation(language) is None]


def renew(book: Path, language: str) -> None:
    """Give each passage an entry, in the book's order. No translation is lost.

    A changed passage gets the translation of its old wording, marked ``fuzzy``.
    """
    entries = wanted(book, language)
    own = _translated(book, language)
    known = _translated(BOOK_ROOT, language) | own
    spare = [key for key in own if key not in entries]
    parts = defaultdict(list)
    for key, passage in entries.items():
        message = Message(key[0], context=key[1], auto_comments=[passage.place.strip()])
        if source := key if key in known else _nearest(key, spare):
            old = known[source]
            message.string, message.user_comments = old.string, old.user_comments
            if source != key or old.fuzzy:
                message.flags.add("fuzzy")
                before = [*message.auto_comments, f"Before: {source[0]}"]
                message.auto_comments = old.auto_comments if old.fuzzy else before
        parts[passage.part].append(message)
    if spare:
        parts[UNUSED] += [known[key] for key in spare]
    folder = book / FOLDER / language
    _write(folder, parts)
    for path in catalogue_files(book, language):
        # Not by name, since a file system may ignore letter case.
        if not any(path.samefile(folder / f"{part}.po") for part in parts):
            path.unlink()


def _translated(book: Path, language: str) -> dict[Key, Message]:
    return {
        (message.id, message.context): message
        for path in catalogue_files(book, language)
        for message in read_messages(path)
        if message.string
    }


def _nearest(key: Key, spare: list[Key]) -> Key | None:
    keys = {german: (german, context) for german, context in spare}
    nearest = get_close_matches(key[0], keys, n=1)
    return keys[nearest[0]] if nearest else None


def _write(folder: Path, parts: dict[str, list[Message]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for part, messages in parts.items():
        catalog, file = Catalog(), io.BytesIO()
        for message in messages:
            # Babel takes "88 % der" and a formula's braces for format strings.
            message.flags &= {"fuzzy"}
            catalog[message.id] = message
        write_po(file, catalog, width=0, omit_header=True)
        content = HEADER.format(folder.name).encode() + file.getvalue().rstrip() + b"\n"
        (folder / f"{part}.po").write_bytes(content)
