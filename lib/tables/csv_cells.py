"""Split the bytes of a CSV or TSV file into cells of text."""

import csv
import io
import re
import sys
from statistics import mode

import charset_normalizer
import numpy as np

from lib._support.languages import Text
from lib.tables.errors import TableError, excerpt
from lib.tables.header import HEAD_ROWS
from lib.tables.limits import check_shape
from lib.tables.numerals import is_number
from lib.tables.source import Source

#: In order of preference: a comma beside any of the others is a decimal comma.
_SIGNS = ("\t", ";", "|", ",")
SEPARATORS = (*_SIGNS, " ", "")
#: The first four are found in the file; the others are the reader's to choose.
ENCODINGS = {
    "utf-8": Text("UTF-8"),
    "utf-16": Text("UTF-16"),
    "cp1252": Text("Windows, westlich", "Windows 西欧"),
    "gb18030": Text("GBK, Chinesisch", "GBK 简体中文"),
    "cp950": Text("Big5, Chinesisch", "Big5 繁体中文"),
    "mac-roman": Text("Mac Roman"),
    "cp850": Text("DOS, westlich", "DOS 西欧"),
}
# A quoted cell, and any spaces that pad it.
_QUOTED = re.compile(r'(?<![^\t;|,\n ])("[^"]*(?:""[^"]*)*")(?: +(?![^\t;|,\r\n]))?')
_NOT_PUNCTUATION = re.compile(r"[\t|]|[;,](?! )")


def read_csv(content: bytes, separator: str | None, encoding: str | None) -> Source:
    """Return every cell of the file, unconverted, with one row a record."""
    text, encoding = _decode(content, encoding)
    if separator is None:
        head = _QUOTED.sub("_", text[:1_000_000].replace("\r", "\n")).split("\n")
        head = [line for line in head if line.strip()][:HEAD_ROWS]
        separator = _find_spaces(head) or _find_sign(head)
    delimiter = separator or "\x1f"  # a sign that a single column does not contain
    is_padded = delimiter == " " or re.search(f'[{delimiter}] +"', text) is not None
    text = _QUOTED.sub(r"\1", text) if '" ' in text else text
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    reader = csv.reader(
        lines, delimiter=delimiter, skipinitialspace=is_padded, strict=True
    )
    flat: list[str] = []
    lengths: list[int] = []
    line = width = 0
    try:
        for record in reader:
            if reader.line_num > line + 1 and _swallows_rows(record, delimiter):
                raise csv.Error
            line, width = reader.line_num, max(width, len(record))
            check_shape(len(lengths) + 1, width)
            flat.extend(map(sys.intern, record))
            lengths.append(len(record))
    except csv.Error as error:
        message = Text(
            'Zeile {row}: Ein Anführungszeichen (") wird nicht am Ende seiner Zelle '
            "geschlossen, oder die Zelle ist zu lang. Korrigiere die Datei.",
            '第 {row} 行：有引号（"）没有在单元格末尾闭合，或单元格过长。请修改文件。',
        )
        raise TableError(message.format(row=len(lengths) + 1)) from error
    cells = np.full((len(lengths), width), "", dtype=object)
    cells[np.arange(width) < np.c_[lengths]] = np.array(flat, dtype=object)
    return Source(cells, None, lengths, separator or None, encoding=encoding)


def _swallows_rows(record: list[str], delimiter: str) -> bool:
    """Tell two stray quotes from a line break in a cell: the lines are whole rows."""
    lines = [line.split(delimiter) for line in delimiter.join(record).splitlines()]
    rows = [line for line in lines if len(line) >= len(record)]
    numbers = [sum(map(is_number, column)) for column in zip(*rows, strict=False)]
    are_all_whole = len(lines) > 2 and {len(line) for line in lines} == {len(record)}
    return max(numbers, default=0) > 1 or (are_all_whole and len(record) > 2)


def _decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    # A table is mostly digits and signs: allow any noise, and sample it widely.
    tried = [encoding] if encoding else list(ENCODINGS)[:4]
    matches = charset_normalizer.from_bytes(
        content, steps=200, chunk_size=128, threshold=np.inf, cp_isolation=tried
    )
    # UTF-8 before all: by noise alone, "Preis €" would be cp1252.
    ranked = sorted(matches, key=lambda match: (match.encoding != "utf_8", match.chaos))
    if not ranked or chr(0) in str(ranked[0]):
        message = Text(
            "Die Datei enthält keinen lesbaren Text. Wähle eine andere Kodierung oder "
            "speichere sie in Excel als „CSV UTF-8“.",
            "文件中没有可读的文本。请换一种编码，或在 Excel 中另存为“CSV UTF-8”。",
        )
        raise TableError(message, "encoding", ENCODINGS)
    best, *others = ranked
    if best.encoding != "utf_8" and others and others[0].chaos == best.chaos:
        cells = (found[0] for found in re.finditer(rb"[^\t;,\r\n]+", content))
        cell = next(cell for cell in cells if not cell.isascii())
        choices = ("cp1252", "gb18030")
        western, chinese = (excerpt(cell.decode(name, "replace")) for name in choices)
        message = Text(
            "Steht in der Datei „{western}“ (Windows) oder „{chinese}“ (GBK)?",
            "文件中写的是“{western}”（Windows 编码）还是“{chinese}”（GBK 编码）？",
        ).format(western=western, chinese=chinese)
        raise TableError(message, "encoding", choices)
    return str(best), best.encoding.replace("_", "-")


def _find_spaces(lines: list[str]) -> str | None:
    """Return a space if nothing else stands between the cells of most lines."""
    rows = [re.split(" +", line.strip(" ")) for line in lines]
    names = [row for row in rows if not any(map(is_number, row))]
    data = [row for row in rows if any(map(is_number, row))]
    words = "".join(w for row in data + names[-1:] for w in row if not is_number(w))
    if not data or len(data) < len(names) or any(sign in words for sign in _SIGNS):
        return None
    width, line = mode(map(len, data)), " ".join(data[-1])
    if width < 2 or max(map(len, names), default=2) < 2:
        return None
    if width in map(len, names) and not is_number(line):
        return " "
    message = Text(
        "Trennen die Leerzeichen in „{line}“ Spalten, oder ist das ein einziger Wert?",
        "“{line}”中的空格是用来分隔各列的，还是说这只是一个值？",
    )
    raise TableError(message.format(line=excerpt(line)), "separator", (" ", ""))


def _find_sign(lines: list[str]) -> str:
    """Return the sign that the table's lines share, or nothing for one column."""
    # Whether a line such as 1,5 is one cell or two shows only in the line above.
    for position, line in enumerate(lines):
        if "," in line and is_number(line) and "\t" not in line:
            lines = lines[:position][-1:]
            break
    # A title's "Köln, 2024" is punctuation.
    lines = list(filter(_NOT_PUNCTUATION.search, lines)) or lines
    counts = {sign: sum(sign in line for line in lines) for sign in _SIGNS}
    sign = max(_SIGNS, key=counts.__getitem__)
    if 0 < counts[sign] <= 0.6 * len(lines):
        message = Text(
            "Die Zeilen verwenden verschiedene Trennzeichen. Welches gilt?",
            "各行使用的分隔符不一致。哪一个是用来分隔各列的？",
        )
        raise TableError(message, "separator", SEPARATORS)
    return sign if counts[sign] else ""
